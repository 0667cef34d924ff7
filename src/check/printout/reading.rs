//! A printout, read against the map that it shows.

use std::collections::HashSet;

use super::locate::{Located, LoopBounds, MapLocator};
use super::meaning::{self, Mark, Marking};
use super::placement::{Orientation, Placement};
use super::sheet::{Sheet, Split, Symbol, SymbolId};
use crate::input::glyph::Glyph;
use crate::input::{Problem, text, wrong_file};
use crate::solver::pipes::{Solution, Tile};
use crate::solver::{Grid, Point, Progress, Size};
use crate::wording::{self, capitalised};

/// Of the symbols in an account, or in a refusal.
const MAX_NAMED: usize = 4;

pub struct Printout {
    /// By tile of the map.
    cells: Grid<SymbolId>,
    symbols: Vec<Symbol>,
    marks: Vec<Mark>,
    placement: Placement,
    split: Split,
    /// Counted from 1.
    first_line: usize,
    is_worked_out: bool,
}

impl Printout {
    /// # Errors
    ///
    /// If the text holds no picture of this map.
    pub fn read(
        bytes: &[u8],
        solution: &Solution,
        marking: &Marking,
        progress: &Progress,
    ) -> Result<Self, Problem> {
        wrong_file::reject_signature(bytes)?;
        let text = text::decode(bytes);
        if text.trim().is_empty() {
            return Err(Problem::new(
                "The printout is empty.",
                "Have your program print the map, with a mark on the tiles that it counts.",
            ));
        }
        let orientations = [Orientation::Upright, Orientation::Transposed, Orientation::UpsideDown];
        let found = orientations.into_iter().zip(0_u8..).find_map(|(orientation, done)| {
            let progress = progress.stage(f32::from(done) / 3.0, f32::from(done + 1) / 3.0);
            find(&text, &MapLocator::new(solution, orientation), &progress)
        });
        let Some((sheet, placement, bounds)) = found else {
            wrong_file::reject_binary(bytes)?;
            wrong_file::reject_text(&text)?;
            return Err(Problem::new(
                "This shows another map, or none: the open map's loop was not found in it, at any scale.",
                format!(
                    "Open the input that your program read, and have it print all {} tiles, and little else.",
                    solution.size()
                ),
            ));
        };
        let cells = cells(&sheet, &placement, bounds, solution);
        Ok(Self {
            marks: meaning::marks(&cells, &sheet.symbols, solution, marking),
            cells,
            first_line: placement.top.max(0) as usize / placement.step.height * placement.step.height + 1,
            placement,
            split: sheet.split,
            symbols: sheet.symbols,
            is_worked_out: *marking == Marking::WorkedOut,
        })
    }

    pub fn symbol(&self, tile: Point) -> Option<Symbol> {
        self.cells.get(tile).map(|&id| self.symbols[usize::from(id)])
    }

    /// What stands off the loop, the commonest first.
    pub fn marks(&self) -> &[Mark] {
        &self.marks
    }

    /// The tiles that the picture counts.
    ///
    /// # Errors
    ///
    /// If it marks no inside. That is never read as a count of none.
    pub fn counted(&self, solution: &Solution) -> Result<Grid<bool>, Problem> {
        if !self.marks.iter().any(|mark| mark.is_inside) {
            let cause = if self.is_worked_out {
                "This picture shows the map, but marks no inside."
            } else {
                "What was chosen as inside is not in this picture."
            };
            return Err(Problem::new(
                format!("{cause} Off the loop it has {}.", listed(self.marks.iter(), "and")),
                "Have your program print a symbol or a colour of its own on the tiles that it counts.",
            ));
        }
        // A mark that the loop is drawn with says nothing there. One that strays onto it is a miscount.
        let (mut off_loop, mut on_loop) = (vec![false; self.symbols.len()], vec![false; self.symbols.len()]);
        for mark in self.marks.iter().filter(|mark| mark.is_inside) {
            let is_pipe = |symbol: &Symbol| {
                Glyph::of(symbol.character).is_some_and(|glyph| glyph.tile() != Tile::Ground)
            };
            for &id in &mark.ids {
                off_loop[usize::from(id)] = true;
                on_loop[usize::from(id)] =
                    10 * mark.usage.on_loop <= solution.loop_length() && !mark.symbols.iter().any(is_pipe);
            }
        }
        let tiles = solution.tiles();
        Ok(Grid::from_fn(
            tiles.size(),
            |at| if tiles[at].is_on_loop() { &on_loop } else { &off_loop }[usize::from(self.cells[at])],
        ))
    }

