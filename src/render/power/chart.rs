//! What a tool sets beside a heatmap.

use kurbo::Rect;

use super::{Atlas, Rectangles, SizeChart};
use crate::render::palette::Palette;
use crate::render::sketch::Sketch;

#[derive(Clone, PartialEq)]
pub enum Chart {
    BySize(SizeChart),
    Rectangles(Rectangles),
    Serials(Atlas),
}

impl Chart {
    pub fn draw(&self, sketch: &mut Sketch, frame: Rect, palette: &Palette) {
        match self {
            Self::BySize(chart) => chart.draw(sketch, frame, palette),
            Self::Rectangles(rectangles) => rectangles.draw(sketch, frame, palette),
            Self::Serials(atlas) => atlas.draw(sketch, frame, palette),
        }
    }
}
