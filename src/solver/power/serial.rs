//! The number from which a grid follows.

use std::fmt;
use std::str::FromStr;
use std::sync::Arc;

/// A grid's serial number: a whole number of any length.
///
/// ```
/// use gridlens::solver::power::Serial;
///
/// assert_eq!("0042".parse(), Ok(Serial::from(42)));
/// assert!("-42".parse::<Serial>().is_err());
/// ```
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub struct Serial {
    /// Decimal, with no leading zero.
    digits: Arc<str>,
}

/// Why a text is not a [`Serial`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum SerialError {
    /// There is nothing but white space.
    #[error("a serial needs at least one digit")]
    Empty,
    /// The number has a minus sign.
    #[error("a serial cannot be negative")]
    Negative,
    /// There is a character other than a digit.
    #[error("a serial is a whole number, in digits only")]
    NotWhole,
}

impl Serial {
    /// The serial modulo 1000, which is all that a hundreds digit can depend on.
    pub(crate) fn class(&self) -> usize {
        let last_three = &self.digits[self.digits.len().saturating_sub(3)..];
        last_three.bytes().fold(0, |class, digit| 10 * class + usize::from(digit - b'0'))
    }

    pub(crate) fn digit_count(&self) -> usize {
        self.digits.len()
    }

    /// The serial as a number, saturating at `u32::MAX`.
    pub(crate) fn saturating_value(&self) -> u32 {
        self.digits.parse().unwrap_or(u32::MAX)
    }

    /// The serial, with the middle left out if it is too long for a title.
    pub(crate) fn abbreviated(&self) -> String {
        match self.digits.len() {
            ..=16 => self.to_string(),
            length => format!("{}…{}", &self.digits[..6], &self.digits[length - 6..]),
        }
    }

    pub(crate) fn next(&self) -> Self {
        self.stepped('9', "0", |digit| digit + 1)
    }

    /// One less, but not below 0.
    pub(crate) fn previous(&self) -> Self {
        if &*self.digits == "0" { self.clone() } else { self.stepped('0', "9", |digit| digit - 1) }
    }

    /// Rolls the trailing `last` digits over to `first`, and steps the digit before them.
    fn stepped(&self, last: char, first: &str, step: fn(u8) -> u8) -> Self {
        let mut digits = format!("0{}", self.digits.trim_end_matches(last));
        let rolled = self.digits.len() + 1 - digits.len();
        let stepped = digits.pop().map(|digit| char::from(step(digit as u8)));
        digits.extend(stepped);
        Self::from_digits(&(digits + &first.repeat(rolled)))
    }

    fn from_digits(digits: &str) -> Self {
        let significant = digits.trim_start_matches('0');
        Self { digits: if significant.is_empty() { "0" } else { significant }.into() }
    }
}

impl From<u32> for Serial {
    fn from(number: u32) -> Self {
        Self { digits: number.to_string().into() }
    }
}

impl FromStr for Serial {
    type Err = SerialError;

    fn from_str(text: &str) -> Result<Self, SerialError> {
        match text.trim() {
            "" => Err(SerialError::Empty),
            text if text.starts_with(['-', '−']) => Err(SerialError::Negative),
            text if text.bytes().all(|byte| byte.is_ascii_digit()) => Ok(Self::from_digits(text)),
            _ => Err(SerialError::NotWhole),
        }
    }
}

impl fmt::Display for Serial {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.digits)
    }
}
