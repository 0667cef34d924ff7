//! Test my program: the user's own solver, run on ever smaller maps. Nothing is run until they ask.

mod response;

use std::path::PathBuf;
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use egui::{Id, Label, RichText, Ui};
use lucide_icons::Icon;

use self::response::{response_ui, trial_verdict};
use super::scan::{self, Scan};
use crate::app::page::check_box::verdicts;
use crate::app::page::tool::{ExtraPlace, Section, Tool, ToolContext, ToolRow};
use crate::app::pipes::map::maps::Maps;
use crate::app::pipes::map::open_map::{OpenMap, Stamp};
use crate::app::pipes::map::small_map::SmallMap;
use crate::app::pipes::tile_card;
use crate::app::session::Session;
use crate::app::session::settings::{Settings, TypedProgram};
use crate::app::session::spoilers::Spoilers;
use crate::app::session::task::Task;
use crate::app::widgets::field::{self, Field};
use crate::app::widgets::{self, bold, note, theme};
use crate::check::pipes::{HalfInteger, TestMap};
use crate::check::program::{
    self, Calibration, DEFAULT_TIMEOUT, Invocation, SingleRun, Symptom, TestError, TestReport, TestRequest,
    TestStatus, excerpt,
};
use crate::input::source;
use crate::render::pipes::PipePicture;
use crate::solver::pipes::PipeMap;
use crate::solver::{Part, Point};
use crate::text::Problem;
use crate::wording::counted;

pub const ROW: ToolRow = ToolRow {
    name: "test-program",
    section: Section::GetUnstuck,
    icon: Icon::Bug,
    title: "Test my program",
    summary: "Find a tiny map on which it fails",
    opener: None,
};

/// A test takes hundreds of runs, so a longer limit on one would be of no use.
const MAX_SECONDS: u64 = 3600;
/// A run that was stopped is offered this many times as long.
const MORE_TIME: u64 = 5;
/// The width of the name before a field, in points.
const NAME_WIDTH: f32 = 60.0;

#[derive(Default)]
pub struct TestProgram {
    /// The file that the program reads.
    input: Option<PathBuf>,
    program: TypedProgram,
    limit: TimeLimit,
    /// The number in the program's output that the user has said answers a part.
    pointed: Option<(Part, HalfInteger)>,
    calibration: Option<Calibration>,
    input_seen: Option<Stamp>,
    /// What the file held when the test began. The result is about that map alone.
    tested: Option<PipeMap>,
    running: Option<RunningTest>,
    result: Option<Result<TestReport, Box<TestError>>>,
    /// The result's failing map, or while the test runs, the smallest so far.
    small_map: Option<SmallMap>,
    /// A trial is one run on the map on the canvas, when that is not what the file holds.
    trying: Task<Result<SingleRun, Box<TestError>>>,
    trial: Option<Result<SingleRun, Box<TestError>>>,
    shown_seen: Option<Stamp>,
}

/// How long one run may take.
#[derive(Clone, Copy)]
struct TimeLimit {
    seconds: u64,
}

impl Default for TimeLimit {
    fn default() -> Self {
        Self { seconds: DEFAULT_TIMEOUT.as_secs() }
    }
}

struct RunningTest {
    task: Task<Result<TestReport, Box<TestError>>>,
    statuses: Receiver<TestStatus>,
    latest: TestStatus,
}

impl Tool<Maps> for TestProgram {
    fn row(&self) -> ToolRow {
        ROW
    }

    fn ui(&mut self, ui: &mut Ui, _: &PipePicture, context: &mut ToolContext<'_, Maps>) {
        if self.input.is_none() {
            ui.label("To run your program, open the file that it reads.");
        } else if self.running.is_some() || self.trying.is_awaited() {
            ui.add_enabled_ui(false, |ui| self.fields(ui, context.session));
            self.under_way_ui(ui);
        } else {
            self.form(ui, context.subject, context.session);
            self.outcome_ui(ui, context);
        }
        tile_card::show(ui, context.subject.shown_mut(), &context.session.settings);
    }

