//! A signal ends gridlens as it ends any program, but only after gridlens has cleared up.

use std::os::unix::process::ExitStatusExt;
use std::process::{Child, Command};
use std::sync::Arc;

use rustix::process::{Pid, Signal, kill_process};

use crate::saving::names_in;
use crate::wait_until;

/// gridlens with these signals ignored, and Ctrl+C and Ctrl+\ heeded however the tests were started.
pub fn gridlens_ignoring(signals: &str) -> Command {
    // A child inherits that a signal is ignored, but gets the default in place of a handler.
    for signal in [Signal::INT, Signal::QUIT] {
        signal_hook::flag::register_conditional_default(signal.as_raw(), Arc::new(true.into())).unwrap();
    }
    let mut command = Command::new("sh");
    let script = format!("ulimit -c 0; trap '' USR1 {signals}; exec \"$@\"");
    command.args(["-c", &script, "sh", env!("CARGO_BIN_EXE_gridlens")]);
    command
}

/// Sends each signal in turn, and checks that the last is the one that the child dies of.
pub fn assert_dies_of_last(mut child: Child, signals: &[Signal]) {
    for &signal in signals {
        kill_process(Pid::from_child(&child), signal).unwrap();
    }
    wait_until(|| child.try_wait().unwrap().is_some());
    assert_eq!(child.wait().unwrap().signal(), signals.last().map(|last| last.as_raw()));
}

#[test]
fn an_interrupted_export_leaves_nothing() {
    for (ignored, signals) in [
        ("", &[Signal::INT][..]),
        ("", &[Signal::QUIT]),
        ("", &[Signal::TERM]),
        ("HUP INT", &[Signal::HUP, Signal::INT, Signal::TERM]),
    ] {
        let folder = tempfile::tempdir().unwrap();
        let mut command = gridlens_ignoring(ignored);
        command.args(["export", "--serials", "0..9999", "-o"]).arg(folder.path().join("all.gif"));
        let export = command.spawn().unwrap();
        wait_until(|| !names_in(folder.path()).is_empty());
        assert_dies_of_last(export, signals);
        assert_eq!(names_in(folder.path()), [""; 0], "{signals:?}");
    }
}
