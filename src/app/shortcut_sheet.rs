//! The keys, by group.

use egui::{Grid, ScrollArea, Ui};
use strum::IntoEnumIterator;

use super::widgets::{self, bold};
use super::{keys, theme};
use crate::state::command::{Command, Group};

const COLUMN_WIDTH: f32 = 330.0;

pub fn show(ui: &mut Ui) {
    let room = ui.content_rect().size() - egui::vec2(72.0, 150.0);
    let columns: &[&[Group]] = if room.x >= 2.0 * COLUMN_WIDTH {
        &[&[Group::Files, Group::Picture, Group::Editing], &[Group::Tools, Group::Power, Group::Window]]
    } else {
        &[&Group::iter().collect::<Vec<_>>()]
    };
    ui.set_width(COLUMN_WIDTH * columns.len() as f32);
    ui.heading(Command::Shortcuts.entry().label);
    ScrollArea::vertical().max_height(room.y).min_scrolled_height(room.y).show(ui, |ui| {
        ui.columns(columns.len(), |uis| {
            for (ui, groups) in uis.iter_mut().zip(columns) {
                ui.spacing_mut().item_spacing.y = 2.0;
                groups.iter().for_each(|&group| list(ui, group));
            }
        });
    });
}

fn list(ui: &mut Ui, group: Group) {
    let commands = Command::iter().filter(|command| command.entry().group == group);
    let mut rows: Vec<(String, &str)> =
        commands.filter_map(|command| Some((keys::label(ui, command)?, command.entry().tooltip))).collect();
    rows.dedup();
    widgets::section(ui, &group.to_string());
    Grid::new(group as usize).min_row_height(18.0).min_col_width(100.0).spacing([theme::GAP, 2.0]).show(
        ui,
        |ui| {
            for (keys, effect) in rows {
                ui.label(bold(keys));
                ui.label(effect);
                ui.end_row();
            }
        },
    );
}