    fn update(&mut self, context: &mut ToolContext<'_, Maps>) {
        let ToolContext { subject: maps, session, .. } = context;
        self.follow_input(&maps.input, &session.settings);
        if maps.shown().change_since(&mut self.shown_seen).is_some() {
            self.trial = None;
            self.trying = Task::default();
        }
        if let Some(trial) = self.trying.take() {
            self.calibration = trial.as_ref().ok().map(|trial| trial.calibration.clone());
            self.trial = Some(trial);
        }
        let Some(running) = &mut self.running else { return };
        if let Some(result) = running.task.take() {
            self.running = None;
            self.calibration = result.as_ref().ok().map(|report| report.calibration.clone());
            self.show_failure(result.as_ref().ok(), true, maps, session);
            self.result = Some(result);
        } else if !running.task.is_awaited() {
            self.stop();
        } else if let Some(status) = running.statuses.try_iter().last() {
            running.latest = status.clone();
            if let Some(report) = status.report.filter(|report| report.findings.failure.is_some()) {
                // Whoever has gone back to their input is left there until the result.
                let may_take_canvas = self.small_map.is_none() || maps.shows_small_map();
                self.show_failure(Some(&report), may_take_canvas, maps, session);
            }
        }
    }

    fn close(&mut self, _: &mut Maps) {
        self.stop();
    }

    fn extra_place(&self, maps: &Maps, _: &Settings) -> Option<ExtraPlace> {
        maps.shows_small_map().then_some(ExtraPlace::BesideMap)
    }

    /// What stands beside a small map: the last run on it.
    fn extra_ui(&mut self, ui: &mut Ui, maps: &mut Maps, settings: &Settings) {
        let of_test = maps.unedited_small_map().and_then(|small| small.response.as_ref());
        match (&self.trial, of_test) {
            (Some(Ok(SingleRun { response, .. })), _) | (None, Some(response)) => {
                response_ui(ui, response, maps.shown(), settings);
            }
            _ => note(ui, "Run your program on this map, and what it prints is shown here."),
        }
    }
}

impl TestProgram {
    /// A result took many runs, so it stays. So does the best of a test that is under way.
    fn stop(&mut self) {
        self.trying = Task::default();
        if let Some(running) = self.running.take() {
            self.result = running.latest.report.map(|report| Ok(Arc::unwrap_or_clone(report)));
        }
    }

    /// Goes over to another file's program, and drops a test once the file holds another map.
    fn follow_input(&mut self, input: &OpenMap, settings: &Settings) {
        let document = &input.document;
        if self.input != document.program_input {
            let program = document.program_input.as_ref().map(|file| {
                let folder = file.parent().unwrap_or(file).display().to_string();
                settings.program_for(file).cloned().unwrap_or(TypedProgram { command: String::new(), folder })
            });
            *self = Self {
                input: document.program_input.clone(),
                program: program.unwrap_or_default(),
                ..Self::default()
            };
        }
        // An edit counts once it has been saved.
        if document.is_program_input()
            && input.change_since(&mut self.input_seen).is_some()
            && self.tested.as_ref().is_some_and(|tested| tested != document.map())
        {
            self.forget();
        }
    }

    /// Drops all that was found out, which was about another command or another map.
    fn forget(&mut self) {
        let input = self.input.take();
        let program = std::mem::take(&mut self.program);
        *self = Self { input, program, limit: self.limit, ..Self::default() };
    }

    /// A failing map takes the canvas, unless it is a footnote, would spoil an answer, or the user is editing.
    fn show_failure(
        &mut self,
        report: Option<&TestReport>,
        may_take_canvas: bool,
        maps: &mut Maps,
        session: &mut Session,
    ) {
        self.small_map = report.and_then(SmallMap::for_report);
        if maps.shown().brush().is_some() || maps.shown().document.has_unsaved_edits() {
            return;
        }
        let matters = report.is_some_and(|report| !report.has_footnote());
        match &self.small_map {
            Some(map) if may_take_canvas && matters && may_show(map, maps, session) => {
                if !map.is_on_canvas(maps) {
                    maps.show_small_map(map.clone(), session);
                }
            }
            _ => maps.show_input(session),
        }
    }

