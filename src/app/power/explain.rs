//! The Explain tools of Chronal Charge.

use std::sync::Arc;

use egui::{Grid, Ui};

use crate::app::check;
use crate::app::tools::{disclosure, tool};
use crate::app::widgets::{self, bold, note};
use crate::solver::Part;
use crate::solver::power::{Arithmetic, Best, pitfalls};
use crate::state::command::Command;
use crate::state::power::PowerState;
use crate::state::{Session, Tool};
use crate::wording::counted;

pub fn show(ui: &mut Ui, session: &mut Session) {
    ui.spacing_mut().item_spacing.y = 0.0;
    tool(ui, session, Tool::Check, Command::Check.entry().label, |ui, session| {
        check::show(ui, session, |_, _, _| {});
        your_square(ui, &mut session.power);
    });
    tool(ui, session, Tool::Pin, "How is a cell's power found?", |ui, session| {
        arithmetic(ui, &session.power);
    });
    ui.add_enabled_ui(!session.hides_answers, |ui| {
        let state = &mut session.power;
        let is_open = state.shows_chart && ui.is_enabled();
        state.shows_chart ^= disclosure(ui, Command::Chart.entry().label, is_open, |ui| first_dip(ui, state));
        tool(ui, session, Tool::Ties, "Tied squares", |ui, session| ties(ui, &mut session.power));
    });
}

fn your_square(ui: &mut Ui, state: &mut PowerState) {
    let Some(square) = state.guess else { return };
    let total = state.total(square);
    widgets::split_row(
        ui,
        |ui| drop(ui.weak(format!("Your square's total is {total}."))),
        |ui| {
            if ui.button("Show").accessible_name("Show your square").clicked() {
                state.go_to_square(square);
            }
        },
    );
}

fn arithmetic(ui: &mut Ui, state: &PowerState) {
    let Some(cell) = state.pinned else {
        return note(ui, "Click a cell to see each step from its position to its power.");
    };
    let Arithmetic { rack, times_y, serial, plus_serial, times_rack, hundreds, power } =
        Arithmetic::new(state.serial(), cell);
    ui.label(bold(format!("Cell {cell} has power {power}")));
    Grid::new("arithmetic").min_row_height(18.0).spacing([10.0, 2.0]).show(ui, |ui| {
        for (step, sum) in [
            ("Rack", format!("{} + 10 = {rack}", cell.column())),
            ("Times Y", format!("{rack} × {} = {times_y}", cell.row())),
            ("Plus serial", format!("{times_y} + {serial} = {plus_serial}")),
            ("Times rack", format!("{plus_serial} × {rack} = {times_rack}")),
            ("Hundreds", hundreds.to_string()),
            ("Minus 5", format!("{hundreds} − 5 = {power}")),
        ] {
            ui.label(egui::RichText::new(step).small().weak());
            ui.small(sum);
            ui.end_row();
        }
    });
    if u64::from(state.serial().saturating_value()) != serial {
        note(ui, "Only the serial's last three digits can change a hundreds digit.");
    }
    if let Some((square, total)) = state.square_at(cell) {
        note(ui, format!("The {0}×{0} square from here totals {total}.", square.size()));
    }
}

fn first_dip(ui: &mut Ui, state: &mut PowerState) {
    let stop = pitfalls::last_size_before_dip(&state.best_totals);
    let (found, best) = (state.best_totals[stop.get() - 1], &state.survey.answers.part2);
    note(
        ui,
        if found < best.total() {
            format!(
                "Stopping at the first dip fails here. It finds {found} at size {stop}, but size {} reaches {}.",
                best.square().size(),
                best.total()
            )
        } else {
            format!(
                "Here the first dip comes after the peak, at size {}. For most serials it comes too early.",
                stop.get() + 1
            )
        },
    );
    ui.checkbox(&mut state.charts_all_sizes, "Chart all 300 sizes");
}

fn ties(ui: &mut Ui, state: &mut PowerState) {
    let survey = Arc::clone(&state.survey);
    let mut lists = Part::BOTH.map(|part| (part.to_string(), survey.answers.of(part))).to_vec();
    if lists.iter().all(|(_, best)| **best != survey.best_of_size) {
        lists.push((format!("Size {}", survey.size), &survey.best_of_size));
    }
    for (name, best) in lists {
        ui.push_id(&name, |ui| tie_list(ui, state, &name, best));
    }
    note(ui, "Among ties, the answer is the smallest size, then the smallest Y, then the smallest X.");
}

fn tie_list(ui: &mut Ui, state: &mut PowerState, name: &str, best: &Best) {
    const PER_ROW: usize = 3;
    let squares = best.squares();
    ui.label(
        bold(format!("{name}: {} with total {}", counted(squares.len(), "square"), best.total())).small(),
    );
    ui.spacing_mut().button_padding.x = 5.0;
    let (row_height, rows) = (ui.spacing().interact_size.y, squares.len().div_ceil(PER_ROW));
    egui::ScrollArea::vertical()
        .max_height(4.0 * row_height)
        .min_scrolled_height(4.0 * row_height)
        .show_rows(ui, row_height, rows, |ui, rows| {
            for row in squares.chunks(PER_ROW).skip(rows.start).take(rows.len()) {
                ui.horizontal(|ui| {
                    for &square in row {
                        if ui.button(egui::RichText::new(square.to_string()).small()).clicked() {
                            state.go_to_square(square);
                        }
                    }
                });
            }
        });
}
