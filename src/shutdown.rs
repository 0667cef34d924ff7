//! Clearing up before gridlens ends, so that no process, copy or half-written file outlives it.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Condvar, Mutex, MutexGuard, PoisonError};
use std::time::Duration;

use crate::solver::Progress;

/// What shells report for a program that Ctrl+C has ended.
const INTERRUPTED: i32 = 130;
const PATIENCE: Duration = Duration::from_secs(10);

static UNDER_WAY: Mutex<BTreeMap<u64, Cleanup>> = Mutex::new(BTreeMap::new());
static ENDED: Condvar = Condvar::new();

/// What has to be done if gridlens is interrupted.
pub enum Cleanup {
    /// Cancel this work, and wait until it has cleared up after itself.
    Await(Progress),
    Remove(PathBuf),
    /// A child, by its id.
    #[cfg(target_os = "linux")]
    End(u32),
}

/// A cleanup's entry among those under way. It must be dropped after all that the cleanup is about.
pub struct CleanupGuard(u64);

impl CleanupGuard {
    pub fn new(cleanup: Cleanup) -> Self {
        let on_signal = || {
            let nothing_new = stopped();
            for cleanup in nothing_new.values() {
                match cleanup {
                    Cleanup::Await(_) => {}
                    Cleanup::Remove(path) => drop(std::fs::remove_file(path)),
                    #[cfg(target_os = "linux")]
                    Cleanup::End(id) => {
                        use rustix::process::{Pid, Signal, kill_process};
                        _ = Pid::from_raw(id.cast_signed()).map(|pid| kill_process(pid, Signal::TERM));
                    }
                }
            }
            // A graphics driver's exit handlers crash while the window is still drawing.
            #[cfg(unix)]
            signal_hook::low_level::exit(INTERRUPTED);
            #[cfg(not(unix))]
            std::process::exit(INTERRUPTED);
        };
        if matches!(cleanup, Cleanup::Await(_)) || !is_under_nohup() {
            // It is refused from the second time on.
            drop(ctrlc::set_handler(on_signal));
        }
        let mut cleanups = under_way();
        let key = cleanups.last_key_value().map_or(0, |(last, _)| last + 1);
        cleanups.insert(key, cleanup);
        Self(key)
    }
}

impl Drop for CleanupGuard {
    fn drop(&mut self) {
        under_way().remove(&self.0);
        ENDED.notify_all();
    }
}

/// Cancels all work that has to clear up, and waits until it has.
pub fn stop_all() {
    drop(stopped());
}

fn stopped() -> MutexGuard<'static, BTreeMap<u64, Cleanup>> {
    let cancel_all = |cleanups: &mut BTreeMap<u64, Cleanup>| {
        let awaited = cleanups
            .values()
            .filter_map(|cleanup| if let Cleanup::Await(progress) = cleanup { Some(progress) } else { None });
        awaited.inspect(|progress| progress.cancel()).count() > 0
    };
    ENDED.wait_timeout_while(under_way(), PATIENCE, cancel_all).unwrap_or_else(PoisonError::into_inner).0
}

/// The handler would end gridlens on a hang-up, which a mere temporary file does not justify there.
fn is_under_nohup() -> bool {
    let status = std::fs::read_to_string("/proc/self/status").unwrap_or_default();
    let ignored =
        status.lines().find_map(|line| u64::from_str_radix(line.strip_prefix("SigIgn:")?.trim(), 16).ok());
    ignored.is_some_and(|signals| signals & 1 == 1)
}

fn under_way() -> MutexGuard<'static, BTreeMap<u64, Cleanup>> {
    UNDER_WAY.lock().unwrap_or_else(PoisonError::into_inner)
}
