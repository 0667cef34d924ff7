//! `gridlens solve`

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde_json::json;

use super::{Failure, puzzle, tell};
use crate::input::Content;
use crate::solver::Part;
use crate::solver::pipes::Solution;
use crate::solver::power::{PowerGrid, Serial};
use crate::wording::counted;

#[derive(clap::Args)]
pub struct SolveArguments {
    /// Puzzle inputs, or - for standard input
    #[arg(value_name = "FILE", required_unless_present = "serial", conflicts_with = "serial")]
    pub files: Vec<PathBuf>,
    /// A Chronal Charge serial, in place of a file
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub serial: Option<Serial>,
    /// Print one JSON object per puzzle
    #[arg(long)]
    pub json: bool,
}

pub fn run(arguments: &SolveArguments, out: &mut impl Write) -> Result<(), Failure> {
    let mut printer = Printer { out, json: arguments.json, has_failed: false };
    if let Some(serial) = &arguments.serial {
        printer.power(None, serial)?;
    }
    for path in &arguments.files {
        match puzzle::read(path) {
            Err(message) => printer.fail(&message)?,
            Ok(Content::Serial(serial)) => printer.power(Some(path), &serial)?,
            Ok(Content::Maps(maps)) => {
                for (found, number) in maps.iter().zip(1..) {
                    let name = puzzle::name_of(path);
                    let name = if maps.len() > 1 { format!("{name}, map {number}") } else { name };
                    match puzzle::solve(found, &name) {
                        Ok(solution) => printer.pipes(path, &name, number, &solution)?,
                        Err(message) => printer.fail(&message)?,
                    }
                }
            }
        }
    }
    if printer.has_failed { Err(Failure::Reported) } else { Ok(()) }
}

struct Printer<'a, W> {
    out: &'a mut W,
    json: bool,
    has_failed: bool,
}

impl<W: Write> Printer<'_, W> {
    fn fail(&mut self, message: &str) -> io::Result<()> {
        self.has_failed = true;
        // On a terminal, the message should follow the results before it.
        self.out.flush()?;
        tell(message);
        Ok(())
    }

    fn pipes(&mut self, path: &Path, name: &str, number: usize, solution: &Solution) -> io::Result<()> {
        let [part1, part2] = Part::BOTH.map(|part| solution.answer(part));
        if self.json {
            let record = json!({
                "puzzle": "pipe-maze",
                "file": path.to_string_lossy(),
                "map": number,
                "part1": part1.to_string(),
                "part2": part2.to_string(),
                "width": solution.size().width,
                "height": solution.size().height,
                "loop_length": solution.loop_length(),
                "start_shape": solution.start_shape().symbol(),
            });
            return writeln!(self.out, "{record}");
        }
        writeln!(
            self.out,
            "{name}: Pipe Maze, {} tiles\n  Part 1: {part1}\n  Part 2: {part2}",
            solution.size()
        )
    }

    fn power(&mut self, path: Option<&Path>, serial: &Serial) -> io::Result<()> {
        let answers = PowerGrid::new(serial).answers();
        if self.json {
            let record = json!({
                "puzzle": "chronal-charge",
                "file": path.map(Path::to_string_lossy),
                "serial": serial.to_string(),
                "part1": answers.part1.square().submission(Part::One).to_string(),
                "part1_total": answers.part1.total(),
                "part1_squares": answers.part1.squares().len(),
                "part2": answers.part2.square().submission(Part::Two).to_string(),
                "part2_total": answers.part2.total(),
                "part2_squares": answers.part2.squares().len(),
            });
            return writeln!(self.out, "{record}");
        }
        let name = path.map(|path| puzzle::name_of(path) + ": ").unwrap_or_default();
        writeln!(self.out, "{name}Chronal Charge, serial {}", serial.abbreviated())?;
        for part in Part::BOTH {
            let best = answers.of(part);
            let ties = match best.squares().len() - 1 {
                0 => String::new(),
                others => format!(", tied with {}", counted(others, "other square")),
            };
            writeln!(
                self.out,
                "  {part}: {} (total {}{ties})",
                best.square().submission(part),
                best.total()
            )?;
        }
        Ok(())
    }
}
