//! What lies over a heatmap: the cells' numbers and the squares worth pointing out.

use kurbo::Rect;

use super::{EXTENT, Heatmap, Highlight};
use crate::picture::colour::Colour;
use crate::picture::palette::Palette;
use crate::picture::sketch::{Anchor, Lettering, Sketch};
use crate::picture::view::{Pixel, View};
use crate::solver::Size;
use crate::solver::power::Square;
use crate::wording::counted;

/// Outlines beyond this many would bury the cells, so they wait until the view is nearer.
const MAX_OUTLINES: usize = 1500;

impl Heatmap {
    pub(in crate::picture) fn overlay(&self, view: &View) -> Sketch {
        let mut sketch = Sketch::new(view.unit);
        self.draw_numbers(&mut sketch, view);
        self.explain_margin(&mut sketch, view);

        let mut tags = Vec::new();
        for highlight in &self.highlights {
            outline_ties(&mut sketch, view, highlight);
            let best = &highlight.best;
            let ties = match best.squares().len() - 1 {
                0 => String::new(),
                others => format!("  +{}", counted(others, "tie")),
            };
            tags.push((best.square(), highlight.label() + &ties, highlight.colour()));
        }
        tags.extend(self.guess.map(|square| (square, "Your answer".to_owned(), Palette::GUESS)));
        for (square, _, colour) in &tags {
            sketch.edged_frame(rect_of(view, *square), 2.0, *colour);
            sketch.reserve(rect_of(view, *square));
        }
        if let Some(square) = self.pinned {
            sketch.edged_frame(rect_of(view, square), 2.0, Colour::INK);
        }
        if let Some((square, total)) = self.hovered {
            sketch.edged_frame(rect_of(view, square), 1.0, Colour::WHITE);
            tags.push((square, format!("Total {total}"), Colour::INK));
        }
        for (square, text, colour) in tags {
            sketch.tag(
                rect_of(view, square),
                view.visible_rect(EXTENT).inset(-2.0 * view.unit),
                &text,
                colour,
            );
        }
        sketch
    }

    fn draw_numbers(&self, sketch: &mut Sketch, view: &View) {
        let survey = &self.cells.survey;
        let characters = [survey.range.low, survey.range.high].map(|value| value.to_string().len());
        let size =
            (view.zoom() / (0.7 * characters[0].max(characters[1]).max(3) as f64 + 0.5)).min(18.0).floor();
        if size >= 10.0 {
            for cell in view.visible_cells(survey.values.size()) {
                let value = survey.values[cell];
                let lettering = Lettering::regular(size, self.cells.scale.colour(value).legible_ink());
                sketch.text(view.cell_rect(cell).center(), Anchor::Centre, value.to_string(), lettering);
            }
        }
    }

    /// Large squares leave the bottom and the right of the grid without a colour.
    fn explain_margin(&self, sketch: &mut Sketch, view: &View) {
        let (shown, filled) = (view.visible_rect(EXTENT), view.visible_rect(self.cells.size()));
        if shown.y1 - filled.y1 > 28.0 * view.unit && shown.width() > 280.0 * view.unit {
            let note = format!("No {0}×{0} square starts in the blank cells", self.cells.survey.size);
            let at = Pixel::new(shown.center().x, shown.y1 - 14.0 * view.unit);
            sketch.text(at, Anchor::Centre, note, Lettering::regular(12.0, self.cells.palette.faint_text));
        }
    }
}

fn outline_ties(sketch: &mut Sketch, view: &View, highlight: &Highlight) {
    let ties = highlight.best.squares()[1..].iter().map(|&square| rect_of(view, square));
    let visible: Vec<Rect> = ties.filter(|rect| rect.overlaps(view.rect())).collect();
    if visible.len() <= MAX_OUTLINES {
        let points = if visible.len() < 20 { 2.0 } else { 1.0 };
        for rect in visible {
            sketch.edged_frame(rect, points, highlight.colour());
        }
    }
}

fn rect_of(view: &View, square: Square) -> Rect {
    view.block_rect(square.corner(), Size::square(square.size().get()))
}
