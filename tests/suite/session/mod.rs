//! The state alone, with no toolkit, and with its tasks run in the order that a test chooses.

mod at_random;
mod drafts;
mod editing;
mod exporting;
mod hiding;
mod methods;
mod reloading;
mod saving;
mod tasks;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use gridlens::internals::tools::submission::CheckAction;
use gridlens::internals::{
    Action, Answer, DifferenceCounts, Input, Part, Session, Store, Tool, ToolAction, Verdict, Work, Workers,
};
use tempfile::TempDir;

pub struct Rig {
    pub session: Session,
    queue: Rc<RefCell<Vec<Work>>>,
    folder: TempDir,
}

impl Rig {
    pub fn new() -> Self {
        Self::with_store(Store::default())
    }

    pub fn with_store(store: Store) -> Self {
        let queue: Rc<RefCell<Vec<Work>>> = Rc::default();
        let shared = Rc::clone(&queue);
        let workers = Workers::launching(Arc::new(|| {}), move |work| {
            shared.borrow_mut().push(work);
            Ok(())
        });
        Self { session: Session::new(store, workers), queue, folder: tempfile::tempdir().unwrap() }
    }

    pub fn showing(text: &str) -> Self {
        let mut rig = Self::new();
        rig.settle_after(Action::Open(Input::pasted(text)));
        rig
    }

    /// With a file of this text open.
    fn with_file(text: &str) -> (Self, PathBuf) {
        let mut rig = Self::new();
        let path = rig.write("input.txt", text);
        rig.settle_after(Action::Open(Input::File(path.clone())));
        (rig, path)
    }

    fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        std::fs::write(&path, text).unwrap();
        path
    }

    fn rewrite(&mut self, path: &Path, text: &str) {
        std::fs::write(path, text).unwrap();
        self.settle_after(Action::FileChanged(path.to_owned()));
    }

    /// Runs one of the waiting tasks. Returns whether there was any.
    fn run_task(&self, which: usize) -> bool {
        let waiting = self.queue.borrow().len();
        (waiting > 0).then(|| self.queue.borrow_mut().remove(which % waiting)).map(|work| work()).is_some()
    }

    fn settle(&mut self) {
        self.session.apply(Action::CatchUp);
        while self.run_task(0) {
            self.session.apply(Action::CatchUp);
        }
    }

    pub fn settle_after(&mut self, action: impl Into<Action>) {
        self.session.apply(action);
        self.settle();
    }

    fn check(&mut self, part: Part, typed: &str) {
        self.session.apply(ToolAction::CheckCount(CheckAction::Type(part, typed.to_owned())));
        self.settle_after(ToolAction::CheckCount(CheckAction::Submit(part)));
    }

    fn answers(&self) -> Option<(usize, usize)> {
        counts(&self.session)
    }

    fn alert(&self) -> Option<&str> {
        self.session.messages().alert().map(|alert| alert.title.as_str())
    }

    fn verdict(&self) -> Option<&Verdict> {
        let Tool::CheckCount(tool) = self.session.shown().tool()? else { return None };
        tool.submission().result()?.as_ref().ok()
    }

    fn tally(&self) -> Option<DifferenceCounts> {
        let shown = self.session.shown();
        Some(shown.reveal(shown.review()?.itinerary()?)?.tally)
    }
}

/// Both answers of the map on show.
pub fn counts(session: &Session) -> Option<(usize, usize)> {
    let count = |part| match session.shown().answer(part) {
        Answer::Known(answer) => answer.parse().ok(),
        _ => None,
    };
    count(Part::One).zip(count(Part::Two))
}
