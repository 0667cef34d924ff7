//! The summed-area table at work on one square.

use egui::{Align, Layout, RichText, Ui};

use crate::app::export;
use crate::app::player::{Pace, Player};
use crate::app::shared::Shared;
use crate::app::widgets::paint::Plot;
use crate::app::widgets::{self, bold};
use crate::check::power::lookups::{Effort, entries, lookups};
use crate::render::camera::Camera;
use crate::render::power::{Chart, Heatmap, Rectangles, Shading};
use crate::solver::Point;
use crate::solver::power::{Square, SquareSize};
use crate::wording::{grouped, signed};

/// It is near enough to the top left for all four rectangles to be seen with their cells' numbers.
const FIRST_CORNER: Point = Point::new(5, 4);
const STEPS: [&str; Rectangles::STEPS + 1] = [
    "Click any cell to move the square there.",
    "D has the square, and too much besides.",
    "B takes off all that lies above it.",
    "C takes off the left, and the corner again.",
    "A puts the corner back. The square is left.",
];

pub struct SummedArea {
    pub player: Player,
}

impl Default for SummedArea {
    fn default() -> Self {
        let player = Player::new(Pace::Lesson { steps_per_second: 0.6 }, Rectangles::STEPS);
        Self { player }
    }
}

impl SummedArea {
    pub fn mark(&self, heatmap: &mut Heatmap) {
        let survey = &heatmap.cells.survey;
        let square = heatmap.pinned.unwrap_or(Square::nearest(FIRST_CORNER, survey.size));
        let entries = Some(entries(&survey.solved.grid, square));
        heatmap.chart = Some(Chart::Rectangles(Rectangles { square, entries, step: self.player.step() }));
        heatmap.cells.shading = Shading::Powers;
        heatmap.highlights.clear();
        heatmap.pinned = None;
    }
}

/// Reads the lookups from the finished `heatmap`, which holds none that would give an answer away.
pub fn ui(ui: &mut Ui, heatmap: &Heatmap, camera: Camera, shared: &mut Shared) {
    let Some(Chart::Rectangles(rectangles)) = &heatmap.chart else { return };
    widgets::prose(
        ui,
        "Each entry `T(X,Y)` of the table holds the sum of all cells from the top left up to `X,Y`.",
    );
    Plot::show(ui, "The four rectangles", 160.0, |sketch, frame| {
        rectangles.draw(sketch, frame, heatmap.cells.palette);
    });
    ui.label(STEPS[rectangles.step]);
    widgets::card(ui, |ui| lookups_ui(ui, rectangles));
    widgets::prose(
        ui,
        "Fill it in reading order, with 0 off the grid:\n`T(X,Y) = power + T(X−1,Y) + T(X,Y−1) − T(X−1,Y−1)`",
    );
    savings_ui(ui, rectangles.square.size());
    export::offer_gif(ui, camera, shared);
}

fn lookups_ui(ui: &mut Ui, rectangles: &Rectangles) {
    let told = |number: Option<i32>| number.map_or("hidden".to_owned(), signed);
    for (index, lookup) in lookups(rectangles.square).into_iter().enumerate() {
        let name = format!("{} {}", if lookup.sign > 0 { '+' } else { '−' }, lookup.name);
        let place = format!("T({},{})", lookup.reach.width, lookup.reach.height);
        let texts = [name, place, told(rectangles.entries.map(|entries| entries[index]))]
            .map(|text| RichText::new(text).monospace());
        row(ui, if index < rectangles.step { texts } else { texts.map(RichText::weak) });
    }
    row(
        ui,
        ["Total".to_owned(), rectangles.square.to_string(), told(rectangles.sum(Rectangles::STEPS))]
            .map(bold),
    );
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
            row(
                ui,
                [name, grouped(effort.plain), grouped(effort.with_table)]
                    .map(|text| RichText::new(text).small()),
            );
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
