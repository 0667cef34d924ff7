//! A program's own picture of the map, in whatever style it prints.
//!
//! No list of symbols is needed, because the right loop is known:
//!
//! ```text
//! one_line   the rows of a picture that was printed as one value
//! sheet      text to rows of symbols, a symbol being a character in its colours
//! split      the ways of cutting a line into cells
//! locate     the scale and offset at which the symbols say most about the map
//! fit        how much they say there, and whether that is more than chance
//! meaning    which symbols stand for inside
//! comparison which tiles are wrong, or where there is no inside, whether the loop is drawn rightly
//! ```

mod comparison;
mod fit;
mod locate;
mod meaning;
mod one_line;
mod reading;
mod sheet;
mod split;

pub use comparison::{Comparison, DrawnLoop, PictureVerdict};
pub use meaning::Marking;
pub use reading::Printout;
pub use sheet::Symbol;
