//! What is open, selected and under way. No toolkit: the window only shows this and calls into it.

pub mod checker;
pub mod command;
mod explain;
pub mod export;
pub mod jobs;
pub mod map;
mod open;
pub mod pipes;
pub mod player;
pub mod power;
pub mod review;
pub mod samples;
pub mod settings;
pub mod source;
mod store;
mod watch;

use std::path::PathBuf;
use std::time::{Duration, Instant};

use self::command::Command;
use self::jobs::{Jobs, Wake};
use self::pipes::PipeState;
use self::power::PowerState;
use self::settings::Settings;
use self::source::Source;
pub use self::store::Store;
use crate::input::Problem;
use crate::picture::camera::Camera;
use crate::picture::palette::Palette;
use crate::picture::{Picture, figure};
use crate::solver::{Point, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Puzzle {
    Pipes,
    Power,
}

/// A page of the Explain section. At most one is open for each puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tool {
    Check,
    /// What there is to say about the pinned tile or cell.
    Pin,
    Walk,
    Flood,
    Compare,
    Ties,
}

/// A problem that stays on screen until it is dismissed or put right.
#[derive(Clone, Debug)]
pub struct Alert {
    pub title: String,
    pub problem: Problem,
}

/// A passing confirmation.
#[derive(Clone, Debug)]
pub struct Toast {
    pub text: String,
    until: Instant,
}

pub struct Session {
    pub puzzle: Puzzle,
    pub pipes: PipeState,
    pub power: PowerState,
    pub settings: Settings,
    pub hides_answers: bool,
    pub figure_options: figure::Options,
    pub alert: Option<Alert>,
    pub toast: Option<Toast>,
    pub jobs: Jobs,
    /// Commands that a control has asked for, and that the window has yet to run.
    pub requests: Vec<Command>,
    store: Store,
}

impl Session {
    const TOAST_TIME: Duration = Duration::from_secs(6);

    /// `wake` is called, from any thread, when a job has finished or a file has changed.
    pub fn new(store: Store, wake: Wake) -> Self {
        let settings = store.settings().clone();
        let mut session = Self {
            puzzle: Puzzle::Pipes,
            pipes: PipeState::first_sample(),
            power: PowerState::new(settings.serial.clone(), settings.size),
            settings,
            hides_answers: false,
            figure_options: figure::Options::default(),
            alert: None,
            toast: None,
            jobs: Jobs::new(wake),
            requests: Vec::new(),
            store,
        };
        if let Some(remark) = session.store.remark() {
            session.confirm(remark);
        }
        session
    }

    /// Takes in what the background jobs have finished.
    pub fn take_results(&mut self) {
        while let Some(finish) = self.jobs.take_finished() {
            finish(self);
        }
    }

    /// Does whatever has fallen due, and returns how long it is until something else does.
    pub fn run_timers(&mut self) -> Option<Duration> {
        let now = Instant::now();
        self.toast.take_if(|toast| toast.until <= now);
        self.note_power_settings();
        let saving = self.store.save_when_quiet(&self.settings).unwrap_or_else(|error| {
            self.confirm(format!("The settings were not saved: {error}."));
            None
        });
        let waits = [
            saving,
            self.reload_changed_files(),
            self.jobs.next_redraw(),
            self.toast.as_ref().map(|toast| toast.until - now),
        ];
        waits.into_iter().flatten().min()
    }

    /// Lets running exports finish, and saves the settings.
    pub fn close(&mut self) {
        self.jobs.finish_exports();
        self.note_power_settings();
        // The window is gone, so a failure has nowhere to show.
        let _ = self.store.save(&self.settings);
    }

    pub fn confirm(&mut self, text: impl Into<String>) {
        self.toast = Some(Toast { text: text.into(), until: Instant::now() + Self::TOAST_TIME });
    }

    pub fn raise(&mut self, title: impl Into<String>, problem: Problem) {
        self.alert = Some(Alert { title: title.into(), problem });
    }

    pub fn source(&self, puzzle: Puzzle) -> &Source {
        match puzzle {
            Puzzle::Pipes => &self.pipes.source,
            Puzzle::Power => &self.power.source,
        }
    }

    pub fn source_mut(&mut self, puzzle: Puzzle) -> &mut Source {
        match puzzle {
            Puzzle::Pipes => &mut self.pipes.source,
            Puzzle::Power => &mut self.power.source,
        }
    }

    /// What is on show, as the window's title names it.
    pub fn name(&self) -> String {
        match self.puzzle {
            Puzzle::Pipes => self.pipes.source.name.clone(),
            Puzzle::Power => self.power.name(),
        }
    }

    pub fn camera(&mut self) -> &mut Camera {
        match self.puzzle {
            Puzzle::Pipes => &mut self.pipes.camera,
            Puzzle::Power => &mut self.power.camera,
        }
    }

    /// The cells of the picture on show.
    pub fn extent(&self) -> Size {
        match self.puzzle {
            Puzzle::Pipes => self.pipes.map.found().map.size(),
            Puzzle::Power => crate::picture::power::EXTENT,
        }
    }

    pub fn picture(&self, palette: &'static Palette, hovered: Option<Point>) -> Picture {
        match self.puzzle {
            Puzzle::Pipes => {
                let picture = self.pipes.picture(palette, hovered);
                Picture::Pipes(if self.hides_answers { picture.without_answers() } else { picture })
            }
            Puzzle::Power => {
                let mut heatmap = self.power.picture(self.settings.colour_map, palette, hovered);
                heatmap.hides_answers = self.hides_answers;
                Picture::Power(heatmap)
            }
        }
    }

    /// One line about a tile or cell.
    pub fn describe(&self, point: Point) -> String {
        match self.puzzle {
            Puzzle::Pipes => self.pipes.describe(point, self.hides_answers),
            Puzzle::Power => self.power.describe(point),
        }
    }

    /// The files that an export must never replace.
    fn inputs(&self) -> Vec<PathBuf> {
        [&self.pipes.source.path, &self.power.source.path, &self.pipes.compared_path]
            .into_iter()
            .flatten()
            .cloned()
            .collect()
    }

    fn note_power_settings(&mut self) {
        self.settings.size = self.power.size();
        if self.power.serial().digit_count() <= power::MAX_EDITABLE_DIGITS {
            self.settings.serial = self.power.serial().clone();
        }
    }
}
