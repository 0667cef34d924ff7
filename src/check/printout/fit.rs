//! How well the symbols at one placement fit the map, in bits.

use super::locate::{ENCLOSED, KINDS, OUTSIDE, Placement, Witness};
use super::sheet::{Sheet, SymbolId};
use crate::input::map::glyph::Glyph;
use crate::solver::Direction;

/// Each symbol costs this many bits. Without a price, any text would explain a small map.
const PRICE_OF_SYMBOL: f64 = 1.0;
/// To say what a symbol stands for takes at least this many bits.
const MIN_PRICE_OF_MEANING: f64 = 1.5;
/// A loop that is told by this many bits more than chance is proof, whatever stands around it.
const PROOF_BITS: f64 = 30.0;
/// A picture shows the loop if it tells this share of where the loop runs.
const LOOP_SHARE: f64 = 0.85;
/// From this many tiles on, an enlarged picture is known by its inside or its outside alone.
const MIN_TILES_WITHOUT_LOOP: usize = 400;
/// A text has a pipe of the right shape by chance at most once in six times, which is this many bits.
const BITS_OF_SHAPE: f64 = 2.6;

/// How much the symbols at one placement say about the map.
#[derive(Clone, Copy, Debug)]
pub struct Fit {
    /// The bits that the symbols give about loop, inside and outside, and a little for the pipes.
    pub worth: f64,
    pub evidence: Evidence,
}

/// How far the symbols show that this is a picture of this map.
#[derive(Clone, Copy, Debug)]
pub enum Evidence {
    None,
    /// They tell enough, but so could a patch of another text.
    Some,
    Proof,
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
        self.count(
            sheet,
            witnesses.iter().map(|witness| (placement.symbol_at(sheet, witness.place), witness.kind)),
        );

