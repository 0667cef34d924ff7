//! What can be read of a power grid.

use std::sync::Arc;

use super::Shown;
use crate::render::power::Total;
use crate::solver::power::{Best, Serial, Square, cell_power};
use crate::solver::{Part, Point};
use crate::state::analysis::GridAnalysis;
use crate::state::disclosure::Secret;
use crate::state::document::SerialField;
use crate::wording::signed;

#[derive(Clone, Copy)]
pub struct ShownGrid<'a> {
    pub(super) analysis: &'a GridAnalysis,
    pub(super) field: &'a SerialField,
    pub(super) shown: Shown<'a>,
}

impl<'a> ShownGrid<'a> {
    pub fn serial(self) -> &'a Serial {
        self.analysis.serial()
    }

    pub fn field(self) -> &'a SerialField {
        self.field
    }

    pub fn best(self, part: Part) -> Option<&'a Best> {
        self.shown.allows(Secret::Answer(part)).then(|| self.analysis.answers().of(part))
    }

    /// Of the size on show.
    pub fn best_of_size(self) -> Option<Arc<Best>> {
        let view = self.shown.view();
        self.shown
            .allows(Secret::BestOfSize(view.size()))
            .then(|| Arc::clone(&self.analysis.survey(view.size(), view.shading()).best_of_size))
    }

    /// Of the square of the size on show that starts at `corner`, if one does.
    pub fn total_from(self, corner: Point) -> Option<Total> {
        let view = self.shown.view();
        let survey = self.analysis.survey(view.size(), view.shading());
        let ceiling = (!self.shown.allows(Secret::BestOfSize(view.size()))).then(|| survey.ceiling());
        Square::new(corner, view.size()).map(|square| Total::under(ceiling, survey.total(square)))
    }

    pub(super) fn describe(self, cell: Point) -> Vec<String> {
        let size = self.shown.view().size();
        vec![
            self.shown.position(cell),
            format!("power {}", signed(cell_power(self.serial(), cell).unwrap_or_default())),
            self.total_from(cell).map_or(format!("no {size}×{size} square fits"), |total| {
                format!("{size}×{size} total {total}")
            }),
        ]
    }
}
