//! The portal's file dialog. rfd would take each of its failures for Cancel, so it is asked directly.
//!
//! The portal has one reply, "ended otherwise", both for a dialog that was closed with Escape and for one that
//! broke. It broke if a part of the portal has left the bus, or if nothing ever took the keyboard from the window.

use std::future::poll_fn;
use std::path::PathBuf;
use std::pin::pin;
use std::time::Duration;

use ashpd::WindowIdentifier;
use ashpd::desktop::ResponseError;
use ashpd::desktop::file_chooser::{FileChooserProxy, SelectedFiles};
use ashpd::zbus::Connection;
use ashpd::zbus::fdo::{DBusProxy, NameOwnerChanged, NameOwnerChangedStream};
use futures_lite::{StreamExt, future};
use winit::raw_window_handle::{HasDisplayHandle, HasWindowHandle};
use winit::window::Window;

use crate::app::platform::dialogs::{Reply, Request};
use crate::input::source::path_of_address;

/// A portal that has not answered by now is taken to have stalled. The bus has no time limit of its own.
const PATIENCE: Duration = Duration::from_secs(3);
/// The names on the bus of the portal, and of the programs that draw its dialogs, begin with these.
const NAMES: [&str; 2] = ["org.freedesktop.portal.Desktop", "org.freedesktop.impl.portal.desktop."];

#[derive(Debug, thiserror::Error)]
pub enum Failure {
    #[error("there is none: {0}")]
    Missing(ashpd::Error),
    #[error("it did not answer within {PATIENCE:?}")]
    Stalled,
    #[error("it refused: {0}")]
    Refused(ashpd::Error),
    #[error("it ended the request, and no dialog was seen")]
    NothingShown,
    #[error("a part of it stopped running")]
    Stopped,
    #[error("its choice is no local file")]
    NoFile,
}

pub async fn ask(request: &Request, parent: Option<&Window>) -> Result<Reply, Failure> {
    let stalled = async {
        async_io::Timer::after(PATIENCE).await;
        Err(Failure::Stalled)
    };
    let (bus, mut comings_and_goings) =
        future::or(async { connect().await.map_err(Failure::Missing) }, stalled).await?;
    let stopped = async {
        comings_and_goings.find(is_portal_leaving).await;
        Err(Failure::Stopped)
    };
    future::or(stopped, reply_to(request, parent, bus)).await
}

async fn connect() -> ashpd::Result<(Connection, NameOwnerChangedStream)> {
    let bus = Connection::session().await?;
    // The library takes a portal that is not there for one of version 1.
    FileChooserProxy::with_connection(bus.clone()).await?.get_property::<u32>("version").await?;
    let comings_and_goings = DBusProxy::new(&bus).await?.receive_name_owner_changed().await?;
    Ok((bus, comings_and_goings))
}

fn is_portal_leaving(change: &NameOwnerChanged) -> bool {
    change.args().is_ok_and(|change| {
        change.new_owner.is_none() && NAMES.iter().any(|name| change.name.starts_with(name))
    })
}

async fn reply_to(request: &Request, parent: Option<&Window>, bus: Connection) -> Result<Reply, Failure> {
    let mut dialog = pin!(show(request, parent, bus));
    let mut has_lost_focus = false;
    // The window polls this in each frame, and draws a frame when it loses the keyboard.
    let outcome = poll_fn(|context| {
        has_lost_focus |= !parent.is_some_and(Window::has_focus);
        dialog.as_mut().poll(context)
    })
    .await;
    match outcome {
        Ok(files) => first_path(&files).map(Reply::Chosen).ok_or(Failure::NoFile),
        Err(ashpd::Error::Response(ResponseError::Cancelled)) => Ok(Reply::Cancelled),
        Err(ashpd::Error::Response(ResponseError::Other)) if has_lost_focus => Ok(Reply::Cancelled),
        Err(ashpd::Error::Response(ResponseError::Other)) => Err(Failure::NothingShown),
        Err(error) => Err(Failure::Refused(error)),
    }
}

async fn show(request: &Request, parent: Option<&Window>, bus: Connection) -> ashpd::Result<SelectedFiles> {
    let parent = identify(parent).await;
    let folder = request.folder.as_ref();
    let answered = if let Some(name) = request.save_as.as_deref() {
        let dialog = SelectedFiles::save_file().connection(Some(bus)).identifier(parent);
        dialog.title(request.title).current_name(name).current_folder::<&PathBuf>(folder)?.send().await
    } else {
        let dialog = SelectedFiles::open_file().connection(Some(bus)).identifier(parent);
        dialog.title(request.title).current_folder::<&PathBuf>(folder)?.send().await
    };
    answered?.response()
}

async fn identify(window: Option<&Window>) -> Option<WindowIdentifier> {
    let display = window?.display_handle().ok()?.as_raw();
    WindowIdentifier::from_raw_handle(&window?.window_handle().ok()?.as_raw(), Some(&display)).await
}

fn first_path(files: &SelectedFiles) -> Option<PathBuf> {
    path_of_address(files.uris().first()?.as_str())
}
