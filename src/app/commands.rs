//! Carrying out keys, pastes, drops and the requests of controls.

use egui::{Context, ViewportCommand};

use super::export_sheet::ExportSheet;
use super::keys::{self, Keystroke};
use super::link::Request;
use super::platform::clipboard;
use super::prompts::Prompt;
use super::purpose::Purpose;
use super::wish::Wish;
use super::{App, theme};
use crate::input::Problem;
use crate::render::camera::Camera;
use crate::render::pipes::Layer;
use crate::solver::Point;
use crate::solver::power::SquareSize;
use crate::state::action::{Action, DeskAction};
use crate::state::command::Command;
use crate::state::editing::EditAction;
use crate::state::export::Export;
use crate::state::export_options::{ExportOptions, Motion, Scene};
use crate::state::play::Axis;
use crate::state::settings::{Hidden, Preference};
use crate::state::tools::player::PlayerAction;
use crate::state::tools::{Tool, ToolAction, ToolKind};
use crate::state::view::ViewAction;
use crate::state::{Input, Puzzle, Step};

/// The toolkit says nothing when the clipboard has no text, so its silence is timed in frames.
const PASTE_FRAMES: u8 = 3;

pub const NOTHING_TO_PASTE: &str = "There is no text on the clipboard.";

impl App {
    pub(super) fn take_input(&mut self, context: &Context) {
        let paste_wait = self.paste_wait.take();
        let mut has_pasted = false;
        let pin = self.pin_to_edit();
        for keystroke in keys::take(context, self.was_typing, pin.is_some()) {
            match keystroke {
                Keystroke::Command(command) => self.run(context, command),
                Keystroke::Tile(tile) => self
                    .pin_to_edit()
                    .into_iter()
                    .for_each(|pin| self.session.apply(EditAction::Set(pin, tile))),
                Keystroke::MovePin(heading) => self.session.apply(EditAction::MovePin(heading)),
                Keystroke::Paste(text) => {
                    has_pasted = true;
                    let input = Input::pasted(text);
                    self.session.apply(if self.is_open(ToolKind::Compare) {
                        ToolAction::Compare(input.into()).into()
                    } else {
                        Action::Open(input)
                    });
                }
            }
        }
        match paste_wait.filter(|_| !has_pasted) {
            Some(0) => self.session.apply(Action::Warn(NOTHING_TO_PASTE.to_owned())),
            Some(frames) => {
                self.paste_wait = Some(frames - 1);
                context.request_repaint();
            }
            None => {}
        }
        if let Some(path) =
            context.input(|input| input.raw.dropped_files.first().map(|file| file.path().to_owned()))
        {
            self.session.apply(Action::Open(Input::File(path)));
        }
    }

    pub(super) fn serve_requests(&mut self, context: &Context) {
        for request in self.outbox.take() {
            // Whatever has been drawn so far is now out of date.
            context.request_repaint();
            match request {
                Request::Apply(action) => self.session.apply(action),
                Request::Run(command) => self.run(context, command),
                Request::SaveAs(export) => self.ask_for_path(Purpose::Save(export)),
            }
        }
    }

    fn run(&mut self, context: &Context, command: Command) {
        if self.session.shown().can_run(command) {
            context.request_repaint();
            match self.action_for(context, command) {
                Some(action) => self.session.apply(action),
                None => self.run_in_window(context, command),
            }
        }
    }

    /// What a command asks of the session, if that is all that it does.
    fn action_for(&self, context: &Context, command: Command) -> Option<Action> {
        let shown = self.session.shown();
        let sized = |step: Step| {
            ViewAction::SetSize(SquareSize::clamped(step.taken_from(shown.view().size().get()))).into()
        };
        Some(match command {
            Command::Reload => DeskAction::Reload.into(),
            Command::BlankMap => Action::Open(Input::Blank),
            Command::Edit => EditAction::Switch(shown.brush().is_none()).into(),
            Command::Undo => EditAction::Undo.into(),
            Command::Redo => EditAction::Redo.into(),
            Command::ClearStrays => EditAction::ClearStrays.into(),
            Command::Save => shown
                .path_to_save()
                .and_then(|path| Some(Action::Save(Box::new(shown.map_to_save()?), path.to_owned())))?,
            Command::Quit => Action::Quit,
            Command::CopyPicture => self.png(context).map_or_else(Action::RefuseExport, |export| {
                let (copy, display) = (self.copy_picture, self.display);
                Action::CopyPicture(Box::new(export), Box::new(move |bitmap| copy(bitmap, display)))
            }),
            Command::ShowPipes => Action::Show(Puzzle::Pipes),
            Command::ShowPower => Action::Show(Puzzle::Power),
            Command::ZoomIn | Command::ZoomOut => self.canvas.zooming(command == Command::ZoomIn)?.into(),
            Command::Fit => ViewAction::Look(Camera::Fitted).into(),
            Command::SerialUp => DeskAction::StepSerial(Step::Forward).into(),
            Command::SerialDown => DeskAction::StepSerial(Step::Back).into(),
            Command::SizeUp => sized(Step::Forward),
            Command::SizeDown => sized(Step::Back),
            Command::Walk | Command::Flood | Command::Chart => {
                DeskAction::OpenTool(command.tool(shown.puzzle()).filter(|&kind| !self.is_open(kind))).into()
            }
            Command::PlayPause if shown.player().is_none() => {
                ViewAction::Play((!shown.is_playing()).then_some(Axis::Serial)).into()
            }
            Command::PlayPause => PlayerAction::Toggle.into(),
            Command::Previous => DeskAction::Step(Step::Back).into(),
            Command::Next => DeskAction::Step(Step::Forward).into(),
            Command::Letters => {
                ViewAction::ShowLayer(Layer::Letters, !shown.view().layers().shows(Layer::Letters)).into()
            }
            Command::Unpin => ViewAction::Unpin.into(),
            // With one part hidden, the key hides the other too. It never reveals by surprise.
            Command::HideAnswers => {
                Preference::Hide(if shown.hidden() == Hidden::BOTH { Hidden::NEITHER } else { Hidden::BOTH })
                    .into()
            }
            _ => self.canvas.panning(command.pan_direction()?)?.into(),
        })
    }

