//! A second gridlens process that owns a private folder, and runs the user's program in it.
//!
//! It takes orders on its standard input. That closes however gridlens ends, also by SIGKILL or with
//! its console. The supervisor then ends the program with all that it started, and removes the folder.

use std::ffi::OsString;
use std::fs;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::OnceLock;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use serde::Serialize;
use serde::de::DeserializeOwned;
use tempfile::TempDir;

use super::process::{self, Exit, Order};
use crate::shutdown::{Cleanup, CleanupGuard};
use crate::solver::Progress;

/// The argument that makes gridlens a supervisor.
pub const SUPERVISE: &str = "--supervise";
/// How often a wait for the other process looks whether it is cancelled.
const POLL: Duration = Duration::from_millis(20);
/// Some tools put a socket in the temporary folder, and on macOS its whole path may have only 104 bytes.
const MAX_TEMPORARY_PATH: usize = 48;

/// The gridlens program, where that is not the running one. Only tests set it.
pub static GRIDLENS: OnceLock<PathBuf> = OnceLock::new();

/// An `io::Error` on its way between the two processes.
#[derive(serde::Serialize, serde::Deserialize)]
struct SentError {
    code: Option<i32>,
    message: String,
}

impl From<io::Error> for SentError {
    fn from(error: io::Error) -> Self {
        Self { code: error.raw_os_error(), message: error.to_string() }
    }
}

impl From<SentError> for io::Error {
    fn from(sent: SentError) -> Self {
        sent.code.map_or_else(|| Self::other(sent.message), Self::from_raw_os_error)
    }
}

/// The folders that a supervisor owns. Only the user can enter them.
#[derive(Default, serde::Serialize, serde::Deserialize)]
struct PrivateFolders {
    main: OsString,
    /// This is for the program's temporary files. It lies in the other, unless that is too deep.
    temporary: OsString,
}

impl PrivateFolders {
    fn new() -> io::Result<Self> {
        let main = private_folder(&std::env::temp_dir())?;
        let within = main.path().join("tmp");
        fs::create_dir(&within)?;
        let temporary = if cfg!(unix) && within.as_os_str().len() > MAX_TEMPORARY_PATH {
            private_folder("/tmp".as_ref()).map_or(within, TempDir::keep)
        } else {
            within
        };
        Ok(Self { main: main.keep().into(), temporary: temporary.into() })
    }

    fn remove(&self) {
        remove(self.temporary.as_ref());
        remove(self.main.as_ref());
    }
}

/// Dropping it waits until its program has ended and its folder is gone.
pub struct Supervisor {
    process: Child,
    replies: Receiver<String>,
    folders: PrivateFolders,
}

impl Supervisor {
    pub fn start(progress: &Progress) -> io::Result<Self> {
        let mut command = Command::new(match GRIDLENS.get() {
            Some(program) => program.clone(),
            // This name holds even if an upgrade has replaced the file since.
            None if cfg!(target_os = "linux") => "/proc/self/exe".into(),
            None => std::env::current_exe()?,
        });
        command.arg(SUPERVISE).stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        // With a hidden console of its own, it outlasts the user's.
        process::hide_console(&mut command);
        let mut process = command.spawn()?;
        let replies = lines_of(process.stdout.take().ok_or(io::ErrorKind::BrokenPipe)?, Progress::default());
        let mut supervisor = Self { process, replies, folders: PrivateFolders::default() };
        supervisor.folders = supervisor.receive(progress)?;
        Ok(supervisor)
    }

    pub fn folder(&self) -> &Path {
        self.folders.main.as_ref()
    }

    pub fn temporary_folder(&self) -> &Path {
        self.folders.temporary.as_ref()
    }

    pub fn start_run(&mut self, order: &Order) -> io::Result<()> {
        send(self.process.stdin.as_mut().ok_or(io::ErrorKind::BrokenPipe)?, order)
    }

    pub fn await_run(&self, progress: &Progress) -> io::Result<Exit> {
        self.receive(progress)
    }

    fn receive<T: DeserializeOwned>(&self, progress: &Progress) -> io::Result<T> {
        let line = next_line(&self.replies, progress);
        // A cancelled test unwinds from here.
        progress.report(0, 1);
        let line = line.ok_or_else(|| io::Error::other("the process that watched over it was ended"))?;
        Ok(serde_json::from_str::<Result<T, SentError>>(&line)??)
    }
}

impl Drop for Supervisor {
    fn drop(&mut self) {
        // Waiting closes its standard input first. If it was killed, its folders are still there.
        drop(self.process.wait());
        self.folders.remove();
    }
}

/// The whole life of the supervising process.
pub fn supervise() {
    let stop = Progress::default();
    let _guard = CleanupGuard::new(Cleanup::Await(stop.clone()));
    let folders = match process::adopt_descendants().and_then(|()| PrivateFolders::new()) {
        Ok(folders) => folders,
        Err(error) => return reply::<()>(Err(error)),
    };
    reply(Ok(&folders));
    let orders = lines_of(io::stdin(), stop.clone());
    let mut servers = Vec::new();
    while let Some(line) = next_line(&orders, &stop) {
        let order = serde_json::from_str(&line).map_err(io::Error::from);
        let exit = order.and_then(|order| process::run(&order, folders.main.as_ref(), &mut servers, &stop));
        if !stop.is_cancelled() {
            reply(exit);
        }
    }
    drop(servers);
    folders.remove();
}

/// The path has no link in it, so that the program sees the same path as gridlens.
fn private_folder(parent: &Path) -> io::Result<TempDir> {
    let mut builder = tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.prefix("gridlens-test-").tempdir_in(dunce::canonicalize(parent)?)
}

/// A program can leave read-only folders, and Windows holds an ended program's files for a moment.
fn remove(folder: &Path) {
    for _ in 0..100 {
        if fs::remove_dir_all(folder).is_ok() || !folder.exists() {
            return;
        }
        #[cfg(unix)]
        for entry in walkdir::WalkDir::new(folder).into_iter().flatten() {
            if entry.file_type().is_dir() {
                drop(fs::set_permissions(entry.path(), std::os::unix::fs::PermissionsExt::from_mode(0o700)));
            }
        }
        std::thread::sleep(POLL);
    }
}

/// A reply fails only if gridlens has ended, and then the orders end too.
fn reply<T: Serialize>(result: io::Result<T>) {
    drop(send(&mut io::stdout(), &result.map_err(SentError::from)));
}

fn send(pipe: &mut impl Write, message: &impl Serialize) -> io::Result<()> {
    pipe.write_all((serde_json::to_string(message)? + "\n").as_bytes())?;
    pipe.flush()
}

/// Reads on a thread of its own, and cancels `at_end` when the pipe closes.
fn lines_of(pipe: impl Read + Send + 'static, at_end: Progress) -> Receiver<String> {
    let (sender, lines) = mpsc::channel();
    std::thread::spawn(move || {
        for line in BufReader::new(pipe).lines().map_while(Result::ok) {
            drop(sender.send(line));
        }
        at_end.cancel();
    });
    lines
}

/// `None` once the pipe has closed, or `progress` is cancelled.
fn next_line(lines: &Receiver<String>, progress: &Progress) -> Option<String> {
    while !progress.is_cancelled() {
        match lines.recv_timeout(POLL) {
            Err(RecvTimeoutError::Timeout) => {}
            line => return line.ok(),
        }
    }
    None
}
