//! The system's file dialogs. None has a filter, since inputs often have no extension.
//!
//! On Linux that is the portal's, or zenity's if the portal is missing or fails.

use std::path::PathBuf;
use std::pin::Pin;
use std::sync::Arc;

use winit::window::Window;

pub struct Request {
    pub title: &'static str,
    pub folder: Option<PathBuf>,
    /// The name to suggest, if the dialog is to save.
    pub save_as: Option<String>,
}

#[derive(Clone, Debug)]
pub enum Reply {
    Chosen(PathBuf),
    Cancelled,
    /// The system has no file dialog, or it failed.
    #[cfg_attr(not(target_os = "linux"), allow(dead_code, reason = "elsewhere, the system always has one"))]
    Unavailable,
}

pub type PendingReply = Pin<Box<dyn Future<Output = Reply>>>;

/// Opens a dialog. Tests stand in for it.
pub type Dialogs = Box<dyn Fn(Request) -> PendingReply>;

pub fn of_system(parent: Option<Arc<Window>>) -> Dialogs {
    Box::new(move |request| {
        let parent = parent.clone();
        Box::pin(async move {
            log::info!("Asking for a dialog: {}", request.title);
            let reply = ask(request, parent.as_deref()).await;
            match reply {
                Reply::Chosen(_) => log::info!("A file was chosen"),
                Reply::Cancelled => log::info!("The dialog was cancelled"),
                Reply::Unavailable => log::error!("No dialog could be opened"),
            }
            reply
        })
    })
}

#[cfg(target_os = "linux")]
async fn ask(request: Request, parent: Option<&Window>) -> Reply {
    match super::portal::dialog::ask(&request, parent).await {
        Ok(reply) => reply,
        Err(failure) => {
            log::warn!("Trying zenity in place of the portal, since {failure}");
            super::zenity::ask(request, &failure).await
        }
    }
}

#[cfg(not(target_os = "linux"))]
async fn ask(request: Request, parent: Option<&Window>) -> Reply {
    let mut dialog = rfd::AsyncFileDialog::new().set_title(request.title);
    if let Some(parent) = parent {
        dialog = dialog.set_parent(parent);
    }
    if let Some(folder) = request.folder {
        dialog = dialog.set_directory(folder);
    }
    let file = match request.save_as {
        Some(name) => dialog.set_file_name(name).save_file().await,
        None => dialog.pick_file().await,
    };
    file.map_or(Reply::Cancelled, |file| Reply::Chosen(file.path().to_owned()))
}
