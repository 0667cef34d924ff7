//! Test my program.

use egui::{Label, Ui};

use super::crossings::pinned_tile;
use super::page::Page;
use super::{causes, small_map};
use crate::app::field::{Field, LONGEST};
use crate::app::link::Link;
use crate::app::widgets::{self, bold, note};
use crate::app::{inset, theme};
use crate::check::program::{RunOutcome, SingleRun, TestError, TestReport, excerpt};
use crate::solver::Part;
use crate::state::settings::Preference;
use crate::state::shown::Answer;
use crate::state::tools::small_map::SmallMap;
use crate::state::tools::test_program::{TestAction, TestProgram};
use crate::state::tools::{Shows, ToolAction};
use crate::wording::counted;

impl Shows<TestProgram> for Page<'_> {
    fn show(&mut self, tool: &TestProgram) {
        let (ui, link) = (&mut *self.ui, self.link);
        let shown = link.shown();
        let map = tool
            .small_map()
            .or_else(|| tool.any_map().and_then(|[one, two]| shown.reveal(one).and(shown.reveal(two))));
        if tool.input().is_some() {
            ui.add_enabled_ui(tool.runs_so_far().is_none(), |ui| form(ui, link, tool));
        } else {
            ui.label("To run your program, open the file that it reads.");
        }
        match (tool.runs_so_far(), tool.result()) {
            (Some(_), _) if tool.is_on_other_map() => {
                stoppable(ui, link, "Running it on this map".to_owned());
            }
            (None, _) if tool.is_on_other_map() => match tool.trial() {
                Some(Ok(trial)) => tried(ui, link, trial),
                Some(Err(refusal)) => refused(ui, link, refusal),
                None => note(
                    ui,
                    "Your program gets this map, as it is now, in place of your input. Nothing is saved.",
                ),
            },
            (Some(runs), _) => under_way(ui, link, runs, map),
            (None, Some(Ok(report))) => findings(ui, link, report, map),
            (None, Some(Err(refusal))) => refused(ui, link, refusal),
            (None, None) => note(
                ui,
                "Your program runs unchanged, in a copy of its folder, with other maps in place of this file. It is not a sandbox: run only what you trust.",
            ),
        }
        pinned_tile(ui, link);
    }
}

fn form(ui: &mut Ui, link: Link<'_>, tool: &TestProgram) {
    let program = tool.program();
    let mut is_asked =
        field(ui, link, ["Command", "python3 day10.py"], &program.command, TestAction::TypeCommand);
    is_asked |= field(ui, link, ["Folder", "Where you run it"], &program.folder, TestAction::TypeFolder);
    let label = if tool.is_on_other_map() {
        "Run on this map"
    } else if matches!(tool.result(), Some(Ok(_))) {
        "Run again"
    } else {
        "Run"
    };
    let button = widgets::primary(ui, label).min_size(egui::vec2(ui.available_width(), 28.0));
    is_asked |= ui.add(button).clicked();
    if let Some(input) = tool.input().filter(|_| is_asked) {
        link.send(Preference::Program { input: input.to_owned(), program: program.clone() });
        link.send(ToolAction::TestProgram(TestAction::Run));
    }
}

/// Returns whether Enter was pressed in it.
fn field(
    ui: &mut Ui,
    link: Link<'_>,
    [name, hint]: [&str; 2],
    text: &str,
    typed: fn(String) -> TestAction,
) -> bool {
    let row = ui.horizontal(|ui| {
        let (_, place) = ui.allocate_space(egui::vec2(72.0, 24.0));
        let label = ui
            .new_child(
                egui::UiBuilder::new()
                    .max_rect(place)
                    .layout(egui::Layout::left_to_right(egui::Align::Center)),
            )
            .add(Label::new(name).extend());
        let (field, edited) = Field::new(hint, LONGEST).show(ui, link, text);
        if let Some(text) = edited {
            link.send(ToolAction::TestProgram(typed(text)));
        }
        widgets::was_submitted(&field.labelled_by(label.id))
    });
    row.inner
}

