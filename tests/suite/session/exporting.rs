//! Exports lose nothing, and leave nothing behind.

use std::num::NonZeroU32;
use std::sync::Arc;

use gridlens::internals::{App, ExportOptions, Input, Motion, Sizing, Store, Workers};

use super::Rig;
use super::rig::export_of;
use crate::maps::TINY;
use crate::saving::names_in;
use crate::wait_until;

fn png(scale: u32) -> ExportOptions {
    ExportOptions { sizing: Sizing::PerCell(NonZeroU32::new(scale).unwrap()), ..ExportOptions::default() }
}

#[test]
fn the_checked_file_is_never_replaced() {
    let (mut rig, _) = Rig::with_file(TINY);
    let printout = rig.write("mine.png", TINY);
    rig.check_output(Input::File(printout.clone()));
    let meanwhile: [fn(&mut Rig); 3] = [Rig::reload, |rig| rig.choose_map(0), |rig| rig.open_tool("walk")];
    for act in meanwhile {
        act(&mut rig);
        rig.start_exporting(&png(1), &printout);
        rig.settle();
        assert_eq!(rig.alert(), Some("Could not save mine.png"));
        assert_eq!(std::fs::read_to_string(&printout).unwrap(), TINY);
    }
}

#[test]
fn cancelling_an_export_and_quitting_leaves_no_file() {
    let folder = tempfile::tempdir().unwrap();
    let mut app = App::new(Store::default(), Workers::new(Arc::new(|| {})));
    app.show(gridlens::internals::Puzzle::Power);
    // Its ten thousand frames take many minutes, so it cannot end before it is cancelled.
    let options = ExportOptions { motion: Motion::Serials, serials: 0..=9999, ..ExportOptions::default() };
    app.export(export_of(&app, &options), folder.path().join("out.gif"));
    wait_until(|| !names_in(folder.path()).is_empty());
    app.exports.activities()[0].cancel();
    app.catch_up();
    app.close();
    assert_eq!(names_in(folder.path()), [""; 0]);
}

#[test]
fn quitting_waits_for_an_export_until_it_is_cancelled() {
    let mut rig = Rig::showing("18");
    let options = ExportOptions { motion: Motion::Serials, ..ExportOptions::default() };
    rig.start_exporting(&options, &rig.folder.path().join("all.gif"));
    rig.start_quitting();
    assert!(!rig.may_close());
    rig.cancel(0);
    assert!(rig.may_close());
    assert_eq!(names_in(rig.folder.path()), [""; 0]);
}

#[test]
fn a_file_that_is_still_being_written_takes_no_second_export() {
    let mut rig = Rig::showing(TINY);
    let path = rig.folder.path().join("out.png");
    for scale in [2, 1] {
        rig.start_exporting(&png(scale), &path);
    }
    assert_eq!(rig.alert(), Some("Could not save out.png"));
    rig.settle();
    rig.start_exporting(&png(1), &path);
    rig.settle();
    assert_eq!(rig.alert(), None);
}
