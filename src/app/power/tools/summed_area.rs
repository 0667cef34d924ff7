//! The summed-area table in three chapters: built on a small grid, used there, and used on the user's grid.

use std::sync::Arc;

use egui::{Align, Layout, RichText, Ui};
use lucide_icons::Icon;

use crate::app::page::player::{self, Pace, Player};
use crate::app::widgets::paint::{self, Plot};
use crate::app::widgets::{self, bold, theme};
use crate::render::Picture;
use crate::render::power::{Chart, GridTopic, HeatCells, Heatmap, Rectangles, Shading, SmallGrid};
use crate::solver::Point;
use crate::solver::power::lookups::Effort;
use crate::solver::power::{Square, SquareSize};
use crate::wording::grouped;

/// It leaves cells on every side of the small grid's square.
const FIRST_CORNER: Point = Point::new(2, 2);
const STEPS: [&str; Rectangles::STEPS + 1] = [
    "Click a cell to move the square there.",
    "D has the square, and too much besides.",
    "B takes off all that lies above it.",
    "C takes off the left, and the corner again.",
    "A puts the corner back. The square is left.",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    Build,
    LookUp,
    OwnGrid,
}

pub struct SummedAreaTool {
    pub player: Player,
    chapter: Chapter,
    /// The top-left cell of the small grid's square.
    corner: Point,
}

impl SummedAreaTool {
    /// The lesson, playing from the start of a chapter.
    pub fn at(chapter: Chapter) -> Self {
        let (steps_per_second, steps) =
            if chapter == Chapter::Build { (0.8, SmallGrid::CELLS.area()) } else { (0.5, Rectangles::STEPS) };
        Self { player: Player::new(Pace::Lesson { steps_per_second }, steps), chapter, corner: FIRST_CORNER }
    }

    pub fn is_on_small_grid(&self) -> bool {
        self.chapter != Chapter::OwnGrid
    }

    /// The chapter to go on with, once this one has ended.
    pub fn next_chapter(&self) -> Option<Chapter> {
        match self.chapter {
            _ if self.player.step() < self.player.end() => None,
            Chapter::Build => Some(Chapter::LookUp),
            Chapter::LookUp => Some(Chapter::OwnGrid),
            Chapter::OwnGrid => None,
        }
    }

    /// A click on a cell of the small grid or on its entry.
    pub fn select(&mut self, cell: Point) {
        if self.chapter == Chapter::Build {
            self.player.pause_at(SmallGrid::CELLS.index_of(cell) + 1);
        } else {
            let last = SmallGrid::CELLS.width - SquareSize::PART_ONE.get();
            self.corner = Point::new(cell.x.min(last), cell.y.min(last));
        }
    }

    /// The top left of the grid that has these `cells`.
    pub fn small_grid(&self, cells: HeatCells) -> SmallGrid {
        let square = Square::nearest(self.corner, SquareSize::PART_ONE);
        let topic =
            if self.chapter == Chapter::LookUp { GridTopic::LookingUp(square) } else { GridTopic::Filling };
        SmallGrid { cells: HeatCells { shading: Shading::Powers, ..cells }, topic, step: self.player.step() }
    }

    pub fn mark(&self, heatmap: &mut Heatmap) {
        if self.is_on_small_grid() {
            return;
        }
        let survey = &heatmap.cells.survey;
        let square = heatmap.pinned.unwrap_or(survey.best.square());
        let table = Some(Arc::clone(survey.solved.table()));
        heatmap.chart = Some(Chart::Rectangles(Rectangles { square, table, step: self.player.step() }));
        // It is the cells that the rectangles add up.
        heatmap.cells.shading = Shading::Powers;
        heatmap.highlights.clear();
    }

    /// Reads the numbers from the finished `picture`, which holds none that would give an answer away.
    /// Returns the chapter that the user asks for.
    pub fn ui(&self, ui: &mut Ui, picture: &Picture) -> Option<Chapter> {
        let mut chosen = self.chapter;
        let chapters = [
            (Chapter::Build, "Build it"),
            (Chapter::LookUp, "Four lookups"),
            (Chapter::OwnGrid, "Your grid"),
        ];
        widgets::segments(ui, &mut chosen, &chapters);
        match (picture, picture.chart()) {
            (Picture::Small(small), _) => small_grid_ui(ui, small),
            (_, Some(Chart::Rectangles(rectangles))) => own_grid_ui(ui, rectangles),
            _ => {}
        }
        if let Some(next) = self.next_chapter() {
            let label =
                if next == Chapter::LookUp { "Now take a square from it" } else { "Now do it on your grid" };
            if widgets::link(ui, Icon::ArrowRight, label) {
                chosen = next;
            }
        }
        player::offer_gif(ui);
        (chosen != self.chapter).then_some(chosen)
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
    let (palette, name) = (theme::tokens(ui).palette, format!("The table. {}", rectangles.equation()));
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
