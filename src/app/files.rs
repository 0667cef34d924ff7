//! Asking for a path without stopping the window, and acting on the reply.

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::task::{Poll, Wake, Waker};

use super::link::Link;
use super::platform::request::{Dialogs, PendingReply, Reply, Request};
use super::prompts::{self, Prompt};
use super::purpose::Purpose;
use crate::state::Shown;

pub struct Files {
    dialogs: Box<dyn Dialogs>,
    pending: Option<(Purpose, PendingReply)>,
    last_folder: Option<PathBuf>,
}

impl Files {
    pub fn new(dialogs: impl Dialogs + 'static) -> Self {
        Self { dialogs: Box::new(dialogs), pending: None, last_folder: None }
    }

    /// Returns `false` if a dialog is open already.
    pub fn ask(&mut self, purpose: Purpose, shown: Shown<'_>) -> bool {
        if self.pending.is_some() {
            return false;
        }
        let request =
            Request { title: purpose.title(), folder: self.folder(shown), save_as: purpose.default_name() };
        self.pending = Some((purpose, self.dialogs.ask(request)));
        true
    }

    /// Acts on the dialog's reply if there is one, and returns any question that follows from it.
    pub fn poll(&mut self, context: &egui::Context, link: Link<'_>) -> Option<Prompt> {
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
                prompts::fulfil(purpose, path, true, link)
            }
            Reply::Unavailable => {
                let folder =
                    self.folder(link.shown()).or_else(|| std::env::current_dir().ok()).unwrap_or_default();
                let typed = purpose
                    .default_name()
                    .map(|name| folder.join(name).to_string_lossy().into_owned())
                    .unwrap_or_default();
                Some(Prompt::Path { purpose, typed })
            }
        }
    }

    fn folder(&self, shown: Shown<'_>) -> Option<PathBuf> {
        let of_input = shown.path().and_then(Path::parent);
        self.last_folder.as_deref().or(of_input).filter(|folder| folder.is_dir()).map(Path::to_owned)
    }
}

struct Repaint(egui::Context);

impl Wake for Repaint {
    fn wake(self: Arc<Self>) {
        self.0.request_repaint();
    }
}
