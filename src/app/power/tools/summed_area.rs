//! Summed-area table: its lesson, with the words and the figures that go beside each chapter.

use std::sync::Arc;

use egui::{Align, Layout, RichText, Ui};
use lucide_icons::Icon;

use crate::app::page::player::{self, Player, Step};
use crate::app::page::tool::{AfterClick, ExtraPlace, Section, Tool, ToolContext, ToolRow};
use crate::app::power::grid::OpenGrid;
use crate::app::power::lesson::{self, Chapter, TableLesson};
use crate::app::session::settings::Settings;
use crate::app::widgets::paint::{self, Plot};
use crate::app::widgets::{self, bold, theme};
use crate::render::camera::Camera;
use crate::render::power::{Chart, Heatmap, Place, Rectangles, Shading, SmallGrid};
use crate::solver::power::SquareSize;
use crate::solver::power::lookups::Effort;
use crate::wording::grouped;

const STEPS: [&str; Rectangles::STEPS + 1] = [
    "Click a cell to move the square there.",
    "D has the square, and too much besides.",
    "B takes off all that lies above it.",
    "C takes off the left, and the corner again.",
    "A puts the corner back. The square is left.",
];

pub struct SummedArea {
    pub lesson: TableLesson,
}

impl Default for SummedArea {
    fn default() -> Self {
        Self { lesson: TableLesson::at(Chapter::Build) }
    }
}

impl Tool<OpenGrid> for SummedArea {
    fn row(&self) -> ToolRow {
        ToolRow {
            name: TableLesson::NAME,
            section: Section::Explore,
            icon: Icon::Table2,
            title: "Summed-area table",
            summary: "Any square's total from four lookups",
            opener: None,
        }
    }

    fn ui(&mut self, ui: &mut Ui, heatmap: &Heatmap, context: &mut ToolContext<'_, OpenGrid>) {
        let mut chosen = self.lesson.chapter();
        let chapters = [
            (Chapter::Build, "Build it"),
            (Chapter::LookUp, "Four lookups"),
            (Chapter::OwnGrid, "Your grid"),
        ];
        widgets::segments(ui, &mut chosen, &chapters);
        if let Some(scene) = self.lesson.scene() {
            small_grid_ui(ui, &scene.picture(heatmap.cells.clone()));
        } else if let Some(Chart::Rectangles(rectangles)) = &heatmap.chart {
            own_grid_ui(ui, rectangles);
        }
        if let Some(next) = self.lesson.next_chapter() {
            let label =
                if next == Chapter::LookUp { "Now take a square from it" } else { "Now do it on your grid" };
            if widgets::link(ui, Icon::ArrowRight, label) {
                chosen = next;
            }
        }
        player::offer_gif(ui);
        if chosen != self.lesson.chapter() {
            self.lesson = TableLesson::start(chosen, context.subject);
        }
    }

    fn mark(&self, heatmap: &mut Heatmap, _: &OpenGrid) {
        if self.is_on_small_grid() {
            return;
        }
        let survey = &heatmap.cells.survey;
        let square = heatmap.pinned.unwrap_or(survey.best.square());
        let table = Some(Arc::clone(survey.solved.table()));
        heatmap.chart =
            Some(Chart::Rectangles(Rectangles { square, table, step: self.lesson.player.step() }));
        // It is the cells that the rectangles add up.
        heatmap.cells.shading = Shading::Powers;
        heatmap.highlights.clear();
    }

    fn update(&mut self, context: &mut ToolContext<'_, OpenGrid>) {
        // Whoever has asked for something on the heatmap goes on with the lesson there.
        if self.is_on_small_grid() && !context.subject.shows_small_grid() {
            self.lesson = TableLesson::at(Chapter::OwnGrid);
        }
        context.subject.show_small_grid(self.lesson.scene());
    }

    fn open(&mut self, grid: &mut OpenGrid, _: &Settings) {
        self.lesson = TableLesson::start(Chapter::Build, grid);
    }

    fn close(&mut self, grid: &mut OpenGrid) {
        grid.leave_small_grid();
        grid.camera = Camera::Fitted;
    }

