//! How the Chronal Charge page is laid out, and what the pointer does on its heatmap.

use egui::{Button, Label, Rect, RichText, Ui};
use lucide_icons::Icon;

use super::follow::Target;
use super::picture::is_example;
use super::sliders::Sliders;
use super::tools::cell_power;
use super::{PowerPage, PowerTool, beside};
use crate::app::page::canvas::{self, Click, Surface};
use crate::app::page::layout::{Beside, PageLayout};
use crate::app::page::output_box::OutputBox;
use crate::app::page::player;
use crate::app::page::side_panel::{self, SidePanel};
use crate::app::session::Session;
use crate::app::session::opening::Input;
use crate::app::session::spoilers::Spoilers;
use crate::app::widgets::answer_card::{self, AnswerCard};
use crate::app::widgets::{self, banner, field, menu, theme};
use crate::render::palette::Palette;
use crate::render::power::{GRID, Place, SmallGrid, margins_with_bar};
use crate::render::swatch::Swatch;
use crate::render::{Picture, axes};
use crate::solver::Part;
use crate::solver::power::{Best, SquareSize, cell_power};
use crate::wording::{counted, grouped, signed};

/// With the column beside it folded away, a narrower picture has no room for its colour bar either.
const WIDTH_FOR_KEY: f32 = 360.0;

impl PowerPage {
    pub fn ui(&mut self, ui: &mut Ui, session: &mut Session) {
        let under_height = if !self.shows_small_grid() {
            Sliders::height(ui)
        } else if self.is_in_lesson() {
            theme::BAR_HEIGHT
        } else {
            0.0
        };
        let layout = PageLayout::new(ui, session, under_height);
        if let Some(rect) = layout.panel {
            let mut panel = SidePanel::new(ui, rect, self.tool.is_some(), session);
            panel.input(|ui| self.input_ui(ui, session));
            self.tools_ui(&mut panel, session);
        }
        let main = &mut widgets::region(ui, "power", layout.main, theme::tokens(ui).palette.backdrop);
        if let Some(outdated) = &mut self.reloader.outdated {
            banner::outdated(main, outdated, &self.source.name, "This is its last good version");
        }
        let under = &mut widgets::under_bar(ui, layout.under);
        self.update_tool(&session.workers);
        if self.shows_small_grid() {
            self.small_grid_ui(main, under, session);
        } else if layout.under.height() == 0.0 {
            // The panel has just given the canvas back, so the sliders have no room until the next frame.
            ui.request_discard("the bar under the picture is back");
        } else {
            self.heatmap_ui(main, under, session);
        }
    }

