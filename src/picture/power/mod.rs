//! The picture of a power grid.

mod colour_bar;
mod overlay;
mod scale;
mod survey;

use std::sync::Arc;

use by_address::ByAddress;
pub use colour_bar::COLOUR_BAR_ROOM;
pub use scale::{ColourMap, ColourScale, ValueRange};
pub use survey::{Shading, Survey};

use super::colour::Colour;
use super::palette::Palette;
use super::swatch::Swatch;
use super::view::View;
use super::{Bitmap, Caption, raster};
use crate::solver::power::{Best, SIDE, Square};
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
    pub hides_answers: bool,
    /// The square under the pointer, and its total.
    pub hovered: Option<(Square, i32)>,
    pub pinned: Option<Square>,
    /// The square that someone gave as their answer.
    pub guess: Option<Square>,
}

impl Heatmap {
    pub fn new(survey: Arc<Survey>, scale: ColourScale, palette: &'static Palette) -> Self {
        let cells = HeatCells { survey: ByAddress(survey), scale, palette };
        Self { cells, hides_answers: false, hovered: None, pinned: None, guess: None }
    }

    pub(super) fn caption(&self) -> Caption {
        let survey = &self.cells.survey;
        let shading = match survey.shading {
            Shading::SquareTotal => {
                format!("Total power of the {0}×{0} square at each top-left cell", survey.size)
            }
            Shading::CellPower => "Power of each cell".to_owned(),
        };
        let legend = self.highlights().into_iter().map(|Highlight { name, best, part, colour }| {
            let ties = match best.squares().len() {
                1 => String::new(),
                squares => format!(", {} tie", counted(squares, "square")),
            };
            (
                Swatch::Outline(colour),
                format!("{name}: {} (total {}{ties})", best.square().submission(part), best.total()),
            )
        });
        Caption {
            title: format!("Chronal Charge: serial {}", survey.serial.abbreviated()),
            subtitle: if self.hides_answers { shading + "   ·   Answers hidden" } else { shading },
            legend: legend.collect(),
        }
    }

    pub(super) fn file_stem(&self) -> String {
        let survey = &self.cells.survey;
        let serial = survey.serial.abbreviated().replace('…', "-");
        match survey.shading {
            Shading::SquareTotal => format!("power-{serial}-size-{}", survey.size),
            Shading::CellPower => format!("power-{serial}-cells"),
        }
    }

    /// Both answers, and the best of the chosen size unless it is one of them.
    pub fn highlights(&self) -> Vec<Highlight<'_>> {
        let Survey { answers, best_of_size, size, .. } = &**self.cells.survey;
        let of_part =
            |part: Part, colour| Highlight { name: part.to_string(), best: answers.of(part), part, colour };
        let mut highlights =
            vec![of_part(Part::One, Palette::PART_ONE), of_part(Part::Two, Palette::PART_TWO)];
        if highlights.iter().all(|answer| {
            answer.best.total() != best_of_size.total()
                || !answer.best.squares().contains(&best_of_size.square())
        }) {
            highlights.push(Highlight {
                name: format!("Best {size}×{size}"),
                best: best_of_size,
                part: Part::One,
                colour: Palette::BEST_OF_SIZE,
            });
        }
        if self.hides_answers { Vec::new() } else { highlights }
    }
}

/// Some best squares that a heatmap outlines.
pub struct Highlight<'a> {
    pub name: String,
    pub best: &'a Best,
    /// The part in whose format the position is written.
    pub part: Part,
    pub colour: Colour,
}
