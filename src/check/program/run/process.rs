//! One run of a program, which leaves no process behind but a build server. This code runs in the supervisor.
//!
//! The program's output goes to files, so a child that it leaves running cannot keep the run open.
//! Where it can, standard output passes through a terminal. Most languages hold back what they write
//! to anything else, and an answer that is printed before a hang or a crash would be lost.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::time::{Duration, Instant};

use serde::{Deserialize, Serialize};
pub use tree::{ProcessTree, adopt_descendants, hide_console};

use crate::solver::Progress;

/// The files in the supervisor's folder that are the program's standard streams.
pub const STDIN: &str = "input";
pub const STDOUT: &str = "output";
pub const STDERR: &str = "errors";
/// A program that prints more is stopped.
const MAX_PRINTED: u64 = 64 << 20;

/// What to run, and how.
#[derive(Serialize, Deserialize)]
pub struct Order {
    pub program: OsString,
    pub arguments: Vec<OsString>,
    pub folder: OsString,
    /// The whole environment.
    pub variables: Vec<(OsString, OsString)>,
    pub limit: Duration,
    /// Whether what a run that ends by itself leaves running is kept for the next.
    pub keeps_servers: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Ending {
    Finished,
    Crashed,
    Flooded,
    TimedOut,
}

#[derive(Serialize, Deserialize)]
pub struct Exit {
    pub ending: Ending,
    /// A sentence on how the run ended, if it did not end well.
    pub account: String,
    pub took: Duration,
}

/// A run that is stopped ends as if its time were up. `servers` are what earlier runs have left running.
pub fn run(
    order: &Order,
    folder: &Path,
    servers: &mut Vec<ProcessTree>,
    stop: &Progress,
) -> io::Result<Exit> {
    let [output, errors] = [fresh(&folder.join(STDOUT))?, fresh(&folder.join(STDERR))?];
    #[cfg(unix)]
    let (stdout, _relay) = terminal::in_front_of(output.try_clone()?);
    #[cfg(not(unix))]
    let stdout = output.try_clone()?;
    let began = Instant::now();
    let mut tree = ProcessTree::spawn(
        Command::new(&order.program)
            .args(&order.arguments)
            .current_dir(&order.folder)
            .env_clear()
            .envs(order.variables.iter().cloned())
            .stdin(File::open(folder.join(STDIN))?)
            .stdout(stdout)
            .stderr(errors.try_clone()?),
    )?;
    let (ending, account) = loop {
        match tree.root.try_wait()? {
            Some(status) if status.success() => break (Ending::Finished, String::new()),
            Some(status) => break (Ending::Crashed, crash_account(status)),
            None if output.metadata()?.len() + errors.metadata()?.len() > MAX_PRINTED => {
                let megabytes = MAX_PRINTED >> 20;
                break (Ending::Flooded, format!("It was stopped after printing over {megabytes} MB."));
            }
            None if began.elapsed() > order.limit || stop.is_cancelled() => {
                let seconds = order.limit.as_secs_f32();
                break (Ending::TimedOut, format!("It was stopped after {seconds:.1} s."));
            }
            None => std::thread::sleep(
                (began.elapsed() / 32).clamp(Duration::from_micros(300), Duration::from_millis(10)),
            ),
        }
    };
    let took = began.elapsed();
    if order.keeps_servers && matches!(ending, Ending::Finished | Ending::Crashed) {
        servers.push(tree.without_group());
    } else {
        // A server may be what runs the program.
        servers.clear();
    }
    Ok(Exit { ending, account, took })
}

fn crash_account(status: ExitStatus) -> String {
    format!("It ended with {}.", status.to_string().replace(": ", " "))
}

/// Appending keeps what a program writes to `/dev/stderr`. MSYS programs cannot write to such a handle.
fn fresh(path: &Path) -> io::Result<File> {
    drop(fs::remove_file(path));
    File::options().write(true).append(cfg!(unix)).create_new(true).open(path)
}

#[cfg(unix)]
mod terminal {
    use std::fs::File;
    use std::io;
    use std::sync::mpsc::{self, Receiver};
    use std::time::Duration;

