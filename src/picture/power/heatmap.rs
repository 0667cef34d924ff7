//! A grid's values in colour with its marks, and what a figure says about it.

use std::sync::Arc;

use by_address::ByAddress;

use super::{ColourScale, Shading, Survey, ValueRange};
use crate::picture::colour::Colour;
use crate::picture::palette::Palette;
use crate::picture::swatch::Swatch;
use crate::picture::view::View;
use crate::picture::{Bitmap, Caption, raster};
use crate::solver::power::{Answers, Best, SIDE, Square};
use crate::solver::{Part, Size};
use crate::wording::counted;

pub const EXTENT: Size = Size::square(SIDE);

/// All that decides the pixels of a heatmap.
#[derive(Clone, PartialEq)]
pub struct HeatCells {
    pub survey: ByAddress<Arc<Survey>>,
    pub scale: ColourScale,
    pub palette: &'static Palette,
}

impl HeatCells {
    pub fn size(&self) -> Size {
        self.survey.values.size()
    }

    pub fn paint(&self, view: &View) -> Bitmap {
        let ValueRange { low, high } = self.survey.range;
        let colours: &Vec<_> = &(low..=high).map(|value| self.scale.colour(value)).collect();
        raster::paint_flat(view, self.size(), self.palette.backdrop, |y| {
            let row = self.survey.values.row(y);
            move |x| colours[(row[x] - low) as usize]
        })
    }
}

#[derive(Clone)]
pub struct Heatmap {
    pub cells: HeatCells,
    pub highlights: Vec<Highlight>,
    /// The square under the pointer, and its total.
    pub hovered: Option<(Square, i32)>,
    pub pinned: Option<Square>,
    /// The square that someone gave as their answer.
    pub guess: Option<Square>,
}

impl Heatmap {
    pub fn new(
        survey: Arc<Survey>,
        answers: &Answers,
        scale: ColourScale,
        palette: &'static Palette,
    ) -> Self {
        let highlights = Highlight::all(&survey, answers);
        let cells = HeatCells { survey: ByAddress(survey), scale, palette };
        Self { cells, highlights, hovered: None, pinned: None, guess: None }
    }

    pub(in crate::picture) fn caption(&self) -> Caption {
        let survey = &self.cells.survey;
        let shading = match survey.shading {
            Shading::SquareTotal => {
                format!("Total power of the {0}×{0} square at each top-left cell", survey.size)
            }
            Shading::CellPower => "Power of each cell".to_owned(),
        };
        let legend = self.highlights.iter().map(|highlight| {
            let ties = match highlight.best.squares().len() {
                1 => String::new(),
                squares => format!(", {} tie", counted(squares, "square")),
            };
            (
                Swatch::Outline(highlight.colour()),
                format!("{} (total {}{ties})", highlight.label(), highlight.best.total()),
            )
        });
        Caption {
            title: format!("Chronal Charge: serial {}", survey.serial.abbreviated()),
            subtitle: if self.highlights.is_empty() { shading + "   ·   Answers hidden" } else { shading },
            legend: legend.collect(),
        }
    }

    pub(in crate::picture) fn file_stem(&self) -> String {
        let survey = &self.cells.survey;
        let serial = survey.serial.abbreviated().replace('…', "-");
        match survey.shading {
            Shading::SquareTotal => format!("power-{serial}-size-{}", survey.size),
            Shading::CellPower => format!("power-{serial}-cells"),
        }
    }
}

/// Some best squares that a heatmap outlines.
#[derive(Clone)]
pub struct Highlight {
    /// The part that they answer, or `None` for the best of the size on show.
    pub part: Option<Part>,
    pub best: Arc<Best>,
}

impl Highlight {
    /// Both answers, and the best of the size on show unless it is one of them.
    fn all(survey: &Survey, answers: &Answers) -> Vec<Self> {
        let mut all = Part::BOTH
            .map(|part| Self { part: Some(part), best: Arc::new(answers.of(part).clone()) })
            .to_vec();
        if !all.iter().any(|answer| answer.best.squares().contains(&survey.best_of_size.square())) {
            all.push(Self { part: None, best: Arc::clone(&survey.best_of_size) });
        }
        all
    }

    pub fn name(&self) -> String {
        self.part.map_or_else(|| format!("Best {0}×{0}", self.best.square().size()), |part| part.to_string())
    }

    /// Its name, and where its first square is.
    pub fn label(&self) -> String {
        format!("{}: {}", self.name(), self.best.square().submission(self.part.unwrap_or(Part::One)))
    }

    pub fn colour(&self) -> Colour {
        match self.part {
            Some(Part::One) => Palette::PART_ONE,
            Some(Part::Two) => Palette::PART_TWO,
            None => Palette::BEST_OF_SIZE,
        }
    }
}
