//! How much the symbols at one placement say about the map.

use super::locate::Placement;
use super::sheet::{Sheet, SymbolId};
use crate::solver::Point;
use crate::solver::pipes::{Class, Solution, Tile};

/// A vast map is judged from about this many of its tiles.
const MAX_WITNESSES: usize = 30_000;
/// The six pipes of the loop, then enclosed, then outside.
const KINDS: usize = 8;
const ENCLOSED: usize = 6;
const OUTSIDE: usize = 7;
/// Each symbol costs so many bits. Without a price, any text would explain a small map.
const PRICE_OF_SYMBOL: f64 = 1.0;

/// A tile, by where it stands in the picture and what it is.
#[derive(Clone, Copy)]
pub struct Witness {
    pub place: Point,
    pub kind: usize,
    pub tile: Tile,
}

impl Witness {
    pub fn is_on_loop(self) -> bool {
        self.kind < ENCLOSED
    }

    /// All tiles but `S`, or whole stretches of rows from all over a vast map.
    pub fn all(solution: &Solution, place: impl Fn(Point) -> Point) -> Vec<Self> {
        const STRETCH: usize = 64;
        let (tiles, size) = (solution.tiles(), solution.size());
        let stride = STRETCH * (size.area().div_ceil(MAX_WITNESSES) | 1);
        let chosen = (0..size.area())
            .step_by(stride)
            .flat_map(|first| first..size.area().min(first + STRETCH))
            .map(|index| size.point_at(index));
        let witness = |at: Point| {
            let tile = tiles[at].tile();
            let kind = match tiles[at].class() {
                Class::Loop => tile as usize - 1,
                Class::Enclosed => ENCLOSED,
                Class::Outside => OUTSIDE,
            };
            Self { place: place(at), kind, tile }
        };
        chosen.filter(|&at| at != solution.start()).map(witness).collect()
    }
}

#[derive(Clone, Copy, Debug)]
pub struct Fit {
    /// The bits that the symbols give about loop, inside and outside, and a little for the pipes.
    pub worth: f64,
    /// Whether they tell enough for this to be a picture of this map.
    pub is_this_map: bool,
}

/// Counts of each symbol on each kind of tile. It is kept between placements for its memory.
#[derive(Default)]
pub struct SymbolCounts {
    counts: Vec<[u32; KINDS]>,
    seen: Vec<SymbolId>,
}

impl SymbolCounts {
    /// `tried` is the number of placements that this one was chosen from.
    pub fn judge(
        &mut self,
        sheet: &Sheet,
        placement: &Placement,
        witnesses: &[Witness],
        tried: usize,
    ) -> Fit {
        self.counts.resize(sheet.symbols.len().max(self.counts.len()), [0; KINDS]);
        for symbol in self.seen.drain(..) {
            self.counts[usize::from(symbol)] = [0; KINDS];
        }
        for witness in witnesses {
            let symbol = placement.symbol_at(sheet, witness.place);
            let counts = &mut self.counts[usize::from(symbol)];
            if *counts == [0; KINDS] {
                self.seen.push(symbol);
            }
            counts[witness.kind] += 1;
        }

        let on_loop = |counts: &[u32; KINDS]| counts[..ENCLOSED].iter().sum::<u32>();
        let classes = self.information(|counts| [on_loop(counts), counts[ENCLOSED], counts[OUTSIDE]]);
        let loop_or_not = self.information(|counts| [on_loop(counts), counts[ENCLOSED] + counts[OUTSIDE]]);
        let inside_or_not = self.information(|counts| [counts[ENCLOSED], on_loop(counts) + counts[OUTSIDE]]);
        let outside_or_not = self.information(|counts| [counts[OUTSIDE], on_loop(counts) + counts[ENCLOSED]]);
        let pipes =
            self.information(|counts| -> [u32; ENCLOSED] { std::array::from_fn(|kind| counts[kind]) });
        let has_few_symbols = 3 * self.seen.len() <= witnesses.len().max(30);
        let price = PRICE_OF_SYMBOL * self.seen.len() as f64;
        // In any text, the best of many placements tells nearly this much by chance.
        let chance = (tried as f64).log2() + 1.5 * price;
        let tells = |about: &Information, share: f64| about.told >= chance.max(share * about.whole);
        Fit {
            worth: classes.told + 0.1 * pipes.told - price,
            is_this_map: has_few_symbols
                && (tells(&loop_or_not, 0.85)
                    || tells(&pipes, 0.9)
                    || tells(&inside_or_not, 0.7)
                    || tells(&outside_or_not, 0.75)),
        }
    }

    /// The mutual information between the symbols and the groups that `group` sorts the kinds into.
    fn information<const N: usize>(&self, group: impl Fn(&[u32; KINDS]) -> [u32; N]) -> Information {
        let (mut totals, mut left) = ([0; N], 0.0);
        for counts in self.seen.iter().map(|&symbol| group(&self.counts[usize::from(symbol)])) {
            left += bits(&counts);
            totals = std::array::from_fn(|index| totals[index] + counts[index]);
        }
        Information { told: bits(&totals) - left, whole: bits(&totals) }
    }
}

struct Information {
    told: f64,
    whole: f64,
}

/// What it takes to say which group each of these tiles is in.
fn bits(counts: &[u32]) -> f64 {
    let total = f64::from(counts.iter().sum::<u32>());
    counts
        .iter()
        .filter(|&&count| count > 0)
        .map(|&count| f64::from(count) * (total / f64::from(count)).log2())
        .sum()
}
