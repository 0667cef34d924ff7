//! The chart of the best total by size.

use egui::Ui;

use super::page::Page;
use super::plot::Plot;
use crate::app::link::Link;
use crate::app::{theme, widgets};
use crate::render::power::{Chart, SizeChart};
use crate::state::tools::by_size::{BySize, ChartOptions};
use crate::state::tools::{Shows, ToolAction};
use crate::state::view::ViewAction;
use crate::wording::signed;

const HEIGHT: f32 = 250.0;

impl Shows<BySize> for Page<'_> {
    fn show(&mut self, _: &BySize) {
        let (ui, shown) = (&mut *self.ui, self.link.shown());
        let picture = shown.picture(theme::palette(ui), None);
        let Some((Chart::BySize(chart), grid)) = picture.chart().zip(shown.grid()) else { return };
        if chart.serial != *grid.serial() {
            ui.label(format!(
                "Your own chart would give an answer away, so this is the one for serial {}.",
                chart.serial
            ));
        }
        plot(ui, self.link, chart);
        widgets::note(ui, "The grey line is the size that the heatmap shows. Click the chart to move it.");
        let (stop, peak) = (chart.early_stop(), chart.peak());
        ui.label(if chart.total(stop) < chart.total(peak) {
            format!("Stopping at the first dip fails here. It finds {} at size {stop}, but size {peak} reaches {}.", chart.total(stop), chart.total(peak))
        } else {
            format!("Here the first dip comes after the peak, at size {}. For most serials it comes too early.", stop.get() + 1)
        });
        ui.label("Cells average −½, so the totals of large squares fall for good.");
        if let Some(shows_all_sizes) = widgets::checkbox(ui, chart.shows_all_sizes, "Chart all 300 sizes") {
            self.link.send(ToolAction::BySize(ChartOptions { shows_all_sizes }));
        }
    }
}

/// A click sets the size.
fn plot(ui: &mut Ui, link: Link<'_>, chart: &SizeChart) {
    let Plot { response, screen, frame, unit } =
        Plot::show(ui, "Chart of the best total by size", &Chart::BySize(chart.clone()), HEIGHT);
    let size_at = |position| chart.size_at(frame, unit, screen.pixel(position).x);
    if let Some(size) = response.interact_pointer_pos().map(size_at).filter(|&size| size != chart.chosen) {
        link.send(ViewAction::SetSize(size));
    }
    if let Some(size) = response.hover_pos().map(size_at) {
        response.on_hover_text_at_pointer(format!("Size {size}: {}", signed(chart.total(size))));
    }
}
