//! The user's map, any small map that is shown in its place, and all that keeps their edits from being lost.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::open_map::OpenMap;
use super::reloading::{FileNews, Revision};
use super::small_map::SmallMap;
use crate::app::session::Session;
use crate::app::session::disk_file::{DiskFile, Fingerprint};
use crate::app::session::map::document::{Document, LoadedMap};
use crate::app::session::map::draft::{DraftKeeper, LeftDraft};
use crate::app::session::map::history::Version;
use crate::app::session::map::saves::{MapText, SaveConflict, SaveOutcome, SaveRequest, Saves};
use crate::app::session::opening::{Input, Loaded, Reread, SAMPLES};
use crate::solver::pipes::{PipeMap, Tile};
use crate::solver::{Grid, Progress, Size};
use crate::wording::escaped_path;

const BLANK_SIZE: Size = Size::new(16, 12);

pub struct Maps {
    pub input: OpenMap,
    small: Option<ShownSmallMap>,
    pending_discard: Option<PendingDiscard>,
    saves: Saves,
    save_conflict: Option<SaveConflict>,
    /// The change on disk that the user has been told of, so that they are asked only once.
    reported_change: Option<Fingerprint>,
    has_consent_to_close: bool,
    input_draft: DraftKeeper,
    small_draft: DraftKeeper,
    /// The drafts of earlier windows, with the newest last.
    left_drafts: Vec<LeftDraft>,
}

struct ShownSmallMap {
    source: SmallMap,
    map: OpenMap,
}

/// What waits for the user's word, because it would lose their unsaved edits.
pub enum PendingDiscard {
    Open(Box<OpenMap>),
    /// Another small map, or with `None` the user's input, is to take the canvas.
    Show(Option<Box<SmallMap>>),
    ChooseMap(usize),
    Reload,
    RestoreDraft,
    ChangeOnDisk,
    Close,
}

impl Maps {
    pub fn new(drafts_folder: Option<&Path>) -> Self {
        let Ok(Loaded::Map(sample)) = Input::Sample(SAMPLES[0]).load(&Progress::default()) else {
            unreachable!("the first sample is a map")
        };
        Self {
            input: OpenMap::new(*sample),
            small: None,
            pending_discard: None,
            saves: Saves::default(),
            save_conflict: None,
            reported_change: None,
            has_consent_to_close: false,
            input_draft: DraftKeeper::new(drafts_folder),
            small_draft: DraftKeeper::new(drafts_folder),
            left_drafts: drafts_folder.map(LeftDraft::all_in).unwrap_or_default(),
        }
    }

    /// The map on the canvas.
    pub fn shown(&self) -> &OpenMap {
        self.small.as_ref().map_or(&self.input, |small| &small.map)
    }

    pub fn shown_mut(&mut self) -> &mut OpenMap {
        self.small.as_mut().map_or(&mut self.input, |small| &mut small.map)
    }

    pub fn shows_small_map(&self) -> bool {
        self.small.is_some()
    }

    /// The small map on the canvas as its tool made it, while the user has not changed it.
    pub fn unedited_small_map(&self) -> Option<&SmallMap> {
        let small = self.small.as_ref()?;
        small.map.document.history.is_at_start().then_some(&small.source)
    }

    pub fn has_unsaved_edits(&self) -> bool {
        self.input.document.has_unsaved_edits() || self.shown().document.has_unsaved_edits()
    }

    pub fn open(&mut self, loaded: Box<LoadedMap>, session: &mut Session) {
        self.ask_before(PendingDiscard::Open(Box::new(OpenMap::new(*loaded))), session);
    }

    /// Opens an empty map in the editor, for the program of the map that it replaces.
    pub fn open_blank(&mut self, session: &mut Session) {
        session.stop_opening();
        let mut document =
            Document::of_map("Blank map", PipeMap::from_tiles(Grid::filled(BLANK_SIZE, Tile::Ground.into())));
        document.program_input.clone_from(&self.input.document.program_input);
        let mut map = OpenMap::new(document.solve(&Progress::default()));
        map.set_editing(true);
        self.ask_before(PendingDiscard::Open(Box::new(map)), session);
    }

    pub fn show_small_map(&mut self, small: SmallMap, session: &mut Session) {
        self.ask_before(PendingDiscard::Show(Some(Box::new(small))), session);
    }

    pub fn show_input(&mut self, session: &mut Session) {
        if self.shows_small_map() {
            self.ask_before(PendingDiscard::Show(None), session);
        }
    }

    /// Gives the canvas back, unless that would have to ask about edits.
    pub fn drop_unedited_small_map(&mut self) {
        self.small.take_if(|small| small.map.document.history.is_at_start());
    }

    pub fn choose_map(&mut self, index: usize, session: &mut Session) {
        self.ask_before(PendingDiscard::ChooseMap(index), session);
    }

