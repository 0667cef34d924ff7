//! All serials: the answers of every grid that there is.

use std::sync::Arc;

use egui::Ui;

use crate::app::session::task::{Task, Workers};
use crate::app::widgets::paint::Plot;
use crate::app::widgets::{self, bold, note};
use crate::render::power::{Atlas, Chart, Heatmap, SolvedGrid, Survey, Winner};
use crate::solver::power::{CLASSES, PowerGrid, Serial};
use crate::solver::{Part, Progress};

const CHART_HEIGHT: f32 = 300.0;

/// The best square of each grid, by part and then by serial.
type Winners = [Arc<[Winner]>; 2];

pub struct AllSerials {
    part: Part,
    /// They depend on no input, so they are kept.
    winners: Option<Winners>,
    /// It is `None` until the tool is opened. One that was cancelled stays, so that it is not started again.
    solving: Option<Task<Winners>>,
    /// The grid under the pointer, which is shown without being chosen.
    preview: Option<Arc<Survey>>,
}

impl Default for AllSerials {
    fn default() -> Self {
        Self { part: Part::Two, winners: None, solving: None, preview: None }
    }
}

impl AllSerials {
    pub fn close(&mut self) {
        self.solving = None;
        self.preview = None;
    }

    pub fn update(&mut self, workers: &Workers) {
        if self.winners.is_none() {
            self.winners =
                self.solving.get_or_insert_with(|| workers.start("Solving all 1000 grids", solve_all)).take();
        }
    }

    pub fn mark(&self, heatmap: &mut Heatmap) {
        let Some(winners) = &self.winners else { return };
        let survey = &mut heatmap.cells.survey;
        if let Some(other) = &self.preview {
            survey.0 = Arc::clone(other);
            heatmap.by_size.solved = Arc::clone(&other.solved);
        }
        let atlas = Atlas::new(self.part, Arc::clone(&winners[self.part as usize]), survey.serial().class());
        heatmap.chart = Some(Chart::Serials(atlas));
        heatmap.highlights.clear();
    }

    /// Reads the answers from the finished `heatmap`, which ties none that is hidden to its serial.
    /// Returns the serial that the user asks to go to.
    pub fn ui(&mut self, ui: &mut Ui, heatmap: &Heatmap) -> Option<Serial> {
        ui.label("Only a serial's last three digits matter. The picture outlines the best square of all 1000 grids.");
        let Some(Chart::Serials(atlas)) = &heatmap.chart else { return None };
        widgets::segments(ui, &mut self.part, &[(Part::One, "Part 1"), (Part::Two, "Part 2")]);

        let name = "Charts of the answers by serial";
        let plot = Plot::show(ui, name, CHART_HEIGHT, |sketch, frame| {
            atlas.draw(sketch, frame, heatmap.cells.palette);
        });
        let near = plot
            .response
            .hover_pos()
            .and_then(|at| atlas.serial_near(plot.frame, plot.unit, plot.screen.pixel(at)));
        let pointed = near.map(|class| Serial::from(class as u32));
        if pointed.as_ref() != self.preview.as_deref().map(Survey::serial) {
            let size = heatmap.cells.survey.size;
            self.preview = pointed.clone().map(|serial| Survey::new(SolvedGrid::new(serial), size));
        }

        if let Some(class) = atlas.marked() {
            let Winner { square, total } = atlas.winners()[class];
            ui.label(bold(format!("Serial {class}: {}, total {total}", square.submission(atlas.part))));
            note(ui, "Point at a dot or a square to preview its serial, and click to go there.");
        } else {
            note(ui, format!("{} is hidden, so no answer is shown with its serial.", atlas.part));
        }
        let sizes = || atlas.winners().iter().map(|winner| winner.square.size());
        if atlas.part == Part::Two
            && let (Some(least), Some(most)) = (sizes().min(), sizes().max())
        {
            ui.label(format!("Best sizes run from {least} to {most}."));
        }
        if plot.response.clicked() { pointed } else { None }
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
