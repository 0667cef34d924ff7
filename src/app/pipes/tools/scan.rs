//! Scan the rows: part 2 one tile at a time, with a known mistake beside it.

use egui::{ComboBox, Ui};
use kurbo::Vec2;
use lucide_icons::Icon;
use strum::IntoEnumIterator;

use crate::app::page::player::{self, Pace, Player};
use crate::app::page::tool::{AfterClick, Section, Tool, ToolContext, ToolRow};
use crate::app::pipes::film;
use crate::app::pipes::map::maps::Maps;
use crate::app::pipes::map::open_map::{MapChange, OpenMap, Stamp};
use crate::app::session::settings::Settings;
use crate::app::widgets::{self, bold, note};
use crate::render::camera::{Camera, READING_ZOOM};
use crate::render::pipes::{Layer, PipePicture, RowScan, ScanSpan};
use crate::solver::Point;
use crate::solver::pipes::Solution;
use crate::solver::pipes::row_scan::{self, WrongRule};
use crate::wording::{Numbering, capitalised, grouped};

pub const ROW: ToolRow = ToolRow {
    name: "scan",
    section: Section::Explore,
    icon: Icon::ScanLine,
    title: "Scan the rows",
    summary: "Part 2, one tile at a time",
    opener: None,
};

/// A map up to this wide can be read whole. On a wider one, the view follows the cursor.
const READABLE_WIDTH: usize = 40;
/// The card keeps this height in points, so that the controls below stay put while its text changes.
const CARD_HEIGHT: f32 = 112.0;
const ROW_PACE: Pace = Pace::Lesson { steps_per_second: 2.5 };

pub struct Scan {
    /// The mistake that runs beside the right rule.
    rule: Option<WrongRule>,
    seen: Option<Stamp>,
    /// The row to begin with, if not one of its own choosing.
    pub first_row: Option<usize>,
    row: usize,
    span: ScanSpan,
    /// The scan from that row. It is `None` while the map has no loop, or is too large to animate.
    moments: Option<RowScan>,
    player: Player,
    /// Where the wrong rule first does harm on this map, if it does.
    first_parting: Option<Point>,
    /// Where the view last followed the cursor to, in tiles. The user can pan while it stays there.
    followed: Option<Vec2>,
}

impl Default for Scan {
    fn default() -> Self {
        let player = Player::new(ROW.name, ROW_PACE, 0);
        Self {
            rule: None,
            seen: None,
            first_row: None,
            row: 0,
            span: ScanSpan::Row,
            moments: None,
            player,
            first_parting: None,
            followed: None,
        }
    }
}

impl Tool<Maps> for Scan {
    fn row(&self) -> ToolRow {
        ROW
    }

    fn ui(&mut self, ui: &mut Ui, picture: &PipePicture, context: &mut ToolContext<'_, Maps>) {
        let map = context.subject.shown_mut();
        let Some(scan) = &picture.scan else { return film::too_large(ui) };
        widgets::prose(
            ui,
            "Start each row outside, change sides at each `|`, `L` and `J` of the loop, and count the free tiles inside.",
        );
        let mut span = self.span;
        let spans = [(ScanSpan::Row, "One row"), (ScanSpan::WholeMap, "The whole map")];
        if widgets::segments(ui, &mut span, &spans) {
            self.set_span(span, map);
        }
        widgets::card(ui, |ui| {
            ui.set_min_height(CARD_HEIGHT);
            note(ui, capitalised(&picture.numbering.position(scan.cursor)));
            ui.label(bold(scan.moment().headline()));
            ui.label(scan.moment().reason());
            match scan.count() {
                Some(all) if scan.is_over() => {
                    ui.label(bold(format!("The count ends at {all}. That is part 2.")));
                }
                None if scan.is_over() => note(ui, "The count that it ends at is part 2, which is hidden."),
                Some(all) => note(
                    ui,
                    format!("Counted so far: {}, with {} in this row.", grouped(all), scan.moment().count),
                ),
                None => note(ui, "With part 2 hidden, so is the count."),
            }
        });
        if self.span == ScanSpan::Row {
            self.rows_ui(ui, map);
        }
        widgets::prose(
            ui,
            "Pairing the bends comes to the same: `L-7` and `F-J` change sides, and `L-J` and `F-7` do not.",
        );
        self.mistake_ui(ui, scan, map, picture.numbering);
        player::offer_gif(ui);
    }

