//! Check my output, for Chronal Charge: the verdict, the square that was named, checkpoints, and other serials
//! to test with.

mod checkpoints;
mod test_serials;
mod whose_serial;

use egui::{CollapsingHeader, Ui};
use lucide_icons::Icon;

use self::checkpoints::Checkpoints;
use self::test_serials::TestSerials;
use self::whose_serial::WhoseSerial;
use super::hints::Hints;
use crate::app::page::check_box::{self, Checker, Outcome, OutputBox, verdicts};
use crate::app::page::tool::{Tool, ToolContext, ToolRow};
use crate::app::power::grid::OpenGrid;
use crate::app::session::Session;
use crate::app::session::opening::Input;
use crate::app::session::task::{Task, Workers};
use crate::app::widgets;
use crate::check::mistake::{Cause, Mistake};
use crate::check::power::output::{Output, Query};
use crate::check::power::{self, ChronalCharge, ProgramStage};
use crate::check::verdict::{Judgement, Verdict};
use crate::render::power::{Heatmap, Place};
use crate::solver::Part;
use crate::solver::power::{Serial, Square, SquareSize};

const INVITATION: &str = "Give whatever your program has printed: an answer, a counter, or the log of a search that is still running.";

type Verdicts = Vec<Verdict<ChronalCharge>>;

#[derive(Default)]
pub struct Check {
    checker: Checker<Verdicts>,
    whose_serial: WhoseSerial,
    /// The serial that the verdicts and the findings are about.
    serial: Option<Serial>,
    /// The serial that was on show at the last check. A verdict says if the output is right for that.
    shown: Option<Serial>,
    findings: Findings,
}

/// What has been worked out from the verdicts, or for their serial.
#[derive(Default)]
struct Findings {
    gists: Vec<Gist>,
    /// How to confirm a cause on another serial, in sentences.
    trial: Vec<String>,
    trying: Task<Vec<String>>,
    /// These two are `None` until the user asks for them.
    test_serials: Option<TestSerials>,
    checkpoints: Option<Checkpoints>,
}

/// What tells one verdict from another, apart from its words.
#[derive(PartialEq)]
struct Gist {
    judgement: Judgement,
    square: Option<Square>,
    mistakes: Vec<&'static Mistake<ChronalCharge>>,
}

impl Outcome for Verdicts {
    type Puzzle = ChronalCharge;

    fn verdicts(&self) -> &[Verdict<ChronalCharge>] {
        self
    }
}

impl Tool<OpenGrid> for Check {
    fn row(&self) -> ToolRow {
        check_box::row("An answer, or a search that will not end")
    }

    fn ui(&mut self, ui: &mut Ui, _: &Heatmap, context: &mut ToolContext<'_, OpenGrid>) {
        let checker = &mut self.checker;
        checker.output.ui(ui);
        self.whose_serial.ui(ui, &mut checker.output, context.subject, &mut context.session.messages);
        if context.subject.checked_serial().is_none() {
            return;
        }
        checker.result_ui(ui, INVITATION, &mut context.session.messages);
        if checker.is_idle()
            && checker.output.is_empty()
            && widgets::link(ui, Icon::Hourglass, "It has printed nothing")
        {
            checker.output.submit(Input::Pasted(String::new()));
        }
        if let Some(outcome) = checker.outcome() {
            if let Some(verdict) = outcome.wrong_verdict() {
                self.findings.wrong_answer_ui(ui, verdict, context);
            }
            if verdicts::onward(ui, outcome) {
                context.go_to(|hints: &mut Hints| hints.choose_part(Part::Two));
            }
        }
        ui.separator();
        CollapsingHeader::new("Serials to test with").show_unindented(ui, |ui| {
            let start = || TestSerials::new(context.subject.own_serial().clone(), &context.session.workers);
            self.findings.test_serials.get_or_insert_with(start).ui(ui);
        });
    }

    fn mark(&self, heatmap: &mut Heatmap, grid: &OpenGrid) {
        if grid.checked_serial() == Some(grid.serial())
            && let Some(verdict) = self.checker.outcome().and_then(marked)
        {
            heatmap.guess = verdict.square;
            heatmap.is_guess_right = !verdict.is_wrong();
            match verdict.judgement {
                Judgement::NotThereYet => heatmap.guess_name = "Your best so far",
                Judgement::WrongAt { .. } => heatmap.guess_name = "The wrong line",
                _ => {}
            }
        }
    }

    fn update(&mut self, context: &mut ToolContext<'_, OpenGrid>) {
        let ToolContext { subject: grid, session, .. } = context;
        let Some(serial) = grid.checked_serial().cloned() else { return };
        if self.checker.output.take_change() || self.serial.as_ref() != Some(&serial) {
            self.reset();
            self.serial = Some(serial.clone());
        }
        if self.shown.as_ref() != Some(grid.serial()) {
            self.shown = Some(grid.serial().clone());
            self.checker.check_again();
        }
        self.findings.update();
        if self.checker.take_result() {
            self.take_verdicts(&serial, grid, &session.workers);
        }
        if self.checker.is_due() {
            self.start_check(serial, session);
        }
    }

    fn close(&mut self, grid: &mut OpenGrid) {
        self.reset();
        grid.checks_shown_serial = false;
    }

