//! The strip over the map while it is being edited: the brushes, undo, the map's size, and the state of its loop.

use egui::epaint::QuadraticBezierShape;
use egui::{Button, Color32, Label, RichText, Stroke, Ui, vec2};
use lucide_icons::Icon;

use super::map::describe::name_of;
use super::map::editor::Brush;
use super::map::open_map::OpenMap;
use crate::app::command::Command;
use crate::app::session::map::history::RowOrColumn;
use crate::app::session::map::solved::LoopStatus;
use crate::app::widgets::{self, banner, bold, menu, theme};
use crate::render::view::heading;
use crate::solver::Direction;
use crate::solver::pipes::Tile;
use crate::wording::capitalised;

const BRUSHES: [(Brush, &str); 4] = [
    (Brush::Pipe, "Draw"),
    (Brush::Reshape, "Reshape"),
    (Brush::Tile(Tile::Ground), "Erase"),
    (Brush::Tile(Tile::Start), "Move S"),
];

pub fn show(ui: &mut Ui, map: &mut OpenMap, brush: Brush) {
    banner::bar(ui, theme::tokens(ui).panel, |ui| {
        ui.horizontal_wrapped(|ui| {
            let mut chosen = brush;
            if widgets::segments(ui, &mut chosen, &BRUSHES) {
                map.choose_brush(chosen);
            }
            tiles(ui, map, brush);
            let document = &map.document;
            let history = &map.document.history;
            for (icon, command, is_possible) in [
                (Icon::Undo2, Command::Undo, !history.is_at_start()),
                (Icon::Redo2, Command::Redo, history.can_redo()),
                (Icon::Save, Command::Save, document.has_unsaved_edits()),
            ] {
                widgets::command_icon_if(ui, is_possible, icon, command);
            }
            let lines = widgets::icon_label(ui, Icon::Grid2x2Plus, "Rows and columns", 0.0);
            menu::popup(&lines, |ui| lines_menu(ui, map));
            if widgets::icon_label(ui, Icon::Check, "Done", 0.0).on_hover_text("Stop editing (E)").clicked() {
                map.set_editing(false);
            }
        });
        // The line never wraps, so that the map stays put under the pointer while its words change.
        ui.horizontal(|ui| {
            ui.spacing_mut().interact_size.y = 16.0;
            widgets::announce(&ui.add(Label::new(state_of_loop(ui, map).small()).truncate()));
            ui.add(Label::new(RichText::new(hint(map, brush)).small().weak()).truncate());
        });
    });
}

/// With a tile pinned, a click sets that one. Otherwise it takes the tile as the brush.
fn tiles(ui: &mut Ui, map: &mut OpenMap, brush: Brush) {
    let [_ground, pipes @ .., _start] = Tile::ALL;
    let (_, place) = ui.allocate_space(vec2(6.0 * (theme::CONTROL_HEIGHT + 2.0), theme::CONTROL_HEIGHT));
    let ui = &mut widgets::row_at(ui, place);
    ui.spacing_mut().item_spacing.x = 2.0;
    for tile in pipes {
        let button = Button::new("").selected(brush == Brush::Tile(tile));
        let button = ui.add(button.min_size(egui::Vec2::splat(theme::CONTROL_HEIGHT)));
        let middle = button.rect.center();
        let mouths: Vec<_> = Direction::ALL.into_iter().filter(|&way| tile.opens(way)).map(heading).collect();
        let [from, to] =
            [mouths[0], mouths[1]].map(|mouth| middle + 9.0 * vec2(mouth.x as f32, mouth.y as f32));
        let stroke = Stroke::new(4.0, theme::tokens(ui).accent);
        let pipe =
            QuadraticBezierShape::from_points_stroke([from, middle, to], false, Color32::TRANSPARENT, stroke);
        ui.painter().add(pipe);
        let name = widgets::line_with_tiles(ui, &capitalised(&name_of(tile)), theme::tokens(ui).text);
        if button.accessible_name(&name.text).on_hover_text(name).clicked() {
            match map.pin() {
                Some(pin) => map.set_tile(pin, tile),
                None => map.choose_brush(Brush::Tile(tile)),
            }
        }
    }
}

fn lines_menu(ui: &mut Ui, map: &mut OpenMap) {
    let pin = map.pin();
    let size = map.document.map().size();
    menu::heading(ui, if pin.is_some() { "At the pinned tile" } else { "At the edges" });
    for (line, name, [before, after]) in [
        (RowOrColumn::Row, "row", ["above", "below"]),
        (RowOrColumn::Column, "column", ["on the left", "on the right"]),
    ] {
        let at = pin.map(|pin| line.index_of(pin));
        let last = line.count(size) - 1;
        if menu::item(ui, Button::new(format!("Add a {name} {before}"))).clicked() {
            map.insert(line, at.unwrap_or(0));
        }
        if menu::item(ui, Button::new(format!("Add a {name} {after}"))).clicked() {
            map.insert(line, at.unwrap_or(last) + 1);
        }
        let which = if pin.is_some() { "this" } else { "the last" };
        if last > 0 && menu::item(ui, Button::new(format!("Remove {which} {name}"))).clicked() {
            map.remove(line, at.unwrap_or(last));
        }
    }
}

fn hint(map: &OpenMap, brush: Brush) -> &'static str {
    match brush {
        Brush::Pipe if map.pin().is_some() => {
            "Type a letter, or click a pipe above, to set the pinned tile. Shift and an arrow moves the pin."
        }
        Brush::Pipe => "Drag to draw a pipe, or click a tile and type its letter.",
        Brush::Reshape => "Drag a straight stretch of the loop sideways. The loop stays closed.",
        Brush::Tile(Tile::Ground) => "Click or drag to turn tiles into ground.",
        Brush::Tile(Tile::Start) => "Click a tile of the loop. The old S gives way to the pipe that it hid.",
        Brush::Tile(_) => "Click or drag to put this tile down.",
    }
}

fn state_of_loop(ui: &Ui, map: &OpenMap) -> RichText {
    let solved = map.solved();
    bold(match (solved.status(), solved.drawing().dead_ends.len()) {
        _ if !map.is_current() => "Not solved yet.",
        (LoopStatus::Solved { .. }, _) => return bold("The loop is closed.").color(theme::tokens(ui).good),
        (LoopStatus::Doubted(_), _) => "The loop is closed, and is solved once you edit the map.",
        (LoopStatus::Ambiguous { .. }, _) => "There is more than one loop or S.",
        (_, 0) if solved.found().has_start() => "No pipe joins S.",
        (_, 0) => "There is no loop yet.",
        (_, 1) => "The loop is open at the marked end.",
        _ => "The loop is open at the marked ends.",
    })
}
