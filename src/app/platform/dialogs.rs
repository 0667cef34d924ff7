//! The system's file dialogs, and telling their failure from Cancel.

use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use winit::window::Window;

use super::request::{Dialogs, PendingReply, Reply, Request};

/// A dialog that is cancelled sooner was never seen.
const QUICKEST_CANCEL: Duration = Duration::from_millis(350);

pub struct SystemDialogs {
    parent: Option<Arc<Window>>,
}

impl SystemDialogs {
    pub fn new(parent: Option<Arc<Window>>) -> Self {
        if log::set_logger(&FAILURE).is_ok() {
            log::set_max_level(log::LevelFilter::Error);
        }
        Self { parent }
    }
}

impl Dialogs for SystemDialogs {
    fn ask(&self, request: Request) -> PendingReply {
        let parent = self.parent.clone();
        Box::pin(async move {
            #[cfg(target_os = "linux")]
            if !blocking::unblock(super::portal::has_file_chooser).await {
                return unless_unseen(super::zenity::ask(request)).await;
            }
            unless_unseen(native(request, parent)).await
        })
    }
}

async fn unless_unseen(dialog: impl Future<Output = Reply>) -> Reply {
    let opened = Instant::now();
    match dialog.await {
        Reply::Cancelled if opened.elapsed() < QUICKEST_CANCEL => Reply::Unavailable,
        reply => reply,
    }
}

async fn native(request: Request, parent: Option<Arc<Window>>) -> Reply {
    FAILURE.0.store(false, Relaxed);
    let mut dialog = rfd::AsyncFileDialog::new().set_title(request.title);
    if let Some(parent) = &parent {
        dialog = dialog.set_parent(parent);
    }
    if let Some(folder) = request.folder {
        dialog = dialog.set_directory(folder);
    }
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
}

/// After a failure, rfd answers as if the user had cancelled. The only difference is in its log.
struct FailureListener(AtomicBool);

static FAILURE: FailureListener = FailureListener(AtomicBool::new(false));

impl log::Log for FailureListener {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.level() == log::Level::Error && metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record<'_>) {
        self.0.fetch_or(self.enabled(record.metadata()), Relaxed);
    }

    fn flush(&self) {}
}
