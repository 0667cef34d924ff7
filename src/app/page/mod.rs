//! What both pages share.

pub mod canvas;
pub mod hint_steps;
pub mod layout;
pub mod output_box;
pub mod player;
pub mod side_panel;