    fn output_box(&self) -> Option<&OutputBox> {
        Some(&self.checker.output)
    }

    fn output_box_mut(&mut self) -> Option<&mut OutputBox> {
        Some(&mut self.checker.output)
    }
}

impl Check {
    /// Keeps only the output that the user gave.
    fn reset(&mut self) {
        self.checker.reset();
        *self = Self { checker: std::mem::take(&mut self.checker), ..Self::default() };
    }

    fn start_check(&mut self, serial: Serial, session: &Session) {
        let output = &self.checker.output;
        let query = Query { part: output.part(), is_running: false, serial_on_show: self.shown.clone() };
        let is_whole = output.is_in_box();
        self.checker.start(session, move |bytes, progress| {
            let mut output = Output::of(bytes, &serial, &progress.step(0, 2));
            if is_whole {
                output.push(b"\n");
            }
            output.verdicts(&query, &progress.step(1, 2))
        });
    }

    /// A followed log gives the same verdicts again and again, and only new ones may move the picture.
    fn take_verdicts(&mut self, serial: &Serial, grid: &mut OpenGrid, workers: &Workers) {
        let verdicts = self.checker.outcome().cloned().unwrap_or_default();
        let gists: Vec<Gist> = verdicts.iter().map(Gist::of).collect();
        if gists == self.findings.gists {
            return;
        }
        self.findings.gists = gists;
        self.findings.start_trial(verdicts.wrong_verdict(), serial, workers);
        for part in verdicts.right_parts() {
            grid.give(serial.clone(), part);
        }
        // At another size, the colours under a square would say nothing about it.
        if serial == grid.serial()
            && let Some(square) = marked(&verdicts).and_then(|verdict| verdict.square)
        {
            grid.dials.set_size(square.size());
        }
    }
}

impl Findings {
    fn update(&mut self) {
        if let Some(trial) = self.trying.take() {
            self.trial = trial;
        }
        if let Some(test_serials) = &mut self.test_serials {
            test_serials.update();
        }
    }

    fn start_trial(&mut self, wrong: Option<&Verdict<ChronalCharge>>, serial: &Serial, workers: &Workers) {
        self.trial.clear();
        self.trying = Task::default();
        if let Some(verdict) = wrong.cloned()
            && !verdict.causes.is_empty()
        {
            let serial = serial.clone();
            self.trying = workers.start("Finding a serial to test with", move |progress| {
                power::trial(&verdict.causes, &serial, verdict.part, progress)
            });
        }
    }

    fn wrong_answer_ui(
        &mut self,
        ui: &mut Ui,
        verdict: &Verdict<ChronalCharge>,
        context: &mut ToolContext<'_, OpenGrid>,
    ) {
        let ToolContext { subject: grid, session, .. } = context;
        if let Some(square) = verdict.square
            && widgets::link(ui, Icon::LocateFixed, "Locate your square")
        {
            show_checked_serial(grid);
            grid.show_square(square);
        }
        if let Some(cause) = verdict.causes.first() {
            ui.separator();
            verdicts::cause(ui, cause, "Fits");
        }
        if !self.trial.is_empty() {
            widgets::card(ui, |ui| {
                for sentence in &self.trial {
                    ui.label(sentence);
                }
            });
        }
        verdicts::other_causes(ui, &verdict.causes, 0, |_, _| {});
        ui.separator();
        let title = if verdict.causes.is_empty() { "Find the stage of the bug" } else { "If that is not it" };
        CollapsingHeader::new(title).default_open(verdict.causes.is_empty()).show_unindented(ui, |ui| {
            let Some(serial) = grid.checked_serial().cloned() else { return };
            let checkpoints =
                self.checkpoints.get_or_insert_with(|| Checkpoints::new(serial, &session.workers));
            if let Some(stage) = checkpoints.ui(ui, &mut session.messages) {
                show_stage(stage, grid);
            }
        });
        let part = verdict.part;
        if verdicts::hints_link(ui, part) {
            context.go_to(move |hints: &mut Hints| hints.choose_part(part));
        }
    }
}

impl Gist {
    fn of(verdict: &Verdict<ChronalCharge>) -> Self {
        Self {
            judgement: verdict.judgement,
            square: verdict.square,
            mistakes: Cause::mistakes(&verdict.causes),
        }
    }
}

/// The verdict whose square is marked on the heatmap.
fn marked(verdicts: &Verdicts) -> Option<&Verdict<ChronalCharge>> {
    verdicts.wrong_verdict().or(verdicts.iter().rfind(|verdict| verdict.square.is_some()))
}

/// Brings the serial that was checked against onto the canvas.
fn show_checked_serial(grid: &mut OpenGrid) {
    if !grid.checks_shown_serial {
        grid.go_home();
    }
}

/// Shows what a checkpoint is about.
fn show_stage(stage: ProgramStage, grid: &mut OpenGrid) {
    let square = match stage {
        ProgramStage::Cell(cell) => Square::nearest(cell, SquareSize::CELL),
        ProgramStage::Total(square) | ProgramStage::Search(square) => square,
    };
    show_checked_serial(grid);
    grid.dials.set_size(square.size());
    grid.set_pin(Place::named(square.corner()));
    grid.show_cell(square.corner());
}
