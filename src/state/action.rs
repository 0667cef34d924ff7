//! Every change that can be asked of a session.

use std::path::PathBuf;

pub use super::desk_action::DeskAction;
use super::editing::EditAction;
use super::export::{Clipboard, Export};
use super::export_options::ExportOptions;
use super::pending_discard::Decision;
use super::settings::Preference;
use super::task::Activity;
use super::tools::ToolAction;
use super::tools::player::PlayerAction;
use super::view::ViewAction;
use super::{Input, Puzzle};
use crate::input::Problem;

pub enum Action {
    Open(Input),
    Show(Puzzle),
    /// For the puzzle on show.
    Desk(DeskAction),
    Prefer(Preference),
    /// Opens the file that was open when gridlens last ran, if it is still there.
    Resume,
    SetExportOptions(ExportOptions),
    /// Draws a small copy of an export, or drops it.
    Preview(Option<Box<Export>>),
    Save(Box<Export>, PathBuf),
    CopyPicture(Box<Export>, Clipboard),
    /// Says why a picture could not be made.
    RefuseExport(Problem),
    /// Answers the question about unsaved edits.
    Decide(Decision),
    /// Answers the offer of edits that an earlier window left.
    RestoreDraft,
    DiscardDraft,
    /// Answers the question about a save that met a changed file.
    ReplaceChangedFile,
    CancelSave,
    /// The user wants to quit. [`Session::may_close`](super::Session::may_close) says when they can.
    Quit,
    /// Takes that back, while it waits for an export.
    Stay,
    Cancel(Activity),
    Confirm(String),
    Warn(String),
    DismissAlert,
    DismissToast,
    /// A file has been written to. The session's own watches send this.
    FileChanged(PathBuf),
    /// Takes in finished tasks, and does whatever has fallen due.
    CatchUp,
    /// Lets saves and exports end, and writes the settings and the draft.
    Close,
}

impl From<DeskAction> for Action {
    fn from(action: DeskAction) -> Self {
        Self::Desk(action)
    }
}

impl From<ViewAction> for Action {
    fn from(action: ViewAction) -> Self {
        DeskAction::View(action).into()
    }
}

impl From<EditAction> for Action {
    fn from(action: EditAction) -> Self {
        DeskAction::Edit(action).into()
    }
}

impl From<ToolAction> for Action {
    fn from(action: ToolAction) -> Self {
        DeskAction::Tool(action).into()
    }
}

impl From<PlayerAction> for Action {
    fn from(action: PlayerAction) -> Self {
        DeskAction::Player(action).into()
    }
}

impl From<Preference> for Action {
    fn from(preference: Preference) -> Self {
        Self::Prefer(preference)
    }
}