    fn click(&mut self, place: Place, _: &mut OpenGrid, _: &Settings) -> AfterClick {
        if self.is_on_small_grid() {
            self.lesson.select(place.cell);
        }
        AfterClick::Pin
    }

    fn click_advice(&self) -> Option<&'static str> {
        Some(if self.is_on_small_grid() { lesson::CLICK_ADVICE } else { "click to move the square" })
    }

    fn player(&self) -> Option<&Player> {
        Some(&self.lesson.player)
    }

    fn player_mut(&mut self) -> Option<&mut Player> {
        Some(&mut self.lesson.player)
    }

    fn step(&mut self, step: Step, grid: &mut OpenGrid, _: &Settings) -> bool {
        match self.lesson.next_chapter() {
            Some(chapter) if step == Step::Forward => self.lesson = TableLesson::start(chapter, grid),
            _ => self.lesson.player.take_step(step),
        }
        true
    }

    /// On the user's grid the lesson follows the sliders, so they keep their place under the picture.
    fn extra_place(&self, grid: &OpenGrid, _: &Settings) -> Option<ExtraPlace> {
        if grid.shows_small_grid() { None } else { Some(ExtraPlace::Foot) }
    }

    fn extra_ui(&mut self, ui: &mut Ui, _: &mut OpenGrid, _: &Settings) {
        player::controls_ui(ui, &mut self.lesson.player);
    }
}

impl SummedArea {
    fn is_on_small_grid(&self) -> bool {
        self.lesson.chapter() != Chapter::OwnGrid
    }
}

fn small_grid_ui(ui: &mut Ui, small: &SmallGrid) {
    let paragraphs = if small.square().is_some() {
        [
            "An entry is the sum of a rectangle that starts at the top left. Four such rectangles cut out any square, however large.",
            STEPS[small.step],
        ]
    } else {
        [
            "The entry `T(X,Y)` is the sum of all cells from the top left up to `X,Y`. Row 0 and column 0 hold zeros.",
            "Fill it in reading order. The entries to the left and above both hold the one at the corner, so that is taken off once.",
        ]
    };
    for paragraph in paragraphs {
        widgets::prose(ui, paragraph);
    }
    paint::legend(ui, &small.legend());
}

fn own_grid_ui(ui: &mut Ui, rectangles: &Rectangles) {
    ui.label("The table of the whole grid is built in the same way. Here it is, around the square:");
    let palette = theme::tokens(ui).palette;
    let name = format!("The table. {}", rectangles.equation());
    Plot::show(ui, &name, Rectangles::HEIGHT as f32, |sketch, frame| rectangles.draw(sketch, frame, palette));
    ui.label(STEPS[rectangles.step]);
    savings_ui(ui, rectangles.square.size());
}

fn savings_ui(ui: &mut Ui, size: SquareSize) {
    let whole = Effort::of_search(SquareSize::all());
    widgets::card(ui, |ui| {
        row(ui, ["Additions", "Cell by cell", "By table"].map(|name| bold(name).small().weak()));
        for (name, effort) in [
            ("This square".to_owned(), Effort::of_square(size)),
            (format!("All {size}×{size}"), Effort::of_search([size])),
            ("Part 2".to_owned(), whole),
        ] {
            let texts = [name, grouped(effort.plain), grouped(effort.with_table)];
            row(ui, texts.map(|text| RichText::new(text).small()));
        }
    });
    ui.label(format!("For part 2 that is {} times less work.", grouped(whole.plain / whole.with_table)));
}

/// A name at the left, and two figures that are aligned to the right.
fn row(ui: &mut Ui, [name, middle, last]: [RichText; 3]) {
    let (_, rect) = ui.allocate_space(egui::vec2(ui.available_width(), 16.0));
    widgets::row_at(ui, rect).label(name);
    for (text, share) in [(middle, 0.68), (last, 1.0)] {
        let place = egui::UiBuilder::new().max_rect(rect.with_max_x(rect.left() + share * rect.width()));
        ui.new_child(place.layout(Layout::right_to_left(Align::Center))).label(text);
    }
}
