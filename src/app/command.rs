//! Everything that a menu or a key can ask for, in one table.

use egui::{Context, Id, Key, KeyboardShortcut, Modifiers};

use crate::solver::Direction;

#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter)]
pub enum Command {
    Open,
    TypePath,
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
    ExportGif,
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
    Escape,
    Letters,
    SerialField,
    SerialHome,
    SerialUp,
    SerialDown,
    SizeDown,
    SizeUp,
    Hint,
    Check,
    OpenOutput,
    PasteOutput,
    Walk,
    Flood,
    PlayPause,
    Previous,
    Next,
    HideAnswers,
    ShowPipes,
    ShowPower,
    SidePanel,
    GoToTools,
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
    Editing,
    Tools,
    #[strum(to_string = "Chronal Charge")]
    Power,
    #[strum(to_string = "The window")]
    Window,
}

#[derive(Clone, Copy)]
enum Shortcut {
    Bare(Key),
    /// The key with Ctrl, or with Cmd on macOS.
    Ctrl(Key),
    CtrlShift(Key),
    Alt(Key),
}

struct CommandInfo {
    group: Group,
    label: &'static str,
    /// The first is the one that is shown.
    shortcuts: &'static [Shortcut],
}

impl Command {
    fn info(self) -> CommandInfo {
        use Group::{Editing, Files, Picture, Power, Tools, Window};
        use Shortcut::{Alt, Bare, Ctrl, CtrlShift};
        let (group, label, shortcuts): (_, _, &[Shortcut]) = match self {
            Self::Open => (Files, "Open…", &[Ctrl(Key::O)]),
            Self::TypePath => (Files, "Type a path…", &[]),
            Self::Paste => (Files, "Paste input", &[Ctrl(Key::V)]),
            Self::Reload => (Files, "Reload", &[Ctrl(Key::R)]),
            Self::NewMap => (Files, "New map…", &[Ctrl(Key::N)]),
            Self::BlankMap => (Files, "Blank map", &[]),
            Self::Save => (Editing, "Save", &[Ctrl(Key::S)]),
            Self::SaveAs => (Editing, "Save as…", &[CtrlShift(Key::S)]),
            Self::Edit => (Editing, "Edit map", &[Bare(Key::E)]),
            Self::Undo => (Editing, "Undo", &[Ctrl(Key::Z)]),
            Self::Redo => (Editing, "Redo", &[CtrlShift(Key::Z), Ctrl(Key::Y)]),
            Self::ClearStrays => (Editing, "Clear stray pipes", &[]),
            Self::CopyMap => (Editing, "Copy the map as text", &[]),
            Self::ExportPng => (Files, "Export PNG", &[Ctrl(Key::E)]),
            Self::ExportWithOptions => (Files, "Export with options…", &[CtrlShift(Key::E)]),
            Self::ExportGif => (Files, "Export as a GIF…", &[]),
            Self::CopyPicture => (Files, "Copy picture", &[CtrlShift(Key::C)]),
            Self::Quit => (Files, "Quit", &[Ctrl(Key::Q)]),
            Self::ZoomIn => (Picture, "Zoom in", &[Bare(Key::Plus), Bare(Key::Equals)]),
            Self::ZoomOut => (Picture, "Zoom out", &[Bare(Key::Minus)]),
            Self::Fit => (Picture, "Fit", &[Bare(Key::F)]),
            Self::GoTo => (Picture, "Go to…", &[Ctrl(Key::G)]),
            Self::PanUp => (Picture, "Pan", &[Bare(Key::ArrowUp)]),
            Self::PanDown => (Picture, "Pan", &[Bare(Key::ArrowDown)]),
            Self::PanLeft => (Picture, "Pan", &[Bare(Key::ArrowLeft)]),
            Self::PanRight => (Picture, "Pan", &[Bare(Key::ArrowRight)]),
            Self::Unpin => (Picture, "Unpin", &[]),
            Self::Escape => (Tools, "Unpin, or leave the tool", &[Bare(Key::Escape)]),
            Self::Letters => (Picture, "Letters on tiles", &[Bare(Key::T)]),
            Self::SerialField => (Power, "Type a serial", &[Ctrl(Key::L)]),
            Self::SerialHome => (Power, "Back to your serial", &[Bare(Key::Home)]),
            Self::SerialUp => (Power, "Next serial", &[Bare(Key::PageUp)]),
            Self::SerialDown => (Power, "Previous serial", &[Bare(Key::PageDown)]),
            Self::SizeDown => (Power, "Smaller square", &[Bare(Key::OpenBracket)]),
            Self::SizeUp => (Power, "Larger square", &[Bare(Key::CloseBracket)]),
            Self::Hint => (Tools, "Give me a hint", &[Bare(Key::G)]),
            Self::Check => (Tools, "Check my output", &[Ctrl(Key::K)]),
            Self::OpenOutput => (Tools, "Open a file of output…", &[]),
            Self::PasteOutput => (Tools, "Paste output", &[]),
            Self::Walk => (Tools, "Walk the loop", &[Bare(Key::W)]),
            Self::Flood => (Tools, "Flood the outside", &[Bare(Key::S)]),
            Self::PlayPause => (Tools, "Play or pause", &[Bare(Key::Space), Bare(Key::P)]),
            Self::Previous => (Tools, "Previous", &[Bare(Key::Comma)]),
            Self::Next => (Tools, "Next", &[Bare(Key::Period)]),
            Self::HideAnswers => (Tools, "Hide answers", &[Bare(Key::H)]),
            Self::ShowPipes => (Window, "Pipe Maze", &[Ctrl(Key::Num1)]),
            Self::ShowPower => (Window, "Chronal Charge", &[Ctrl(Key::Num2)]),
            Self::SidePanel => (Window, "Side panel", &[Ctrl(Key::I)]),
            Self::GoToTools => (Window, "Go to the tools", &[Bare(Key::F6)]),
            Self::FileMenu => (Window, "File", &[Alt(Key::F), Bare(Key::F10)]),
            Self::EditMenu => (Window, "Edit", &[Alt(Key::E)]),
            Self::ViewMenu => (Window, "View", &[Alt(Key::V)]),
            Self::HelpMenu => (Window, "Help", &[Alt(Key::H)]),
            Self::Shortcuts => (Window, "Keyboard shortcuts", &[Bare(Key::F1)]),
            Self::About => (Window, "About gridlens", &[]),
        };
        CommandInfo { group, label, shortcuts }
    }

