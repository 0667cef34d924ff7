//! The Edit tab: the brushes, the state of the loop, and the map's size and file.

use egui::{Align2, Button, CollapsingHeader, FontId, Stroke, Ui, Vec2, vec2};

use super::link::Link;
use super::theme;
use super::widgets::{self, bold, centred, note};
use crate::render::view::heading;
use crate::solver::Direction;
use crate::solver::pipes::Tile;
use crate::state::action::DeskAction;
use crate::state::command::Command;
use crate::state::editing::{Brush, EditAction, Line};
use crate::state::shown::ShownMap;
use crate::state::tools::ToolKind;
use crate::state::{Standing, name_of};

const BRUSHES: [(Brush, &str); 4] = [
    (Brush::Pipe, "Draw"),
    (Brush::Reshape, "Reshape"),
    (Brush::Tile(Tile::Ground), "Erase"),
    (Brush::Tile(Tile::Start), "Move S"),
];
const SPACING: f32 = 4.0;

pub fn show(ui: &mut Ui, link: Link<'_>, map: ShownMap<'_>, brush: Brush) {
    ui.spacing_mut().item_spacing.x = SPACING;
    even_row(ui, BRUSHES, |ui, (choice, name), size| {
        if ui.add(centred(name).selected(choice == brush).min_size(size)).clicked() {
            link.send(EditAction::Choose(choice));
        }
    });
    palette(ui, link, brush);
    ui.allocate_ui(vec2(ui.available_width(), 42.0), |ui| {
        ui.set_min_height(42.0);
        note(ui, hint(link, brush));
    });
    state_of_loop(ui, link, map);
    commands(ui, link, [Command::Undo, Command::Redo, Command::Save]);
    if link.shown().tool().is_none() {
        rest(ui, link, map);
    } else {
        CollapsingHeader::new("Rows, columns and the file").show_unindented(ui, |ui| rest(ui, link, map));
    }
}

/// With a tile pinned, a click sets that one. Otherwise it takes the tile as the brush.
fn palette(ui: &mut Ui, link: Link<'_>, brush: Brush) {
    let [_ground, pipes @ .., _start] = Tile::ALL;
    even_row(ui, pipes, |ui, tile, size| {
        let button =
            ui.add(Button::new("").selected(brush == Brush::Tile(tile)).min_size(vec2(size.x, 52.0)));
        let (palette, middle) = (theme::palette(ui), button.rect.center_top() + vec2(0.0, 19.0));
        let mut mouths = Direction::ALL.into_iter().filter(|&way| tile.opens(way)).map(|way| {
            let kurbo::Vec2 { x, y } = heading(way);
            middle + 12.0 * vec2(x as f32, y as f32)
        });
        let [from, to] = [(); 2].map(|()| mouths.next().unwrap_or(middle));
        let (clear, stroke) = (egui::Color32::TRANSPARENT, Stroke::new(5.0, palette.loop_pipe));
        ui.painter().add(egui::epaint::QuadraticBezierShape::from_points_stroke(
            [from, middle, to],
            false,
            clear,
            stroke,
        ));
        let letter = button.rect.center_bottom() - vec2(0.0, 3.0);
        ui.painter().text(
            letter,
            Align2::CENTER_BOTTOM,
            tile,
            FontId::monospace(theme::SMALL),
            palette.text.into(),
        );
        let name = format!("{tile} ({})", name_of(tile));
        if button.accessible_name(&name).on_hover_text(name).clicked() {
            let pin = link.shown().view().pin();
            link.send(pin.map_or(EditAction::Choose(Brush::Tile(tile)), |pin| EditAction::Set(pin, tile)));
        }
    });
}

fn hint(link: Link<'_>, brush: Brush) -> &'static str {
    match brush {
        Brush::Pipe if link.shown().view().pin().is_some() => {
            "Type a letter, or click one above, to set the pinned tile. Shift and an arrow moves the pin."
        }
        Brush::Pipe => {
            "Drag to draw a pipe, or click a tile and type its letter. Drag with the right button to pan."
        }
        Brush::Reshape => "Drag a straight stretch of the loop sideways. The loop stays closed.",
        Brush::Tile(Tile::Ground) => "Click or drag to turn tiles into ground.",
        Brush::Tile(Tile::Start) => "Click a tile of the loop. The old S gives way to the pipe that it hid.",
        Brush::Tile(_) => "Click or drag to put this tile down.",
    }
}

fn state_of_loop(ui: &mut Ui, link: Link<'_>, map: ShownMap<'_>) {
    let palette = theme::palette(ui);
    let (text, ink) = match (map.standing(), map.loose_ends()) {
        _ if !link.shown().is_current() => ("Not solved yet", palette.faint_text),
        (Standing::Solved { .. }, _) => ("The loop is closed", palette.start),
        (Standing::Ambiguous { .. }, _) => ("There is more than one loop or S", palette.text),
        (_, 0) if map.has_start() => ("No pipe joins S", palette.text),
        (_, 0) => ("There is no loop yet", palette.text),
        (_, 1) => ("The loop is open at the marked end", palette.text),
        _ => ("The loop is open at the marked ends", palette.text),
    };
    widgets::announce(&ui.label(bold(text).color(ink)));
}

fn rest(ui: &mut Ui, link: Link<'_>, map: ShownMap<'_>) {
    let (pin, size) = (link.shown().view().pin(), map.size());
    widgets::section(
        ui,
        &format!("{size} tiles · {}", if pin.is_some() { "at the pin" } else { "at the edges" }),
    );
    for (line, name, [before, after]) in
        [(Line::Row, "row", ["above", "below"]), (Line::Column, "column", ["left", "right"])]
    {
        let (at, last) = (pin.map(|pin| line.index_of(pin)), line.count(size) - 1);
        let actions = [
            (format!("+ {name} {before}"), EditAction::Insert(line, at.unwrap_or(0))),
            (format!("+ {name} {after}"), EditAction::Insert(line, at.unwrap_or(last) + 1)),
            (format!("− {name}"), EditAction::Remove(line, at.unwrap_or(last))),
        ];
        even_row(ui, actions, |ui, (label, action), size| {
            let is_possible = last > 0 || matches!(action, EditAction::Insert(..));
            if ui.add_enabled(is_possible, centred(label).min_size(size)).clicked() {
                link.send(action);
            }
        });
    }
    widgets::section(ui, "The whole map");
    commands(ui, link, [Command::ClearStrays, Command::BlankMap]);
    commands(ui, link, [Command::SaveAs, Command::CopyMap]);
    let run = centred("Run my program on it…").min_size(vec2(ui.available_width(), 28.0));
    if link.shown().tool().is_none()
        && ui.add_enabled(link.shown().can_use(ToolKind::TestProgram), run).clicked()
    {
        link.send(DeskAction::OpenTool(Some(ToolKind::TestProgram)));
    }
}

fn commands<const N: usize>(ui: &mut Ui, link: Link<'_>, commands: [Command; N]) {
    even_row(ui, commands, |ui, command, size| {
        widgets::styled_command(ui, link, command, centred(command.entry().label).min_size(size));
    });
}

/// Buttons of one size that fill the row.
fn even_row<T, const N: usize>(ui: &mut Ui, items: [T; N], add: impl Fn(&mut Ui, T, Vec2)) {
    let width = ((ui.available_width() + SPACING) / N as f32 - SPACING).floor();
    ui.horizontal(|ui| {
        ui.spacing_mut().button_padding.x = 2.0;
        for item in items {
            add(ui, item, vec2(width, 28.0));
        }
    });
}
