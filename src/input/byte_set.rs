//! A set of bytes that is looked for in a text a whole vector at a time.

use std::ops::ControlFlow::{self, Break, Continue};

use fearless_simd::{Level, dispatch, prelude::*, u8x16, u8x32};

const LANES: usize = 32;

/// By a byte's top bit and then its low four, with a bit for each value of the three between.
#[derive(Clone, Copy)]
pub struct ByteSet([[u8; 16]; 2]);

/// How many members of a set some bytes hold.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Count {
    pub all: usize,
    pub at_odd_offsets: usize,
}

impl ByteSet {
    pub const EMPTY: Self = Self([[0; 16]; 2]);

    pub const fn and(mut self, mut bytes: &[u8]) -> Self {
        while let [byte, rest @ ..] = bytes {
            self.0[*byte as usize >> 7][*byte as usize & 15] |= 1 << (*byte >> 4 & 7);
            bytes = rest;
        }
        self
    }

    pub const fn contains(&self, byte: u8) -> bool {
        self.0[byte as usize >> 7][byte as usize & 15] & 1 << (byte >> 4 & 7) != 0
    }

    pub fn is_in(&self, bytes: &[u8]) -> bool {
        self.scan(bytes, |_, members| if members == 0 { Continue(()) } else { Break(()) }).is_some()
    }

    /// How many bytes at the start are members.
    pub fn leading(&self, bytes: &[u8]) -> usize {
        let stranger = self.scan(bytes, |offset, members| match members {
            u32::MAX => Continue(()),
            _ => Break(offset + members.trailing_ones() as usize),
        });
        stranger.unwrap_or(bytes.len())
    }

    pub fn count(&self, bytes: &[u8]) -> Count {
        let mut count = Count::default();
        self.scan::<()>(bytes, |_, members| {
            count.all += members.count_ones() as usize;
            count.at_odd_offsets += (members & 0xAAAA_AAAA).count_ones() as usize;
            Continue(())
        });
        count
    }

    /// The members among `bytes`, in order.
    pub fn select(&self, bytes: &[u8]) -> Vec<u8> {
        let mut selected = Vec::with_capacity(bytes.len());
        self.scan::<()>(bytes, |offset, mut members| {
            selected.extend((0..members.count_ones()).map(|_| {
                let lane = members.trailing_zeros() as usize;
                members &= members - 1;
                bytes[offset + lane]
            }));
            Continue(())
        });
        selected
    }

    /// Gives `visit` the offset of each block of bytes, and a bit for each member in it.
    fn scan<T>(&self, bytes: &[u8], mut visit: impl FnMut(usize, u32) -> ControlFlow<T>) -> Option<T> {
        let (blocks, rest) = bytes.as_chunks::<LANES>();
        if !blocks.is_empty()
            && let Break(found) = dispatch!(Level::new(), simd => self.scan_blocks(simd, blocks, &mut visit))
        {
            return Some(found);
        }
        let members = rest.iter().rfold(0, |members, &byte| members << 1 | u32::from(self.contains(byte)));
        visit(bytes.len() - rest.len(), members).break_value()
    }

    #[inline(always)]
    fn scan_blocks<S: Simd, T>(
        &self,
        simd: S,
        blocks: &[[u8; LANES]],
        visit: &mut impl FnMut(usize, u32) -> ControlFlow<T>,
    ) -> ControlFlow<T> {
        let lower = u8x32::block_splat(u8x16::from_slice(simd, &self.0[0]));
        let upper = u8x32::block_splat(u8x16::from_slice(simd, &self.0[1]));
        let bits = u8x32::from_fn(simd, |lane| 1 << (lane & 7));
        for (index, block) in blocks.iter().enumerate() {
            let bytes = u8x32::from_slice(simd, block);
            let (low, high) = (bytes & 15, bytes >> 4);
            let rows = high
                .simd_lt(8)
                .select(lower.swizzle_dyn_within_blocks(low), upper.swizzle_dyn_within_blocks(low));
            let strangers = (rows & bits.swizzle_dyn_within_blocks(high)).simd_eq(0);
            visit(index * LANES, !strangers.to_bitmask() as u32)?;
        }
        Continue(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_byte_is_found_at_every_offset_and_no_other_is() {
        for byte in 0..=u8::MAX {
            let set = ByteSet::EMPTY.and(&[byte]);
            let mut text: Vec<u8> = (0..=u8::MAX).filter(|&other| other != byte).collect();
            assert!(!set.is_in(&text), "{byte}");
            let others = ByteSet::EMPTY.and(&text);
            assert_eq!(others.leading(&text), text.len());
            for offset in 0..text.len() {
                let displaced = std::mem::replace(&mut text[offset], byte);
                assert!(set.is_in(&text));
                assert_eq!(set.count(&text), Count { all: 1, at_odd_offsets: offset % 2 });
                assert_eq!(others.leading(&text), offset);
                assert_eq!(others.select(&text), [&text[..offset], &text[offset + 1..]].concat());
                text[offset] = displaced;
            }
        }
    }
}
