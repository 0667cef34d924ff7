//! One puzzle's document, analysis, view and tools, and how a change to one reaches the others.

mod editing;
mod revising;

use std::path::Path;
use std::sync::Arc;

pub use self::revising::Referral;
use super::action::DeskAction;
use super::analysis::{Analysis, MapAnalysis, Standing};
use super::disclosure::{Disclosure, Secret};
use super::document::{Choice, Content, Document};
use super::editing::{Brush, Editor};
use super::loading::Loaded;
use super::messages::Messages;
use super::pin::PinnedRay;
use super::revision::{Reread, Revision};
use super::settings::Settings;
use super::task::{Task, Workers};
use super::tools::player::PlayerAction;
use super::tools::{Bench, Tool, ToolKind, Toolbox};
use super::view::{View, ViewAction};
use super::{Puzzle, Step};
use crate::render::camera::Camera;
use crate::render::pipes::Layer;
use crate::render::power::{GRID, extent_at};
use crate::solver::pipes::ray::Ray;
use crate::solver::{Part, Point, Progress, Size};

/// What a desk uses of its session.
pub struct Services<'a> {
    pub workers: &'a Workers,
    pub messages: &'a mut Messages,
    pub settings: &'a Settings,
}

/// How a new analysis relates to the one that it replaces.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Succession {
    Unrelated,
    LaterState,
}

pub struct Desk {
    document: Document,
    analysis: Analysis,
    view: View,
    tools: Toolbox,
    ray: PinnedRay,
    revision: Revision,
    editor: Editor,
    /// Whether the analysis is of the map as it is. After an edit, a huge one is `solving` for a while.
    is_current: bool,
    solving: Task<Analysis>,
}

impl Desk {
    pub fn new(Loaded { document, analysis }: Loaded, view: View) -> Self {
        Self {
            document,
            analysis,
            view,
            tools: Toolbox::default(),
            ray: PinnedRay::default(),
            revision: Revision::default(),
            editor: Editor::default(),
            is_current: true,
            solving: Task::default(),
        }
    }

    pub fn document(&self) -> &Document {
        &self.document
    }

    pub fn analysis(&self) -> &Analysis {
        &self.analysis
    }

    pub fn view(&self) -> &View {
        &self.view
    }

    pub fn tool(&self) -> Option<&Tool> {
        self.tools.open()
    }

    pub fn brush(&self) -> Option<Brush> {
        self.editor.brush()
    }

    pub fn is_current(&self) -> bool {
        self.is_current
    }

    pub fn ray(&self) -> Option<&Arc<Ray>> {
        self.ray.get()
    }

    pub fn extent(&self) -> Size {
        self.analysis
            .map()
            .map_or(extent_at(self.view.size(), self.view.shading()), |map| map.found().map.size())
    }

    pub fn files(&self) -> impl Iterator<Item = &Path> {
        self.document.path().into_iter().chain(self.tools.files())
    }

    pub fn open(&mut self, loaded: Loaded, services: &mut Services<'_>) {
        (self.document, self.revision) = (loaded.document, Revision::default());
        self.editor.switch(false);
        self.view.pause();
        self.replace_analysis(loaded.analysis, Succession::Unrelated, services);
    }

    /// Lets go of the document's file if it is `path`, which the other desk has now opened.
    pub fn release(&mut self, path: &Path) {
        if self.document.file().is_some_and(|file| file.is_at(path)) {
            self.document.release_file();
            self.revision = Revision::default();
        }
    }

    pub fn file_changed(&mut self, path: &Path, services: &mut Services<'_>) {
        if self.document.path() == Some(path) {
            self.reread(Reread::Changed, services);
        }
        self.with_tools(services, |tools, bench| {
            if let Some(tool) = tools.open_mut().filter(|tool| tool.file() == Some(path)) {
                tool.refresh(bench);
            }
        });
    }

