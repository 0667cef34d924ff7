//! Following a Chronal Charge program through a pipe. It may run for hours after it has settled the matter.

use std::io::{self, Read};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use super::prose;
use crate::check::power::ChronalCharge;
use crate::check::power::output::{Output, PIECE_BYTES, Query};
use crate::check::verdict::{Judgement, Verdict};
use crate::input::source::unreadable;
use crate::solver::power::Serial;
use crate::solver::{Part, Progress};
use crate::text::Problem;

/// What has come so far is looked at only after this long a wait for more. A file never makes us wait, so
/// it is always read to its end.
const PATIENCE: Duration = Duration::from_secs(1);
/// A search that is not there yet is told so after this many looks. By then, a quick one has ended.
const LOOKS_BEFORE_NOTICE: usize = 3;
/// This many pieces may wait to be read, which bounds the memory.
const WAITING_PIECES: usize = 16;

/// The verdict on standard input, once that has ended or the part is right or wrong.
pub fn verdict(serial: &Serial, part: Part) -> Result<Verdict<ChronalCharge>, Problem> {
    let mut output = Output::new(serial);
    let judge = |output: &Output, is_running| {
        let query = Query { part: Some(part), is_running, ..Query::default() };
        output.verdicts(&query, &Progress::default()).map(|mut verdicts| verdicts.remove(0))
    };
    let pieces = pieces_of_input();
    let mut patience = PATIENCE;
    let mut looks = 0;
    loop {
        let waiting_since = Instant::now();
        let piece = pieces.recv_timeout(patience);
        patience = patience.saturating_sub(waiting_since.elapsed());
        match piece {
            Ok(piece) => output.push(&piece.map_err(|error| unreadable(&error))?),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return judge(&output, false),
        }
        if patience.is_zero() {
            let verdict = judge(&output, true)?;
            if verdict.judgement != Judgement::NotThereYet {
                return Ok(verdict);
            }
            looks += 1;
            // Each notice comes after four times as long as the last, so that they do not fill the screen.
            if (0..16).any(|notice| looks == LOOKS_BEFORE_NOTICE << (2 * notice)) {
                tell_progress(&verdict);
            }
            patience = PATIENCE;
        }
    }
}

fn tell_progress(verdict: &Verdict<ChronalCharge>) {
    let mut text = Vec::new();
    _ = prose::verdict(&mut text, verdict);
    super::tell(&format!("Still reading. {}", String::from_utf8_lossy(&text)));
}

/// The pieces are read on another thread, since a read cannot be given a time limit.
fn pieces_of_input() -> Receiver<io::Result<Vec<u8>>> {
    let (sender, pieces) = mpsc::sync_channel(WAITING_PIECES);
    std::thread::spawn(move || {
        let mut buffer = vec![0; PIECE_BYTES];
        loop {
            let piece = match io::stdin().read(&mut buffer) {
                Ok(0) => return,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => continue,
                read => read.map(|length| buffer[..length].to_vec()),
            };
            if sender.send(piece).is_err() {
                return;
            }
        }
    });
    pieces
}
