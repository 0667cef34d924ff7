//! The rows of the Explain section, which stay closed until they are asked for.

use egui::{Role, Shape, Ui, vec2};
use strum::IntoEnumIterator;

use super::page::Page;
use super::submission::ask_for_focus;
use crate::app::link::Link;
use crate::app::theme;
use crate::app::widgets::{self, icon_row};
use crate::diagnosis::power::last_size_before_dip;
use crate::solver::Part;
use crate::state::action::DeskAction;
use crate::state::command::Command;
use crate::state::tools::ToolKind;
use crate::state::view::ViewAction;

pub fn show(ui: &mut Ui, link: Link<'_>) {
    let shown = link.shown();
    ui.spacing_mut().item_spacing.y = 0.0;
    for kind in ToolKind::iter().filter(|kind| kind.entry().puzzle == shown.puzzle()) {
        if kind == ToolKind::Ties {
            ui.add_enabled_ui(shown.can_run(Command::Chart), |ui| chart_row(ui, link));
        }
        let open = shown.tool().filter(|tool| tool.kind() == kind);
        let page = |ui: &mut Ui| open.into_iter().for_each(|tool| tool.show_on(&mut Page { ui, link }));
        if ui
            .add_enabled_ui(shown.can_use(kind), |ui| {
                disclosure(ui, kind.entry().title, open.is_some(), page)
            })
            .inner
        {
            link.send(DeskAction::OpenTool(open.is_none().then_some(kind)));
            if Command::Check.tool(shown.puzzle()) == Some(kind) && open.is_none() {
                ask_for_focus(ui);
            }
        }
    }
}

/// The chart is part of the view, so it stays open beside any tool.
fn chart_row(ui: &mut Ui, link: Link<'_>) {
    let view = link.shown().view();
    let first_dip = |ui: &mut Ui| {
        let Some((totals, best)) =
            link.shown().grid().and_then(|grid| grid.best_totals().zip(grid.best(Part::Two)))
        else {
            return;
        };
        let stop = last_size_before_dip(totals);
        let found = totals[stop.get() - 1];
        widgets::note(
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
        if let Some(all) = widgets::checkbox(ui, view.charts_all_sizes(), "Chart all 300 sizes") {
            link.send(ViewAction::ChartAllSizes(all));
        }
    };
    if disclosure(ui, Command::Chart.entry().label, view.shows_chart() && ui.is_enabled(), first_dip) {
        link.run(Command::Chart);
    }
}

/// A row that opens or closes what is under it. Returns whether it was clicked.
fn disclosure(ui: &mut Ui, title: &str, is_open: bool, contents: impl FnOnce(&mut Ui)) -> bool {
    let (response, icon) = icon_row(ui, Role::Button, title, is_open, true);
    let turn = egui::emath::Rot2::from_angle(if is_open { std::f32::consts::FRAC_PI_2 } else { 0.0 });
    let chevron = [vec2(-2.0, -4.0), vec2(2.0, 0.0), vec2(-2.0, 4.0)].map(|tip| icon.center() + turn * tip);
    ui.painter().add(Shape::line(chevron.to_vec(), egui::Stroke::new(1.5, ui.visuals().weak_text_color())));
    if is_open {
        let card = theme::card_frame(ui).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = theme::GAP;
            contents(ui);
        });
        ui.add_space(theme::GAP);
        // Keep the card in sight as it opens and as results fill it.
        let height = card.response.rect.height();
        if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(response.id, 0.0_f32), height))
            < height - 1.0
        {
            ui.scroll_to_rect(card.response.rect.union(response.rect), None);
        }
    } else {
        ui.data_mut(|data| data.remove::<f32>(response.id));
    }
    response.clicked()
}
