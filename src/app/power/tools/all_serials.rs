//! All serials: the answers of every grid that there is.

use std::sync::Arc;

use egui::Ui;
use lucide_icons::Icon;

use crate::app::page::tool::{AfterClick, Section, Tool, ToolContext, ToolRow};
use crate::app::power::grid::OpenGrid;
use crate::app::session::settings::Settings;
use crate::app::session::task::Task;
use crate::app::widgets::paint::Plot;
use crate::app::widgets::{self, bold, note};
use crate::render::camera::Camera;
use crate::render::palette::Palette;
use crate::render::power::{Atlas, Chart, Heatmap, Place, SolvedGrid, Survey, Winner};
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

impl Tool<OpenGrid> for AllSerials {
    fn row(&self) -> ToolRow {
        ToolRow {
            name: "all-serials",
            section: Section::Explore,
            icon: Icon::ChartScatter,
            title: "All serials",
            summary: "The best squares of all 1000 grids",
            opener: None,
        }
    }

    fn ui(&mut self, ui: &mut Ui, heatmap: &Heatmap, context: &mut ToolContext<'_, OpenGrid>) {
        ui.label("Only a serial's last three digits matter. The picture outlines the best square of all 1000 grids.");
        let Some(Chart::Serials(atlas)) = &heatmap.chart else { return };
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
        if plot.response.clicked()
            && let Some(serial) = pointed
        {
            context.subject.dials.set_serial(serial);
        }
    }

    fn mark(&self, heatmap: &mut Heatmap, _: &OpenGrid) {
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

    fn update(&mut self, context: &mut ToolContext<'_, OpenGrid>) {
        let workers = &context.session.workers;
        if self.winners.is_none() {
            self.winners =
                self.solving.get_or_insert_with(|| workers.start("Solving all 1000 grids", solve_all)).take();
        }
    }

    fn open(&mut self, grid: &mut OpenGrid, _: &Settings) {
        grid.camera = Camera::Fitted;
    }

    fn close(&mut self, _: &mut OpenGrid) {
        self.solving = None;
        self.preview = None;
    }

    /// The finished heatmap ties no hidden answer to its serial, so the click is read from there.
    fn click(&mut self, place: Place, grid: &mut OpenGrid, settings: &Settings) -> AfterClick {
        let heatmap = grid.heatmap(&Palette::DARK, settings, |heatmap| self.mark(heatmap, grid));
        if let Some(Chart::Serials(atlas)) = heatmap.chart
            && let Some(class) = atlas.serial_at(place.cell)
        {
            grid.dials.set_serial(Serial::from(class as u32));
        }
        AfterClick::Nothing
    }

    fn click_advice(&self) -> Option<&'static str> {
        Some("click a square to go to its serial")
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
