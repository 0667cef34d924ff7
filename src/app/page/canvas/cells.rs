//! A picture's cells as textures, at a cost for each frame that does not grow with the screen.
//!
//! A heatmap is one texel a cell, which the GPU stretches. A map is painted pixel for pixel: as one
//! sheet of the whole view, and then, as a pan uncovers more, in blocks. When a zoom changes more
//! pixels than a frame can paint, the sheet is a coarser draft, and the blocks sharpen it over the
//! next frames.

use std::collections::HashMap;
use std::time::{Duration, Instant};

use egui::{Color32, Context, Mesh, Painter, Pos2, TextureHandle, TextureOptions, pos2};
use kurbo::{Rect, Vec2};

use crate::app::widgets::paint::{SAMPLING_SHIFT, Screen, image_of};
use crate::render::Picture;
use crate::render::pipes::Sprites;
use crate::render::power::HeatCells;
use crate::render::view::{Block, View, extent, offset};
use crate::solver::{Point, Size};

/// One frame paints this many pixels when the view moves. That is all of a 1080p canvas.
const BUDGET: f64 = 1_700_000.0;
const BLOCK: Size = Size::new(384, 192);
/// The most pixels that a tile has in a draft. Larger sprites take longer to make than the draft to paint.
const DRAFT_SCALE: f64 = 48.0;
/// Each frame spends this long on sharpening a draft.
const SHARPENING_TIME: Duration = Duration::from_micros(1500);

#[derive(Default)]
pub struct Cells {
    picture: Option<Picture>,
    /// The pixels per cell of the blocks, and of what the sheet stands for.
    scale: f64,
    sheet: Vec<Patch>,
    blocks: HashMap<Point, Vec<Patch>>,
    sprites: Sprites,
    draft_sprites: Sprites,
}

struct Patch {
    texture: TextureHandle,
    /// Its place in pixels from the first cell's corner, so that it holds through a pan.
    place: Rect,
    is_draft: bool,
}

impl Cells {
    pub fn show(&mut self, painter: &Painter, picture: &Picture, view: View, origin: Pos2) {
        let is_new = self.picture.replace(picture.clone()).is_none_or(|last| !last.paints_like(picture));
        let (corner, filled) = view.cropped_to(picture.extent());
        let wanted = filled.rect() + offset(corner) - view.origin;
        if wanted.area() <= 0.0 {
            self.picture = None;
            return;
        }
        let screen = Screen::new(painter, origin);
        if let Picture::Power(heatmap) = picture {
            return self.stretch(painter, screen, &heatmap.cells, view, is_new);
        }
        self.update(painter.ctx(), picture, view, wanted, is_new);
        let blocks = self.blocks.iter().map(|(&block, patches)| (patches, place_of(block).intersect(wanted)));
        for (patches, clip) in [(&self.sheet, wanted)].into_iter().chain(blocks) {
            for Patch { texture, place, .. } in patches {
                draw(painter, screen, texture, *place + view.origin, clip + view.origin);
            }
        }
    }

    fn stretch(&mut self, painter: &Painter, screen: Screen, cells: &HeatCells, view: View, is_new: bool) {
        let values = cells.values().size();
        let view = cells.placed(&view);
        if is_new {
            let whole = View::of_block(Block::whole(values), 1.0, 1.0);
            let image = image_of(cells.paint_values());
            let texture = painter.ctx().load_texture("cells", image, TextureOptions::NEAREST);
            self.sheet = vec![Patch { texture, place: whole.rect(), is_draft: false }];
        }
        let place = Rect::from_origin_size(
            (view.origin + Vec2::splat(SAMPLING_SHIFT)).to_point(),
            (extent(values) * view.scale).to_size(),
        );
        draw(painter, screen, &self.sheet[0].texture, place, view.visible_rect(values));
    }

