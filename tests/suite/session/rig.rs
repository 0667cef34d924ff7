//! The tests' one way into the app. A helper runs all tasks to their end, unless its name says `start`
//! or it is an edit.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use gridlens::internals::{
    App, Brush, Command, DifferenceCounts, Export, ExportOptions, Input, LoopStatus, OpenMap, Palette, Part,
    PendingDiscard, Picture, PipeMaze, PipesCheck, Place, Player, Puzzle, RowOrColumn, Spoilers, Store,
    Theme, Verdict, Work, Workers,
};
use gridlens::solver::pipes::Tile;
use gridlens::solver::power::{Serial, SquareSize};
use gridlens::solver::{Point, Size};
use tempfile::TempDir;

pub struct Rig {
    pub app: App,
    pub folder: TempDir,
    queue: Rc<RefCell<Vec<Work>>>,
}

/// Setting up, and running tasks.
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
        Self { app: App::new(store, workers), queue, folder: tempfile::tempdir().unwrap() }
    }

    pub fn showing(text: &str) -> Self {
        let mut rig = Self::new();
        rig.open(Input::pasted(text));
        rig
    }

    /// A rig with a file of this text open.
    pub fn with_file(text: &str) -> (Self, PathBuf) {
        let mut rig = Self::new();
        let path = rig.write("input.txt", text);
        rig.open(Input::File(path.clone()));
        (rig, path)
    }

    pub fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        std::fs::write(&path, text).unwrap();
        path
    }

    pub fn rewrite(&mut self, path: &Path, text: &str) {
        std::fs::write(path, text).unwrap();
        self.notice_change(path);
    }

    /// Runs one of the waiting tasks. Returns whether there was any.
    pub fn run_task(&self, which: usize) -> bool {
        let waiting = self.queue.borrow().len();
        (waiting > 0).then(|| self.queue.borrow_mut().remove(which % waiting)).map(|work| work()).is_some()
    }

    pub fn catch_up(&mut self) {
        self.app.catch_up();
    }

    pub fn settle(&mut self) {
        self.catch_up();
        while self.run_task(0) {
            self.catch_up();
        }
    }

    pub fn cancel(&mut self, which: usize) {
        self.app.session.workers.activities()[which].cancel();
        self.settle();
    }
}

/// What a user can do.
impl Rig {
    pub fn start_opening(&mut self, input: Input) {
        self.app.session.open(input);
    }

    pub fn start_command(&mut self, command: Command) {
        let (page, session) = self.app.page_mut();
        page.run(command, session);
    }

    pub fn start_choosing_map(&mut self, index: usize) {
        self.app.pipes.maps_mut().choose_map(index, &mut self.app.session);
    }

    pub fn start_selecting(&mut self, cell: Point) {
        match self.puzzle() {
            Puzzle::Pipes => self.app.pipes.select(cell, &mut self.app.session),
            Puzzle::Power => self.app.power.select(Place::named(cell), &mut self.app.session),
        }
    }

    pub fn start_quitting(&mut self) {
        self.app.quit();
    }

    pub fn start_resuming(&mut self) {
        self.app.resume();
    }

    pub fn start_saving(&mut self, path: &Path) {
        self.app.save_map(self.app.pipes.maps().text_to_save(), path.to_owned());
    }

    pub fn start_exporting(&mut self, options: &ExportOptions, path: &Path) {
        self.app.export(export_of(&self.app, options), path.to_owned());
    }

    pub fn report_change(&mut self, path: &Path) {
        self.app.file_changed(path);
    }

    pub fn keep_edits(&mut self) {
        self.app.pipes.maps_mut().keep_edits();
    }

    pub fn close(&mut self) {
        self.app.close();
    }

    pub fn open(&mut self, input: Input) {
        self.start_opening(input);
        self.settle();
    }

    pub fn open_blank(&mut self) {
        self.app.pipes.maps_mut().open_blank(&mut self.app.session);
        self.settle();
    }

    pub fn command(&mut self, command: Command) {
        self.start_command(command);
        self.settle();
    }

    pub fn reload(&mut self) {
        self.start_command(Command::Reload);
        self.settle();
    }

