//! What every tool has, and what it is given to work with.

use std::path::Path;

use super::player::Player;
use super::review::Review;
use crate::render::Picture;
use crate::solver::Point;
use crate::solver::power::Serial;
use crate::state::analysis::Analysis;
use crate::state::disclosure::Disclosure;
use crate::state::settings::Settings;
use crate::state::task::Workers;
use crate::state::view::View;
use crate::state::{Puzzle, Tab};

pub struct Bench<'a> {
    /// The file that the user's program reads, if the document comes from one.
    pub file: Option<&'a Path>,
    /// Whether that file holds the map on show.
    pub is_as_in_file: bool,
    pub analysis: &'a Analysis,
    pub settings: &'a Settings,
    pub view: &'a mut View,
    pub workers: &'a Workers,
    pub disclosure: Disclosure,
}

pub struct Entry {
    pub title: &'static str,
    /// One sentence on what it is for.
    pub summary: &'static str,
    pub puzzle: Puzzle,
    pub tab: Tab,
    /// Whether it has a use for a click. With any other tool open, a click opens one that explains the pin.
    pub explains_pin: bool,
}

pub trait Definition: Behaviour + Default {
    const ENTRY: Entry;
    /// What its page can ask of it.
    type Action;

    fn act(&mut self, _action: Self::Action, _bench: &mut Bench<'_>) {}
}

pub trait Behaviour {
    /// It has just been opened, or the analysis is now of another document or map.
    fn start(&mut self, _bench: &mut Bench<'_>) {}

    /// The analysis is of a later state of the same thing. The user's place should be kept.
    fn refresh(&mut self, bench: &mut Bench<'_>) {
        self.start(bench);
    }

    /// The pin, or the size of the square there, has changed.
    fn follow_pin(&mut self, _bench: &mut Bench<'_>) {}

    /// Its player has moved.
    fn follow_player(&self, _view: &mut View) {}

    /// The serial that a click on this cell goes to.
    fn serial_at(&self, _cell: Point, _bench: &Bench<'_>) -> Option<Serial> {
        None
    }

    /// It is being closed, and puts back what it changed in the view.
    fn restore(&self, _bench: &mut Bench<'_>) {}

    /// Drops its results and tasks. What the user typed or chose may stay for the next time.
    fn close(&mut self) {}

    fn take_results(&mut self, _bench: &mut Bench<'_>) {}

    /// Adds its marks. What is hidden is taken out afterwards.
    fn mark(&self, _picture: &mut Picture) {}

    fn review(&self) -> Option<&Review> {
        None
    }

    fn review_mut(&mut self) -> Option<&mut Review> {
        None
    }

    fn player(&self) -> Option<&Player> {
        None
    }

    fn player_mut(&mut self) -> Option<&mut Player> {
        None
    }

    /// A file that it reads. It is refreshed when that changes, and no export replaces it.
    fn file(&self) -> Option<&Path> {
        None
    }
}
