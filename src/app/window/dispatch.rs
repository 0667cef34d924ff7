//! Carrying out a command, from a key, a menu or a button.

use egui::Context;

use super::Window;
use super::file_dialog::Purpose;
use super::prompts::Prompt;
use crate::app::command::Command;
use crate::app::export::{Area, Export, ExportOptions, ExportSheet, Motion};
use crate::app::page::check_box::OutputBox;
use crate::app::page::hint_steps;
use crate::app::page::side_panel::SidePanel;
use crate::app::power::Sliders;
use crate::app::session::Puzzle;
use crate::app::session::messages::Topic;
use crate::app::widgets::{field, theme};

impl Window {
    pub fn run(&mut self, context: &Context, command: Command) {
        // An earlier key of this frame may have changed what the command is about.
        self.app.catch_up();
        if !self.app.page().can_run(command) {
            return;
        }
        log::debug!("Command {command:?}");
        context.request_repaint();
        let tool = self.app.page().tool();
        let app = &mut self.app;
        match command {
            Command::Open => self.ask_for_path(Purpose::OpenInput),
            Command::OpenOutput => self.ask_for_path(Purpose::OpenOutput),
            Command::TypePath => self.prompt = Some(Prompt::type_path(&app.session)),
            Command::Paste | Command::PasteOutput => {
                self.ask_for_paste(context, command == Command::PasteOutput);
            }
            Command::NewMap => self.prompt = Some(Prompt::new_map()),
            Command::BlankMap => {
                app.show(Puzzle::Pipes);
                app.pipes.maps_mut().open_blank(&mut app.session);
            }
            Command::Save | Command::SaveAs => {
                let map = app.pipes.maps().text_to_save();
                match app.pipes.maps().shown().document.path_to_save() {
                    Some(path) if command == Command::Save => app.save_map(map, path.to_owned()),
                    _ => self.ask_for_path(Purpose::SaveMap(map)),
                }
            }
            Command::CopyMap => self.copy_map(context),
            Command::ExportPng => {
                if let Some(export) = self.png(context) {
                    self.ask_for_path(Purpose::Export(Box::new(export)));
                }
            }
            Command::ExportWithOptions => self.prompt = Some(Prompt::Export(Box::<ExportSheet>::default())),
            Command::ExportGif => {
                app.export_options.area =
                    if app.page().canvas().is_fitted() { Area::Whole } else { Area::InView };
                app.export_options.motion = Motion::Film;
                self.run(context, Command::ExportWithOptions);
            }
            Command::CopyPicture => self.copy_png(context),
            Command::Quit => app.quit(),
            Command::GoTo => self.prompt = Some(Prompt::GoTo { typed: String::new() }),
            Command::ShowPipes | Command::ShowPower => {
                app.show(if command == Command::ShowPipes { Puzzle::Pipes } else { Puzzle::Power });
                SidePanel::set_focus(context, false);
            }
            Command::GoToTools => {
                app.session.settings.panel.is_open = true;
                if tool.is_some() {
                    SidePanel::focus_title(context);
                } else {
                    SidePanel::focus_row(context, &hint_steps::ROW);
                }
            }
            Command::SidePanel => app.session.settings.panel.is_open ^= true,
            Command::FileMenu | Command::EditMenu | Command::ViewMenu | Command::HelpMenu => {
                self.menu_to_open = Some(command);
            }
            Command::Shortcuts => self.prompt = Some(Prompt::Shortcuts),
            Command::About => self.prompt = Some(Prompt::About),
            _ => {
                let (page, session) = app.page_mut();
                page.run(command, session);
            }
        }
        match command {
            Command::Check => field::focus(context, OutputBox::id()),
            // Whoever had the keyboard in the tool goes on from its row.
            Command::Escape
                if self.had_focus
                    && self.app.page().tool().is_none()
                    && let Some(left) = tool =>
            {
                SidePanel::focus_row(context, &left);
            }
            Command::SerialField => field::focus(context, Sliders::serial_field()),
            _ => {}
        }
    }

    /// A still picture with the last options. If there can be none, an alert says why.
    pub(super) fn png(&mut self, context: &Context) -> Option<Export> {
        let options = ExportOptions { motion: Motion::Still, ..self.app.export_options.clone() };
        match options.export(self.app.scene(theme::current(context))) {
            Ok(export) => Some(export),
            Err(problem) => {
                self.app.session.messages.raise(Topic::Saving, "Could not export the picture", problem);
                None
            }
        }
    }
}
