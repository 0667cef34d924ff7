//! The file dialog where there is no portal. rfd would take zenity's failure for Cancel, and leave
//! it running after gridlens has quit. Its file chooser cannot be given a parent.

use std::ffi::OsString;
use std::io::Read;
use std::os::unix::ffi::OsStringExt;
use std::process::{Child, Command, Stdio};
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use super::dialogs::{Reply, Request};
use super::portal::FileChooser;
use crate::shutdown::{Cleanup, CleanupGuard};

const CANCELLED: i32 = 1;

struct Dialog(Child);

impl Drop for Dialog {
    fn drop(&mut self) {
        // These fail only if it has ended.
        drop(self.0.kill());
        drop(self.0.wait());
    }
}

pub async fn ask(request: Request, of_portal: FileChooser) -> Reply {
    let mut command = Command::new("zenity");
    command.args(["--file-selection", "--title", request.title]);
    if of_portal == FileChooser::Stalled {
        // GTK would wait for the same portal.
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    }
    if request.save_as.is_some() {
        command.args(["--save", "--confirm-overwrite"]);
    }
    // Without a folder in its file name, it would start in an empty list of recent files.
    let folder = request.folder.or_else(|| std::env::current_dir().ok()).unwrap_or_default();
    command.arg("--filename").arg(folder.join(request.save_as.unwrap_or_default()));
    let Ok(mut dialog) =
        command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn().map(Dialog)
    else {
        return Reply::Unavailable;
    };
    let _guard = CleanupGuard::new(Cleanup::End(dialog.0.id()));
    let output = dialog.0.stdout.take();
    let mut path = blocking::unblock(move || {
        let mut bytes = Vec::new();
        drop(output.map(|mut output| output.read_to_end(&mut bytes)));
        bytes
    })
    .await;
    path.pop_if(|byte| *byte == b'\n');
    match dialog.0.wait().ok().and_then(|status| status.code()) {
        _ if !path.is_empty() => Reply::Chosen(OsString::from_vec(path).into()),
        Some(CANCELLED) => Reply::Cancelled,
        _ => Reply::Unavailable,
    }
}

/// When the portal refuses, rfd tries zenity by itself. If that cannot run, only rfd's log says so.
struct RfdLog {
    has_failure: AtomicBool,
}

static RFD_LOG: RfdLog = RfdLog { has_failure: AtomicBool::new(false) };

pub fn listen_to_rfd() {
    if log::set_logger(&RFD_LOG).is_ok() {
        log::set_max_level(log::LevelFilter::Error);
    }
}

/// Whether that has happened since this was last asked.
pub fn has_failed_in_rfd() -> bool {
    RFD_LOG.has_failure.swap(false, Relaxed)
}

impl log::Log for RfdLog {
    fn enabled(&self, metadata: &log::Metadata<'_>) -> bool {
        metadata.target().starts_with("rfd")
    }

    fn log(&self, record: &log::Record<'_>) {
        if self.enabled(record.metadata()) && record.args().to_string().contains("with zenity") {
            self.has_failure.store(true, Relaxed);
        }
    }

    fn flush(&self) {}
}
