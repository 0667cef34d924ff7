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

use super::paint::{Screen, image_of};
use crate::picture::Picture;
use crate::picture::pipes::Sprites;
use crate::picture::view::{Block, View, extent, offset};
use crate::solver::{Point, Size};

/// Pixels that one frame paints when the view moves. That is all of a 1080p canvas.
const BUDGET: f64 = 1_700_000.0;
const BLOCK: Size = Size::new(384, 192);
/// For sharpening a draft, in each frame.
const SHARPENING_TIME: Duration = Duration::from_micros(1500);

#[derive(Default)]
pub struct Cells {
    picture: Option<Picture>,
    /// Pixels per cell, of the blocks and of what the sheet stands for.
    scale: f64,
    sheet: Vec<Patch>,
    is_draft: bool,
    blocks: HashMap<Point, Patch>,
    sprites: Sprites,
}

struct Patch {
    texture: TextureHandle,
    /// In pixels from the first cell's corner, so that it holds through a pan.
    place: Rect,
}

impl Cells {
    pub fn show(&mut self, painter: &Painter, picture: &Picture, view: View, origin: Pos2) {
        let is_new = self.picture.replace(picture.clone()).is_none_or(|last| !last.paints_like(picture));
        let (corner, filled) = view.cropped_to(picture.filled_extent());
        let wanted = filled.rect() + offset(corner) - view.origin;
        if wanted.area() <= 0.0 {
            self.picture = None;
            return;
        }
        let screen = Screen::new(painter, origin);
        if matches!(picture, Picture::Power(_)) {
            return self.stretch(painter, screen, picture, view, is_new);
        }
        self.update(painter.ctx(), picture, view, wanted, is_new);
        for Patch { texture, place } in self.sheet.iter().chain(self.blocks.values()) {
            draw(painter, screen, texture, *place + view.origin, wanted + view.origin);
        }
    }

    fn stretch(&mut self, painter: &Painter, screen: Screen, picture: &Picture, view: View, is_new: bool) {
        let cells = picture.filled_extent();
        if is_new {
            self.blocks.clear();
            self.paint_sheet(painter.ctx(), picture, View::of_block(Block::whole(cells), 1.0, 1.0), 1.0);
        }
        // A pixel shows the cell at its corner, and the GPU samples its middle.
        let place = Rect::from_origin_size(
            (view.origin + Vec2::splat(0.49)).to_point(),
            (extent(cells) * view.scale).to_size(),
        );
        draw(painter, screen, &self.sheet[0].texture, place, view.visible_rect(cells));
    }

    fn update(&mut self, context: &Context, picture: &Picture, view: View, wanted: Rect, is_new: bool) {
        let is_rescaled = std::mem::replace(&mut self.scale, view.scale).to_bits() != view.scale.to_bits();
        self.blocks.retain(|_, block| block.place.intersect(wanted).area() > 0.0 && !is_new && !is_rescaled);
        let covered = self.sheet.iter().map(|patch| patch.place).reduce(|all, place| all.union(place));
        let (under_sheet, bare): (Vec<Point>, Vec<Point>) =
            blocks_over(wanted).filter(|block| !self.blocks.contains_key(block)).partition(|&block| {
                covered.is_some_and(|covered| covered.contains_rect(place_of(block).intersect(wanted)))
            });

        if is_new || is_rescaled || (bare.len() * BLOCK.area()) as f64 > BUDGET {
            // A picture that changes in place stays sharp, or it would flicker.
            let coarseness =
                if is_new && !is_rescaled { 1.0 } else { (wanted.area() / BUDGET).sqrt().ceil() };
            let texels = wanted.scale_from_origin(coarseness.recip()).expand();
            let pixels = Size::new(texels.width() as usize, texels.height() as usize);
            let coarse =
                View { pixels, origin: -texels.origin().to_vec2(), scale: view.scale / coarseness, ..view };
            self.paint_sheet(context, picture, coarse, coarseness);
            self.is_draft = coarseness > 1.0;
            if self.is_draft {
                context.request_repaint();
            }
            return;
        }
        let began = Instant::now();
        let blurred = under_sheet.into_iter().filter(|_| self.is_draft);
        let has_time = |_: &Point| {
            context.request_repaint();
            began.elapsed() < SHARPENING_TIME
        };
        for block in bare.into_iter().chain(blurred.take_while(has_time)) {
            let place = place_of(block);
            let bitmap = picture.paint_with(
                &View { pixels: BLOCK, origin: -place.origin().to_vec2(), ..view },
                &mut self.sprites,
            );
            let texture = context.load_texture("block", image_of(bitmap), TextureOptions::NEAREST);
            self.blocks.insert(block, Patch { texture, place });
        }
    }

    /// Each pixel of `view` stands for `coarseness` of the screen's, each way.
    fn paint_sheet(&mut self, context: &Context, picture: &Picture, view: View, coarseness: f64) {
        let largest = Size::square(context.input(|input| input.max_texture_side));
        let filter = if coarseness > 1.0 { TextureOptions::LINEAR } else { TextureOptions::NEAREST };
        let mut spare = std::mem::take(&mut self.sheet).into_iter();
        for (_, piece) in view.pieces(largest) {
            let image = image_of(picture.paint_with(&piece, &mut self.sprites));
            let texture = match spare.next() {
                Some(Patch { mut texture, .. }) => {
                    texture.set(image, filter);
                    texture
                }
                None => context.load_texture("sheet", image, filter),
            };
            self.sheet
                .push(Patch { texture, place: (piece.rect() - piece.origin).scale_from_origin(coarseness) });
        }
    }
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
