//! The changes that concern one puzzle alone.

use std::time::Duration;

use super::Step;
use super::editing::EditAction;
use super::tools::player::PlayerAction;
use super::tools::{ToolAction, ToolKind};
use super::view::ViewAction;
use crate::input::Notice;
use crate::solver::power::Serial;
use crate::solver::{Part, Point};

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
    Edit(EditAction),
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
    /// Time has passed for whatever is playing.
    Advance(Duration),
}
