//! Any actions, with tasks finishing in any order: what is shown belongs to the current document.

use std::fs;
use std::path::PathBuf;

use gridlens::internals::{Command, Effect, Input, OpenMap, Page, Part, Picture, Puzzle, RowOrColumn};
use gridlens::solver::Point;
use gridlens::solver::pipes::{Class, Tile};
use proptest::prelude::*;
use proptest::sample::select;

use super::Rig;
use crate::maps::generated;
use crate::saving::names_in;
use crate::{plain, seeded};

const FILES: usize = 2;
const VERSIONS: usize = 3;
const MAPS: usize = 2;

/// A map's width says which file and which of its maps it is. The first file has one map, so that it can be saved.
fn map_text(file: usize, version: usize, map: usize) -> String {
    generated(6 + file * MAPS + map, 6 + version, 1)
}

fn file_text(file: usize, version: usize) -> String {
    (0..=file).map(|map| map_text(file, version, map)).collect::<Vec<_>>().join("\n")
}

#[derive(Clone, Debug)]
enum Event {
    Open {
        file: usize,
    },
    Write {
        file: usize,
        version: usize,
    },
    OpenSerial(u32),
    Show(Puzzle),
    Command(Command),
    ChooseMap(usize),
    Select(Point),
    OpenTool(&'static str),
    Check(usize),
    CheckPicture(String),
    AddRow(usize),
    Erase(Point),
    Save,
    /// The answer to whatever is being asked: whether to go ahead.
    Answer(bool),
    RunTask(usize),
    Cancel(usize),
    CatchUp,
}

fn tool_names() -> Vec<&'static str> {
    Rig::new().app.pipes.tools().rows().iter().map(|row| row.name).collect()
}

fn any_event() -> impl Strategy<Value = Event> {
    let (tile, version) = (|| (0..10_usize, 0..9_usize).prop_map(|(x, y)| Point::new(x, y)), || 0..VERSIONS);
    let printout =
        (0..FILES, version()).prop_map(|(file, version)| map_text(file, version, 0).replace('.', "I"));
    let tool = prop_oneof![
        select(&[Command::Reload, Command::Next][..]).prop_map(Event::Command),
        (0..MAPS).prop_map(Event::ChooseMap),
        tile().prop_map(Event::Select),
        select(tool_names()).prop_map(Event::OpenTool),
        printout.prop_map(Event::CheckPicture),
        (0..5_usize).prop_map(Event::Check),
    ];
    let editing = prop_oneof![
        (0..6_usize).prop_map(Event::AddRow),
        tile().prop_map(Event::Erase),
        select(&[Command::Undo, Command::Undo, Command::Redo][..]).prop_map(Event::Command),
        Just(Event::Save),
    ];
    prop_oneof![
        2 => (0..FILES).prop_map(|file| Event::Open { file }),
        3 => (0..FILES, version()).prop_map(|(file, version)| Event::Write { file, version }),
        1 => select(&[18_u32, 42][..]).prop_map(Event::OpenSerial),
        2 => select(&[Puzzle::Pipes, Puzzle::Pipes, Puzzle::Power][..]).prop_map(Event::Show),
        9 => tool,
        6 => editing,
        3 => any::<bool>().prop_map(Event::Answer),
        14 => any::<usize>().prop_map(Event::RunTask),
        1 => any::<usize>().prop_map(Event::Cancel),
        4 => Just(Event::CatchUp),
    ]
}

struct Run {
    rig: Rig,
    checked: usize,
    /// Whether the user has turned down or cancelled anything, which may leave the window behind its file.
    has_declined: bool,
    /// Whether the user has agreed to lose the edits, which go when the file has been read.
    has_discarded: bool,
}

impl Run {
    fn new() -> Self {
        let mut run = Self { rig: Rig::new(), checked: 0, has_declined: false, has_discarded: false };
        (0..FILES).for_each(|file| run.play(Event::Write { file, version: 0 }));
        run.play(Event::Open { file: 0 });
        run.rig.settle();
        run
    }

    fn path(&self, file: usize) -> PathBuf {
        self.rig.folder.path().join(file.to_string())
    }

    fn play(&mut self, event: Event) {
        let (is_asking, is_map) = (self.rig.app.pipes.maps().is_asking(), self.rig.puzzle() == Puzzle::Pipes);
        let unsaved = self.texts(|map| map.document.has_unsaved_edits());
        let may_change_edits = matches!(
            event,
            Event::AddRow(_)
                | Event::Erase(_)
                | Event::Command(Command::Undo | Command::Redo)
                | Event::Answer(true)
        );
        self.has_discarded &= self.rig.task_count() > 0;
        let was_discarding = self.has_discarded;
        match event {
            Event::Write { file, version } => {
                let path = self.rig.write(&file.to_string(), &file_text(file, version));
                self.rig.report_change(&path);
            }
            // A task's result waits for the next catching up, and anything can come between.
            Event::RunTask(which) => {
                self.rig.run_task(which);
                return;
            }
            Event::CatchUp => {}
            Event::Answer(goes_ahead) => self.answer(goes_ahead),
            _ if is_asking => {}
            Event::Open { file } => self.rig.start_opening(Input::File(self.path(file))),
            Event::OpenSerial(serial) => self.rig.start_opening(Input::pasted(serial.to_string())),
            Event::Show(puzzle) => self.rig.app.show(puzzle),
            Event::Cancel(which) => {
                let activities = self.rig.app.session.workers.activities();
                if let Some(activity) = activities.get(which % activities.len().max(1)) {
                    self.has_declined = true;
                    activity.cancel();
                }
            }
            event if is_map => self.play_on_map(event),
            _ => {}
        }
        self.rig.catch_up();
        if may_change_edits || was_discarding {
            return;
        }
        for unsaved in unsaved.into_iter().filter(|unsaved| !self.texts(|_| true).contains(unsaved)) {
            let is_on_disk =
                |name: String| fs::read_to_string(self.rig.folder.path().join(name)).unwrap() == unsaved;
            assert!(names_in(self.rig.folder.path()).into_iter().any(is_on_disk), "edits were lost unasked");
        }
    }

