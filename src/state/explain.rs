//! Opening the Explain tools, and pointing them at a tile.

use std::path::PathBuf;
use std::sync::Arc;

use super::jobs::Lane;
use super::map::Standing;
use super::player::Player;
use super::review::Review;
use super::{Puzzle, Session, Tool};
use crate::input::{Problem, render, source};
use crate::picture::camera::Camera;
use crate::picture::pipes::Film;
use crate::solver::pipes::pitfalls;
use crate::solver::pipes::ray::Ray;
use crate::solver::{Point, Progress, Size};

/// With no more wrong tiles than this, they are too few to spot, and the view goes to the first.
const FEW: usize = 12;

impl Session {
    pub fn tool(&self) -> Option<Tool> {
        match self.puzzle {
            Puzzle::Pipes => self.pipes.tool,
            Puzzle::Power => self.power.tool,
        }
    }

    pub fn toggle_tool(&mut self, tool: Tool) {
        self.set_tool((self.tool() != Some(tool)).then_some(tool));
    }

    /// Opens one tool or none, and clears away what the last one showed.
    pub fn set_tool(&mut self, tool: Option<Tool>) {
        if tool != self.tool() {
            self.clear_check();
            self.unpin();
            match self.puzzle {
                Puzzle::Power => self.power.tool = tool,
                Puzzle::Pipes => {
                    self.pipes.tool = tool;
                    self.start_film();
                }
            }
        }
        self.checker().wants_focus = tool == Some(Tool::Check);
    }

    /// What a click on a tile or cell does: choose a loop if one has to be chosen, or else pin.
    pub fn select(&mut self, point: Point) {
        if self.puzzle == Puzzle::Pipes && matches!(self.pipes.map.standing, Standing::Ambiguous { .. }) {
            return self.solve_map(self.pipes.map.index, Some(point));
        }
        let explains_pins =
            self.puzzle == Puzzle::Pipes && matches!(self.tool(), Some(Tool::Check | Tool::Compare));
        if !explains_pins {
            self.set_tool(Some(Tool::Pin));
        }
        match self.puzzle {
            Puzzle::Pipes => self.pin_tile(point),
            Puzzle::Power => self.power.pinned = Some(point),
        }
    }

    pub fn go_to(&mut self, point: Point) {
        *self.camera() = Camera::framing(point, Size::square(1));
        self.select(point);
    }

    pub fn unpin(&mut self) {
        match self.puzzle {
            Puzzle::Pipes => self.unpin_tile(),
            Puzzle::Power => self.power.pinned = None,
        }
    }

    /// One step through the film, or through the wrong tiles.
    pub fn step(&mut self, forward: bool) {
        if let Some(player) = &mut self.pipes.player {
            player.seek(player.step().saturating_add_signed(if forward { 1 } else { -1 }));
        } else if let Some(tile) = self.pipes.review.as_mut().and_then(|review| review.step(forward)) {
            self.pipes.camera = Camera::framing(tile, Size::square(1));
            self.pin_tile(tile);
        }
    }

    pub fn compare_text(&mut self, text: String) {
        self.compare(move |_| Ok(text.into_bytes()));
    }

    pub fn compare_file(&mut self, path: PathBuf) {
        self.pipes.compared_path = Some(path.clone());
        self.compare(move |progress| source::load_file(&path, progress));
    }

    fn compare(&mut self, load: impl FnOnce(&Progress) -> Result<Vec<u8>, Problem> + Send + 'static) {
        let Some(solution) = self.pipes.solution().cloned() else { return };
        self.puzzle = Puzzle::Pipes;
        self.set_tool(Some(Tool::Compare));
        self.clear_review();
        self.jobs.start(
            Lane::Review,
            "Comparing the picture",
            move |progress| {
                let counted = render::counted_tiles(
                    load(&progress.stage(0.0, 0.1))?,
                    &solution,
                    &progress.stage(0.1, 0.9),
                )?;
                Ok(Review::new(&solution, pitfalls::disagreements(&solution, &counted)))
            },
            |session, review| match review {
                Ok(review) => session.begin_review(Some(review)),
                Err(problem) => session.pipes.comparison_problem = Some(problem),
            },
        );
    }

    pub(super) fn begin_review(&mut self, review: Option<Review>) {
        self.pipes.review = review;
        match self.pipes.review.as_ref().map(Review::count) {
            _ if self.hides_answers => {}
            Some(1..=FEW) => self.step(true),
            Some(1..) => self.pipes.camera = Camera::Fitted,
            _ => {}
        }
    }

    pub(super) fn clear_review(&mut self) {
        self.jobs.cancel(Lane::Review);
        if self.pipes.review.take().is_some() {
            self.unpin_tile();
        }
        self.pipes.trap = None;
        self.pipes.comparison_problem = None;
    }

    pub(super) fn start_film(&mut self) {
        let film = match self.pipes.tool {
            Some(Tool::Walk) => Some(Film::Walk { by_distance: false }),
            Some(Tool::Flood) => Some(Film::Flood),
            _ => None,
        };
        self.pipes.player =
            film.zip(self.pipes.solution()).and_then(|(film, solution)| Player::start(film, solution));
    }

    fn pin_tile(&mut self, tile: Point) {
        self.pipes.pinned = Some(tile);
        self.pipes.ray = None;
        if let Some(solution) = self.pipes.solution().cloned() {
            let cast = move |_: &Progress| Ray::cast(&solution, tile).map(Arc::new);
            self.jobs.start(Lane::Ray, "Casting the ray", cast, |session, ray| session.pipes.ray = ray);
        }
    }

    fn unpin_tile(&mut self) {
        self.jobs.cancel(Lane::Ray);
        (self.pipes.pinned, self.pipes.ray) = (None, None);
    }
}
