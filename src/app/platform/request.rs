//! What is asked of a file dialog, behind a trait that tests can stand in for.

use std::path::PathBuf;
use std::pin::Pin;

pub struct Request {
    pub title: &'static str,
    pub folder: Option<PathBuf>,
    /// The name to suggest, if the dialog is to save.
    pub save_as: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Reply {
    Chosen(PathBuf),
    Cancelled,
    /// The system has no file dialog, or it failed.
    Unavailable,
}

pub type PendingReply = Pin<Box<dyn Future<Output = Reply>>>;

pub trait Dialogs {
    fn ask(&self, request: Request) -> PendingReply;
}
