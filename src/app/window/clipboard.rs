//! Pasting an input or an output, and copying the map or the picture.

use egui::{Context, ViewportCommand};

use super::Window;
use crate::app::command::Command;
use crate::app::platform::clipboard;
use crate::app::session::opening::Input;

/// The toolkit says nothing when the clipboard has no text, so its silence is timed in frames.
const PASTE_FRAMES: u8 = 4;
const NOTHING_TO_PASTE: &str = "There is no text on the clipboard.";

/// A paste that a menu or a button has asked the toolkit for.
pub struct AwaitedPaste {
    frames_left: u8,
    is_output: bool,
}

impl Window {
    pub(super) fn ask_for_paste(&mut self, context: &Context, is_output: bool) {
        context.memory_mut(egui::Memory::stop_text_input);
        context.send_viewport_cmd(ViewportCommand::RequestPaste);
        self.awaited_paste = Some(AwaitedPaste { frames_left: PASTE_FRAMES, is_output });
    }

    /// While Check my output is open, the clipboard's text is for that. Otherwise it is an input.
    pub(super) fn paste(&mut self, text: String) {
        let page = self.app.page();
        let is_output = match self.awaited_paste.take() {
            Some(awaited) => awaited.is_output,
            None => {
                page.is_checking() && page.can_run(Command::Check) && self.app.session.settings.panel.is_open
            }
        };
        if is_output {
            self.app.check_output(Input::pasted(text));
        } else {
            self.app.session.open(Input::pasted(text));
        }
    }

    pub(super) fn await_paste(&mut self, context: &Context) {
        if let Some(awaited) = &mut self.awaited_paste {
            awaited.frames_left -= 1;
            context.request_repaint();
        }
        if self.awaited_paste.take_if(|awaited| awaited.frames_left == 0).is_some() {
            self.report_empty_paste();
        }
    }

    pub(super) fn report_empty_paste(&mut self) {
        self.app.session.messages.warn(NOTHING_TO_PASTE);
    }

    pub(super) fn copy_map(&mut self, context: &Context) {
        let text = self.app.pipes.maps().shown().document.map().to_string();
        if clipboard::can_take_text(&text, self.display) {
            context.copy_text(text);
            self.app.session.messages.confirm("Copied the map");
        } else {
            self.app
                .session
                .messages
                .warn("Nothing was copied: the X11 clipboard takes 16 MiB. Use Save as.");
        }
    }

    pub(super) fn copy_png(&mut self, context: &Context) {
        if let Some(export) = self.png(context) {
            let copy = self.copy_picture;
            let display = self.display;
            self.app.exports.copy(export, move |bitmap| copy(bitmap, display), &self.app.session.workers);
        }
    }
}
