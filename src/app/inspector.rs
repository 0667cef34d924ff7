//! The panel on the right: the tools of a tab, or the open one's result at reading size.

use std::ops::RangeInclusive;

use egui::{
    Button, Frame, Label, Margin, Panel, RichText, Role, ScrollArea, Sense, Ui, UiBuilder, WidgetInfo, vec2,
};
use strum::IntoEnumIterator;

use super::link::Link;
use super::tools::Page;
use super::widgets::{self, bold, centred};
use super::wish::Wish;
use super::{editor, theme};
use crate::state::Tab;
use crate::state::action::DeskAction;
use crate::state::command::Command;
use crate::state::editing::EditAction;
use crate::state::settings::Preference;
use crate::state::tools::ToolKind;
use crate::state::tools::review::Review;
use crate::wording::grouped;

const MARGIN: Margin = Margin::symmetric(16, 10);

pub fn show(ui: &mut Ui, link: Link<'_>, widths: RangeInclusive<f32>) {
    let (frame, stored) =
        (Frame::new().fill(ui.visuals().panel_fill), link.session.settings().inspector.width);
    // Each limit has its own panel, so that a window that was once narrow does not keep it narrow.
    let panel = Panel::right(("inspector", widths.end().min(stored.into()) as u16 == stored))
        .default_size(stored.into())
        .size_range(widths);
    let width = panel.frame(frame).show(ui, |ui| {
        let width = ui.available_width();
        Panel::top("tabs")
            .frame(frame.inner_margin(MARGIN))
            .show_separator_line(false)
            .show(ui, |ui| tabs(ui, link));
        if let Some(review) = link.shown().review() {
            Panel::bottom("steps").frame(frame.inner_margin(MARGIN)).show(ui, |ui| steps(ui, link, review));
        }
        let open = link.shown().tool();
        ScrollArea::vertical().id_salt(open.map(|tool| tool.kind() as usize)).auto_shrink(false).show(
            ui,
            |ui| {
                Frame::new().inner_margin(Margin { top: 2, ..MARGIN }).show(ui, |ui| {
                    ui.set_max_width(width - MARGIN.sum().x);
                    theme::for_reading(ui);
                    let editing = link.shown().map().zip(link.shown().brush());
                    if let Some((map, brush)) = editing {
                        ui.scope(|ui| {
                            ui.spacing_mut().item_spacing.y = theme::GAP;
                            editor::show(ui, link, map, brush);
                        });
                    }
                    match open {
                        None if editing.is_some() => {}
                        None => list(ui, link),
                        Some(tool) => {
                            if editing.is_some() {
                                ui.separator();
                            }
                            heading(ui, link, tool.kind());
                            tool.show_on(&mut Page { ui, link });
                        }
                    }
                });
            },
        );
        width
    });
    let was_dragged = ui.input(|input| input.pointer.any_released() && input.pointer.is_decidedly_dragging());
    if was_dragged && (width.inner - f32::from(stored)).abs() > 2.0 {
        link.send(Preference::InspectorWidth(width.inner as u16));
    }
}

fn tabs(ui: &mut Ui, link: Link<'_>) {
    let (shown, open) = (link.shown(), link.session.settings().inspector.tab);
    let (can_edit, is_editing) = (shown.can_run(Command::Edit), shown.brush().is_some());
    let gaps = if can_edit { 2.0 } else { 1.0 } * theme::GAP;
    let narrow = ((ui.available_width() - gaps) * if can_edit { 0.29 } else { 0.5 }).floor();
    let wide = if can_edit { ui.available_width() - gaps - 2.0 * narrow } else { narrow };
    ui.horizontal(|ui| {
        for (tab, width) in Tab::iter().zip([narrow, wide]) {
            if ui
                .add(
                    centred(tab.to_string()).selected(open == tab && !is_editing).min_size(vec2(width, 28.0)),
                )
                .clicked()
            {
                // A tool that was following the edits stays open on its own tab.
                if !(is_editing && open == tab) {
                    link.send(DeskAction::OpenTool(None));
                }
                link.send(EditAction::Switch(false));
                link.send(Preference::InspectorTab(tab));
            }
        }
        if can_edit
            && ui
                .add(centred("Edit").selected(is_editing).min_size(vec2(narrow, 28.0)))
                .accessible_name("Edit tab")
                .clicked()
        {
            link.send(EditAction::Switch(true));
        }
    });
}

fn list(ui: &mut Ui, link: Link<'_>) {
    let (shown, tab) = (link.shown(), link.session.settings().inspector.tab);
    let kinds: Vec<ToolKind> = ToolKind::iter()
        .filter(|kind| (kind.entry().puzzle, kind.entry().tab) == (shown.puzzle(), tab))
        .collect();
    if !kinds.iter().any(|&kind| shown.can_use(kind)) {
        ui.label("These tools need a map with one closed loop.");
    }
    for kind in kinds {
        if ui.add_enabled_ui(shown.can_use(kind), |ui| card(ui, kind)).inner {
            link.send(DeskAction::OpenTool(Some(kind)));
            if Command::Check.tool(shown.puzzle()) == Some(kind) {
                Wish::FocusAnswerField.make(ui);
            }
        }
    }
}

/// Returns whether it was clicked.
fn card(ui: &mut Ui, kind: ToolKind) -> bool {
    let entry = kind.entry();
    let card = ui.scope_builder(UiBuilder::new().id_salt(entry.title).sense(Sense::click()), |ui| {
        let fill = if ui.response().hovered() {
            ui.visuals().widgets.inactive.bg_fill
        } else {
            ui.visuals().faint_bg_color
        };
        theme::card_frame(ui).fill(fill).inner_margin(12).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = 2.0;
            ui.label(bold(entry.title));
            widgets::note(ui, entry.summary);
        });
    });
    card.response.widget_info(|| WidgetInfo::labeled(Role::Button, ui.is_enabled(), entry.title));
    widgets::draw_focus(ui, &card.response);
    card.response.on_hover_cursor(egui::CursorIcon::PointingHand).clicked()
}

fn heading(ui: &mut Ui, link: Link<'_>, kind: ToolKind) {
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 6.0;
        let name = "Back to the list of tools";
        if ui.add(Button::new("←")).accessible_name(name).on_hover_text(name).clicked() {
            link.send(DeskAction::OpenTool(None));
        }
        ui.add(Label::new(RichText::new(kind.entry().title).heading()).truncate());
    });
}

/// At the foot of the panel, where they stay put whatever the text above does.
fn steps(ui: &mut Ui, link: Link<'_>, review: &Review) {
    const BUTTON_WIDTH: f32 = 80.0;
    let place = match review.itinerary().map(|guarded| link.shown().reveal(guarded)) {
        Some(Some(itinerary)) if itinerary.tally.total() > 0 => {
            let total = grouped(itinerary.tally.total());
            itinerary
                .stop
                .map_or(format!("{total} to see"), |stop| format!("{} of {total}", grouped(stop.number)))
        }
        Some(None) if review.focus().is_some() => "One hint".to_owned(),
        _ => String::new(),
    };
    let between = ui.available_width() - 2.0 * (BUTTON_WIDTH + theme::GAP);
    ui.horizontal(|ui| {
        let step = |ui: &mut Ui, command: Command| {
            widgets::styled_command(
                ui,
                link,
                command,
                centred(command.entry().label).min_size(vec2(BUTTON_WIDTH, 28.0)),
            );
        };
        step(ui, Command::Previous);
        ui.add_sized([between.max(0.0), 28.0], Label::new(place).truncate());
        step(ui, Command::Next);
    });
}
