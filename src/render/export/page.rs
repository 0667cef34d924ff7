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
//! All lengths here are in points. A figure turns them into pixels, so everything scales together.

use kurbo::{Insets, Rect, Size, Vec2};

use crate::render::Picture;
use crate::render::palette::Colour;
use crate::render::sketch::Lettering;

pub const PADDING: f64 = 28.0;
pub const LEGEND_SIZE: f64 = 13.0;
const HEADER: f64 = 62.0;
const RULE_LINE: f64 = 28.0;
const LEGEND_LINE: f64 = 26.0;
const COLUMN_WIDTH: f64 = 310.0;
/// The least height of cells that have side pictures, on a page that sizes itself.
const COLUMN_HEIGHT: f64 = 620.0;
/// The entries that a steady legend keeps room for, and the lines that they may take under the cells.
const STEADY_ENTRIES: usize = 3;
const STEADY_LINES: usize = 2;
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
    pub side_pictures: Option<Rect>,
}

/// What has to go on a page besides the cells.
pub struct Contents {
    header: f64,
    margins: Insets,
    legend_widths: Vec<f64>,
    is_steady: bool,
    has_side_pictures: bool,
}

impl Contents {
    pub fn new(picture: &Picture, has_side_pictures: bool) -> Self {
        let caption = picture.caption();
        let lettering = Lettering::regular(LEGEND_SIZE, Colour::INK);
        let legend_widths =
            caption.legend.iter().map(|key| 23.0 + lettering.width_of(&key.in_full())).collect();
        let header = HEADER + if caption.rule.is_some() { RULE_LINE } else { 0.0 };
        Self {
            header,
            margins: picture.margins(),
            legend_widths,
            is_steady: caption.is_steady,
            has_side_pictures,
        }
    }

    /// The smallest page with this much room for the cells. It is stacked unless it has side pictures.
    pub fn page_size_for(&self, plot: Size) -> Size {
        if self.has_side_pictures {
            let plot = Size::new(plot.width, plot.height.max(COLUMN_HEIGHT));
            plot + self.surround(Arrangement::SideBySide, plot.width).size()
        } else {
            plot + self.surround(Arrangement::Stacked, plot.width).size()
        }
    }

    /// The room for the cells on a page of this size.
    pub fn room_on(&self, page: Size, arrangement: Arrangement) -> Rect {
        let width = page.width - self.surround(arrangement, page.width).x_value();
        page.to_rect() - self.surround(arrangement, width)
    }

    /// Lays out a page whose cells take `used` of their room.
    pub fn arrange(&self, page: Size, arrangement: Arrangement, used: Size) -> Page {
        let room = self.room_on(page, arrangement);
        if arrangement == Arrangement::Stacked {
            let first = kurbo::Point::new(room.x0, room.y1 + self.margins.y1 + LEGEND_LINE / 2.0);
            let legend = self.wrapped(room.width()).into_iter().map(|place| first + place).collect();
            return Page { plot: room, legend, side_pictures: None };
        }
        let plot = Rect::from_center_size(room.center(), (used.width, room.height()));
        let left = plot.x1 + self.margins.x1 + GAP;
        let entries = self.legend_widths.len();
        let line = |index: usize| kurbo::Point::new(left, plot.y0 + (index as f64 + 0.3) * LEGEND_LINE);
        let column = Rect::new(left, line(entries.max(STEADY_ENTRIES)).y, left + COLUMN_WIDTH, plot.y1);
        let side_pictures = self.has_side_pictures.then_some(column);
        Page { plot, legend: (0..entries).map(line).collect(), side_pictures }
    }

    /// What goes round cells that have `width` to themselves.
    fn surround(&self, arrangement: Arrangement, width: f64) -> Insets {
        let (beside, below) = match arrangement {
            Arrangement::Stacked => {
                let lines = self.wrapped(width).last().map_or(0.0, |place| place.y + LEGEND_LINE);
                (0.0, if self.is_steady { lines.max(STEADY_LINES as f64 * LEGEND_LINE) } else { lines })
            }
            Arrangement::SideBySide => {
                let least = if self.is_steady { COLUMN_WIDTH } else { 0.0 };
                (GAP + self.legend_widths.iter().copied().fold(least, f64::max), 0.0)
            }
        };
        let Insets { x0, y0, x1, y1 } = self.margins;
        Insets::new(PADDING + x0, PADDING + self.header + y0, PADDING + x1 + beside, PADDING + y1 + below)
    }

    /// Where each legend entry starts, when lines wrap at `width`.
    fn wrapped(&self, width: f64) -> Vec<Vec2> {
        let mut next = Vec2::ZERO;
        let places = self.legend_widths.iter().map(|&length| {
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
