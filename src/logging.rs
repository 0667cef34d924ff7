//! The log, which `RUST_LOG` turns on and which goes to standard error.
//!
//! People send their log to others, so it never holds an input's text or an answer. A serial is such a text, and
//! it stands in titles, messages, arguments and the names of exports. Log none of those.

use std::env::consts::{ARCH, OS};
use std::io::Write;
use std::time::Instant;

use log::Level;

pub fn start() {
    let started = Instant::now();
    env_logger::Builder::from_env(env_logger::Env::new().default_filter_or("off"))
        .format(move |out, record| {
            let (level, module) = (record.level(), record.target());
            if level > most_detail(module) {
                return Ok(());
            }
            writeln!(out, "{:7.3} {level:5} {module}: {}", started.elapsed().as_secs_f64(), record.args())
        })
        .init();
    log::info!("{}", this_build());
}

/// The version and the system, with which a log and a crash report begin.
pub fn this_build() -> String {
    format!("gridlens {} on {OS}, {ARCH}", env!("CARGO_PKG_VERSION"))
}

/// At finer levels, libraries tell of each key that is typed, each title and each label.
fn most_detail(module: &str) -> Level {
    match module.split("::").next() {
        Some("gridlens") => Level::Trace,
        Some("eframe" | "egui_glow" | "egui_winit") => Level::Debug,
        Some("arboard" | "rfd" | "winit") => Level::Info,
        _ => Level::Error,
    }
}
