//! Either puzzle's picture, behind one face.

use kurbo::Insets;

use super::palette::Palette;
use super::pipes::PipePicture;
use super::power::{self, Heatmap};
use super::sketch::Sketch;
use super::view::View;
use super::{Bitmap, Caption, axes};
use crate::solver::Size;

/// Everything needed to draw one puzzle as it stands. Cheap to clone and to send to a job.
#[derive(Clone)]
pub enum Picture {
    Pipes(PipePicture),
    Power(Heatmap),
}

impl Picture {
    /// The cells that the axes span.
    pub fn extent(&self) -> Size {
        match self {
            Self::Pipes(picture) => picture.cells.size(),
            Self::Power(_) => power::EXTENT,
        }
    }

    /// The cells that have a colour, from the top left.
    pub fn filled_extent(&self) -> Size {
        match self {
            Self::Pipes(_) => self.extent(),
            Self::Power(heatmap) => heatmap.cells.size(),
        }
    }

    pub fn palette(&self) -> &'static Palette {
        match self {
            Self::Pipes(picture) => picture.cells.palette,
            Self::Power(heatmap) => heatmap.cells.palette,
        }
    }

    pub fn paint(&self, view: &View) -> Bitmap {
        match self {
            Self::Pipes(picture) => picture.cells.paint(view),
            Self::Power(heatmap) => heatmap.cells.paint(view),
        }
    }

    /// Whether both would [`paint`](Self::paint) the same pixels.
    pub fn paints_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Pipes(one), Self::Pipes(other)) => one.cells == other.cells,
            (Self::Power(one), Self::Power(other)) => one.cells == other.cells,
            _ => false,
        }
    }

    /// What lies over the cells.
    pub fn overlay(&self, view: &View) -> Sketch {
        match self {
            Self::Pipes(picture) => picture.overlay(view),
            Self::Power(heatmap) => heatmap.overlay(view),
        }
    }

    /// What stands around the cells: the axes, and any colour bar.
    pub fn surround(&self, view: &View) -> Sketch {
        let mut sketch = Sketch::new(view.unit);
        match self {
            Self::Pipes(_) => axes::draw(&mut sketch, view, self.extent(), ["column", "row"], self.palette()),
            Self::Power(heatmap) => {
                axes::draw(&mut sketch, view, self.extent(), ["X", "Y"], self.palette());
                heatmap.draw_colour_bar(&mut sketch, view);
            }
        }
        sketch
    }

    /// The points that the [`surround`](Self::surround) needs outside the view.
    pub fn margins(&self) -> Insets {
        let right = match self {
            Self::Pipes(_) => 18.0,
            Self::Power(_) => power::COLOUR_BAR_ROOM,
        };
        Insets { x1: right, ..axes::margins(self.extent()) }
    }

    pub fn caption(&self) -> Caption {
        match self {
            Self::Pipes(picture) => picture.caption(),
            Self::Power(heatmap) => heatmap.caption(),
        }
    }

    /// A name for an export, without an extension.
    pub fn file_stem(&self) -> String {
        match self {
            Self::Pipes(picture) => picture.file_stem(),
            Self::Power(heatmap) => heatmap.file_stem(),
        }
    }
}
