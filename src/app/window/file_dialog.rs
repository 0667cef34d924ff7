//! Asking for a path without stopping the window, and acting on the reply.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::task::{Poll, Wake, Waker};

use super::Window;
use super::prompts::Prompt;
use crate::app::export::Export;
use crate::app::platform::dialogs::{Dialogs, PendingReply, Reply, Request};
use crate::app::session::map::saves::MapText;
use crate::app::session::opening::Input;

const STILL_OPEN: &str = "A file dialog is open already. If you cannot see it, type the path here.";
const NO_DIALOG: &str = "No file dialog could be opened. Type the path here. To get a dialog, install zenity or a working xdg-desktop-portal.";

/// What a path is wanted for. What is to be saved is as it was when the user asked.
pub enum Purpose {
    OpenInput,
    OpenOutput,
    Export(Box<Export>),
    SaveMap(MapText),
}

impl Purpose {
    pub fn title(&self) -> &'static str {
        match self {
            Self::OpenInput => "Open a puzzle input",
            Self::OpenOutput => "Open your program's output",
            Self::Export(_) | Self::SaveMap(_) => "Save as",
        }
    }

    /// The name to suggest, if something is to be saved.
    pub fn default_name(&self) -> Option<String> {
        match self {
            Self::OpenInput | Self::OpenOutput => None,
            Self::Export(export) => Some(format!("{}.{}", export.stem, export.extension())),
            Self::SaveMap(map) => Some(format!("{}.txt", map.stem)),
        }
    }

    /// The extension that `path` lacks. No dialog adds it for us.
    fn missing_extension(&self, path: &Path) -> Option<&'static str> {
        match self {
            _ if path.is_dir() => None,
            Self::Export(export) => {
                let has_it = path.extension().is_some_and(|it| it.eq_ignore_ascii_case(export.extension()));
                (!has_it).then_some(export.extension())
            }
            Self::SaveMap(_) if path.extension().is_none() => Some("txt"),
            _ => None,
        }
    }
}

pub struct FileDialog {
    dialogs: Dialogs,
    pending: Option<(Purpose, PendingReply)>,
    last_folder: Option<PathBuf>,
}

impl FileDialog {
    pub fn new(dialogs: Dialogs) -> Self {
        Self { dialogs, pending: None, last_folder: None }
    }

    fn take_reply(&mut self, context: &egui::Context) -> Option<(Purpose, Reply)> {
        let (_, pending) = self.pending.as_mut()?;
        let waker = Waker::from(Arc::new(Repaint(context.clone())));
        let Poll::Ready(reply) = pending.as_mut().poll(&mut std::task::Context::from_waker(&waker)) else {
            return None;
        };
        Some((self.pending.take()?.0, reply))
    }
}

impl Window {
    pub(super) fn ask_for_path(&mut self, purpose: Purpose) {
        // A dialog may have stalled where nobody can see it, and must not block the way for good.
        if self.dialog.pending.is_some() {
            return self.ask_for_typed_path(purpose, STILL_OPEN);
        }
        let request =
            Request { title: purpose.title(), folder: self.folder(), save_as: purpose.default_name() };
        self.dialog.pending = Some((purpose, (self.dialog.dialogs)(request)));
    }

    pub(super) fn poll_dialog(&mut self, context: &egui::Context) {
        match self.dialog.take_reply(context) {
            None | Some((_, Reply::Cancelled)) => {}
            Some((purpose, Reply::Chosen(path))) => {
                self.prompt.take_if(|prompt| matches!(prompt, Prompt::Path { reason: Some(STILL_OPEN), .. }));
                self.dialog.last_folder = path.parent().map(Path::to_owned);
                self.take_path(purpose, path, true);
            }
            Some((purpose, Reply::Unavailable)) => self.ask_for_typed_path(purpose, NO_DIALOG),
        }
    }

    fn ask_for_typed_path(&mut self, purpose: Purpose, reason: &'static str) {
        let folder = self.folder().or_else(|| std::env::current_dir().ok()).unwrap_or_default();
        let path = purpose.default_name().map(|name| folder.join(name)).unwrap_or_default();
        let typed = path.to_string_lossy().into_owned();
        self.prompt = Some(Prompt::Path { purpose, typed, reason: Some(reason) });
    }

    /// A dialog has already asked about replacing the file, but only under the name as it was typed.
    pub(super) fn take_path(&mut self, purpose: Purpose, mut path: PathBuf, is_from_dialog: bool) {
        let extension = purpose.missing_extension(&path);
        if let Some(extension) = extension {
            path.add_extension(extension);
        }
        let is_confirmed = is_from_dialog && extension.is_none();
        if purpose.default_name().is_some() && path.is_file() && !is_confirmed {
            self.prompt = Some(Prompt::Replace { purpose, path });
        } else {
            self.use_path(purpose, path);
        }
    }

    pub(super) fn use_path(&mut self, purpose: Purpose, path: PathBuf) {
        match purpose {
            Purpose::OpenInput => self.app.session.open(Input::File(path)),
            Purpose::OpenOutput => self.app.check_output(Input::File(path)),
            Purpose::Export(export) => self.app.export(*export, path),
            Purpose::SaveMap(map) => self.app.save_map(map, path),
        }
    }

    fn folder(&self) -> Option<PathBuf> {
        let folder = self.dialog.last_folder.as_deref().or_else(|| self.app.page().path()?.parent())?;
        folder.is_dir().then(|| folder.to_owned())
    }
}

struct Repaint(egui::Context);

impl Wake for Repaint {
    fn wake(self: Arc<Self>) {
        self.0.request_repaint();
    }
}
