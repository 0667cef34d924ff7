//! Where an input goes once it has been read: to its page, to Check my output, or into an alert.

use super::App;
use crate::app::page::Page;
use crate::app::session::Puzzle;
use crate::app::session::messages::Topic;
use crate::app::session::opening::{Input, Loaded, OpenMode};
use crate::text::Remedy;

impl App {
    pub(super) fn take_opened(&mut self) {
        let Some((opening, result)) = self.session.take_opened() else { return };
        let name = opening.input.name();
        match result {
            Ok(loaded) => {
                let is_log = matches!(&loaded, Loaded::Serial(source) if source.heads_log);
                self.install(loaded, opening.mode);
                if is_log && opening.mode == OpenMode::Usual {
                    self.check_output(opening.input);
                }
            }
            Err(_) if opening.mode == OpenMode::Resumed => {
                self.session.settings.set_last_file(None);
                self.session.messages.warn(format!("{name} was open last time, and can no longer be read."));
            }
            Err(mut problem) => {
                let is_on_power = self.puzzle() == Puzzle::Power;
                if problem.remedy == Some(Remedy::CheckSilence) && !is_on_power {
                    problem.remedy = None;
                }
                // Output goes straight to Check, if nothing else can have been meant.
                let is_pasted = matches!(opening.input, Input::Pasted(_));
                let (puzzle, is_for_check) = match problem.remedy {
                    Some(Remedy::CheckLog) => (Puzzle::Power, is_on_power),
                    Some(Remedy::CheckSilence) => (Puzzle::Power, self.power.is_checking()),
                    remedy => (
                        Puzzle::Pipes,
                        remedy == Some(Remedy::Compare) && is_pasted && self.pipes.has_own_loop(),
                    ),
                };
                if is_for_check {
                    self.show(puzzle);
                    self.check_output(opening.input);
                } else {
                    self.refused_output = problem.remedy.is_some().then_some((puzzle, opening.input));
                    self.session.messages.raise(Topic::Opening, format!("Could not open {name}"), problem);
                }
            }
        }
    }

    fn install(&mut self, loaded: Loaded, mode: OpenMode) {
        let puzzle = match loaded {
            Loaded::Map(map) => {
                self.power.grid_mut().input.release(map.document.path());
                self.pipes.maps_mut().open(map, &mut self.session);
                Puzzle::Pipes
            }
            Loaded::Serial(source) => {
                self.pipes.maps_mut().input.release(source.path());
                self.power.open(source, mode, &mut self.session);
                Puzzle::Power
            }
        };
        // The last run's file goes to its page without bringing that to the front.
        if mode != OpenMode::Resumed {
            self.show(puzzle);
        }
    }

    /// Takes the input that was last refused for what a program printed.
    pub fn check_refused_output(&mut self) {
        if let Some((puzzle, output)) = self.refused_output.take() {
            self.show(puzzle);
            self.check_output(output);
        }
    }
}
