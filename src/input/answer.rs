//! An answer as someone types it: `6,875`, `(90, 269, 16)`, `x=33 y=45`, `Part 2: 471`.

use super::Problem;
use crate::diagnosis::power::Guess;
use crate::wording::escaped;

const COUNT_FORM: &str = "Give one whole number, such as 120.";
const SQUARE_FORM: &str = "Give X,Y for part 1, or X,Y,size for part 2.";

/// A Pipe Maze answer.
pub fn count(typed: &str) -> Result<usize, Problem> {
    let groups = digit_groups(typed).unwrap_or_default();
    match &groups[..] {
        [only] => Ok(value(only)),
        [first, rest @ ..] if first.len() <= 3 && rest.iter().all(|group| group.len() == 3) => {
            Ok(value(&groups.concat()))
        }
        _ => Err(unreadable(typed, COUNT_FORM)),
    }
}

/// A Chronal Charge answer, or the total that some give in its place.
pub fn guess(typed: &str) -> Result<Guess, Problem> {
    let mut numbers: Vec<usize> = digit_groups(typed).unwrap_or_default().into_iter().map(value).collect();
    let place_of = |name: &str| {
        typed
            .split(|character: char| !character.is_alphabetic())
            .position(|word| word.eq_ignore_ascii_case(name))
    };
    if let (Some(x), Some(y), [first, second, ..]) = (place_of("x"), place_of("y"), &mut numbers[..])
        && y < x
    {
        std::mem::swap(first, second);
    }
    match numbers[..] {
        [total] => Ok(Guess::Number(total)),
        [x, y] => Ok(Guess::Position { x, y, size: None }),
        [x, y, size] => Ok(Guess::Position { x, y, size: Some(size) }),
        [x, y, width, height] if width == height => Ok(Guess::Position { x, y, size: Some(width) }),
        _ => Err(unreadable(typed, SQUARE_FORM)),
    }
}

/// The runs of digits after any "Part 1" label, or `None` if there is a sign or a fraction.
fn digit_groups(typed: &str) -> Option<Vec<&str>> {
    let typed = typed.trim();
    let label = typed.get(..4).filter(|label| label.eq_ignore_ascii_case("part"));
    let after_label = label.and_then(|_| typed[4..].trim_start().strip_prefix(['1', '2']));
    let typed = after_label.unwrap_or(typed).trim_end_matches('.');
    // Python prints the half of a length this way.
    let typed = typed.strip_suffix(".0").unwrap_or(typed);

    let is_signed_or_fractional = typed
        .split(['-', '−', '.'])
        .skip(1)
        .any(|after| after.starts_with(|first: char| first.is_ascii_digit()));
    let groups = typed.split(|character: char| !character.is_ascii_digit()).filter(|group| !group.is_empty());
    (!is_signed_or_fractional).then(|| groups.collect())
}

/// A number too large to hold is still too high.
fn value(digits: &str) -> usize {
    digits.parse().unwrap_or(usize::MAX)
}

fn unreadable(typed: &str, advice: &str) -> Problem {
    let shown: String = typed.trim().chars().take(40).collect();
    Problem::new(format!("“{}” cannot be read as an answer.", escaped(&shown)), advice)
}
