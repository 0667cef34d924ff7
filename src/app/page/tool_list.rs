//! A page's tools, of which at most one is open: listing them, opening one, and leaving it.

use std::any::Any;
use std::path::Path;
use std::time::Duration;

use super::check_box::OutputBox;
use super::player::{Player, Step};
use super::side_panel::SidePanel;
use super::tool::{AfterClick, ExtraPlace, Next, Opener, Subject, Tool, ToolContext, ToolRow};
use crate::app::command::Command;
use crate::app::session::Session;
use crate::app::session::opening::Input;
use crate::app::session::settings::Settings;
use crate::app::widgets::{self, field, theme};

pub struct ToolList<S> {
    tools: Vec<Box<dyn Tool<S>>>,
    /// The open tool's place in the list.
    open: Option<usize>,
}

impl<S: Subject> ToolList<S> {
    pub fn new(tools: Vec<Box<dyn Tool<S>>>) -> Self {
        Self { tools, open: None }
    }

    pub fn rows(&self) -> Vec<ToolRow> {
        self.tools.iter().map(|tool| tool.row()).collect()
    }

    /// The open tool.
    pub fn current(&self) -> Option<&dyn Tool<S>> {
        Some(self.tools[self.open?].as_ref())
    }

    pub fn current_mut(&mut self) -> Option<&mut dyn Tool<S>> {
        Some(self.tools[self.open?].as_mut())
    }

    #[cfg(feature = "internals")]
    pub fn get<T: Tool<S>>(&self) -> Option<&T> {
        self.tools.iter().find_map(|tool| (tool.as_ref() as &dyn Any).downcast_ref())
    }

    #[cfg(feature = "internals")]
    pub fn get_mut<T: Tool<S>>(&mut self) -> Option<&mut T> {
        self.tools.iter_mut().find_map(|tool| (tool.as_mut() as &mut dyn Any).downcast_mut())
    }

    pub fn player(&self) -> Option<&Player> {
        self.current()?.player()
    }

    pub fn player_mut(&mut self) -> Option<&mut Player> {
        self.current_mut()?.player_mut()
    }

    pub fn extra_place(&self, subject: &S, settings: &Settings) -> Option<ExtraPlace> {
        self.current()?.extra_place(subject, settings)
    }

    /// Opens the tool that the settings name, if the page has it, and leaves the panel open or closed.
    pub fn open_named(&mut self, name: &str, subject: &mut S, session: &mut Session) {
        let index = self.position(|tool| tool.row().name == name);
        self.switch(index, subject, &session.settings);
        self.update(subject, session);
    }

    /// Opens the tool that explains a click.
    pub fn explain(&mut self, subject: &mut S, session: &mut Session) {
        if let Some(index) = self.opened_by(Opener::Click) {
            self.show(index, subject, session, |_| {});
        }
    }

    /// Opens the tool that takes a program's output, and gives it this one.
    pub fn check_output(&mut self, output: Input, subject: &mut S, session: &mut Session) {
        if let Some(index) = self.position(|tool| tool.output_box().is_some()) {
            self.show(index, subject, session, |tool| {
                if let Some(output_box) = tool.output_box_mut() {
                    output_box.submit(output);
                }
            });
        }
    }

    pub fn close(&mut self, subject: &mut S, settings: &Settings) {
        self.switch(None, subject, settings);
    }

    pub fn update(&mut self, subject: &mut S, session: &mut Session) {
        self.call(subject, session, Tool::update);
    }

    /// Lets time pass for what the open tool plays. Returns whether it is playing.
    pub fn advance(&mut self, time: Duration) -> bool {
        match self.player_mut() {
            Some(player) if player.is_playing() => {
                player.advance(time);
                true
            }
            _ => false,
        }
    }

    pub fn mark(&self, picture: &mut S::Picture, subject: &S) {
        if let Some(tool) = self.current() {
            tool.mark(picture, subject);
        }
    }

    pub fn click(&mut self, place: S::Place, subject: &mut S, settings: &Settings) -> AfterClick {
        match self.current_mut() {
            Some(tool) => tool.click(place, subject, settings),
            None => AfterClick::Explain,
        }
    }

    /// False for a command that would open a tool which is of no use now.
    pub fn can_run(&self, command: Command, subject: &S) -> bool {
        self.opened_by(Opener::Command(command)).is_none_or(|index| self.tools[index].is_usable(subject))
    }

    /// Carries out a command if it is for the tools. Returns whether it was.
    pub fn run(&mut self, command: Command, subject: &mut S, session: &mut Session) -> bool {
        if let Some(index) = self.opened_by(Opener::Command(command)) {
            // A tool's key leaves it again, unless that key is also the way to its box.
            if self.open == Some(index) && self.tools[index].output_box().is_none() {
                self.close(subject, &session.settings);
            } else {
                self.show(index, subject, session, |_| {});
            }
            return true;
        }
        if command == Command::Escape {
            if subject.has_pin() {
                subject.unpin();
            } else {
                self.close(subject, &session.settings);
            }
            return true;
        }
        let Some(tool) = self.current_mut() else { return false };
        match (command, tool.player_mut()) {
            (Command::PlayPause, Some(player)) => {
                player.toggle();
                true
            }
            (Command::Previous, _) => tool.step(Step::Back, subject, &session.settings),
            (Command::Next, _) => tool.step(Step::Forward, subject, &session.settings),
            _ => false,
        }
    }

