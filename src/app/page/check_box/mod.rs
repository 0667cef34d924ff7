//! Check my output, as far as both puzzles share it: the box, the task that checks it, and the verdicts.

mod output_box;
pub mod verdicts;

use egui::Ui;
use lucide_icons::Icon;
pub use output_box::OutputBox;

use super::tool::{Opener, Section, ToolRow};
use crate::app::command::Command;
use crate::app::session::Session;
use crate::app::session::messages::Messages;
use crate::app::session::task::Task;
use crate::app::widgets;
use crate::check::mistake::PuzzleKind;
use crate::check::verdict::Verdict;
use crate::solver::{Part, Progress};
use crate::text::Problem;

/// The share of a check's progress that reading the output stands for.
const READING_SHARE: f32 = 0.1;

/// `summary` says what this puzzle's Check takes.
pub fn row(summary: &'static str) -> ToolRow {
    ToolRow {
        name: "check",
        section: Section::GetUnstuck,
        icon: Icon::ClipboardCheck,
        title: Command::Check.label(),
        summary,
        opener: Some(Opener::Command(Command::Check)),
    }
}

/// What one puzzle's check makes of an output.
pub trait Outcome: Send + 'static {
    type Puzzle: PuzzleKind;

    /// Part 1 comes first.
    fn verdicts(&self) -> &[Verdict<Self::Puzzle>];

    /// The first wrong answer. Part 2 builds on part 1, so that is the one to mend.
    fn wrong_verdict(&self) -> Option<&Verdict<Self::Puzzle>> {
        self.verdicts().iter().find(|verdict| verdict.is_wrong())
    }

    fn right_parts(&self) -> impl Iterator<Item = Part> {
        self.verdicts().iter().filter(|verdict| verdict.is_right()).map(|verdict| verdict.part)
    }
}

/// An output, and what the last check made of it.
pub struct Checker<O> {
    pub output: OutputBox,
    is_due: bool,
    checking: Task<Result<O, Problem>>,
    result: Option<Result<O, Problem>>,
}

impl<O> Default for Checker<O> {
    fn default() -> Self {
        Self { output: OutputBox::default(), is_due: false, checking: Task::default(), result: None }
    }
}

impl<O: Outcome> Checker<O> {
    pub fn outcome(&self) -> Option<&O> {
        self.result.as_ref()?.as_ref().ok()
    }

    /// Drops the result, which was about another output or another input, and keeps the output.
    pub fn reset(&mut self) {
        self.checking = Task::default();
        self.result = None;
        self.is_due = true;
    }

    /// The last result stays on show meanwhile, so that its buttons do not blink under the pointer.
    pub fn check_again(&mut self) {
        self.is_due = true;
    }

    /// Whether it is time to [start](Self::start). A log may grow faster than it is checked, so one check
    /// ends before the next begins.
    pub fn is_due(&self) -> bool {
        let is_outdated = self.is_due || self.output.is_rewritten;
        is_outdated && self.output.submitted().is_some() && !self.checking.is_awaited()
    }

    /// Reads the output in the background, and gives its bytes to `check`.
    pub fn start(
        &mut self,
        session: &Session,
        check: impl FnOnce(&[u8], &Progress) -> Result<O, Problem> + Send + 'static,
    ) {
        let Some(output) = self.output.submitted().cloned() else { return };
        self.is_due = false;
        self.output.is_rewritten = false;
        self.checking = session.start_reading("Checking the output", output, |output, progress| {
            let bytes = output.into_bytes(&progress.stage(0.0, READING_SHARE))?;
            check(&bytes, &progress.stage(READING_SHARE, 1.0))
        });
    }

    /// Takes in a check that has ended, and returns whether one has.
    pub fn take_result(&mut self) -> bool {
        let Some(result) = self.checking.take() else { return false };
        self.result = Some(result);
        true
    }

    /// Whether there is no result, and none is on its way.
    pub fn is_idle(&self) -> bool {
        self.result.is_none() && !self.checking.is_awaited()
    }

    /// The verdicts, or why there are none. `invitation` says what to give, until something is given.
    pub fn result_ui(&mut self, ui: &mut Ui, invitation: &str, messages: &mut Messages) {
        match &self.result {
            None if self.checking.is_awaited() => {}
            None => widgets::note(ui, invitation),
            Some(Err(problem)) => verdicts::refusal(ui, problem),
            Some(Ok(outcome)) => {
                verdicts::all(ui, outcome.verdicts(), messages);
                if let [verdict] = outcome.verdicts() {
                    part_chooser(ui, verdict, &mut self.output);
                }
            }
        }
    }
}

/// A lone verdict comes with a way to say that the output is for the other part.
fn part_chooser<P: PuzzleKind>(ui: &mut Ui, verdict: &Verdict<P>, output: &mut OutputBox) {
    let may_be_other_part = verdict.is_part_open && !verdict.is_right();
    if !may_be_other_part && output.part().is_none() {
        return;
    }
    let mut part = verdict.part;
    ui.horizontal(|ui| {
        widgets::note(ui, "Checked as");
        if widgets::segments(ui, &mut part, &[(Part::One, "Part 1"), (Part::Two, "Part 2")]) {
            output.choose_part(part);
        }
    });
}
