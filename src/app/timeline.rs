//! The strip under the picture: the serial and the size, or the place in a film.

use egui::{Button, ComboBox, DragValue, Panel, Response, Shape, Slider, Stroke, Ui, vec2};

use super::dial::{Dial, Turn};
use super::field::Field;
use super::link::Link;
use super::widgets::{self, bold, centred};
use super::{keys, theme};
use crate::solver::power::{SIDE, SquareSize};
use crate::state::action::DeskAction;
use crate::state::command::Command;
use crate::state::play::{Axis, LAST_SERIAL};
use crate::state::shown::ShownGrid;
use crate::state::tools::player::{Player, PlayerAction};
use crate::state::view::ViewAction;
use crate::state::{MAX_EDITABLE_DIGITS, Step};
use crate::wording::{grouped, sentence};

const SPEEDS: [f64; 7] = [0.01, 0.1, 0.25, 0.5, 1.0, 2.0, 4.0];
/// Narrower than this, the two sliders take turns.
const WIDTH_FOR_BOTH: f32 = 440.0;
const BETWEEN: f32 = 20.0;

pub fn show(ui: &mut Ui, link: Link<'_>) {
    let frame = theme::bar_frame(ui).inner_margin(egui::Margin::symmetric(14, 10));
    let panel = |name: &'static str| Panel::bottom(name).resizable(false).frame(frame);
    if let Some(grid) = link.shown().grid() {
        panel("sliders").show(ui, |ui| sliders(ui, link, grid));
    }
    if let Some(player) = link.shown().player() {
        panel("film").show(ui, |ui| film(ui, link, player));
    }
}

fn sliders(ui: &mut Ui, link: Link<'_>, grid: ShownGrid<'_>) {
    let width = ui.available_width();
    if width < WIDTH_FOR_BOTH {
        let id = ui.scope_id().with("slider on show");
        let axis = ui.data(|data| data.get_temp(id)).unwrap_or(Axis::Serial);
        let switch = |ui: &mut Ui| {
            let (name, other) =
                if axis == Axis::Serial { ("Serial", Axis::Size) } else { ("Size", Axis::Serial) };
            if ui.button(bold(name)).on_hover_text("Show the other slider").clicked() {
                ui.data_mut(|data| data.insert_temp(id, other));
            }
        };
        return if axis == Axis::Serial { serial(ui, link, grid, switch) } else { size(ui, link, switch) };
    }
    let size_width = (0.36 * width).max(206.0);
    ui.horizontal_top(|ui| {
        ui.spacing_mut().item_spacing.x = BETWEEN;
        let column = |ui: &mut Ui, width: f32, add: &dyn Fn(&mut Ui)| {
            ui.vertical(|ui| {
                ui.set_width(width);
                ui.spacing_mut().item_spacing.x = theme::GAP;
                add(ui);
            });
        };
        column(ui, width - size_width - BETWEEN, &|ui| {
            serial(ui, link, grid, |ui| drop(ui.label(bold("Serial"))));
        });
        column(ui, size_width, &|ui| size(ui, link, |ui| drop(ui.label(bold("Size")))));
    });
}

fn serial(ui: &mut Ui, link: Link<'_>, grid: ShownGrid<'_>, name: impl FnOnce(&mut Ui)) {
    header(ui, link, Axis::Serial, name, |ui| {
        let width = (ui.available_width() - 64.0).clamp(48.0, 130.0);
        let (field, edited) =
            Field { width, ..Field::new("A number", MAX_EDITABLE_DIGITS) }.show(ui, link, &grid.field().text);
        field.accessible_name("Serial number");
        if let Some(text) = edited {
            link.send(DeskAction::TypeSerial(text));
        }
    });
    let dial = Dial {
        name: "Serial",
        value: grid.serial().saturating_value(),
        range: 0..=LAST_SERIAL,
        is_logarithmic: false,
    };
    match dial.show(ui) {
        Some(Turn::To(serial)) => link.send(DeskAction::ChooseSerial(serial.into())),
        Some(Turn::By(steps)) => (0..steps.abs()).for_each(|_| {
            link.send(DeskAction::StepSerial(if steps > 0 { Step::Forward } else { Step::Back }));
        }),
        None => {}
    }
    if let Some(error) = grid.field().error {
        widgets::error_note(
            ui,
            format!("{} Still showing {}.", sentence(&error), grid.serial().abbreviated()),
        );
    }
}

