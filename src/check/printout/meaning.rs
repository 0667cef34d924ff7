//! Which of a picture's symbols stand for inside.
//!
//! A symbol does if it is commoner among the enclosed tiles than among those outside. Where a
//! program is so wrong that this says nothing, the border decides: what lies there is outside.
//! A symbol that only repeats what the map says, such as 0 for every stray pipe, stands for neither.

use super::sheet::{BLANK, Symbol, SymbolId};
use crate::input::map::glyph::Glyph;
use crate::solver::Grid;
use crate::solver::pipes::{Class, Solution, Tile};
use crate::text::ansi::Style;

/// The user's word on what is inside.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub enum Marking {
    #[default]
    WorkedOut,
    /// These characters are inside, in any colour.
    Characters(String),
    Symbols(Vec<Symbol>),
}

/// Symbols that the picture uses off the loop, and that mean one thing.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mark {
    /// One, or several where the map's own tiles are left standing. The commonest first.
    pub symbols: Vec<Symbol>,
    pub is_inside: bool,
    pub(super) ids: Vec<SymbolId>,
    pub(super) usage: Usage,
}

impl Mark {
    pub fn name(&self) -> String {
        match &self.symbols[..] {
            [only] => only.to_string(),
            _ => format!("a tile left as it is{}", self.symbols[0].style),
        }
    }
}

/// The tiles on which a symbol stands.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Usage {
    pub on_loop: usize,
    enclosed: usize,
    outside: usize,
    on_border: usize,
    on_stray_pipes: usize,
    /// Off the loop, and holding the very tile that the symbol's character stands for.
    as_in_map: usize,
}

impl Usage {
    pub fn off_loop(self) -> usize {
        self.enclosed + self.outside
    }

    /// Whether it stands on all the stray pipes and no ground, or the reverse, out of `all` that there are.
    fn follows_the_map(self, all: Self) -> bool {
        let on_ground = |usage: Self| usage.off_loop() - usage.on_stray_pipes;
        self.on_stray_pipes == all.on_stray_pipes && on_ground(self) == 0
            || on_ground(self) == on_ground(all) && self.on_stray_pipes == 0
    }

    fn plus(self, other: Self) -> Self {
        Self {
            on_loop: self.on_loop + other.on_loop,
            enclosed: self.enclosed + other.enclosed,
            outside: self.outside + other.outside,
            on_border: self.on_border + other.on_border,
            on_stray_pipes: self.on_stray_pipes + other.on_stray_pipes,
            as_in_map: self.as_in_map + other.as_in_map,
        }
    }
}

/// What a picture has on each tile of the map.
pub struct PictureCells {
    pub ids: Grid<SymbolId>,
    /// Whether its only blanks are tiles beyond the loop that it leaves out. Those are no mark.
    pub is_cropped: bool,
}

/// The commonest first.
pub fn marks(cells: &PictureCells, symbols: &[Symbol], solution: &Solution, marking: &Marking) -> Vec<Mark> {
    let usages = usages(&cells.ids, symbols, solution);
    let mut used: Vec<SymbolId> =
        (0..symbols.len()).filter(|&id| usages[id].off_loop() > 0).map(|id| id as SymbolId).collect();
    if cells.is_cropped {
        used.retain(|&id| id != BLANK);
    }
    used.sort_by_key(|&id| std::cmp::Reverse(usages[usize::from(id)].off_loop()));
    let singles = used.into_iter().map(|id| Mark {
        symbols: vec![symbols[usize::from(id)]],
        is_inside: false,
        ids: vec![id],
        usage: usages[usize::from(id)],
    });
    let mut marks: Vec<Mark> = singles.collect();
    match marking {
        Marking::Characters(characters) => {
            for mark in &mut marks {
                mark.is_inside = characters.contains(&mark.symbols[0].text());
            }
        }
        Marking::Symbols(chosen) => {
            marks = with_echoes_merged(marks);
            for mark in &mut marks {
                mark.is_inside = mark.symbols.iter().any(|symbol| chosen.contains(symbol));
            }
        }
        Marking::WorkedOut => {
            marks = with_echoes_merged(marks);
            work_out(&mut marks);
        }
    }
    marks
}

