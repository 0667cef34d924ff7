//! The sheets of the Help menu: the keys, what gridlens is, and its licences.

use egui::{Grid, Label, RichText, ScrollArea, TextStyle, Ui, vec2};
use strum::IntoEnumIterator;

use crate::app::command::{Command, Group};
use crate::app::widgets::{self, bold, theme};

pub fn shortcuts(ui: &mut Ui) {
    const COLUMN_WIDTH: f32 = 320.0;
    let room = room_in_sheet(ui);
    let columns = if room.x >= 2.0 * COLUMN_WIDTH { 2 } else { 1 };
    let groups: Vec<Group> = Group::iter().collect();
    ui.set_width(COLUMN_WIDTH * columns as f32);
    ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y).show(ui, |ui| {
        ui.columns(columns, |uis| {
            for (ui, groups) in uis.iter_mut().zip(groups.chunks(groups.len() / columns)) {
                for &group in groups {
                    shortcuts_of(ui, group);
                }
            }
        });
    });
}

fn shortcuts_of(ui: &mut Ui, group: Group) {
    let commands = Command::iter().filter(|command| command.group() == group);
    let mut rows: Vec<(String, &str)> =
        commands.filter_map(|command| Some((command.keys(ui)?, command.label()))).collect();
    rows.dedup();
    widgets::heading(ui, &group.to_string());
    let grid = Grid::new(group as usize).min_row_height(18.0).min_col_width(110.0).spacing([theme::GAP, 2.0]);
    grid.show(ui, |ui| {
        for (keys, label) in rows {
            ui.label(bold(keys).small());
            ui.small(label.trim_end_matches('…'));
            ui.end_row();
        }
    });
}

pub fn licences(ui: &mut Ui) {
    let lines: Vec<&str> = include_str!("../../../assets/NOTICES.txt").lines().collect();
    let room = room_in_sheet(ui).min(vec2(730.0, 640.0));
    ui.set_width(room.x);
    ui.scope(|ui| {
        ui.spacing_mut().item_spacing.y = 0.0;
        ui.spacing_mut().extra_text_line_spacing = 0.0;
        let area = ScrollArea::both().max_height(room.y).min_scrolled_height(room.y).auto_shrink(false);
        area.show_rows(ui, ui.text_style_height(&TextStyle::Monospace), lines.len(), |ui, rows| {
            widgets::scroll_by_page_keys(ui, room.y);
            for line in &lines[rows] {
                ui.add(Label::new(RichText::new(*line).monospace()).extend());
            }
        });
    });
}

/// The window, less the margins, the title and the button of a sheet.
fn room_in_sheet(ui: &Ui) -> egui::Vec2 {
    ui.content_rect().size() - vec2(72.0, 160.0)
}
