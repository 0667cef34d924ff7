//! The chart of the best total by size.

use egui::{Role, Sense, Ui, WidgetInfo, vec2};

use super::page::Page;
use crate::app::link::Link;
use crate::app::paint::{self, Screen};
use crate::app::{theme, widgets};
use crate::picture::power::SizeChart;
use crate::picture::sketch::Sketch;
use crate::state::tools::by_size::{BySize, ChartOptions};
use crate::state::tools::{Shows, ToolAction};
use crate::state::view::ViewAction;
use crate::wording::signed;

const HEIGHT: f32 = 250.0;

impl Shows<BySize> for Page<'_> {
    fn show(&mut self, _: &BySize) {
        let (ui, shown) = (&mut *self.ui, self.link.shown());
        let picture = shown.picture(theme::palette(ui), None);
        let Some((chart, grid)) = picture.chart().zip(shown.grid()) else { return };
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
    let (rect, response) =
        ui.allocate_exact_size(vec2(ui.available_width(), HEIGHT), Sense::CLICK | Sense::DRAG);
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, "Chart of the best total by size"));
    let (screen, unit) = (Screen::new(ui.painter(), rect.min), f64::from(ui.pixels_per_point()));
    let frame = kurbo::Rect::from_points(screen.pixel(rect.min), screen.pixel(rect.max));
    let mut sketch = Sketch::new(unit);
    chart.draw(&mut sketch, frame, theme::palette(ui));
    paint::sketch(ui.painter(), sketch, rect.min);

    let size_at = |position| chart.size_at(frame, unit, screen.pixel(position).x);
    if let Some(size) = response.interact_pointer_pos().map(size_at).filter(|&size| size != chart.chosen) {
        link.send(ViewAction::SetSize(size));
    }
    if let Some(size) = response.hover_pos().map(size_at) {
        response.on_hover_text_at_pointer(format!("Size {size}: {}", signed(chart.total(size))));
    }
}
