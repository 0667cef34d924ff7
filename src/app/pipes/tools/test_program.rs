//! Test my program: the user's own solver, run on ever smaller maps. Nothing is run until they ask.

use std::path::PathBuf;
use std::sync::mpsc::{self, Receiver};

use egui::{Id, Label, Ui};
use lucide_icons::Icon;

use super::inside;
use crate::app::output_box;
use crate::app::pipes::maps::Maps;
use crate::app::pipes::open_map::{OpenMap, Stamp};
use crate::app::pipes::small_map::SmallMap;
use crate::app::settings::{Settings, TypedProgram};
use crate::app::shared::Shared;
use crate::app::spoilers::{Answer, Spoilers};
use crate::app::task::Task;
use crate::app::widgets::field::{self, Field};
use crate::app::widgets::{self, bold, note, theme};
use crate::check::pipes::{HalfInteger, TestMap};
use crate::check::program::{
    self, Calibration, DEFAULT_TIMEOUT, Invocation, RunOutcome, SingleRun, TestError, TestReport,
    TestRequest, TestStatus, excerpt,
};
use crate::input::Problem;
use crate::solver::Part;
use crate::solver::pipes::PipeMap;
use crate::wording::counted;

#[derive(Default)]
pub struct TestProgram {
    /// The file that the program reads.
    input: Option<PathBuf>,
    program: TypedProgram,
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

struct RunningTest {
    task: Task<Result<TestReport, Box<TestError>>>,
    statuses: Receiver<TestStatus>,
    runs: usize,
}

impl TestProgram {
    /// A result took many runs, so it stays.
    pub fn close(&mut self) {
        self.trying = Task::default();
        self.stop();
    }

    pub fn update(&mut self, maps: &mut Maps, shared: &mut Shared) {
        self.follow_input(&maps.input, &shared.settings);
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
            self.stop();
            self.calibration = result.as_ref().ok().map(|report| report.calibration.clone());
            match &result {
                Ok(report) if let Some(failure) = &report.findings.failure => {
                    let mut map = SmallMap::new(
                        &failure.test_map,
                        report.wrong_tiles(),
                        report.answers().into_iter().collect(),
                    );
                    map.text_as_tested = report.failing_text();
                    self.found(map, !report.is_right(), maps, shared);
                }
                _ if maps.unedited_small_map().is_some() => maps.show_input(shared),
                _ => {}
            }
            self.result = Some(result);
        } else if !running.task.is_awaited() {
            self.stop();
        } else if let Some(status) = running.statuses.try_iter().last() {
            running.runs = status.runs;
            if let Some(smallest) = status.smallest {
                // Whoever has gone back to their input is left there until the result.
                let takes_canvas = self.small_map.is_none() || maps.shows_small_map();
                self.found(SmallMap::new(&smallest, None, Vec::new()), takes_canvas, maps, shared);
            }
        }
    }

    pub fn ui(&mut self, ui: &mut Ui, maps: &mut Maps, shared: &mut Shared) {
        if self.input.is_none() {
            ui.label("To run your program, open the file that it reads.");
        } else if self.running.is_some() || self.trying.is_awaited() {
            ui.add_enabled_ui(false, |ui| self.fields(ui, shared));
            self.under_way_ui(ui);
        } else {
            self.form(ui, maps, shared);
            self.outcome_ui(ui, maps, shared);
        }
        inside::pinned_tile(ui, maps.shown_mut(), &shared.settings);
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
        *self =
            Self { input: self.input.take(), program: std::mem::take(&mut self.program), ..Self::default() };
    }

    fn stop(&mut self) {
        if self.running.take().is_some() {
            self.small_map = None;
        }
    }

    /// A failing map takes the canvas, unless the user is editing there or it would spoil an answer.
    fn found(&mut self, map: SmallMap, takes_canvas: bool, maps: &mut Maps, shared: &mut Shared) {
        let is_editing = maps.shown().brush().is_some() || maps.shown().document.has_unsaved_edits();
        let is_shown = maps.unedited_small_map().is_some_and(|shown| shown.looks_like(&map));
        if !is_editing && !is_shown {
            if takes_canvas && may_show(&map, maps, shared) {
                maps.show_small_map(map.clone(), shared);
            } else {
                maps.show_input(shared);
            }
        }
        self.small_map = Some(map);
    }

    fn run(&mut self, input: &OpenMap, shared: &mut Shared) {
        let earlier = self.result.take().and_then(Result::ok);
        self.small_map = None;
        self.trial = None;
        self.tested = Some(input.document.map().clone());
        let request = match self.request(input, &mut shared.settings) {
            Ok(request) => TestRequest { earlier, ..request },
            Err(problem) => return self.result = Some(Err(problem.into())),
        };
        let ((sender, statuses), wake) = (mpsc::channel(), shared.workers.wake());
        let task = shared.workers.start("Testing your program", move |progress| {
            let watch = |status: &TestStatus| {
                drop(sender.send(status.clone()));
                wake();
            };
            program::test(&request, &watch, progress)
        });
        self.running = Some(RunningTest { task, statuses, runs: 0 });
    }

