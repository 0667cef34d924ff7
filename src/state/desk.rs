//! One puzzle's document, analysis, view and tools, and how a change to one reaches the others.

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::action::DeskAction;
use super::analysis::{Analysis, MapAnalysis, Standing};
use super::disclosure::{Disclosure, Secret};
use super::document::{Choice, Content, Document};
use super::loading::Loaded;
use super::messages::{Messages, Topic};
use super::pin::PinnedRay;
use super::revision::{self, Outcome, Plan, Reread, Revision};
use super::settings::Settings;
use super::task::Workers;
use super::tools::player::PlayerAction;
use super::tools::{Bench, Tool, ToolKind, Toolbox};
use super::view::{View, ViewAction};
use super::{Puzzle, Step};
use crate::input::Problem;
use crate::picture::camera::Camera;
use crate::picture::pipes::Layer;
use crate::picture::power::{GRID, extent_at};
use crate::solver::pipes::ray::Ray;
use crate::solver::{Part, Point, Progress, Size};
use crate::wording::file_name;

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
        self.view.pause();
        self.replace_analysis(loaded.analysis, Succession::Unrelated, services);
    }

    /// Lets go of the document's file if it is `path`, which the other desk has now opened.
    pub fn release(&mut self, path: &Path) {
        if self
            .document
            .path()
            .is_some_and(|own| own == path || same_file::is_same_file(own, path).unwrap_or(false))
        {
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
            DeskAction::ChooseMap(map) => self.choose(Choice { map, pointed_at: None }, services),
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
        self.ray.follow(self.analysis.map(), self.view.pin(), services.workers);
    }

    /// Returns the file if it has been reloaded on request, and now belongs on the other desk.
    pub fn take_results(&mut self, services: &mut Services<'_>) -> Option<PathBuf> {
        let mut strayed = None;
        match self.revision.take() {
            Some((plan, Outcome::Solved(analysis))) => self.take_choice(plan.choice, analysis, services),
            Some((plan, Outcome::Read(reading))) => strayed = self.take_reading(plan, reading, services),
            None => {}
        }
        self.with_tools(services, |tools, bench| {
            tools.open_mut().into_iter().for_each(|tool| tool.take_results(bench));
        });
        self.ray.follow(self.analysis.map(), self.view.pin(), services.workers);
        strayed
    }

    fn direct_player(&mut self, action: PlayerAction) {
        if let Some(player) = self.tools.open_mut().and_then(|tool| tool.player_mut()) {
            player.apply(action);
        }
    }

    fn reread(&mut self, reason: Reread, services: &Services<'_>) {
        if self.document.path().is_some() {
            let plan = self.revision.plan(&self.document);
            self.revise(Plan { reread: plan.reread.max(Some(reason)), ..plan }, services);
        }
    }

    fn choose(&mut self, choice: Choice, services: &Services<'_>) {
        if self.document.puzzle() == Puzzle::Pipes {
            self.revise(Plan { choice, ..self.revision.plan(&self.document) }, services);
        }
    }

    fn point_at(&mut self, pointed_at: Option<Point>, services: &Services<'_>) {
        if let Some(map) = self.analysis.map() {
            self.choose(Choice { map: map.index(), pointed_at }, services);
        }
    }

    fn revise(&mut self, plan: Plan, services: &Services<'_>) {
        self.revision = Revision::start(plan, &self.document, services.workers);
    }

    fn take_choice(&mut self, choice: Choice, analysis: Analysis, services: &mut Services<'_>) {
        if choice.pointed_at.is_some() && analysis.solution().is_none() {
            services.messages.confirm("That does not single out a closed loop.");
        }
        let camera = self.view.camera();
        let is_same_map = self.analysis.map().is_some_and(|map| map.index() == choice.map);
        self.document.choose_map(choice);
        self.replace_analysis(analysis, Succession::Unrelated, services);
        if is_same_map {
            self.view.set_camera(camera);
        }
    }

    fn take_reading(
        &mut self,
        plan: Plan,
        reading: Result<Loaded, Problem>,
        services: &mut Services<'_>,
    ) -> Option<PathBuf> {
        let path = self.document.path()?.to_owned();
        let (topic, name) = (Topic::Reloading(self.document.puzzle()), file_name(&path));
        let is_same_choice = plan.choice == self.document.choice();
        let reading = reading.and_then(|loaded| {
            // The standing of another map says nothing about the state of the file.
            let is_comparable = is_same_choice || loaded.document.puzzle() != self.document.puzzle();
            let is_wary = plan.reread == Some(Reread::Changed) && is_comparable;
            revision::setback(&self.analysis, &loaded.analysis).filter(|_| is_wary).map_or(Ok(loaded), Err)
        });
        match reading {
            Ok(loaded) if loaded.document.puzzle() != self.document.puzzle() => return Some(path),
            Ok(Loaded { document, analysis }) => {
                services.messages.settle(topic);
                services.messages.confirm(format!("Reloaded {name}"));
                self.document.revise(document);
                match analysis {
                    Analysis::Grid(grid) if plan.reread == Some(Reread::Asked) => {
                        self.document.choose_serial(grid.serial().clone());
                    }
                    Analysis::Grid(_) => {}
                    Analysis::Map(_) if is_same_choice => {
                        self.replace_analysis(analysis, Succession::LaterState, services);
                    }
                    Analysis::Map(_) => self.take_choice(plan.choice, analysis, services),
                }
                self.follow_serial(services);
            }
            Err(problem) => {
                services.messages.raise(
                    topic,
                    format!("{name} has changed. This is its last good version"),
                    problem,
                );
                if !is_same_choice {
                    self.revise(Plan { reread: None, ..plan }, services);
                }
            }
        }
        None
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
        self.analysis = analysis;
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
        if self.analysis.map().is_some_and(|map| matches!(map.standing(), Standing::Ambiguous { .. })) {
            return self.point_at(Some(cell), services);
        }
        if !self.tool().is_some_and(|tool| tool.kind().entry().explains_pin) {
            let explainer = if self.document.puzzle() == Puzzle::Pipes {
                ToolKind::Crossings
            } else {
                ToolKind::Arithmetic
            };
            self.with_tools(services, |tools, bench| tools.switch_to(Some(explainer), bench));
        }
        self.view.set_pin(Some(cell));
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
                file: self.document.path(),
                analysis: &self.analysis,
                view: &mut self.view,
                settings: services.settings,
                workers,
                disclosure,
            },
        );
    }
}
