//! Stored settings.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use gridlens::internals::{
    App, ColourMap, Hidden, Input, Page, Puzzle, Scrolling, Settings, Spoilers, Store, ThemeChoice,
    WindowSize, Workers,
};
use gridlens::solver::power::SquareSize;

use super::Rig;
use crate::maps::TINY;

const VERSION_1: &str = include_str!("../../fixtures/settings-v1.json");
const VERSION_1_FULL: &str = include_str!("../../fixtures/settings-v1-full.json");
const VERSION_2_FULL: &str = include_str!("../../fixtures/settings-v2-full.json");
const VERSION_2: &str = include_str!("../../fixtures/settings-v2.json");

fn app_at(path: &Path) -> App {
    App::new(Store::at(path.to_owned()), Workers::new(Arc::new(|| {})))
}

/// The settings that a text gives, which must not be taken for damaged.
fn settings_of(text: &str) -> Settings {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.json");
    fs::write(&path, text).unwrap();
    let settings = Store::at(path.clone()).settings().clone();
    assert!(!path.with_extension("damaged.json").exists());
    settings
}

#[test]
fn the_fixture_of_this_version_has_every_field_and_opens_whole() {
    let stored: serde_json::Value = serde_json::from_str(VERSION_2_FULL).unwrap();
    assert_eq!(serde_json::json!(settings_of(VERSION_2_FULL)), stored);
    let defaults = serde_json::json!(Settings::default());
    for (name, default) in defaults.as_object().unwrap() {
        assert!(name == "version" || stored[name] != *default, "{name} would open from its default too");
    }
}

#[test]
fn version_2_as_it_was_released_opens_whole() {
    let stored: serde_json::Value = serde_json::from_str(VERSION_2).unwrap();
    let opened = serde_json::json!(settings_of(VERSION_2));
    for (name, field) in stored.as_object().unwrap() {
        assert_eq!(&opened[name], field, "{name}");
    }
}

#[test]
fn what_version_1_hid_stays_hidden_in_both_puzzles_and_all_else_is_kept() {
    // Version 1 did not tell a serial that was typed from one that the slider was left at.
    let mut wanted = settings_of(VERSION_2);
    wanted.home_serial = None;
    assert_eq!(settings_of(VERSION_1_FULL), wanted);

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.json");
    fs::write(&path, VERSION_1_FULL).unwrap();
    let mut app = app_at(&path);
    assert_eq!(app.power.tool().unwrap().title, "A cell's power");
    app.power.hide(Spoilers::NONE, &mut app.session);
    app.close();
    let hidden = Hidden { pipes: Spoilers::PART_TWO, power: Spoilers::NONE };
    assert_eq!(app_at(&path).session.settings, app.session.settings);
    assert_eq!(app.session.settings.hidden, hidden);
}

#[test]
fn an_offer_to_hide_that_was_never_answered_is_made_again() {
    let unanswered = r#"{"version": 1, "offers_hiding": true, "hidden": {"part1": false, "part2": false}}"#;
    for stored in [VERSION_1, unanswered] {
        let settings = settings_of(stored);
        assert!(settings.offers_hiding);
        assert_eq!(settings.hidden, Hidden::default());
    }
}

#[test]
fn version_1_opens_whole() {
    let settings = settings_of(VERSION_1);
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
    let mut app = app_at(&path);
    app.session.settings.theme = ThemeChoice::Dark;
    app.session.settings.add_recent(Path::new("/input.txt"));
    #[cfg(unix)]
    app.session
        .settings
        .add_recent(<std::ffi::OsStr as std::os::unix::ffi::OsStrExt>::from_bytes(b"/caf\xE9").as_ref());
    app.show(Puzzle::Power);
    app.power.grid_mut().dials.set_serial(4172.into());
    app.power.grid_mut().dials.set_size(SquareSize::new(15).unwrap());
    app.close();

    let reopened = app_at(&path);
    assert_eq!(reopened.session.settings, app.session.settings);
    assert_eq!((reopened.power.grid().serial(), reopened.power.grid().size().get()), (&4172.into(), 15));
}

#[test]
fn damaged_settings_give_the_defaults_and_are_kept_aside() {
    for damaged in ["", "[1]", "[1]x", &VERSION_1[..90]] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("settings.json"), damaged).unwrap();
        let app = app_at(&folder.path().join("settings.json"));
        assert_eq!(app.session.settings, Settings::default());
        let toast = app.session.messages.toast.as_ref().unwrap();
        assert!(toast.text.contains("damaged"));
        assert!(toast.is_warning);
        assert_eq!(fs::read_to_string(folder.path().join("settings.damaged.json")).unwrap(), damaged);
    }
}

