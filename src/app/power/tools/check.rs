//! Check my output, for Chronal Charge: the verdict, the square that was named, checkpoints, and other serials to test with.

use std::path::Path;

use egui::{CollapsingHeader, Id, RichText, Ui};
use lucide_icons::Icon;

use super::{PowerTool, cell_power};
use crate::app::page::output_box::{self, OutputBox};
use crate::app::power::PowerPage;
use crate::app::power::sliders::MAX_DIGITS;
use crate::app::session::Session;
use crate::app::session::messages::Messages;
use crate::app::session::opening::Input;
use crate::app::session::task::{Task, Workers};
use crate::app::widgets::field::{self, Field};
use crate::app::widgets::{self, bold, note};
use crate::check::mistake::{Cause, Mistake};
use crate::check::power::output::{Output, Query};
use crate::check::power::{self, Checkpoint, ChronalCharge, Guess, ProgramStage, TestSerial};
use crate::check::verdict::{Judgement, Verdict};
use crate::render::power::Heatmap;
use crate::solver::Part;
use crate::solver::power::{Serial, Square, SquareSize};
use crate::text::Problem;
use crate::wording::sentence;

#[derive(Default)]
pub struct PowerCheck {
    pub output: OutputBox,
    /// Whether the user wants the serial on show used in place of their own.
    pub is_against_shown: bool,
    /// What has been typed where Check asks for the user's serial, and why that is none.
    typed_serial: String,
    serial_error: Option<String>,
    /// The serial that everything below is about.
    serial: Option<Serial>,
    /// The serial that was on show at the last check. A verdict says if the output is right for that.
    shown: Option<Serial>,
    /// Whether the output has to be checked again.
    is_due: bool,
    checking: Task<Result<Vec<Verdict<ChronalCharge>>, Problem>>,
    result: Option<Result<Vec<Verdict<ChronalCharge>>, Problem>>,
    /// How to confirm a cause on another serial, in sentences.
    trial: Vec<String>,
    trying: Task<Vec<String>>,
    /// They are `None` until the user asks for them.
    test_serials: Option<TestSerials>,
    checkpoints: Option<Checkpoints>,
}

#[derive(Default)]
struct TestSerials {
    solving: Task<Vec<(TestSerial, [Guess; 2])>>,
    solved: Vec<(TestSerial, [Guess; 2])>,
}

impl PowerCheck {
    /// Keeps only the output that the user gave.
    pub fn close(&mut self) {
        *self = Self { output: std::mem::take(&mut self.output), ..Self::default() };
    }

    pub fn file_changed(&mut self, path: &Path) {
        self.is_due |= self.output.file_changed(path);
    }

    /// Returns whether there is a new verdict, and not just the last one again.
    pub fn update(&mut self, serial: &Serial, shown: &Serial, workers: &Workers) -> bool {
        if self.output.take_change() || self.serial.as_ref() != Some(serial) {
            let is_against_shown = self.is_against_shown;
            self.close();
            self.is_against_shown = is_against_shown;
            self.serial = Some(serial.clone());
        }
        if self.shown.as_ref() != Some(shown) {
            self.shown = Some(shown.clone());
            self.is_due = true;
        }
        // A log may grow faster than it is checked, so one check ends before the next begins. Meanwhile the
        // last result stays on show.
        if !self.checking.is_awaited()
            && std::mem::take(&mut self.is_due)
            && let Some(source) = self.output.submitted().cloned()
        {
            let serial = serial.clone();
            let query =
                Query { part: self.output.part(), is_running: false, serial_on_show: Some(shown.clone()) };
            let is_whole = self.output.is_in_box();
            self.checking = workers.start("Checking the output", move |progress| {
                let mut output =
                    Output::of(&source.into_bytes(&progress.step(0, 3))?, &serial, &progress.step(1, 3));
                if is_whole {
                    output.push(b"\n");
                }
                output.verdicts(&query, &progress.step(2, 3))
            });
        }
        if let Some(trial) = self.trying.take() {
            self.trial = trial;
        }
        if let Some(tests) = &mut self.test_serials
            && let Some(solved) = tests.solving.take()
        {
            tests.solved = solved;
        }
        let Some(result) = self.checking.take() else { return false };
        let before = self.gist();
        self.result = Some(result);
        if self.gist() == before {
            return false;
        }
        self.trial.clear();
        self.trying = Task::default();
        if let Some(verdict) = self.wrong_verdict().filter(|verdict| !verdict.causes.is_empty()) {
            let (verdict, serial) = (verdict.clone(), serial.clone());
            self.trying = workers.start("Finding a serial to test with", move |progress| {
                power::trial(&verdict.causes, &serial, verdict.part, progress)
            });
        }
        true
    }

    /// What tells one result from another, apart from its words.
    fn gist(&self) -> Vec<(Judgement, Option<Square>, Vec<&'static Mistake<ChronalCharge>>)> {
        let gist = |verdict: &Verdict<ChronalCharge>| {
            (verdict.judgement, verdict.square, Cause::mistakes(&verdict.causes))
        };
        self.verdicts().iter().map(gist).collect()
    }

