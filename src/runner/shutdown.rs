//! Ending every test before gridlens itself ends, so that no process or copy outlives it.

use std::collections::BTreeMap;
use std::sync::{Condvar, Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;

use crate::solver::Progress;

/// What shells report for a program that Ctrl+C has ended.
const INTERRUPTED: i32 = 130;
const PATIENCE: Duration = Duration::from_secs(10);

static UNDER_WAY: Mutex<BTreeMap<u64, Progress>> = Mutex::new(BTreeMap::new());
static ENDED: Condvar = Condvar::new();

/// A test's entry among those under way. It must be dropped after all that the test has to clear away.
pub struct Registration(u64);

impl Registration {
    pub fn new(progress: &Progress) -> Self {
        static HANDLER: Once = Once::new();
        HANDLER.call_once(|| {
            // It is refused only where the program that holds this library has a handler of its own.
            drop(ctrlc::set_handler(|| {
                let _no_new_test = stopped();
                std::process::exit(INTERRUPTED);
            }));
        });
        let mut tests = under_way();
        let key = tests.last_key_value().map_or(0, |(last, _)| last + 1);
        tests.insert(key, progress.clone());
        Self(key)
    }
}

impl Drop for Registration {
    fn drop(&mut self) {
        under_way().remove(&self.0);
        ENDED.notify_all();
    }
}

/// Cancels every test, and waits until each has cleared up.
pub fn stop_all() {
    drop(stopped());
}

fn stopped() -> MutexGuard<'static, BTreeMap<u64, Progress>> {
    let tests = under_way();
    tests.values().for_each(Progress::cancel);
    ENDED
        .wait_timeout_while(tests, PATIENCE, |tests| !tests.is_empty())
        .unwrap_or_else(PoisonError::into_inner)
        .0
}

fn under_way() -> MutexGuard<'static, BTreeMap<u64, Progress>> {
    UNDER_WAY.lock().unwrap_or_else(PoisonError::into_inner)
}
