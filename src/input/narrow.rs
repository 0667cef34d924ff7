//! A row at one byte for each character, so that it can be examined in bulk.
//!
//! Each byte means the same in a map as its character. Below 128 it is ASCII, and from there on one
//! of the 128 box-drawing characters.

use std::borrow::Cow;

use fearless_simd::{Level, dispatch, prelude::*, u8x16};

use super::glyph::Glyph;

const FIRST_BOX: u32 = 0x2500;
const LANES: usize = 16;

pub fn narrowed(row: &str) -> Cow<'_, [u8]> {
    if row.is_ascii() {
        return row.as_bytes().into();
    }
    let drawn = dispatch!(Level::new(), simd => narrow_drawing(simd, row.as_bytes()));
    if drawn.len() == row.chars().count() { drawn.into() } else { row.chars().map(narrow).collect() }
}

/// The character that a narrow byte stands for.
pub const fn widened(byte: u8) -> char {
    match byte.checked_sub(0x80) {
        Some(index) => char::from_u32(FIRST_BOX + index as u32).expect("it is a box-drawing character"),
        None => byte as char,
    }
}

pub fn narrow(character: char) -> u8 {
    match (character, Glyph::of(character)) {
        (..='\x7F', _) => character as u8,
        (_, Some(Glyph::Blank)) => b' ',
        (_, Some(glyph)) => glyph.tile().symbol() as u8,
        (_, None) => b'?',
    }
}

/// Keeps only ASCII, box drawing and `·`. Each is known by its last byte and the two before that.
#[inline(always)]
fn narrow_drawing<S: Simd>(simd: S, row: &[u8]) -> Vec<u8> {
    const NO_CHARACTER: u8 = 0xFF;
    let padded = [&[NO_CHARACTER; 2], row, &[NO_CHARACTER; LANES]].concat();
    let (mut narrow, mut length) = (vec![0; padded.len()], 0);
    for window in padded.windows(LANES + 2).step_by(LANES) {
        let load = |skip: usize| u8x16::from_slice(simd, &window[skip..][..LANES]);
        let (first, middle, last) = (load(0), load(1), load(2));
        let is_box = first.simd_eq(0xE2) & (middle | 1).simd_eq(0x95);
        let is_dot = middle.simd_eq(0xC2) & last.simd_eq(0xB7);
        let is_kept = last.simd_lt(0x80) | is_box | is_dot;
        let bytes = is_dot.select(u8x16::splat(simd, b'.'), is_box.select(last | (middle & 1) << 6, last));
        bytes.compress(is_kept).store_slice(&mut narrow[length..][..LANES]);
        length += is_kept.to_bitmask().count_ones() as usize;
    }
    narrow.truncate(length);
    narrow
}
