//! Text as outlines. The typeface is built in, so that the window and the exports look alike
//! anywhere. What it lacks comes from the system's fonts, as it does on screen.

mod face;
mod fallback;
mod line;

pub use face::Weight;
pub use line::Line;
