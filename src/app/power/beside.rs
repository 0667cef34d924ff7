//! What stands beside the heatmap: its colour bar and legend, one square cell by cell, and the best total by size.

use egui::{CursorIcon, Rangef, Rect, Ui};
use lucide_icons::Icon;

use super::grid::OpenGrid;
use super::grid::follow::Target;
use super::ties;
use crate::app::widgets::paint::{self, Plot};
use crate::app::widgets::{self, bold, theme};
use crate::render::power::{Heatmap, Shading, SizeChart, SquareChoice};
use crate::solver::Part;
use crate::wording::signed;

/// All lengths here are in points.
const WIDTHS: Rangef = Rangef { min: 204.0, max: 340.0 };
/// The legend keeps room for the best square of the size, so that the rest stays put under a drag.
const LEGEND_HEIGHT: f32 = 52.0;
const SUM_HEIGHT: f32 = 20.0;
const CHART_HEIGHT: f32 = 150.0;
/// The height of all that is in the column but the square's cells.
const OTHER_HEIGHT: f32 = 445.0;

/// The column takes the width that the heatmap cannot use, so that a larger square can show its numbers.
pub fn width_in(area: Rect) -> f32 {
    WIDTHS.clamp((area.width() - area.height() - 15.0).min(area.height() - OTHER_HEIGHT)).floor()
}

#[derive(Default)]
pub struct Column {
    pub charts_all_sizes: bool,
}

impl Column {
    pub fn ui(&mut self, ui: &mut Ui, heatmap: &Heatmap, has_bar: bool, grid: &mut OpenGrid) {
        ui.spacing_mut().item_spacing.y = 2.0;
        colours_ui(ui, heatmap, has_bar, grid);
        ui.add_space(theme::GAP);
        close_up_ui(ui, heatmap, grid);
        ui.add_space(theme::GAP);
        self.chart_ui(ui, &heatmap.by_size, grid);
    }

    fn chart_ui(&mut self, ui: &mut Ui, chart: &SizeChart, grid: &mut OpenGrid) {
        let palette = theme::tokens(ui).palette;
        let (icon, name) = if self.charts_all_sizes {
            (Icon::ZoomIn, "Chart the small sizes")
        } else {
            (Icon::ZoomOut, "Chart all 300 sizes")
        };
        let is_own = chart.solved.serial == *grid.serial();
        let title = if is_own {
            "Best total by size".to_owned()
        } else {
            format!("Best by size, for serial {}", chart.solved.serial)
        };
        self.charts_all_sizes ^= heading(ui, &title, Some((icon, name)));
        let plot = Plot::show(ui, "Chart of the best total by size", CHART_HEIGHT, |sketch, frame| {
            chart.draw(sketch, frame, palette);
        });
        let size_at = |position| chart.size_at(plot.frame, plot.unit, plot.screen.pixel(position).x);
        if let Some(size) = plot.response.interact_pointer_pos().map(size_at)
            && size != grid.size()
        {
            grid.dials.set_size(size);
        }
        if let Some(size) = plot.response.hover_pos().map(size_at) {
            plot.response.clone().on_hover_text_at_pointer(format!(
                "Size {size}: {}. Click to show it.",
                signed(chart.total(size))
            ));
        }
        let stop = chart.early_stop();
        let peak = chart.peak();
        if chart.is_stand_in {
            widgets::note(ui, "This is an example. Your own chart would give an answer away.");
        } else if chart.total(stop) < chart.total(peak) {
            let found = chart.total(stop);
            let best = chart.total(peak);
            widgets::note(
                ui,
                format!(
                    "Stopping at the first dip finds {found} at size {stop}, but size {peak} reaches {best}."
                ),
            );
        }
    }
}

fn colours_ui(ui: &mut Ui, heatmap: &Heatmap, has_bar: bool, grid: &mut OpenGrid) {
    let is_locked = heatmap.cells.locked.is_some();
    let (icon, name) =
        if is_locked { (Icon::Lock, "Unlock the scale") } else { (Icon::LockOpen, "Lock the scale") };
    // The powers of cells have one scale anyway.
    let lock = (heatmap.cells.shading == Shading::Totals).then_some((icon, name));
    if heading(ui, &heatmap.quantity(), lock) {
        grid.dials.lock_scale(!is_locked);
    }
    if has_bar {
        Plot::show(ui, "Colour bar", 32.0, |sketch, frame| {
            heatmap.cells.draw_horizontal_bar(sketch, frame);
        });
    }
    ui.vertical(|ui| {
        ui.set_min_height(LEGEND_HEIGHT);
        ui.spacing_mut().interact_size.y = LEGEND_HEIGHT / 2.0;
        paint::legend(ui, &heatmap.legend());
    });
}

fn close_up_ui(ui: &mut Ui, heatmap: &Heatmap, grid: &mut OpenGrid) {
    let side = ui.available_width();
    let close_up = heatmap.close_up();
    let is_located = heading(ui, &close_up.title(), Some((Icon::LocateFixed, "Locate this square")));
    let plot = Plot::show(ui, "The square, cell by cell", side, |sketch, frame| close_up.draw(sketch, frame));
    if plot.response.on_hover_cursor(CursorIcon::ZoomIn).clicked() || is_located {
        match close_up.choice {
            SquareChoice::Pinned => grid.locate(Target::Pinned),
            SquareChoice::Best => grid.locate(Target::BestOfSize),
            SquareChoice::Ordinary => grid.show_square(close_up.square),
        }
    }
    let (_, place) = ui.allocate_space(egui::vec2(side, SUM_HEIGHT));
    let row = &mut widgets::row_at(ui, place);
    row.spacing_mut().interact_size.y = SUM_HEIGHT;
    row.spacing_mut().item_spacing.x = 4.0;
    widgets::note(row, close_up.sum());
    // The ties of an answer are in its card.
    if let Some(highlight) = heatmap.highlights.iter().find(|highlight| highlight.part.is_none())
        && close_up.choice == SquareChoice::Best
    {
        ties::show(row, &highlight.name(), &highlight.best, Part::Two, grid);
    }
}

/// A heading with any small action at its right. Returns whether that was clicked.
fn heading(ui: &mut Ui, title: &str, action: Option<(Icon, &str)>) -> bool {
    let title = |ui: &mut Ui| ui.label(bold(title).small().weak());
    let button =
        |ui: &mut Ui| action.is_some_and(|(icon, name)| widgets::icon_button(ui, icon, name).clicked());
    egui::Sides::new().height(theme::ICON_BUTTON).shrink_left().truncate().show(ui, title, button).1
}
