//! `gridlens export`

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::num::NonZeroU32;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};
use std::str::FromStr;
use std::sync::Arc;

use clap::builder::{PossibleValuesParser, TypedValueParser};
use strum::IntoEnumIterator;

use super::puzzle::{self, GivenPuzzle, PuzzleChoice};
use super::{Failure, tell};
use crate::files::Destination;
use crate::render::Picture;
use crate::render::export::animation::{Animation, Story, Sweep};
use crate::render::export::artwork::Artwork;
use crate::render::export::figure::{Figure, Framing, Options};
use crate::render::palette::Theme;
use crate::render::pipes::{Drawing, PipePicture};
use crate::render::power::{ColourMap, Heatmap, SolvedGrid, Survey};
use crate::render::view::Block;
use crate::solver::power::SquareSize;
use crate::solver::{Point, Progress, Size};
use crate::wording::{escaped, file_name};

#[derive(clap::Args)]
pub struct ExportArguments {
    /// A puzzle input, or - for standard input
    #[arg(required_unless_present_any = ["serial", "serials"], conflicts_with = "serial")]
    pub file: Option<PathBuf>,
    #[command(flatten)]
    pub choice: PuzzleChoice,
    /// The side of the squares that a heatmap totals, from 1 to 300 [default: 3]
    #[arg(long, value_name = "K")]
    pub size: Option<SquareSize>,
    /// Pixels per cell [default: enough for about 1200 pixels]
    #[arg(long, value_name = "PIXELS")]
    pub scale: Option<NonZeroU32>,
    /// The figure's exact size, such as 1920x1080
    #[arg(long, value_name = "WxH", value_parser = pixels, conflicts_with = "scale")]
    pub pixels: Option<Size>,
    /// Only this part: its first column and row, counted from 1, its width and its height
    #[arg(long, value_name = "X,Y,W,H", value_parser = region, allow_hyphen_values = true)]
    pub region: Option<Block>,
    /// The cells alone: no title, axes, legend or marks
    #[arg(long)]
    pub plain: bool,
    /// A title in place of the usual one
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub title: Option<String>,
    /// The figure's colours [default: dark]
    #[arg(long, value_parser = one_of::<Theme>(), ignore_case = true)]
    pub theme: Option<Theme>,
    /// A heatmap's colour map [default: magma, or viridis with --plain]
    #[arg(long, alias = "colors", value_name = "NAME", value_parser = one_of::<ColourMap>(), ignore_case = true)]
    pub colours: Option<ColourMap>,
    /// A GIF with a frame for each serial from A to B
    #[arg(long, value_name = "A..B", value_parser = range::<u32>, conflicts_with = "sizes", allow_hyphen_values = true)]
    pub serials: Option<RangeInclusive<u32>>,
    /// A GIF with a frame for each size from A to B
    #[arg(long, value_name = "A..B", value_parser = range::<SquareSize>, allow_hyphen_values = true)]
    pub sizes: Option<RangeInclusive<SquareSize>>,
    /// How fast a GIF plays, as a multiple of its normal speed [default: 1]
    #[arg(long, value_name = "FACTOR", value_parser = speed, allow_negative_numbers = true)]
    pub speed: Option<f64>,
    /// The file to write, or - for standard output
    #[arg(short, long, value_name = "OUT")]
    pub output: PathBuf,
}