    fn run(&mut self, input: &OpenMap, session: &mut Session) {
        let earlier = self.result.take().and_then(Result::ok);
        self.small_map = None;
        self.trial = None;
        self.tested = Some(input.document.map().clone());
        let request = match self.request(input, &mut session.settings) {
            Ok(request) => TestRequest { earlier, ..request },
            Err(problem) => return self.result = Some(Err(problem.into())),
        };
        let (sender, statuses) = mpsc::channel();
        let wake = session.workers.wake();
        let task = session.workers.start("Testing your program", move |progress| {
            let watch = |status: &TestStatus| {
                drop(sender.send(status.clone()));
                wake();
            };
            program::test(&request, &watch, progress)
        });
        self.running = Some(RunningTest { task, statuses, latest: TestStatus::default() });
    }

    fn try_map(&mut self, map: &OpenMap, session: &mut Session) {
        let request = if map.solved().found().has_start() {
            self.request(map, &mut session.settings)
        } else {
            Err(Problem::new("This map has no S.", "Put one on the loop: your program will look for it."))
        };
        self.trial = None;
        match request {
            Err(problem) => self.trial = Some(Err(problem.into())),
            Ok(request) => {
                let calibration = self.calibration.clone();
                self.trying = session.workers.start("Running your program", move |progress| {
                    program::try_map(&request, calibration, progress)
                });
            }
        }
    }

    /// The request for a test on `map`. Making it remembers the command for this input.
    fn request(&self, map: &OpenMap, settings: &mut Settings) -> Result<TestRequest, Problem> {
        let (Some(input), Some(solution)) = (&self.input, map.solution()) else {
            return Err(Problem::new(
                "This map has no closed loop.",
                "Mend it, or open the file that your program reads.",
            ));
        };
        settings.set_program(input, self.program.clone());
        Ok(TestRequest {
            invocation: Invocation::typed(&self.program.command, source::typed_path(&self.program.folder))?,
            input: input.clone(),
            map: TestMap { solution: solution.clone(), map: map.document.map().clone() },
            part: self.pointed.map(|(part, _)| part),
            answer: self.pointed.map(|(_, answer)| answer),
            timeout: Duration::from_secs(self.limit.seconds),
            earlier: None,
        })
    }

    /// Returns whether Enter was pressed in one of them.
    fn fields(&mut self, ui: &mut Ui, session: &mut Session) -> bool {
        let mut is_entered = false;
        let mut is_changed = false;
        let TypedProgram { command, folder } = &mut self.program;
        for (name, hint, text) in
            [("Command", "python3 day10.py", command), ("Folder", "Where you run it", folder)]
        {
            ui.horizontal(|ui| {
                field_name(ui, name);
                let response =
                    Field::new(Id::unique(name), name).hint(hint).show(ui, text, &mut session.messages);
                is_entered |= field::is_entered(&response);
                is_changed |= response.changed();
            });
        }
        ui.horizontal(|ui| {
            field_name(ui, "Limit");
            let seconds = &mut self.limit.seconds;
            widgets::number(ui, "Seconds for one run", seconds, 1..=MAX_SECONDS, &mut session.messages);
            note(ui, "seconds for one run");
        });
        if is_changed {
            self.forget();
        }
        is_entered
    }

    fn form(&mut self, ui: &mut Ui, maps: &Maps, session: &mut Session) {
        let is_entered = self.fields(ui, session);
        let can_test = maps.input.document.is_program_input();
        let can_try = !maps.shown().document.is_program_input();
        ui.horizontal_wrapped(|ui| {
            let label = if matches!(self.result, Some(Ok(_))) { "Run again" } else { "Run" };
            if can_test && (widgets::icon_label(ui, Icon::Play, label, 0.0).clicked() || is_entered) {
                self.run(&maps.input, session);
            }
            if can_try && (ui.button("Run on this map").clicked() || is_entered && !can_test) {
                self.try_map(maps.shown(), session);
            }
        });
    }