    /// The end of the status bar's sentence on how to use the picture.
    pub fn hint(&self) -> &'static str {
        match self.tool {
            _ if self.shows_small_grid() && !self.is_in_lesson() => "and drag to pan.",
            _ if self.shows_small_grid() => "drag to pan, and click a cell to go there.",
            Some(PowerTool::SummedArea) => "drag to pan, and click to move the square.",
            Some(PowerTool::AllSerials) => "drag to pan, and click a square to go to its serial.",
            _ => "drag to pan, and click to pin a square.",
        }
    }

    pub fn describe_pointed(&self, session: &Session) -> Option<String> {
        self.describe(self.hovered?, session)
    }

    /// One line for the status bar. It is read from the finished picture, which tells no hidden total.
    pub fn describe(&self, place: Place, session: &Session) -> Option<String> {
        let square = place.square(self.size());
        let total = self.heatmap(&Palette::DARK, true, &session.settings).cells.total(square);
        let cell = session.settings.numbering.cell(place.cell);
        let power = cell_power(self.serial(), place.cell)?;
        Some(format!(
            "Square {square} has the total {total}   ·   The cell at {cell} has power {}",
            signed(power)
        ))
    }

    fn heatmap_ui(&mut self, main: &mut Ui, under: &mut Ui, session: &mut Session) {
        let area = main.available_rect_before_wrap();
        let beside = Beside::new(area, beside::width_in(area));
        let has_key = beside.is_folded() && beside.picture.width() >= WIDTH_FOR_KEY;
        let surface = self.steer(main, beside.picture, has_key, session);
        let zoom = self.camera.view(&surface.stage).zoom();
        beside.show(main, "Legend and chart", |ui| self.beside_ui(ui, zoom, !has_key, session));
        self.sliders_ui(under, session);

        // The picture comes last, so that it shows all that was done in this frame.
        self.follow(&session.settings);
        self.update_tool(&session.workers);
        let mut heatmap = self.heatmap(theme::tokens(main).palette, true, &session.settings);
        heatmap.hovered = self.hovered;
        heatmap.look_from(self.camera.view(&surface.stage).zoom());
        self.canvas.paint(main, &surface, &Picture::Power(heatmap), has_key, &mut self.camera);
    }

    fn small_grid_ui(&mut self, main: &mut Ui, under: &mut Ui, session: &mut Session) {
        let is_left = banner::bar(main, theme::tokens(main).panel, |ui| {
            let row = ui.horizontal(|ui| {
                let back = widgets::icon_label(ui, Icon::ArrowLeft, "Back to your input", 0.0);
                let about = format!("A small grid: the top left {} of yours", SmallGrid::CELLS);
                if self.is_in_lesson() {
                    ui.add(Label::new(RichText::new(about).weak()).truncate());
                }
                back.clicked()
            });
            row.inner
        });
        let area = main.available_rect_before_wrap();
        let surface =
            Surface::new(main, area, "Small grid and its table", SmallGrid::EXTENT, SmallGrid::MARGINS);
        self.canvas.steer(&surface, &mut self.camera, session.settings.scrolling, false);
        self.hovered = None;
        if let Some(Click::Cell(place)) = surface.click(self.camera)
            && let Some(cell) = SmallGrid::cell_at(place)
        {
            self.summed_area.select(cell);
        }
        canvas::context_menu(&surface, false, |_| {});
        let row = under.max_rect().shrink2(egui::vec2(12.0, 0.0));
        if self.is_in_lesson() && row.height() > 0.0 {
            player::controls_ui(&mut widgets::row_at(under, row), &mut self.summed_area.player, true);
        }
        let picture = self.picture(theme::tokens(main).palette, true, &session.settings);
        self.canvas.paint(main, &surface, &picture, false, &mut self.camera);
        if is_left {
            self.switch_tool(None);
        }
    }

    fn input_ui(&mut self, ui: &mut Ui, session: &mut Session) {
        let (name, serial) = (self.name(), format!("Serial {}", self.serial().abbreviated()));
        let about = if !self.is_at_home() {
            format!("Yours is {}", self.own_serial().abbreviated())
        } else if name == serial {
            "300 × 300 fuel cells".to_owned()
        } else {
            serial
        };
        side_panel::header(ui, &name, &about, self.shows_source() && self.outdated().is_some(), session);
        let cards = [
            (Part::One, Palette::PART_ONE, "best 3×3 square"),
            (Part::Two, Palette::PART_TWO, "best of any size"),
        ];
        for ((part, colour, meaning), place) in cards.into_iter().zip(answer_card::places(ui)) {
            let (hidden, spoilers) = (session.settings.hidden.power, self.spoilers(&session.settings));
            let is_hidden = if is_example(self.serial()) { hidden.hides(part) } else { spoilers.hides(part) };
            let answer = self.answer(part, &session.settings);
            let card = AnswerCard { part, answer, swatch: Swatch::Outline(colour), is_hidden };
            let mut response = card.show(ui, place, &mut session.messages);
            let best = self.survey.solved.answers.of(part).clone();
            if spoilers.hides(part) {
                widgets::note(&mut response.foot, meaning);
            } else {
                widgets::note(&mut response.foot, format!("total {}", signed(best.total())));
                self.ties_ui(&mut response.foot, &part.to_string(), &best, part);
            }
            if response.is_located {
                self.locate(Target::Answer(part));
            } else if response.is_toggled {
                self.hide(hidden.with(part, !is_hidden), session);
            }
        }
        side_panel::offer_hiding(ui, session);
        side_panel::notices(ui, &mut self.source.notices);
    }

    /// Says that squares tie, if they do, and opens the list of them, written as answers to `part`.
    pub(super) fn ties_ui(&mut self, ui: &mut Ui, name: &str, best: &Best, part: Part) {
        let squares = best.squares();
        if squares.len() == 1 {
            return;
        }
        let count = counted(squares.len(), "square");
        let link = ui.link(RichText::new(format!("{} tied", grouped(squares.len()))).small().underline());
        let link = link.accessible_name(format!("{name}: {count} tie"));
        menu::popup(&link, |ui| {
            ui.set_width(220.0);
            menu::heading(ui, &format!("{count} have the total {}", signed(best.total())));
            let height = ui.spacing().interact_size.y;
            let area = egui::ScrollArea::vertical().max_height(8.0 * height);
            area.show_rows(ui, height, squares.len(), |ui, rows| {
                for &square in &squares[rows] {
                    if menu::item(
                        ui,
                        Button::new(RichText::new(square.submission(part).to_string()).monospace()),
                    )
                    .clicked()
                    {
                        self.show_square(square);
                    }
                }
            });
            egui::Frame::new().inner_margin(8).show(ui, |ui| {
                let rule =
                    "The answer is the one with the smallest size, then the smallest Y, then the smallest X.";
                ui.vertical(|ui| widgets::note(ui, rule));
            });
        });
    }

    fn tools_ui(&mut self, panel: &mut SidePanel, session: &mut Session) {
        let Some(tool) = self.tool else {
            if let Some(tool) = panel.list(&PowerTool::GET_UNSTUCK, &PowerTool::EXPLORE, PowerTool::row) {
                // Whoever hides only part 2, or has given part 1, is past that.
                if self.spoilers(&session.settings) == Spoilers::PART_TWO || !self.given.is_empty() {
                    self.hints.steps.choose_part(Part::Two);
                }
                self.open_tool(tool, session);
                if tool == PowerTool::Check {
                    field::focus(panel.context(), OutputBox::id());
                }
            }
            return;
        };
        if panel.title(&tool.row()) {
            return self.switch_tool(None);
        }
        self.update_tool(&session.workers);
        // On the user's grid the lesson follows the sliders, so they keep their place under the picture.
        let has_timeline = tool == PowerTool::SummedArea && !self.shows_small_grid();
        let foot_height = if has_timeline || tool == PowerTool::Hints { theme::BAR_HEIGHT } else { 0.0 };
        panel.body(tool.row().title, foot_height, |ui| {
            let heatmap = self.heatmap(theme::tokens(ui).palette, true, &session.settings);
            match tool {
                PowerTool::Hints => self.hints.steps.ui(ui),
                PowerTool::Check => self.check_ui(ui, session),
                PowerTool::CellPower => cell_power::ui(ui, &heatmap),
                PowerTool::SummedArea => {
                    let picture = self.picture(heatmap.cells.palette, true, &session.settings);
                    if let Some(chapter) = self.summed_area.ui(ui, &picture) {
                        self.start_chapter(chapter);
                    }
                }
                PowerTool::AllSerials => {
                    if let Some(serial) = self.all_serials.ui(ui, &heatmap) {
                        self.set_serial(serial);
                    }
                }
            }
        });
        if has_timeline && !self.shows_small_grid() {
            player::controls_ui(&mut panel.foot(), &mut self.summed_area.player, true);
        } else if tool == PowerTool::Hints {
            self.hints.steps.foot_ui(&mut panel.foot());
        }
    }

    /// Lays the canvas out, and carries out what the pointer does on it.
    fn steer(&mut self, ui: &Ui, area: Rect, has_key: bool, session: &mut Session) -> Surface {
        let margins = if has_key { margins_with_bar() } else { axes::margins(GRID) };
        let surface = Surface::new(ui, area, "Power heatmap", GRID, margins);
        self.canvas.steer(&surface, &mut self.camera, session.settings.scrolling, false);
        let (view, size) = (self.camera.view(&surface.stage), self.size());
        self.hovered = self.canvas.pointer().and_then(|pixel| Place::under(pixel, &view, size));
        if surface.click(self.camera).is_some() {
            match Place::under(surface.aim(), &view, size) {
                Some(place) => self.select(place, session),
                None => self.pin = None,
            }
        } else if surface.response.secondary_clicked() {
            self.menu_place = self.hovered;
        }
        canvas::context_menu(&surface, self.pin.is_some(), |ui| {
            if let Some(place) = self.menu_place {
                self.place_menu(ui, place, session);
            }
        });
        surface
    }

    fn place_menu(&mut self, ui: &mut Ui, place: Place, session: &mut Session) {
        let position = session.settings.numbering.cell(place.cell);
        menu::heading(ui, &position);
        if menu::item(ui, Button::new("Explain this cell's power")).clicked() {
            self.open_tool(PowerTool::CellPower, session);
            self.select(place, session);
        }
        let part = if self.size() == SquareSize::PART_ONE { Part::One } else { Part::Two };
        let answer = place.square(self.size()).submission(part);
        let label = format!("Check {answer} as {}", part.to_string().to_lowercase());
        if menu::item(ui, Button::new(label)).clicked() {
            self.open_tool(PowerTool::Check, session);
            self.check_output(Input::Pasted(answer.to_string()));
            self.check.is_against_shown = true;
        }
        let camera = self.camera;
        canvas::cell_items(ui, place.cell, &position, &mut self.camera, session);
        if self.camera != camera {
            self.following = None;
        }
    }
}
