//! The serial and the size under the heatmap.

use egui::{Button, Id, Label, Rect, Stroke, StrokeKind, Ui, Vec2, vec2};
use lucide_icons::Icon;

use super::grid::dials::Axis;
use super::grid::{MAX_DIGITS, OpenGrid};
use crate::app::command::Command;
use crate::app::session::messages::Messages;
use crate::app::widgets::field::Field;
use crate::app::widgets::slider::{Slider, Turn};
use crate::app::widgets::{self, bold, theme};
use crate::solver::power::{MAX_REAL_SERIAL, SIDE, Serial, SquareSize};
use crate::wording::sentence;

/// All lengths here are in points.
const ROW_HEIGHT: f32 = 42.0;
const PADDING: f32 = 6.0;
const FIELD_WIDTH: f32 = 84.0;
/// In a lower window, the two rows take turns.
const HEIGHT_FOR_BOTH: f32 = 480.0;

#[derive(Default)]
pub struct Sliders {
    /// The row that is shown where there is room for only one.
    pub axis_on_show: Axis,
    /// What has been typed in the field that has the keyboard.
    typed: Option<Typed>,
}

struct Typed {
    axis: Axis,
    text: String,
    /// The value that was on show after it was typed. Any other has come from elsewhere, and replaces the text.
    value: String,
    error: Option<String>,
    /// Whether it is the user's own serial, which every further key then changes.
    is_own_serial: bool,
}

impl Sliders {
    pub fn serial_field() -> Id {
        field_of(Axis::Serial)
    }

    pub fn height(ui: &Ui) -> f32 {
        2.0 * PADDING + if has_both(ui) { 2.0 * ROW_HEIGHT } else { ROW_HEIGHT }
    }

    pub fn ui(&mut self, ui: &mut Ui, grid: &mut OpenGrid, messages: &mut Messages) {
        let bar = ui.max_rect().shrink2(vec2(theme::MARGIN, PADDING));
        let axes = if has_both(ui) { vec![Axis::Serial, Axis::Size] } else { vec![self.axis_on_show] };
        for (index, axis) in axes.into_iter().enumerate() {
            let corner = bar.min + vec2(0.0, index as f32 * ROW_HEIGHT);
            let rect = Rect::from_min_size(corner, vec2(bar.width(), ROW_HEIGHT));
            self.row(&mut widgets::row_at(ui, rect), axis, grid, messages);
        }
    }

    fn row(&mut self, ui: &mut Ui, axis: Axis, grid: &mut OpenGrid, messages: &mut Messages) {
        let (name, other, down, up) = match axis {
            Axis::Serial => ("Serial", Axis::Size, Command::SerialDown, Command::SerialUp),
            Axis::Size => ("Size", Axis::Serial, Command::SizeDown, Command::SizeUp),
        };
        let (_, place) =
            ui.allocate_space(vec2(if has_both(ui) { 44.0 } else { 62.0 }, theme::CONTROL_HEIGHT));
        let label = bold(name).size(theme::SMALL + 1.0);
        if has_both(ui) {
            widgets::row_at(ui, place).add(Label::new(label.weak()).extend());
        } else if ui.place(place, Button::new(label)).on_hover_text("Show the other slider").clicked() {
            self.axis_on_show = other;
        }
        self.field(ui, axis, &format!("{name} number"), grid, messages);
        ui.spacing_mut().item_spacing.x = 2.0;
        widgets::command_icon(ui, Icon::Minus, down);
        widgets::command_icon(ui, Icon::Plus, up);
        ui.spacing_mut().item_spacing.x = theme::GAP;
        home_buttons(ui, axis, grid);

        let width = ui.available_width() - theme::ICON_BUTTON - theme::GAP;
        if let Some(Typed { axis: typed_axis, error: Some(error), .. }) = &self.typed
            && *typed_axis == axis
            && ui.memory(|memory| memory.has_focus(field_of(axis)))
        {
            let text = egui::RichText::new(error).small().color(theme::tokens(ui).bad);
            widgets::announce(&ui.add(Label::new(text).wrap()));
            return;
        }
        slider(ui, axis, name, width, grid);
        let is_playing = grid.dials.playing() == Some(axis);
        let label = format!("Play through the {}s", name.to_lowercase());
        let (icon, label) = if is_playing { (Icon::Pause, "Pause") } else { (Icon::Play, label.as_str()) };
        if widgets::icon_button(ui, icon, label).clicked() {
            grid.dials.play(if is_playing { None } else { Some(axis) });
        }
    }

