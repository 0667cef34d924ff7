//! The grammar of the command line.

use std::ffi::OsString;
use std::num::{NonZeroU32, NonZeroUsize};
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::time::Duration;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use clap::error::ErrorKind;
use clap::{CommandFactory, Parser};

use super::values;
use crate::check::mistake::Mistake;
use crate::check::pipes::{self, MISTAKES, PipeMaze};
use crate::render::palette::Theme;
use crate::render::power::ColourMap;
use crate::render::view::Block;
use crate::solver::power::{Serial, SquareSize};
use crate::solver::{Part, Size};

/// Draws and explains Pipe Maze (2023, day 10) and Chronal Charge (2018, day 11).
#[derive(clap::Parser)]
#[command(name = "gridlens", version, args_conflicts_with_subcommands = true)]
pub struct Arguments {
    /// A puzzle input to open in the window
    pub file: Option<PathBuf>,
    #[command(subcommand)]
    pub subcommand: Option<Subcommand>,
}

impl Arguments {
    /// Exits on bad usage. A first word that is no file, and nearly a subcommand, is that.
    pub fn of_process() -> Self {
        let mut command = Self::command();
        let word = std::env::args_os().nth(1).and_then(|word| word.into_string().ok()).unwrap_or_default();
        let slips = |name: &&str| strsim::damerau_levenshtein(&word.to_lowercase(), name);
        let names = command.get_subcommands().map(clap::Command::get_name).chain(["help"]);
        if word.chars().all(char::is_alphabetic)
            && Path::new(&word).symlink_metadata().is_err()
            && let Some(name) = names.min_by_key(slips)
            && slips(&name) <= name.len() / 3
            && name != word
        {
            let message = format!("there is no subcommand or file named '{word}'. Did you mean '{name}'?");
            command.error(ErrorKind::InvalidSubcommand, message).exit();
        }
        Self::parse()
    }
}

#[derive(clap::Subcommand)]
pub enum Subcommand {
    /// Print both answers of each input
    Solve(Solve),
    /// Write a picture of an input as a PNG, or a range of heatmaps as a GIF
    Export(Export),
    /// Say whether an answer is right, and name the mistakes that fit it
    Check(Check),
    /// Find the tiles on which your program's own picture of a map is wrong
    Compare(Compare),
    /// Run your own Pipe Maze program, and find a small map on which it fails
    Test(Test),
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
    #[arg(required_unless_present_any = ["serial", "serials"], conflicts_with = "serial")]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub choice: Choice,
    /// The side of the squares that a heatmap totals, from 1 to 300 [default: 3]
    #[arg(long, value_name = "K")]
    pub size: Option<SquareSize>,
    /// Pixels per cell [default: enough for about 1200 pixels]
    #[arg(long, value_name = "PIXELS")]
    pub scale: Option<NonZeroU32>,
    /// The figure's exact size, such as 1920x1080
    #[arg(long, value_name = "WxH", value_parser = values::pixels, conflicts_with = "scale")]
    pub pixels: Option<Size>,
    /// Only this part: its first column and row, counted from 1, its width and its height
    #[arg(long, value_name = "X,Y,W,H", value_parser = values::region, allow_hyphen_values = true)]
    pub region: Option<Block>,
    /// The cells alone: no title, axes, legend or marks
    #[arg(long)]
    pub plain: bool,
    /// A title in place of the usual one
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub title: Option<String>,
    /// The figure's colours [default: dark]
    #[arg(long, value_parser = values::one_of::<Theme>(), ignore_case = true)]
    pub theme: Option<Theme>,
    /// A heatmap's colour map [default: magma, or viridis with --plain]
    #[arg(long, alias = "colors", value_name = "NAME", value_parser = values::one_of::<ColourMap>(), ignore_case = true)]
    pub colours: Option<ColourMap>,
    /// A GIF with a frame for each serial from A to B
    #[arg(long, value_name = "A..B", value_parser = values::range::<u32>, conflicts_with = "sizes", allow_hyphen_values = true)]
    pub serials: Option<RangeInclusive<u32>>,
    /// A GIF with a frame for each size from A to B
    #[arg(long, value_name = "A..B", value_parser = values::range::<SquareSize>, allow_hyphen_values = true)]
    pub sizes: Option<RangeInclusive<SquareSize>>,
    /// How fast a GIF plays, as a multiple of its normal speed [default: 1]
    #[arg(long, value_name = "FACTOR", value_parser = values::speed, allow_negative_numbers = true)]
    pub speed: Option<f64>,
    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "OUT")]
    pub output: PathBuf,
}

#[derive(clap::Args)]
#[command(override_usage = "gridlens check (FILE | --serial N) --part 1|2 ANSWER [OPTIONS]")]
pub struct Check {
    /// A puzzle input, or - for standard input. Left out with --serial
    #[arg(value_name = "FILE", allow_negative_numbers = true)]
    first: PathBuf,
    /// Your answer, such as 120 or 90,269,16, or - for your program's output on standard input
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
    #[arg(long, value_parser = part())]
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

#[derive(clap::Args)]
pub struct Compare {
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

#[derive(clap::Args)]
pub struct Test {
    /// The Pipe Maze input that your program reads
    pub file: PathBuf,
    /// Test this part only
    #[arg(long, value_parser = part())]
    pub part: Option<Part>,
    /// The number that you submitted, to say where the answer stands in the output
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub answer: Option<String>,
    /// How long one run may take [default: 60]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub timeout: Option<Duration>,
    /// Print the result as JSON
    #[arg(long)]
    pub json: bool,
    /// Save the failing map
    #[arg(short, long, value_name = "SMALL")]
    pub output: Option<PathBuf>,
    /// The command that runs your program, after --
    #[arg(last = true, required = true, value_name = "PROGRAM")]
    pub command: Vec<OsString>,
}

fn part() -> impl TypedValueParser<Value = Part> {
    PossibleValuesParser::new(["1", "2"]).map(|part| if part == "1" { Part::One } else { Part::Two })
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.parse().ok().filter(|seconds| (0.01..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.01 to 86400")
}

/// Which one puzzle is meant.
#[derive(clap::Args)]
pub struct Choice {
    /// A Chronal Charge serial, in place of a file
    #[arg(long, value_name = "N", allow_negative_numbers = true)]
    pub serial: Option<Serial>,
    /// Which map of a file that holds several, from 1
    #[arg(long, value_name = "N")]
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
    pub trap: Option<&'static Mistake<PipeMaze>>,
}

fn mistake_parser() -> impl TypedValueParser<Value = &'static Mistake<PipeMaze>> {
    PossibleValuesParser::new(MISTAKES.iter().map(|mistake| mistake.name))
        .try_map(|name| pipes::named(&name).ok_or("no such mistake"))
}
