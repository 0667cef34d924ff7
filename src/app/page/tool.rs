//! What a tool is. A page knows its tools by this trait alone.

use std::any::{Any, TypeId};

use egui::Ui;
use lucide_icons::Icon;

use super::check_box::OutputBox;
use super::player::{Player, Step};
use crate::app::command::Command;
use crate::app::session::Session;
use crate::app::session::settings::Settings;

/// What the tools of one page work on: the open maps, or the open grid.
pub trait Subject: 'static {
    /// The page's picture, to which a tool adds its marks.
    type Picture;
    /// What a click on that picture lands on.
    type Place: Copy;

    fn is_solved(&self) -> bool;

    fn has_pin(&self) -> bool;

    fn unpin(&mut self);
}

/// A tool needs only its row and its panel. It keeps its data while it is closed, and is called only while it
/// is open.
pub trait Tool<S: Subject>: Any {
    fn row(&self) -> ToolRow;

    /// Draws its panel. `picture` is finished, so a number that is read from there gives no hidden answer away.
    fn ui(&mut self, ui: &mut Ui, picture: &S::Picture, context: &mut ToolContext<'_, S>);

    /// Adds to the picture, for the canvas and for exports. Hidden answers are taken out afterwards.
    fn mark(&self, _picture: &mut S::Picture, _subject: &S) {}

    /// Catches up with the input and with its own tasks. This comes between any change and the next picture.
    fn update(&mut self, _context: &mut ToolContext<'_, S>) {}

    fn open(&mut self, _subject: &mut S, _settings: &Settings) {}

    /// Puts back what it changed, and drops what would be stale when it is opened again.
    fn close(&mut self, _subject: &mut S) {}

    fn is_usable(&self, subject: &S) -> bool {
        subject.is_solved()
    }

    fn click(&mut self, _place: S::Place, _subject: &mut S, _settings: &Settings) -> AfterClick {
        AfterClick::Pin
    }

    /// The status bar's words for what a click does, if that is not the usual.
    fn click_advice(&self) -> Option<&'static str> {
        None
    }

    /// What it plays. The page gives that a timeline, its keys and a GIF.
    fn player(&self) -> Option<&Player> {
        None
    }

    fn player_mut(&mut self) -> Option<&mut Player> {
        None
    }

    /// Carries out Previous or Next. Returns whether it has anything to step through.
    fn step(&mut self, step: Step, _subject: &mut S, _settings: &Settings) -> bool {
        let Some(player) = self.player_mut() else { return false };
        player.take_step(step);
        true
    }

    /// The place outside its panel that [`Self::extra_ui`] fills just now.
    fn extra_place(&self, _subject: &S, _settings: &Settings) -> Option<ExtraPlace> {
        None
    }

    fn extra_ui(&mut self, _ui: &mut Ui, _subject: &mut S, _settings: &Settings) {}

    /// The box of the tool that takes a program's output. Its file is followed even while the tool is closed.
    fn output_box(&self) -> Option<&OutputBox> {
        None
    }

    fn output_box_mut(&mut self) -> Option<&mut OutputBox> {
        None
    }
}

/// How a tool is listed.
#[derive(Clone, Copy, Debug)]
pub struct ToolRow {
    /// The settings remember the open tool by this name, so a released one never changes.
    pub name: &'static str,
    pub section: Section,
    pub icon: Icon,
    pub title: &'static str,
    pub summary: &'static str,
    /// What opens it, besides its row.
    pub opener: Option<Opener>,
}

/// A heading in the list of tools.
#[derive(Clone, Copy, Debug, PartialEq, Eq, strum::EnumIter, strum::Display)]
pub enum Section {
    #[strum(to_string = "Get unstuck")]
    GetUnstuck,
    Explore,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Opener {
    Command(Command),
    /// A click on the picture, which this tool explains.
    Click,
}

/// What the page does with a click that the open tool has seen.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum AfterClick {
    Nothing,
    Pin,
    /// It pins the place, and opens the tool that explains a click.
    Explain,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum ExtraPlace {
    /// A row at the foot of the panel, which does not scroll.
    Foot,
    /// The top of the column beside a map.
    BesideMap,
}

/// All that the open tool may touch.
pub struct ToolContext<'a, S> {
    pub subject: &'a mut S,
    pub session: &'a mut Session,
    pub(super) next: Option<Next>,
}

/// Where the open tool has asked to go, once its method has returned.
pub(super) enum Next {
    List,
    Tool { kind: TypeId, prepare: Prepare },
}

type Prepare = Box<dyn FnOnce(&mut dyn Any)>;

impl<S: Subject> ToolContext<'_, S> {
    /// Leads on to another tool of the page. `prepare` tells that one what the user has come for.
    pub fn go_to<T: Tool<S>>(&mut self, prepare: impl FnOnce(&mut T) + 'static) {
        let prepare = Box::new(|tool: &mut dyn Any| {
            if let Some(tool) = tool.downcast_mut() {
                prepare(tool);
            }
        });
        self.next = Some(Next::Tool { kind: TypeId::of::<T>(), prepare });
    }

    pub fn go_to_list(&mut self) {
        self.next = Some(Next::List);
    }
}
