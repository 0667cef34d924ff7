//! One frame of a GIF, with a palette of its own.

use std::cmp::Reverse;

use foldhash::HashMap;

use crate::render::Bitmap;
use crate::render::palette::Colour;

/// The last index of a palette lets the frame before show through.
const CLEAR_INDEX: u8 = u8::MAX;

/// The frame that turns `shown` into `next`, compressed.
pub fn between(shown: Option<&Bitmap>, next: &Bitmap) -> gif::Frame<'static> {
    let runs = match shown {
        Some(shown) => runs_of(&changes(shown, next)),
        None => runs_of(next.cells()),
    };
    let mut counts: HashMap<Colour, usize> = HashMap::default();
    for run in runs.iter().filter(|run| run.colour != Colour::CLEAR) {
        *counts.entry(run.colour).or_default() += run.length as usize;
    }
    let palette = choose_palette(&counts);
    let nearest =
        |colour| (0..CLEAR_INDEX).min_by_key(|&index| distance(palette[usize::from(index)], colour));
    let index_of: HashMap<Colour, u8> =
        counts.keys().filter_map(|&colour| Some((colour, nearest(colour)?))).collect();
    let size = next.size();
    let mut indices = Vec::with_capacity(size.area());
    for run in runs {
        let index = index_of.get(&run.colour).copied().unwrap_or(CLEAR_INDEX);
        indices.resize(indices.len() + run.length as usize, index);
    }
    let rgb: Vec<u8> = palette.iter().flat_map(|colour| &colour.0[..3]).copied().collect();
    let mut frame = gif::Frame::from_palette_pixels(
        size.width as u16,
        size.height as u16,
        indices,
        rgb,
        Some(CLEAR_INDEX),
    );
    frame.make_lzw_pre_encoded();
    frame
}

/// The pixels of `next`, clear where they are already shown, which keeps the file small.
fn changes(shown: &Bitmap, next: &Bitmap) -> Vec<Colour> {
    let pairs = next.cells().iter().zip(shown.cells());
    pairs.map(|(&new, &old)| if new == old { Colour::CLEAR } else { new }).collect()
}

/// Pixels of one colour that follow each other.
struct Run {
    colour: Colour,
    length: u32,
}

fn runs_of(pixels: &[Colour]) -> Vec<Run> {
    pixels.chunk_by(Colour::eq).map(|run| Run { colour: run[0], length: run.len() as u32 }).collect()
}

/// The most common colours exactly, and then those that are least like any so far. A general
/// quantiser would shift the flat colours that carry the meaning, to suit the shades at edges.
fn choose_palette(counts: &HashMap<Colour, usize>) -> Vec<Colour> {
    let length = usize::from(CLEAR_INDEX);
    let mut palette: Vec<Colour> = counts.keys().copied().collect();
    palette.sort_by_key(|colour| (Reverse(counts[colour]), colour.0));
    let rare = palette.split_off(palette.len().min(length * 2 / 3));
    let gap =
        |colour, palette: &[Colour]| palette.iter().map(|&known| distance(known, colour)).min().unwrap_or(0);
    let mut gaps: Vec<u32> = rare.iter().map(|&colour| gap(colour, &palette)).collect();
    while palette.len() < length {
        let chosen =
            (0..rare.len()).max_by_key(|&index| gaps[index]).map_or(Colour::INK, |index| rare[index]);
        for (gap, &colour) in gaps.iter_mut().zip(&rare) {
            *gap = distance(chosen, colour).min(*gap);
        }
        palette.push(chosen);
    }
    palette
}

fn distance(one: Colour, other: Colour) -> u32 {
    (0..3).map(|channel| u32::from(one.0[channel].abs_diff(other.0[channel])).pow(2)).sum()
}