    /// Reads the file again, and shows it in whatever state it is.
    pub fn reload(&mut self, session: &mut Session) {
        if self.input.document.has_unsaved_edits() {
            self.ask_before(PendingDiscard::Reload, session);
        } else {
            self.input.reread(Reread::Asked, &session.workers);
        }
    }

    /// Asks about any unsaved edits, so that the maps can be closed.
    pub fn ask_to_close(&mut self, session: &mut Session) {
        self.ask_before(PendingDiscard::Close, session);
    }

    /// Whether the user has saved or given up their edits, since [`Self::ask_to_close`]. It is true once.
    pub fn take_consent_to_close(&mut self) -> bool {
        std::mem::take(&mut self.has_consent_to_close)
    }

    pub fn is_saving(&self) -> bool {
        !self.saves.is_idle()
    }

    pub fn is_asking(&self) -> bool {
        self.save_conflict.is_some() || self.pending_discard().is_some()
    }

    /// What would lose the edits to the map on the canvas. A save under way may make the question needless.
    pub fn pending_discard(&self) -> Option<&PendingDiscard> {
        if self.saves.is_idle() { self.pending_discard.as_ref() } else { None }
    }

    pub fn keep_edits(&mut self) {
        self.pending_discard = None;
    }

    pub fn discard_edits(&mut self, session: &mut Session) {
        match self.pending_discard.take() {
            // The user's input may have edits too.
            Some(pending) if self.small.take().is_some() => self.ask_before(pending, session),
            Some(pending) => self.carry_out(pending, session),
            None => {}
        }
    }

    /// The name of a map with edits that an earlier window left unsaved.
    pub fn offered_draft(&self) -> Option<&str> {
        self.left_drafts.last().map(LeftDraft::name)
    }

    pub fn restore_draft(&mut self, session: &mut Session) {
        self.ask_before(PendingDiscard::RestoreDraft, session);
    }

    pub fn discard_draft(&mut self) {
        if let Some(draft) = self.left_drafts.pop() {
            draft.remove();
        }
    }

    /// The map on the canvas, with the line ends of its file.
    pub fn text_to_save(&self) -> MapText {
        let document = &self.shown().document;
        let small = self.unedited_small_map();
        let stem = match (small, document.path().and_then(Path::file_stem)) {
            (Some(small), _) => small.stem.clone(),
            (None, Some(stem)) => format!("{}-edited", stem.display()),
            (None, None) => "map".to_owned(),
        };
        let bytes = small.and_then(|small| small.bytes_as_tested.clone()).unwrap_or_else(|| {
            let form = document.file.as_ref().and_then(DiskFile::form);
            form.cloned().unwrap_or_default().text_of(document.map()).into_bytes()
        });
        MapText { stem, bytes: Arc::new(bytes), version: document.history.version() }
    }

    /// `in_use` are the files that are being read from. Of those, a map may replace only its own.
    pub fn save(&mut self, map: MapText, path: PathBuf, mut in_use: Vec<PathBuf>, session: &mut Session) {
        let own = self.map_with(map.version).and_then(|map| map.document.path());
        in_use.retain(|file| Some(file.as_path()) != own);
        self.saves.add(SaveRequest { map, path, inputs: in_use, may_replace: None });
        self.take_saves(session);
    }

    /// The file that a save would have replaced, though another program has changed it.
    pub fn save_conflict(&self) -> Option<&Path> {
        Some(&self.save_conflict.as_ref()?.request.path)
    }

    pub fn replace_changed_file(&mut self, session: &mut Session) {
        if let Some(SaveConflict { request, found }) = self.save_conflict.take() {
            self.saves.add(SaveRequest { may_replace: Some(found), ..request });
            self.take_saves(session);
        }
    }

    pub fn cancel_save(&mut self) {
        self.save_conflict = None;
    }

    pub fn update(&mut self, session: &mut Session) {
        self.take_saves(session);
        // Until its outcome is in, our own save would be taken for a change.
        if self.saves.is_idle() {
            match self.input.take_revision(session) {
                Some(FileNews::Conflict(found))
                    if self.reported_change != Some(found) && self.pending_discard.is_none() =>
                {
                    self.reported_change = Some(found);
                    self.ask_before(PendingDiscard::ChangeOnDisk, session);
                }
                Some(FileNews::Unchanged) => self.settle_change_on_disk(None),
                _ => {}
            }
        }
        self.input.update(&session.workers);
        if let Some(small) = &mut self.small {
            small.map.take_revision(session);
            small.map.update(&session.workers);
        }
        if let Some(error) = self.input_draft.take_error().or_else(|| self.small_draft.take_error()) {
            session.messages.warn(format!("No draft of your edits is being kept: {error}."));
        }
    }