    pub fn quit(&mut self) {
        self.start_quitting();
        self.settle();
    }

    pub fn discard_edits(&mut self) {
        self.app.pipes.maps_mut().discard_edits(&mut self.app.session);
        self.settle();
    }

    pub fn restore_draft(&mut self) {
        self.app.pipes.maps_mut().restore_draft(&mut self.app.session);
        self.settle();
    }

    pub fn discard_draft(&mut self) {
        self.app.pipes.maps_mut().discard_draft();
        self.settle();
    }

    pub fn cancel_save(&mut self) {
        self.app.pipes.maps_mut().cancel_save();
        self.settle();
    }

    pub fn replace_changed_file(&mut self) {
        self.app.pipes.maps_mut().replace_changed_file(&mut self.app.session);
        self.settle();
    }

    pub fn choose_map(&mut self, index: usize) {
        self.start_choosing_map(index);
        self.settle();
    }

    pub fn select(&mut self, cell: Point) {
        self.start_selecting(cell);
        self.settle();
    }

    pub fn solve_as_it_stands(&mut self) {
        self.app.pipes.maps_mut().input.solve_as_it_stands(&self.app.session.workers);
        self.settle();
    }

    pub fn notice_change(&mut self, path: &Path) {
        self.report_change(path);
        self.settle();
    }

    pub fn show(&mut self, puzzle: Puzzle) {
        self.app.show(puzzle);
        self.settle();
    }

    pub fn open_tool(&mut self, name: &str) {
        let (page, session) = self.app.page_mut();
        page.open_tool(name, session);
        self.settle();
        assert_eq!(self.tool(), Some(name));
    }

    pub fn seek(&mut self, share: f64) {
        player_of(&mut self.app).unwrap().seek(share);
        self.settle();
    }

    pub fn check_output(&mut self, output: Input) {
        self.app.check_output(output);
        self.settle();
    }

    pub fn check(&mut self, part: Part, typed: &str) {
        self.app.check_output(Input::pasted(format!("{part}: {typed}")));
        self.settle();
    }

    pub fn set_size(&mut self, side: usize) {
        self.app.power.grid_mut().dials.set_size(SquareSize::new(side).unwrap());
        self.settle();
    }

    pub fn save_to(&mut self, path: &Path) {
        self.start_saving(path);
        self.settle();
    }

    /// Saves as Ctrl+S does when it needs no name.
    pub fn save(&mut self) {
        let path = self.path_to_save().expect("Save has a file").to_owned();
        self.save_to(&path);
    }

    /// Sets what is hidden in the puzzle on show.
    pub fn hide(&mut self, spoilers: Spoilers) {
        let (page, session) = self.app.page_mut();
        page.hide(spoilers, session);
        self.settle();
    }

    pub fn undo(&mut self) {
        self.edit(OpenMap::undo);
    }

    pub fn redo(&mut self) {
        self.edit(OpenMap::redo);
    }

    pub fn clear_strays(&mut self) {
        self.edit(OpenMap::clear_strays);
    }

    pub fn add_row(&mut self) {
        self.edit(|map| map.insert(RowOrColumn::Row, 1));
    }

    pub fn insert(&mut self, line: RowOrColumn, index: usize) {
        self.edit(|map| map.insert(line, index));
    }

    pub fn remove(&mut self, line: RowOrColumn, index: usize) {
        self.edit(|map| map.remove(line, index));
    }

    pub fn set(&mut self, x: usize, y: usize, tile: Tile) {
        self.edit(|map| map.set_tile(Point::new(x, y), tile));
    }

    pub fn drag(&mut self, brush: Brush, corners: &[(usize, usize)]) {
        self.edit(|map| {
            map.choose_brush(brush);
            map.press(Point::new(corners[0].0, corners[0].1));
            for &(x, y) in &corners[1..] {
                map.drag_to(Point::new(x, y));
            }
            map.end_gesture();
        });
    }

    /// The window catches up after each frame, and so does this. No task is run.
    fn edit(&mut self, change: impl FnOnce(&mut OpenMap)) {
        change(self.app.pipes.maps_mut().shown_mut());
        self.catch_up();
    }
}