    fn try_map(&mut self, map: &OpenMap, shared: &mut Shared) {
        let request = if map.solved().found().has_start() {
            self.request(map, &mut shared.settings)
        } else {
            Err(Problem::new("This map has no S.", "Put one on the loop: your program will look for it."))
        };
        self.trial = None;
        match request {
            Err(problem) => self.trial = Some(Err(problem.into())),
            Ok(request) => {
                let calibration = self.calibration.clone();
                self.trying = shared.workers.start("Running your program", move |progress| {
                    program::try_map(&request, calibration, progress)
                });
            }
        }
    }

    /// Also remembers the command for this input.
    fn request(&self, map: &OpenMap, settings: &mut Settings) -> Result<TestRequest, Problem> {
        let (Some(input), Some(solution)) = (&self.input, map.solution()) else {
            return Err(Problem::new(
                "This map has no closed loop.",
                "Mend it, or open the file that your program reads.",
            ));
        };
        settings.set_program(input, self.program.clone());
        let mut words = words_of(&self.program.command)?.into_iter().map(Into::into);
        let program = words
            .next()
            .ok_or_else(|| Problem::new("There is no command.", "Type one, such as python3 day10.py."))?;
        Ok(TestRequest {
            invocation: Invocation {
                folder: self.program.folder.trim().into(),
                program,
                arguments: words.collect(),
            },
            input: input.clone(),
            map: TestMap { solution: solution.clone(), map: map.document.map().clone() },
            part: self.pointed.map(|(part, _)| part),
            answer: self.pointed.map(|(_, answer)| answer),
            timeout: DEFAULT_TIMEOUT,
            earlier: None,
        })
    }

    /// Returns whether Enter was pressed in one of them.
    fn fields(&mut self, ui: &mut Ui, shared: &mut Shared) -> bool {
        let (mut is_entered, mut is_changed) = (false, false);
        let TypedProgram { command, folder } = &mut self.program;
        for (name, hint, text) in
            [("Command", "python3 day10.py", command), ("Folder", "Where you run it", folder)]
        {
            ui.horizontal(|ui| {
                let (_, place) = ui.allocate_space(egui::vec2(60.0, theme::CONTROL_HEIGHT));
                widgets::row_at(ui, place).add(Label::new(egui::RichText::new(name).small().weak()).extend());
                let response =
                    Field::new(Id::unique(name), name).hint(hint).show(ui, text, &mut shared.messages);
                is_entered |= field::is_entered(&response);
                is_changed |= response.changed();
            });
        }
        if is_changed {
            self.forget();
        }
        is_entered
    }

    fn form(&mut self, ui: &mut Ui, maps: &Maps, shared: &mut Shared) {
        let is_entered = self.fields(ui, shared);
        let (can_test, can_try) =
            (maps.input.document.is_program_input(), !maps.shown().document.is_program_input());
        ui.horizontal_wrapped(|ui| {
            let label = if matches!(self.result, Some(Ok(_))) { "Run again" } else { "Run" };
            if can_test && (widgets::icon_label(ui, Icon::Play, label, 0.0).clicked() || is_entered) {
                self.run(&maps.input, shared);
            }
            if can_try && (ui.button("Run on this map").clicked() || is_entered && !can_test) {
                self.try_map(maps.shown(), shared);
            }
        });
    }

    fn under_way_ui(&mut self, ui: &mut Ui) {
        let doing = match self.running.as_ref().map(|running| running.runs) {
            None => "Running it on this map".to_owned(),
            Some(0) => "Running it on your input".to_owned(),
            Some(runs) if self.small_map.is_none() => format!("Searching: {}", counted(runs, "run")),
            Some(runs) => format!("Shrinking: {}", counted(runs, "run")),
        };
        ui.horizontal(|ui| {
            if widgets::icon_label(ui, Icon::Square, "Stop", 0.0).clicked() {
                self.close();
            }
            ui.label(bold(doing));
        });
    }

