//! The system's theme, which on Linux only the portal knows.

use std::pin::pin;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use ashpd::desktop::settings::{ColorScheme, Settings};
use egui::{Context, Theme};
use futures_lite::StreamExt;

/// The first frame waits this long to have the right theme. A portal that has yet to start takes longer.
const PATIENCE: Duration = Duration::from_millis(120);

/// Keeps the theme that stands for the system's in step with it. With no portal, that stays dark.
pub fn follow(context: Context) {
    let (has_read, first_reading) = mpsc::channel();
    let work = move || {
        if let Err(error) = async_io::block_on(keep_in_step(&context, has_read)) {
            log::info!("The system's theme is unknown: {error}");
        }
    };
    if std::thread::Builder::new().spawn(work).is_ok() {
        _ = first_reading.recv_timeout(PATIENCE);
    }
}

/// `has_read` is dropped as soon as the theme is known.
async fn keep_in_step(context: &Context, has_read: Sender<()>) -> ashpd::Result<()> {
    let apply = |scheme| {
        // Some desktops that are light say that they have no preference.
        let theme = if scheme == ColorScheme::PreferDark { Theme::Dark } else { Theme::Light };
        context.options_mut(|options| options.fallback_theme = theme);
        context.request_repaint();
    };
    let settings = Settings::new().await?;
    let changes = pin!(settings.receive_color_scheme_changed().await?);
    apply(settings.color_scheme().await?);
    drop(has_read);
    changes.for_each(apply).await;
    Ok(())
}
