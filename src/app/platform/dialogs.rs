//! The system's file dialogs.
//!
//! On Linux that is the portal's if the portal answers, and else zenity's. So a dialog has failed only
//! if zenity could not run.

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
    #[cfg(target_os = "linux")]
    super::zenity::listen_to_rfd();
    Box::new(move |request| Box::pin(ask(request, parent.clone())))
}

async fn ask(request: Request, parent: Option<Arc<Window>>) -> Reply {
    #[cfg(target_os = "linux")]
    match blocking::unblock(super::portal::file_chooser).await {
        super::portal::FileChooser::Ready => {}
        of_portal => return super::zenity::ask(request, of_portal).await,
    }
    let mut dialog = rfd::AsyncFileDialog::new().set_title(request.title);
    if let Some(parent) = &parent {
        dialog = dialog.set_parent(parent);
    }
    if let Some(folder) = request.folder {
        dialog = dialog.set_directory(folder);
    }
    // There is no filter, since inputs often have no extension.
    let file = match request.save_as {
        Some(name) => dialog.set_file_name(name).save_file().await,
        None => dialog.pick_file().await,
    };
    match file {
        Some(file) => Reply::Chosen(file.path().to_owned()),
        #[cfg(target_os = "linux")]
        None if super::zenity::has_failed_in_rfd() => Reply::Unavailable,
        None => Reply::Cancelled,
    }
}
