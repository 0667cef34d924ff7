//! The owner of everything, and the one door through which it changes.

mod guarding;
mod opening;
mod saving;

use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::time::{Duration, Instant};

use super::action::{Action, DeskAction};
use super::analysis::Analysis;
use super::desk::{Desk, Services};
use super::disk_file::{Fingerprint, SaveConflict, Saves};
use super::document::{Choice, Content, Document, MAX_EDITABLE_DIGITS, Origin};
use super::draft::Drafts;
use super::editing::EditAction;
use super::export::{Exports, Preview};
use super::export_options::ExportOptions;
use super::loading::{Input, Loaded, Manner};
use super::messages::{Messages, Topic};
use super::pending_discard::{Decision, PendingDiscard};
use super::samples::SAMPLES;
use super::settings::{Preference, Settings};
use super::task::{Activity, Fault, Task, Workers};
use super::tools::Tool;
use super::view::View;
use super::watch::Watches;
use super::{Puzzle, Shown, Store};
use crate::input::Problem;
use crate::render::Bitmap;
use crate::solver::Progress;

/// How often a running task's progress is drawn.
const REDRAW_INTERVAL: Duration = Duration::from_millis(50);

pub struct Session {
    puzzle: Puzzle,
    /// By puzzle.
    desks: [Desk; 2],
    opening: Option<Opening>,
    documents_opened: usize,
    pending_discard: Option<PendingDiscard>,
    drafts: Drafts,
    saves: Saves,
    save_conflict: Option<SaveConflict>,
    /// The change on disk that the user has been told of, so that they are asked only once.
    reported_change: Option<Fingerprint>,
    is_quitting: bool,
    /// The last input that could not be opened.
    refused: Option<Input>,
    export_options: ExportOptions,
    preview: Preview,
    settings: Settings,
    store: Store,
    messages: Messages,
    exports: Exports,
    watches: Watches,
    workers: Workers,
}

/// An input on its way in. Until it has been read, it is not known which desk it is for.
struct Opening {
    manner: Manner,
    input: Input,
    task: Task<Result<Loaded, Problem>>,
}

impl Session {
    pub fn new(mut store: Store, workers: Workers) -> Self {
        let (settings, progress) = (store.settings().clone(), Progress::default());
        let map =
            Input::Sample(SAMPLES[0]).load(Choice::default(), &progress).expect("the first sample is a map");
        let content = Content::of_serial(settings.serial.clone(), None);
        let grid = Loaded {
            analysis: Analysis::of(&content, &progress),
            document: Document::new(Origin::default(), content, Vec::new()),
        };
        let mut messages = Messages::default();
        if let Some(remark) = store.take_remark() {
            messages.warn(remark);
        }
        let tool = settings.inspector.tool.as_ref().and_then(|name| name.parse().ok());
        let mut session = Self {
            puzzle: settings.puzzle,
            desks: [map, grid].map(|loaded| Desk::new(loaded, View::new(settings.size))),
            opening: None,
            documents_opened: 0,
            pending_discard: None,
            drafts: store.drafts_folder().map(Drafts::in_folder).unwrap_or_default(),
            saves: Saves::default(),
            save_conflict: None,
            reported_change: None,
            is_quitting: false,
            refused: None,
            export_options: ExportOptions::default(),
            preview: Preview::default(),
            settings,
            store,
            messages,
            exports: Exports::default(),
            watches: Watches::new(workers.wake()),
            workers,
        };
        session.at_desk(session.puzzle, |desk, services| desk.apply(DeskAction::OpenTool(tool), services));
        session
    }

