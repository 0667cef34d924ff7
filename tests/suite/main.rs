//! The tests of all that is built on the solver, in one program that links the toolkit once. None needs a display.

#![allow(clippy::unwrap_used, reason = "in a test, a panic is a failure with a location")]
#![cfg_attr(not(feature = "gui"), allow(dead_code, reason = "some helpers serve only the window's tests"))]

mod checking;
mod command_line;
#[path = "../common/mod.rs"]
mod common;
mod comparing;
mod diagnostics;
mod explaining;
mod figures;
mod generating;
mod heatmaps;
#[cfg(unix)]
mod isolation;
mod layers;
mod logs;
mod outputs;
#[cfg(unix)]
mod paths;
mod pictures;
#[path = "../plain/mod.rs"]
mod plain;
mod reading;
mod reading_damage;
mod reading_forms;
mod running;
mod saving;
mod searching;
#[cfg(feature = "gui")]
mod session;
#[cfg(unix)]
mod signals;
mod stand_in;
mod unfinished;
#[cfg(feature = "gui")]
mod window;

use std::process::Command;
use std::time::{Duration, Instant};

use common::{maps, seeded};

/// The program, with its log off whatever the developer's shell says.
fn gridlens() -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_gridlens"));
    command.env_remove("RUST_LOG");
    command
}

/// Only a hung test ever meets the deadline.
#[track_caller]
fn wait_until(mut is_done: impl FnMut() -> bool) {
    let started = Instant::now();
    while !is_done() {
        assert!(started.elapsed() < Duration::from_mins(2), "gave up waiting");
        std::thread::sleep(Duration::from_millis(5));
    }
}
