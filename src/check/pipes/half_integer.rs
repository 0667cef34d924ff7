//! A Pipe Maze answer as a program may give it.

use std::fmt;

/// A number that a program gives for a count. It may be negative, and it may end in a half,
/// since both methods divide by two.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct HalfInteger {
    /// Wide enough for what an unsigned count becomes when it goes below 0.
    halves: i128,
}

impl HalfInteger {
    pub const ZERO: Self = Self { halves: 0 };

    pub fn whole(number: i64) -> Self {
        Self { halves: 2 * i128::from(number) }
    }

    pub fn half_of(halves: impl Into<i128>) -> Self {
        Self { halves: halves.into() }
    }
}

impl std::ops::Sub for HalfInteger {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self { halves: self.halves.saturating_sub(other.halves) }
    }
}

impl From<usize> for HalfInteger {
    fn from(count: usize) -> Self {
        Self::whole(count.try_into().unwrap_or(i64::MAX))
    }
}

impl From<HalfInteger> for f64 {
    fn from(number: HalfInteger) -> Self {
        number.halves as f64 / 2.0
    }
}

impl fmt::Display for HalfInteger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.halves < 0 { "-" } else { "" };
        let size = self.halves.unsigned_abs();
        write!(f, "{sign}{}{}", size / 2, if size % 2 == 1 { ".5" } else { "" })
    }
}
