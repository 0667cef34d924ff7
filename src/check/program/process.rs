//! One run of a program, which leaves no process behind.
//!
//! Its output goes to files and not to pipes. So no thread has to drain it, and a child that the
//! program leaves running cannot keep the run open.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::Path;
use std::process::Command;
use std::time::{Duration, Instant};

use process_wrap::std::{ChildWrapper, CommandWrap};

use super::response::Transcript;
use super::scratch::ScratchCopy;
use crate::solver::Progress;

/// A program that prints more is stopped.
const MAX_PRINTED: u64 = 64 << 20;
/// Of each end of each stream.
const KEPT: u64 = 1 << 20;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Finished,
    Crashed,
    Flooded,
    TimedOut,
}

#[derive(Clone, Debug)]
pub struct Run {
    pub ending: Ending,
    pub transcript: Transcript,
    pub took: Duration,
}

/// A process and all that it starts. They end when this is dropped.
struct ProcessTree(Box<dyn ChildWrapper>);

impl ProcessTree {
    fn spawn(command: Command) -> io::Result<Self> {
        let mut command = CommandWrap::from(command);
        // In a session of its own it has no terminal, at which it could wait for a key.
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessSession);
        #[cfg(windows)]
        {
            const CREATE_NO_WINDOW: u32 = 0x0800_0000;
            #[allow(
                clippy::default_trait_access,
                reason = "the type belongs to a crate that only process-wrap needs"
            )]
            let mut flags = process_wrap::std::CreationFlags(Default::default());
            flags.0.0 = CREATE_NO_WINDOW;
            command.wrap(flags).wrap(process_wrap::std::JobObject);
        }
        command.spawn().map(Self)
    }
}

impl Drop for ProcessTree {
    fn drop(&mut self) {
        // These fail only if nothing is left to end.
        drop(self.0.start_kill());
        drop(self.0.wait());
    }
}

/// A cancelled run ends as if its time were up.
pub fn run(
    mut command: Command,
    scratch: &ScratchCopy,
    limit: Duration,
    progress: &Progress,
) -> io::Result<Run> {
    let streams = ["output", "errors"].map(|name| scratch.beside(name));
    let began = Instant::now();
    command.stdout(fresh(&streams[0])?).stderr(fresh(&streams[1])?);
    let mut tree = ProcessTree::spawn(command)?;
    let (ending, account) = loop {
        let printed: u64 =
            streams.iter().filter_map(|stream| fs::metadata(stream).ok()).map(|stream| stream.len()).sum();
        match tree.0.try_wait()? {
            Some(status) if status.success() => break (Ending::Finished, String::new()),
            Some(status) => {
                break (Ending::Crashed, format!("It ended with {}.", status.to_string().replace(": ", " ")));
            }
            None if printed > MAX_PRINTED => {
                break (
                    Ending::Flooded,
                    format!("It was stopped after printing over {} MB.", MAX_PRINTED >> 20),
                );
            }
            None if began.elapsed() > limit || progress.is_cancelled() => {
                break (Ending::TimedOut, format!("It was stopped after {:.1} s.", limit.as_secs_f32()));
            }
            None => std::thread::sleep(
                (began.elapsed() / 32).clamp(Duration::from_micros(300), Duration::from_millis(10)),
            ),
        }
    };
    drop(tree);
    let [output, errors] = streams.map(|stream| both_ends(&stream).map(|text| scratch.unmask(&text)));
    Ok(Run {
        ending,
        transcript: Transcript { output: output?, errors: errors?, ending: account },
        took: began.elapsed(),
    })
}

fn fresh(path: &Path) -> io::Result<File> {
    drop(fs::remove_file(path));
    File::options().append(true).create_new(true).open(path)
}

fn both_ends(path: &Path) -> io::Result<String> {
    let (mut file, mut bytes) = (File::open(path)?, Vec::new());
    if file.metadata()?.len() > 2 * KEPT {
        (&file).take(KEPT).read_to_end(&mut bytes)?;
        bytes.extend("\n…\n".as_bytes());
        file.seek(SeekFrom::End(-(KEPT as i64)))?;
    }
    file.take(2 * KEPT).read_to_end(&mut bytes)?;
    Ok(String::from_utf8_lossy(&bytes).into_owned())
}
