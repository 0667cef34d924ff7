//! Everything that a menu, a button or a key can ask for, in one table.

use super::tools::ToolKind;
use super::{Puzzle, Shown};
use crate::solver::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum Command {
    Open,
    Paste,
    Reload,
    NewMap,
    ExportPng,
    ExportGif,
    CopyPicture,
    Quit,
    ShowPipes,
    ShowPower,
    ZoomIn,
    ZoomOut,
    Fit,
    GoTo,
    PanUp,
    PanDown,
    PanLeft,
    PanRight,
    SerialUp,
    SerialDown,
    SizeDown,
    SizeUp,
    Check,
    Walk,
    Flood,
    PlayPause,
    Previous,
    Next,
    Chart,
    Unpin,
    HideAnswers,
    OpenComparison,
    PasteComparison,
    Shortcuts,
    About,
}

/// A key, by the name that the toolkit knows it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// Yields to a text field.
    Bare(&'static str),
    /// With Ctrl, or Cmd on macOS.
    Ctrl(&'static str),
    CtrlShift(&'static str),
}

pub struct Entry {
    pub label: &'static str,
    pub tooltip: &'static str,
    /// The first is the one shown.
    pub shortcuts: &'static [Shortcut],
}

impl Command {
    pub fn entry(self) -> Entry {
        use Shortcut::{Bare, Ctrl, CtrlShift};
        let (label, tooltip, shortcuts): (_, _, &[Shortcut]) = match self {
            Self::Open => ("Open…", "Open an input of either puzzle", &[Ctrl("O")]),
            Self::Paste => ("Paste input", "Open the text on the clipboard", &[Ctrl("V")]),
            Self::Reload => ("Reload", "Read the open file again", &[Ctrl("R")]),
            Self::NewMap => ("New map…", "Make a map from a size and a seed", &[Ctrl("N")]),
            Self::ExportPng => ("Export PNG…", "Save the picture", &[Ctrl("E")]),
            Self::ExportGif => ("Export GIF…", "Save the walk or the flood", &[CtrlShift("E")]),
            Self::CopyPicture => ("Copy picture", "Put the picture on the clipboard", &[CtrlShift("C")]),
            Self::Quit => ("Quit", "Close gridlens", &[Ctrl("Q")]),
            Self::ShowPipes => ("Pipe Maze", "Show the map of 2023, day 10", &[Ctrl("1")]),
            Self::ShowPower => ("Chronal Charge", "Show the grid of 2018, day 11", &[Ctrl("2")]),
            Self::ZoomIn => ("Zoom in", "Zoom in", &[Bare("+"), Bare("=")]),
            Self::ZoomOut => ("Zoom out", "Zoom out", &[Bare("-")]),
            Self::Fit => ("Fit", "Show the whole picture", &[Bare("F")]),
            Self::GoTo => ("Go to…", "Go to a position, and pin it", &[Ctrl("G")]),
            Self::PanUp => ("Pan up", "Look further up", &[Bare("Up")]),
            Self::PanDown => ("Pan down", "Look further down", &[Bare("Down")]),
            Self::PanLeft => ("Pan left", "Look further left", &[Bare("Left")]),
            Self::PanRight => ("Pan right", "Look further right", &[Bare("Right")]),
            Self::SerialUp => ("Next serial", "Raise the serial by one", &[Bare("PageUp")]),
            Self::SerialDown => ("Previous serial", "Lower the serial by one", &[Bare("PageDown")]),
            Self::SizeDown => ("Smaller square", "Lower the square size by one", &[Bare("[")]),
            Self::SizeUp => ("Larger square", "Raise the square size by one", &[Bare("]")]),
            Self::Check => ("Check my answer", "Find out why an answer is wrong", &[Ctrl("K")]),
            Self::Walk => ("Walk the loop", "Send two walkers round the loop", &[Bare("W")]),
            Self::Flood => ("Squeeze", "Flood the map from its border", &[Bare("S")]),
            Self::PlayPause => ("Play or pause", "Play or pause the animation", &[Bare("P")]),
            Self::Previous => ("Previous", "Go back one step or wrong tile", &[Bare(",")]),
            Self::Next => ("Next", "Go on one step or wrong tile", &[Bare(".")]),
            Self::Chart => ("Best total by size", "Chart the best total of each size", &[Bare("B")]),
            Self::Unpin => ("Unpin", "Let go of the pinned tile or cell", &[Bare("Escape")]),
            Self::HideAnswers => ("Hide answers", "Mask the answers, in exports too", &[Bare("H")]),
            Self::OpenComparison => ("Open picture…", "Compare a picture in a text file", &[]),
            Self::PasteComparison => ("Paste picture", "Compare the picture on the clipboard", &[]),
            Self::Shortcuts => ("Keyboard shortcuts", "List the keys", &[Bare("F1")]),
            Self::About => ("About gridlens", "Show the version and the credits", &[]),
        };
        Entry { label, tooltip, shortcuts }
    }

    /// The tool that it opens while `puzzle` is on show.
    pub fn tool(self, puzzle: Puzzle) -> Option<ToolKind> {
        match (self, puzzle) {
            (Self::Check, Puzzle::Pipes) => Some(ToolKind::CheckCount),
            (Self::Check, Puzzle::Power) => Some(ToolKind::CheckSquare),
            (Self::Walk, _) => Some(ToolKind::Walk),
            (Self::Flood, _) => Some(ToolKind::Flood),
            _ => None,
        }
    }

    pub fn pan_direction(self) -> Option<Direction> {
        match self {
            Self::PanUp => Some(Direction::North),
            Self::PanDown => Some(Direction::South),
            Self::PanLeft => Some(Direction::West),
            Self::PanRight => Some(Direction::East),
            _ => None,
        }
    }
}

impl Shown<'_> {
    /// Whether a command has anything to act on.
    pub fn can_run(self, command: Command) -> bool {
        let shows_grid = self.puzzle() == Puzzle::Power;
        match command {
            Command::Reload => self.path().is_some(),
            Command::SerialUp | Command::SerialDown | Command::SizeDown | Command::SizeUp => shows_grid,
            Command::Chart => self.grid().is_some_and(|grid| grid.best_totals().is_some()),
            Command::OpenComparison | Command::PasteComparison => self.can_use(ToolKind::Compare),
            Command::ExportGif | Command::PlayPause => self.player().is_some(),
            Command::Previous | Command::Next => self.can_step(),
            _ => command.tool(self.puzzle()).is_none_or(|kind| self.can_use(kind)),
        }
    }
}