pub fn run(arguments: &ExportArguments, out: &mut impl Write) -> Result<(), Failure> {
    let destination = destination(arguments)?;
    let puzzle = match (&arguments.serials, &arguments.file) {
        (Some(serials), None) => GivenPuzzle::Power((*serials.start()).into()),
        (_, file) => puzzle::choose(file.as_deref(), &arguments.choice)?,
    };
    tell_idle_options(arguments, &puzzle);
    let picture = picture_of(puzzle, arguments);
    let options = Options {
        plain: arguments.plain,
        scale: arguments.scale,
        pixels: arguments.pixels,
        framing: framing(arguments.region, &picture, arguments.plain)?,
        title: arguments.title.as_deref().map(escaped),
        ..Options::default()
    };
    let sweep = arguments.serials.clone().map(Sweep::Serials).or(arguments.sizes.clone().map(Sweep::Sizes));
    let artwork = match (picture, sweep) {
        (Picture::Power(heatmap), Some(sweep)) => {
            Animation::new(Story::Sweep(heatmap, sweep), options, arguments.speed.unwrap_or(1.0), |_| {})
                .map(Artwork::Moving)
                .map_err(|error| Failure::from_error(&error))?
        }
        (picture, _) => {
            Figure::new(picture, &options).map(Artwork::Still).map_err(|error| Failure::from_error(&error))?
        }
    };
    if !artwork.can_draw_title() {
        tell("notice: No font on this system has some characters of the title, so they are boxes or blanks.");
    }

    let progress = Progress::default();
    match destination {
        None => artwork.write(out, &progress)?,
        Some(destination) => {
            destination.for_format(artwork.extension())?.write(|file| artwork.write(file, &progress))?;
        }
    }
    Ok(())
}

/// `None` for standard output.
fn destination(arguments: &ExportArguments) -> Result<Option<Destination>, Failure> {
    if arguments.output == Path::new("-")
        || arguments.output == Path::new("/dev/stdout") && io::stdout().is_terminal()
    {
        let refusal = "A picture would garble the terminal. Send standard output to a file or a program.";
        return if io::stdout().is_terminal() { Err(Failure::Message(refusal.to_owned())) } else { Ok(None) };
    }
    // Standard input may itself be redirected from the output file.
    let input = arguments.file.as_deref().map(|file| {
        PathBuf::from(if puzzle::is_standard_input(file) { Path::new("/dev/stdin") } else { file })
    });
    Ok(Some(Destination::new(&arguments.output, input.as_slice())?))
}

fn tell_idle_options(arguments: &ExportArguments, puzzle: &GivenPuzzle) {
    let ExportArguments { file, choice, size, colours, serials, sizes, speed, plain, title, .. } = arguments;
    let is_map = matches!(puzzle, GivenPuzzle::Pipes(_));
    let has_own_serial = choice.serial.is_some() || file.is_some();
    let is_gif = !is_map && (serials.is_some() || sizes.is_some());
    for (is_idle, option, reason) in [
        (is_map && size.is_some(), "--size", "on a map"),
        (is_map && colours.is_some(), "--colours", "on a map"),
        (is_map && serials.is_some(), "--serials", "on a map"),
        (is_map && sizes.is_some(), "--sizes", "on a map"),
        (!is_map && sizes.is_some() && size.is_some(), "--size", "with --sizes"),
        (!is_map && serials.is_some() && has_own_serial, "The serial", "with --serials"),
        (serials.is_some() && file.is_none() && choice.map.is_some(), "--map", "on a serial"),
        (speed.is_some() && !is_gif, "--speed", "on a PNG"),
        (*plain && title.is_some(), "--title", "with --plain"),
    ] {
        if is_idle {
            tell(&format!("notice: {option} has no effect {reason}."));
        }
    }
}

fn picture_of(puzzle: GivenPuzzle, arguments: &ExportArguments) -> Picture {
    let palette = arguments.theme.unwrap_or_default().palette();
    match puzzle {
        GivenPuzzle::Pipes(solution) => {
            let name = arguments.file.as_deref().map(|file| file_name(Path::new(&puzzle::name_of(file))));
            let drawing = Arc::new(Drawing::solved(solution, &Progress::default()));
            Picture::Pipes(PipePicture::new(name.unwrap_or_default(), drawing, palette))
        }
        GivenPuzzle::Power(serial) => {
            let first_of_range = arguments.sizes.as_ref().map(|sizes| *sizes.start());
            let size = first_of_range.or(arguments.size).unwrap_or(SquareSize::PART_ONE);
            // Programs read a plain picture's colours, so those do not follow the window's.
            let usual = if arguments.plain { ColourMap::Viridis } else { ColourMap::default() };
            let survey = Survey::new(SolvedGrid::new(serial), size);
            Picture::Power(Heatmap::new(survey, arguments.colours.unwrap_or(usual), palette))
        }
    }
}