    fn under_way_ui(&mut self, ui: &mut Ui) {
        let status = self.running.as_ref().map(|running| running.latest.clone()).unwrap_or_default();
        let runs = counted(status.runs, "run");
        let doing = match &status.report {
            _ if self.running.is_none() => "Running it on this map".to_owned(),
            _ if status.runs == 0 => "Running it on your input".to_owned(),
            Some(report) if report.findings.failure.is_some() => format!("Shrinking: {runs}"),
            _ => format!("Searching: {runs}"),
        };
        ui.horizontal(|ui| {
            if widgets::icon_label(ui, Icon::Square, "Stop", 0.0).clicked() {
                self.stop();
            }
            ui.label(bold(doing));
        });
        if let Some(report) = status.report {
            widgets::verdict(ui, &report.headline(), report.is_right());
            if report.findings.failure.is_some() && !report.has_footnote() {
                note(ui, "The best failing map so far is on show. Stop keeps it.");
            }
        }
    }

    fn outcome_ui(&mut self, ui: &mut Ui, context: &mut ToolContext<'_, Maps>) {
        let ToolContext { subject: maps, session, .. } = context;
        let is_about_input = maps.input.document.is_program_input();
        let mut wants_scan = false;
        let mut help = None;
        match (&self.trial, &self.result) {
            (Some(Err(refusal)), _) => help = self.refusal_ui(ui, refusal),
            (Some(Ok(trial)), _) => {
                trial_verdict(ui, &trial.response, maps.shown(), &session.settings);
                if !maps.shows_small_map() {
                    response_ui(ui, &trial.response, maps.shown(), &session.settings);
                }
            }
            (None, Some(Ok(report))) if is_about_input => {
                help = self.verdict_ui(ui, report);
                wants_scan = self.findings_ui(ui, report, maps, session);
                // A line that was read may hold the right answer, and say that it is.
                if maps.input.spoilers(&session.settings) == Spoilers::NONE && !report.is_retry {
                    note(ui, report.readings().join("\n"));
                }
                for doubt in report.doubts() {
                    note(ui, doubt);
                }
                if let Some(guess) = report.guess() {
                    note(ui, format!("{guess} If that is not it, say which is."));
                    help = help.or(choose_answer(ui, &report.other_numbers));
                }
            }
            (None, Some(Err(refusal))) if is_about_input => help = self.refusal_ui(ui, refusal),
            _ if is_about_input => note(
                ui,
                "Your program runs unchanged, in a copy of its folder, with other maps in place of this file. It is not a sandbox: run only what you trust.",
            ),
            _ => note(
                ui,
                "Your program gets this map, as it is now, in place of your input. Nothing is saved.",
            ),
        }
        if let Some(help) = help {
            self.run_with(help, maps, session);
        }
        if wants_scan {
            let row = self.wrong_tile().map(|tile| tile.y);
            context.go_to(move |scan: &mut Scan| scan.first_row = row);
        }
    }

    /// Does again what was done last, and from the beginning.
    fn run_with(&mut self, help: UserHelp, maps: &Maps, session: &mut Session) {
        match help {
            UserHelp::Answer(part, answer) => self.pointed = Some((part, answer)),
            UserHelp::Limit(limit) => self.limit = limit,
        }
        self.calibration = None;
        if self.trial.is_some() {
            self.try_map(maps.shown(), session);
        } else {
            self.result = None;
            self.run(&maps.input, session);
        }
    }

    fn verdict_ui(&self, ui: &mut Ui, report: &TestReport) -> Option<UserHelp> {
        widgets::verdict(ui, &report.headline(), report.is_right());
        if report.has_footnote() {
            note(ui, report.summary());
        } else {
            ui.label(report.summary());
        }
        if report.may_need_more_time() { self.offer_more_time(ui) } else { None }
    }

