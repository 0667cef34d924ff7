//! The best total of each size, and where a search that stops at the first dip ends.

use std::sync::Arc;

use super::behaviour::{Behaviour, Bench, Definition, Entry};
use crate::render::Picture;
use crate::render::power::{Chart, SizeChart};
use crate::state::{Puzzle, Tab};

#[derive(Clone, Copy, Debug, Default)]
pub struct ChartOptions {
    pub shows_all_sizes: bool,
}

#[derive(Default)]
pub struct BySize {
    options: ChartOptions,
    totals: Option<Arc<[i32]>>,
}

impl Definition for BySize {
    const ENTRY: Entry = Entry {
        title: "Best total by size",
        summary: "A chart of how the best total rises, dips and falls.",
        puzzle: Puzzle::Power,
        tab: Tab::Understand,
        explains_pin: false,
    };
    type Action = ChartOptions;

    fn act(&mut self, options: ChartOptions, _: &mut Bench<'_>) {
        self.options = options;
    }
}

impl Behaviour for BySize {
    fn start(&mut self, bench: &mut Bench<'_>) {
        self.totals = bench.analysis.grid().map(|grid| Arc::clone(grid.best_totals()));
    }

    fn close(&mut self) {
        self.totals = None;
    }

    fn mark(&self, picture: &mut Picture) {
        if let Picture::Power(heatmap) = picture {
            let (survey, shows_all_sizes) = (&heatmap.cells.survey, self.options.shows_all_sizes);
            heatmap.chart = self.totals.clone().map(|totals| {
                Chart::BySize(SizeChart {
                    serial: survey.serial.clone(),
                    totals,
                    shows_all_sizes,
                    chosen: survey.size,
                })
            });
        }
    }
}
