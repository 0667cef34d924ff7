//! Where the parts of a figure go: the title, the cells, the legend and any chart.
//!
//! ```text
//! Title                       Title
//! ┌─────────────────┐         ┌────────┐  chart
//! │      cells      │   or    │ cells  │
//! └─────────────────┘         │        │  legend
//! chart, legend               └────────┘
//! ```
//!
//! All lengths here are in points. A figure turns them into pixels, so everything scales together.

use kurbo::{Insets, Rect, Size, Vec2};

use super::Picture;
use super::colour::Colour;
use super::sketch::Lettering;

pub const PADDING: f64 = 28.0;
pub const LEGEND_SIZE: f64 = 13.0;
const HEADER: f64 = 62.0;
const LEGEND_LINE: f64 = 26.0;
const CHART: Size = Size::new(380.0, 260.0);
const STEADY_LEGEND_WIDTH: f64 = 310.0;
const GAP: f64 = 20.0;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrangement {
    Stacked,
    SideBySide,
}

pub struct Page {
    /// The room for the cells.
    pub plot: Rect,
    /// The left end of the middle of each legend entry.
    pub legend: Vec<kurbo::Point>,
    pub chart: Option<Rect>,
}

/// What has to go on a page besides the cells.
pub struct Contents {
    margins: Insets,
    legend_widths: Vec<f64>,
    least_lines: usize,
    has_chart: bool,
}

impl Contents {
    pub fn new(picture: &Picture) -> Self {
        let caption = picture.caption();
        let lettering = Lettering::regular(LEGEND_SIZE, Colour::INK);
        let legend_widths = caption
            .legend
            .iter()
            .map(|key| 23.0 + lettering.width_of(&format!("{}{}", key.name, key.detail)))
            .collect();
        Self {
            margins: picture.margins(),
            legend_widths,
            least_lines: caption.least_lines,
            has_chart: picture.chart().is_some(),
        }
    }

    /// The smallest stacked page with this much room for the cells.
    pub fn page_size_for(&self, plot: Size) -> Size {
        plot + self.surround(Arrangement::Stacked, plot.width).size()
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
            let chart = self.has_chart.then(|| {
                Rect::from_origin_size((room.x0, room.y1 + self.margins.y1), (room.width(), CHART.height))
            });
            let first = kurbo::Point::new(
                room.x0,
                chart.map_or(room.y1 + self.margins.y1, |chart| chart.y1) + LEGEND_LINE / 2.0,
            );
            return Page {
                plot: room,
                legend: self.wrapped(room.width()).into_iter().map(|place| first + place).collect(),
                chart,
            };
        }
        let plot = Rect::from_center_size(room.center(), (used.width, room.height()));
        let corner = kurbo::Point::new(plot.x1 + self.margins.x1 + GAP, plot.y0);
        let chart = self.has_chart.then(|| Rect::from_origin_size(corner, CHART));
        let first = corner + Vec2::new(0.0, chart.map_or(0.0, |_| CHART.height + GAP) + LEGEND_LINE / 2.0);
        Page {
            plot,
            legend: (0..self.legend_widths.len())
                .map(|line| first + Vec2::new(0.0, line as f64 * LEGEND_LINE))
                .collect(),
            chart,
        }
    }

    /// What goes round cells that have `width` to themselves.
    fn surround(&self, arrangement: Arrangement, width: f64) -> Insets {
        let chart = if self.has_chart { CHART } else { Size::ZERO };
        let (beside, below) = match arrangement {
            Arrangement::Stacked => {
                let lines = self.wrapped(width).last().map_or(0.0, |place| place.y + LEGEND_LINE);
                (0.0, chart.height + lines.max(self.least_lines as f64 * LEGEND_LINE))
            }
            Arrangement::SideBySide => {
                // A legend that keeps its lines from frame to frame keeps its width too.
                let least =
                    if self.least_lines > 0 { chart.width.max(STEADY_LEGEND_WIDTH) } else { chart.width };
                (GAP + self.legend_widths.iter().copied().fold(least, f64::max), 0.0)
            }
        };
        let Insets { x0, y0, x1, y1 } = self.margins;
        Insets::new(PADDING + x0, PADDING + HEADER + y0, PADDING + x1 + beside, PADDING + y1 + below)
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