    /// Returns whether the user asks to scan the rows of the failing map.
    fn findings_ui(&self, ui: &mut Ui, report: &TestReport, maps: &mut Maps, session: &mut Session) -> bool {
        let remarks = report.remarks(self.wrong_tile(), session.settings.numbering);
        let small_map = self.small_map.as_ref().filter(|map| may_show(map, maps, session));
        if report.has_footnote() {
            if !remarks.is_empty() {
                note(ui, remarks.join(" ").replace('`', ""));
            }
            let Some(map) = small_map else { return false };
            // On the canvas, the map has what was printed beside it.
            if let Some(failure) = &report.findings.failure
                && failure.symptom == Symptom::Crash
                && !map.is_on_canvas(maps)
            {
                widgets::code_block(ui, &excerpt(&failure.response.transcript));
            }
            map.link(ui, maps, session);
            return false;
        }
        match small_map {
            Some(map) if !map.is_on_canvas(maps) => map.card(ui, maps, session),
            None if self.small_map.is_some() => {
                note(ui, "That map is so large that it could give your answer away, so it is hidden too.");
                return false;
            }
            _ => {}
        }
        for remark in &remarks {
            widgets::prose(ui, remark);
        }
        if let Some(cause) = report.findings.causes.first() {
            verdicts::cause(ui, cause, "Fits");
            verdicts::other_causes(ui, &report.findings.causes, 0, |_, _| {});
        }
        let Some(map) = small_map else { return false };
        if !report.may_gain_from_scan() || !widgets::link(ui, scan::ROW.icon, "Scan its rows") {
            return false;
        }
        if !map.is_on_canvas(maps) {
            maps.show_small_map(map.clone(), session);
        }
        true
    }

    fn wrong_tile(&self) -> Option<Point> {
        self.small_map.as_ref()?.pin
    }

    fn refusal_ui(&self, ui: &mut Ui, refusal: &TestError) -> Option<UserHelp> {
        verdicts::refusal(ui, &refusal.problem);
        let more_time = if refusal.has_timed_out { self.offer_more_time(ui) } else { None };
        if !refusal.printed.is_empty() {
            widgets::code_block(ui, &refusal.printed);
        }
        more_time.or(choose_answer(ui, &refusal.numbers))
    }

    fn offer_more_time(&self, ui: &mut Ui) -> Option<UserHelp> {
        let seconds = (MORE_TIME * self.limit.seconds).min(MAX_SECONDS);
        let label = format!("Allow it {seconds} seconds");
        let is_wanted = seconds > self.limit.seconds && widgets::link(ui, Icon::Timer, &label);
        is_wanted.then_some(UserHelp::Limit(TimeLimit { seconds }))
    }
}

/// What the user can supply when a test did not get far enough.
#[derive(Clone, Copy)]
enum UserHelp {
    /// This number of the output is the answer to that part.
    Answer(Part, HalfInteger),
    Limit(TimeLimit),
}

fn may_show(map: &SmallMap, maps: &Maps, session: &Session) -> bool {
    map.is_harmless() || maps.input.spoilers(&session.settings) == Spoilers::NONE
}

fn field_name(ui: &mut Ui, name: &str) {
    let (_, place) = ui.allocate_space(egui::vec2(NAME_WIDTH, theme::CONTROL_HEIGHT));
    widgets::row_at(ui, place).add(Label::new(RichText::new(name).small().weak()).extend());
}

/// A button for each of `numbers` as the answer to each part.
fn choose_answer(ui: &mut Ui, numbers: &[HalfInteger]) -> Option<UserHelp> {
    if numbers.is_empty() {
        return None;
    }
    let mut chosen = None;
    for part in Part::BOTH {
        ui.horizontal_wrapped(|ui| {
            ui.label(format!("{part} is"));
            for &number in numbers {
                if ui.button(number.to_string()).accessible_name(format!("{part} is {number}")).clicked() {
                    chosen = Some(UserHelp::Answer(part, number));
                }
            }
        });
    }
    chosen
}
