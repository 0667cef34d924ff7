//! Changing a map by hand.
//!
//! ```text
//! editor     the brush, and from the user's gestures to changes
//! pen        a drag to a pipe that makes its own bends
//! reshape    a drag to a stretch of the loop, moved
//! change     one change to a map, as a value that can be inverted
//! history    the changes that were made and undone, and where the last save stands among them
//! ```

mod change;
mod editor;
mod history;
mod pen;
mod reshape;

pub use change::RowOrColumn;
pub use editor::{Brush, EditedMap, Editor};
pub use history::{History, Version, unused_number};
