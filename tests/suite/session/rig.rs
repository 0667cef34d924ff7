//! The tests' one way into the app. A helper runs all tasks to their end, unless its name says `start`
//! or it is an edit.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use gridlens::internals::tools::player::PlayerAction;
use gridlens::internals::tools::submission::CheckAction;
use gridlens::internals::{
    Action, Answer, Brush, Decision, DeskAction, DifferenceCounts, EditAction, Hidden, Input, Line, Palette,
    Part, PendingDiscard, Picture, Preference, Puzzle, Session, Standing, Step, Store, Tool, ToolAction,
    ToolKind, Verdict, ViewAction, Work, Workers,
};
use gridlens::solver::pipes::Tile;
use gridlens::solver::power::{Serial, SquareSize};
use gridlens::solver::{Point, Size};
use tempfile::TempDir;

pub struct Rig {
    pub session: Session,
    queue: Rc<RefCell<Vec<Work>>>,
    pub folder: TempDir,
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
    pub fn with_file(text: &str) -> (Self, PathBuf) {
        let mut rig = Self::new();
        let path = rig.write("input.txt", text);
        rig.settle_after(Action::Open(Input::File(path.clone())));
        (rig, path)
    }

    pub fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        std::fs::write(&path, text).unwrap();
        path
    }

    pub fn rewrite(&mut self, path: &Path, text: &str) {
        std::fs::write(path, text).unwrap();
        self.settle_after(Action::FileChanged(path.to_owned()));
    }

    /// Runs one of the waiting tasks. Returns whether there was any.
    pub fn run_task(&self, which: usize) -> bool {
        let waiting = self.queue.borrow().len();
        (waiting > 0).then(|| self.queue.borrow_mut().remove(which % waiting)).map(|work| work()).is_some()
    }

    pub fn settle(&mut self) {
        self.session.apply(Action::CatchUp);
        while self.run_task(0) {
            self.session.apply(Action::CatchUp);
        }
    }

    pub fn settle_after(&mut self, action: impl Into<Action>) {
        self.session.apply(action);
        self.settle();
    }

    pub fn open(&mut self, input: Input) {
        self.settle_after(Action::Open(input));
    }

    pub fn quit(&mut self) {
        self.settle_after(Action::Quit);
    }

    pub fn discard_edits(&mut self) {
        self.settle_after(Action::Decide(Decision::Discard));
    }

    pub fn restore_draft(&mut self) {
        self.settle_after(Action::RestoreDraft);
    }

    pub fn discard_draft(&mut self) {
        self.settle_after(Action::DiscardDraft);
    }

    pub fn cancel_save(&mut self) {
        self.settle_after(Action::CancelSave);
    }

    pub fn replace_changed_file(&mut self) {
        self.settle_after(Action::ReplaceChangedFile);
    }

    pub fn reload(&mut self) {
        self.settle_after(DeskAction::Reload);
    }

    pub fn choose_map(&mut self, index: usize) {
        self.settle_after(DeskAction::ChooseMap(index));
    }

    pub fn select(&mut self, cell: Point) {
        self.settle_after(DeskAction::Select(cell));
    }

    pub fn notice_change(&mut self, path: &Path) {
        self.settle_after(Action::FileChanged(path.to_owned()));
    }

    pub fn show(&mut self, puzzle: Puzzle) {
        self.settle_after(Action::Show(puzzle));
    }

    pub fn hide(&mut self, hidden: Hidden) {
        self.settle_after(Preference::Hide(hidden));
    }

    pub fn open_tool(&mut self, tool: ToolKind) {
        self.settle_after(DeskAction::OpenTool(Some(tool)));
    }

    pub fn seek(&mut self, share: f64) {
        self.settle_after(PlayerAction::Seek(share));
    }

    pub fn next(&mut self) {
        self.settle_after(DeskAction::Step(Step::Forward));
    }

    pub fn next_serial(&mut self) {
        self.settle_after(DeskAction::StepSerial(Step::Forward));
    }

    pub fn check_output(&mut self, output: Input) {
        self.settle_after(ToolAction::Compare(output.into()));
    }

    pub fn set_size(&mut self, side: usize) {
        self.settle_after(ViewAction::SetSize(SquareSize::new(side).unwrap()));
    }

    pub fn cancel(&mut self, which: usize) {
        self.settle_after(Action::Cancel(self.session.activities().remove(which)));
    }

    pub fn start_opening(&mut self, input: Input) {
        self.session.apply(Action::Open(input));
    }

    pub fn start_quitting(&mut self) {
        self.session.apply(Action::Quit);
    }

    pub fn start_resuming(&mut self) {
        self.session.apply(Action::Resume);
    }

    pub fn close(&mut self) {
        self.session.apply(Action::Close);
    }

    pub fn catch_up(&mut self) {
        self.session.apply(Action::CatchUp);
    }

    pub fn keep_edits(&mut self) {
        self.session.apply(Action::Decide(Decision::Keep));
    }

    pub fn start_choosing_map(&mut self, index: usize) {
        self.session.apply(DeskAction::ChooseMap(index));
    }

    pub fn report_change(&mut self, path: &Path) {
        self.session.apply(Action::FileChanged(path.to_owned()));
    }

    pub fn undo(&mut self) {
        self.session.apply(EditAction::Undo);
    }

    pub fn redo(&mut self) {
        self.session.apply(EditAction::Redo);
    }

    pub fn clear_strays(&mut self) {
        self.session.apply(EditAction::ClearStrays);
    }

    pub fn add_row(&mut self) {
        self.session.apply(EditAction::Insert(Line::Row, 1));
    }

    pub fn insert(&mut self, line: Line, index: usize) {
        self.session.apply(EditAction::Insert(line, index));
    }

    pub fn remove(&mut self, line: Line, index: usize) {
        self.session.apply(EditAction::Remove(line, index));
    }

    pub fn set(&mut self, x: usize, y: usize, tile: Tile) {
        self.session.apply(EditAction::Set(Point::new(x, y), tile));
    }

    pub fn question(&self) -> Option<&PendingDiscard> {
        self.session.pending_discard()
    }

    pub fn picture(&self) -> Picture {
        self.session.shown().picture(&Palette::DARK, None)
    }

    pub fn serial(&self) -> &Serial {
        self.session.shown().grid().unwrap().serial()
    }

    pub fn pin(&self) -> Option<Point> {
        self.session.shown().view().pin()
    }

    pub fn loop_status(&self) -> &Standing {
        self.session.shown().map().unwrap().standing()
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.session.shown().has_unsaved_edits()
    }

    pub fn name(&self) -> String {
        self.session.shown().name()
    }

    pub fn path(&self) -> Option<&Path> {
        self.session.shown().path()
    }

    pub fn path_to_save(&self) -> Option<&Path> {
        self.session.shown().path_to_save()
    }

    pub fn answer(&self, part: Part) -> Answer {
        self.session.shown().answer(part)
    }

    pub fn describe(&self, cell: Point) -> String {
        self.session.shown().describe(cell)
    }

    pub fn extent(&self) -> Size {
        self.session.shown().extent()
    }

    pub fn puzzle(&self) -> Puzzle {
        self.session.shown().puzzle()
    }

    pub fn may_close(&self) -> bool {
        self.session.may_close()
    }

    pub fn save_conflict(&self) -> Option<&Path> {
        self.session.save_conflict()
    }

    pub fn offered_draft(&self) -> Option<&str> {
        self.session.offered_draft()
    }

    pub fn watch_count(&self) -> usize {
        self.session.watch_count()
    }

    pub fn task_count(&self) -> usize {
        self.session.activities().len()
    }

    pub fn text(&self) -> String {
        self.session.shown().map_text().unwrap()
    }

    pub fn drag(&mut self, brush: Brush, corners: &[(usize, usize)]) {
        self.session.apply(EditAction::Choose(brush));
        for (index, &(x, y)) in corners.iter().enumerate() {
            self.session
                .apply(if index == 0 { EditAction::Press } else { EditAction::DragTo }(Point::new(x, y)));
        }
        self.session.apply(EditAction::Release);
    }

    pub fn start_saving(&mut self, path: &Path) {
        let map = self.session.shown().map_to_save().unwrap();
        self.session.apply(Action::Save(Box::new(map), path.to_owned()));
    }

    pub fn save_to(&mut self, path: &Path) {
        self.start_saving(path);
        self.settle();
    }

    /// As Ctrl+S does when it needs no name.
    pub fn save(&mut self) {
        let path = self.path_to_save().expect("Save has a file").to_owned();
        self.save_to(&path);
    }

    pub fn check(&mut self, part: Part, typed: &str) {
        self.session.apply(ToolAction::CheckCount(CheckAction::Type(part, typed.to_owned())));
        self.settle_after(ToolAction::CheckCount(CheckAction::Submit(part)));
    }

    pub fn answers(&self) -> Option<(usize, usize)> {
        counts(&self.session)
    }

    pub fn alert(&self) -> Option<&str> {
        self.session.messages().alert().map(|alert| alert.title.as_str())
    }

    pub fn verdict(&self) -> Option<&Verdict> {
        let Tool::CheckCount(tool) = self.session.shown().tool()? else { return None };
        tool.submission().result()?.as_ref().ok()
    }

    pub fn tally(&self) -> Option<DifferenceCounts> {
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
