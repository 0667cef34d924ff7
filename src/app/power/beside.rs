//! What stands beside the heatmap: its colour bar, its legend, and the best total by size.

use egui::Ui;
use lucide_icons::Icon;

use super::PowerPage;
use crate::app::shared::Shared;
use crate::app::widgets::paint::{self, Plot};
use crate::app::widgets::{self, bold, theme};
use crate::render::power::Heatmap;
use crate::solver::Part;
use crate::wording::signed;

/// The legend keeps room for the best square of the size, so that the chart stays put under a drag.
const LEGEND_HEIGHT: f32 = 3.0 * theme::CONTROL_HEIGHT;
const CHART_HEIGHT: f32 = 190.0;

impl PowerPage {
    pub(super) fn beside_ui(&mut self, ui: &mut Ui, zoom: f64, has_bar: bool, shared: &Shared) {
        let mut heatmap = self.heatmap(theme::tokens(ui).palette, true, &shared.settings);
        heatmap.look_from(zoom);
        self.colours_ui(ui, &heatmap, has_bar);
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            ui.set_min_height(LEGEND_HEIGHT);
            for (index, key) in heatmap.legend().iter().enumerate() {
                ui.horizontal(|ui| {
                    paint::legend_entry(ui, key);
                    // The ties of an answer are in its card.
                    if let Some(highlight) = heatmap.highlights.get(index)
                        && highlight.part.is_none()
                    {
                        self.ties_ui(ui, &key.name, &highlight.best, Part::Two);
                    }
                });
            }
        });
        self.chart_ui(ui, shared);
    }

    fn colours_ui(&mut self, ui: &mut Ui, heatmap: &Heatmap, has_bar: bool) {
        let is_locked = heatmap.cells.locked.is_some();
        let (icon, name) =
            if is_locked { (Icon::Lock, "Unlock the scale") } else { (Icon::LockOpen, "Lock the scale") };
        ui.spacing_mut().item_spacing.y = 2.0;
        if titled_icon(ui, &heatmap.quantity(), icon, name) {
            self.lock_scale(!is_locked);
        }
        if has_bar {
            Plot::show(ui, "Colour bar", 32.0, |sketch, frame| {
                heatmap.cells.draw_horizontal_bar(sketch, frame);
            });
        }
        ui.spacing_mut().item_spacing.y = theme::GAP;
    }

    fn chart_ui(&mut self, ui: &mut Ui, shared: &Shared) {
        let (chart, palette) = (self.size_chart(&shared.settings), theme::tokens(ui).palette);
        let (icon, name) = if self.charts_all_sizes {
            (Icon::ZoomIn, "Chart the small sizes")
        } else {
            (Icon::ZoomOut, "Chart all 300 sizes")
        };
        ui.spacing_mut().item_spacing.y = 2.0;
        self.charts_all_sizes ^= titled_icon(ui, "Best total by size", icon, name);
        let plot = Plot::show(ui, "Chart of the best total by size", CHART_HEIGHT, |sketch, frame| {
            chart.draw_plot(sketch, frame, palette);
        });
        let size_at = |position| chart.size_at(plot.frame, plot.unit, plot.screen.pixel(position).x);
        if let Some(size) = plot.response.interact_pointer_pos().map(size_at)
            && size != self.size()
        {
            self.set_size(size);
        }
        if let Some(size) = plot.response.hover_pos().map(size_at) {
            plot.response.clone().on_hover_text_at_pointer(format!(
                "Size {size}: {}. Click to show it.",
                signed(chart.total(size))
            ));
        }
        let (stop, peak) = (chart.early_stop(), chart.peak());
        if chart.serial != *self.serial() {
            widgets::note(
                ui,
                format!("This is serial {}. Your own chart would give an answer away.", chart.serial),
            );
        } else if chart.total(stop) < chart.total(peak) {
            let (found, best) = (chart.total(stop), chart.total(peak));
            widgets::note(
                ui,
                format!(
                    "Stopping at the first dip finds {found} at size {stop}, but size {peak} reaches {best}."
                ),
            );
        }
    }
}

/// A heading with a small action at its right. Returns whether that was clicked.
fn titled_icon(ui: &mut Ui, title: &str, icon: Icon, name: &str) -> bool {
    let title = |ui: &mut Ui| ui.label(bold(title).small().weak());
    let button = |ui: &mut Ui| widgets::icon_button(ui, icon, name).clicked();
    egui::Sides::new().height(theme::ICON_BUTTON).shrink_left().truncate().show(ui, title, button).1
}
