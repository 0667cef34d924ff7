//! Stored settings.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridlens::internals::{
    Action, ColourMap, DeskAction, Hidden, Input, News, Preference, Puzzle, Scrolling, Session, Settings,
    Store, Theme, Tool, ToolKind, ViewAction, WindowSize, Workers,
};
use gridlens::solver::power::SquareSize;

use crate::maps::TINY;
use crate::saving::names_in;
use crate::session::{Rig, counts};

const VERSION_1: &str = include_str!("../fixtures/settings-v1.json");

fn session_at(path: &Path) -> Session {
    Session::new(Store::at(path.to_owned()), Workers::new(Arc::new(|| {})))
}

#[test]
fn version_1_opens_whole() {
    let settings = Settings::from_json(VERSION_1.as_bytes()).unwrap();
    assert!(settings.hidden == Hidden::NEITHER && !settings.offers_hiding && settings.inspector.is_open);
    assert_eq!(settings.window, WindowSize { width: 1100, height: 700 });
    assert_eq!(
        (settings.theme, settings.colour_map, settings.scrolling),
        (Theme::Light, ColourMap::Magma, Scrolling::Pans)
    );
    assert_eq!((settings.serial.to_string().as_str(), settings.size.get()), ("123456789012345678901042", 12));
    assert_eq!(
        settings.recent(),
        ["/puzzles/2023/10/input.txt", "/puzzles/2018/11/input.txt"].map(PathBuf::from)
    );
}

#[test]
fn settings_outlast_the_session() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/settings.json");
    let mut session = session_at(&path);
    session.apply(Preference::Theme(Theme::Dark));
    session.apply(Preference::AddRecent("/input.txt".into()));
    #[cfg(unix)]
    session.apply(Preference::AddRecent(
        <std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(b"/caf\xE9").into(),
    ));
    session.apply(Action::Show(Puzzle::Power));
    session.apply(DeskAction::ChooseSerial(4172.into()));
    session.apply(ViewAction::SetSize(SquareSize::new(15).unwrap()));
    session.apply(Action::Close);

    let mut reopened = session_at(&path);
    reopened.apply(Action::Show(Puzzle::Power));
    assert_eq!(reopened.settings(), session.settings());
    assert_eq!(
        (reopened.shown().grid().unwrap().serial(), reopened.shown().view().size().get()),
        (&4172.into(), 15)
    );
}

#[test]
fn damaged_settings_give_the_defaults_and_are_kept_aside() {
    for damaged in ["", "[1]x", &VERSION_1[..90], &VERSION_1.replace("\"12\"", "\"301\"")] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("settings.json"), damaged).unwrap();
        let session = session_at(&folder.path().join("settings.json"));
        assert_eq!(*session.settings(), Settings::default());
        let toast = session.messages().toast().unwrap();
        assert!(toast.text.contains("damaged"));
        assert_eq!(toast.news, News::Bad);
        assert_eq!(names_in(folder.path()), ["settings.damaged.json"]);
    }
}

#[test]
fn settings_of_a_later_release_are_left_alone() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, "{\"version\": 2}").unwrap();
    let mut session = session_at(file.path());
    session.apply(Preference::Theme(Theme::Dark));
    session.apply(Action::Close);
    assert_eq!(fs::read_to_string(&file).unwrap(), "{\"version\": 2}");
}

#[test]
fn the_last_file_the_zoom_and_the_inspector_come_back() {
    let folder = tempfile::tempdir().unwrap();
    let [settings, input] = ["settings.json", "input.txt"].map(|name| folder.path().join(name));
    fs::write(&settings, VERSION_1).unwrap();
    fs::write(&input, TINY).unwrap();
    let mut rig = Rig::with_store(Store::at(settings.clone()));
    rig.settle_after(Action::Open(Input::File(input.clone())));
    rig.settle_after(DeskAction::OpenTool(Some(ToolKind::Crossings)));
    for preference in
        [Preference::UiZoom(150), Preference::InspectorWidth(420), Preference::OpenInspector(false)]
    {
        rig.session.apply(preference);
    }
    rig.session.apply(Action::Close);

    let mut next = Rig::with_store(Store::at(settings.clone()));
    next.settle_after(Action::Resume);
    assert_eq!(
        (counts(&next.session), next.session.shown().tool().map(Tool::kind)),
        (Some((7, 4)), Some(ToolKind::Crossings))
    );
    assert_eq!(next.session.settings(), rig.session.settings());

    fs::remove_file(input).unwrap();
    let mut last = Rig::with_store(Store::at(settings));
    last.settle_after(Action::Resume);
    assert!(last.session.messages().alert().is_none() && last.session.shown().path().is_none());
}
