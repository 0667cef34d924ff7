//! The kernel that turns a clean text into tiles.
//!
//! Every row of a clean text takes as many bytes as the first, so the size follows from the
//! length. Rows are translated and checked a vector at a time, with no branch on what they hold.
//! Only if some byte was no tile does a plain scan look for the reason.

use fearless_simd::prelude::*;
use fearless_simd::{Level, dispatch, u8x16, u8x32};

use super::{MAX_TILES, MapError, Tile, Tiles};
use crate::solver::{Grid, Point, Size};

const LANES: usize = 32;

/// The two halves of a byte, combined, differ for all eight symbols. So they index a table that
/// fits one register.
const fn slot(byte: u8) -> usize {
    ((byte ^ (byte >> 4)) & 0x0F) as usize
}

struct SymbolTable {
    symbols: [u8; 16],
    openings: [u8; 16],
}

const TABLE: SymbolTable = {
    // No byte in a spare slot can be ground, which has its own.
    let mut table = SymbolTable { symbols: [Tile::Ground.symbol() as u8; 16], openings: [0; 16] };
    let mut next = 0;
    while next < Tile::ALL.len() {
        let symbol = Tile::ALL[next].symbol() as u8;
        table.symbols[slot(symbol)] = symbol;
        table.openings[slot(symbol)] = Tile::ALL[next].openings();
        next += 1;
    }
    table
};

pub fn parse(level: Level, text: &[u8]) -> Result<Tiles, MapError> {
    let blank_tail = text.iter().rev().take_while(|&&byte| is_line_end(byte)).count();
    let text = &text[..text.len() - blank_tail];
    let width = memchr::memchr2(b'\r', b'\n', text).unwrap_or(text.len());
    if width == 0 {
        return Err(MapError::Empty);
    }
    let line_end: &[u8] = if text[width..].starts_with(b"\r") { b"\r\n" } else { b"\n" };
    let stride = width + line_end.len();
    let size = Size::new(width, text.len().div_ceil(stride));

    let ends_well = |row: &[u8]| {
        row.len() == width || [row.get(width), row.get(stride - 1)] == [line_end.first(), line_end.last()]
    };
    let is_rectangle = text.len() % stride == width && text.chunks(stride).all(ends_well);
    if is_rectangle {
        if size.area() > MAX_TILES {
            return Err(MapError::TooLarge { size });
        }
        let mut cells = vec![0; size.area()];
        let rows = text.chunks(stride).zip(cells.chunks_exact_mut(width));
        if dispatch!(level, simd => translate(simd, rows)) {
            return Ok(Grid::from_cells(size, bytemuck::cast_vec(cells)));
        }
    }
    Err(first_fault(text, width, line_end))
}

/// Fills each row of cells from its text, and returns whether every byte was a tile.
#[inline(always)]
fn translate<'a, S: Simd>(simd: S, rows: impl Iterator<Item = (&'a [u8], &'a mut [u8])>) -> bool {
    let symbols = u8x32::block_splat(u8x16::from_slice(simd, &TABLE.symbols));
    let openings = u8x32::block_splat(u8x16::from_slice(simd, &TABLE.openings));
    let mut misfits = u8x32::splat(simd, 0);
    let mut all_fit = true;
    for (text, cells) in rows {
        let text = &text[..cells.len()];
        let Some(last) = cells.len().checked_sub(LANES) else {
            for (cell, &byte) in cells.iter_mut().zip(text) {
                *cell = TABLE.openings[slot(byte)];
                all_fit &= byte == TABLE.symbols[slot(byte)];
            }
            continue;
        };
        // The last vector overlaps the one before it.
        for vector in 0..cells.len().div_ceil(LANES) {
            let left = last.min(vector * LANES);
            let bytes = u8x32::from_slice(simd, &text[left..][..LANES]);
            let slots = (bytes ^ (bytes >> 4)) & 0x0F;
            misfits |= bytes ^ symbols.swizzle_dyn_within_blocks(slots);
            openings.swizzle_dyn_within_blocks(slots).store_slice(&mut cells[left..][..LANES]);
        }
    }
    all_fit && misfits.reduce_max() == 0
}

fn is_line_end(byte: u8) -> bool {
    byte == b'\r' || byte == b'\n'
}

fn first_fault(text: &[u8], width: usize, line_end: &[u8]) -> MapError {
    let is_tile = |byte: u8| Tile::ALL.iter().any(|tile| tile.symbol() as u8 == byte);
    let mut at = Point::new(0, 0);
    for (y, row) in text.chunks(width + line_end.len()).enumerate() {
        let x = row.iter().take_while(|&&byte| is_tile(byte)).count();
        at = Point::new(x.min(width), y);
        if row.get(x).is_some_and(|&byte| !is_line_end(byte)) {
            return MapError::ForeignCharacter { at: Point::new(x, y) };
        }
        if x != width || !row.ends_with(line_end) {
            break;
        }
    }
    MapError::RaggedRow { at }
}
