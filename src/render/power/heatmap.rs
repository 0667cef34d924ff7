//! A heatmap with its marks, and what a figure says about it.

use std::sync::Arc;

use by_address::ByAddress;

use super::{Atlas, ColourMap, GRID, HeatCells, Place, Rectangles, Shading, SizeChart, Survey};
use crate::render::palette::{Colour, Palette};
use crate::render::swatch::Swatch;
use crate::render::{Caption, Key};
use crate::solver::power::{Best, Square, SquareAnswer, SquareSize};
use crate::solver::{Part, Point, Size};
use crate::wording::{Numbering, capitalised, counted, signed};

/// The points per cell from which a cell's number can be read.
pub(super) const NUMBERS_ZOOM: f64 = 16.0;

#[derive(Clone)]
pub struct Heatmap {
    pub cells: HeatCells,
    /// Whether each cell has its power written on it.
    pub has_numbers: bool,
    pub numbering: Numbering,
    pub highlights: Vec<Highlight>,
    pub hovered: Option<Place>,
    pub pinned: Option<Square>,
    /// The cell whose power is being explained.
    pub explained: Option<Point>,
    /// The square that someone gave as their answer.
    pub guess: Option<Square>,
    pub is_guess_right: bool,
    pub guess_name: &'static str,
    pub by_size: SizeChart,
    pub chart: Option<Chart>,
}

/// What a tool draws over a heatmap and beside it.
#[derive(Clone)]
pub enum Chart {
    Rectangles(Rectangles),
    Serials(Atlas),
}

impl Heatmap {
    pub fn new(survey: Arc<Survey>, colours: ColourMap, palette: &'static Palette) -> Self {
        Self {
            highlights: Highlight::all(&survey),
            by_size: SizeChart {
                solved: Arc::clone(&survey.solved),
                is_stand_in: false,
                shows_all_sizes: false,
                chosen: survey.size,
            },
            cells: HeatCells {
                survey: ByAddress(survey),
                shading: Shading::Totals,
                colours,
                locked: None,
                is_veiled: false,
                palette,
            },
            has_numbers: false,
            numbering: Numbering::default(),
            hovered: None,
            pinned: None,
            explained: None,
            guess: None,
            is_guess_right: false,
            guess_name: "Your answer",
            chart: None,
        }
    }

    pub fn extent(&self) -> Size {
        if self.cells.shading == Shading::Plain { self.cells.values().size() } else { GRID }
    }

    /// Suits it to being seen at `zoom` points per cell. Numbers in an outline have to add up to its
    /// total, and colours have to mean what the numbers do. So where there are numbers, both are powers.
    pub fn look_from(&mut self, zoom: f64) {
        if zoom >= NUMBERS_ZOOM && self.cells.shading != Shading::Plain {
            self.cells.shading = Shading::Powers;
            self.has_numbers = true;
        }
    }

    /// What the colours stand for, as a heading.
    pub fn quantity(&self) -> String {
        if self.cells.shading == Shading::Powers {
            "Power of each cell".to_owned()
        } else {
            format!("Totals of {0}×{0} squares", self.cells.survey.size)
        }
    }

    /// The pinned square, unless it is just the cell that has the ring.
    pub(super) fn outlined_pin(&self) -> Option<Square> {
        self.pinned
            .filter(|square| square.size() != SquareSize::CELL || self.explained != Some(square.corner()))
    }

    pub(super) fn guess_colour(&self, guess: Square) -> Colour {
        match (self.is_guess_right, guess.size()) {
            (false, _) => Palette::WRONG_GUESS,
            (true, SquareSize::PART_ONE) => Palette::PART_ONE,
            (true, _) => Palette::PART_TWO,
        }
    }

