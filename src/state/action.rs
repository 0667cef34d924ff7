//! Every change that can be asked of a session.

use std::path::PathBuf;

use super::export::{Clipboard, Export};
use super::settings::Preference;
use super::task::Activity;
use super::tools::player::PlayerAction;
use super::tools::{ToolAction, ToolKind};
use super::view::ViewAction;
use super::{Input, Puzzle, Step};
use crate::input::{Notice, Problem};
use crate::picture::figure;
use crate::solver::power::Serial;
use crate::solver::{Part, Point};

pub enum Action {
    Open(Input),
    Show(Puzzle),
    /// For the puzzle on show.
    Desk(DeskAction),
    Prefer(Preference),
    HideAnswers(bool),
    SetFigureOptions(figure::Options),
    Save(Box<Export>, PathBuf),
    CopyPicture(Box<Export>, Clipboard),
    /// Says why a picture could not be made.
    RefuseExport(Problem),
    Cancel(Activity),
    Confirm(String),
    DismissAlert,
    DismissToast,
    /// A file has been written to. The session's own watches send this.
    FileChanged(PathBuf),
    /// Takes in finished tasks, and does whatever has fallen due.
    CatchUp,
    /// Lets exports end, and saves the settings.
    Close,
}

#[derive(Clone, Debug)]
pub enum DeskAction {
    /// Reads the file again, and shows it in whatever state it is.
    Reload,
    /// From 0.
    ChooseMap(usize),
    /// Asks again which loop is meant.
    ForgetLoop,
    ChooseSerial(Serial),
    StepSerial(Step),
    TypeSerial(String),
    DismissNotice(Notice),
    View(ViewAction),
    /// A click on a tile or cell: it chooses a loop if one has to be chosen, or else pins.
    Select(Point),
    GoTo(Point),
    /// Goes to an answer in the picture.
    Locate(Part),
    OpenTool(Option<ToolKind>),
    Tool(ToolAction),
    /// Through the open tool's frames or tiles.
    Step(Step),
    Player(PlayerAction),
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