    /// Of the user's map, and of any small one that is shown in its place.
    fn texts(&self, is_wanted: impl Fn(&OpenMap) -> bool) -> Vec<String> {
        let maps =
            [&self.rig.app.pipes.maps().input, self.rig.map()].into_iter().filter(|map| is_wanted(map));
        maps.map(|map| map.document.map().to_string()).collect()
    }

    fn play_on_map(&mut self, event: Event) {
        let rig = &mut self.rig;
        match event {
            Event::Command(command) => rig.start_command(command),
            Event::ChooseMap(map) => rig.start_choosing_map(map),
            Event::Select(tile) => rig.start_selecting(tile),
            Event::OpenTool(tool) => rig.app.pipes.open_tool(tool, &mut rig.app.session),
            Event::CheckPicture(picture) => rig.app.check_output(Input::pasted(picture)),
            Event::Check(count) => {
                self.checked = count;
                rig.app.check_output(Input::pasted(format!("Part 2: {count}")));
            }
            Event::AddRow(index) => rig.insert(RowOrColumn::Row, index),
            // The plain solver needs an S.
            Event::Erase(tile) if rig.map().document.map().tile(tile) != Some(Tile::Start) => {
                rig.set(tile.x, tile.y, Tile::Ground);
            }
            Event::Save => {
                let path = rig.path_to_save().map_or(
                    rig.folder.path().join(if rig.app.pipes.maps().shows_small_map() {
                        "small"
                    } else {
                        "copy"
                    }),
                    ToOwned::to_owned,
                );
                rig.start_saving(&path);
            }
            _ => {}
        }
    }

    fn answer(&mut self, goes_ahead: bool) {
        let (maps, session) = (self.rig.app.pipes.maps_mut(), &mut self.rig.app.session);
        self.has_declined |= maps.is_asking() && !goes_ahead;
        self.has_discarded |= maps.is_asking() && goes_ahead;
        match (maps.save_conflict().is_some(), goes_ahead) {
            _ if !maps.is_asking() => {}
            (true, true) => maps.replace_changed_file(session),
            (true, false) => maps.cancel_save(),
            (false, true) => maps.discard_edits(session),
            (false, false) => maps.keep_edits(),
        }
    }

    fn assert_verdict_is_about_input(&self) {
        let (Some(verdict), text) = (self.rig.verdict(), &self.texts(|_| true)[0]) else { return };
        let (one, two) = plain::pipes::solve(text).unwrap().answers();
        assert_eq!(verdict.is_right(), self.checked == one || self.checked == two);
        if let Some(tally) = self.rig.tally() {
            let fit = verdict.causes[0].likeliest();
            assert_eq!(tally, fit.differences(&crate::maps::solved(text)).unwrap().tally());
        }
    }

    fn assert_consistent(&self) {
        assert_eq!(self.rig.app.session.messages.alert().map(|alert| &alert.title), None);
        let Picture::Pipes(picture) = self.rig.picture() else {
            let published = if self.rig.serial() == &18.into() { "90,269,16" } else { "232,251,12" };
            return assert_eq!(self.rig.answer(Part::Two), published);
        };
        let (text, map) = (self.rig.text(), self.rig.map());
        if let Ok(file) = self.rig.name().parse::<usize>()
            && !self.rig.app.pipes.maps().shows_small_map()
            && map.solved().map_count() > file
        {
            assert_eq!(map.size().width, 6 + file * MAPS + map.solved().index());
        }
        let solved = plain::pipes::solve(&text);
        assert_eq!(self.rig.answers(), solved.as_ref().map(plain::pipes::Solved::answers));
        self.assert_verdict_is_about_input();
        let Some(solved) = solved else { return assert!(picture.cells.effect == Effect::None) };
        match &picture.cells.effect {
            Effect::Wrong(wrong) => assert_eq!(wrong.mask().size(), map.size()),
            Effect::Playing(playback) if self.rig.tool() == Some("walk") => {
                assert_eq!(playback.timeline.last_step(), solved.answers().0);
            }
            _ => {}
        }
        // A hint leaves out the marks that a later one explains.
        if self.rig.tool() == Some("hints") {
            return;
        }
        let class =
            picture.pinned.map(|pin| solved.classes[pin.y][pin.x]).filter(|&class| class != Class::Loop);
        assert_eq!(
            picture.ray.as_ref().map(|ray| (Some(ray.origin), ray.is_inside())),
            class.map(|class| (picture.pinned, class == Class::Enclosed))
        );
    }
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn what_is_shown_belongs_to_the_current_document(events in prop::collection::vec(any_event(), 0..120)) {
        let mut run = Run::new();
        for event in events {
            run.play(event);
            run.assert_consistent();
        }
        run.rig.settle();
        run.rig.show(Puzzle::Pipes);
        run.assert_consistent();
        let rig = &run.rig;
        if !run.has_declined && !rig.has_unsaved_edits() && rig.alert().is_none() && rig.save_conflict().is_none() {
            let on_disk = fs::read_to_string(rig.path().unwrap()).unwrap();
            prop_assert!(on_disk.contains(run.texts(|_| true)[0].trim_end()), "a change on disk was lost");
        }
    }
}