    pub fn legend(&self) -> Vec<Key> {
        let outline = |colour, name: &str| Key::new(Swatch::Outline(colour), name);
        let highlights = self.highlights.iter().map(|highlight| {
            let ties = match highlight.best.squares().len() {
                1 => String::new(),
                squares => format!(", {} tie", counted(squares, "square")),
            };
            let detail =
                format!(": {} (total {}{ties})", highlight.submission(), signed(highlight.best.total()));
            Key { detail, ..outline(highlight.colour(), &highlight.name()) }
        });
        let mut keys: Vec<Key> = highlights.collect();
        match &self.chart {
            Some(Chart::Serials(atlas)) => {
                keys.push(outline(atlas.colour(), "Best squares"));
                keys.extend(atlas.marked().map(|_| outline(Colour::WHITE, "Marked serial")));
            }
            Some(Chart::Rectangles(_)) => return Rectangles::legend(),
            None => {}
        }
        keys.extend(self.guess.map(|guess| outline(self.guess_colour(guess), self.guess_name)));
        keys.extend(self.outlined_pin().map(|_| outline(Palette::PINNED, "Pinned")));
        keys.extend(self.explained.map(|_| Key::new(Swatch::Ring, "The cell")));
        if self.cells.has_margin() {
            keys.push(Key::new(Swatch::Margin, "No total"));
        }
        keys
    }

    /// The parts whose answers have been taken out.
    pub(super) fn hidden_parts(&self) -> impl Iterator<Item = Part> {
        let is_hidden = |part: &Part| {
            self.chart.is_none() && self.highlights.iter().all(|highlight| highlight.part != Some(*part))
        };
        Part::BOTH.into_iter().filter(is_hidden)
    }

    /// A hidden answer keeps its line, as a question. It has no outline on the heatmap, and so no colour.
    fn legend_of_figure(&self) -> Vec<Key> {
        let mut keys = self.legend();
        let grey = Swatch::Outline(self.cells.palette.faint_text);
        for part in self.hidden_parts() {
            keys.insert(part as usize, Key::new(grey, format!("{part}: ?")));
        }
        keys
    }

    /// It always names the serial and the size.
    pub(in crate::render) fn caption(&self) -> Caption {
        let survey = &self.cells.survey;
        let size = format!("{0}×{0}", survey.size);
        let serial = format!("serial {}", survey.serial().abbreviated());
        let shading = if self.cells.shading == Shading::Powers {
            format!("Power of each cell, for squares of {size}")
        } else {
            format!("Total power of every {size} square, drawn at its centre")
        };
        let (subject, subtitle) = match &self.chart {
            Some(Chart::Serials(atlas)) => (
                "all serials".to_owned(),
                format!(
                    "{}: the best square of each of the 1000 grids, over the {size} totals of {serial}",
                    atlas.part
                ),
            ),
            Some(Chart::Rectangles(_)) => {
                (serial, format!("The total of a {size} square, from four entries of a summed-area table"))
            }
            None if self.highlights.is_empty() => (serial, shading + "."),
            None => (serial, shading + ". A dot marks the corner that names a square."),
        };
        Caption {
            title: format!("Chronal Charge: {subject}"),
            subject: Some(capitalised(&subject)),
            subtitle,
            rule: matches!(self.chart, Some(Chart::Rectangles(_))).then_some(Rectangles::RULE),
            legend: self.legend_of_figure(),
        }
    }

    pub(in crate::render) fn file_stem(&self) -> String {
        let survey = &self.cells.survey;
        if let Some(Chart::Serials(_)) = self.chart {
            return "power-all-serials".to_owned();
        }
        format!("power-{}-size-{}", survey.serial().abbreviated().replace('…', "-"), survey.size)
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
    fn all(survey: &Survey) -> Vec<Self> {
        let mut all = Part::BOTH
            .map(|part| Self { part: Some(part), best: Arc::new(survey.solved.answers.of(part).clone()) })
            .to_vec();
        if !all.iter().any(|answer| answer.best.squares().contains(&survey.best.square())) {
            all.push(Self { part: None, best: Arc::clone(&survey.best) });
        }
        all
    }

    pub fn name(&self) -> String {
        self.part.map_or_else(|| format!("Best {0}×{0}", self.best.square().size()), |part| part.to_string())
    }

    /// Its first square, written as an answer.
    pub fn submission(&self) -> SquareAnswer {
        self.best.square().submission(self.part.unwrap_or(Part::One))
    }

    pub fn colour(&self) -> Colour {
        self.part.map_or(Palette::BEST_OF_SIZE, Palette::of_part)
    }
}
