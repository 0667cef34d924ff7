//! Going to a square, and keeping it in view while a slider moves.

use super::OpenGrid;
use crate::app::session::settings::Settings;
use crate::render::camera::Camera;
use crate::render::power::{GRID, Place};
use crate::render::view::Block;
use crate::solver::power::Square;
use crate::solver::{Part, Point, Size};

/// The cells on each side of a square that are shown with it, which leaves room for its label.
const AROUND: usize = 1;
/// The largest square that a usual canvas holds with its numbers.
const MAX_READABLE_SIZE: usize = 30;

/// A square whose place depends on the serial or the size.
#[derive(Clone, Copy)]
pub enum Target {
    Answer(Part),
    BestOfSize,
    Pinned,
}

#[derive(Clone, Copy)]
pub struct Following {
    target: Target,
    /// Where it was when the view last went there.
    square: Square,
}

impl OpenGrid {
    /// Goes to a square, at its own size.
    pub fn show_square(&mut self, square: Square) {
        self.leave_small_grid();
        self.dials.set_size(square.size());
        self.following = None;
        self.camera = Camera::Holding(surroundings(square));
    }

    /// Goes to the square that a cell names, and near enough for the cell to be read.
    pub fn show_cell(&mut self, cell: Point) {
        self.show_square(Place::named(cell).square(self.size()));
        if self.size().get() > MAX_READABLE_SIZE {
            self.camera = Camera::framing(cell, Size::square(1));
        }
    }

    /// The view stays where it is, even if it was following the last pin.
    pub fn set_pin(&mut self, place: Place) {
        self.pin = Some(place);
        self.following.take_if(|following| matches!(following.target, Target::Pinned));
    }

    pub fn stop_following(&mut self) {
        self.following = None;
    }

    /// Goes to a square, and follows it until the user pans.
    pub fn locate(&mut self, target: Target) {
        if let Some(square) = self.square_of(target) {
            self.show_square(square);
            self.following = Some(Following { target, square });
        }
    }

    /// Moves the view to where the followed square now is. This comes between any change and the next picture.
    pub fn follow(&mut self, settings: &Settings) {
        if self.camera == Camera::Fitted {
            self.following = None;
        }
        let Some(Following { target, square: last }) = self.following.take() else { return };
        let Some(square) = self.square_of(target) else { return };
        let spoilers = self.spoilers(settings);
        let is_hidden = match target {
            Target::Answer(part) => spoilers.hides(part),
            Target::BestOfSize => spoilers.hides_best_of(self.size()),
            Target::Pinned => false,
        };
        // A view that is centred on a hidden answer would give it away.
        if is_hidden {
            self.camera = Camera::Fitted;
            return;
        }
        if square != last {
            // Part 2 takes the size along, unless the user has chosen another.
            if self.size() == last.size() {
                self.dials.show_size(square.size());
            }
            self.camera.move_to(surroundings(square));
        }
        self.following = Some(Following { target, square });
    }

    fn square_of(&self, target: Target) -> Option<Square> {
        match target {
            Target::Answer(part) => Some(self.dials.survey().solved.answers.of(part).square()),
            Target::BestOfSize => Some(self.dials.survey().best.square()),
            Target::Pinned => self.pin.map(|place| place.square(self.size())),
        }
    }
}

fn surroundings(square: Square) -> Block {
    Block::from(square).grown_to(Size::square(square.size().get() + 2 * AROUND), GRID)
}