        let on_loop = |counts: &[u32; KINDS]| counts[..ENCLOSED].iter().sum::<u32>();
        let classes = self.information(|counts| [on_loop(counts), counts[ENCLOSED], counts[OUTSIDE]]);
        let loop_or_not = self.information(|counts| [on_loop(counts), counts[ENCLOSED] + counts[OUTSIDE]]);
        let inside_or_not = self.information(|counts| [counts[ENCLOSED], on_loop(counts) + counts[OUTSIDE]]);
        let outside_or_not = self.information(|counts| [counts[OUTSIDE], on_loop(counts) + counts[ENCLOSED]]);
        let pipes =
            self.information(|counts| -> [u32; ENCLOSED] { std::array::from_fn(|kind| counts[kind]) });
        let has_few_symbols = 3 * self.seen.len() <= witnesses.len().max(30);
        let price = PRICE_OF_SYMBOL * self.seen.len() as f64;
        // The best of many placements tells some bits by chance, and more in a text that repeats itself.
        let chance = 1.5 * (tried as f64).log2();
        let tells = |about: &Information, share: f64| {
            about.told >= share * about.whole && about.told >= chance + about.price
        };
        let proves = |about: &Information, share: f64| {
            tells(about, share) && about.told >= chance + about.price + PROOF_BITS
        };
        // A picture of another map, thinned out to this one's size, has its inside in the middle too.
        let may_lack_loop = placement.step.height == 1 || witnesses.len() >= MIN_TILES_WITHOUT_LOOP;
        let tells_enough = tells(&loop_or_not, LOOP_SHARE)
            || tells(&pipes, 0.9)
            || may_lack_loop && (tells(&inside_or_not, 0.7) || tells(&outside_or_not, 0.75));
        let shapes = self.right_shapes(sheet);
        let loop_length = witnesses.iter().filter(|witness| witness.is_on_loop()).count();
        let has_own_shapes = 10 * shapes >= 9 * loop_length && BITS_OF_SHAPE * shapes as f64 >= chance;
        let draws_other_pipes = self.draws_pipes(sheet) && 2.0 * pipes.told < pipes.whole;
        // A loop that covers nearly all of a small map says little by its tiles, and much by their joints.
        let has_own_joints = || {
            placement.step.height > 1
                && placement.has_usual_scale()
                && loop_or_not.told >= LOOP_SHARE * loop_or_not.whole
                && proves(&Self::joints(sheet, placement, witnesses), LOOP_SHARE)
        };
        let evidence = if !has_few_symbols || draws_other_pipes {
            Evidence::None
        } else if has_own_shapes
            || proves(&loop_or_not, LOOP_SHARE)
            || proves(&pipes, 0.9)
            || has_own_joints()
        {
            Evidence::Proof
        } else if placement.has_usual_scale() && tells_enough {
            Evidence::Some
        } else {
            Evidence::None
        };
        Fit { worth: classes.told + 0.1 * pipes.told - price, evidence }
    }

    /// Starts afresh, from each symbol and the kind that it stands on.
    fn count(&mut self, sheet: &Sheet, sightings: impl Iterator<Item = (SymbolId, usize)>) {
        self.counts.resize(sheet.symbols.len().max(self.counts.len()), [0; KINDS]);
        for symbol in self.seen.drain(..) {
            self.counts[usize::from(symbol)] = [0; KINDS];
        }
        for (symbol, kind) in sightings {
            let counts = &mut self.counts[usize::from(symbol)];
            if *counts == [0; KINDS] {
                self.seen.push(symbol);
            }
            counts[kind] += 1;
        }
    }

    /// What the cells between the tiles of an enlarged picture tell of the sides on which the loop is open.
    fn joints(sheet: &Sheet, placement: &Placement, witnesses: &[Witness]) -> Information {
        let sides = witnesses.iter().filter(|witness| witness.is_on_loop()).flat_map(|witness| {
            Direction::ALL.map(|side| {
                (placement.symbol_toward(sheet, witness.place, side), usize::from(witness.tile.opens(side)))
            })
        });
        let mut counts = Self::default();
        counts.count(sheet, sides);
        counts.information(|&[closed, open, ..]| [closed, open])
    }

    /// The loop's tiles on which the very pipe of the map stands.
    fn right_shapes(&self, sheet: &Sheet) -> usize {
        let matches = |&symbol: &SymbolId| {
            let tile = sheet.symbols[usize::from(symbol)].glyph().map(Glyph::tile)?;
            let kind = (tile as usize).checked_sub(1)?;
            self.counts[usize::from(symbol)][..ENCLOSED].get(kind)
        };
        self.seen.iter().filter_map(matches).sum::<u32>() as usize
    }

    /// Whether pipes of all shapes stand on most of the loop's tiles.
    fn draws_pipes(&self, sheet: &Sheet) -> bool {
        let on_loop = |symbol: &SymbolId| self.counts[usize::from(*symbol)][..ENCLOSED].iter().sum::<u32>();
        let pipes = || {
            self.seen
                .iter()
                .filter(|&symbol| sheet.symbols[usize::from(*symbol)].is_pipe() && on_loop(symbol) > 0)
        };
        pipes().count() >= ENCLOSED
            && 2 * pipes().map(on_loop).sum::<u32>() > self.seen.iter().map(on_loop).sum()
    }

    /// The mutual information between the symbols and the groups that `group` sorts the kinds into.
    fn information<const N: usize>(&self, group: impl Fn(&[u32; KINDS]) -> [u32; N]) -> Information {
        let mut totals = [0; N];
        let mut left = 0.0;
        for counts in self.seen.iter().map(|&symbol| group(&self.counts[usize::from(symbol)])) {
            left += bits(&counts);
            totals = std::array::from_fn(|index| totals[index] + counts[index]);
        }
        let price = self.seen.len() as f64 * (N as f64).log2().max(MIN_PRICE_OF_MEANING);
        Information { told: bits(&totals) - left, whole: bits(&totals), price }
    }
}

struct Information {
    told: f64,
    whole: f64,
    /// What it takes to say which group each symbol stands for.
    price: f64,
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
