//! Work that runs off the UI thread.
//!
//! A job's result can only arrive through its entry here, and a newer job in the same lane removes
//! that entry. So a stale result has no way to replace a newer one.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use super::{Puzzle, Session};
use crate::input::Problem;
use crate::solver::{Cancelled, Progress};
use crate::wording::panic_message;

/// A job that ends sooner than this is never shown.
const PATIENCE: Duration = Duration::from_millis(200);
const REDRAW_INTERVAL: Duration = Duration::from_millis(50);

pub type Wake = Arc<dyn Fn() + Send + Sync>;
type Finish = Box<dyn FnOnce(&mut Session) + Send>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Lane {
    Open,
    Reload(Puzzle),
    Solve,
    Check(Puzzle),
    Review,
    Ray,
    /// The one lane whose jobs run side by side: each export is wanted.
    Export,
}

pub struct Job {
    pub label: String,
    pub progress: Progress,
    lane: Lane,
    started: Instant,
    outcome: mpsc::Receiver<Finish>,
}

impl Drop for Job {
    fn drop(&mut self) {
        self.progress.cancel();
    }
}

pub struct Jobs {
    running: Vec<Job>,
    wake: Wake,
}

impl Jobs {
    pub fn new(wake: Wake) -> Self {
        Self { running: Vec::new(), wake }
    }

    /// Runs `work` on a thread, and later `finish` on the session. A panic becomes an alert.
    pub fn start<T: Send + 'static>(
        &mut self,
        lane: Lane,
        label: impl Into<String>,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
        finish: impl FnOnce(&mut Session, T) + Send + 'static,
    ) {
        if lane != Lane::Export {
            self.cancel(lane);
        }
        let (sender, outcome) = mpsc::channel::<Finish>();
        let job = Job {
            label: label.into(),
            progress: Progress::default(),
            lane,
            started: Instant::now(),
            outcome,
        };
        let (label, progress, wake, reply) =
            (job.label.clone(), job.progress.clone(), self.wake(), sender.clone());
        let spawned = std::thread::Builder::new().spawn(move || {
            let outcome: Finish = match catch_unwind(AssertUnwindSafe(|| work(&progress))) {
                Ok(value) => Box::new(move |session| finish(session, value)),
                Err(payload) if payload.is::<Cancelled>() => return,
                Err(payload) => failure(&label, panic_message(&*payload)),
            };
            if reply.send(outcome).is_ok() {
                wake();
            }
        });
        if let Err(error) = spawned {
            let _ = sender.send(failure(&job.label, &error.to_string()));
        }
        self.running.push(job);
    }

    pub fn cancel(&mut self, lane: Lane) {
        self.running.retain(|job| job.lane != lane);
    }

    /// Shows each job that has run long enough to be worth it. `show` returns whether to cancel.
    pub fn review_slow(&mut self, mut show: impl FnMut(&Job) -> bool) {
        self.running.retain(|job| job.started.elapsed() < PATIENCE || !show(job));
    }

    pub fn has_slow(&self) -> bool {
        self.running.iter().any(|job| job.started.elapsed() >= PATIENCE)
    }

    pub fn is_idle(&self) -> bool {
        self.running.is_empty()
    }

    pub(super) fn wake(&self) -> Wake {
        Arc::clone(&self.wake)
    }

    pub(super) fn take_finished(&mut self) -> Option<Finish> {
        let (index, finish) = self
            .running
            .iter()
            .enumerate()
            .find_map(|(index, job)| Some((index, job.outcome.try_recv().ok()?)))?;
        self.running.remove(index);
        Some(finish)
    }

    pub(super) fn next_redraw(&self) -> Option<Duration> {
        (!self.is_idle()).then_some(REDRAW_INTERVAL)
    }

    pub(super) fn finish_exports(&mut self) {
        for job in self.running.drain(..).filter(|job| job.lane == Lane::Export) {
            let _ = job.outcome.recv();
        }
    }
}

fn failure(label: &str, reason: &str) -> Finish {
    let title = format!("{label} failed");
    let problem = Problem::new(
        format!("gridlens ran into a fault: {reason}."),
        "Nothing was changed. Please report it, with your input.",
    );
    Box::new(move |session| session.raise(title, problem))
}
