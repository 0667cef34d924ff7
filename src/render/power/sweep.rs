//! A run of heatmaps, through serials or through sizes.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Heatmap, SolvedGrid, Spread, Survey};
use crate::solver::Progress;
use crate::solver::power::{CLASSES, SquareSize};

/// Enough for every serial of the slider.
pub const MAX_FRAMES: usize = 10_000;

/// Both ends are included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sweep {
    Serials(RangeInclusive<u32>),
    Sizes(RangeInclusive<SquareSize>),
}

impl Sweep {
    pub fn frames(&self) -> usize {
        match self {
            Self::Serials(serials) => serials.clone().count(),
            Self::Sizes(sizes) => (sizes.start().get()..=sizes.end().get()).count(),
        }
    }

    /// `like` with the serial or the size of one frame, and without the marks that were about `like`.
    pub fn frame(&self, index: usize, like: &Heatmap) -> Heatmap {
        let mut heatmap =
            Heatmap::new(self.survey(index, &like.cells.survey), like.cells.colours, like.cells.palette);
        heatmap.numbering = like.numbering;
        heatmap.by_size.shows_all_sizes = like.by_size.shows_all_sizes;
        heatmap
    }

    /// The one spread that takes in the totals of every frame.
    pub fn spread(&self, like: &Survey, progress: &Progress) -> Option<Spread> {
        let frames = self.frames().min(CLASSES);
        let spreads = (0..frames).map(|index| {
            progress.report(index, frames);
            self.survey(index, like).spread
        });
        Spread::shared(&spreads.collect::<Vec<_>>())
    }

    fn survey(&self, index: usize, like: &Survey) -> Arc<Survey> {
        match self {
            Self::Serials(serials) => {
                Survey::new(SolvedGrid::new((serials.start() + index as u32).into()), like.size)
            }
            Self::Sizes(sizes) => {
                Survey::new(Arc::clone(&like.solved), SquareSize::clamped(sizes.start().get() + index))
            }
        }
    }
}
