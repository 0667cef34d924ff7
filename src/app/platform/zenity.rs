//! The file dialog where there is no portal. rfd would take zenity's failure for Cancel, and leave
//! it running after gridlens has quit. Its file chooser cannot be given a parent.

use std::ffi::OsString;
use std::io::Read;
use std::os::unix::ffi::OsStringExt;
use std::process::{Child, Command, Stdio};

use super::dialogs::{Reply, Request};
use super::portal::dialog::Failure;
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

pub async fn ask(request: Request, of_portal: &Failure) -> Reply {
    let mut command = Command::new("zenity");
    command.args(["--file-selection", "--title", request.title]);
    if !matches!(of_portal, Failure::Missing(_)) {
        // GTK would turn to the same portal.
        command.env("DBUS_SESSION_BUS_ADDRESS", "disabled:");
    }
    if request.save_as.is_some() {
        command.args(["--save", "--confirm-overwrite"]);
    }
    // Without a folder in its file name, it would start in an empty list of recent files.
    let folder = request.folder.or_else(|| std::env::current_dir().ok()).unwrap_or_default();
    command.arg("--filename").arg(folder.join(request.save_as.unwrap_or_default()));
    let mut dialog = match command.stdin(Stdio::null()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn() {
        Ok(child) => Dialog(child),
        Err(error) => {
            log::warn!("zenity cannot start: {error}");
            return Reply::Unavailable;
        }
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
    let status = dialog.0.wait().inspect(|status| log::debug!("zenity ended with {status}"));
    match status.ok().and_then(|status| status.code()) {
        _ if !path.is_empty() => Reply::Chosen(OsString::from_vec(path).into()),
        Some(CANCELLED) => Reply::Cancelled,
        _ => Reply::Unavailable,
    }
}
