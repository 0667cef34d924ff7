//! A run of heatmaps, through serials or through sizes.

use std::ops::RangeInclusive;
use std::sync::Arc;

use super::{Heatmap, Ranges, Survey};
use crate::solver::Progress;
use crate::solver::power::{CLASSES, PowerGrid, Serial, SquareSize};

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
        let (grid, survey) = self.survey(index, &like.cells.survey);
        let mut heatmap =
            Heatmap::new(Arc::new(survey), &grid.answers(), like.cells.colours, like.cells.palette);
        (heatmap.cells.locked, heatmap.numbering) = (like.cells.locked, like.numbering);
        heatmap
    }

    /// What the colours must span to suit the frames, judged from at most `samples` of them.
    pub fn ranges(&self, like: &Survey, samples: usize, progress: &Progress) -> Option<Ranges> {
        let frames = self.frames().min(CLASSES);
        let samples = samples.min(frames);
        let ranges = (0..samples).map(|sample| {
            progress.report(sample, samples);
            self.survey(sample * (frames - 1) / (samples - 1).max(1), like).1.ranges()
        });
        ranges.reduce(Ranges::union)
    }

    fn survey(&self, index: usize, like: &Survey) -> (Arc<PowerGrid>, Survey) {
        let (serial, size) = match self {
            Self::Serials(serials) => (Serial::from(serials.start() + index as u32), like.size),
            Self::Sizes(sizes) => (like.serial.clone(), SquareSize::clamped(sizes.start().get() + index)),
        };
        let grid = Arc::new(PowerGrid::new(&serial));
        let survey = Survey::new(&grid, serial, size, like.shading);
        (grid, survey)
    }
}
