//! All serials: the answers of every grid that there is.

use std::sync::Arc;

use super::behaviour::{Behaviour, Bench, Definition, Entry};
use crate::render::Picture;
use crate::render::camera::Camera;
use crate::render::power::{Atlas, Chart, Heatmap, Winner};
use crate::solver::power::{CLASSES, PowerGrid, Serial};
use crate::solver::{Part, Point, Progress};
use crate::state::analysis::GridAnalysis;
use crate::state::disclosure::Secret;
use crate::state::task::Task;
use crate::state::{Puzzle, Tab};

#[derive(Clone, Debug)]
pub enum AtlasAction {
    Show(Part),
    /// Shows another serial's grid, without choosing it.
    Preview(Option<Serial>),
}

/// By part, then by serial.
type Winners = [Arc<[Winner]>; 2];

pub struct AllSerials {
    part: Part,
    /// They depend on no document, so they are kept.
    winners: Option<Winners>,
    solving: Task<Winners>,
    preview: Option<GridAnalysis>,
}

impl Default for AllSerials {
    fn default() -> Self {
        Self { part: Part::Two, winners: None, solving: Task::default(), preview: None }
    }
}

impl AllSerials {
    pub fn previewed(&self) -> Option<&Serial> {
        self.preview.as_ref().map(GridAnalysis::serial)
    }

    fn atlas(&self, marked: &Serial) -> Option<Atlas> {
        Some(Atlas::new(self.part, Arc::clone(&self.winners.as_ref()?[self.part as usize]), marked.class()))
    }
}

fn solve_all(progress: &Progress) -> Winners {
    let answers = (0..CLASSES).map(|class| {
        progress.report(class, CLASSES);
        PowerGrid::new(&Serial::from(class as u32)).answers()
    });
    let answers: Vec<_> = answers.collect();
    Part::BOTH.map(|part| {
        let bests = answers.iter().map(|answers| answers.of(part));
        bests.map(|best| Winner { square: best.square(), total: best.total() }).collect()
    })
}

impl Definition for AllSerials {
    const ENTRY: Entry = Entry {
        title: "All serials",
        summary: "There are only 1000 grids. See where all their best squares lie.",
        tab: Tab::Understand,
        puzzle: Puzzle::Power,
        explains_pin: true,
    };
    type Action = AtlasAction;

    fn act(&mut self, action: AtlasAction, _: &mut Bench<'_>) {
        match action {
            AtlasAction::Show(part) => self.part = part,
            AtlasAction::Preview(serial) => self.preview = serial.map(GridAnalysis::new),
        }
    }
}

impl Behaviour for AllSerials {
    fn start(&mut self, bench: &mut Bench<'_>) {
        bench.view.set_camera(Camera::Fitted);
        self.refresh(bench);
    }

    fn refresh(&mut self, bench: &mut Bench<'_>) {
        self.preview = None;
        if self.winners.is_none() && !self.solving.is_awaited() {
            self.solving = bench.workers.start("Solving all 1000 grids", solve_all);
        }
    }

    fn close(&mut self) {
        (self.solving, self.preview) = (Task::default(), None);
    }

    fn take_results(&mut self, _: &mut Bench<'_>) {
        self.winners = self.solving.take().or(self.winners.take());
    }

    fn serial_at(&self, cell: Point, bench: &Bench<'_>) -> Option<Serial> {
        let atlas = self.atlas(bench.analysis.grid()?.serial())?;
        let class = atlas.serial_at(cell).filter(|_| bench.disclosure.allows(Secret::Answer(self.part)))?;
        Some(Serial::from(class as u32))
    }

    fn mark(&self, picture: &mut Picture) {
        let Picture::Power(heatmap) = picture else { return };
        if let Some(other) = &self.preview {
            heatmap.cells.survey.0 = other.survey(heatmap.cells.survey.size, heatmap.cells.survey.shading);
        }
        if let Some(atlas) = self.atlas(&heatmap.cells.survey.serial) {
            *heatmap =
                Heatmap { chart: Some(Chart::Serials(atlas)), highlights: Vec::new(), ..heatmap.clone() };
        }
    }
}
