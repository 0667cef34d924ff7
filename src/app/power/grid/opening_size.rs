//! The size at which a serial is opened: that of its part 2, or 3 while that is hidden.
//!
//! Any other size would feature a square that is neither answer. Until the user chooses one, the size follows
//! the eye, since the best size would give away one of the three numbers of part 2.

use std::sync::Arc;

use super::OpenGrid;
use crate::app::session::settings::Settings;
use crate::render::power::SolvedGrid;
use crate::solver::power::SquareSize;

pub struct OpeningSize {
    /// The serial that was opened. The slider may have moved on since.
    solved: Arc<SolvedGrid>,
    /// The size that was left on show. Any other is the user's choice.
    shown: SquareSize,
}

impl OpenGrid {
    /// Lets the serial on show decide the size.
    pub(super) fn forget_chosen_size(&mut self) {
        let solved = Arc::clone(&self.dials.survey().solved);
        self.opening_size = Some(OpeningSize { solved, shown: self.size() });
    }

    /// A stored size was the user's choice, unless the serial would open at it anyway.
    pub(super) fn take_stored_size(&mut self, settings: &Settings) {
        if self.size() == self.size_for(&self.dials.survey().solved, settings) {
            self.forget_chosen_size();
        }
    }

    /// Goes to the opening size, unless the user has chosen another. This comes between any change and the next
    /// picture.
    pub fn update_opening_size(&mut self, settings: &Settings) {
        let Some(OpeningSize { solved, shown }) = self.opening_size.take() else { return };
        if shown == self.size() {
            let shown = self.size_for(&solved, settings);
            self.dials.show_size(shown);
            self.opening_size = Some(OpeningSize { solved, shown });
        }
    }

    fn size_for(&self, solved: &SolvedGrid, settings: &Settings) -> SquareSize {
        if self.spoilers_of(&solved.serial, settings).part2 {
            SquareSize::PART_ONE
        } else {
            solved.answers.part2.square().size()
        }
    }
}
