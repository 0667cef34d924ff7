//! A picture as a file: a figure for a PNG, or an animation for a GIF.

pub mod animation;
pub mod artwork;
pub mod figure;
mod gif_frame;
mod page;
