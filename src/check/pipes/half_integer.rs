//! A number that a program gives for a count.

use std::fmt;

/// It may be negative, and it may end in a half, since both methods divide by two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HalfInteger {
    halves: i64,
}

impl HalfInteger {
    pub fn whole(number: i64) -> Self {
        Self { halves: number.saturating_mul(2) }
    }

    pub fn half_of(halves: i64) -> Self {
        Self { halves }
    }
}

impl From<usize> for HalfInteger {
    fn from(count: usize) -> Self {
        Self::whole(count.try_into().unwrap_or(i64::MAX))
    }
}

impl fmt::Display for HalfInteger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (sign, size) = (if self.halves < 0 { "-" } else { "" }, self.halves.unsigned_abs());
        write!(f, "{sign}{}{}", size / 2, if size % 2 == 1 { ".5" } else { "" })
    }
}