    /// For when what is hidden has changed.
    pub fn refresh_tool(&mut self, services: &Services<'_>) {
        self.with_tools(services, |tools, bench| {
            tools.open_mut().into_iter().for_each(|tool| tool.refresh(bench));
        });
    }

    pub fn apply(&mut self, action: DeskAction, services: &mut Services<'_>) {
        let puzzle = self.document.puzzle();
        let size = self.view.size();
        let is_here = |kind: ToolKind| kind.entry().puzzle == puzzle;
        let disclosure = Disclosure::of(&self.document, services.settings);
        if matches!(
            action,
            DeskAction::ChooseSerial(_) | DeskAction::StepSerial(_) | DeskAction::TypeSerial(_)
        ) {
            self.view.pause();
        }
        match action {
            DeskAction::Reload => self.reread(Reread::Asked, services),
            DeskAction::ChooseMap(map) => {
                self.rewind(services);
                self.choose(Choice { map, pointed_at: None }, services);
            }
            DeskAction::Edit(action) => self.edit(action, services),
            DeskAction::ForgetLoop => self.point_at(None, services),
            DeskAction::ChooseSerial(serial) => {
                self.document.choose_serial(serial);
                self.follow_serial(services);
            }
            DeskAction::StepSerial(step) => {
                if let Some(serial) = self.analysis.grid().map(|grid| grid.serial().clone()) {
                    self.document.choose_serial(if step == Step::Forward {
                        serial.next()
                    } else {
                        serial.previous()
                    });
                    self.follow_serial(services);
                }
            }
            DeskAction::TypeSerial(text) => {
                self.document.type_serial(text);
                self.follow_serial(services);
            }
            DeskAction::DismissNotice(notice) => self.document.dismiss(notice),
            DeskAction::View(action) => self.view.apply(action, &self.analysis),
            DeskAction::Select(cell) => self.select(cell, services),
            DeskAction::GoTo(cell) => {
                self.view.set_camera(Camera::framing(cell, Size::square(1)));
                self.select(cell, services);
            }
            DeskAction::Locate(part) if disclosure.allows(Secret::Answer(part)) => self.locate(part),
            DeskAction::OpenTool(kind) if kind.is_none_or(is_here) => {
                self.with_tools(services, |tools, bench| tools.switch_to(kind, bench));
            }
            DeskAction::Tool(action) if is_here(action.kind()) => {
                self.with_tools(services, |tools, bench| tools.act(action, bench));
            }
            DeskAction::Step(step) => {
                self.direct_player(PlayerAction::Step(step));
                // Stepping through all the wrong tiles would count them.
                let review = self.tools.open_mut().and_then(|tool| tool.review_mut());
                if let Some(review) = review.filter(|_| disclosure.allows(Secret::Answer(Part::Two))) {
                    review.step(step, &mut self.view);
                }
            }
            DeskAction::Player(action) => self.direct_player(action),
            DeskAction::Advance(time) => {
                self.direct_player(PlayerAction::Advance(time));
                if let Some(serial) = self.view.advance(time, &self.analysis) {
                    self.document.choose_serial(serial);
                    self.follow_serial(services);
                }
            }
            DeskAction::Locate(_) | DeskAction::OpenTool(_) | DeskAction::Tool(_) => {}
        }
        if self.view.size() != size {
            self.follow_pin(services);
        }
        self.ray.follow(self.analysis.map(), self.view.pin(), services.workers);
    }

    pub fn take_results(&mut self, services: &mut Services<'_>) {
        if let Some(analysis) = self.solving.take() {
            self.replace_analysis(analysis, Succession::LaterState, services);
        }
        self.with_tools(services, |tools, bench| {
            tools.open_mut().into_iter().for_each(|tool| tool.take_results(bench));
        });
        self.ray.follow(self.analysis.map(), self.view.pin(), services.workers);
    }

    fn direct_player(&mut self, action: PlayerAction) {
        if let Some(tool) = self.tools.open_mut()
            && let Some(player) = tool.player_mut()
        {
            player.apply(action);
            tool.follow_player(&mut self.view);
        }
    }

