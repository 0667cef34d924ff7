//! What a panic leaves: a report in the folder for temporary files, and word of where it is.

use std::any::Any;
use std::backtrace::Backtrace;
use std::fs::File;
use std::io::{self, Write};
use std::panic::{self, PanicHookInfo};
use std::path::PathBuf;
use std::sync::OnceLock;

use crate::logging;
use crate::wording::{escaped_path, panic_message};

/// The one report of this process. The window outlives the panic of a task, so there can be several in it.
static REPORT: OnceLock<io::Result<(File, PathBuf)>> = OnceLock::new();

pub fn report_panics() {
    panic::set_hook(Box::new(|panic| {
        let account = account_of(panic);
        let is_first = REPORT.get().is_none();
        // With no disk and no terminal, there is nobody left to tell.
        if let Ok((file, _)) = REPORT.get_or_init(create_report) {
            drop(writeln!(&*file, "{account}\n{}\n", Backtrace::force_capture()));
        }
        drop(writeln!(io::stderr(), "gridlens: {account}"));
        if is_first {
            drop(writeln!(io::stderr(), "  {}", advice()));
        }
    }));
}

/// Where the report is, and what to send with it.
pub fn advice() -> String {
    let report = match REPORT.get() {
        Some(Ok((_, path))) => format!("the file {}", escaped_path(path)),
        _ => "this message".to_owned(),
    };
    format!(
        "Please report this bug. Include {report}, what you did, and if it happens again, the log that \
         RUST_LOG=debug prints. None of these holds your input or an answer."
    )
}

/// The words with which a panic's message begins. What follows them can quote the input, or be an answer.
pub fn reason(payload: &dyn Any) -> &str {
    let is_quoting = |character: char| !character.is_ascii_alphabetic() && character != ' ';
    let words = panic_message(payload).split(is_quoting).next().unwrap_or_default().trim_end();
    if words.is_empty() { "its reason is left out" } else { words }
}

fn account_of(panic: &PanicHookInfo<'_>) -> String {
    let place = panic.location().map_or_else(|| "an unknown place".to_owned(), ToString::to_string);
    format!("It ran into a fault at {place}: {}.", reason(panic.payload()))
}

fn create_report() -> io::Result<(File, PathBuf)> {
    let mut file = tempfile::Builder::new().prefix("gridlens-crash-").suffix(".txt").tempfile()?;
    writeln!(file, "{}\n", logging::this_build())?;
    Ok(file.keep()?)
}
