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
    BlankMap,
    Save,
    SaveAs,
    Edit,
    Undo,
    Redo,
    ClearStrays,
    CopyMap,
    ExportPng,
    ExportWithOptions,
    CopyPicture,
    Quit,
    ZoomIn,
    ZoomOut,
    Fit,
    GoTo,
    PanUp,
    PanDown,
    PanLeft,
    PanRight,
    Unpin,
    Letters,
    SerialUp,
    SerialDown,
    SizeDown,
    SizeUp,
    Chart,
    Check,
    Walk,
    Flood,
    PlayPause,
    Previous,
    Next,
    HideAnswers,
    OpenComparison,
    PasteComparison,
    ShowPipes,
    ShowPower,
    Inspector,
    FileMenu,
    EditMenu,
    ViewMenu,
    HelpMenu,
    Shortcuts,
    About,
}

/// A heading of the sheet of shortcuts.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::Display)]
pub enum Group {
    Files,
    #[strum(to_string = "The picture")]
    Picture,
    #[strum(to_string = "Chronal Charge")]
    Power,
    Tools,
    Editing,
    #[strum(to_string = "The window")]
    Window,
}

/// A key, by the name that the toolkit knows it by.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shortcut {
    /// Yields to a text field.
    Bare(&'static str),
    /// With Ctrl, or Cmd on macOS.
    Ctrl(&'static str),
    CtrlShift(&'static str),
    Alt(&'static str),
}

pub struct Entry {
    pub group: Group,
    pub label: &'static str,
    pub tooltip: &'static str,
    /// The first is the one shown.
    pub shortcuts: &'static [Shortcut],
}

impl Command {
    #[rustfmt::skip]
    pub fn entry(self) -> Entry {
        use Group::{Editing, Files, Picture, Power, Tools, Window};
        use Shortcut::{Alt, Bare, Ctrl, CtrlShift};
        let (group, label, tooltip, shortcuts): (_, _, _, &[Shortcut]) = match self {
            Self::Open => (Files, "Open…", "Open an input", &[Ctrl("O")]),
            Self::Paste => (Files, "Paste input", "Open the text on the clipboard", &[Ctrl("V")]),
            Self::Reload => (Files, "Reload", "Read the file again", &[Ctrl("R")]),
            Self::NewMap => (Files, "New map…", "Make up a new map", &[Ctrl("N")]),
            Self::BlankMap => (Files, "Blank map", "Start from a map with nothing on it", &[]),
            Self::Save => (Editing, "Save", "Save the map", &[Ctrl("S")]),
            Self::SaveAs => (Editing, "Save as…", "Save the map under another name", &[CtrlShift("S")]),
            Self::Edit => (Editing, "Edit the map", "Edit the map, or stop", &[Bare("E")]),
            Self::Undo => (Editing, "Undo", "Undo", &[Ctrl("Z")]),
            Self::Redo => (Editing, "Redo", "Redo", &[CtrlShift("Z"), Ctrl("Y")]),
            Self::ClearStrays => (Editing, "Clear stray pipes", "Turn all off the loop into ground", &[]),
            Self::CopyMap => (Editing, "Copy as text", "Copy the map as text", &[]),
            Self::ExportPng => (Files, "Export PNG…", "Save the picture", &[Ctrl("E")]),
            Self::ExportWithOptions =>
                (Files, "Export with options…", "Export, with a preview", &[CtrlShift("E")]),
            Self::CopyPicture => (Files, "Copy picture", "Copy the picture", &[CtrlShift("C")]),
            Self::Quit => (Files, "Quit", "Quit", &[Ctrl("Q")]),
            Self::ZoomIn => (Picture, "Zoom in", "Zoom in", &[Bare("+"), Bare("=")]),
            Self::ZoomOut => (Picture, "Zoom out", "Zoom out", &[Bare("-")]),
            Self::Fit => (Picture, "Fit", "Show the whole picture", &[Bare("F")]),
            Self::GoTo => (Picture, "Go to…", "Go to a column and row", &[Ctrl("G")]),
            Self::PanUp => (Picture, "Pan up", "Move about", &[Bare("Up")]),
            Self::PanDown => (Picture, "Pan down", "Move about", &[Bare("Down")]),
            Self::PanLeft => (Picture, "Pan left", "Move about", &[Bare("Left")]),
            Self::PanRight => (Picture, "Pan right", "Move about", &[Bare("Right")]),
            Self::Unpin => (Picture, "Unpin", "Close a menu, or unpin", &[Bare("Escape")]),
            Self::Letters => (Picture, "Letters on tiles", "Show letters when zoomed in", &[Bare("T")]),
            Self::SerialUp => (Power, "Next serial", "Next serial", &[Bare("PageUp")]),
            Self::SerialDown => (Power, "Previous serial", "Previous serial", &[Bare("PageDown")]),
            Self::SizeDown => (Power, "Smaller square", "Smaller square", &[Bare("[")]),
            Self::SizeUp => (Power, "Larger square", "Larger square", &[Bare("]")]),
            Self::Chart => (Power, "Best total by size", "Chart the best total by size", &[Bare("B")]),
            Self::Check => (Tools, "Check my answer", "Check my answer", &[Ctrl("K")]),
            Self::Walk => (Tools, "Walk the loop", "Walk the loop", &[Bare("W")]),
            Self::Flood => (Tools, "Squeeze", "Flood the map from its border", &[Bare("S")]),
            Self::PlayPause => (Tools, "Play or pause", "Play or pause", &[Bare("P")]),
            Self::Previous => (Tools, "Previous", "Previous wrong tile or step", &[Bare(",")]),
            Self::Next => (Tools, "Next", "Next wrong tile or step", &[Bare(".")]),
            Self::HideAnswers => (Tools, "Hide answers", "Hide or reveal the answers", &[Bare("H")]),
            Self::OpenComparison => (Tools, "Open picture…", "Compare a picture in a text file", &[]),
            Self::PasteComparison => (Tools, "Paste picture", "Compare the picture on the clipboard", &[]),
            Self::ShowPipes => (Window, "Pipe Maze", "Show Pipe Maze", &[Ctrl("1")]),
            Self::ShowPower => (Window, "Chronal Charge", "Show Chronal Charge", &[Ctrl("2")]),
            Self::Inspector => (Window, "Tools", "Show or fold away the tools", &[Ctrl("I")]),
            Self::FileMenu => (Window, "File", "Open the File menu", &[Alt("F"), Bare("F10")]),
            Self::EditMenu => (Window, "Edit", "Open the Edit menu", &[Alt("E")]),
            Self::ViewMenu => (Window, "View", "Open the View menu", &[Alt("V")]),
            Self::HelpMenu => (Window, "Help", "Open the Help menu", &[Alt("H")]),
            Self::Shortcuts => (Window, "Keyboard shortcuts", "Show this list", &[Bare("F1")]),
            Self::About => (Window, "About gridlens", "Show the version and the credits", &[]),
        };
        Entry { group, label, tooltip, shortcuts }
    }

    /// The tool that it opens while `puzzle` is on show.
    pub fn tool(self, puzzle: Puzzle) -> Option<ToolKind> {
        match (self, puzzle) {
            (Self::Check, Puzzle::Pipes) => Some(ToolKind::CheckCount),
            (Self::Check, Puzzle::Power) => Some(ToolKind::CheckSquare),
            (Self::Chart, _) => Some(ToolKind::BySize),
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
            Command::Letters | Command::Edit | Command::SaveAs | Command::CopyMap => !shows_grid,
            Command::Save => !shows_grid && (self.has_unsaved_edits() || self.path_to_save().is_none()),
            Command::Undo => !self.history().is_at_start(),
            Command::Redo => self.history().can_redo(),
            Command::ClearStrays => self.can_use(ToolKind::Crossings),
            Command::OpenComparison | Command::PasteComparison => self.can_use(ToolKind::Compare),
            Command::PlayPause => shows_grid || self.player().is_some(),
            Command::Previous | Command::Next => self.can_step(),
            _ => command.tool(self.puzzle()).is_none_or(|kind| self.can_use(kind)),
        }
    }
}
