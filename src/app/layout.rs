//! Which panels there is room for. The canvas keeps its room: on a narrow window the two side
//! panels take turns, and on a very narrow one the menus stand in for the left one.

use std::ops::RangeInclusive;

use crate::state::Session;

pub const SIDE_PANEL_WIDTH: f32 = 272.0;
const INSPECTOR_WIDTHS: RangeInclusive<f32> = 300.0..=560.0;
const LEAST_CANVAS_WIDTH: f32 = 480.0;

#[derive(Clone, Debug)]
pub struct Layout {
    pub has_side_panel: bool,
    /// The widths that the inspector may take, if it is shown.
    pub inspector: Option<RangeInclusive<f32>>,
}

impl Layout {
    /// An inspector with no tool open gives way to the side panel, unless it `was_asked_for`.
    pub fn new(width: f32, session: &Session, was_asked_for: bool) -> Self {
        let (wanted, least) = (&session.settings().inspector, *INSPECTOR_WIDTHS.start());
        let beside_both = width - SIDE_PANEL_WIDTH - LEAST_CANVAS_WIDTH;
        let fits_both = beside_both >= least;
        let is_shown = wanted.is_open
            && (fits_both
                || was_asked_for
                || session.shown().tool().is_some()
                || session.shown().brush().is_some());
        let most =
            if fits_both { beside_both } else { (width - LEAST_CANVAS_WIDTH).max(least.min(0.58 * width)) };
        Self {
            has_side_panel: fits_both || !is_shown && width >= SIDE_PANEL_WIDTH + LEAST_CANVAS_WIDTH / 1.5,
            inspector: is_shown.then(|| least.min(most)..=most.min(*INSPECTOR_WIDTHS.end())),
        }
    }
}
