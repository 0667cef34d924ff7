//! The system's file dialogs, behind a trait that tests can stand in for.

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

pub struct Request {
    pub title: &'static str,
    pub folder: Option<PathBuf>,
    /// The name to suggest, if the dialog is to save.
    pub save_as: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Reply {
    Chosen(PathBuf),
    Cancelled,
    /// The system has no file dialog.
    Unavailable,
}

pub type PendingReply = Pin<Box<dyn Future<Output = Reply>>>;

pub trait Dialogs {
    fn ask(&self, request: Request) -> PendingReply;
}

pub(super) struct SystemDialogs;

impl SystemDialogs {
    pub fn new() -> Self {
        if log::set_logger(&FAILURE).is_ok() {
            log::set_max_level(log::LevelFilter::Error);
        }
        Self
    }
}

impl Dialogs for SystemDialogs {
    fn ask(&self, request: Request) -> PendingReply {
        FAILURE.0.store(false, Relaxed);
        let mut dialog = rfd::AsyncFileDialog::new().set_title(request.title);
        if let Some(folder) = request.folder {
            dialog = dialog.set_directory(folder);
        }
        Box::pin(async move {
            // No filter: inputs often have no extension.
            let file = match request.save_as {
                Some(name) => dialog.set_file_name(name).save_file().await,
                None => dialog.pick_file().await,
            };
            match file {
                Some(file) => Reply::Chosen(file.path().to_owned()),
                None if FAILURE.0.load(Relaxed) => Reply::Unavailable,
                None => Reply::Cancelled,
            }
        })
    }
}

/// With neither a portal nor zenity, rfd answers as if the user had cancelled. The only difference
/// is an error in its log about zenity, its last resort, and this listens for that.
struct FailureListener(AtomicBool);

static FAILURE: FailureListener = FailureListener(AtomicBool::new(false));

impl log::Log for FailureListener {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.level() == log::Level::Error && metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record<'_>) {
        if self.enabled(record.metadata()) && record.args().to_string().contains("zenity") {
            self.0.store(true, Relaxed);
        }
    }

    fn flush(&self) {}
}