#[test]
fn a_bad_field_costs_only_itself() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.json");
    let damaged = r#"{
        "version": 2, "theme": "light", "size": "301", "colour_map": 7,
        "panel": {"width": 400, "is_open": "perhaps"}, "recent": ["/one", 2, "/three"]
    }"#;
    fs::write(&path, damaged).unwrap();
    let app = app_at(&path);
    let settings = app.session.settings.clone();
    assert_eq!(settings.theme, ThemeChoice::Light);
    assert_eq!(settings.panel.width, 400);
    assert_eq!(settings.recent(), ["/one", "/three"].map(PathBuf::from));
    assert_eq!(settings.size, Settings::default().size);
    let toast = app.session.messages.toast.as_ref().unwrap();
    assert!(toast.text.contains("colour_map, panel, recent, size"), "{}", toast.text);
    assert_eq!(fs::read_to_string(folder.path().join("settings.damaged.json")).unwrap(), damaged);

    let next = app_at(&path);
    assert_eq!(next.session.settings, settings);
    assert!(next.session.messages.toast.is_none());
}

#[test]
fn a_window_writes_only_what_was_changed_in_it() {
    for stored in [None, Some(r#"{"version": 1, "from_a_later_release": 5}"#)] {
        let folder = tempfile::tempdir().unwrap();
        let path = folder.path().join("settings.json");
        if let Some(stored) = stored {
            fs::write(&path, stored).unwrap();
        }
        let [mut first, mut second] = [(); 2].map(|()| app_at(&path));
        second.pipes.hide(Spoilers::BOTH, &mut second.session);
        second.session.settings.panel.width = 400;
        second.close();
        first.session.settings.theme = ThemeChoice::Dark;
        first.session.settings.hidden.power = Spoilers::PART_TWO;
        first.close();
        first.session.settings.panel.is_open = false;
        first.close();

        let settings = app_at(&path).session.settings;
        assert_eq!(settings.hidden, Hidden { pipes: Spoilers::BOTH, power: Spoilers::PART_TWO });
        assert!(!settings.offers_hiding);
        assert_eq!(settings.panel.width, 400);
        assert_eq!(settings.theme, ThemeChoice::Dark);
        assert!(!settings.panel.is_open);
        assert_eq!(fs::read_to_string(&path).unwrap().contains("from_a_later_release"), stored.is_some());
    }
}

#[test]
fn changes_that_could_not_be_saved_are_saved_later() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("settings.json");
    let mut app = app_at(&path);
    fs::create_dir(&path).unwrap();
    app.session.settings.theme = ThemeChoice::Dark;
    app.close();
    app.catch_up();
    assert!(app.session.messages.toast.as_ref().unwrap().text.starts_with("The settings were not saved"));

    fs::remove_dir(&path).unwrap();
    app.session.settings.ui_zoom = 150;
    app.close();
    assert_eq!(app_at(&path).session.settings, app.session.settings);
}

#[cfg(unix)]
#[test]
fn only_the_user_can_read_the_settings() {
    use std::os::unix::fs::PermissionsExt;

    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("new/settings.json");
    let rights_of_others = |path: &Path| path.metadata().unwrap().permissions().mode() & 0o077;
    let mut app = app_at(&path);
    app.session.settings.theme = ThemeChoice::Dark;
    app.close();
    assert_eq!(rights_of_others(&path), 0);
    assert_eq!(rights_of_others(path.parent().unwrap()), 0);

    let aside = path.with_file_name("settings.damaged.json");
    for old in [&path, &aside] {
        fs::write(old, VERSION_1).unwrap();
        fs::set_permissions(old, fs::Permissions::from_mode(0o644)).unwrap();
    }
    drop(app_at(&path));
    assert_eq!([&path, &aside].map(|old| rights_of_others(old)), [0, 0]);
}

#[test]
fn settings_of_a_later_release_are_left_alone() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("settings.json");
    fs::write(&file, "{\"version\": 3}").unwrap();
    let mut app = app_at(&file);
    app.session.settings.theme = ThemeChoice::Dark;
    app.close();
    assert_eq!(fs::read_to_string(&file).unwrap(), "{\"version\": 3}");
}

#[test]
fn the_last_file_and_the_open_tool_come_back() {
    let folder = tempfile::tempdir().unwrap();
    let [settings, input] = ["settings.json", "input.txt"].map(|name| folder.path().join(name));
    fs::write(&input, TINY).unwrap();
    let resumed = || {
        let mut rig = Rig::with_store(Store::at(settings.clone()));
        rig.start_resuming();
        rig.settle();
        rig
    };
    let mut rig = resumed();
    rig.open(Input::File(input.clone()));
    rig.open_tool("inside");
    rig.close();

    let next = resumed();
    assert_eq!((next.answers(), next.tool()), (Some((7, 4)), Some("inside")));
    assert_eq!(next.app.session.settings, rig.app.session.settings);

    fs::remove_file(input).unwrap();
    let last = resumed();
    assert_eq!((last.alert(), last.path()), (None, None));
}
