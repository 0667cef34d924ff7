//! What lies over a heatmap: the cells' numbers and the squares worth pointing out.

use kurbo::Rect;

use super::{Chart, Heatmap, Highlight, Total};
use crate::render::colour::Colour;
use crate::render::sketch::{Anchor, Lettering, Sketch};
use crate::render::view::{Block, View};
use crate::solver::Size;
use crate::solver::power::Square;
use crate::wording::counted;

/// Outlines beyond this many would bury the cells, so they wait until the view is nearer.
const MAX_OUTLINES: usize = 1500;
/// In points. A marked cell is shown at least this large.
const SMALLEST_MARK: f64 = 6.0;

impl Heatmap {
    pub(in crate::render) fn draw_overlay(&self, sketch: &mut Sketch, view: &View) {
        self.draw_numbers(sketch, view);
        match &self.chart {
            Some(Chart::Serials(atlas)) => return atlas.draw_over(sketch, view, self.extent(), self.hovered),
            Some(Chart::Rectangles(shown)) => {
                shown.draw_over(sketch, view, self.extent(), self.cells.palette);
            }
            _ => {}
        }
        let mut tags = Vec::new();
        for highlight in &self.highlights {
            self.outline_ties(sketch, view, highlight);
            let ties = match highlight.best.squares().len() - 1 {
                0 => String::new(),
                others => format!("  +{}", counted(others, "tie")),
            };
            tags.push((
                highlight.best.square(),
                format!("{}: {}{ties}", highlight.name(), highlight.submission()),
                highlight.colour(),
            ));
        }
        tags.extend(self.guess.map(|square| (square, "Your answer".to_owned(), self.guess_colour())));
        let mut tags: Vec<(Rect, String, Colour)> = tags
            .into_iter()
            .filter_map(|(square, text, colour)| Some((self.mark_of(view, square)?, text, colour)))
            .collect();
        for (rect, _, colour) in &tags {
            sketch.edged_frame(*rect, 2.0, *colour);
            sketch.reserve(*rect);
        }
        if let Some(rect) = self.pinned.map(|cell| view.cell_rect(cell)) {
            sketch.edged_frame(rect, 2.0, Colour::INK);
            sketch.reserve(rect);
        }
        let hovered = self.hovered.and_then(|cell| Square::new(cell, self.cells.survey.size));
        if let Some((square, rect)) = hovered.and_then(|square| Some((square, self.mark_of(view, square)?))) {
            sketch.edged_frame(rect, 1.0, Colour::WHITE);
            tags.push((rect, format!("Total {}", self.cells.total(square)), Colour::INK));
        }
        for (rect, text, colour) in tags {
            sketch.tag(rect, view.visible_rect(self.extent()).inset(-2.0 * view.unit), &text, colour);
        }
    }

    /// The square itself, or where it reaches beyond the heatmap, the cell that holds its total.
    fn mark_of(&self, view: &View, square: Square) -> Option<Rect> {
        let block = Block { corner: square.corner(), size: Size::square(square.size().get()) };
        if block.within(self.extent())? == block {
            return Some(view.block_rect(block.corner, block.size));
        }
        let cell = view.cell_rect(block.corner);
        Some(cell.inset(((SMALLEST_MARK * view.unit - cell.width()) / 2.0).max(0.0).round()))
    }

    fn draw_numbers(&self, sketch: &mut Sketch, view: &View) {
        let (survey, scale, ceiling) = (&self.cells.survey, self.cells.scale(), self.cells.ceiling());
        let characters = [survey.range.low, survey.range.high].map(|value| value.to_string().len());
        let size =
            (view.zoom() / (0.7 * characters[0].max(characters[1]).max(3) as f64 + 0.5)).min(24.0).floor();
        if size >= 10.0 {
            for cell in view.visible_cells(survey.values.size()) {
                let value = survey.values[cell].min(ceiling.unwrap_or(i32::MAX));
                let lettering = Lettering::regular(size, scale.colour(value).legible_ink());
                sketch.text(
                    view.cell_rect(cell).center(),
                    Anchor::Centre,
                    Total::under(ceiling, value).to_string(),
                    lettering,
                );
            }
        }
    }

    fn outline_ties(&self, sketch: &mut Sketch, view: &View, highlight: &Highlight) {
        let ties = highlight.best.squares()[1..].iter().filter_map(|&square| self.mark_of(view, square));
        let visible: Vec<Rect> =
            ties.filter(|rect| rect.overlaps(view.rect())).take(MAX_OUTLINES + 1).collect();
        let are_few = visible.len() < 20;
        for &rect in visible.iter().filter(|_| visible.len() <= MAX_OUTLINES) {
            sketch.edged_frame(rect, if are_few { 2.0 } else { 1.0 }, highlight.colour());
            if are_few {
                sketch.reserve(rect);
            }
        }
    }
}
