//! `gridlens check`

use std::io::Write;

use super::Failure;
use super::arguments::Check;
use super::puzzle::{self, Puzzle};
use crate::diagnosis::verdict::{Cause, Verdict};
use crate::input::answer;
use crate::solver::Progress;
use crate::solver::power::PowerGrid;

pub fn run(arguments: &Check, out: &mut impl Write) -> Result<(), Failure> {
    let part = arguments.part;
    let verdict = match puzzle::choose(arguments.file(), &arguments.choice)? {
        Puzzle::Pipes(solution) => answer::count(&arguments.answer())
            .map(|count| Verdict::on_count(&solution, part, count, &Progress::default())),
        Puzzle::Power(serial) => answer::guess(&arguments.answer()).map(|guess| {
            let grid = PowerGrid::new(&serial);
            Verdict::on_square(&grid, grid.answers().of(part), part, guess)
        }),
    };
    let verdict = verdict.map_err(|problem| Failure::Message(problem.to_string()))?;

    if arguments.json {
        let mistakes: Vec<&str> = verdict.causes.iter().map(Cause::name).collect();
        writeln!(out, "{}", serde_json::json!({ "correct": verdict.is_right(), "mistakes": mistakes }))?;
        return Ok(());
    }
    writeln!(out, "{}", verdict.headline())?;
    for cause in &verdict.causes {
        writeln!(out, "\n{} ({})\n  {}\n  {}", cause.title(), cause.name(), cause.habit(), cause.fix())?;
    }
    if let Some(remark) = verdict.lack_of_cause() {
        writeln!(out, "{remark}")?;
    }
    Ok(())
}
