//! Opening the window, or saying what stands in its way.

use std::panic::{self, AssertUnwindSafe};
use std::path::PathBuf;
use std::sync::atomic::AtomicBool;
use std::sync::atomic::Ordering::Relaxed;

use egui::{Vec2, ViewportBuilder, vec2};

use super::Window;
use crate::app::platform::{Display, dialogs, window_size};
use crate::app::session::opening::Input;
use crate::app::session::settings::Store;
use crate::crash;
use crate::input::source::path_of_address;
use crate::text::Problem;
use crate::wording::panic_message;

const MIN_SIZE: Vec2 = vec2(760.0, 520.0);
const MAX_SIZE: Vec2 = vec2(8000.0, 8000.0);
const ADVICE: &str =
    "These need no window: gridlens solve FILE, gridlens export FILE -o OUT.png. See gridlens --help.";

static HAS_STARTED: AtomicBool = AtomicBool::new(false);

pub fn run(file: Option<PathBuf>) -> Result<(), Problem> {
    #[cfg(windows)]
    let has_terminal = crate::app::platform::close_own_console();
    #[cfg(not(windows))]
    let has_terminal = std::io::IsTerminal::is_terminal(&std::io::stderr());
    match panic::catch_unwind(|| try_window(file)) {
        // On Linux, a message box needs all that the window needs.
        Ok(Err(problem)) if !has_terminal && !cfg!(target_os = "linux") => {
            show_message(&problem.cause, &problem.advice);
            Err(problem)
        }
        Ok(outcome) => outcome,
        Err(payload) => {
            if !has_terminal {
                show_message("gridlens ran into a fault, and had to close.", &crash::advice());
            }
            panic::resume_unwind(payload)
        }
    }
}

fn show_message(cause: &str, advice: &str) {
    rfd::MessageDialog::new()
        .set_level(rfd::MessageLevel::Error)
        .set_title("gridlens")
        .set_description(format!("{cause}\n\n{advice}"))
        .show();
}

fn try_window(file: Option<PathBuf>) -> Result<(), Problem> {
    if lacks_display() {
        return Err(Problem::new("There is no display: neither DISPLAY nor WAYLAND_DISPLAY is set.", ADVICE));
    }
    // A missing keyboard library is a panic within the toolkit, and should not read as a crash.
    let report = panic::take_hook();
    panic::set_hook(Box::new(move |panic| {
        if HAS_STARTED.load(Relaxed) {
            report(panic);
        }
    }));
    let reason = match panic::catch_unwind(AssertUnwindSafe(|| open_window(file))) {
        Ok(Ok(())) => return Ok(()),
        Ok(Err(_)) if HAS_STARTED.load(Relaxed) => {
            return Err(Problem::new("The connection to the display was lost.", ADVICE));
        }
        Ok(Err(error)) => error.to_string(),
        Err(payload) if HAS_STARTED.load(Relaxed) => panic::resume_unwind(payload),
        Err(payload) => panic_message(&*payload).to_owned(),
    };
    log::error!("The window cannot open: {reason}");
    Err(Problem::new(format!("The window cannot open. {}", diagnose(&reason)), ADVICE))
}

fn open_window(file: Option<PathBuf>) -> eframe::Result {
    let store = Store::of_user();
    let stored = store.settings().window;
    let size = vec2(stored.width.into(), stored.height.into()).clamp(MIN_SIZE, MAX_SIZE);
    let icon = eframe::icon_data::from_png_bytes(include_bytes!("../../../assets/icon.png"));
    let viewport = ViewportBuilder::default()
        .with_app_id("gridlens")
        .with_icon(icon.unwrap_or_default())
        // The toolkit would take a Wayland monitor for smaller than it is. `fit_to_monitor` does this.
        .with_clamp_size_to_monitor_size(false)
        .with_min_inner_size(MIN_SIZE)
        .with_inner_size(size);
    let options = eframe::NativeOptions {
        viewport,
        // Dithering would speckle the flat colours of the pictures.
        dithering: false,
        // The default menu takes Cmd+Q, and ends the app with no question about edits.
        #[cfg(target_os = "macos")]
        event_loop_builder: Some(Box::new(|builder| {
            winit::platform::macos::EventLoopBuilderExtMacOS::with_default_menu(builder, false);
        })),
        ..Default::default()
    };
    let create = move |creation: &eframe::CreationContext<'_>| {
        HAS_STARTED.store(true, Relaxed);
        #[cfg(target_os = "linux")]
        crate::app::platform::portal::theme::follow(creation.egui_ctx.clone());
        let dialogs = dialogs::of_system(creation.winit_window().cloned());
        let mut window = Window::new(&creation.egui_ctx, store, dialogs);
        if let Some(native) = creation.winit_window() {
            window.display = Display::of(native);
            log::info!(
                "The window is open. Its display is {:?}, at scale {}",
                window.display,
                native.scale_factor()
            );
            window_size::fit_to_monitor(native, size);
        }
        match file {
            Some(file) => {
                window.app.session.open(Input::File(file.to_str().and_then(path_of_address).unwrap_or(file)));
            }
            None => window.app.resume(),
        }
        Ok(Box::new(window) as Box<dyn eframe::App>)
    };
    eframe::run_native("gridlens", options, Box::new(create))
}

fn lacks_display() -> bool {
    let is_unset = |name| std::env::var_os(name).is_none_or(|value| value.is_empty());
    cfg!(all(unix, not(target_os = "macos")))
        && ["DISPLAY", "WAYLAND_DISPLAY", "WAYLAND_SOCKET"].into_iter().all(is_unset)
}

/// Names what is missing, from what the toolkit said.
fn diagnose(reason: &str) -> String {
    let mut words =
        reason.split(|character: char| !character.is_ascii_alphanumeric() && !".-_".contains(character));
    let lower = reason.to_lowercase();
    match words.find(|word| word.starts_with("lib") && word.contains(".so")) {
        Some(library) => format!("The system library {library} is missing."),
        None if lower.contains("glutin") || lower.contains("opengl") => {
            let libraries = if cfg!(target_os = "linux") { "libGL or libEGL, and " } else { "" };
            format!("OpenGL is missing: install {libraries}a graphics driver that has it.")
        }
        None if lower.contains("xlib") => {
            "An X11 library is missing: one of libX11, libX11-xcb, libXcursor and libXi.".to_owned()
        }
        // The toolkit puts a place in its own source before the reason.
        None => format!(
            "The display cannot be used: {}.",
            reason.rsplit(": ").next().unwrap_or(reason).trim_end_matches('.')
        ),
    }
}

#[cfg(test)]
mod tests {
    use super::diagnose;

    #[test]
    fn what_is_missing_is_named() {
        for (reason, name) in [
            ("Library libxkbcommon-x11.so could not be loaded.", "libxkbcommon-x11.so is missing"),
            ("os error at x.rs:1: Failed to load one of xlib's shared libraries", "libXcursor"),
            ("Found no glutin configs", "OpenGL is missing"),
            ("os error at x.rs:1: Failed to open connection to X server", "used: Failed to open connection"),
        ] {
            assert!(diagnose(reason).contains(name), "{}", diagnose(reason));
        }
    }
}