    /// The puzzle on show.
    pub fn shown(&self) -> Shown<'_> {
        Shown::new(&self.desks[self.puzzle as usize], &self.settings)
    }

    pub fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Goes up whenever an input has been opened, or a map saved.
    pub fn documents_opened(&self) -> usize {
        self.documents_opened
    }

    /// What would lose unsaved edits, and waits for a decision. A save under way may make that needless.
    pub fn pending_discard(&self) -> Option<&PendingDiscard> {
        if self.saves.is_idle() { self.pending_discard.as_ref() } else { None }
    }

    /// The name of a map with edits that an earlier window left unsaved.
    pub fn offered_draft(&self) -> Option<&str> {
        self.drafts.offered_name()
    }

    /// The file that a save would have replaced, though another program has changed it.
    pub fn save_conflict(&self) -> Option<&Path> {
        Some(&self.save_conflict.as_ref()?.request.path)
    }

    /// Whether the user has asked to quit, and nothing stands in the way.
    pub fn may_close(&self) -> bool {
        self.is_quitting && self.exports.is_idle() && self.saves.is_idle()
    }

    /// The exports that quitting waits for.
    pub fn exports_in_the_way(&self) -> Vec<Activity> {
        if self.is_quitting { self.exports.activities() } else { Vec::new() }
    }

    pub fn refused(&self) -> Option<&Input> {
        self.refused.as_ref()
    }

    pub fn export_options(&self) -> &ExportOptions {
        &self.export_options
    }

    pub fn preview(&self) -> Option<&Arc<Bitmap>> {
        self.preview.bitmap()
    }

    pub fn messages(&self) -> &Messages {
        &self.messages
    }

    pub fn activities(&self) -> Vec<Activity> {
        self.workers.activities()
    }

    /// How long it is until [`Action::CatchUp`] has something to do or to show, unless woken sooner.
    pub fn time_to_next_event(&self) -> Option<Duration> {
        let now = Instant::now();
        let redraw = (!self.activities().is_empty()).then_some(now + REDRAW_INTERVAL);
        let due = [self.watches.next_due(), self.messages.next_due(), redraw];
        due.into_iter().flatten().min().map(|due| due.saturating_duration_since(now))
    }

    #[cfg(feature = "internals")]
    pub fn watch_count(&self) -> usize {
        self.watches.count()
    }

    pub fn apply(&mut self, action: impl Into<Action>) {
        match action.into() {
            Action::Open(input) => self.open(input.anchored()),
            Action::Show(puzzle) => self.puzzle = puzzle,
            Action::Resume => self.resume(),
            Action::Quit => self.ask_before(PendingDiscard::Quit),
            Action::Stay => self.is_quitting = false,
            Action::Decide(Decision::Keep) => self.pending_discard = None,
            Action::Decide(Decision::Discard) => {
                if let Some(pending) = self.pending_discard.take() {
                    self.carry_out(pending);
                }
            }
            Action::Desk(DeskAction::ChooseMap(map)) if self.puzzle == Puzzle::Pipes => {
                self.ask_before(PendingDiscard::ChooseMap(map));
            }
            Action::Desk(DeskAction::Reload) if self.shown().has_unsaved_edits() => {
                self.ask_before(PendingDiscard::Reload);
            }
            Action::Desk(action) => {
                if matches!(
                    action,
                    DeskAction::OpenTool(Some(_))
                        | DeskAction::Tool(_)
                        | DeskAction::Edit(EditAction::Switch(true))
                ) {
                    self.settings.inspector.is_open = true;
                }
                self.at_desk(self.puzzle, |desk, services| desk.apply(action, services));
            }
            Action::Prefer(preference) => self.prefer(preference),
            Action::SetExportOptions(options) => self.export_options = options,
            Action::Preview(Some(export)) => self.preview.draw(*export, &self.workers),
            Action::Preview(None) => self.preview = Preview::default(),
            Action::Save(export, path) => self.save(*export, path),
            Action::RestoreDraft => self.ask_before(PendingDiscard::RestoreDraft),
            Action::DiscardDraft => self.drafts.discard_offered(),
            Action::ReplaceChangedFile => self.replace_changed_file(),
            Action::CancelSave => self.save_conflict = None,
            Action::CopyPicture(export, clipboard) => self.exports.copy(*export, clipboard, &self.workers),
            Action::RefuseExport(problem) => {
                self.messages.raise(Topic::Exporting, "Could not export the picture", problem);
            }
            Action::Cancel(activity) => activity.cancel(),
            Action::Confirm(text) => self.messages.confirm(text),
            Action::Warn(text) => self.messages.warn(text),
            Action::DismissAlert => self.messages.dismiss_alert(),
            Action::DismissToast => self.messages.dismiss_toast(),
            Action::FileChanged(path) => self.file_changed(&path),
            Action::CatchUp => self.catch_up(),
            Action::Close => {
                self.saves.finish();
                self.exports.finish();
                self.store.flush();
                self.drafts.flush();
            }
        }
        self.watches.follow(&self.files());
        self.remember();
        // Whoever is quitting has saved their edits, or chosen to discard them.
        let document = self.desks[Puzzle::Pipes as usize].document();
        let has_edits_to_keep = !document.history().is_saved() && !self.is_quitting;
        self.drafts.keep(has_edits_to_keep.then_some(document));
    }

    fn at_desk<T>(&mut self, puzzle: Puzzle, work: impl FnOnce(&mut Desk, &mut Services<'_>) -> T) -> T {
        work(
            &mut self.desks[puzzle as usize],
            &mut Services { workers: &self.workers, messages: &mut self.messages, settings: &self.settings },
        )
    }

    fn maps(&self) -> &Desk {
        &self.desks[Puzzle::Pipes as usize]
    }

    fn prefer(&mut self, preference: Preference) {
        let changes_hiding = matches!(preference, Preference::Hide(_));
        self.settings.apply(preference);
        for puzzle in [Puzzle::Pipes, Puzzle::Power].into_iter().filter(|_| changes_hiding) {
            self.at_desk(puzzle, |desk, services| desk.refresh_tool(services));
        }
    }

    /// The files that are being read from. They are watched, and an export never replaces one.
    fn files(&self) -> Vec<PathBuf> {
        let opening = self.opening.as_ref().and_then(|opening| opening.input.path());
        self.desks.iter().flat_map(Desk::files).chain(opening).map(Path::to_owned).collect()
    }

    fn catch_up(&mut self) {
        self.messages.expire();
        self.take_saves();
        self.take_opened();
        for puzzle in [Puzzle::Pipes, Puzzle::Power] {
            // Until its outcome is in, our own save would be taken for a change.
            if self.saves.is_idle() {
                self.take_revision(puzzle);
            }
            self.at_desk(puzzle, Desk::take_results);
        }
        self.preview.take_result();
        if self.exports.take_results(&mut self.messages) {
            // A failure has to be seen.
            self.is_quitting = false;
        }
        while let Some(Fault { label, reason }) = self.workers.take_fault() {
            let problem = Problem::new(
                format!("gridlens ran into a fault: {reason}."),
                "Nothing was changed. Please report it, with your input.",
            );
            self.messages.raise(Topic::Fault, format!("{label} failed"), problem);
        }
        for path in self.watches.take_changed() {
            self.apply(Action::FileChanged(path));
        }
        if let Some(remark) = self.store.take_remark() {
            self.messages.warn(remark);
        }
        if let Some(error) = self.drafts.take_error() {
            self.messages.warn(format!("No draft of your edits is being kept: {error}."));
        }
    }

    /// Brings the settings up to date with what the desks own, and hands them to the store.
    fn remember(&mut self) {
        let desk = &self.desks[Puzzle::Power as usize];
        self.settings.size = desk.view().size();
        if let Some(grid) =
            desk.analysis().grid().filter(|grid| grid.serial().digit_count() <= MAX_EDITABLE_DIGITS)
        {
            self.settings.serial = grid.serial().clone();
        }
        let (shown, other) = (&self.desks[self.puzzle as usize], &self.desks[1 - self.puzzle as usize]);
        if let Some(tool) = shown.tool() {
            self.settings.inspector.tab = tool.kind().entry().tab;
        }
        self.settings.inspector.tool = shown.tool().map(Tool::kind).map(|kind| kind.to_string());
        self.settings.puzzle = self.puzzle;
        // Until something is opened, the last run's file is still the last one.
        if self.documents_opened > 0 {
            self.settings
                .set_last_file(shown.document().path_to_reopen().or(other.document().path_to_reopen()));
        }
        self.store.save_soon(&self.settings);
    }
}