    /// Has it carried out at the end of the frame, as if its key had been pressed.
    pub fn queue(self, context: &Context) {
        context.data_mut(|data| data.get_temp_mut_or_default::<Vec<Self>>(Id::NULL).push(self));
    }

    pub fn take_queued(context: &Context) -> Vec<Self> {
        context.data_mut(|data| data.remove_temp(Id::NULL)).unwrap_or_default()
    }

    pub fn group(self) -> Group {
        self.info().group
    }

    pub fn label(self) -> &'static str {
        self.info().label
    }

    pub fn shortcuts(self) -> impl Iterator<Item = KeyboardShortcut> {
        self.info().shortcuts.iter().map(|&shortcut| match shortcut {
            Shortcut::Bare(key) => KeyboardShortcut::new(Modifiers::NONE, key),
            Shortcut::Ctrl(key) => KeyboardShortcut::new(Modifiers::COMMAND, key),
            Shortcut::CtrlShift(key) => KeyboardShortcut::new(Modifiers::COMMAND | Modifiers::SHIFT, key),
            Shortcut::Alt(key) => KeyboardShortcut::new(Modifiers::ALT, key),
        })
    }

    /// How its first shortcut is written on this platform.
    pub fn keys(self, context: &Context) -> Option<String> {
        self.shortcuts().next().map(|shortcut| match shortcut.logical_key {
            _ if self.pan_direction().is_some() => "Arrow keys".to_owned(),
            Key::Escape => "Escape".to_owned(),
            Key::PageUp => "Page Up".to_owned(),
            Key::PageDown => "Page Down".to_owned(),
            key if shortcut.modifiers.is_none() => key.symbol_or_name().to_owned(),
            _ => context.format_shortcut(&shortcut),
        })
    }

    pub fn tooltip(self, context: &Context) -> String {
        self.keys(context).map_or(self.label().to_owned(), |keys| format!("{} ({keys})", self.label()))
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
