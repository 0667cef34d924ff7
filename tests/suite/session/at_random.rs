//! Any actions, with tasks finishing in any order: what is shown belongs to the current document.

use gridlens::internals::tools::submission::CheckAction;
use gridlens::internals::{
    Action, Answer, Cause, DeskAction, Effect, Input, Palette, Part, Picture, Puzzle, Step, ToolAction,
    ToolKind,
};
use gridlens::solver::Point;
use gridlens::solver::pipes::Class;
use proptest::prelude::*;
use proptest::sample::select;
use strum::IntoEnumIterator;

use super::Rig;
use crate::maps::generated;
use crate::{plain, seeded};

const FILES: usize = 2;
const VERSIONS: usize = 3;
const MAPS: usize = 2;

/// A map's size says which file, version and map it is, so what is shown can be traced to its text.
fn map_text(file: usize, version: usize, map: usize) -> String {
    generated(6 + file * MAPS + map, 6 + version, 1)
}

#[derive(Clone, Debug)]
enum Event {
    Open { file: usize },
    Write { file: usize, version: usize },
    OpenSerial(u32),
    Show(Puzzle),
    Desk(DeskAction),
    Check(usize),
    RunTask(usize),
    Cancel(usize),
    CatchUp,
}

fn any_event() -> impl Strategy<Value = Event> {
    let printout = (0..FILES, 0..VERSIONS, 0..MAPS)
        .prop_map(|(file, version, map)| Input::pasted(map_text(file, version, map).replace('.', "I")));
    let desk = prop_oneof![
        Just(DeskAction::Reload),
        (0..MAPS).prop_map(DeskAction::ChooseMap),
        (0..10_usize, 0..9_usize).prop_map(|(x, y)| DeskAction::Select(Point::new(x, y))),
        select(ToolKind::iter().collect::<Vec<_>>()).prop_map(|kind| DeskAction::OpenTool(Some(kind))),
        printout.prop_map(|printout| DeskAction::Tool(ToolAction::Compare(printout.into()))),
        Just(DeskAction::Step(Step::Forward)),
        select(&[18_u32, 42][..]).prop_map(|serial| DeskAction::ChooseSerial(serial.into())),
    ];
    prop_oneof![
        2 => (0..FILES).prop_map(|file| Event::Open { file }),
        3 => (0..FILES, 0..VERSIONS).prop_map(|(file, version)| Event::Write { file, version }),
        1 => select(&[18_u32, 42][..]).prop_map(Event::OpenSerial),
        2 => select(&[Puzzle::Pipes, Puzzle::Pipes, Puzzle::Power][..]).prop_map(Event::Show),
        7 => desk.prop_map(Event::Desk),
        3 => (0..5_usize).prop_map(Event::Check),
        12 => any::<usize>().prop_map(Event::RunTask),
        1 => any::<usize>().prop_map(Event::Cancel),
        10 => Just(Event::CatchUp),
    ]
}

struct Run {
    rig: Rig,
    /// By file.
    versions: [usize; FILES],
    checked: usize,
    has_cancelled: bool,
}

impl Run {
    fn new() -> Self {
        let mut run = Self { rig: Rig::new(), versions: [0; FILES], checked: 0, has_cancelled: false };
        (0..FILES).for_each(|file| run.play(Event::Write { file, version: 0 }));
        run.play(Event::Open { file: 0 });
        run.rig.settle();
        run
    }

    fn play(&mut self, event: Event) {
        let action = match event {
            Event::Open { file } => Action::Open(Input::File(self.rig.folder.path().join(file.to_string()))),
            Event::Write { file, version } => {
                self.versions[file] = version;
                let maps: Vec<String> = (0..MAPS).map(|map| map_text(file, version, map)).collect();
                Action::FileChanged(self.rig.write(&file.to_string(), &maps.join("\n")))
            }
            Event::OpenSerial(serial) => Action::Open(Input::pasted(serial.to_string())),
            Event::Show(puzzle) => Action::Show(puzzle),
            Event::Desk(action) => action.into(),
            Event::Check(count) if self.rig.session.shown().puzzle() == Puzzle::Pipes => {
                self.checked = count;
                self.rig
                    .session
                    .apply(ToolAction::CheckCount(CheckAction::Type(Part::Two, count.to_string())));
                ToolAction::CheckCount(CheckAction::Submit(Part::Two)).into()
            }
            Event::RunTask(which) => {
                self.rig.run_task(which);
                return;
            }
            Event::Cancel(which) => {
                let activities = self.rig.session.activities();
                let Some(activity) = activities.get(which % activities.len().max(1)) else { return };
                self.has_cancelled = true;
                Action::Cancel(activity.clone())
            }
            Event::Check(_) | Event::CatchUp => Action::CatchUp,
        };
        self.rig.session.apply(action);
    }

    /// Returns the file and version on show, if it is a map.
    fn assert_consistent(&self) -> Option<(usize, usize)> {
        let shown = self.rig.session.shown();
        assert_eq!(self.rig.alert(), None);
        let Picture::Pipes(picture) = shown.picture(&Palette::DARK, None) else {
            let published =
                if shown.grid().unwrap().serial() == &18.into() { "90,269,16" } else { "232,251,12" };
            assert_eq!(shown.answer(Part::Two), Answer::Known(published.to_owned()));
            return None;
        };
        let (file, map, size) = (shown.name().parse().unwrap(), shown.map().unwrap().index(), shown.extent());
        let version = size.height - 6;
        let solved = plain::pipes::solve(&map_text(file, version, map)).unwrap();
        assert_eq!((size.width, self.rig.answers()), (solved.classes[0].len(), Some(solved.answers())));

        if let Some(verdict) = self.rig.verdict() {
            assert_eq!(verdict.is_right(), self.checked == solved.answers().1);
            if let Some(tally) = self.rig.tally() {
                let Cause::Pipes(fit) = &verdict.causes[0] else { panic!("{verdict:?}") };
                let afresh =
                    fit.likeliest().differences(&crate::maps::solved(&map_text(file, version, map))).unwrap();
                assert_eq!(tally, afresh.tally());
            }
        }
        match &picture.cells.effect {
            Effect::Wrong(wrong) => assert_eq!(wrong.mask().size(), size),
            Effect::Playing(playback) if shown.tool().unwrap().kind() == ToolKind::Walk => {
                assert_eq!(playback.timeline.last_step(), solved.answers().0);
            }
            _ => {}
        }
        let class =
            picture.pinned.map(|pin| solved.classes[pin.y][pin.x]).filter(|&class| class != Class::Loop);
        assert_eq!(
            picture.ray.as_ref().map(|ray| (Some(ray.origin), ray.is_inside())),
            class.map(|class| (picture.pinned, class == Class::Enclosed))
        );
        Some((file, version))
    }
}

proptest! {
    #![proptest_config(seeded(150))]

    #[test]
    fn what_is_shown_belongs_to_the_current_document(events in prop::collection::vec(any_event(), 0..120)) {
        let mut run = Run::new();
        for event in events {
            run.play(event);
            run.assert_consistent();
        }
        run.rig.settle();
        run.play(Event::Show(Puzzle::Pipes));
        let (file, version) = run.assert_consistent().unwrap();
        prop_assert!(run.has_cancelled || version == run.versions[file], "a change on disk was lost");
    }
}
