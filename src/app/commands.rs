//! Carrying out commands, pastes and drops.

use egui::{Context, Event, ViewportCommand};

use super::files::Purpose;
use super::prompts::Prompt;
use super::{App, keys, paint, theme};
use crate::picture::camera::Camera;
use crate::solver::power::SquareSize;
use crate::state::command::Command;
use crate::state::export::Export;
use crate::state::player::Player;
use crate::state::{Puzzle, Tool};

/// The toolkit says nothing when the clipboard has no text, so its silence is timed in frames.
const PASTE_FRAMES: u8 = 3;

impl App {
    pub(super) fn take_input(&mut self, context: &Context) {
        for command in keys::pressed(context) {
            self.run(context, command);
        }
        if let Some(path) =
            context.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
        {
            self.session.open_file(&path);
        }
        self.take_paste(context);
    }

    fn take_paste(&mut self, context: &Context) {
        let pasted = context.input(|input| {
            input
                .events
                .iter()
                .find_map(|event| if let Event::Paste(text) = event { Some(text.clone()) } else { None })
        });
        let session = &mut self.session;
        match (pasted.filter(|_| !context.text_edit_focused()), self.paste_wait.take()) {
            (Some(text), _)
                if session.tool() == Some(Tool::Compare) && session.allows(Command::PasteComparison) =>
            {
                session.compare_text(text);
            }
            (Some(text), _) => session.open_text("Pasted text", text),
            (None, Some(0)) => session.confirm("There is no text on the clipboard."),
            (None, Some(frames)) => {
                self.paste_wait = Some(frames - 1);
                context.request_repaint();
            }
            (None, None) => {}
        }
    }

    pub(super) fn run(&mut self, context: &Context, command: Command) {
        if !self.session.allows(command) {
            return;
        }
        context.request_repaint();
        let (session, palette) = (&mut self.session, theme::palette(context));
        match command {
            Command::Open => self.files.ask(Purpose::OpenInput, session),
            Command::OpenComparison => self.files.ask(Purpose::OpenComparison, session),
            Command::Paste | Command::PasteComparison => {
                if command == Command::Paste && session.tool() == Some(Tool::Compare) {
                    session.set_tool(None);
                }
                context.memory_mut(egui::Memory::stop_text_input);
                context.send_viewport_cmd(ViewportCommand::RequestPaste);
                self.paste_wait = Some(PASTE_FRAMES);
            }
            Command::Reload => session.reload(),
            Command::ExportPng => match session.png_export(palette) {
                Ok(export) => self.save(Some(export)),
                Err(problem) => session.raise("Could not export the picture", problem),
            },
            Command::ExportGif => self.save(self.session.gif_export(palette)),
            Command::SaveTrap => self.save(self.session.trap_export()),
            Command::CopyPicture => {
                let context = context.clone();
                session.copy_picture(palette, move |bitmap| context.copy_image(paint::image_of(bitmap)));
            }
            Command::Quit => context.send_viewport_cmd(ViewportCommand::Close),

            Command::ShowPipes => session.puzzle = Puzzle::Pipes,
            Command::ShowPower => session.puzzle = Puzzle::Power,
            Command::ZoomIn | Command::ZoomOut => {
                self.canvas.zoom(session.camera(), command == Command::ZoomIn);
            }
            Command::Fit => *session.camera() = Camera::Fitted,
            Command::PanUp | Command::PanDown | Command::PanLeft | Command::PanRight => {
                command
                    .pan_direction()
                    .into_iter()
                    .for_each(|toward| self.canvas.pan(session.camera(), toward));
            }
            Command::SerialUp => session.power.set_serial(session.power.serial().next()),
            Command::SerialDown => session.power.set_serial(session.power.serial().previous()),
            Command::SizeDown => session.power.set_size(SquareSize::clamped(session.power.size().get() - 1)),
            Command::SizeUp => session.power.set_size(SquareSize::clamped(session.power.size().get() + 1)),

            Command::Check => session.set_tool(Some(Tool::Check)),
            Command::Walk => session.toggle_tool(Tool::Walk),
            Command::Flood => session.toggle_tool(Tool::Flood),
            Command::PlayPause => {
                session.pipes.player.iter_mut().for_each(Player::toggle);
            }
            Command::Previous | Command::Next => session.step(command == Command::Next),
            Command::Chart => session.power.shows_chart ^= true,
            Command::Unpin => session.unpin(),
            Command::HideAnswers => session.hides_answers ^= true,

            Command::NewMap => self.prompt = Some(Prompt::new_map()),
            Command::GoTo => self.prompt = Some(Prompt::go_to()),
            Command::Shortcuts => self.prompt = Some(Prompt::Shortcuts),
            Command::About => self.prompt = Some(Prompt::About),
        }
    }

    fn save(&mut self, export: Option<Export>) {
        if let Some(export) = export {
            self.files.ask(Purpose::Save(Box::new(export)), &mut self.session);
        }
    }
}
