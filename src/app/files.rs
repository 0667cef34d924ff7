//! Asking for a path without stopping the window, and acting on the reply.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::task::{Poll, Wake, Waker};

use super::dialogs::{Dialogs, PendingReply, Reply, Request};
use super::prompts::Prompt;
use crate::state::Session;
use crate::state::export::Export;

/// What a path is wanted for.
pub enum Purpose {
    OpenInput,
    OpenComparison,
    Save(Box<Export>),
}

impl Purpose {
    pub fn title(&self) -> &'static str {
        match self {
            Self::OpenInput => "Open a puzzle input",
            Self::OpenComparison => "Open your picture of the map",
            Self::Save(_) => "Save as",
        }
    }

    /// Acts on `path`, or returns a question that has to come first. A dialog has already asked
    /// about replacing the file, but only under the name as it was typed.
    pub fn fulfil(self, path: PathBuf, is_from_dialog: bool, session: &mut Session) -> Option<Prompt> {
        match self {
            Self::OpenInput => session.open_file(&path),
            Self::OpenComparison => session.compare_file(path),
            Self::Save(export) => {
                let completed = export.complete(&path);
                if completed.is_file() && !(is_from_dialog && completed == path) {
                    return Some(Prompt::Replace { export, path: completed });
                }
                session.save(*export, completed);
            }
        }
        None
    }

    fn default_name(&self) -> Option<String> {
        if let Self::Save(export) = self { Some(export.default_name()) } else { None }
    }
}

pub struct Files {
    dialogs: Box<dyn Dialogs>,
    pending: Option<(Purpose, PendingReply)>,
    last_folder: Option<PathBuf>,
}

impl Files {
    pub fn new(dialogs: impl Dialogs + 'static) -> Self {
        Self { dialogs: Box::new(dialogs), pending: None, last_folder: None }
    }

    pub fn ask(&mut self, purpose: Purpose, session: &mut Session) {
        if self.pending.is_some() {
            return session.confirm("A file dialog is open already.");
        }
        let request =
            Request { title: purpose.title(), folder: self.folder(session), save_as: purpose.default_name() };
        self.pending = Some((purpose, self.dialogs.ask(request)));
    }

    /// Acts on the dialog's reply if there is one, and returns any question that follows from it.
    pub fn poll(&mut self, context: &egui::Context, session: &mut Session) -> Option<Prompt> {
        let waker = Waker::from(Arc::new(Repaint(context.clone())));
        let Poll::Ready(reply) =
            self.pending.as_mut()?.1.as_mut().poll(&mut std::task::Context::from_waker(&waker))
        else {
            return None;
        };
        let (purpose, _) = self.pending.take()?;
        match reply {
            Reply::Cancelled => None,
            Reply::Chosen(path) => {
                self.last_folder = path.parent().map(Path::to_owned);
                purpose.fulfil(path, true, session)
            }
            Reply::Unavailable => {
                let folder =
                    self.folder(session).or_else(|| std::env::current_dir().ok()).unwrap_or_default();
                let typed = purpose
                    .default_name()
                    .map(|name| folder.join(name).to_string_lossy().into_owned())
                    .unwrap_or_default();
                Some(Prompt::Path { purpose, typed })
            }
        }
    }

    fn folder(&self, session: &Session) -> Option<PathBuf> {
        let of_input = session.source(session.puzzle).path.as_deref().and_then(Path::parent);
        self.last_folder.as_deref().or(of_input).filter(|folder| folder.is_dir()).map(Path::to_owned)
    }
}

/// A path as people type or paste it: perhaps quoted, perhaps from `~`.
pub fn typed_path(text: &str) -> PathBuf {
    let text = text.trim().trim_matches(['"', '\'']);
    let text = text.strip_prefix("file://").unwrap_or(text);
    match (text.strip_prefix("~/"), std::env::home_dir()) {
        (Some(rest), Some(home)) => home.join(rest),
        _ => text.into(),
    }
}

struct Repaint(egui::Context);

impl Wake for Repaint {
    fn wake(self: Arc<Self>) {
        self.0.request_repaint();
    }
}