    use rustix::fs::{Mode, OFlags};
    use rustix::io::FdFlags;
    use rustix::pty::{self, OpenptFlags};
    use rustix::termios::{self, OptionalActions, Winsize};

    /// A child that could not be ended keeps the terminal open, and is waited for this long.
    const PATIENCE: Duration = Duration::from_secs(5);

    /// Copies from a terminal to a file. Dropping it waits for the rest, so the program has to end first.
    pub struct Relay(Receiver<()>);

    impl Drop for Relay {
        fn drop(&mut self) {
            let _ = self.0.recv_timeout(PATIENCE);
        }
    }

    /// What a program is to write to. That is `file` itself on a system that has no terminal to spare.
    pub fn in_front_of(mut file: File) -> (File, Option<Relay>) {
        let Ok([mut reading, writing]) = open() else { return (file, None) };
        let (sender, ended) = mpsc::channel();
        std::thread::spawn(move || {
            // On Linux, the end of a terminal's output is an error.
            drop(io::copy(&mut reading, &mut file));
            drop(sender);
        });
        (writing, Some(Relay(ended)))
    }

    fn open() -> io::Result<[File; 2]> {
        let reading = pty::openpt(OpenptFlags::RDWR | OpenptFlags::NOCTTY)?;
        rustix::io::fcntl_setfd(&reading, FdFlags::CLOEXEC)?;
        pty::grantpt(&reading)?;
        pty::unlockpt(&reading)?;
        let flags = OFlags::RDWR | OFlags::NOCTTY | OFlags::CLOEXEC;
        let writing = rustix::fs::open(pty::ptsname(&reading, Vec::new())?, flags, Mode::empty())?;
        let mut settings = termios::tcgetattr(&writing)?;
        settings.make_raw();
        termios::tcsetattr(&writing, OptionalActions::Now, &settings)?;
        termios::tcsetwinsize(&writing, Winsize { ws_row: 50, ws_col: 200, ws_xpixel: 0, ws_ypixel: 0 })?;
        Ok([reading.into(), writing.into()])
    }
}

#[cfg(unix)]
mod tree {
    use std::io;
    use std::os::unix::process::CommandExt;
    use std::process::{Child, Command};
    use std::time::{Duration, Instant};

    use rustix::process::{self, Pid, Signal, WaitOptions};

    /// A process that is stuck in the kernel is given up after this long.
    const PATIENCE: Duration = Duration::from_secs(5);

    /// In a session of its own, the supervisor gets no Ctrl+C, and a program has no terminal to wait at.
    pub fn adopt_descendants() -> io::Result<()> {
        process::setsid()?;
        // An emulator can refuse this. Orphans are then found by their session, as on other systems.
        #[cfg(target_os = "linux")]
        let _ = process::set_child_subreaper(Some(process::getpid()));
        Ok(())
    }

    pub fn hide_console(_: &mut Command) {}

    /// A process and all that it starts. They end when this is dropped.
    pub struct ProcessTree {
        pub root: Child,
        group: Option<Pid>,
    }

    impl ProcessTree {
        /// In a group of its own, a script's `kill 0` does not reach the supervisor.
        pub fn spawn(command: &mut Command) -> io::Result<Self> {
            let root = command.process_group(0).spawn()?;
            Ok(Self { group: Some(Pid::from_child(&root)), root })
        }

        /// Ends all but the servers, which leave their group. Its id may later be another's.
        pub fn without_group(mut self) -> Self {
            self.end_group();
            self.group = None;
            self
        }

        fn end_group(&self) {
            if let Some(group) = self.group {
                let _ = process::kill_process_group(group, Signal::KILL);
            }
        }
    }

    impl Drop for ProcessTree {
        fn drop(&mut self) {
            let began = Instant::now();
            // Each round ends what has been started since the last one.
            while may_have_descendants() && began.elapsed() < PATIENCE {
                let found = descendants();
                self.end_group();
                let killed = found.into_iter().filter(|&id| process::kill_process(id, Signal::KILL).is_ok());
                if killed.count() == 0 {
                    break;
                }
                std::thread::sleep(Duration::from_millis(1));
            }
        }
    }

