//! The status bar. Progress and passing news are here too, where they cover nothing.

use egui::{Button, Label, ProgressBar, RichText, Ui};

use super::canvas::Canvas;
use super::link::Link;
use super::theme;
use super::widgets::{self, bold};
use crate::state::Puzzle;
use crate::state::action::Action;
use crate::state::messages::{News, Toast};
use crate::state::task::Activity;
use crate::state::tools::ToolKind;
use crate::wording::grouped;

const HEIGHT: f32 = 20.0;

pub fn show(ui: &mut Ui, link: Link<'_>, canvas: &Canvas) {
    let shown = link.shown();
    let zooming = match (canvas.scrolls_to_pan(link), cfg!(target_os = "linux")) {
        (false, _) => "Scroll",
        (true, true) => "Scroll with Ctrl",
        (true, false) => "Pinch",
    };
    let hint = |rest: &str| RichText::new(format!("{zooming} to zoom, {rest}")).weak();
    let text = match canvas.hovered().filter(|&point| shown.extent().contains(point)) {
        Some(point) => RichText::new(shown.describe(point)),
        None if ui.input(|input| !input.raw.hovered_files.is_empty()) => {
            RichText::new("Drop the file to open it.")
        }
        None if shown.brush().is_some() => hint("and drag with the right button to pan. E stops editing."),
        None if shown.tool().is_some_and(|tool| {
            [ToolKind::RowScan, ToolKind::SummedArea, ToolKind::AllSerials].contains(&tool.kind())
        }) =>
        {
            hint("drag to pan, and click to move the tool there.")
        }
        None if shown.puzzle() == Puzzle::Power => {
            hint("drag to pan, and click a cell to see its arithmetic.")
        }
        None if shown.can_use(ToolKind::Crossings) => {
            hint("drag to pan, and click a tile to see why it is inside or outside.")
        }
        None => hint("and drag to pan."),
    };
    ui.spacing_mut().interact_size.y = HEIGHT;
    ui.spacing_mut().button_padding.y = 0.0;
    let room = 0.6 * ui.available_width();
    let news = |ui: &mut Ui| {
        let slow = link.session.activities().into_iter().rfind(Activity::is_slow);
        match (slow, link.session.messages().toast()) {
            (Some(activity), _) => progress(ui, link, activity, room),
            (None, Some(toast)) => passing_news(ui, link, toast, room),
            (None, None) => {
                let percent = 100.0 * canvas.magnification(shown.view().camera()).unwrap_or(1.0);
                ui.label(
                    RichText::new(format!(
                        "{}   ·   {} %",
                        shown.extent(),
                        grouped(percent.round() as usize)
                    ))
                    .small()
                    .weak(),
                );
            }
        }
    };
    egui::Sides::new().shrink_left().truncate().height(HEIGHT).show(ui, |ui| ui.label(text.small()), news);
}

/// From the right, as is the one below.
fn progress(ui: &mut Ui, link: Link<'_>, activity: Activity, room: f32) {
    let is_cancelled = ui.add(Button::new(RichText::new("Cancel").small())).clicked();
    let bar = ProgressBar::new(activity.fraction())
        .desired_height(6.0)
        .desired_width(room / 4.0)
        .fill(theme::palette(ui).loop_pipe.into());
    ui.add(bar).accessible_name("Progress");
    shortened(ui, bold(&activity.label).small(), room / 2.0);
    if is_cancelled {
        link.send(Action::Cancel(activity));
    }
}

fn passing_news(ui: &mut Ui, link: Link<'_>, toast: &Toast, room: f32) {
    if widgets::dismiss_button(ui, "Dismiss") {
        link.send(Action::DismissToast);
    }
    let colour = theme::outcome_colour(ui, toast.news == News::Good);
    shortened(ui, bold(&toast.text).small().color(colour), room);
}

fn shortened(ui: &mut Ui, text: RichText, room: f32) {
    ui.scope(|ui| {
        ui.set_max_width(room);
        widgets::announce(&ui.add(Label::new(text).truncate()));
    });
}
