//! Where the parts of a figure go: the title, the cells, the legend and any side pictures.
//!
//! ```text
//! Title                       Title
//! ┌─────────────────┐         ┌────────┐  legend
//! │      cells      │   or    │ cells  │
//! └─────────────────┘         │        │  side pictures
//! legend                      └────────┘
//! ```
//!
//! The legend has a room of its own, and shrinks to fit that. So the cells stay in their place whatever it says:
//! from frame to frame of an animation, and with or without the answers.
//!
//! All lengths here are in points. A figure turns them into pixels, so everything scales together.

use kurbo::{Insets, Rect, Size, Vec2};

use crate::render::Picture;
use crate::render::palette::Colour;
use crate::render::sketch::Lettering;

pub const PADDING: f64 = 28.0;
const LEGEND_SIZE: f64 = 13.0;
const HEADER: f64 = 62.0;
const RULE_LINE: f64 = 28.0;
const LEGEND_LINE: f64 = 26.0;
const HEATMAP_COLUMN: f64 = 310.0;
const MAP_COLUMN: f64 = 230.0;
/// The least height of cells that have side pictures, on a page that sizes itself.
const COLUMN_HEIGHT: f64 = 620.0;
/// The entries that side pictures leave room for, and the lines that a legend has under the cells.
const USUAL_ENTRIES: usize = 3;
const LINES: f64 = 2.0;
/// The room of an entry's symbol.
const SWATCH_WIDTH: f64 = 23.0;
const MIN_LEGEND_SIZE: f64 = 7.0;
const GAP: f64 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    Stacked,
    SideBySide,
}

#[derive(Clone)]
pub struct Page {
    /// The room for the cells.
    pub plot: Rect,
    /// The left end of the middle of each legend entry.
    pub legend: Vec<kurbo::Point>,
    pub legend_size: f64,
    pub side_pictures: Option<Rect>,
}

/// What has to go on a page besides the cells.
pub struct Contents {
    header: f64,
    margins: Insets,
    /// The width of each entry's words, at a size of 1.
    legend_widths: Vec<f64>,
    column_width: f64,
    has_side_pictures: bool,
}

impl Contents {
    pub fn new(picture: &Picture, has_side_pictures: bool) -> Self {
        let caption = picture.caption();
        let lettering = Lettering::regular(1.0, Colour::INK);
        let legend_widths = caption.legend.iter().map(|key| lettering.width_of(&key.in_full())).collect();
        let header = HEADER + if caption.rule.is_some() { RULE_LINE } else { 0.0 };
        Self {
            header,
            margins: picture.margins(),
            legend_widths,
            column_width: if matches!(picture, Picture::Power(_)) { HEATMAP_COLUMN } else { MAP_COLUMN },
            has_side_pictures,
        }
    }

    /// The smallest page with this much room for the cells. It is stacked unless it has side pictures.
    pub fn page_size_for(&self, plot: Size) -> Size {
        if self.has_side_pictures {
            let plot = Size::new(plot.width, plot.height.max(COLUMN_HEIGHT));
            plot + self.surround(Arrangement::SideBySide).size()
        } else {
            plot + self.surround(Arrangement::Stacked).size()
        }
    }

    /// The room for the cells on a page of this size.
    pub fn room_on(&self, page: Size, arrangement: Arrangement) -> Rect {
        page.to_rect() - self.surround(arrangement)
    }

    /// Lays out a page whose cells take `used` of their room.
    pub fn arrange(&self, page: Size, arrangement: Arrangement, used: Size) -> Page {
        let room = self.room_on(page, arrangement);
        if arrangement == Arrangement::Stacked {
            let first = kurbo::Point::new(room.x0, room.y1 + self.margins.y1 + LEGEND_LINE / 2.0);
            let legend_size = largest_size(|size| {
                self.wrapped(room.width(), size).iter().all(|place| place.y < LINES * LEGEND_LINE)
            });
            let legend =
                self.wrapped(room.width(), legend_size).into_iter().map(|place| first + place).collect();
            return Page { plot: room, legend, legend_size, side_pictures: None };
        }
        let plot = Rect::from_center_size(room.center(), (used.width, room.height()));
        let left = plot.x1 + self.margins.x1 + GAP;
        let entries = self.legend_widths.len();
        let line = |index: usize| kurbo::Point::new(left, plot.y0 + (index as f64 + 0.3) * LEGEND_LINE);
        let column = Rect::new(left, line(entries.max(USUAL_ENTRIES)).y, left + self.column_width, plot.y1);
        let side_pictures = self.has_side_pictures.then_some(column);
        let legend_size = largest_size(|size| {
            self.legend_widths.iter().all(|width| SWATCH_WIDTH + width * size <= self.column_width)
        });
        Page { plot, legend: (0..entries).map(line).collect(), legend_size, side_pictures }
    }

    /// What goes round the cells.
    fn surround(&self, arrangement: Arrangement) -> Insets {
        let (beside, below) = match arrangement {
            Arrangement::Stacked => (0.0, LINES * LEGEND_LINE),
            Arrangement::SideBySide => (GAP + self.column_width, 0.0),
        };
        let Insets { x0, y0, x1, y1 } = self.margins;
        Insets::new(PADDING + x0, PADDING + self.header + y0, PADDING + x1 + beside, PADDING + y1 + below)
    }

    /// Where each legend entry starts, when lines of this `size` wrap at `width`.
    fn wrapped(&self, width: f64, size: f64) -> Vec<Vec2> {
        let mut next = Vec2::ZERO;
        let places = self.legend_widths.iter().map(|&words| {
            let length = SWATCH_WIDTH + words * size;
            let place = if next.x > 0.0 && next.x + length > width {
                Vec2::new(0.0, next.y + LEGEND_LINE)
            } else {
                next
            };
            next = place + Vec2::new(length + 22.0, 0.0);
            place
        });
        places.collect()
    }
}

/// The largest size of a legend's text that `fits`.
fn largest_size(fits: impl Fn(f64) -> bool) -> f64 {
    let mut size = LEGEND_SIZE;
    while size > MIN_LEGEND_SIZE && !fits(size) {
        size -= 0.5;
    }
    size
}