fn usages(cells: &Grid<SymbolId>, symbols: &[Symbol], solution: &Solution) -> Vec<Usage> {
    let tiles = solution.tiles();
    let size = solution.size();
    let tile_of = |symbol: &Symbol| {
        if "IiOo".contains(symbol.character) { None } else { symbol.glyph().map(Glyph::tile) }
    };
    let stands_for: Vec<Option<Tile>> = symbols.iter().map(tile_of).collect();
    let mut usages = vec![Usage::default(); symbols.len()];
    for at in size.points() {
        let id = usize::from(cells[at]);
        let class = tiles[at].class();
        let usage = &mut usages[id];
        let is_off_loop = class != Class::Loop;
        usage.on_loop += usize::from(!is_off_loop);
        usage.enclosed += usize::from(class == Class::Enclosed);
        usage.outside += usize::from(class == Class::Outside);
        usage.on_border += usize::from(is_off_loop && size.is_on_border(at));
        usage.on_stray_pipes += usize::from(is_off_loop && tiles[at].tile() != Tile::Ground);
        usage.as_in_map += usize::from(is_off_loop && stands_for[id] == Some(tiles[at].tile()));
    }
    usages
}

/// Stray pipes that are printed as they are say nothing one by one, so those of one style become one
/// mark. Ground joins them, unless a picture has put it elsewhere too.
fn with_echoes_merged(marks: Vec<Mark>) -> Vec<Mark> {
    let is_echo = |mark: &Mark| mark.usage.as_in_map == mark.usage.off_loop();
    let styles: Vec<Style> = marks
        .iter()
        .filter(|mark| is_echo(mark) && mark.symbols[0].is_pipe())
        .map(|mark| mark.symbols[0].style)
        .collect();
    let (mut merged, mut echoes): (Vec<Mark>, Vec<Mark>) = (Vec::new(), Vec::new());
    for mark in marks {
        let style = mark.symbols[0].style;
        match echoes.iter_mut().find(|echo| echo.symbols[0].style == style) {
            _ if !(is_echo(&mark) && styles.contains(&style)) => merged.push(mark),
            None => echoes.push(mark),
            Some(echo) => {
                echo.symbols.extend(mark.symbols);
                echo.ids.extend(mark.ids);
                echo.usage = echo.usage.plus(mark.usage);
            }
        }
    }
    merged.extend(echoes);
    merged.sort_by_key(|mark| std::cmp::Reverse(mark.usage.off_loop()));
    merged
}

fn work_out(marks: &mut [Mark]) {
    let all = marks.iter().fold(Usage::default(), |all, mark| all.plus(mark.usage));
    let share = |part: usize, whole: usize| part as f64 / whole.max(1) as f64;
    let leans_inside = |usage: Usage| {
        let of_enclosed = share(usage.enclosed, all.enclosed);
        // The loop's own symbol on a few tiles beside it is a walk that went astray.
        let is_mostly_enclosed = usage.enclosed > usage.outside && usage.enclosed >= usage.on_loop;
        of_enclosed > 1.5 * share(usage.outside, all.outside) && (is_mostly_enclosed || of_enclosed >= 0.2)
    };
    // The puzzle's own letter is believed however wrongly it is placed.
    let is_letter = |mark: &Mark| matches!(mark.symbols[..], [only] if only.glyph() == Some(Glyph::Inside));
    let has_letter = marks.iter().any(is_letter);
    let is_alone = marks.len() == 1 && all.outside > 0;
    for mark in marks.iter_mut() {
        mark.is_inside = is_letter(mark)
            || !has_letter
                && !is_alone
                && leans_inside(mark.usage)
                && (all.outside > 0 || mark.usage.as_in_map < mark.usage.off_loop());
    }
    if let [one, other] = marks
        && !(one.is_inside || other.is_inside)
    {
        let rarer = if one.usage.on_border < other.usage.on_border { one } else { other };
        rarer.is_inside = share(rarer.usage.enclosed, all.enclosed) >= 0.25
            && rarer.usage.as_in_map < rarer.usage.off_loop();
    }
    for mark in marks {
        if !is_letter(mark) && mark.usage.outside > 0 && mark.usage.follows_the_map(all) {
            mark.is_inside = false;
        }
    }
}
