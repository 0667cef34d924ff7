//! The grammar of the command line.

use std::num::{NonZeroU32, NonZeroUsize};
use std::path::{Path, PathBuf};

use clap::builder::{PossibleValuesParser, TypedValueParser};

use crate::diagnosis::pipes::{self, MISTAKES, Mistake};
use crate::solver::Part;
use crate::solver::power::{Serial, SquareSize};

/// Draws and explains Pipe Maze (2023, day 10) and Chronal Charge (2018, day 11).
#[derive(clap::Parser)]
#[command(name = "gridlens", version, args_conflicts_with_subcommands = true)]
pub struct Arguments {
    /// A puzzle input to open in the window
    pub file: Option<PathBuf>,
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Print both answers of each input
    Solve(Solve),
    /// Write a picture of an input as a PNG
    Export(Export),
    /// Say whether an answer is right, and name the mistakes that give it
    Check(Check),
    /// Print a new pipe map
    Generate(Generate),
}

#[derive(clap::Args)]
pub struct Solve {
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

#[derive(clap::Args)]
pub struct Export {
    /// A puzzle input, or - for standard input
    #[arg(required_unless_present = "serial", conflicts_with = "serial")]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub choice: Choice,
    /// The side of the squares that a heatmap totals, from 1 to 300
    #[arg(long, value_name = "K", default_value = "3")]
    pub size: SquareSize,
    /// Pixels per cell [default: enough for about 1200 pixels]
    #[arg(long, value_name = "PIXELS")]
    pub scale: Option<NonZeroU32>,
    /// The cells alone: no title, axes, legend or marks
    #[arg(long)]
    pub plain: bool,
    /// The file to write
    #[arg(short, long, value_name = "OUT.png")]
    pub output: PathBuf,
}

#[derive(clap::Args)]
#[command(override_usage = "gridlens check (FILE | --serial N) --part 1|2 ANSWER [OPTIONS]")]
pub struct Check {
    /// A puzzle input, or - for standard input. Left out with --serial
    #[arg(value_name = "FILE", allow_negative_numbers = true)]
    first: PathBuf,
    /// Your answer, such as 120 or 90,269,16
    #[arg(
        value_name = "ANSWER",
        allow_negative_numbers = true,
        required_unless_present = "serial",
        conflicts_with = "serial"
    )]
    second: Option<String>,
    #[command(flatten)]
    pub choice: Choice,
    /// The part that it answers
    #[arg(long, value_parser = PossibleValuesParser::new(["1", "2"]).map(|part| if part == "1" { Part::One } else { Part::Two }))]
    pub part: Part,
    /// Print the verdict as JSON
    #[arg(long)]
    pub json: bool,
}

impl Check {
    pub fn file(&self) -> Option<&Path> {
        self.second.as_ref().map(|_| self.first.as_path())
    }

    /// With no file before it, the answer comes first.
    pub fn answer(&self) -> String {
        self.second.clone().unwrap_or_else(|| self.first.to_string_lossy().into_owned())
    }
}

/// Which one puzzle is meant.
#[derive(clap::Args)]
pub struct Choice {
    /// A Chronal Charge serial, in place of a file
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub serial: Option<Serial>,
    /// Which map of a file that holds several, from 1
    #[arg(long, value_name = "N", conflicts_with = "serial")]
    pub map: Option<NonZeroUsize>,
}

#[derive(clap::Args)]
pub struct Generate {
    /// Tiles in a row
    #[arg(long, value_name = "W", default_value_t = 140)]
    pub width: usize,
    /// Tiles in a column
    #[arg(long, value_name = "H", default_value_t = 140)]
    pub height: usize,
    /// The same seed and size always give the same map
    #[arg(long, value_name = "N", default_value_t = 1)]
    pub seed: u64,
    /// Find a map of at most 12×12 on which this mistake gives a wrong answer
    #[arg(long, value_name = "MISTAKE", value_parser = mistake_parser(), conflicts_with_all = ["width", "height"])]
    pub trap: Option<&'static Mistake>,
}

fn mistake_parser() -> impl TypedValueParser<Value = &'static Mistake> {
    PossibleValuesParser::new(MISTAKES.iter().map(|mistake| mistake.name))
        .try_map(|name| pipes::named(&name).ok_or("no such mistake"))
}
