//! Stored settings.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridlens::internals::{
    Action, ColourMap, DeskAction, Hidden, Input, News, Preference, Puzzle, Scrolling, Session, Settings,
    Store, ThemeChoice, Tool, ToolKind, ViewAction, WindowSize, Workers,
};
use gridlens::solver::power::SquareSize;

use crate::maps::TINY;
use crate::session::{Rig, counts};

const VERSION_1: &str = include_str!("../fixtures/settings-v1.json");

fn session_at(path: &Path) -> Session {
    Session::new(Store::at(path.to_owned()), Workers::new(Arc::new(|| {})))
}

#[test]
fn version_1_opens_whole() {
    let file = tempfile::NamedTempFile::new().unwrap();
    fs::write(&file, VERSION_1).unwrap();
    let settings = Store::at(file.path().to_owned()).settings().clone();
    assert!(settings.hidden == Hidden::NEITHER && !settings.offers_hiding && settings.inspector.is_open);
    assert_eq!(settings.window, WindowSize { width: 1100, height: 700 });
    assert_eq!(
        (settings.theme, settings.colour_map, settings.scrolling),
        (ThemeChoice::Light, ColourMap::Magma, Scrolling::Pans)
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
    session.apply(Preference::Theme(ThemeChoice::Dark));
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
    for damaged in ["", "[1]", "[1]x", &VERSION_1[..90]] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("settings.json"), damaged).unwrap();
        let session = session_at(&folder.path().join("settings.json"));
        assert_eq!(*session.settings(), Settings::default());
        let toast = session.messages().toast().unwrap();
        assert!(toast.text.contains("damaged"));
        assert_eq!(toast.news, News::Bad);
        assert_eq!(fs::read_to_string(folder.path().join("settings.damaged.json")).unwrap(), damaged);
    }
}

#[test]
fn a_bad_field_costs_only_itself() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.json");
    let damaged = r#"{
        "version": 1, "theme": "light", "size": "301", "colour_map": 7,
        "inspector": {"width": 400, "tab": "nowhere"}, "recent": ["/one", 2, "/three"]
    }"#;
    fs::write(&path, damaged).unwrap();
    let session = session_at(&path);
    let settings = session.settings();
    assert_eq!(settings.theme, ThemeChoice::Light);
    assert_eq!(settings.inspector.width, 400);
    assert_eq!(settings.recent(), ["/one", "/three"].map(PathBuf::from));
    assert_eq!(settings.size, Settings::default().size);
    let toast = session.messages().toast().unwrap();
    assert!(toast.text.contains("colour_map, inspector, recent, size"), "{}", toast.text);
    assert_eq!(fs::read_to_string(folder.path().join("settings.damaged.json")).unwrap(), damaged);

    let next = session_at(&path);
    assert_eq!(next.settings(), settings);
    assert!(next.messages().toast().is_none());
}

#[test]
fn a_window_writes_only_what_was_changed_in_it() {
    for stored in [None, Some(r#"{"version": 1, "from_a_later_release": 5}"#)] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.json");
        if let Some(stored) = stored {
            fs::write(&path, stored).unwrap();
        }
        let [mut first, mut second] = [(); 2].map(|()| session_at(&path));
        second.apply(Preference::Hide(Hidden::BOTH));
        second.apply(Preference::InspectorWidth(400));
        second.apply(Action::Close);
        for change in [Preference::Theme(ThemeChoice::Dark), Preference::OpenInspector(false)] {
            first.apply(change);
            first.apply(Action::Close);
        }

        let settings = session_at(&path).settings().clone();
        assert_eq!(settings.hidden, Hidden::BOTH);
        assert!(!settings.offers_hiding);
        assert_eq!(settings.inspector.width, 400);
        assert_eq!(settings.theme, ThemeChoice::Dark);
        assert!(!settings.inspector.is_open);
        assert_eq!(fs::read_to_string(&path).unwrap().contains("from_a_later_release"), stored.is_some());
    }
}

#[test]
fn changes_that_could_not_be_saved_are_saved_later() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.json");
    let mut session = session_at(&path);
    fs::create_dir(&path).unwrap();
    session.apply(Preference::Theme(ThemeChoice::Dark));
    session.apply(Action::Close);
    session.apply(Action::CatchUp);
    assert!(session.messages().toast().unwrap().text.starts_with("The settings were not saved"));

    fs::remove_dir(&path).unwrap();
    session.apply(Preference::UiZoom(150));
    session.apply(Action::Close);
    assert_eq!(session_at(&path).settings(), session.settings());
}

#[cfg(unix)]
#[test]
fn only_the_user_can_read_the_settings() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/settings.json");
    let rights_of_others = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o077;
    let mut session = session_at(&path);
    session.apply(Preference::Theme(ThemeChoice::Dark));
    session.apply(Action::Close);
    assert_eq!(rights_of_others(&path), 0);
    assert_eq!(rights_of_others(path.parent().unwrap()), 0);

    let aside = path.with_file_name("settings.damaged.json");
    for old in [&path, &aside] {
        fs::write(old, VERSION_1).unwrap();
        fs::set_permissions(old, fs::Permissions::from_mode(0o644)).unwrap();
    }
    drop(session_at(&path));
    assert_eq!([&path, &aside].map(|old| rights_of_others(old)), [0, 0]);
}

#[test]
fn settings_of_a_later_release_are_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("settings.json");
    fs::write(&file, "{\"version\": 2}").unwrap();
    let mut session = session_at(&file);
    session.apply(Preference::Theme(ThemeChoice::Dark));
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
