//! `gridlens export`

use std::io::{self, IsTerminal, Write};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::arguments::Export;
use super::puzzle::{self, GivenPuzzle};
use super::{Failure, tell};
use crate::files::Destination;
use crate::render::Picture;
use crate::render::animation::{Animation, Story, Sweep};
use crate::render::artwork::Artwork;
use crate::render::figure::{Figure, Framing, Options};
use crate::render::pipes::{Drawing, PipePicture};
use crate::render::power::{ColourMap, Heatmap, SolvedGrid, Survey};
use crate::render::view::Block;
use crate::solver::Progress;
use crate::solver::power::SquareSize;
use crate::wording::{escaped, file_name};

pub fn run(arguments: &Export, out: &mut impl Write) -> Result<(), Failure> {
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
fn destination(arguments: &Export) -> Result<Option<Destination>, Failure> {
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

fn tell_idle_options(arguments: &Export, puzzle: &GivenPuzzle) {
    let Export { file, choice, size, colours, serials, sizes, speed, plain, title, .. } = arguments;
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

fn picture_of(puzzle: GivenPuzzle, arguments: &Export) -> Picture {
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