    fn mark(&self, picture: &mut PipePicture, _: &Maps) {
        if self.moments.is_some() {
            picture.scan.clone_from(&self.moments);
            picture.ray = None;
            picture.pinned = None;
            picture.way_out = None;
            picture.cells.layers.set(Layer::Pocket, false);
            picture.seek(self.player.step());
        }
    }

    fn update(&mut self, context: &mut ToolContext<'_, Maps>) {
        let map = context.subject.shown_mut();
        match (map.change_since(&mut self.seen), film::to_animate(map)) {
            (Some(MapChange::Replaced), Some(solution)) => {
                let is_wide = solution.size().width > READABLE_WIDTH;
                let row = self.first_row.take().unwrap_or_else(|| richest_row(solution));
                self.play_row(row, map);
                self.followed = None;
                map.camera = if is_wide {
                    Camera::Near { centre: Vec2::ZERO, zoom: READING_ZOOM }
                } else {
                    Camera::Fitted
                };
            }
            (Some(_), _) => self.scan_row(self.row, map),
            (None, _) => {}
        }
        let Some(scan) = &mut self.moments else { return };
        scan.seek(self.player.step());
        self.row = scan.cursor.y;
        let centre =
            Vec2::new(scan.cursor.x as f64 + self.player.position().fract() + 0.5, self.row as f64 + 0.5);
        // Over the whole map it plays too fast for a view to follow.
        if (self.span == ScanSpan::Row || !self.player.is_playing())
            && self.followed.replace(centre) != Some(centre)
            && let Camera::Free { zoom, .. } | Camera::Near { zoom, .. } = map.camera
        {
            map.camera = Camera::Near { centre, zoom };
        }
    }

    fn close(&mut self, _: &mut Maps) {
        *self = Self { rule: self.rule, ..Self::default() };
    }

    fn click(&mut self, tile: Point, maps: &mut Maps, _: &Settings) -> AfterClick {
        self.go_to(tile, maps.shown());
        AfterClick::Pin
    }

    fn click_advice(&self) -> Option<&'static str> {
        Some("click a tile to move the scan there")
    }

    fn player(&self) -> Option<&Player> {
        self.moments.is_some().then_some(&self.player)
    }

    fn player_mut(&mut self) -> Option<&mut Player> {
        self.moments.is_some().then_some(&mut self.player)
    }
}

impl Scan {
    /// Plays a row from just before the loop. The approach shows nothing, and on a real map it is long.
    fn play_row(&mut self, row: usize, map: &OpenMap) {
        self.scan_row(row, map);
        let tiles = map.solution().map(|solution| solution.tiles().row(self.row)).unwrap_or_default();
        let contact = tiles.iter().position(|tile| tile.is_on_loop()).unwrap_or(0);
        self.player.play_from(contact.saturating_sub(4));
    }

    /// Pauses on a tile.
    fn go_to(&mut self, tile: Point, map: &OpenMap) {
        self.scan_row(tile.y, map);
        self.player.pause_at(self.moments.as_ref().map_or(0, |scan| scan.step_at(tile)));
    }

    /// Plays the whole map from its first tile, or pauses in the row that that has come to.
    fn set_span(&mut self, span: ScanSpan, map: &mut OpenMap) {
        let cursor = self.moments.as_ref().map_or(Point::new(0, 0), |scan| scan.cursor);
        self.span = span;
        self.go_to(cursor, map);
        if span == ScanSpan::Row {
            self.player.pace = ROW_PACE;
        } else {
            self.player.pace = Pace::Film;
            self.player.play_from(0);
            map.camera = Camera::Fitted;
        }
    }