/// What a user can see.
impl Rig {
    pub fn map(&self) -> &OpenMap {
        self.app.pipes.maps().shown()
    }

    pub fn picture(&self) -> Picture {
        self.app.page().picture(&Palette::DARK, true, &self.app.session.settings)
    }

    /// The name of the open tool.
    pub fn tool(&self) -> Option<&'static str> {
        self.app.page().tool().map(|tool| tool.name)
    }

    pub fn describe(&self, cell: Point) -> String {
        match self.puzzle() {
            Puzzle::Pipes => self.map().describe(cell, &self.app.session.settings).unwrap(),
            Puzzle::Power => self.app.power.describe(Place::named(cell), &self.app.session.settings).unwrap(),
        }
    }

    /// The title of the newest alert, or else `outdated` if the input on show is no longer what its file holds.
    pub fn alert(&self) -> Option<&str> {
        let outdated = match self.puzzle() {
            Puzzle::Pipes => self.app.pipes.maps().input.outdated.as_ref(),
            Puzzle::Power => self.app.power.grid().input.reloader.outdated.as_ref(),
        };
        self.app.session.messages.alert().map(|alert| alert.title.as_str()).or(outdated.map(|_| "outdated"))
    }

    pub fn question(&self) -> Option<&PendingDiscard> {
        self.app.pipes.maps().pending_discard()
    }

    pub fn serial(&self) -> &Serial {
        self.app.power.grid().serial()
    }

    pub fn pin(&self) -> Option<Point> {
        self.map().pin()
    }

    pub fn loop_status(&self) -> &LoopStatus {
        self.map().solved().status()
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.app.pipes.maps().has_unsaved_edits()
    }

    pub fn name(&self) -> String {
        self.app.page().name()
    }

    pub fn path(&self) -> Option<&Path> {
        self.app.page().path()
    }

    pub fn path_to_save(&self) -> Option<&Path> {
        self.map().document.path_to_save()
    }

    pub fn answer(&self, part: Part) -> String {
        answer(&self.app, part)
    }

    pub fn answers(&self) -> Option<(usize, usize)> {
        counts(&self.app)
    }

    pub fn extent(&self) -> Size {
        self.map().size()
    }

    pub fn puzzle(&self) -> Puzzle {
        self.app.puzzle()
    }

    pub fn may_close(&self) -> bool {
        self.app.may_close()
    }

    pub fn save_conflict(&self) -> Option<&Path> {
        self.app.pipes.maps().save_conflict()
    }

    pub fn offered_draft(&self) -> Option<&str> {
        self.app.pipes.maps().offered_draft()
    }

    pub fn watch_count(&self) -> usize {
        self.app.session.watches.count()
    }

    pub fn task_count(&self) -> usize {
        self.app.session.workers.activities().len()
    }

    pub fn text(&self) -> String {
        self.map().document.map().to_string()
    }

    pub fn verdict(&self) -> Option<&Verdict<PipeMaze>> {
        self.app.pipes.tools().get::<PipesCheck>().unwrap().verdicts().first()
    }

    pub fn tally(&self) -> Option<DifferenceCounts> {
        self.app.pipes.tools().get::<PipesCheck>().unwrap().review().tally()
    }
}

/// What the open tool of the page on show plays.
pub fn player_of(app: &mut App) -> Option<&mut Player> {
    match app.puzzle() {
        Puzzle::Pipes => app.pipes.tools_mut().0.player_mut(),
        Puzzle::Power => app.power.tools_mut().0.player_mut(),
    }
}

pub fn export_of(app: &App, options: &ExportOptions) -> Export {
    options.export(app.scene(Theme::Dark)).unwrap()
}

/// An answer of the picture on show, as its card has it.
pub fn answer(app: &App, part: Part) -> String {
    match app.puzzle() {
        Puzzle::Pipes => app.pipes.maps().shown().answer(part, &app.session.settings).to_string(),
        Puzzle::Power => app.power.grid().answer(part, &app.session.settings).to_string(),
    }
}

/// Both answers of the map on show.
pub fn counts(app: &App) -> Option<(usize, usize)> {
    let count = |part| answer(app, part).parse().ok();
    count(Part::One).zip(count(Part::Two))
}
