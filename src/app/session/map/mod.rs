//! A map as the user's work: its file, its edits, and the draft and saves that keep those.

pub mod document;
pub mod draft;
pub mod history;
pub mod saves;
pub mod solved;
