//! The one reader: bytes to text to a puzzle, with notices of whatever it had to overlook.
//!
//! ```text
//! source ─ text ─┬─ pipe_maze ─┬─ row ─ block ────────┬─ candidate    a map on its own lines
//!                │             └─ rectangle ──────────┘               a map among other text
//!                ├─ numbers ─ serial
//!                └─ wrong_file                                        neither
//! ```
//!
//! Each step knows one kind of variation, so the forms of a file combine freely.

pub mod ansi;
mod block;
mod candidate;
mod found_map;
pub mod glyph;
pub mod numbers;
mod pipe_maze;
mod problem;
mod rectangle;
mod row;
mod serial;
pub mod source;
pub mod text;
pub mod wrong_file;

use std::sync::Arc;

pub use found_map::{FoundMap, PlainForm};
pub use problem::{Excerpt, Notice, Problem, Remedy};

use crate::solver::Progress;
use crate::solver::pipes::PipeMap;
use crate::solver::power::Serial;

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
    let mut notices = Vec::new();
    wrong_file::reject_signature(&bytes)?;
    wrong_file::reject_binary(&bytes)?;
    let text = Arc::new(text::decode(&bytes));
    drop(bytes);
    // A file in exactly the puzzle's format takes this short way, at the solver's own speed.
    if let Ok(map) = text.parse::<PipeMap>()
        && map.starts().next().is_some()
    {
        candidate::reject_stretched(&map, candidate::Ground::Dots)?;
        let layout = found_map::Layout::new(&text, text::Bookmark::TOP, 1, 1);
        return Ok(Reading { content: Content::Maps(vec![FoundMap { map, layout }]), notices });
    }
    wrong_file::reject_text(&text)?;
    let maps = pipe_maze::read(&text, &mut notices, progress)?;
    let content = if maps.is_empty() {
        Content::Serial(serial::read(&text, &mut notices, progress)?)
    } else {
        Content::Maps(maps)
    };
    Ok(Reading { content, notices })
}
