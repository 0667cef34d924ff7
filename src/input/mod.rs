//! The one reader: bytes to text to a puzzle, with notices of whatever it had to overlook.
//!
//! ```text
//! source ─┬─ map ─┬─ row ─ block ─┬─ candidate    a map on its own lines
//!         │       └─ rectangle ───┘               a map among other text
//!         ├─ serial ─ claim                       a serial, with the evidence for it
//!         └─ wrong_file                           neither
//! ```
//!
//! Each step knows one kind of variation, so the forms of a file combine freely.
//!
//! A map that is found can always be drawn. Whether its loop is believed comes later, in `map::doubt`, which
//! asks `wrapped` and `stretched`.

pub mod map;
mod notice;
mod serial;
pub mod source;
pub mod wrong_file;

use std::sync::Arc;

pub use map::found_map::FoundMap;
pub use map::plain_form::PlainForm;
pub use notice::Notice;

use self::map::candidate::Ground;
use self::map::layout::Layout;
use self::map::wrapped::WrappedRows;
use crate::solver::Progress;
use crate::solver::pipes::PipeMap;
use crate::solver::power::Serial;
use crate::text::{self, Problem};
use crate::wording::counted;

#[derive(Debug)]
pub enum Content {
    /// There is at least one.
    Maps(Vec<FoundMap>),
    Serial(Serial),
}

#[derive(Debug)]
pub struct Reading {
    pub content: Content,
    /// There is at most one of each kind.
    pub notices: Vec<Notice>,
}

pub fn read(bytes: Vec<u8>, progress: &Progress) -> Result<Reading, Problem> {
    let length = counted(bytes.len(), "byte");
    let reading = find_puzzle(bytes, progress);
    match reading.as_ref().map(|reading| &reading.content) {
        Ok(Content::Maps(maps)) => {
            log::info!(
                "Found {} in {length}, the first of {}",
                counted(maps.len(), "map"),
                maps[0].map.size()
            );
        }
        Ok(Content::Serial(_)) => log::info!("Found a serial in {length}"),
        Err(_) => log::info!("Found no puzzle in {length}"),
    }
    reading
}

fn find_puzzle(bytes: Vec<u8>, progress: &Progress) -> Result<Reading, Problem> {
    let mut notices = Vec::new();
    wrong_file::reject_signature(&bytes)?;
    wrong_file::reject_binary(&bytes)?;
    let text = Arc::new(text::decode(&bytes));
    drop(bytes);
    // A file in exactly the puzzle's format takes this short way, at the solver's own speed.
    if let Some(found) = exact_map(&text)
        && found.has_start()
    {
        return Ok(Reading { content: Content::Maps(vec![found]), notices });
    }
    wrong_file::reject_text(&text)?;
    let wrapped = WrappedRows::find(&text);
    let maps = map::read(&text, &mut notices, progress);
    let content = match (maps, wrapped) {
        (Ok(maps), _) if !maps.is_empty() => {
            Content::Maps(maps.into_iter().map(|found| found.with_wrapped(wrapped)).collect())
        }
        (_, Some(wrapped)) => return Err(wrapped.problem()),
        (Err(problem), None) => return Err(problem),
        (Ok(_), None) => match serial::read(&text, &mut notices, progress) {
            Ok(serial) => Content::Serial(serial),
            // The editor can save a map that has no pipes yet.
            Err(problem) => match exact_map(&text) {
                Some(found) if found.map.size().height > 1 => Content::Maps(vec![found]),
                _ => return Err(problem),
            },
        },
    };
    Ok(Reading { content, notices })
}

/// The map of a text that is in exactly the puzzle's format.
fn exact_map(text: &Arc<String>) -> Option<FoundMap> {
    let map: PipeMap = text.parse().ok()?;
    let layout = Layout::new(text, text::Bookmark::TOP, 1, 1);
    let wrapped = WrappedRows::find_in_rectangle(text, map.size());
    Some(FoundMap::new(map, layout, Ground::Dots).with_wrapped(wrapped))
}