    /// A serial is solved at once, which keeps its slider live.
    fn follow_serial(&mut self, services: &mut Services<'_>) {
        if let Content::Serial { chosen, .. } = self.document.content()
            && self.analysis.grid().is_none_or(|grid| grid.serial() != chosen)
        {
            let analysis = Analysis::of(self.document.content(), &Progress::default());
            self.replace_analysis(analysis, Succession::LaterState, services);
        }
    }

    fn replace_analysis(&mut self, analysis: Analysis, succession: Succession, services: &mut Services<'_>) {
        (self.analysis, self.is_current, self.solving) = (analysis, true, Task::default());
        let is_related = succession == Succession::LaterState;
        self.view.set_pin(
            self.view
                .pin()
                .filter(|&pin| is_related && (self.analysis.grid().is_some() || self.extent().contains(pin))),
        );
        if !is_related {
            self.view.set_camera(self.analysis.map().map_or(Camera::Fitted, MapAnalysis::first_camera));
        }
        self.with_tools(services, |tools, bench| match tools.open_mut() {
            Some(tool) if is_related => tool.refresh(bench),
            Some(tool) => tool.start(bench),
            None => {}
        });
        self.ray.follow(self.analysis.map(), self.view.pin(), services.workers);
    }

    fn select(&mut self, cell: Point, services: &mut Services<'_>) {
        if !self.analysis.map().map_or(GRID, |_| self.extent()).contains(cell) {
            return;
        }
        let mut serial = None;
        self.with_tools(services, |tools, bench| {
            serial = tools.open_mut().and_then(|tool| tool.serial_at(cell, bench));
        });
        if let Some(serial) = serial {
            return self.apply(DeskAction::ChooseSerial(serial), services);
        }
        let is_editing = self.brush().is_some();
        if !is_editing
            && self.analysis.map().is_some_and(|map| matches!(map.standing(), Standing::Ambiguous { .. }))
        {
            return self.point_at(Some(cell), services);
        }
        if !is_editing && !self.tool().is_some_and(|tool| tool.kind().entry().explains_pin) {
            let explainer = if self.document.puzzle() == Puzzle::Pipes {
                ToolKind::Crossings
            } else {
                ToolKind::Arithmetic
            };
            self.with_tools(services, |tools, bench| tools.switch_to(Some(explainer), bench));
        }
        self.view.set_pin(Some(cell));
        self.follow_pin(services);
    }

    fn follow_pin(&mut self, services: &Services<'_>) {
        self.with_tools(services, |tools, bench| {
            tools.open_mut().into_iter().for_each(|tool| tool.follow_pin(bench));
        });
    }

    fn locate(&mut self, part: Part) {
        let actions = match (self.analysis.grid(), self.analysis.solution(), part) {
            (Some(grid), ..) => vec![ViewAction::ShowSquare(grid.answers().of(part).square())],
            (_, Some(solution), Part::One) => vec![
                ViewAction::Look(Camera::framing(solution.farthest(), Size::square(1))),
                ViewAction::ShowLayer(Layer::Farthest, true),
            ],
            _ => vec![ViewAction::Look(Camera::Fitted), ViewAction::ShowLayer(Layer::Enclosed, true)],
        };
        for action in actions {
            self.view.apply(action, &self.analysis);
        }
    }

    fn with_tools(&mut self, services: &Services<'_>, work: impl FnOnce(&mut Toolbox, &mut Bench<'_>)) {
        let (workers, disclosure) = (services.workers, Disclosure::of(&self.document, services.settings));
        work(
            &mut self.tools,
            &mut Bench {
                file: self.document.program_input(),
                is_as_in_file: self.document.history().is_saved()
                    && self.document.path() == self.document.program_input(),
                analysis: &self.analysis,
                view: &mut self.view,
                settings: services.settings,
                workers,
                disclosure,
            },
        );
    }
}
