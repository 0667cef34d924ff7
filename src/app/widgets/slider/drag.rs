//! A drag of a slider's handle, which Shift makes fine.
//!
//! The value follows the pointer's distance from an anchor. Whenever Shift goes down or up, the anchor moves to
//! where the pointer and the value then are, so nothing jumps.

use super::track::Track;

/// How far the pointer moves for one value in a fine drag, in points.
const FINE_STEP: f32 = 4.0;

#[derive(Clone, Copy)]
pub struct Drag {
    anchor_x: f32,
    anchor_value: u32,
    pointer_x: f32,
    is_fine: bool,
}

impl Drag {
    pub fn new(pointer_x: f32, value: u32, is_fine: bool) -> Self {
        Self { anchor_x: pointer_x, anchor_value: value, pointer_x, is_fine }
    }

    pub fn move_to(&mut self, pointer_x: f32) {
        self.pointer_x = pointer_x;
    }

    pub fn set_fine(&mut self, is_fine: bool, track: &Track) {
        if is_fine != self.is_fine {
            *self = Self::new(self.pointer_x, self.value(track), is_fine);
        }
    }

    pub fn value(&self, track: &Track) -> u32 {
        let moved = self.pointer_x - self.anchor_x;
        let coarse = track.value_at(track.place_of(self.anchor_value) + moved);
        let fine = track.nearest(self.anchor_value as f32 + moved / FINE_STEP);
        // Among small sizes the track is finer than that already, and Shift must not make it faster.
        let is_slower = fine.abs_diff(self.anchor_value) < coarse.abs_diff(self.anchor_value);
        if self.is_fine && is_slower { fine } else { coarse }
    }
}