    /// The commands that need a dialog, a prompt or the toolkit.
    fn run_in_window(&mut self, context: &Context, command: Command) {
        match command {
            Command::Open => self.ask_for_path(Purpose::OpenInput),
            Command::OpenComparison => self.ask_for_path(Purpose::OpenComparison),
            Command::Paste | Command::PasteComparison => {
                if command == Command::Paste && self.is_open(ToolKind::Compare) {
                    self.session.apply(DeskAction::OpenTool(None));
                }
                context.memory_mut(egui::Memory::stop_text_input);
                context.send_viewport_cmd(ViewportCommand::RequestPaste);
                self.paste_wait = Some(PASTE_FRAMES);
            }
            Command::ExportPng => match self.png(context) {
                Ok(export) => self.ask_for_path(Purpose::Save(Box::new(export))),
                Err(problem) => self.session.apply(Action::RefuseExport(problem)),
            },
            Command::ExportWithOptions => {
                self.prompt = Some(Prompt::Export(Box::new(ExportSheet::new(self.scene(context)))));
            }
            Command::Inspector => {
                self.inspector_was_asked_for = !self.has_inspector;
                self.session.apply(Preference::OpenInspector(!self.has_inspector));
            }
            Command::FileMenu | Command::EditMenu | Command::ViewMenu | Command::HelpMenu => {
                Wish::OpenMenu(command).make(context);
            }
            Command::Check => {
                self.session.apply(DeskAction::OpenTool(command.tool(self.session.shown().puzzle())));
                Wish::FocusAnswerField.make(context);
            }
            Command::Save | Command::SaveAs => {
                if let Some(map) = self.session.shown().map_to_save() {
                    self.ask_for_path(Purpose::Save(Box::new(map)));
                }
            }
            Command::CopyMap => {
                let text = self
                    .session
                    .shown()
                    .map_text()
                    .filter(|text| clipboard::can_take_text(text, self.display));
                self.session.apply(if let Some(text) = text {
                    context.copy_text(text);
                    Action::Confirm("Copied the map".to_owned())
                } else {
                    Action::Warn(
                        "Nothing was copied: the X11 clipboard takes 16 MiB. Use Save as.".to_owned(),
                    )
                });
            }
            Command::NewMap => self.prompt = Some(Prompt::new_map()),
            Command::GoTo => self.prompt = Some(Prompt::go_to()),
            Command::Shortcuts => self.prompt = Some(Prompt::Shortcuts),
            Command::About => self.prompt = Some(Prompt::About),
            _ => {}
        }
    }

    fn pin_to_edit(&self) -> Option<Point> {
        self.session.shown().brush().and(self.session.shown().view().pin())
    }

    fn is_open(&self, kind: ToolKind) -> bool {
        self.session.shown().tool().map(Tool::kind) == Some(kind)
    }

    fn scene(&self, context: &Context) -> Scene {
        Scene { theme: theme::current(context), in_view: self.canvas.in_view() }
    }

    /// With the last options.
    fn png(&self, context: &Context) -> Result<Export, Problem> {
        let options = ExportOptions { motion: Motion::Still, ..self.session.export_options().clone() };
        self.session.shown().export(&options, self.scene(context))
    }

    fn ask_for_path(&mut self, purpose: Purpose) {
        if !self.files.ask(purpose, self.session.shown()) {
            self.session.apply(Action::Warn("A file dialog is open already.".to_owned()));
        }
    }
}
