//! `gridlens compare`

use std::io::{self, Write};
use std::num::NonZeroUsize;
use std::path::PathBuf;

use super::{Failure, prose, puzzle, tell};
use crate::check::mistake::Cause;
use crate::check::printout::{DrawnLoop, Marking, PictureVerdict, Printout};
use crate::solver::pipes::enclosure::Ray;
use crate::solver::pipes::{Class, Solution};
use crate::solver::{Point, Progress};
use crate::wording::{Numbering, counted, grouped};

/// A longer list of one sort of wrong tile would not be read. The JSON has them all.
const MAX_LISTED: usize = 8;

#[derive(clap::Args)]
pub struct CompareArguments {
    /// A Pipe Maze input
    pub file: PathBuf,
    /// What your program prints for it, or - for standard input
    pub printout: PathBuf,
    /// Which map of a file that holds several, from 1
    #[arg(long, value_name = "N")]
    pub map: Option<NonZeroUsize>,
    /// The characters that stand for inside [default: worked out from the picture]
    #[arg(long, value_name = "CHARS", allow_hyphen_values = true)]
    pub inside: Option<String>,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
}

pub fn run(arguments: &CompareArguments, out: &mut impl Write) -> Result<(), Failure> {
    if puzzle::is_standard_input(&arguments.file) && puzzle::is_standard_input(&arguments.printout) {
        return Err(Failure::Message("The map and the printout cannot both be standard input.".to_owned()));
    }
    let solution = puzzle::choose_map(&arguments.file, arguments.map)?;
    let progress = Progress::default();
    let marking = arguments.inside.clone().map_or(Marking::WorkedOut, Marking::Characters);
    let name = puzzle::name_of(&arguments.printout);
    let file = puzzle::name_of(&arguments.file);
    let (account, verdict) = puzzle::load(&arguments.printout)
        .and_then(|bytes| Printout::read(&bytes, &solution, &marking, &progress))
        .and_then(|printout| Ok((printout.account(), PictureVerdict::new(&printout, &solution, &progress)?)))
        .map_err(|problem| Failure::Message(format!("{name}: {problem}")))?;
    let comparison = match verdict {
        PictureVerdict::Inside(comparison) => comparison,
        // There is no inside to compare, so this fails even where the loop is right.
        PictureVerdict::LoopAlone(drawn) => {
            return Err(Failure::Message(format!("{name}: {}", on_loop(drawn, &solution, &file))));
        }
    };

    let wrong = comparison.differences.tiles();
    let solution = &solution;
    let tiles = |are_missed: bool| {
        let is_missed = |tile| solution.class(tile) == Some(Class::Enclosed);
        wrong.size().points().filter(move |&tile| wrong[tile] && is_missed(tile) == are_missed)
    };
    if arguments.json {
        tell(&format!("notice: {account}"));
        let [missed, extra] = [true, false]
            .map(|are_missed| tiles(are_missed).map(|tile| [tile.column(), tile.row()]).collect::<Vec<_>>());
        let report = CompareReport {
            counted: comparison.counted,
            missed,
            extra,
            mistakes: Cause::names(&comparison.causes),
        };
        serde_json::to_writer(&mut *out, &report).map_err(io::Error::from)?;
        return Ok(writeln!(out)?);
    }

    let correction = if arguments.inside.is_none() { " If that is wrong, say so with --inside." } else { "" };
    writeln!(out, "{account}{correction}")?;
    let verdict =
        if comparison.is_right() { "They are exactly the enclosed ones." } else { "That is wrong." };
    writeln!(out, "Your picture counts {}. {verdict}", counted(comparison.counted, "tile"))?;
    let tally = comparison.differences.tally();
    list(out, "missed", tally.missed, tiles(true), solution)?;
    list(out, "counted wrongly", tally.extra, tiles(false), solution)?;
    if !comparison.remarks().is_empty() {
        writeln!(out, "\n{}", comparison.remarks().join("\n"))?;
    }
    prose::causes(out, &comparison.causes)?;
    prose::trap(out, &comparison.causes, solution)?;
    if comparison.is_right() {
        return Ok(writeln!(out, "Submit that number, and you are done.")?);
    }
    Ok(prose::offer_test(out, &file, &comparison.causes)?)
}

fn on_loop(drawn: DrawnLoop, solution: &Solution, file: &str) -> String {
    let next = if drawn == DrawnLoop::Right {
        format!(
            "To see which holes are enclosed and why, open the window and choose Give me a hint:\n    gridlens {file}"
        )
    } else {
        format!(
            "This finds a small map on which your program fails:\n    gridlens test {file} -- YOUR COMMAND"
        )
    };
    let numbering = Numbering::FromOne;
    format!("{} {}\n  {next}", drawn.headline(numbering), drawn.account(solution, numbering))
}

#[derive(serde::Serialize)]
struct CompareReport {
    counted: usize,
    missed: Vec<[usize; 2]>,
    extra: Vec<[usize; 2]>,
    mistakes: Vec<&'static str>,
}

fn list(
    out: &mut impl Write,
    fate: &str,
    count: usize,
    tiles: impl Iterator<Item = Point>,
    solution: &Solution,
) -> io::Result<()> {
    if count > 0 {
        writeln!(out, "\n{} {fate}:", counted(count, "tile"))?;
    }
    for tile in tiles.take(MAX_LISTED) {
        let proof = Ray::cast(solution, tile).map_or("on the loop".to_owned(), |ray| {
            let side = if ray.is_inside() { "inside" } else { "outside" };
            format!("{side}, with {} to its left", counted(ray.crossings.len(), "crossing"))
        });
        writeln!(out, "  {}: {proof}", Numbering::FromOne.position(tile))?;
    }
    if count > MAX_LISTED {
        writeln!(out, "  and {} more", grouped(count - MAX_LISTED))?;
    }
    Ok(())
}