    /// Makes the drafts those of the unsaved edits.
    pub fn keep_drafts(&mut self) {
        self.input_draft.keep(&self.input.document);
        match &self.small {
            Some(small) => self.small_draft.keep(&small.map.document),
            None => self.small_draft.clear(),
        }
    }

    pub fn clear_drafts(&mut self) {
        self.input_draft.clear();
        self.small_draft.clear();
    }

    /// Blocks until a save has ended, and the drafts are written.
    pub fn finish_writing(&mut self) {
        self.saves.finish();
        self.input_draft.flush();
        self.small_draft.flush();
    }

    /// Goes ahead at once if no edits can be lost. The question is always about the map on the canvas.
    fn ask_before(&mut self, pending: PendingDiscard, session: &mut Session) {
        if self.saves.is_idle() {
            self.small.take_if(|small| !small.map.document.has_unsaved_edits());
            let keeps_input = matches!(pending, PendingDiscard::Show(_));
            if self.small.is_none() && (keeps_input || !self.input.document.has_unsaved_edits()) {
                return self.carry_out(pending, session);
            }
        }
        self.pending_discard = Some(pending);
    }

    fn carry_out(&mut self, pending: PendingDiscard, session: &mut Session) {
        match pending {
            PendingDiscard::Open(map) => self.install(*map, session),
            PendingDiscard::Show(small) => {
                self.small = small.map(|source| ShownSmallMap { map: source.open(), source: *source });
            }
            PendingDiscard::ChooseMap(index) => self.input.choose_map(index, &session.workers),
            PendingDiscard::Reload | PendingDiscard::ChangeOnDisk => {
                self.input.reread(Reread::Discarding, &session.workers);
            }
            PendingDiscard::RestoreDraft => {
                let Some(draft) = self.left_drafts.pop() else { return };
                // The last run's file may still be on its way in.
                session.stop_opening();
                self.install(OpenMap::new(draft.document().solve(&Progress::default())), session);
                self.input.set_editing(true);
                // The old draft stays until this window has a copy.
                self.keep_drafts();
                if self.input_draft.flush() {
                    draft.remove();
                }
            }
            PendingDiscard::Close => self.has_consent_to_close = true,
        }
    }

    fn install(&mut self, map: OpenMap, session: &mut Session) {
        session.note_opened(map.document.path());
        self.input = map;
        self.reported_change = None;
    }

    /// The open map that a version is of. It may have been closed since.
    fn map_with(&mut self, version: Version) -> Option<&mut OpenMap> {
        let small = self.small.as_mut().map(|small| &mut small.map);
        small.into_iter().chain([&mut self.input]).find(|map| map.document.history.has(version))
    }

    fn take_saves(&mut self, session: &mut Session) {
        match self.saves.take_outcome() {
            None => {}
            Some(SaveOutcome::Saved { file, version }) => self.take_saved(file, version, session),
            Some(SaveOutcome::Conflict(conflict)) => {
                self.settle_change_on_disk(Some(conflict.found));
                self.save_conflict = Some(conflict);
            }
            Some(SaveOutcome::Failed { path, problem }) => {
                // The user has to see a failure, so what waited only for the save is called off.
                if !self.shown().document.has_unsaved_edits() {
                    self.pending_discard = None;
                }
                session.messages.raise_failed_save(&path, problem);
            }
        }
        if let Some(request) = self.saves.take_next() {
            let own = self.map_with(request.map.version).and_then(|map| map.document.file.clone());
            self.saves.start(request, own, &session.workers);
        }
        if let Some(pending) = self.pending_discard.take() {
            self.ask_before(pending, session);
        }
    }

    fn take_saved(&mut self, file: DiskFile, version: Version, session: &mut Session) {
        session.messages.confirm(format!("Saved {}", escaped_path(file.path())));
        session.settings.add_recent(file.path());
        session.has_opened = true;
        let history = &self.input.document.history;
        if history.has(version) {
            let is_all_saved = self.saves.is_idle() && history.version() == version;
            self.settle_change_on_disk(None);
            let is_about_old_file =
                |pending: &mut _| matches!(pending, PendingDiscard::ChooseMap(_) | PendingDiscard::Reload);
            // The user has asked for something else of the old file, so the document stays with that.
            if let Some(pending) = self.pending_discard.take_if(is_about_old_file)
                && is_all_saved
            {
                return self.carry_out(pending, session);
            }
        }
        if let Some(map) = self.map_with(version) {
            map.document.take_saved(file, version);
            map.outdated = None;
            map.revision = Revision::default();
            if map.solved().map_count() > 1 {
                map.solve();
            }
        }
    }

    /// Withdraws the question about a change on disk. `reported` is a change that the user knows of.
    fn settle_change_on_disk(&mut self, reported: Option<Fingerprint>) {
        self.pending_discard.take_if(|pending| matches!(pending, PendingDiscard::ChangeOnDisk));
        self.reported_change = reported;
    }
}
