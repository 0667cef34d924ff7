//! The serial and the size under the heatmap.

use std::fmt::Display;
use std::str::FromStr;

use egui::{Button, Id, Label, Rect, Ui, Vec2, vec2};
use lucide_icons::Icon;

use super::grid::dials::Axis;
use super::grid::{MAX_DIGITS, OpenGrid};
use crate::app::command::Command;
use crate::app::session::Session;
use crate::app::session::messages::Messages;
use crate::app::session::settings::Settings;
use crate::app::widgets::number_field::{Entry, NumberField};
use crate::app::widgets::slider::{Mark, Scale, Slider, Turn};
use crate::app::widgets::{self, bold, theme};
use crate::render::palette::Palette;
use crate::solver::power::{MAX_REAL_SERIAL, SIDE, Serial, SquareSize};
use crate::wording::sentence;

/// All lengths here are in points.
const ROW_HEIGHT: f32 = 44.0;
const PADDING: f32 = 8.0;
const FIELD_WIDTH: f32 = 84.0;
/// In a lower window, the two rows take turns.
const HEIGHT_FOR_BOTH: f32 = 480.0;

#[derive(Default)]
pub struct Sliders {
    /// The row that is shown where there is room for only one.
    pub axis_on_show: Axis,
    /// Whether the pointer is on either track.
    pub is_pointed: bool,
    /// It is there while a serial is being typed that becomes the user's own.
    former_home: Option<FormerHome>,
}

/// The user's own serial from before the first key, if they had one.
struct FormerHome(Option<Serial>);

impl Sliders {
    pub const ADVICE: &str = "Hold Shift for a fine drag, or turn the wheel to step by one.";

    pub fn serial_field() -> Id {
        field_of(Axis::Serial)
    }

    pub fn height(ui: &Ui) -> f32 {
        PADDING + if has_both(ui) { 2.0 * ROW_HEIGHT } else { ROW_HEIGHT }
    }

    pub fn ui(&mut self, ui: &mut Ui, grid: &mut OpenGrid, session: &mut Session) {
        let bar = ui.max_rect().shrink2(vec2(theme::MARGIN, PADDING));
        self.is_pointed = false;
        let axes = if has_both(ui) { vec![Axis::Serial, Axis::Size] } else { vec![self.axis_on_show] };
        for (index, axis) in axes.into_iter().enumerate() {
            let corner = bar.min + vec2(0.0, index as f32 * ROW_HEIGHT);
            // The rest of the row is for the labels under its track.
            let rect = Rect::from_min_size(corner, vec2(bar.width(), theme::CONTROL_HEIGHT));
            self.row(&mut widgets::row_at(ui, rect), axis, grid, session);
        }
    }

    fn row(&mut self, ui: &mut Ui, axis: Axis, grid: &mut OpenGrid, session: &mut Session) {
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
        match axis {
            Axis::Serial => self.serial_field_ui(ui, grid, &mut session.messages),
            Axis::Size => size_field_ui(ui, grid, &mut session.messages),
        }
        ui.spacing_mut().item_spacing.x = 2.0;
        widgets::command_icon(ui, Icon::Minus, down);
        widgets::command_icon(ui, Icon::Plus, up);
        adopt_button(ui, axis, grid);
        ui.spacing_mut().item_spacing.x = theme::GAP;

        let width = ui.available_width() - theme::ICON_BUTTON - theme::GAP;
        self.is_pointed |=
            ui.rect_contains_pointer(Rect::from_min_size(ui.cursor().min, vec2(width, ROW_HEIGHT)));
        match axis {
            Axis::Serial => serial_slider(ui, width, grid),
            Axis::Size => size_slider(ui, width, grid, &session.settings),
        }
        let is_playing = grid.dials.playing() == Some(axis);
        let label = format!("Play through the {}s", name.to_lowercase());
        let (icon, label) = if is_playing { (Icon::Pause, "Pause") } else { (Icon::Play, label.as_str()) };
        if widgets::icon_button(ui, icon, label).clicked() {
            grid.dials.play(if is_playing { None } else { Some(axis) });
        }
    }

