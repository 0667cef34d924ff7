//! Independent pieces of work, done on several cores.

use std::num::NonZeroUsize;
use std::sync::LazyLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use rayon::iter::{IndexedParallelIterator, IntoParallelRefIterator, ParallelIterator};
use rayon::{ThreadPool, ThreadPoolBuilder};

use crate::solver::Progress;

/// One piece of work on a vast map takes hundreds of megabytes, so not every core of a large machine gets one.
const MAX_THREADS: usize = 4;

/// There is none if the system has no threads to spare.
static POOL: LazyLock<Option<ThreadPool>> = LazyLock::new(|| {
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    ThreadPoolBuilder::new().num_threads(cores.min(MAX_THREADS)).build().ok()
});

/// The result of `work` for each item, in their order. A cancellation or a panic unwinds in the caller.
pub fn map<T: Sync, R: Send>(items: &[T], progress: &Progress, work: impl Fn(&T) -> R + Sync) -> Vec<R> {
    let begun = AtomicUsize::new(0);
    let work = |item| {
        progress.report(begun.fetch_add(1, Relaxed), items.len());
        work(item)
    };
    match &*POOL {
        // The pieces differ much in length, so they are handed out one by one.
        Some(pool) => pool.install(|| items.par_iter().with_max_len(1).map(work).collect()),
        None => items.iter().map(work).collect(),
    }
}
