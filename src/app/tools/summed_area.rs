//! The summed-area table. Its timeline is under the picture.

use egui::{Align, Grid, Layout, RichText, Ui};

use super::page::Page;
use super::plot::Plot;
use crate::app::theme;
use crate::app::widgets::{self, bold, note};
use crate::check::power::lookups::{Effort, lookups};
use crate::render::power::{Chart, Rectangles};
use crate::solver::power::SquareSize;
use crate::state::tools::Shows;
use crate::state::tools::summed_area::SummedArea;
use crate::wording::{grouped, signed};

const STEPS: [&str; Rectangles::STEPS + 1] = [
    "Click any cell to move the square there.",
    "D has the square, and too much besides.",
    "B takes off all that lies above it.",
    "C takes off the left, and the corner again.",
    "A puts the corner back. The square is left.",
];

impl Shows<SummedArea> for Page<'_> {
    fn show(&mut self, _: &SummedArea) {
        let ui = &mut *self.ui;
        let picture = self.link.shown().picture(theme::palette(ui), None);
        let Some(chart @ Chart::Rectangles(rectangles)) = picture.chart() else { return };
        ui.label("Each entry T(X, Y) of the table holds the sum of all cells from the top left up to X, Y.");
        Plot::show(ui, "The four rectangles", chart, 170.0);
        ui.label(STEPS[rectangles.step]);
        entries(ui, rectangles);
        savings(ui, rectangles.square.size());
        note(
            ui,
            "Fill it in reading order: T(X, Y) = power + T(X−1, Y) + T(X, Y−1) − T(X−1, Y−1), with 0 off the grid.",
        );
        self.offer_gif();
    }
}

fn entries(ui: &mut Ui, rectangles: &Rectangles) {
    let told = |number: Option<i32>| number.map_or("hidden".to_owned(), signed);
    table(ui, "lookups", |ui| {
        for (index, lookup) in lookups(rectangles.square).into_iter().enumerate() {
            let style = |text: String| {
                if index < rectangles.step { RichText::new(text) } else { RichText::new(text).weak() }
            };
            let name = format!("{} {}", if lookup.sign > 0 { '+' } else { '−' }, lookup.name);
            let place = format!("T({}, {})", lookup.reach.width, lookup.reach.height);
            row(ui, [name, place, told(rectangles.entries.map(|entries| entries[index]))].map(style));
        }
        let sum = told(rectangles.sum(Rectangles::STEPS));
        row(ui, ["Total".to_owned(), rectangles.square.to_string(), sum].map(bold));
    });
}

fn savings(ui: &mut Ui, size: SquareSize) {
    widgets::section(ui, "Additions");
    let whole = Effort::of_search(SquareSize::all());
    table(ui, "savings", |ui| {
        row(ui, ["", "Cell by cell", "By table"].map(|name| RichText::new(name).small().weak()));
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

fn table(ui: &mut Ui, name: &str, rows: impl FnOnce(&mut Ui)) {
    Grid::new(name)
        .num_columns(3)
        .min_row_height(20.0)
        .min_col_width(72.0)
        .spacing([8.0, 0.0])
        .show(ui, rows);
}

fn row(ui: &mut Ui, [name, middle, last]: [RichText; 3]) {
    ui.label(name);
    for (text, width) in [(middle, 104.0), (last, 100.0)] {
        ui.allocate_ui_with_layout(egui::vec2(width, 20.0), Layout::right_to_left(Align::Center), |ui| {
            ui.add(egui::Label::new(text).extend())
        });
    }
    ui.end_row();
}