    fn update(&mut self, context: &Context, picture: &Picture, view: View, wanted: Rect, is_new: bool) {
        let is_rescaled = self.scale.to_bits() != view.scale.to_bits();
        self.scale = view.scale;
        if is_new || is_rescaled {
            self.blocks.clear();
        }
        self.blocks.retain(|&block, _| place_of(block).intersect(wanted).area() > 0.0);
        let places = self.sheet.iter().map(|patch| patch.place);
        let covered = places.reduce(|all, place| all.union(place)).unwrap_or_default();
        let is_bare = |block: &Point| {
            !self.blocks.contains_key(block) && !covered.contains_rect(place_of(*block).intersect(wanted))
        };
        let bare: Vec<Point> = blocks_over(wanted).filter(is_bare).collect();
        let began = Instant::now();
        let coarseness = coarseness(wanted, view.scale);

        if is_new || is_rescaled || (bare.len() * BLOCK.area()) as f64 > BUDGET {
            // A picture that changes in place stays sharp, or it would flicker.
            let coarseness = if is_new && !is_rescaled { 1.0 } else { coarseness };
            self.sheet = self.paint(context, picture, view, wanted, coarseness);
            if self.has_draft(wanted) {
                context.request_repaint();
            }
            return;
        }
        let coarseness = if self.has_draft(wanted) { coarseness } else { 1.0 };
        for block in bare {
            let patches = self.paint(context, picture, view, place_of(block), coarseness);
            self.blocks.insert(block, patches);
        }
        let drafts: Vec<Point> = blocks_over(wanted).filter(|&block| self.is_draft(block)).collect();
        for (done, block) in drafts.into_iter().enumerate() {
            if done > 0 && began.elapsed() > SHARPENING_TIME {
                return context.request_repaint();
            }
            let patches = self.paint(context, picture, view, place_of(block), 1.0);
            self.blocks.insert(block, patches);
        }
    }

    fn has_draft(&self, wanted: Rect) -> bool {
        blocks_over(wanted).any(|block| self.is_draft(block))
    }

    fn is_draft(&self, block: Point) -> bool {
        let patches = self.blocks.get(&block).unwrap_or(&self.sheet);
        patches.iter().any(|patch| patch.is_draft && patch.place.overlaps(place_of(block)))
    }

    /// Each texel stands for `coarseness` pixels, each way.
    fn paint(
        &mut self,
        context: &Context,
        picture: &Picture,
        view: View,
        place: Rect,
        coarseness: f64,
    ) -> Vec<Patch> {
        let texels = place.scale_from_origin(coarseness.recip()).expand();
        let is_draft = coarseness > 1.0;
        let (filter, sprites, scale) = if is_draft {
            (TextureOptions::LINEAR, &mut self.draft_sprites, draft_scale(view.scale / coarseness))
        } else {
            (TextureOptions::NEAREST, &mut self.sprites, view.scale)
        };
        let pixels = Size::new(texels.width() as usize, texels.height() as usize);
        let pieces = View { pixels, origin: -texels.origin().to_vec2(), scale, ..view }
            .pieces(Size::square(context.input(|input| input.max_texture_side)));
        let patch = |(_, piece): (Point, View)| Patch {
            texture: context.load_texture("cells", image_of(picture.paint_with(&piece, sprites)), filter),
            place: (piece.rect() - piece.origin).scale_from_origin(coarseness),
            is_draft,
        };
        pieces.map(patch).collect()
    }
}

/// What brings a draft within the budget, at whole pixels a tile, so that its sprites last through a zoom.
fn coarseness(wanted: Rect, scale: f64) -> f64 {
    let least = (wanted.area() / BUDGET).sqrt().ceil();
    if least <= 1.0 || scale < 2.0 * least { least } else { scale / (scale / least).floor().min(DRAFT_SCALE) }
}

/// The scale without the error that dividing twice leaves.
fn draft_scale(scale: f64) -> f64 {
    if scale > 1.999_999 { scale.round() } else { scale }
}

fn blocks_over(pixels: Rect) -> impl Iterator<Item = Point> {
    let block_at = |x: f64, y: f64| Point::new(x as usize / BLOCK.width, y as usize / BLOCK.height);
    Block::spanning(block_at(pixels.x0, pixels.y0), block_at(pixels.x1 - 1.0, pixels.y1 - 1.0)).cells()
}

fn place_of(block: Point) -> Rect {
    let corner = Point::new(block.x * BLOCK.width, block.y * BLOCK.height);
    Rect::from_origin_size(offset(corner).to_point(), extent(BLOCK).to_size())
}

/// The part within `clip` of a texture that spans `place`.
fn draw(painter: &Painter, screen: Screen, texture: &TextureHandle, place: Rect, clip: Rect) {
    let shown = place.expand().intersect(clip);
    let share = |x: f64, y: f64| {
        pos2(((x - place.x0) / place.width()) as f32, ((y - place.y0) / place.height()) as f32)
    };
    let mut mesh = Mesh::with_texture(texture.id());
    let texels = egui::Rect::from_min_max(share(shown.x0, shown.y0), share(shown.x1, shown.y1));
    mesh.add_rect_with_uv(screen.rect(shown), texels, Color32::WHITE);
    if shown.area() > 0.0 {
        painter.add(mesh);
    }
}