    fn outcome_ui(&mut self, ui: &mut Ui, maps: &mut Maps, shared: &mut Shared) {
        let is_about_input = maps.input.document.is_program_input();
        let mut pointed = None;
        match (&self.trial, &self.result) {
            (Some(Ok(trial)), _) => trial_ui(ui, trial, maps.shown(), &shared.settings),
            (Some(Err(refusal)), _) => pointed = refusal_ui(ui, refusal),
            (None, Some(Ok(report))) if is_about_input => self.report_ui(ui, report, maps, shared),
            (None, Some(Err(refusal))) if is_about_input => pointed = refusal_ui(ui, refusal),
            _ if is_about_input => note(
                ui,
                "Your program runs unchanged, in a copy of its folder, with other maps in place of this file. It is not a sandbox: run only what you trust.",
            ),
            _ => note(
                ui,
                "Your program gets this map, as it is now, in place of your input. Nothing is saved.",
            ),
        }
        if pointed.is_some() {
            self.pointed = pointed;
            self.calibration = None;
            if self.trial.is_some() {
                self.try_map(maps.shown(), shared);
            } else {
                self.run(&maps.input, shared);
            }
        }
    }

    fn report_ui(&self, ui: &mut Ui, report: &TestReport, maps: &mut Maps, shared: &mut Shared) {
        widgets::verdict(ui, &report.headline(), report.is_right());
        ui.label(report.summary());
        let small_map = self.small_map.as_ref().filter(|map| may_show(map, maps, shared));
        match small_map {
            Some(map) => map.card(ui, maps, shared),
            None if self.small_map.is_some() => {
                note(ui, "That map is so large that it could give your answer away, so it is hidden too.");
            }
            None => {}
        }
        for clue in &report.findings.clues {
            ui.label(clue.account());
        }
        if let Some(cause) = report.findings.causes.first() {
            output_box::cause(ui, cause, "Fits");
            output_box::other_causes(ui, &report.findings.causes, 0, |_, _| {});
        }
        if small_map.is_some()
            && let Some(failure) = &report.findings.failure
        {
            widgets::heading(ui, "What it printed for this map");
            widgets::code_block(ui, &excerpt(&failure.response.transcript));
        }
        // A line that was read may hold the right answer, and say that it is.
        if maps.input.spoilers(&shared.settings) == Spoilers::NONE && !report.is_retry {
            note(ui, report.readings().join("\n"));
        }
    }
}

fn may_show(map: &SmallMap, maps: &Maps, shared: &Shared) -> bool {
    map.is_harmless() || maps.input.spoilers(&shared.settings) == Spoilers::NONE
}

fn trial_ui(ui: &mut Ui, SingleRun { response, .. }: &SingleRun, map: &OpenMap, settings: &Settings) {
    match response.outcome {
        RunOutcome::Crash => widgets::verdict(ui, "It crashes on this map.", false),
        RunOutcome::Timeout => widgets::verdict(ui, "It does not finish on this map.", false),
        RunOutcome::Answers(answers) => {
            for (part, theirs) in Part::BOTH.into_iter().zip(answers) {
                let Some(theirs) = theirs else { continue };
                match map.answer(part, settings) {
                    Answer::Known(right) if theirs.to_string() == right => {
                        widgets::verdict(ui, &format!("{part}: it prints {theirs}, which is right."), true);
                    }
                    Answer::Known(right) => widgets::verdict(
                        ui,
                        &format!("{part}: it prints {theirs}, and should print {right}."),
                        false,
                    ),
                    _ => _ = ui.label(format!("{part}: it prints {theirs}. Reveal that part to compare.")),
                }
            }
        }
    }
    widgets::code_block(ui, &excerpt(&response.transcript));
}

/// Returns the number that the user says answers a part.
fn refusal_ui(
    ui: &mut Ui,
    TestError { problem, printed, numbers }: &TestError,
) -> Option<(Part, HalfInteger)> {
    output_box::refusal(ui, problem);
    if !printed.is_empty() {
        widgets::code_block(ui, printed);
    }
    if numbers.is_empty() {
        return None;
    }
    let mut pointed = None;
    for part in Part::BOTH {
        ui.horizontal_wrapped(|ui| {
            ui.label(format!("{part} is"));
            for &number in numbers {
                if ui.button(number.to_string()).accessible_name(format!("{part} is {number}")).clicked() {
                    pointed = Some((part, number));
                }
            }
        });
    }
    pointed
}

/// Splits a command as a shell would. On Windows, a backslash is part of a path.
fn words_of(command: &str) -> Result<Vec<String>, Problem> {
    let command = if cfg!(windows) { command.replace('\\', "\\\\") } else { command.to_owned() };
    let words = shell_words::split(&command).map_err(|_| {
        Problem::new("A quotation mark in the command is not closed.", "Close it, or take it out.")
    })?;
    match words.iter().find(|word| ["&&", "||", "|", ";", "<", ">"].contains(&word.as_str())) {
        None => Ok(words),
        Some(operator) => Err(Problem::new(
            format!("There is no shell here to carry out {operator}."),
            "Give one command, or put several in a script. The map is on standard input already.",
        )),
    }
}
