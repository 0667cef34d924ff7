//! The walk and the flood as animated GIFs.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::io::{self, Write};

use super::colour::Colour;
use super::figure::Figure;
use super::pipes::{Effect, PipePicture, Playback};
use super::{Bitmap, Picture};
use crate::solver::{Progress, Size};

/// The longest side of a map that can be animated. Beyond it, a tile is under a pixel on screen.
pub const MAX_SIDE: usize = 500;
const MAX_FRAMES: usize = 120;
/// In hundredths of a second, as are the two below.
const DURATION: usize = 720;
const LONGEST_FRAME: usize = 40;
const FINAL_PAUSE: u16 = 250;

pub fn can_animate(map: Size) -> bool {
    map.longer_side() <= MAX_SIDE
}

/// Plays `playback` on `picture` from its first step to its last.
pub fn write_gif(
    file: &mut dyn Write,
    picture: &PipePicture,
    playback: &Playback,
    progress: &Progress,
) -> io::Result<()> {
    let cells = picture.cells.size();
    let scale = (840 / cells.longer_side()).clamp(3, 96);
    let last_step = playback.timeline.last_step();
    let last_frame = last_step.min(MAX_FRAMES);
    let figure = |frame: usize| {
        let mut picture = picture.clone();
        picture.cells.effect =
            Effect::Playing(Playback { step: last_step * frame / last_frame, ..playback.clone() });
        Figure::composed(
            Picture::Pipes(picture),
            Size::new(cells.width * scale, cells.height * scale),
            scale as f64,
            1.0,
        )
    };

    let size = figure(0).size();
    let (width, height) = (size.width as u16, size.height as u16);
    let mut encoder = gif::Encoder::new(file, width, height, &[]).map_err(io::Error::other)?;
    encoder.set_repeat(gif::Repeat::Infinite).map_err(io::Error::other)?;
    let mut shown: Option<Bitmap> = None;
    for index in 0..=last_frame {
        progress.report(index, last_frame);
        let bitmap = figure(index).render(&Progress::default());
        let mut frame = indexed(&changes(shown.as_ref(), &bitmap), width, height);
        frame.delay =
            if index == last_frame { FINAL_PAUSE } else { (DURATION / last_frame).min(LONGEST_FRAME) as u16 };
        encoder.write_frame(&frame).map_err(io::Error::other)?;
        shown = Some(bitmap);
    }
    encoder.into_inner().map_err(io::Error::other)?;
    Ok(())
}

/// The pixels of `next`, clear where they are already shown, which keeps the file small.
fn changes(shown: Option<&Bitmap>, next: &Bitmap) -> Vec<Colour> {
    let Some(shown) = shown else { return next.cells().to_vec() };
    next.cells()
        .iter()
        .zip(shown.cells())
        .map(|(&new, &old)| if new == old { Colour::CLEAR } else { new })
        .collect()
}

/// A frame with the most common colours exactly, and any others as the nearest of those. A general
/// quantiser would shift the flat colours that carry the meaning, to suit the shades at edges.
fn indexed(pixels: &[Colour], width: u16, height: u16) -> gif::Frame<'static> {
    const CLEAR_INDEX: u8 = u8::MAX;
    let runs = || pixels.chunk_by(Colour::eq);
    let mut counts: BTreeMap<[u8; 4], usize> = BTreeMap::new();
    for run in runs().filter(|run| run[0] != Colour::CLEAR) {
        *counts.entry(run[0].0).or_default() += run.len();
    }
    let mut palette: Vec<[u8; 4]> = counts.keys().copied().collect();
    palette.sort_by_key(|colour| Reverse(counts[colour]));
    palette.resize(CLEAR_INDEX.into(), Colour::INK.0);

    let distance = |one: [u8; 4], other: [u8; 4]| {
        one.into_iter().zip(other).map(|(a, b)| u32::from(a.abs_diff(b)).pow(2)).sum::<u32>()
    };
    let nearest =
        |colour| (0..CLEAR_INDEX).min_by_key(|&index| distance(palette[usize::from(index)], colour));
    let index_of: BTreeMap<[u8; 4], u8> =
        counts.keys().filter_map(|&colour| Some((colour, nearest(colour)?))).collect();
    let indices = runs().flat_map(|run| {
        std::iter::repeat_n(index_of.get(&run[0].0).copied().unwrap_or(CLEAR_INDEX), run.len())
    });
    let rgb = palette.iter().flat_map(|colour| &colour[..3]).copied();
    gif::Frame::from_palette_pixels(
        width,
        height,
        indices.collect::<Vec<_>>(),
        rgb.collect::<Vec<_>>(),
        Some(CLEAR_INDEX),
    )
}
