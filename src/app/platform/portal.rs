//! What the desktop's portal says on Linux.

use std::sync::mpsc;
use std::time::Duration;

use egui::{Context, Theme};
use zbus::blocking::{Connection, Proxy};
use zbus::zvariant::{OwnedValue, Value};

const APPEARANCE: &str = "org.freedesktop.appearance";
const COLOUR_SCHEME: &str = "color-scheme";
/// The first frame waits this long to have the right theme. A portal that has yet to start takes longer.
const THEME_PATIENCE: Duration = Duration::from_millis(120);
/// A portal that has not answered by now is taken to have stalled.
const DIALOG_PATIENCE: Duration = Duration::from_secs(3);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum FileChooser {
    Ready,
    Missing,
    Stalled,
}

pub fn file_chooser() -> FileChooser {
    let (sender, answer) = mpsc::channel();
    // The bus has no time limit of its own, even for connecting.
    std::thread::spawn(move || {
        let chooser = portal("org.freedesktop.portal.FileChooser");
        sender.send(chooser.and_then(|chooser| chooser.get_property::<u32>("version")).is_ok())
    });
    match answer.recv_timeout(DIALOG_PATIENCE) {
        Ok(true) => FileChooser::Ready,
        Ok(false) => FileChooser::Missing,
        Err(_) => FileChooser::Stalled,
    }
}

/// Keeps the theme that stands for the system's in step with it. With no portal, that stays dark.
pub fn follow_theme(context: Context) {
    let (has_read, first_reading) = mpsc::channel::<()>();
    let follow = move || -> zbus::Result<()> {
        let settings = portal("org.freedesktop.portal.Settings")?;
        let changes =
            settings.receive_signal_with_args("SettingChanged", &[(0, APPEARANCE), (1, COLOUR_SCHEME)])?;
        let apply = |scheme: &Value<'_>| {
            context.options_mut(|options| options.fallback_theme = theme_of(scheme));
            context.request_repaint();
        };
        let scheme: OwnedValue = settings.call("Read", &(APPEARANCE, COLOUR_SCHEME))?;
        apply(&scheme);
        drop(has_read);
        for change in changes {
            let (_, _, scheme): (String, String, OwnedValue) = change.body().deserialize()?;
            apply(&scheme);
        }
        Ok(())
    };
    if std::thread::Builder::new().spawn(follow).is_ok() {
        _ = first_reading.recv_timeout(THEME_PATIENCE);
    }
}

/// 1 asks for dark. Desktops that are light say 2, or 0 for no preference.
fn theme_of(scheme: &Value<'_>) -> Theme {
    match scheme {
        Value::Value(inner) => theme_of(inner),
        Value::U32(1) => Theme::Dark,
        _ => Theme::Light,
    }
}

fn portal(interface: &'static str) -> zbus::Result<Proxy<'static>> {
    Proxy::new(
        &Connection::session()?,
        "org.freedesktop.portal.Desktop",
        "/org/freedesktop/portal/desktop",
        interface,
    )
}