    /// Runs a wrong rule beside the right one, from where the two first part.
    pub fn run_beside(&mut self, rule: Option<WrongRule>, map: &OpenMap) {
        self.rule = rule;
        self.scan_row(self.row, map);
        if let Some(tile) = self.first_parting {
            self.go_to(tile, map);
        }
    }

    fn rows_ui(&mut self, ui: &mut Ui, map: &OpenMap) {
        let below = Some(self.row + 1).filter(|&row| row < map.size().height);
        let rows =
            [(Icon::ArrowUp, "Row above", self.row.checked_sub(1)), (Icon::ArrowDown, "Row below", below)];
        ui.horizontal_wrapped(|ui| {
            for (icon, label, row) in rows {
                let button =
                    ui.add_enabled_ui(row.is_some(), |ui| widgets::icon_label(ui, icon, label, 0.0)).inner;
                if button.clicked()
                    && let Some(row) = row
                {
                    self.scan_row(row, map);
                    self.player.play_from(0);
                }
            }
        });
    }

    fn mistake_ui(&mut self, ui: &mut Ui, scan: &RowScan, map: &OpenMap, numbering: Numbering) {
        let name = |rule: Option<WrongRule>| rule.map_or("None".to_owned(), |rule| rule.to_string());
        widgets::heading(ui, "A mistake beside it");
        let choices = ComboBox::from_id_salt("rule").width(ui.available_width()).height(280.0).truncate();
        let choices = choices.selected_text(name(self.rule)).show_ui(ui, |ui| {
            for rule in [None].into_iter().chain(WrongRule::iter().map(Some)) {
                if widgets::menu::item(ui, egui::Button::selectable(rule == self.rule, name(rule))).clicked()
                {
                    self.run_beside(rule, map);
                }
            }
        });
        widgets::menu::follow_keyboard(&choices.response.accessible_name("A mistake to run beside it"));
        let Some(wrong) = scan.rival_moment() else { return };
        let count = if scan.count().is_some() {
            format!(", and has counted {} in this row", wrong.count)
        } else {
            String::new()
        };
        ui.label(match scan.parting() {
            Some(tile) => format!(
                "The two part at {}. At the cursor, the mistake is {}{count}.",
                numbering.position(tile),
                wrong.side()
            ),
            None => "In this row the two agree.".to_owned(),
        });
        let Some(first) = self.first_parting else {
            return note(ui, "On this map, that mistake happens to count the right tiles.");
        };
        if first != scan.cursor && widgets::link(ui, Icon::LocateFixed, "Go to where it first goes wrong") {
            self.go_to(first, map);
        }
    }

    fn scan_row(&mut self, row: usize, map: &OpenMap) {
        self.moments = None;
        let Some(solution) = film::to_animate(map) else { return };
        self.row = row.min(solution.size().height - 1);
        let scan = self.moments.insert(RowScan::new(solution, self.row, self.span, self.rule));
        self.player.set_end(scan.last_step());
        self.first_parting = self.rule.and_then(|rule| rule.first_parting(solution));
    }
}

/// The first of the rows that show the most kinds of thing, and of those, the most of the loop.
fn richest_row(solution: &Solution) -> usize {
    let kinds = |y: &usize| {
        let kinds = row_scan::scan(solution, *y, None).into_iter().map(|moment| match moment.pipe {
            Some(pipe) => 1_u8 << pipe as u8,
            None => u8::from(moment.is_inside),
        });
        kinds.fold(0, |all, kind| all | kind).count_ones()
    };
    let loop_tiles = |y: &usize| solution.tiles().row(*y).iter().filter(|tile| tile.is_on_loop()).count();
    (0..solution.size().height).rev().max_by_key(|y| (kinds(y), loop_tiles(y))).unwrap_or(0)
}
