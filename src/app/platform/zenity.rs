//! The file dialog where there is no portal. rfd would take zenity's failure for Cancel, and leave
//! it running after gridlens has quit. Its file chooser cannot be given a parent.

use std::ffi::OsString;
use std::io::Read;
use std::os::unix::ffi::OsStringExt;
use std::process::{Child, Command, Stdio};

use super::request::{Reply, Request};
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

pub async fn ask(request: Request) -> Reply {
    let mut command = Command::new("zenity");
    command.args(["--file-selection", "--title", request.title]);
    if let Some(name) = &request.save_as {
        command.args(["--save", "--confirm-overwrite"]).arg(format!("--filename={name}"));
    }
    if let Some(folder) = &request.folder {
        command.current_dir(folder);
    }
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
