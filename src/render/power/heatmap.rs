//! A grid's values in colour with its marks, and what a figure says about it.

use std::sync::Arc;

use by_address::ByAddress;

use super::{Chart, ColourMap, ColourScale, Ranges, Shading, Survey, Total, ValueRange};
use crate::render::colour::Colour;
use crate::render::palette::Palette;
use crate::render::swatch::Swatch;
use crate::render::view::View;
use crate::render::{Bitmap, Caption, Key, raster};
use crate::solver::power::{Answers, Best, SIDE, Square, SquareSize};
use crate::solver::{Part, Point, Size};
use crate::wording::{Numbering, counted, signed};

pub const GRID: Size = Size::square(SIDE);
/// Up to this size, the cells in which no square starts are a thin margin, and the whole grid is shown.
const LARGEST_ON_WHOLE_GRID: usize = 20;

/// The cells that a heatmap spans.
pub fn extent_at(size: SquareSize, shading: Shading) -> Size {
    if shading == Shading::CellPower || size.get() <= LARGEST_ON_WHOLE_GRID { GRID } else { size.corners() }
}

/// All that decides the pixels of a heatmap.
#[derive(Clone, PartialEq)]
pub struct HeatCells {
    pub survey: ByAddress<Arc<Survey>>,
    pub colours: ColourMap,
    /// The ranges that the colours span, if not the survey's own.
    pub locked: Option<Ranges>,
    /// Whether the best few totals all look and read alike.
    pub is_veiled: bool,
    pub palette: &'static Palette,
}

impl HeatCells {
    pub fn size(&self) -> Size {
        self.survey.values.size()
    }

    pub fn scale(&self) -> ColourScale {
        let range = if self.is_veiled {
            self.locked.unwrap_or_else(|| self.survey.ranges()).bulk
        } else {
            self.locked.map_or(self.survey.range, |locked| locked.whole)
        };
        ColourScale::new(self.colours, range)
    }

    pub fn total(&self, square: Square) -> Total {
        Total::under(self.is_veiled.then(|| self.survey.ceiling()), self.survey.total(square))
    }

    /// The value from which all cells have one colour.
    pub(super) fn ceiling(&self) -> Option<i32> {
        (self.is_veiled && self.survey.shading == Shading::SquareTotal).then(|| self.survey.ceiling())
    }

    pub fn paint(&self, view: &View) -> Bitmap {
        let (ValueRange { low, high }, scale, ceiling) =
            (self.survey.range, self.scale(), self.ceiling().unwrap_or(i32::MAX));
        let colours: &Vec<_> = &(low..=high).map(|value| scale.colour(value.min(ceiling))).collect();
        raster::paint_flat(view, self.size(), self.palette.backdrop, |y| {
            let row = self.survey.values.row(y);
            move |x| colours[(row[x] - low) as usize]
        })
    }
}

#[derive(Clone)]
pub struct Heatmap {
    pub cells: HeatCells,
    pub numbering: Numbering,
    pub highlights: Vec<Highlight>,
    pub hovered: Option<Point>,
    pub pinned: Option<Point>,
    /// The square that someone gave as their answer.
    pub guess: Option<Square>,
    pub is_guess_right: bool,
    /// A figure shows this beside the cells.
    pub chart: Option<Chart>,
}

impl Heatmap {
    pub fn new(
        survey: Arc<Survey>,
        answers: &Answers,
        colours: ColourMap,
        palette: &'static Palette,
    ) -> Self {
        Self {
            highlights: Highlight::all(&survey, answers),
            cells: HeatCells { survey: ByAddress(survey), colours, locked: None, is_veiled: false, palette },
            numbering: Numbering::default(),
            hovered: None,
            pinned: None,
            guess: None,
            is_guess_right: false,
            chart: None,
        }
    }

    pub fn extent(&self) -> Size {
        extent_at(self.cells.survey.size, self.cells.survey.shading)
    }

    pub(super) fn guess_colour(&self) -> Colour {
        if self.is_guess_right { Palette::RIGHT_GUESS } else { Palette::WRONG_GUESS }
    }

    pub fn legend(&self) -> Vec<Key> {
        let highlights = self.highlights.iter().map(|highlight| {
            let ties = match highlight.best.squares().len() {
                1 => String::new(),
                squares => format!(", {} tie", counted(squares, "square")),
            };
            let detail =
                format!(": {} (total {}{ties})", highlight.submission(), signed(highlight.best.total()));
            Key { detail, ..Key::new(Swatch::Outline(highlight.colour()), highlight.name()) }
        });
        let of_chart = match &self.chart {
            Some(Chart::Serials(atlas)) => [(atlas.colour(), "Best squares")]
                .into_iter()
                .chain(atlas.marked().map(|_| (Colour::WHITE, "Marked serial")))
                .collect(),
            Some(Chart::Rectangles(_)) => vec![
                (Colour::WHITE, "The square"),
                (Palette::PART_ONE, "Added"),
                (Palette::WRONG_GUESS, "Taken off"),
            ],
            _ => Vec::new(),
        };
        highlights
            .chain(of_chart.into_iter().map(|(colour, name)| Key::new(Swatch::Outline(colour), name)))
            .chain(self.guess.map(|_| Key::new(Swatch::Outline(self.guess_colour()), "Your answer")))
            .collect()
    }

    pub(in crate::render) fn caption(&self) -> Caption {
        let survey = &self.cells.survey;
        let shading = match survey.shading {
            Shading::SquareTotal => {
                format!("Total power of the {0}×{0} square at each top-left cell", survey.size)
            }
            Shading::CellPower => "Power of each cell".to_owned(),
        };
        let states_answer = self.highlights.iter().any(|highlight| highlight.part.is_some());
        let serial = format!("serial {}", survey.serial.abbreviated());
        let (subject, subtitle) = match &self.chart {
            Some(Chart::Serials(atlas)) => (
                "all serials".to_owned(),
                format!("{}: the best square of each of the 1000 grids", atlas.part),
            ),
            Some(Chart::Rectangles(shown)) => {
                (serial, format!("The square {} from four entries of a summed-area table", shown.square))
            }
            _ if states_answer => (serial, shading),
            _ => (serial, shading + " · Answers hidden"),
        };
        Caption {
            title: format!("Chronal Charge: {subject}"),
            subtitle,
            legend: self.legend(),
            least_lines: 2,
        }
    }

    pub(in crate::render) fn file_stem(&self) -> String {
        let survey = &self.cells.survey;
        let serial = survey.serial.abbreviated().replace('…', "-");
        match survey.shading {
            _ if matches!(self.chart, Some(Chart::Serials(_))) => "power-all-serials".to_owned(),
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

    /// Its first square, written as an answer.
    pub fn submission(&self) -> String {
        self.best.square().submission(self.part.unwrap_or(Part::One))
    }

    pub fn colour(&self) -> Colour {
        match self.part {
            Some(Part::One) => Palette::PART_ONE,
            Some(Part::Two) => Palette::PART_TWO,
            None => Palette::BEST_OF_SIZE,
        }
    }
}
