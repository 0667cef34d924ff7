//! Clearing up before gridlens ends, so that no process, copy or half-written file outlives it.

use std::collections::BTreeMap;
use std::path::PathBuf;
use std::sync::{Condvar, Mutex, MutexGuard, Once, PoisonError};
use std::time::Duration;

use crate::solver::Progress;

/// Work that has not cleared up after this long is given up.
const PATIENCE: Duration = Duration::from_secs(10);

static PENDING: Mutex<BTreeMap<u64, Cleanup>> = Mutex::new(BTreeMap::new());
static GUARD_DROPPED: Condvar = Condvar::new();

/// What has to be done if gridlens ends now.
pub enum Cleanup {
    /// Cancel this work, and wait until it has cleared up after itself.
    Await(Progress),
    Remove(PathBuf),
    /// End the child process with this id.
    #[cfg(target_os = "linux")]
    End(u32),
}

/// Keeps a [`Cleanup`] pending. It must be dropped after all that the cleanup is about.
pub struct CleanupGuard(u64);

impl CleanupGuard {
    pub fn new(cleanup: Cleanup) -> Self {
        static INSTALL: Once = Once::new();
        INSTALL.call_once(install_handlers);
        let mut pending = pending();
        let key = pending.last_key_value().map_or(0, |(last, _)| last + 1);
        pending.insert(key, cleanup);
        Self(key)
    }
}

impl Drop for CleanupGuard {
    fn drop(&mut self) {
        pending().remove(&self.0);
        GUARD_DROPPED.notify_all();
    }
}

/// Carries out every pending cleanup.
pub fn clean_up() {
    drop(clean_up_and_lock());
}

/// Nothing that needs a cleanup can start while the returned lock is held.
fn clean_up_and_lock() -> MutexGuard<'static, BTreeMap<u64, Cleanup>> {
    let cancel_all = |pending: &mut BTreeMap<u64, Cleanup>| {
        let mut has_to_wait = false;
        for cleanup in pending.values() {
            if let Cleanup::Await(progress) = cleanup {
                progress.cancel();
                has_to_wait = true;
            }
        }
        has_to_wait
    };
    let (pending, _) = GUARD_DROPPED
        .wait_timeout_while(pending(), PATIENCE, cancel_all)
        .unwrap_or_else(PoisonError::into_inner);
    for cleanup in pending.values() {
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
    pending
}

fn pending() -> MutexGuard<'static, BTreeMap<u64, Cleanup>> {
    PENDING.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(unix)]
#[allow(unsafe_code, reason = "neither `sigaction` nor `atexit` has a safe binding")]
fn install_handlers() {
    use signal_hook::consts::{SIGHUP, SIGINT, SIGQUIT, SIGTERM};

    extern "C" fn on_exit() {
        std::mem::forget(clean_up_and_lock());
    }
    // Xlib calls `exit` when the display is lost, and so does macOS on Quit.
    // SAFETY: the handler is a plain function that does not call `exit` itself.
    unsafe { libc::atexit(on_exit) };

    // A signal that is ignored, as `nohup` does with a hang-up, stays ignored.
    let is_heeded = |&signal: &libc::c_int| {
        // SAFETY: all zeroes are a valid `sigaction`, and with no new action the call only reads.
        unsafe {
            let mut current: libc::sigaction = std::mem::zeroed();
            libc::sigaction(signal, std::ptr::null(), &raw mut current);
            current.sa_sigaction != libc::SIG_IGN
        }
    };
    let heeded = [SIGHUP, SIGINT, SIGQUIT, SIGTERM].into_iter().filter(is_heeded);
    let Ok(mut signals) = signal_hook::iterator::Signals::new(heeded) else { return };
    std::thread::spawn(move || {
        for signal in &mut signals {
            let _lock = clean_up_and_lock();
            // A shell stops its loop only if the command died of the signal.
            drop(signal_hook::low_level::emulate_default_handler(signal));
        }
    });
}

#[cfg(windows)]
fn install_handlers() {
    const STATUS_CONTROL_C_EXIT: u32 = 0xC000_013A;
    drop(ctrlc::set_handler(|| {
        let _lock = clean_up_and_lock();
        std::process::exit(STATUS_CONTROL_C_EXIT.cast_signed());
    }));
}