    /// Reaps the children that have ended. Where every orphan becomes a child, none left is no descendant.
    fn may_have_descendants() -> bool {
        let has_children = loop {
            match process::wait(WaitOptions::NOHANG) {
                Ok(Some(_)) => {}
                waited => break waited.is_ok(),
            }
        };
        #[cfg(target_os = "linux")]
        if matches!(process::child_subreaper(), Ok(Some(_))) {
            return has_children;
        }
        let _ = has_children;
        true
    }

    struct Listed {
        id: Pid,
        parent: Pid,
        is_in_our_session: bool,
    }

    fn descendants() -> Vec<Pid> {
        let mut others = all_processes().unwrap_or_default();
        let mut found = vec![process::getpid()];
        others.retain(|other| other.id != found[0]);
        while let Some(index) =
            others.iter().position(|other| other.is_in_our_session || found.contains(&other.parent))
        {
            found.push(others.swap_remove(index).id);
        }
        found.split_off(1)
    }

    #[cfg(target_os = "linux")]
    fn all_processes() -> io::Result<Vec<Listed>> {
        let listed = |entry: std::fs::DirEntry| {
            let id = id_of(entry.file_name().to_str()?)?;
            let stat = std::fs::read(entry.path().join("stat")).ok()?;
            let stat = String::from_utf8_lossy(&stat);
            // After the name in brackets come the state, the parent, the group and the session.
            let fields: Vec<&str> = stat.rsplit_once(") ")?.1.splitn(5, ' ').collect();
            let is_in_our_session = id_of(fields.get(3)?) == Some(process::getpid());
            Some(Listed { id, parent: id_of(fields[1])?, is_in_our_session })
        };
        Ok(std::fs::read_dir("/proc")?.flatten().filter_map(listed).collect())
    }

    #[cfg(not(target_os = "linux"))]
    fn all_processes() -> io::Result<Vec<Listed>> {
        let listed = |line: &str| {
            let mut ids = line.split_whitespace().map(id_of);
            let id = ids.next()??;
            let parent = ids.next()??;
            Some(Listed { id, parent, is_in_our_session: process::getsid(Some(id)) == Ok(process::getpid()) })
        };
        let listing = Command::new("/bin/ps").args(["-A", "-o", "pid=", "-o", "ppid="]).output()?;
        Ok(String::from_utf8_lossy(&listing.stdout).lines().filter_map(listed).collect())
    }

    fn id_of(digits: &str) -> Option<Pid> {
        Pid::from_raw(digits.parse().ok()?)
    }
}

#[cfg(windows)]
mod tree {
    use std::io;
    use std::os::windows::io::AsRawHandle;
    use std::os::windows::process::CommandExt;
    use std::process::{Child, Command};

    use win32job::{ExtendedLimitInfo, Job};

    /// Whatever the supervisor starts ends with it at the latest, since its job is closed then.
    pub fn adopt_descendants() -> io::Result<()> {
        let job = job()?;
        job.assign_current_process()?;
        job.into_handle();
        Ok(())
    }

    /// A console program that the window starts would open a console of its own.
    pub fn hide_console(command: &mut Command) {
        const CREATE_NO_WINDOW: u32 = 0x0800_0000;
        command.creation_flags(CREATE_NO_WINDOW);
    }

    /// A process and all that it starts. They end when this is dropped.
    pub struct ProcessTree {
        pub root: Child,
        job: Option<Job>,
    }

    impl ProcessTree {
        pub fn spawn(command: &mut Command) -> io::Result<Self> {
            let job = job()?;
            hide_console(command);
            let root = command.spawn()?;
            // This fails only if the process has ended already.
            drop(job.assign_process(root.as_raw_handle() as isize));
            Ok(Self { root, job: Some(job) })
        }

        /// A job has no groups, so all of it is kept.
        pub fn without_group(self) -> Self {
            self
        }
    }

    impl Drop for ProcessTree {
        fn drop(&mut self) {
            drop(self.job.take());
            drop(self.root.kill());
            drop(self.root.wait());
        }
    }

    fn job() -> io::Result<Job> {
        Ok(Job::create_with_limit_info(ExtendedLimitInfo::new().limit_kill_on_job_close())?)
    }
}
