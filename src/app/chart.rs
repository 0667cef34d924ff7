//! The best total of each size, under the heatmap.

use egui::{Align2, Color32, Panel, Ui};
use egui_plot::{Line, LineStyle, MarkerShape, Plot, PlotPoint, PlotUi, Points, Text, VLine};

use super::link::Link;
use super::{theme, widgets};
use crate::diagnosis::power::last_size_before_dip;
use crate::solver::Part;
use crate::solver::power::{SIDE, SquareSize};
use crate::state::view::ViewAction;

/// Sizes charted past the peak. Further on, totals plunge and would flatten the part that matters.
const BEYOND_PEAK: usize = 8;
const MIN_SIZES: usize = 30;

pub fn show(ui: &mut Ui, link: Link<'_>) {
    let view = link.shown().view();
    let Some(grid) = link.shown().grid().filter(|_| view.shows_chart()) else { return };
    let Some((best_totals, best)) = grid.best_totals().zip(grid.best(Part::Two)) else { return };
    let height = (ui.available_height() / 4.0).clamp(170.0, 220.0);
    Panel::bottom("chart")
        .resizable(false)
        .exact_size(height)
        .frame(theme::bar_frame(ui).inner_margin(10))
        .show(ui, |ui| {
            let (peak, chosen) = (best.square().size(), view.size());
            let last = if view.charts_all_sizes() {
                SIDE
            } else {
                (peak.get() + BEYOND_PEAK).max(MIN_SIZES).max(chosen.get()).min(SIDE)
            };
            let totals = &best_totals[..last];
            let (low, high) =
                (f64::from(totals.iter().copied().min().unwrap_or(0)), f64::from(totals[peak.get() - 1]));

            let plot = Plot::new("best by size")
                .reset()
                .default_x_bounds(0.0, last as f64 + 1.0)
                .default_y_bounds(low - 0.08 * (high - low), high + 0.45 * (high - low))
                .allow_zoom(false)
                .allow_drag(false)
                .allow_scroll(false)
                .allow_boxed_zoom(false)
                .allow_axis_zoom_drag(false)
                .allow_double_click_reset(false)
                .show_crosshair(false)
                .grid_color(theme::palette(ui).rule.into())
                .x_axis_label("Square size")
                .y_axis_label("Best total")
                .label_formatter(|hover| {
                    let (egui_plot::HoverPosition::NearDataPoint { position, .. }
                    | egui_plot::HoverPosition::Elsewhere { position }) = hover;
                    let size = size_at(*position);
                    totals.get(size.get() - 1).map(|total| format!("Size {size}: {total}"))
                })
                .show(ui, |plot| draw(plot, totals, peak, chosen));

            let response = plot.response.accessible_name("Chart of the best total by size");
            widgets::draw_focus(ui, &response);
            if let Some(pointer) = response.interact_pointer_pos() {
                link.send(ViewAction::SetSize(
                    size_at(plot.transform.value_from_position(pointer)).min(SquareSize::clamped(last)),
                ));
            }
        });
}

fn size_at(point: PlotPoint) -> SquareSize {
    SquareSize::clamped(point.x.round() as usize)
}

fn draw(plot: &mut PlotUi<'_>, totals: &[i32], peak: SquareSize, chosen: SquareSize) {
    let palette = theme::palette(plot.ctx());
    let point = |size: SquareSize| [size.get() as f64, totals[size.get() - 1].into()];
    let curve: Vec<[f64; 2]> = SquareSize::all().take(totals.len()).map(point).collect();
    plot.vline(
        VLine::new("chosen", chosen.get() as f64).color(palette.faint_text).style(LineStyle::dashed_dense()),
    );
    plot.line(Line::new("best", curve.clone()).color(palette.loop_pipe).width(2.0));
    if totals.len() <= 60 {
        plot.points(Points::new("sizes", curve).color(palette.loop_pipe).radius(2.5));
    }

    let mut mark = |size: SquareSize, label: String, colour: Color32, shape: MarkerShape, anchor: Align2| {
        let [x, y] = point(size);
        plot.points(Points::new(label.clone(), vec![[x, y]]).color(colour).shape(shape).radius(5.5));
        // The empty line keeps the text clear of its marker.
        let text = if anchor.y() == egui::Align::Max { format!("{label}\n") } else { format!("\n{label}") };
        plot.text(
            Text::new(label, PlotPoint::new(x, y), widgets::bold(text).small().line_height(Some(11.0)))
                .color(colour)
                .anchor(anchor),
        );
    };
    let stop = last_size_before_dip(totals);
    if totals[stop.get() - 1] < totals[peak.get() - 1] {
        mark(
            SquareSize::clamped(stop.get() + 1),
            "First dip".to_owned(),
            palette.fault.into(),
            MarkerShape::Down,
            Align2::LEFT_TOP,
        );
    }
    let label = format!("Peak: {} at size {peak}", totals[peak.get() - 1]);
    mark(peak, label, palette.text.into(), MarkerShape::Diamond, Align2::LEFT_BOTTOM);
}
