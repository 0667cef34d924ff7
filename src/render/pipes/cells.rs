//! The tiles of a map as pixels: sprites when near, flat colours when far, then the overview.

use std::cell::Cell;
use std::sync::Arc;

use by_address::ByAddress;

use super::look::{Accent, Look};
use super::sprite::{SpriteAtlas, Sprites};
use super::{Drawing, Layer, Layers, WrongTiles};
use crate::render::palette::{Colour, Palette};
use crate::render::view::View;
use crate::render::{Bitmap, raster};
use crate::solver::pipes::timeline::{Timeline, corners_of};
use crate::solver::{Point, Size};

/// The fewest pixels per tile in which a pipe can be drawn.
const SPRITE_SCALE: f64 = 2.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Film {
    Walk { by_distance: bool },
    Flood,
}

/// One moment of a film.
#[derive(Clone, PartialEq)]
pub struct Playback {
    pub film: Film,
    pub timeline: ByAddress<Arc<Timeline>>,
    pub step: usize,
    /// The last step that may be shown.
    pub end: usize,
}

impl Playback {
    pub fn is_over(&self) -> bool {
        self.step >= self.timeline.last_step()
    }

    fn accent(&self, tile: Point) -> Accent {
        match self.film {
            Film::Walk { by_distance } => match self.timeline.reached(tile, self.step) {
                None => Accent::Unwalked,
                Some(distance) if by_distance => Accent::Distance(
                    (distance * usize::from(Accent::FARTHEST) / self.timeline.last_step()) as u8,
                ),
                Some(_) => Accent::None,
            },
            Film::Flood => {
                let is_wet = |corner| self.timeline.reached(corner, self.step).is_some();
                Accent::Wet(
                    corners_of(tile).into_iter().rfold(0, |wet, corner| wet << 1 | u8::from(is_wet(corner))),
                )
            }
        }
    }
}

#[derive(Clone, PartialEq)]
pub enum Effect {
    None,
    Playing(Playback),
    /// The tiles that someone's answer gets wrong.
    Wrong(ByAddress<Arc<WrongTiles>>),
    /// One wrong tile alone.
    Hint(Point),
    /// A scan in reading order has come this far.
    Scanned(Point),
}

impl Effect {
    pub fn marks_as_wrong(&self, tile: Point) -> bool {
        match self {
            Self::Wrong(wrong) => wrong.mask().get(tile) == Some(&true),
            effect => *effect == Self::Hint(tile),
        }
    }
}

/// All that decides the pixels of a map.
#[derive(Clone, PartialEq)]
pub struct MapCells {
    pub drawing: ByAddress<Arc<Drawing>>,
    pub palette: &'static Palette,
    pub layers: Layers,
    pub effect: Effect,
}

impl MapCells {
    pub fn size(&self) -> Size {
        self.drawing.tiles.size()
    }

    /// The colour of the pipe on a tile of the loop.
    pub(super) fn loop_colour(&self, tile: Point) -> Colour {
        let accent =
            if let Effect::Playing(playback) = &self.effect { playback.accent(tile) } else { Accent::None };
        Look { tile: self.drawing.tiles[tile], accent }.loop_colour(self.palette)
    }

    pub fn paint(&self, view: &View, sprites: &mut Sprites) -> Bitmap {
        let mut layers = self.layers;
        if self.drawing.solution.is_none() {
            layers.set(Layer::Enclosed, false);
        }
        match &self.effect {
            Effect::None | Effect::Hint(_) if view.scale < 1.0 => {
                self.drawing.overview.paint(view, layers, self.palette)
            }
            Effect::Wrong(wrong) if view.scale < 1.0 => {
                let mut bitmap = self.drawing.overview.paint(view, layers, self.palette);
                wrong.paint_over(&mut bitmap, view, self.palette);
                bitmap
            }
            Effect::None => self.paint_tiles(view, layers, sprites, |_| Accent::None),
            Effect::Hint(hint) => self.paint_tiles(view, layers, sprites, |tile| {
                if tile == *hint { Accent::Wrong } else { Accent::None }
            }),
            Effect::Wrong(wrong) => self.paint_tiles(view, layers, sprites, |tile| {
                if wrong.mask()[tile] { Accent::Wrong } else { Accent::None }
            }),
            Effect::Scanned(cursor) => self.paint_tiles(view, layers, sprites, |tile| {
                if (tile.y, tile.x) > (cursor.y, cursor.x) { Accent::Unscanned } else { Accent::None }
            }),
            Effect::Playing(playback) => {
                // What is inside is the end of the story.
                layers.set(Layer::Enclosed, layers.shows(Layer::Enclosed) && playback.is_over());
                self.paint_tiles(view, layers, sprites, |tile| playback.accent(tile))
            }
        }
    }

    fn paint_tiles(
        &self,
        view: &View,
        layers: Layers,
        sprites: &mut Sprites,
        accent: impl Fn(Point) -> Accent + Copy,
    ) -> Bitmap {
        let pockets = if layers.shows(Layer::Pocket) { self.drawing.pockets.as_ref() } else { None };
        let looks_in_row = |y: usize| {
            let row = self.drawing.tiles.row(y);
            let pockets = pockets.map(|pockets| pockets.row(y));
            move |x: usize| match accent(Point::new(x, y)) {
                Accent::None if pockets.is_some_and(|pockets| pockets[x]) => {
                    Look { tile: row[x], accent: Accent::Pocket }
                }
                accent => Look { tile: row[x], accent },
            }
        };
        if view.scale < SPRITE_SCALE {
            self.paint_flat(view, layers, looks_in_row)
        } else {
            self.paint_sprites(view, sprites.atlas(view.scale, layers, self.palette), looks_in_row)
        }
    }

    fn paint_flat<Row: Fn(usize) -> Look>(
        &self,
        view: &View,
        layers: Layers,
        looks_in_row: impl Fn(usize) -> Row,
    ) -> Bitmap {
        let known = &vec![Cell::new(Colour::CLEAR); Look::COUNT];
        raster::paint_flat(view, self.size(), self.palette.backdrop, |y| {
            let look_at = looks_in_row(y);
            move |x| {
                let look = look_at(x);
                let colour = &known[look.index()];
                if colour.get() == Colour::CLEAR {
                    colour.set(self.flat_colour(look, layers));
                }
                colour.get()
            }
        })
    }

    #[cold]
    fn flat_colour(&self, look: Look, layers: Layers) -> Colour {
        look.style(layers, self.palette).flat()
    }

    /// A row of tiles gives each column of pixels its place in the atlas, and that serves all of the row's pixels.
    fn paint_sprites<Row: Fn(usize) -> Look>(
        &self,
        view: &View,
        atlas: &mut SpriteAtlas,
        looks_in_row: impl Fn(usize) -> Row,
    ) -> Bitmap {
        let mut places = Vec::new();
        let mut placed_row = None;
        raster::paint_rows(view, self.size(), self.palette.backdrop, |row, columns, pixels| {
            if placed_row.replace(row.cell) != Some(row.cell) {
                let look_at = looks_in_row(row.cell);
                places.clear();
                places.extend(
                    columns.iter().map(|column| atlas.start_of(look_at(column.cell)) + column.within as u32),
                );
            }
            let line = &atlas.pixels[row.within * atlas.side()..];
            pixels.extend(places.iter().map(|&place| line[place as usize]));
        })
    }
}