fn size(ui: &mut Ui, link: Link<'_>, name: impl FnOnce(&mut Ui)) {
    let shown = link.shown().view().size().get();
    let mut side = shown;
    header(ui, link, Axis::Size, name, |ui| {
        drop(ui.add(DragValue::new(&mut side).range(1..=SIDE).speed(0.1)).accessible_name("Size number"));
    });
    // On a log scale, 3 to 30 take two fifths of the track.
    match (Dial { name: "Size", value: shown as u32, range: 1..=SIDE as u32, is_logarithmic: true }).show(ui)
    {
        Some(Turn::To(value)) => side = value as usize,
        Some(Turn::By(steps)) => side = shown.saturating_add_signed(steps as isize),
        None => {}
    }
    if side != shown {
        link.send(ViewAction::SetSize(SquareSize::clamped(side)));
    }
}

fn header(ui: &mut Ui, link: Link<'_>, axis: Axis, name: impl FnOnce(&mut Ui), field: impl FnOnce(&mut Ui)) {
    let (noun, down, up) = match axis {
        Axis::Serial => ("serials", Command::SerialDown, Command::SerialUp),
        Axis::Size => ("sizes", Command::SizeDown, Command::SizeUp),
    };
    ui.horizontal(|ui| {
        let is_playing = link.shown().view().playing() == Some(axis);
        let label = if is_playing { "Pause".to_owned() } else { format!("Play through the {noun}") };
        if play_button(ui, is_playing).accessible_name(&label).on_hover_text(&label).clicked() {
            link.send(ViewAction::Play((!is_playing).then_some(axis)));
        }
        name(ui);
        let has_room = ui.available_width() >= 110.0;
        field(ui);
        if !has_room {
            return;
        }
        widgets::row_from_right(ui, |ui| {
            ui.spacing_mut().button_padding.x = 4.0;
            ui.spacing_mut().item_spacing.x = 4.0;
            for (command, sign) in [(up, "+"), (down, "−")] {
                widgets::styled_command(ui, link, command, centred(sign).min_size(vec2(26.0, 24.0)));
            }
        });
    });
}

fn film(ui: &mut Ui, link: Link<'_>, player: &Player) {
    ui.horizontal(|ui| {
        let command = Command::PlayPause;
        if play_button(ui, player.is_playing())
            .accessible_name(command.entry().label)
            .on_hover_text(keys::tooltip(ui, command))
            .clicked()
        {
            link.run(command);
        }
        widgets::styled_command(ui, link, Command::Previous, Button::new("←"));
        widgets::styled_command(ui, link, Command::Next, Button::new("→"));
        let speeds = ComboBox::from_id_salt("speed")
            .width(70.0)
            .selected_text(format!("{}×", player.speed()))
            .show_ui(ui, |ui| {
                for speed in SPEEDS {
                    if ui
                        .selectable_label(speed.total_cmp(&player.speed()).is_eq(), format!("{speed}×"))
                        .clicked()
                    {
                        link.send(PlayerAction::SetSpeed(speed));
                    }
                }
            });
        speeds.response.accessible_name("Speed").on_hover_text("Speed");
        let count = link
            .shown()
            .reveal(player.count())
            .map(|steps| format!("Step {} of {}", grouped(*steps.start()), grouped(*steps.end())));
        widgets::row_from_right(ui, |ui| {
            ui.add(egui::Label::new(count.unwrap_or_else(|| "Steps hidden".to_owned())).truncate())
        });
    });
    let mut share = player.share();
    if widgets::slider(ui, "Place in the film", Slider::new(&mut share, 0.0..=1.0)).changed() {
        link.send(PlayerAction::Seek(share));
    }
}

/// The typeface has neither symbol, so they are drawn.
fn play_button(ui: &mut Ui, is_playing: bool) -> Response {
    let button = ui.add(Button::new("").selected(is_playing).min_size(vec2(28.0, 24.0)));
    let (centre, colour) = (button.rect.center(), ui.visuals().text_color());
    if is_playing {
        for x in [-3.0, 3.0] {
            ui.painter().vline(centre.x + x, centre.y - 5.0..=centre.y + 5.0, Stroke::new(3.0, colour));
        }
    } else {
        let corners = [vec2(-4.0, -5.5), vec2(5.5, 0.0), vec2(-4.0, 5.5)].map(|corner| centre + corner);
        ui.painter().add(Shape::convex_polygon(corners.to_vec(), colour, Stroke::NONE));
    }
    button
}