    pub fn right_parts(&self) -> impl Iterator<Item = Part> {
        self.verdicts().iter().filter(|verdict| verdict.is_right()).map(|verdict| verdict.part)
    }

    /// The verdict whose square is marked on the heatmap.
    pub fn marked(&self) -> Option<&Verdict<ChronalCharge>> {
        self.wrong_verdict().or(self.verdicts().iter().rfind(|verdict| verdict.square.is_some()))
    }

    pub fn mark(&self, heatmap: &mut Heatmap) {
        if let Some(verdict) = self.marked() {
            heatmap.guess = verdict.square;
            heatmap.is_guess_right = !verdict.is_wrong();
            match verdict.judgement {
                Judgement::NotThereYet => heatmap.guess_name = "Your best so far",
                Judgement::WrongAt { .. } => heatmap.guess_name = "The wrong line",
                _ => {}
            }
        }
    }

    fn verdicts(&self) -> &[Verdict<ChronalCharge>] {
        if let Some(Ok(verdicts)) = &self.result { verdicts } else { &[] }
    }

    /// The first wrong answer. Part 2 builds on part 1, so that is the one to mend.
    fn wrong_verdict(&self) -> Option<&Verdict<ChronalCharge>> {
        self.verdicts().iter().find(|verdict| verdict.is_wrong())
    }

    fn test_serials_ui(&mut self, ui: &mut Ui, own: &Serial, workers: &Workers) {
        let tests = self.test_serials.get_or_insert_with(|| {
            let own = own.clone();
            let solve = move |_: &_| {
                TestSerial::apart_from(&own).into_iter().map(|test| (test, test.answers())).collect()
            };
            TestSerials { solving: workers.start("Solving the test serials", solve), solved: Vec::new() }
        });
        note(
            ui,
            "They catch what the examples miss. If your program prints something else for one, type that serial under the picture, and check that answer against it.",
        );
        for (test, [one, two]) in &tests.solved {
            widgets::card(ui, |ui| {
                ui.spacing_mut().item_spacing.y = 2.0;
                ui.label(bold(format!("Serial {}", test.serial)));
                ui.label(format!("Part 1 is {one}, and part 2 is {two}."));
                note(ui, format!("{}.", test.reason));
            });
        }
    }
}

impl PowerPage {
    pub(in crate::app::power) fn check_ui(&mut self, ui: &mut Ui, session: &mut Session) {
        self.check.output.ui(ui);
        self.whose_serial_ui(ui, session);
        if self.checked_serial().is_none() {
            return;
        }
        let own = self.own_serial().clone();
        let check = &mut self.check;
        match &check.result {
            None if check.checking.is_awaited() => {}
            None => {
                note(
                    ui,
                    "Give whatever your program has printed: an answer, a counter, or the log of a search that is still running.",
                );
                if check.output.is_empty() && widgets::link(ui, Icon::Hourglass, "It has printed nothing") {
                    check.output.submit(Input::Pasted(String::new()));
                }
            }
            Some(Err(problem)) => output_box::refusal(ui, problem),
            Some(Ok(verdicts)) => check.output.verdicts(ui, verdicts, session),
        }
        if let Some(verdict) = check.wrong_verdict().cloned() {
            self.wrong_answer_ui(ui, &verdict, session);
        }
        if output_box::onward(ui, self.check.verdicts()) {
            self.open_hints(Part::Two, session);
        }
        ui.separator();
        CollapsingHeader::new(RichText::new("Serials to test with")).show_unindented(ui, |ui| {
            self.check.test_serials_ui(ui, &own, &session.workers);
        });
    }

    /// The serial that outputs are judged against. There is none until the user has opened or typed one.
    pub(in crate::app::power) fn checked_serial(&self) -> Option<&Serial> {
        if self.check.is_against_shown { Some(self.serial()) } else { self.home.as_ref() }
    }

    /// Asks for the user's serial if there is none, and offers the one on show if that is another.
    fn whose_serial_ui(&mut self, ui: &mut Ui, session: &mut Session) {
        let Some(home) = self.home.clone() else {
            if !self.check.is_against_shown {
                self.ask_for_serial(ui, session);
            }
            return;
        };
        if self.is_at_home() {
            self.check.is_against_shown = false;
            return;
        }
        let own = format!("Yours, {}", home.abbreviated());
        let shown = self.serial().abbreviated();
        ui.horizontal_wrapped(|ui| {
            note(ui, "Against serial");
            widgets::segments(ui, &mut self.check.is_against_shown, &[(false, &own), (true, &shown)]);
        });
    }

    fn ask_for_serial(&mut self, ui: &mut Ui, session: &mut Session) {
        let id = Id::unique("own serial");
        if self.check.output.take_change() && self.check.output.submitted().is_some() {
            field::focus(ui, id);
        }
        widgets::card(ui, |ui| {
            widgets::announce(&ui.label(bold("Which serial is yours?")));
            ui.label("It is the number in your puzzle input. Type it here, or open that file.");
            let field = Field::new(id, "Your serial").hint("Type it, and press Enter");
            let response =
                field.limit(MAX_DIGITS).show(ui, &mut self.check.typed_serial, &mut session.messages);
            if field::is_entered(&response) {
                match self.check.typed_serial.parse() {
                    Ok(serial) => self.set_home(serial),
                    Err(error) => self.check.serial_error = Some(sentence(&error)),
                }
            } else if response.changed() {
                self.check.serial_error = None;
            }
            if let Some(error) = &self.check.serial_error {
                widgets::error(ui, error);
            }
        });
    }

