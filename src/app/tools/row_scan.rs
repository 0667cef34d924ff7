//! The row scan. Its timeline is under the picture.

use egui::{ComboBox, Ui};
use strum::IntoEnumIterator;

use super::page::Page;
use crate::app::link::Link;
use crate::app::theme;
use crate::app::widgets::{self, bold, note};
use crate::check::pipes::row_scan::WrongRule;
use crate::render::Picture;
use crate::render::pipes::RowScan;
use crate::state::Step;
use crate::state::tools::row_scan::{ScanAction, Scanning};
use crate::state::tools::{Shows, ToolAction};
use crate::wording::{capitalised, grouped};

/// In points. The controls below stay put while the text above them changes.
const CARD_HEIGHT: f32 = 132.0;

impl Shows<Scanning> for Page<'_> {
    fn show(&mut self, tool: &Scanning) {
        let (ui, link) = (&mut *self.ui, self.link);
        if let Picture::Pipes(map) = link.shown().picture(theme::palette(ui), None)
            && let Some(scan) = map.scan
        {
            ui.label(
                "Start each row outside, change sides at each crossing, and count the free tiles inside.",
            );
            moment(ui, link, &scan);
            rows(ui, link, &scan);
            rival(ui, link, tool, &scan);
        }
        self.offer_gif();
    }
}

fn moment(ui: &mut Ui, link: Link<'_>, scan: &RowScan) {
    theme::card_frame(ui).inner_margin(12).show(ui, |ui| {
        ui.set_width(ui.available_width());
        ui.set_min_height(CARD_HEIGHT);
        ui.spacing_mut().item_spacing.y = theme::GAP;
        note(ui, capitalised(&link.shown().position(scan.cursor)));
        ui.label(bold(scan.moment().headline()));
        ui.label(scan.moment().reason());
        let counts =
            |all| format!("Counted so far: {}, with {} in this row.", grouped(all), scan.moment().count);
        note(ui, scan.count().map_or("With part 2 hidden, so is the count.".to_owned(), counts));
    });
}

fn rows(ui: &mut Ui, link: Link<'_>, scan: &RowScan) {
    ui.horizontal(|ui| {
        for (label, step, is_there) in [
            ("Row above", Step::Back, scan.cursor.y > 0),
            ("Row below", Step::Forward, scan.cursor.row() < link.shown().extent().height),
        ] {
            if ui.add_enabled(is_there, egui::Button::new(label)).clicked() {
                link.send(ToolAction::RowScan(ScanAction::Row(step)));
            }
        }
        note(ui, "or click a tile");
    });
}

fn rival(ui: &mut Ui, link: Link<'_>, tool: &Scanning, scan: &RowScan) {
    let name = |rule: Option<WrongRule>| rule.map_or("None".to_owned(), |rule| rule.to_string());
    widgets::section(ui, "A mistake beside it");
    let choices = ComboBox::from_id_salt("rule")
        .width(ui.available_width())
        .height(280.0)
        .selected_text(name(scan.rule()));
    let choices = choices.show_ui(ui, |ui| {
        for rule in [None].into_iter().chain(WrongRule::iter().map(Some)) {
            if ui.selectable_label(rule == scan.rule(), name(rule)).clicked() {
                link.send(ToolAction::RowScan(ScanAction::Beside(rule)));
            }
        }
    });
    choices.response.accessible_name("A mistake to run beside it");
    let Some(wrong) = scan.rival_moment() else { return };
    let count = scan.count().map(|_| format!(", and has counted {} in this row", wrong.count));
    ui.label(match scan.parting() {
        Some(tile) => format!(
            "The two part at {}. At the cursor, the mistake is {}{}.",
            link.shown().position(tile),
            wrong.side(),
            count.unwrap_or_default()
        ),
        None => "In this row the two agree.".to_owned(),
    });
    match tool.first_parting() {
        None => note(ui, "On this map, that mistake happens to count the right tiles."),
        Some(first) if first != scan.cursor && ui.button("Go to where it first goes wrong").clicked() => {
            link.send(ToolAction::RowScan(ScanAction::Beside(scan.rule())));
        }
        Some(_) => {}
    }
}
