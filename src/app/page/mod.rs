//! What both pages share, and all that the window knows of a page.

pub mod canvas;
pub mod check_box;
pub mod hint_steps;
pub mod input_panel;
pub mod layout;
pub mod player;
pub mod side_panel;
pub mod tool;
pub mod tool_list;

use std::path::Path;
use std::sync::Arc;
use std::time::Duration;

use egui::Ui;

use self::canvas::Canvas;
use self::player::Player;
use self::tool::{Opener, ToolRow};
use crate::app::command::Command;
use crate::app::export::{ExportOptions, FigureChoices, HideSpoilers, Motion, Scene};
use crate::app::session::Session;
use crate::app::session::opening::Input;
use crate::app::session::settings::{Hidden, Settings};
use crate::app::session::spoilers::Spoilers;
use crate::app::session::task::Workers;
use crate::render::Picture;
use crate::render::palette::Palette;
use crate::solver::{Point, Size};

/// One puzzle's input, picture and tools.
pub trait Page {
    /// The name of its input.
    fn name(&self) -> String;

    /// The file of its input.
    fn path(&self) -> Option<&Path>;

    /// All the files that it reads from.
    fn files(&self) -> Vec<&Path>;

    fn file_changed(&mut self, path: &Path, workers: &Workers);

    /// Takes in finished tasks, and starts those that are due.
    fn update(&mut self, session: &mut Session);

    /// Lets time pass for whatever is playing. Returns whether anything is.
    fn advance(&mut self, time: Duration) -> bool;

    /// Whether a command has anything to act on.
    fn can_run(&self, command: Command) -> bool;

    /// Whether a command's menu item is ticked.
    fn is_on(&self, _command: Command) -> bool {
        false
    }

    /// Carries out a command that is about this page alone.
    fn run(&mut self, command: Command, session: &mut Session);

    /// Sets what is hidden, which then holds for an answer that the user has given too.
    fn hide(&mut self, spoilers: Spoilers, session: &mut Session);

    /// What is hidden of the user's own input. While an example is on show, it is what would be.
    fn own_spoilers(&self, settings: &Settings) -> Spoilers;

    /// What is hidden of the picture on the canvas.
    fn shown_spoilers(&self, settings: &Settings) -> Spoilers;

    /// Hides both answers, or else brings back those that it hid.
    fn toggle_hiding(&mut self, session: &mut Session) {
        let puzzle = session.settings.puzzle;
        let hidden = self.own_spoilers(&session.settings);
        if hidden == Spoilers::BOTH {
            self.hide(session.settings.hidden_before.of(puzzle), session);
        } else {
            self.hide(Spoilers::BOTH, session);
            *session.settings.hidden_before.of_mut(puzzle) = hidden;
        }
    }

    /// The name and both answers of the input that the user last asked for. A screen reader says them when they
    /// change, so a step of a slider does not change them.
    fn announcement(&self, settings: &Settings) -> Option<String>;

    /// The columns and rows of its grid.
    fn cells(&self) -> Size;

    /// Pins a cell, and goes near enough for it to be read.
    fn go_to(&mut self, cell: Point, session: &mut Session);

    /// The open tool.
    fn tool(&self) -> Option<ToolRow>;

    /// Opens the tool of this name, if the page has one.
    fn open_tool(&mut self, name: &str, session: &mut Session);

    /// Gives a program's output to Check my output.
    fn check_output(&mut self, output: Input, session: &mut Session);

    fn is_checking(&self) -> bool {
        self.tool().is_some_and(|tool| tool.opener == Some(Opener::Command(Command::Check)))
    }

    /// What the open tool plays.
    fn player(&self) -> Option<&Player>;

    fn ui(&mut self, ui: &mut Ui, session: &mut Session);

    fn canvas(&self) -> &Canvas;

    /// One line for the status bar, about what is under the pointer.
    fn describe_pointed(&self, settings: &Settings) -> Option<String>;

    /// The end of the status bar's sentence on how to use the picture.
    fn pointer_advice(&self) -> String;

    /// The finished picture, for the canvas and for exports. Marks are those of the pin and the open tool.
    fn picture(&self, palette: &'static Palette, has_marks: bool, settings: &Settings) -> Picture;

    /// The pass that finishes each frame of an animation, as the picture itself is finished.
    fn hide_spoilers(&self, settings: &Settings) -> HideSpoilers;

    /// What the user has chosen for the figures of what is on the canvas.
    fn figure_choices(&self) -> &FigureChoices;

    fn figure_choices_mut(&mut self) -> &mut FigureChoices;

    /// What an export is made from.
    fn scene(&self, palette: &'static Palette, options: &ExportOptions, settings: &Settings) -> Scene {
        let choices = self.figure_choices().clone();
        let hidden_in_window = self.shown_spoilers(settings);
        let mut settings = settings.clone();
        if choices.shows_answers == Some(true) {
            settings.hidden = Hidden::default();
        }
        let hide_spoilers: HideSpoilers = if choices.shows_answers == Some(false) {
            Arc::new(|picture| Spoilers::BOTH.hide_in(picture))
        } else {
            self.hide_spoilers(&settings)
        };
        let is_film = self.player().is_some() && options.motion == Motion::Film;
        let mut picture = self.picture(palette, true, &settings);
        let has_tool_marks = self.tool().is_some() && picture.has_marks();
        if has_tool_marks && !options.has_marks && !is_film {
            picture = self.picture(palette, false, &settings);
        }
        hide_spoilers(&mut picture);
        let film = self.player().map(|player| player.to_export(picture.end_of_film()));
        Scene {
            picture,
            has_tool_marks,
            choices,
            hidden_in_window,
            in_view: self.canvas().in_view(),
            film,
            hide_spoilers,
        }
    }
}
