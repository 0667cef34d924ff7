//! Check my answer: what was typed, and what came of it.

use std::sync::Arc;

use super::jobs::Lane;
use super::review::Review;
use super::{Puzzle, Session};
use crate::input::{Problem, answer};
use crate::solver::Part;
use crate::solver::pipes::trap::Trap;
use crate::solver::verdict::Verdict;

const LABEL: &str = "Checking the answer";

#[derive(Default)]
pub struct Checker {
    /// By part.
    pub typed: [String; 2],
    pub result: Option<(Part, Result<Verdict, Problem>)>,
    /// A field should take the keyboard when it is next shown.
    pub wants_focus: bool,
}

impl Session {
    pub fn checker(&mut self) -> &mut Checker {
        match self.puzzle {
            Puzzle::Pipes => &mut self.pipes.checker,
            Puzzle::Power => &mut self.power.checker,
        }
    }

    /// Forgets the verdict, and everything that was shown because of it.
    pub fn clear_check(&mut self) {
        self.jobs.cancel(Lane::Check(self.puzzle));
        self.checker().result = None;
        match self.puzzle {
            Puzzle::Pipes => self.clear_review(),
            Puzzle::Power => self.power.guess = None,
        }
    }

    pub fn check(&mut self, part: Part) {
        self.clear_check();
        let typed = self.checker().typed[part as usize].clone();
        let started = match self.puzzle {
            Puzzle::Pipes => self.check_count(part, &typed),
            Puzzle::Power => self.check_square(part, &typed),
        };
        if let Err(problem) = started {
            self.checker().result = Some((part, Err(problem)));
        }
    }

    /// Highlights what one of the verdict's causes gets wrong, and finds a small map that shows it.
    pub fn show_cause(&mut self, index: usize) {
        self.clear_review();
        self.pipes.shown_cause = index;
        let Some((_, Ok(verdict))) = &self.pipes.checker.result else { return };
        let attempt = verdict.causes.get(index).and_then(|cause| cause.attempt);
        let (Some(attempt), Some(solution)) = (attempt, self.pipes.solution().cloned()) else { return };
        self.jobs.start(
            Lane::Review,
            "Finding the wrong tiles",
            move |_| {
                (
                    attempt.wrong_tiles(&solution).map(|wrong| Review::new(&solution, wrong)),
                    Trap::search(attempt, 1),
                )
            },
            |session, (review, trap)| {
                session.pipes.trap = trap;
                session.begin_review(review);
            },
        );
    }

    fn check_count(&mut self, part: Part, typed: &str) -> Result<(), Problem> {
        let count = answer::count(typed)?;
        let Some(solution) = self.pipes.solution().cloned() else { return Ok(()) };
        self.jobs.start(
            Lane::Check(Puzzle::Pipes),
            LABEL,
            move |progress| Verdict::on_count(&solution, part, count, progress),
            move |session, verdict| {
                session.pipes.checker.result = Some((part, Ok(verdict)));
                session.show_cause(0);
            },
        );
        Ok(())
    }

    fn check_square(&mut self, part: Part, typed: &str) -> Result<(), Problem> {
        let guess = answer::guess(typed)?;
        let (grid, survey) = (Arc::clone(&self.power.grid), Arc::clone(&self.power.survey));
        let serial = survey.serial.clone();
        self.jobs.start(
            Lane::Check(Puzzle::Power),
            LABEL,
            move |_| Verdict::on_square(&grid, survey.answers.of(part), part, guess),
            move |session, verdict| {
                if *session.power.serial() == serial {
                    session.power.guess = guess.square(part);
                    session.power.checker.result = Some((part, Ok(verdict)));
                }
            },
        );
        Ok(())
    }
}
