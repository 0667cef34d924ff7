//! Exports lose nothing, and leave nothing behind.

use std::num::NonZeroU32;
use std::sync::Arc;
use std::time::{Duration, Instant};

use gridlens::internals::{
    Action, DeskAction, Export, ExportOptions, Input, Scene, Session, Sizing, Store, ToolKind, Workers,
};

use super::Rig;
use crate::maps::TINY;
use crate::saving::names_in;

fn png(session: &Session, scale: u32) -> Export {
    let options = ExportOptions {
        sizing: Sizing::PerCell(NonZeroU32::new(scale).unwrap()),
        ..ExportOptions::default()
    };
    session.shown().export(&options, Scene::default()).unwrap()
}

#[test]
fn the_compared_file_is_never_replaced() {
    let (mut rig, _) = Rig::with_file(TINY);
    let printout = rig.write("mine.png", TINY);
    rig.check_output(Input::File(printout.clone()));
    for action in [DeskAction::Reload, DeskAction::ChooseMap(0), DeskAction::OpenTool(Some(ToolKind::Walk))] {
        rig.settle_after(action);
        rig.settle_after(Action::Save(Box::new(png(&rig.session, 1)), printout.clone()));
        assert_eq!(rig.alert(), Some("Could not save mine.png"));
        assert_eq!(std::fs::read_to_string(&printout).unwrap(), TINY);
    }
}

#[test]
fn cancelling_an_export_and_quitting_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut session = Session::new(Store::default(), Workers::new(Arc::new(|| {})));
    session.apply(Action::Save(Box::new(png(&session, 40)), folder.path().join("out.png")));
    let started = Instant::now();
    while names_in(folder.path()).is_empty() {
        assert!(started.elapsed() < Duration::from_mins(1), "the export never began");
        std::thread::yield_now();
    }
    session.apply(Action::Cancel(session.activities().remove(0)));
    session.apply(Action::CatchUp);
    session.apply(Action::Close);
    assert!(names_in(folder.path()).iter().all(|name| name == "out.png"), "{:?}", names_in(folder.path()));
}

#[test]
fn quitting_shows_the_export_that_it_waits_for_and_can_cancel_it() {
    let mut rig = Rig::showing("18");
    let options = ExportOptions { motion: gridlens::internals::Motion::Serials, ..ExportOptions::default() };
    let export = rig.session.shown().export(&options, Scene::default()).unwrap();
    rig.session.apply(Action::Save(Box::new(export), rig.folder.path().join("all.gif")));
    rig.start_quitting();
    let [export] = &rig.session.exports_in_the_way()[..] else { panic!("it is not shown") };
    assert!(!rig.may_close());
    rig.settle_after(Action::Cancel(export.clone()));
    assert!(rig.may_close() && rig.folder.path().read_dir().unwrap().next().is_none());
}

#[test]
fn a_file_that_is_still_being_written_takes_no_second_export() {
    let mut rig = Rig::showing(TINY);
    let path = rig.folder.path().join("out.png");
    for scale in [2, 1] {
        rig.session.apply(Action::Save(Box::new(png(&rig.session, scale)), path.clone()));
    }
    assert_eq!(rig.alert(), Some("Could not save out.png"));
    rig.settle();
    rig.settle_after(Action::Save(Box::new(png(&rig.session, 1)), path));
    assert_eq!(rig.alert(), None);
}