    /// How the picture was read, such as `“*” is inside, at twice the size, from line 4.`
    pub fn account(&self) -> String {
        let scale = match self.placement.step {
            _ if self.split == Split::Words && self.placement.step.area() == 1 => {
                "a word for each tile".to_owned()
            }
            Size { width: 1, height: 1 } => "a character for each tile".to_owned(),
            Size { width: 2, height: 2 } => "at twice the size".to_owned(),
            Size { width: 3, height: 3 } => "at three times the size".to_owned(),
            Size { width, height: 1 } => format!("{width} characters for each tile"),
            step => format!("{step} characters for each tile"),
        };
        let orientation = match self.placement.orientation {
            Orientation::Upright => "",
            Orientation::Transposed => ", with rows and columns swapped",
            Orientation::UpsideDown => ", upside down",
        };
        let inside = listed(self.marks.iter().filter(|mark| mark.is_inside), "or");
        capitalised(&format!("{inside} is inside, {scale}{orientation}, from line {}.", self.first_line))
    }
}

/// The cut of the text, and the placement on it, that say most.
fn find(text: &str, locator: &MapLocator, progress: &Progress) -> Option<(Sheet, Placement, LoopBounds)> {
    let LoopBounds { first, last } = locator.bounds;
    let splits = [Split::Characters, Split::AfterNumber, Split::Words].into_iter().zip(0_u8..);
    let mut best: Option<(Sheet, Located)> = None;
    for (split, done) in
        splits.filter(|(split, _)| split.suits(text, last.y - first.y + 1, last.x - first.x + 1))
    {
        let progress = progress.stage(f32::from(done) / 3.0, f32::from(done + 1) / 3.0);
        let sheet = Sheet::new(text, split, &progress.stage(0.0, 0.5));
        let is_better = |located: &Located| {
            best.as_ref().is_none_or(|(_, best)| located.fit.worth > best.fit.worth + 0.001)
        };
        if let Some(located) = locator.locate(&sheet, &progress.stage(0.5, 1.0)).filter(is_better) {
            best = Some((sheet, located));
        }
    }
    best.map(|(sheet, located)| (sheet, located.placement, locator.bounds))
}

/// The symbol on each tile. Above and below the loop, a line with symbols that the picture has
/// nowhere else is other text, where a picture that is cropped to the loop has ended.
fn cells(sheet: &Sheet, placement: &Placement, bounds: LoopBounds, solution: &Solution) -> Grid<SymbolId> {
    let size = solution.size();
    let shown = if placement.orientation == Orientation::Transposed {
        Size::new(size.height, size.width)
    } else {
        size
    };
    let row = |y: usize| (0..shown.width).map(move |x| placement.symbol_at(sheet, Point::new(x, y)));
    let mut is_known = vec![false; sheet.symbols.len()];
    (bounds.first.y..=bounds.last.y).flat_map(row).chain([0]).for_each(|id| is_known[usize::from(id)] = true);
    let is_text = |y: usize| {
        row(y)
            .filter(|&id| {
                !is_known[usize::from(id)] && Glyph::of(sheet.symbols[usize::from(id)].character).is_none()
            })
            .count()
            > 1
    };
    let texts: HashSet<usize> =
        (0..bounds.first.y).chain(bounds.last.y + 1..shown.height).filter(|&y| is_text(y)).collect();
    Grid::from_fn(size, |tile| {
        let place = placement.orientation.place(tile, size);
        if !texts.is_empty() && texts.contains(&place.y) { 0 } else { placement.symbol_at(sheet, place) }
    })
}

fn listed<'a>(marks: impl Iterator<Item = &'a Mark>, conjunction: &str) -> String {
    let mut names: Vec<String> = marks.map(Mark::name).take(MAX_NAMED + 1).collect();
    if names.len() > MAX_NAMED {
        names.truncate(MAX_NAMED);
        names.push("others".to_owned());
    }
    wording::listed(&names, conjunction)
}
