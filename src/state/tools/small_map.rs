//! A trap, ready to be drawn with the tiles that its mistake gets wrong.

use std::sync::Arc;

use by_address::ByAddress;

use crate::diagnosis::pipes::Trap;
use crate::diagnosis::verdict::Cause;
use crate::picture::Picture;
use crate::picture::palette::Palette;
use crate::picture::pipes::{Drawing, Effect, Layer, PipePicture, WrongTiles};
use crate::solver::Progress;
use crate::solver::pipes::Solution;

pub struct SmallMap {
    trap: Trap,
    drawing: Arc<Drawing>,
    effect: Effect,
}

impl SmallMap {
    /// For one of `causes`, which fit what was done with the user's map.
    pub(super) fn for_cause(
        causes: &[Cause],
        index: usize,
        own: &Solution,
        progress: &Progress,
    ) -> Option<Self> {
        let fits = Cause::fits(causes);
        let trap = Trap::for_fit(fits.get(index)?, &fits, own, progress)?;
        let solution = trap.specimen.solution.clone();
        let wrong = trap
            .attempt()
            .differences(&solution)
            .map(|differences| WrongTiles::new(&solution, Arc::clone(differences.tiles()), progress));
        let effect = wrong.map_or(Effect::None, |wrong| Effect::Wrong(ByAddress(Arc::new(wrong))));
        Some(Self { trap, drawing: Arc::new(Drawing::solved(solution, progress)), effect })
    }

    pub fn trap(&self) -> &Trap {
        &self.trap
    }

    /// In full, whatever is hidden: its answers spoil nothing.
    pub fn picture(&self, palette: &'static Palette) -> Picture {
        let mut picture = PipePicture::new(String::new(), Arc::clone(&self.drawing), palette);
        picture.cells.effect = self.effect.clone();
        picture.cells.layers.set(Layer::Farthest, self.effect == Effect::None);
        Picture::Pipes(picture)
    }
}