    /// The file of output that is followed.
    pub fn followed(&self) -> Option<&Path> {
        self.tools.iter().find_map(|tool| tool.output_box())?.followed()
    }

    pub fn file_changed(&mut self, path: &Path) {
        if let Some(output_box) = self.output_box_mut() {
            output_box.file_changed(path);
        }
    }

    pub fn output_box_mut(&mut self) -> Option<&mut OutputBox> {
        self.tools.iter_mut().find_map(|tool| tool.output_box_mut())
    }

    /// Fills the rest of the side panel with the open tool, or else with the list.
    pub fn ui(
        &mut self,
        panel: &mut SidePanel,
        picture: &S::Picture,
        subject: &mut S,
        session: &mut Session,
    ) {
        let Some(row) = self.current().map(Tool::row) else {
            return self.list_ui(panel, subject, session);
        };
        if panel.title(&row) {
            return self.close(subject, &session.settings);
        }
        self.call(subject, session, |tool, context| tool_ui(panel, tool, picture, context));
    }

    fn list_ui(&mut self, panel: &mut SidePanel, subject: &mut S, session: &mut Session) {
        if !subject.is_solved() {
            return panel.body("no tools", 0.0, |ui| {
                ui.add_space(theme::GAP);
                widgets::note(ui, "The tools need a solved map.");
            });
        }
        let Some(index) = panel.list(&self.rows()) else { return };
        self.show(index, subject, session, |_| {});
        if self.tools[index].output_box().is_some() {
            field::focus(panel.context(), OutputBox::id());
        }
    }

    /// Calls the open tool, and then goes wherever it has asked to.
    fn call(
        &mut self,
        subject: &mut S,
        session: &mut Session,
        method: impl FnOnce(&mut dyn Tool<S>, &mut ToolContext<'_, S>),
    ) {
        let Some(tool) = self.current_mut() else { return };
        let mut context = ToolContext { subject, session, next: None };
        method(tool, &mut context);
        match context.next {
            Some(Next::List) => self.close(subject, &session.settings),
            Some(Next::Tool { kind, prepare }) => {
                if let Some(index) = self.position(|tool| (tool as &dyn Any).type_id() == kind) {
                    self.show(index, subject, session, |tool| prepare(tool));
                }
            }
            None => {}
        }
    }

    /// Opens a tool where the user can see it. `prepare` comes before its first update.
    fn show(
        &mut self,
        index: usize,
        subject: &mut S,
        session: &mut Session,
        prepare: impl FnOnce(&mut dyn Tool<S>),
    ) {
        session.settings.panel.is_open = true;
        self.switch(Some(index), subject, &session.settings);
        prepare(self.tools[index].as_mut());
        self.update(subject, session);
    }

    /// Opens one tool or none, and clears away what the last one showed.
    fn switch(&mut self, index: Option<usize>, subject: &mut S, settings: &Settings) {
        if index == self.open {
            return;
        }
        if let Some(tool) = self.current_mut() {
            tool.close(subject);
        }
        subject.unpin();
        self.open = index;
        if let Some(tool) = self.current_mut() {
            tool.open(subject, settings);
        }
    }

    fn opened_by(&self, opener: Opener) -> Option<usize> {
        self.position(|tool| tool.row().opener == Some(opener))
    }

    fn position(&self, is_wanted: impl Fn(&dyn Tool<S>) -> bool) -> Option<usize> {
        self.tools.iter().position(|tool| is_wanted(tool.as_ref()))
    }
}

fn tool_ui<S: Subject>(
    panel: &mut SidePanel,
    tool: &mut dyn Tool<S>,
    picture: &S::Picture,
    context: &mut ToolContext<'_, S>,
) {
    let has_foot = wants_foot(tool, context);
    let foot_height = if has_foot { theme::BAR_HEIGHT } else { 0.0 };
    panel.body(tool.row().title, foot_height, |ui| {
        if tool.is_usable(context.subject) {
            tool.ui(ui, picture, context);
        } else {
            widgets::note(ui, "This needs a solved map.");
        }
    });
    // A button of the panel may have moved the foot's controls elsewhere.
    if has_foot && wants_foot(tool, context) {
        tool.extra_ui(&mut panel.foot(), context.subject, &context.session.settings);
    }
}

fn wants_foot<S: Subject>(tool: &dyn Tool<S>, context: &ToolContext<'_, S>) -> bool {
    tool.extra_place(context.subject, &context.session.settings) == Some(ExtraPlace::Foot)
}
