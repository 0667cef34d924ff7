//! The kernel that turns a clean text into tiles.
//!
//! Every row of a clean text takes as many bytes as the first, so the size follows from the
//! length. All bytes are translated in one branch-free vector pass, line ends included, and the
//! rows are then moved together. Only if that leaves an untranslated byte does a plain scan look
//! for the reason.

use fearless_simd::{Level, dispatch};

use super::{MAX_TILES, MapError, Tile, Tiles};
use crate::solver::{Grid, Point, Size};

/// Set in every translated tile, so that a byte that is no tile stands out as zero.
const KNOWN: u8 = 0x80;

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

    let ends_well = |row: &[u8]| row.len() == width || row.iter().skip(width).eq(line_end);
    let is_rectangle = text.len() % stride == width && text.chunks(stride).all(ends_well);
    if is_rectangle {
        if size.area() > MAX_TILES {
            return Err(MapError::TooLarge { size });
        }
        let mut cells = vec![0; text.len()];
        if dispatch!(level, _simd => translate(text, &mut cells, size, stride)) {
            cells.shrink_to_fit();
            return Ok(Grid::from_cells(size, bytemuck::cast_vec(cells)));
        }
    }
    Err(first_fault(text, width, line_end))
}

/// Leaves the tiles in `cells`, and returns whether every byte of every row was one.
#[inline(always)]
fn translate(text: &[u8], cells: &mut Vec<u8>, size: Size, stride: usize) -> bool {
    for (cell, &byte) in cells.iter_mut().zip(text) {
        for tile in Tile::ALL {
            let matches = u8::from(byte == tile.symbol() as u8).wrapping_neg();
            *cell |= matches & (KNOWN | tile.openings());
        }
    }
    for y in 1..size.height {
        cells.copy_within(y * stride..y * stride + size.width, y * size.width);
    }
    cells.truncate(size.area());

    let mut in_every_cell = KNOWN;
    for cell in cells {
        in_every_cell &= *cell;
        *cell &= !KNOWN;
    }
    in_every_cell == KNOWN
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