    /// Brings the serial that was checked against onto the canvas.
    fn show_checked_serial(&mut self) {
        if !self.check.is_against_shown {
            self.go_home();
        }
    }

    fn wrong_answer_ui(&mut self, ui: &mut Ui, verdict: &Verdict<ChronalCharge>, session: &mut Session) {
        if let Some(square) = verdict.square
            && widgets::link(ui, Icon::LocateFixed, "Locate your square")
        {
            self.show_checked_serial();
            self.show_square(square);
        }
        if let Some(cause) = verdict.causes.first() {
            ui.separator();
            output_box::cause(ui, cause, "Fits");
        }
        if !self.check.trial.is_empty() {
            widgets::card(ui, |ui| {
                for sentence in &self.check.trial {
                    ui.label(sentence);
                }
            });
        }
        output_box::other_causes(ui, &verdict.causes, 0, |_, _| {});
        ui.separator();
        let title = if verdict.causes.is_empty() { "Find the stage of the bug" } else { "If that is not it" };
        CollapsingHeader::new(title).default_open(verdict.causes.is_empty()).show_unindented(ui, |ui| {
            let Some(serial) = self.checked_serial().cloned() else { return };
            let checkpoints =
                self.check.checkpoints.get_or_insert_with(|| Checkpoints::new(serial, &session.workers));
            if let Some(stage) = checkpoints.ui(ui, &mut session.messages) {
                self.show_stage(stage, session);
            }
        });
        if output_box::hints_link(ui, verdict.part) {
            self.open_hints(verdict.part, session);
        }
    }

    fn open_hints(&mut self, part: Part, session: &mut Session) {
        self.hints.steps.choose_part(part);
        self.open_tool(PowerTool::Hints, session);
    }

    /// Shows what a checkpoint is about, and keeps Check open.
    fn show_stage(&mut self, stage: ProgramStage, session: &mut Session) {
        let square = match stage {
            ProgramStage::Cell(cell) => Square::nearest(cell, SquareSize::CELL),
            ProgramStage::Total(square) | ProgramStage::Search(square) => square,
        };
        self.show_checked_serial();
        self.set_size(square.size());
        self.go_to(square.corner(), session);
    }
}

/// Three checkpoints, asked in turn until one differs.
pub struct Checkpoints {
    choosing: Task<[Checkpoint; 3]>,
    all: Vec<Checkpoint>,
    /// How many the program has got right.
    passed: usize,
    typed: String,
    /// What came of the last value that was entered for the next one.
    outcome: Option<Result<bool, Problem>>,
}

impl Checkpoints {
    pub fn new(serial: Serial, workers: &Workers) -> Self {
        let choosing = workers.start("Choosing the checkpoints", move |_| Checkpoint::all(&serial));
        Self { choosing, all: Vec::new(), passed: 0, typed: String::new(), outcome: None }
    }

    /// Returns the stage that the user asks to see on the grid.
    pub fn ui(&mut self, ui: &mut Ui, messages: &mut Messages) -> Option<ProgramStage> {
        self.all.extend(self.choosing.take().into_iter().flatten());
        for checkpoint in &self.all[..self.passed] {
            note(ui, checkpoint.confirmation());
        }
        let Some(checkpoint) = self.all.get(self.passed) else {
            if self.passed > 0 {
                ui.label(format!("{} The serials below try those.", Checkpoint::LAST_DIAGNOSIS));
            }
            return None;
        };
        let (mut is_passed, mut shown) = (false, None);
        widgets::card(ui, |ui| {
            note(ui, format!("Checkpoint {} of {}", self.passed + 1, self.all.len()));
            ui.label(checkpoint.question());
            let id = Id::unique("checkpoint");
            let field = Field::new(id, "Your program's value").hint("Type it, and press Enter");
            let response = field.show(ui, &mut self.typed, messages);
            if field::is_entered(&response) && !self.typed.trim().is_empty() {
                self.outcome = Some(checkpoint.is_met_by(&self.typed));
                field::focus(ui, id);
            }
            match &self.outcome {
                None => {}
                Some(Ok(true)) => is_passed = true,
                Some(Err(problem)) => output_box::refusal(ui, problem),
                Some(Ok(false)) => {
                    widgets::error(ui, checkpoint.diagnosis());
                    cell_power::working(ui, &checkpoint.working);
                    shown = widgets::link(ui, Icon::LocateFixed, "Show it on the grid")
                        .then_some(checkpoint.stage);
                }
            }
        });
        if is_passed {
            self.passed += 1;
            self.typed.clear();
            self.outcome = None;
            ui.request_repaint();
        }
        shown
    }
}
