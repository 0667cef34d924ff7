//! Standard input from a program that may never end.

use std::io::{self, BufRead};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::{Duration, Instant};

use crate::input::Problem;
use crate::input::source::{MAX_BYTES, too_large, unreadable};

/// What has come so far is looked at only after this long a wait for more. A file never makes us wait, so
/// it is always read to its end.
const PATIENCE: Duration = Duration::from_secs(1);

/// Reads all of standard input, or the whole lines that have come when they are enough.
pub fn read_until(is_enough: impl Fn(&[u8]) -> bool) -> Result<Vec<u8>, Problem> {
    let (chunks, mut bytes) = (chunks_of_input(), Vec::new());
    let (mut patience, mut looked_at) = (PATIENCE, 0);
    loop {
        let waiting_since = Instant::now();
        match chunks.recv_timeout(patience) {
            Ok(chunk) => bytes.extend(chunk.map_err(|error| unreadable(&error))?),
            Err(RecvTimeoutError::Timeout) => {}
            Err(RecvTimeoutError::Disconnected) => return Ok(bytes),
        }
        if bytes.len() > MAX_BYTES {
            return Err(too_large());
        }
        patience = patience.saturating_sub(waiting_since.elapsed());
        if patience.is_zero() {
            let looking_since = Instant::now();
            let whole = memchr::memrchr(b'\n', &bytes).map_or(0, |end| end + 1);
            if whole > looked_at && is_enough(&bytes[..whole]) {
                bytes.truncate(whole);
                return Ok(bytes);
            }
            looked_at = whole;
            // A long look earns a longer wait, so that looking takes a fixed share of the time.
            patience = PATIENCE + 4 * looking_since.elapsed();
        }
    }
}

/// The chunks are read on another thread, since a read cannot be given a time limit.
fn chunks_of_input() -> Receiver<io::Result<Vec<u8>>> {
    let (sender, chunks) = mpsc::sync_channel(64);
    std::thread::spawn(move || {
        let mut input = io::stdin().lock();
        loop {
            let chunk = input.fill_buf().map(<[u8]>::to_vec);
            let length = chunk.as_ref().map_or(0, Vec::len);
            input.consume(length);
            if sender.send(chunk).is_err() || length == 0 {
                return;
            }
        }
    });
    chunks
}