fn under_way(ui: &mut Ui, link: Link<'_>, runs: usize, smallest: Option<&SmallMap>) {
    let doing = match smallest {
        _ if runs == 0 => "Running it on your input".to_owned(),
        None => format!("Searching: {}", counted(runs, "run")),
        Some(_) => format!("Shrinking: {}", counted(runs, "run")),
    };
    stoppable(ui, link, doing);
    if let Some(map) = smallest {
        inset::map(ui, "The smallest failing map so far", &map.picture(theme::palette(ui)));
    }
}

fn stoppable(ui: &mut Ui, link: Link<'_>, doing: String) {
    widgets::split_row(
        ui,
        |ui| drop(ui.label(bold(doing))),
        |ui| {
            if ui.button("Stop").clicked() {
                link.send(ToolAction::TestProgram(TestAction::Stop));
            }
        },
    );
}

fn tried(ui: &mut Ui, link: Link<'_>, SingleRun { response, .. }: &SingleRun) {
    let mut say = |text: String, is_well: bool| {
        widgets::announce(&ui.label(bold(text).color(theme::outcome_colour(ui, is_well))));
    };
    match response.outcome {
        RunOutcome::Crash => say("It crashes on this map.".to_owned(), false),
        RunOutcome::Timeout => say("It does not finish on this map.".to_owned(), false),
        RunOutcome::Answers(answers) => {
            for (part, theirs) in Part::BOTH.into_iter().zip(answers) {
                match (theirs, link.shown().answer(part)) {
                    (Some(theirs), Answer::Known(right)) if theirs.to_string() == right => {
                        say(format!("{part}: it prints {theirs}, which is right."), true);
                    }
                    (Some(theirs), Answer::Known(right)) => {
                        say(format!("{part}: it prints {theirs}, and should print {right}."), false);
                    }
                    (Some(theirs), _) => {
                        say(format!("{part}: it prints {theirs}. Reveal that part to compare."), true);
                    }
                    (None, _) => {}
                }
            }
        }
    }
    widgets::code_block(ui, &excerpt(&response.transcript));
}

fn findings(ui: &mut Ui, link: Link<'_>, report: &TestReport, map: Option<&SmallMap>) {
    widgets::verdict(ui, report.headline(), report.is_right());
    ui.label(report.summary());
    match map {
        Some(map) => small_map::show(ui, link, map),
        None if report.findings.failure.is_some() => {
            note(ui, "That map is so large that it could give your answer away, so it is hidden too.");
        }
        None => {}
    }
    for clue in &report.findings.clues {
        ui.label(clue.account());
    }
    causes::show(ui, &report.causes(), |_, _| {});
    if let Some(failure) = report.findings.failure.as_ref().filter(|_| map.is_some()) {
        widgets::section(ui, "What it printed for this map");
        widgets::code_block(ui, &excerpt(&failure.response.transcript));
    }
    // A line that was read may hold the right answer, and say that it is.
    if Part::BOTH.into_iter().all(|part| !link.shown().hidden().includes(part)) && !report.is_retry {
        note(ui, report.readings().join("\n"));
    }
}

fn refused(ui: &mut Ui, link: Link<'_>, TestError { problem, printed, numbers }: &TestError) {
    widgets::error_note(ui, format!("{} {}", problem.cause, problem.advice));
    if !printed.is_empty() {
        widgets::code_block(ui, printed);
    }
    for part in Part::BOTH.into_iter().filter(|_| !numbers.is_empty()) {
        ui.horizontal_wrapped(|ui| {
            ui.label(format!("{part} is"));
            for &number in numbers {
                if ui.button(number.to_string()).accessible_name(format!("{part} is {number}")).clicked() {
                    link.send(ToolAction::TestProgram(TestAction::Point(part, number)));
                }
            }
        });
    }
}