fn framing(region: Option<Block>, picture: &Picture, plain: bool) -> Result<Framing, Failure> {
    let Some(region) = region else { return Ok(Framing::Whole) };
    let whole = picture.extent();
    let (name, drawn) = match picture {
        Picture::Power(heatmap) if plain => ("grid", heatmap.cells.survey.size.corners()),
        Picture::Power(_) | Picture::Small(_) => ("grid", whole),
        Picture::Pipes(_) => ("map", whole),
    };
    if region.within(whole) != Some(region) {
        let last = region.last();
        return Err(Failure::Message(format!(
            "The region reaches column {}, row {}, and the {name} is only {whole}.",
            last.x.saturating_add(1),
            last.y.saturating_add(1)
        )));
    }
    let reason = format!("on a grid of {whole}, squares of this size start only in the first {drawn} cells");
    match region.within(drawn) {
        None => return Err(Failure::Message(format!("The region has no totals: {reason}."))),
        Some(kept) if kept != region => {
            tell(&format!("notice: The region is cut to {}: {reason}.", kept.size));
        }
        Some(_) => {}
    }
    Ok(Framing::Exactly(region))
}

/// `1920x1080`
pub fn pixels(text: &str) -> Result<Size, &'static str> {
    match numbers(text, &['x', 'X', '×']).as_deref() {
        Some(&[width, height]) if width.min(height) > 0 => Ok(Size::new(width, height)),
        _ => Err("give a width and a height in pixels, such as 1920x1080"),
    }
}

/// `31,41,20,10`
pub fn region(text: &str) -> Result<Block, &'static str> {
    let Some(&[column, row, width, height]) = numbers(text, &[',']).as_deref() else {
        return Err("give four whole numbers: the first column and row, the width and the height");
    };
    let corner = Point::from_column_and_row(column, row).ok_or("columns and rows are counted from 1")?;
    if width.min(height) == 0 {
        Err("the region is empty: it needs a width and a height")
    } else {
        Ok(Block { corner, size: Size::new(width, height) })
    }
}

/// `0.5`
pub fn speed(text: &str) -> Result<f64, &'static str> {
    let speed = text.trim().parse().ok().filter(|speed| (0.01..=100.0).contains(speed));
    speed.ok_or("give a number from 0.01 to 100, such as 0.5 for half the speed")
}

/// `10..19`, with both ends included.
pub fn range<T: FromStr<Err: Display> + PartialOrd>(text: &str) -> Result<RangeInclusive<T>, String> {
    let (first, last) = text.split_once("..").ok_or("give the first and the last, such as 10..19")?;
    let end = |end: &str| {
        end.trim().parse::<T>().map_err(|error| format!("“{end}” cannot be an end of this range: {error}"))
    };
    let range = end(first)?..=end(last.trim_start_matches('='))?;
    if range.is_empty() {
        Err("the range is empty: its first number must not be above its last".to_owned())
    } else {
        Ok(range)
    }
}

/// Any value of `T`, by its name in lower case.
fn one_of<T: IntoEnumIterator + Display + Clone + Send + Sync + 'static>() -> impl TypedValueParser<Value = T>
{
    let names = PossibleValuesParser::new(
        T::iter().map(|value| value.to_string().to_lowercase()).collect::<Vec<_>>(),
    );
    names.try_map(|name| {
        T::iter().find(|value| value.to_string().eq_ignore_ascii_case(&name)).ok_or("there is no such value")
    })
}

fn numbers(text: &str, separators: &[char]) -> Option<Vec<usize>> {
    text.split(separators).map(|number| number.trim().parse().ok()).collect()
}
