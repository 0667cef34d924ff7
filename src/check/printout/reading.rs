//! A printout, read against the map that it shows.

use std::collections::HashSet;

use super::comparison::DrawnLoop;
use super::locate::{Located, LoopBounds, MapLocator, Orientation, Placement};
use super::meaning::{self, Mark, Marking, PictureCells};
use super::one_line;
use super::sheet::{BLANK, Sheet, Symbol, SymbolId};
use super::split::Split;
use crate::input::map::glyph::Glyph;
use crate::input::wrong_file;
use crate::solver::pipes::{PipeMap, Solution, Tile};
use crate::solver::{Grid, Point, Progress, Size};
use crate::text::{self, Problem, ansi};
use crate::wording::{self, capitalised, escaped};

/// With more symbols than this, an account or a refusal would be a list and no sentence.
const MAX_NAMED: usize = 4;
/// The characters and lines that are looked at in a text without the map, which keeps a refusal quick.
const MAX_SIDE_LOOKED_AT: usize = 2000;

pub struct Printout {
    /// The symbol on each tile of the map.
    cells: Grid<SymbolId>,
    symbols: Vec<Symbol>,
    marks: Vec<Mark>,
    placement: Placement,
    split: Split,
    /// Lines are counted from 1.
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
        let on_one_line = || {
            let line = one_line::unfold(&text, least_rows(solution))?;
            Some((search(&line.rows, solution, progress)?, Some(line.number)))
        };
        let found = search(&text, solution, progress).map(|found| (found, None)).or_else(on_one_line);
        let Some((FoundPicture { sheet, placement, bounds }, only_line)) = found else {
            wrong_file::reject_binary(bytes)?;
            wrong_file::reject_text(&text)?;
            return Err(not_found(&text, solution));
        };
        let read = |symbol_at: &dyn Fn(Point, Point) -> SymbolId| {
            let cells = cells(&sheet, &placement, bounds, solution, symbol_at);
            (meaning::marks(&cells, &sheet.symbols, solution, marking), cells)
        };
        let (mut marks, mut cells) = read(&|_, place| placement.symbol_at(&sheet, place));
        // A fill may run round the centre of each tile, where a stray pipe stands.
        if placement.step.width.min(placement.step.height) > 1 && !marks.iter().any(|mark| mark.is_inside) {
            let around = read(&|tile, place| {
                if solution.tiles()[tile].is_on_loop() || !placement.reaches(&sheet, place) {
                    placement.symbol_at(&sheet, place)
                } else {
                    placement.corner_at(&sheet, place, bounds)
                }
            });
            if around.0.iter().any(|mark| mark.is_inside) {
                (marks, cells) = around;
            }
        }
        let top_line = placement.top.max(0) as usize / placement.step.height * placement.step.height + 1;
        Ok(Self {
            marks,
            cells: cells.ids,
            first_line: only_line.unwrap_or(top_line),
            placement,
            split: sheet.split,
            symbols: sheet.symbols,
            is_worked_out: *marking == Marking::WorkedOut,
        })
    }

    /// Whether a text of very few lines could still be a picture of this map.
    pub fn may_be_on_one_line(text: &str, solution: &Solution) -> bool {
        one_line::unfold(text, least_rows(solution)).is_some()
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
        let mut off_loop = vec![false; self.symbols.len()];
        let mut on_loop = vec![false; self.symbols.len()];
        for mark in self.marks.iter().filter(|mark| mark.is_inside) {
            for &id in &mark.ids {
                off_loop[usize::from(id)] = true;
                on_loop[usize::from(id)] = 10 * mark.usage.on_loop <= solution.loop_length()
                    && !mark.symbols.iter().any(Symbol::is_pipe);
            }
        }
        let tiles = solution.tiles();
        Ok(Grid::from_fn(tiles.size(), |at| {
            let is_counted = if tiles[at].is_on_loop() { &on_loop } else { &off_loop };
            is_counted[usize::from(self.cells[at])]
        }))
    }

    /// What a picture that marks no inside says about the loop, if it says anything.
    pub fn drawn_loop(&self, solution: &Solution) -> Option<DrawnLoop> {
        if self.is_worked_out { DrawnLoop::of(&self.cells, &self.symbols, solution) } else { None }
    }

    /// How the picture was read, such as `“*” is inside, at twice the size, from line 4.`
    pub fn account(&self) -> String {
        let scale = match self.placement.step {
            _ if self.split.makes_words() && self.placement.step.area() == 1 => {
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

struct FoundPicture {
    sheet: Sheet,
    placement: Placement,
    bounds: LoopBounds,
}

/// Any picture of the loop has this many rows, whichever way it is turned.
fn least_rows(solution: &Solution) -> usize {
    let [first, last] = solution.loop_corners();
    1 + (last.x - first.x).min(last.y - first.y)
}

fn search(text: &str, solution: &Solution, progress: &Progress) -> Option<FoundPicture> {
    [Orientation::Upright, Orientation::Transposed, Orientation::UpsideDown]
        .into_iter()
        .find_map(|orientation| find(text, &MapLocator::new(solution, orientation), progress))
        .or_else(|| find_walk(text, solution, progress))
}

/// The cut of the text, and the placement on it, that say most.
fn find(text: &str, locator: &MapLocator, progress: &Progress) -> Option<FoundPicture> {
    let mut best: Option<(Sheet, Located)> = None;
    for split in Split::all_for(text, locator.bounds.size()) {
        let sheet = Sheet::new(text, split, &progress.unseen());
        let is_better = |located: &Located| {
            best.as_ref().is_none_or(|(_, best)| located.fit.worth > best.fit.worth + 0.001)
        };
        if let Some(located) = locator.locate(&sheet, progress).filter(is_better) {
            best = Some((sheet, located));
        }
    }
    best.map(|(sheet, located)| FoundPicture { sheet, placement: located.placement, bounds: locator.bounds })
}

/// The same for a picture of a walk that ends early.
fn find_walk(text: &str, solution: &Solution, progress: &Progress) -> Option<FoundPicture> {
    let locator = MapLocator::new(solution, Orientation::Upright);
    Split::all_for(text, locator.bounds.size()).find_map(|split| {
        let sheet = Sheet::new(text, split, &progress.unseen());
        let placement = locator.locate_walk(&sheet, solution)?;
        Some(FoundPicture { sheet, placement, bounds: locator.bounds })
    })
}

/// Why a text may not show the map. It is another map only if it has a loop of pipes that is not this one.
fn not_found(text: &str, solution: &Solution) -> Problem {
    let rows: Vec<Vec<char>> = text
        .lines()
        .take(MAX_SIDE_LOOKED_AT)
        .map(|line| ansi::stripped(line).chars().take(MAX_SIDE_LOOKED_AT).collect())
        .collect();
    let size = Size::new(rows.iter().map(Vec::len).max().unwrap_or(0).max(1), rows.len().max(1));
    let tile_at = |at: Point| Some(Glyph::of(*rows.get(at.y)?.get(at.x)?)?.tile());
    let shown =
        PipeMap::from_tiles(Grid::from_fn(size, |at| tile_at(at).unwrap_or(Tile::Ground).into())).solve();
    if shown.is_ok_and(|shown| !shown.loop_length().is_multiple_of(solution.loop_length())) {
        return Problem::new(
            "This shows another map: its loop is not the open map's.",
            "Open the input that your program read.",
        );
    }
    let characters = || rows.iter().flatten().filter(|character| !character.is_whitespace());
    let middle = characters().nth(characters().count() / 2);
    if let Some(mark) = middle
        && rows.len() >= solution.size().height
        && 10 * characters().filter(|&other| other == mark).count() >= 9 * characters().count()
    {
        return Problem::new(
            format!(
                "Nearly every tile is “{}”, so the loop cannot be made out. If that is your fill, it has leaked through the loop, or is drawn like it.",
                escaped(&mark.to_string())
            ),
            "Have your program draw the loop with a mark of its own, and check that the fill never steps onto it.",
        );
    }
    Problem::new(
        "The open map's loop was not found in this, at any scale.",
        format!(
            "Check that your program read this input, and have it print all {} tiles, and little else.",
            solution.size()
        ),
    )
}

/// The symbol on each tile, from its place in the map and in the picture. Above and below the loop, a line with
/// symbols that the picture has nowhere else is other text, where a picture that is cropped to the loop has ended.
fn cells(
    sheet: &Sheet,
    placement: &Placement,
    bounds: LoopBounds,
    solution: &Solution,
    symbol_at: &dyn Fn(Point, Point) -> SymbolId,
) -> PictureCells {
    let size = solution.size();
    let shown = placement.orientation.turn(size);
    let row = |y: usize| (0..shown.width).map(move |x| placement.symbol_at(sheet, Point::new(x, y)));
    let mut is_known = vec![false; sheet.symbols.len()];
    for id in (bounds.first.y..=bounds.last.y).flat_map(row).chain([BLANK]) {
        is_known[usize::from(id)] = true;
    }
    let is_text = |y: usize| {
        row(y)
            .filter(|&id| !is_known[usize::from(id)] && sheet.symbols[usize::from(id)].glyph().is_none())
            .count()
            > 1
    };
    let texts: HashSet<usize> =
        (0..bounds.first.y).chain(bounds.last.y + 1..shown.height).filter(|&y| is_text(y)).collect();
    let place_of = |tile: Point| placement.orientation.place(tile, size);
    let is_in_text = |place: Point| !texts.is_empty() && texts.contains(&place.y);
    let ids = Grid::from_fn(size, |tile| {
        let place = place_of(tile);
        if is_in_text(place) { BLANK } else { symbol_at(tile, place) }
    });
    let is_left_out =
        |place| !bounds.contains(place) && (is_in_text(place) || !placement.reaches(sheet, place));
    let is_cropped = size.points().filter(|&tile| ids[tile] == BLANK).map(place_of).all(is_left_out);
    PictureCells { ids, is_cropped }
}

fn listed<'a>(marks: impl Iterator<Item = &'a Mark>, conjunction: &str) -> String {
    let names = wording::first_few(marks.map(Mark::name), MAX_NAMED, "others");
    wording::listed(&names, conjunction)
}
