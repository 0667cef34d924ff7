//! Work that runs off the window's thread.
//!
//! A result can only arrive through its [`Task`], and dropping the task cancels the work. So an
//! owner that replaces its task can never be handed a stale result.

use std::cell::RefCell;
use std::io;
use std::panic::{AssertUnwindSafe, Location, catch_unwind};
use std::rc::{Rc, Weak};
use std::sync::mpsc::{self, Receiver, Sender, TryRecvError};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use crate::crash;
use crate::solver::{Cancelled, Progress};

/// Work that ends sooner than this is never shown.
const PATIENCE: Duration = Duration::from_millis(200);

/// This is called, from any thread, when there is something new to take in.
pub type Wake = Arc<dyn Fn() + Send + Sync>;
pub type Work = Box<dyn FnOnce() + Send>;

/// A task as the user sees it.
#[derive(Clone, Debug)]
pub struct Activity {
    pub label: String,
    progress: Progress,
    started: Instant,
}

impl Activity {
    pub fn fraction(&self) -> f32 {
        self.progress.fraction()
    }

    pub fn is_slow(&self) -> bool {
        self.started.elapsed() >= PATIENCE
    }

    pub fn cancel(&self) {
        self.progress.cancel();
    }
}

/// Work that panicked, or could not start.
pub struct Fault {
    pub label: String,
    pub reason: String,
}

/// Starts tasks, and knows of all that are still wanted.
pub struct Workers {
    wake: Wake,
    launch: Box<dyn Fn(Work) -> io::Result<()>>,
    activities: RefCell<Vec<Weak<Activity>>>,
    fault_sender: Sender<Fault>,
    faults: Receiver<Fault>,
}

impl Workers {
    /// Workers that give each task a thread.
    pub fn new(wake: Wake) -> Self {
        Self::launching(wake, |work| std::thread::Builder::new().spawn(work).map(drop))
    }

    /// `launch` decides where and when work runs, which lets a test choose the order.
    pub fn launching(wake: Wake, launch: impl Fn(Work) -> io::Result<()> + 'static) -> Self {
        let (fault_sender, faults) = mpsc::channel();
        Self { wake, launch: Box::new(launch), activities: RefCell::default(), fault_sender, faults }
    }

    /// The log names a task by the place that started it, since its label can hold a serial.
    #[track_caller]
    pub fn start<T: Send + 'static>(
        &self,
        label: impl Into<String>,
        work: impl FnOnce(&Progress) -> T + Send + 'static,
    ) -> Task<T> {
        let activity =
            Activity { label: label.into(), progress: Progress::default(), started: Instant::now() };
        let (sender, outcome) = mpsc::channel();
        let Activity { label, progress, started } = activity.clone();
        let place = Location::caller();
        log::debug!("The task of {place} starts");
        let wake = self.wake();
        let faults = self.fault_sender.clone();
        // Nobody listens for a result that is no longer wanted, so a failure to send is no fault.
        let launched = (self.launch)(Box::new(move || {
            match catch_unwind(AssertUnwindSafe(|| work(&progress))) {
                Ok(value) => {
                    log::debug!("The task of {place} took {:.1?}", started.elapsed());
                    drop(sender.send(value));
                }
                Err(payload) if payload.is::<Cancelled>() => log::debug!("The task of {place} was cancelled"),
                Err(payload) => {
                    drop(faults.send(Fault { label, reason: crash::reason(&*payload).to_owned() }));
                }
            }
            drop(sender);
            wake();
        }));
        if let Err(error) = launched {
            drop(self.fault_sender.send(Fault { label: activity.label.clone(), reason: error.to_string() }));
        }

        let activity = Rc::new(activity);
        let mut activities = self.activities.borrow_mut();
        activities.retain(|activity| activity.strong_count() > 0);
        activities.push(Rc::downgrade(&activity));
        Task(Some(Running { activity, outcome }))
    }

    /// The tasks whose results are still awaited, oldest first.
    pub fn activities(&self) -> Vec<Activity> {
        let activities = self.activities.borrow();
        let awaited =
            activities.iter().filter_map(Weak::upgrade).filter(|activity| !activity.progress.is_cancelled());
        awaited.map(Rc::unwrap_or_clone).collect()
    }

    pub fn take_fault(&self) -> Option<Fault> {
        self.faults.try_recv().ok()
    }

    pub fn wake(&self) -> Wake {
        Arc::clone(&self.wake)
    }
}

/// The claim on one piece of work's result. The default claims nothing.
pub struct Task<T>(Option<Running<T>>);

struct Running<T> {
    activity: Rc<Activity>,
    outcome: Receiver<T>,
}

impl<T> Drop for Running<T> {
    fn drop(&mut self) {
        self.activity.cancel();
    }
}

impl<T> Default for Task<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T> Task<T> {
    pub fn is_awaited(&self) -> bool {
        self.0.as_ref().is_some_and(|running| !running.activity.progress.is_cancelled())
    }

    pub fn activity(&self) -> Option<Activity> {
        self.0.as_ref().map(|running| Activity::clone(&running.activity))
    }

    /// The result, once, unless the user has cancelled.
    pub fn take(&mut self) -> Option<T> {
        if !self.is_awaited() {
            self.0 = None;
        }
        self.take_even_if_cancelled()
    }

    /// The result of work that writes a file, which it may have done before a cancellation reached it.
    pub fn take_even_if_cancelled(&mut self) -> Option<T> {
        let outcome = self.0.as_ref()?.outcome.try_recv();
        if !matches!(outcome, Err(TryRecvError::Empty)) {
            self.0 = None;
        }
        outcome.ok()
    }

    /// Whether the work has stopped and nothing of it is left to take.
    pub fn has_ended(&self) -> bool {
        self.0.is_none()
    }

    /// Blocks until the work has finished, or has unwound and cleaned up after itself.
    pub fn wait(self) {
        if let Some(running) = &self.0 {
            drop(running.outcome.recv());
        }
    }
}

/// A panic under the lock has been reported as a fault, and leaves nothing half changed.
pub fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
