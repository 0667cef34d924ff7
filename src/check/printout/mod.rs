//! A program's own picture of the map, in whatever style it prints.
//!
//! No list of symbols is needed, because the right loop is known:
//!
//! ```text
//! sheet      text to rows of symbols, a symbol being a character in its colours
//! locate     the scale and offset at which the symbols say most about the map
//! meaning    which symbols stand for inside
//! comparison which tiles are wrong, or where there is no inside, whether the loop is drawn rightly
//! ```

mod comparison;
mod locate;
mod meaning;
mod reading;
mod sheet;

pub use comparison::{Comparison, DrawnLoop, PictureVerdict};
pub use meaning::Marking;
pub use reading::Printout;
pub use sheet::Symbol;
