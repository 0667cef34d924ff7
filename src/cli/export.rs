//! `gridlens export`

use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Failure;
use super::arguments::Export;
use super::puzzle::{self, Puzzle};
use crate::files::Destination;
use crate::picture::figure::{Figure, Options};
use crate::picture::palette::Palette;
use crate::picture::pipes::{Drawing, PipePicture};
use crate::picture::power::{ColourMap, ColourScale, Heatmap, Shading, Survey};
use crate::picture::{Picture, png};
use crate::solver::Progress;
use crate::solver::power::PowerGrid;
use crate::wording::file_name;

pub fn run(arguments: &Export) -> Result<(), Failure> {
    let file = arguments.file.as_deref();
    // Standard input may itself be redirected from the output file.
    let input = file.map(|file| {
        PathBuf::from(if puzzle::is_standard_input(file) { Path::new("/dev/stdin") } else { file })
    });
    let destination =
        Destination::new(&arguments.output, input.as_slice()).map_err(|error| Failure::from_error(&error))?;

    let progress = Progress::default();
    let picture = match puzzle::choose(file, &arguments.choice)? {
        Puzzle::Pipes(solution) => {
            let name = file.map(|file| file_name(Path::new(&puzzle::name_of(file)))).unwrap_or_default();
            Picture::Pipes(PipePicture::new(
                name,
                Arc::new(Drawing::solved(solution, &progress)),
                &Palette::DARK,
            ))
        }
        Puzzle::Power(serial) => {
            let grid = PowerGrid::new(&serial);
            let survey = Survey::new(&grid, serial, arguments.size, Shading::SquareTotal);
            let scale = ColourScale::new(ColourMap::default(), survey.range);
            Picture::Power(Heatmap::new(Arc::new(survey), &grid.answers(), scale, &Palette::DARK))
        }
    };
    let options = Options { plain: arguments.plain, scale: arguments.scale };
    let figure = Figure::new(picture, options).map_err(|error| Failure::from_error(&error))?;
    destination
        .write(|file| png::write(file, &figure, &progress))
        .map_err(|error| Failure::from_error(&error))
}