    fn serial_field_ui(&mut self, ui: &mut Ui, grid: &mut OpenGrid, messages: &mut Messages) {
        let serial = grid.serial();
        let written =
            if serial.digit_count() > MAX_DIGITS { serial.abbreviated() } else { serial.to_string() };
        match number_field(Axis::Serial, "Serial number", &parsed).show(ui, serial, written, messages) {
            Some(Entry::Typed(serial)) if self.former_home.is_some() || grid.input.lacks_own_serial() => {
                self.former_home.get_or_insert_with(|| FormerHome(grid.input.home().cloned()));
                grid.set_home(serial);
            }
            Some(Entry::Typed(serial)) => grid.dials.set_serial(serial),
            Some(Entry::Withdrawn(serial)) => match self.former_home.take() {
                Some(FormerHome(home)) => grid.withdraw_home(home, serial),
                None => grid.dials.set_serial(serial),
            },
            Some(Entry::Finished) => {
                self.former_home = None;
                grid.announce();
            }
            None => {}
        }
    }
}

fn size_field_ui(ui: &mut Ui, grid: &mut OpenGrid, messages: &mut Messages) {
    let size = grid.size();
    let entry = number_field(Axis::Size, "Size number", &parsed).show(ui, &size, size.to_string(), messages);
    if let Some(Entry::Typed(size) | Entry::Withdrawn(size)) = entry {
        grid.dials.set_size(size);
    }
}

fn number_field<'a, T>(
    axis: Axis,
    name: &'a str,
    parse: &'a dyn Fn(&str) -> Result<T, String>,
) -> NumberField<'a, T> {
    NumberField { id: field_of(axis), name, max_digits: MAX_DIGITS, width: FIELD_WIDTH, parse }
}

fn parsed<T: FromStr<Err: Display>>(text: &str) -> Result<T, String> {
    text.parse().map_err(|error| sentence(&error))
}

fn has_both(ui: &Ui) -> bool {
    ui.content_rect().height() >= HEIGHT_FOR_BOTH
}

fn field_of(axis: Axis) -> Id {
    Id::unique(("number field", axis as usize))
}

/// It keeps its place while it is not needed, so that the track does not move under a drag.
fn adopt_button(ui: &mut Ui, axis: Axis, grid: &mut OpenGrid) {
    let (id, place) = ui.allocate_space(Vec2::splat(theme::ICON_BUTTON));
    if axis == Axis::Serial && !grid.is_at_home() {
        let button = widgets::icon_button_at(ui, place, id, Icon::HousePlus, "Make this your serial");
        if button.on_hover_text(format!("Make {} your serial", grid.serial().abbreviated())).clicked() {
            grid.set_home(grid.serial().clone());
        }
    }
}

fn serial_slider(ui: &mut Ui, width: f32, grid: &mut OpenGrid) {
    let home = grid.input.home().map(|home| Mark {
        value: home.saturating_value(),
        label: if home.saturating_value() > MAX_REAL_SERIAL { "Yours".to_owned() } else { home.to_string() },
        icon: Some(Icon::House),
        name: Command::SerialHome.label(),
        colour: Palette::DARK.enclosed,
    });
    let value = grid.serial().saturating_value();
    let slider = Slider {
        name: "Serial",
        value,
        range: 0..=MAX_REAL_SERIAL,
        scale: Scale::Even,
        marks: home.as_slice(),
    };
    match slider.show(ui, width) {
        None => {}
        Some(Turn::ToMark(_)) => grid.go_home(),
        Some(Turn::To(serial)) => grid.dials.set_serial(serial.into()),
        Some(Turn::By(steps)) => {
            let step = if steps > 0 { Serial::next } else { Serial::previous };
            grid.dials.set_serial((0..steps.abs()).fold(grid.serial().clone(), |serial, _| step(&serial)));
        }
    }
}

fn size_slider(ui: &mut Ui, width: f32, grid: &mut OpenGrid, settings: &Settings) {
    let mark = |size: SquareSize, name, colour| Mark {
        value: size.get() as u32,
        label: size.to_string(),
        icon: None,
        name,
        colour,
    };
    let mut marks = vec![mark(SquareSize::PART_ONE, "Go to the size of part 1", Palette::PART_ONE)];
    if !grid.spoilers(settings).part2 {
        let best = grid.dials.survey().solved.answers.part2.square().size();
        marks.push(mark(best, "Go to the size of part 2", Palette::PART_TWO));
    }
    let side = grid.size().get();
    // On a logarithmic track, the sizes from 3 to 30 take two fifths.
    let slider = Slider {
        name: "Size",
        value: side as u32,
        range: 1..=SIDE as u32,
        scale: Scale::Logarithmic,
        marks: &marks,
    };
    let side = match slider.show(ui, width) {
        None => return,
        Some(Turn::To(side) | Turn::ToMark(side)) => side as usize,
        Some(Turn::By(steps)) => side.saturating_add_signed(steps as isize),
    };
    grid.dials.set_size(SquareSize::clamped(side));
}
