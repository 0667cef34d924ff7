//! Keeping a file up to date with a value that changes often, off the window's thread.

use std::sync::mpsc::{self, SyncSender};
use std::sync::{Arc, Mutex};
use std::time::Duration;

use super::task::lock;
use crate::files::SaveError;
use crate::shutdown::{Cleanup, CleanupGuard};
use crate::solver::Progress;

/// A drag changes the value in every frame, and only the last of each such stretch is written.
const DELAY: Duration = Duration::from_millis(400);

type Write<T> = Box<dyn FnMut(T) -> Result<(), SaveError> + Send>;

/// Writes the latest value soon, and in any case before it is dropped or a signal ends gridlens.
pub struct Autosave<T> {
    mailbox: Arc<Mailbox<T>>,
    wake_thread: SyncSender<()>,
    /// It is cancelled when gridlens ends.
    lifetime: Progress,
}

struct Mailbox<T> {
    /// The guard makes a signal wait until the value is written.
    latest: Mutex<Option<(T, CleanupGuard)>>,
    writer: Mutex<Writer<T>>,
    new_error: Mutex<Option<SaveError>>,
}

struct Writer<T> {
    write: Write<T>,
    is_failing: bool,
}

impl<T: Send + 'static> Autosave<T> {
    pub fn new(write: impl FnMut(T) -> Result<(), SaveError> + Send + 'static) -> Self {
        let writer = Mutex::new(Writer { write: Box::new(write), is_failing: false });
        let mailbox = Arc::new(Mailbox { latest: Mutex::new(None), writer, new_error: Mutex::new(None) });
        let (wake_thread, wakes) = mpsc::sync_channel(1);
        let for_thread = Arc::downgrade(&mailbox);
        std::thread::spawn(move || {
            for () in wakes {
                std::thread::sleep(DELAY);
                if let Some(mailbox) = for_thread.upgrade() {
                    mailbox.write_latest();
                }
            }
        });
        Self { mailbox, wake_thread, lifetime: Progress::default() }
    }

    pub fn save(&self, value: T) {
        // Changes that keep coming, as from a slider that plays, must not hold up the end.
        if !self.lifetime.is_cancelled() {
            let guard = CleanupGuard::new(Cleanup::Await(self.lifetime.clone()));
            *lock(&self.mailbox.latest) = Some((value, guard));
            // If the channel is full, the thread is due to write anyway.
            _ = self.wake_thread.try_send(());
        }
    }

    /// Writes now, and returns whether the file holds the latest value.
    pub fn flush(&self) -> bool {
        self.mailbox.write_latest()
    }

    /// The first error of each run of failed writes, once.
    pub fn take_error(&self) -> Option<SaveError> {
        lock(&self.mailbox.new_error).take()
    }
}

impl<T> Drop for Autosave<T> {
    fn drop(&mut self) {
        self.mailbox.write_latest();
    }
}

impl<T> Mailbox<T> {
    fn write_latest(&self) -> bool {
        let mut writer = lock(&self.writer);
        let latest = lock(&self.latest).take();
        if let Some((value, _guard)) = latest {
            let error = (writer.write)(value).err();
            let was_failing = writer.is_failing;
            writer.is_failing = error.is_some();
            if writer.is_failing && !was_failing {
                *lock(&self.new_error) = error;
            }
        }
        !writer.is_failing
    }
}
