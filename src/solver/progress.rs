//! How long work reports its progress and learns that it is no longer wanted.
//!
//! A cancelled job unwinds out of its next report. That keeps cancellation out of every signature
//! and error type, and destructors still remove whatever was half done.

use std::sync::Arc;
use std::sync::atomic::Ordering::Relaxed;
use std::sync::atomic::{AtomicBool, AtomicU32};

/// The payload with which cancelled work unwinds.
#[derive(Debug)]
pub struct Cancelled;

#[derive(Debug, Default)]
struct Gauge {
    fraction_bits: AtomicU32,
    cancelled: AtomicBool,
}

/// A handle on a stretch of one job's progress bar. The default is the whole of a new bar.
#[derive(Clone, Debug)]
pub struct Progress {
    gauge: Arc<Gauge>,
    from: f32,
    to: f32,
}

impl Default for Progress {
    fn default() -> Self {
        Self { gauge: Arc::default(), from: 0.0, to: 1.0 }
    }
}

impl Progress {
    /// Rounds of a tight loop between two reports.
    pub const INTERVAL: usize = 1 << 16;

    /// The share of this stretch between two fractions of it.
    pub fn stage(&self, from: f32, to: f32) -> Self {
        Self { gauge: Arc::clone(&self.gauge), from: self.at(from), to: self.at(to) }
    }

    /// A handle that moves no bar, and only learns of a cancellation.
    pub fn unseen(&self) -> Self {
        self.stage(0.0, 0.0)
    }

    /// The stretch of one among `count` steps that take equally long.
    pub fn step(&self, index: usize, count: usize) -> Self {
        self.stage(index as f32 / count as f32, (index + 1) as f32 / count as f32)
    }

    /// Moves the bar forward, or unwinds with [`Cancelled`].
    pub fn report(&self, done: usize, total: usize) {
        if self.is_cancelled() {
            std::panic::resume_unwind(Box::new(Cancelled));
        }
        let fraction = self.at((done as f32 / total.max(1) as f32).min(1.0));
        // Floats that are not negative order as their bits do.
        self.gauge.fraction_bits.fetch_max(fraction.to_bits(), Relaxed);
    }

    /// Like [`Self::report`], but cheap enough for every round of a loop that counts `done` up by one.
    #[inline]
    pub fn tick(&self, done: usize, total: usize) {
        if done.is_multiple_of(Self::INTERVAL) {
            self.report(done, total);
        }
    }

    pub fn fraction(&self) -> f32 {
        f32::from_bits(self.gauge.fraction_bits.load(Relaxed))
    }

    pub fn cancel(&self) {
        self.gauge.cancelled.store(true, Relaxed);
    }

    pub fn is_cancelled(&self) -> bool {
        self.gauge.cancelled.load(Relaxed)
    }

    fn at(&self, fraction: f32) -> f32 {
        self.from + fraction * (self.to - self.from)
    }
}
