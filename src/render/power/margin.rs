//! The part of the grid where no square is centred. At a large size that is most of it, so it says why.

use kurbo::Rect;

use super::{GRID, HeatCells, Shading};
use crate::render::palette::Colour;
use crate::render::sketch::{Anchor, Lettering, Sketch};
use crate::render::view::{Block, View};
use crate::wording::grouped;

/// All lengths here are in points. The totals get a ring if they are narrower than its radius.
const RING_RADIUS: f64 = 13.0;
const LINE_HEIGHT: f64 = 17.0;
const PADDING: f64 = 6.0;
/// From this size on, the margin is a twentieth of the grid on each side.
const NOTICED_SIZE: usize = 30;
/// The words try this many places along each axis, on either side of the first.
const PLACES: i32 = 8;

impl HeatCells {
    /// Whether the margin is wide enough to be noticed, and so needs its entry in the legend.
    pub(super) fn has_margin(&self) -> bool {
        self.shading == Shading::Totals && self.survey.size.get() >= NOTICED_SIZE
    }

    pub(super) fn draw_margin(&self, sketch: &mut Sketch, view: &View) {
        let grid = view.visible_rect(GRID);
        let filled = self.filled(view);
        let strips = [
            Rect { y1: filled.y0, ..grid },
            Rect { x1: filled.x0, ..grid },
            Rect { x0: filled.x1, ..grid },
            Rect { y0: filled.y1, ..grid },
        ];
        for strip in strips {
            if strip.width() > 0.0 && strip.height() > 0.0 {
                sketch.fill(strip.intersect(grid), 0.0, self.palette.margin);
            }
        }
        if filled.width() < RING_RADIUS * view.unit {
            sketch.frame(filled, 2.0, Colour::INK);
            sketch.ring(filled.center(), RING_RADIUS * view.unit, self.palette.faint_text);
        }
    }

    /// Writes in the margin what it is, if there is room. This comes after the outlines, to keep clear of them.
    pub(super) fn explain_margin(&self, sketch: &mut Sketch, view: &View) {
        let unit = view.unit;
        let lines = self.margin_words();
        let width =
            lines.iter().map(|(text, lettering)| sketch.text_width(text, *lettering)).fold(0.0, f64::max);
        let size = kurbo::Size::new(width + 2.0 * PADDING * unit, (2.0 * LINE_HEIGHT + PADDING) * unit);
        let grid = view.visible_rect(GRID);
        let filled = self.filled(view);
        let totals = filled.union(Rect::from_center_size(
            filled.center(),
            (2.0 * RING_RADIUS * unit, 2.0 * RING_RADIUS * unit),
        ));
        let gap = size.height / 2.0 + unit;
        let heights = (0..PLACES).flat_map(|step| {
            let away = gap + f64::from(step + 1) * 0.5 * LINE_HEIGHT * unit;
            [totals.y1 + away, totals.y0 - away]
        });
        let heights: Vec<f64> = heights.chain([totals.y1 + gap, totals.y0 - gap]).collect();
        let shifts = (0..=PLACES).flat_map(|step| [step, -step]).map(|step| f64::from(step) * 12.0 * unit);
        let places = shifts.flat_map(|shift| {
            heights.iter().map(move |&y| Rect::from_center_size((grid.center().x + shift, y), size))
        });
        let Some(place) = sketch.clearest(places.filter(|&place| grid.contains_rect(place)), totals) else {
            return;
        };
        sketch.fill(place, 4.0 * unit, self.palette.margin);
        for ((text, lettering), down) in lines.into_iter().zip([-0.5, 0.5]) {
            sketch.text(place.center() + (0.0, down * LINE_HEIGHT * unit), Anchor::Centre, text, lettering);
        }
        sketch.avoid(place);
    }

    fn margin_words(&self) -> [(String, Lettering); 2] {
        let size = self.survey.size;
        let (count, reason) = match size.corners().area() {
            1 => (format!("Only one {size}×{size} square fits"), "Its total is drawn at its centre"),
            all => (
                format!("Only {} squares of {size}×{size} fit", grouped(all)),
                "None has its centre out here",
            ),
        };
        [
            (count, Lettering::bold(12.0, self.palette.text)),
            (reason.to_owned(), Lettering::regular(12.0, self.palette.faint_text)),
        ]
    }

    /// The pixels of the totals.
    fn filled(&self, view: &View) -> Rect {
        let totals = Block::whole(self.survey.size.corners());
        self.placed(view).block_rect(totals.corner, totals.size)
    }
}