    /// While its text is no valid number, the last good one stays on show.
    fn field(&mut self, ui: &mut Ui, axis: Axis, name: &str, grid: &mut OpenGrid, messages: &mut Messages) {
        let id = field_of(axis);
        let value = value_of(axis, grid);
        let has_focus = ui.memory(|memory| memory.has_focus(id));
        self.typed.take_if(|typed| typed.axis == axis && (!has_focus || typed.value != value));
        let mut text = match &self.typed {
            Some(typed) if typed.axis == axis => typed.text.clone(),
            _ => value,
        };
        let field = Field::new(id, name).for_number(MAX_DIGITS, FIELD_WIDTH);
        if !field.show(ui, &mut text, messages).changed() {
            return;
        }
        let is_own_serial = axis == Axis::Serial
            && (grid.input.lacks_own_serial()
                || self.typed.as_ref().is_some_and(|typed| typed.is_own_serial));
        let error = match axis {
            Axis::Serial => {
                let go_to = |serial| {
                    if is_own_serial { grid.set_home(serial) } else { grid.dials.set_serial(serial) }
                };
                text.parse().map(go_to).err().map(|error| sentence(&error))
            }
            Axis::Size => {
                text.trim().parse().map(|size| grid.dials.set_size(size)).err().map(|error| sentence(&error))
            }
        };
        let shown = if axis == Axis::Serial { grid.serial().abbreviated() } else { grid.size().to_string() };
        // An empty field is only the first step of typing another number.
        let error =
            if text.is_empty() { None } else { error.map(|error| format!("{error} Still showing {shown}.")) };
        self.typed = Some(Typed { axis, text, value: value_of(axis, grid), error, is_own_serial });
    }
}

fn has_both(ui: &Ui) -> bool {
    ui.content_rect().height() >= HEIGHT_FOR_BOTH
}

fn field_of(axis: Axis) -> Id {
    Id::unique(("number field", axis as usize))
}

/// They keep their place while they are not needed, so that the track does not move under a drag.
fn home_buttons(ui: &mut Ui, axis: Axis, grid: &mut OpenGrid) {
    ui.spacing_mut().item_spacing.x = 2.0;
    let (back_id, back) = ui.allocate_space(Vec2::splat(theme::ICON_BUTTON));
    ui.spacing_mut().item_spacing.x = theme::GAP;
    let (adopt_id, adopt) = ui.allocate_space(Vec2::splat(theme::ICON_BUTTON));
    if axis == Axis::Size || grid.is_at_home() {
        return;
    }
    let command = Command::SerialHome;
    let tokens = theme::tokens(ui);
    ui.painter().rect_stroke(back, theme::RADIUS, Stroke::new(1.0, tokens.good), StrokeKind::Inside);
    let button = widgets::icon_button_at(ui, back, back_id, Icon::House, command.label());
    if button.on_hover_text(format!("Back to {} (Home)", grid.own_serial().abbreviated())).clicked() {
        grid.go_home();
    }
    let button = widgets::icon_button_at(ui, adopt, adopt_id, Icon::UserCheck, "Make this your serial");
    if button.on_hover_text(format!("Make {} your serial", grid.serial().abbreviated())).clicked() {
        grid.set_home(grid.serial().clone());
    }
}

fn value_of(axis: Axis, grid: &OpenGrid) -> String {
    match axis {
        Axis::Serial if grid.serial().digit_count() > MAX_DIGITS => grid.serial().abbreviated(),
        Axis::Serial => grid.serial().to_string(),
        Axis::Size => grid.size().to_string(),
    }
}

fn slider(ui: &mut Ui, axis: Axis, name: &str, width: f32, grid: &mut OpenGrid) {
    let (value, range) = match axis {
        Axis::Serial => (grid.serial().saturating_value(), 0..=MAX_REAL_SERIAL),
        Axis::Size => (grid.size().get() as u32, 1..=SIDE as u32),
    };
    // On a logarithmic track, the sizes from 3 to 30 take two fifths.
    let is_logarithmic = axis == Axis::Size;
    let home = if axis == Axis::Serial { grid.input.home().map(Serial::saturating_value) } else { None };
    let slider = Slider { name, value, range, is_logarithmic, has_ruler: true, home };
    match (axis, slider.show(ui, width)) {
        (_, None) => {}
        (_, Some(Turn::Home)) => grid.go_home(),
        (Axis::Serial, Some(Turn::To(serial))) => grid.dials.set_serial(serial.into()),
        (Axis::Serial, Some(Turn::By(steps))) => {
            let step = if steps > 0 { Serial::next } else { Serial::previous };
            grid.dials.set_serial((0..steps.abs()).fold(grid.serial().clone(), |serial, _| step(&serial)));
        }
        (Axis::Size, Some(Turn::To(side))) => grid.dials.set_size(SquareSize::clamped(side as usize)),
        (Axis::Size, Some(Turn::By(steps))) => {
            grid.dials.set_size(SquareSize::clamped(grid.size().get().saturating_add_signed(steps as isize)));
        }
    }
}
