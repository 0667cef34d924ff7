//! How the Pipe Maze page is laid out, and what the pointer does on its map.

use egui::{Button, CursorIcon, DragValue, Event, Id, PointerButton, Popup, Rangef, Rect, Ui};
use lucide_icons::Icon;

use super::map::editor::Brush;
use super::tools::inside;
use super::{PipesPage, PipesTool, edit_bar, small_map_ui};
use crate::app::command::Command;
use crate::app::page::canvas::{self, Click, Surface};
use crate::app::page::layout::{Beside, PageLayout};
use crate::app::page::output_box::OutputBox;
use crate::app::page::player;
use crate::app::page::side_panel::{self, SidePanel};
use crate::app::session::Session;
use crate::app::session::map::solved::LoopStatus;
use crate::app::session::spoilers::Spoilers;
use crate::app::widgets::answer_card::{self, AnswerCard};
use crate::app::widgets::banner::{self, Banner};
use crate::app::widgets::{self, field, menu, paint, theme};
use crate::render::pipes::{Layer, Layers, PipePicture};
use crate::render::swatch::Swatch;
use crate::render::view::{Pixel, View};
use crate::render::{Picture, axes};
use crate::solver::{Part, Point, Size};
use crate::wording::grouped;

const BESIDE_WIDTH: f32 = 136.0;
/// Beside a small map, a program's output takes this share of the canvas, within these widths in points.
const OUTPUT_SHARE: f32 = 0.33;
const OUTPUT_WIDTHS: Rangef = Rangef { min: 220.0, max: 420.0 };

impl PipesPage {
    pub fn ui(&mut self, ui: &mut Ui, session: &mut Session) {
        self.update_tool(session);
        let layout =
            PageLayout::new(ui, session, if self.player().is_some() { theme::BAR_HEIGHT } else { 0.0 });
        if let Some(rect) = layout.panel {
            let mut panel = SidePanel::new(ui, rect, self.tool.is_some(), session);
            panel.input(|ui| self.input_ui(ui, session));
            self.update_tool(session);
            self.tools_ui(&mut panel, session);
        }
        let main = &mut widgets::region(ui, "pipes", layout.main, theme::tokens(ui).palette.backdrop);
        self.banners(main, session);
        let area = main.available_rect_before_wrap();
        let beside = if self.shows_program_output() {
            Beside::of_small_map(area, OUTPUT_WIDTHS.clamp(OUTPUT_SHARE * area.width()).round())
        } else {
            Beside::new(area, BESIDE_WIDTH)
        };
        let surface = self.steer(main, beside.picture, session);
        self.update_tool(session);
        self.beside_ui(main, &beside, session);
        self.timeline_ui(ui, layout.under, session);

        // The picture comes last, so that it shows all that was done in this frame.
        self.update_tool(session);
        let mut picture = self.picture(theme::tokens(ui).palette, true, session);
        picture.hovered = self.canvas.hovered().filter(|&tile| self.maps.shown().size().contains(tile));
        self.canvas.paint(main, &surface, &Picture::Pipes(picture), false, &mut self.maps.shown_mut().camera);
    }

    /// The end of the status bar's sentence on how to use the picture.
    pub fn hint(&self) -> &'static str {
        match self.maps.shown() {
            map if map.brush().is_some() => "and drag with the right button to pan.",
            map if map.solution().is_none() => "and drag to pan.",
            _ if self.tool_on_canvas() == Some(PipesTool::Scan) => {
                "drag to pan, and click a tile to move the scan there."
            }
            _ => "drag to pan, and click a tile to see why it is inside or outside.",
        }
    }

    fn input_ui(&mut self, ui: &mut Ui, session: &mut Session) {
        let (map, spoilers) = (&self.maps.input, self.maps.input.spoilers(&session.settings));
        let about = match map.solution() {
            Some(solution) if !spoilers.part1 => {
                format!("{} tiles, loop of {}", map.size(), grouped(solution.loop_length()))
            }
            _ => format!("{} tiles", map.size()),
        };
        side_panel::header(ui, &map.document.name, &about, map.outdated.is_some(), session);
        self.map_chooser(ui, session);
        let cards = [(Part::One, Swatch::Farthest, "steps"), (Part::Two, Swatch::Enclosed, "enclosed tiles")];
        for ((part, swatch, meaning), place) in cards.into_iter().zip(answer_card::places(ui)) {
            let (map, hidden) = (&self.maps.input, session.settings.hidden.pipes);
            let is_hidden = if map.document.is_own { spoilers.hides(part) } else { hidden.hides(part) };
            let card = AnswerCard { part, answer: map.answer(part, &session.settings), swatch, is_hidden };
            let mut response = card.show(ui, place, &mut session.messages);
            widgets::note(&mut response.foot, meaning);
            if response.is_located {
                self.locate(part, session);
            } else if response.is_toggled {
                self.hide(hidden.with(part, !is_hidden), session);
            }
        }
        let map = &mut self.maps.input;
        if matches!(map.solved().status(), LoopStatus::Solved { was_chosen: true })
            && widgets::link(ui, Icon::MousePointerClick, "Choose another loop")
        {
            map.point_at(None, &session.workers);
        }
        side_panel::offer_hiding(ui, session);
        side_panel::notices(ui, &mut map.document.notices);
    }

    fn map_chooser(&mut self, ui: &mut Ui, session: &mut Session) {
        let solved = self.maps.input.solved();
        let (count, shown) = (solved.map_count(), solved.index() + 1);
        if count == 1 {
            return;
        }
        let mut number = shown;
        ui.horizontal(|ui| {
            let field = DragValue::new(&mut number).range(1..=count).speed(0.05);
            widgets::number(ui, "Map", field.update_while_editing(false));
            ui.label(format!("of {}", grouped(count)));
            for (icon, name, next) in
                [(Icon::ChevronLeft, "Previous map", shown - 1), (Icon::ChevronRight, "Next map", shown + 1)]
            {
                let is_there = (1..=count).contains(&next);
                if ui.add_enabled_ui(is_there, |ui| widgets::icon_button(ui, icon, name)).inner.clicked() {
                    number = next;
                }
            }
        });
        if number != shown {
            self.maps.choose_map(number - 1, session);
        }
    }

    fn tools_ui(&mut self, panel: &mut SidePanel, session: &mut Session) {
        let Some(tool) = self.tool else {
            if self.maps.shown().solution().is_none() {
                return panel.body("no tools", 0.0, |ui| {
                    ui.add_space(theme::GAP);
                    widgets::note(ui, "The tools need a solved map.");
                });
            }
            if let Some(tool) = panel.list(&PipesTool::GET_UNSTUCK, &PipesTool::EXPLORE, PipesTool::row) {
                // Whoever hides only part 2, or has given part 1, is past that.
                if self.maps.input.spoilers(&session.settings) == Spoilers::PART_TWO
                    || self.maps.input.given[0].is_some()
                {
                    self.hints.steps.choose_part(Part::Two);
                }
                self.open_tool(tool, session);
                if tool == PipesTool::Check {
                    field::focus(panel.context(), OutputBox::id());
                }
            }
            return;
        };
        if panel.title(&tool.row()) {
            return self.switch_tool(None);
        }
        let has_steps = self.can_step_through_tiles(session);
        let foot_height = if has_steps || tool == PipesTool::Hints { theme::BAR_HEIGHT } else { 0.0 };
        let mut next_tool = None;
        panel.body(tool.row().title, foot_height, |ui| {
            let picture = self.picture(theme::tokens(ui).palette, true, session);
            let map = if tool == PipesTool::Check { &self.maps.input } else { self.maps.shown() };
            if map.solution().is_none() && tool != PipesTool::Hints {
                return widgets::note(ui, "This needs a solved map.");
            }
            match tool {
                PipesTool::Hints => self.hints.ui(ui, &self.maps),
                PipesTool::Check => next_tool = self.check.ui(ui, &picture, &mut self.maps, session),
                PipesTool::TestProgram => next_tool = self.test_program.ui(ui, &mut self.maps, session),
                PipesTool::Inside => inside::ui(ui, self.maps.shown_mut(), &session.settings),
                PipesTool::Walk => self.walk.ui(ui, self.maps.shown(), session),
                PipesTool::Flood => self.flood.ui(ui, self.maps.shown(), session),
                PipesTool::Scan => self.scan.ui(ui, &picture, self.maps.shown_mut()),
            }
        });
        if has_steps {
            self.check.review.steps_ui(&mut panel.foot(), &mut self.maps.input);
        } else if tool == PipesTool::Hints {
            self.hints.steps.foot_ui(&mut panel.foot());
        }
        if let Some(next_tool) = next_tool {
            self.follow(next_tool, session);
        }
    }

    fn banners(&mut self, ui: &mut Ui, session: &mut Session) {
        let (tokens, input) = (theme::tokens(ui), &mut self.maps.input);
        if let Some(outdated) = &mut input.outdated {
            let kept = if input.document.has_unsaved_edits() {
                "Your edits are still here"
            } else {
                "This is its last good version"
            };
            banner::outdated(ui, outdated, &input.document.name, kept);
        }
        if self.maps.shows_small_map() {
            small_map_ui::bar(ui, &mut self.maps, session);
        }
        let map = self.maps.shown_mut();
        if map.is_solving_cancelled() {
            let banner = Banner::new("The picture is from before your last edit", tokens.warning);
            if banner.show(ui, |ui| ui.button("Solve the map").clicked()) {
                map.solve();
            }
        }
        match (map.brush(), map.solved().status()) {
            (Some(brush), _) => edit_bar::show(ui, map, brush),
            _ if map.document.is_edited() => {}
            (_, LoopStatus::Solved { .. }) => {}
            (_, LoopStatus::Ambiguous { problem, prompt }) => {
                Banner::new(prompt, tokens.warning).show(ui, |ui| widgets::problem(ui, problem));
            }
            (_, LoopStatus::Doubted(problem)) => {
                let is_wanted =
                    Banner::new("This may not be the map that you mean", tokens.warning).show(ui, |ui| {
                        widgets::problem(ui, problem);
                        ui.button("Solve it as it stands").clicked()
                    });
                if is_wanted {
                    map.solve_as_it_stands(&session.workers);
                }
            }
            (_, LoopStatus::Unsolvable(problem)) => {
                Banner::new("There is no answer", tokens.bad).show(ui, |ui| widgets::problem(ui, problem));
            }
        }
    }

    fn shows_program_output(&self) -> bool {
        self.tool == Some(PipesTool::TestProgram) && self.maps.shows_small_map()
    }

    fn beside_ui(&mut self, ui: &mut Ui, beside: &Beside, session: &mut Session) {
        let (can_edit, edit) = (self.maps.shown().brush().is_none(), Command::Edit);
        let mut button = None;
        if can_edit && beside.is_folded() {
            let (place, id) = (beside.corner(1), Id::unique("edit"));
            button = Some(widgets::icon_button_at(ui, place, id, Icon::Pencil, edit.label()));
        }
        let picture = self.picture(theme::tokens(ui).palette, true, session);
        beside.show(ui, "Legend", |ui| {
            if self.shows_program_output() {
                self.test_program.beside_ui(ui, &self.maps, &session.settings);
                ui.add_space(theme::GAP);
            }
            if can_edit && !beside.is_folded() {
                button = Some(widgets::icon_label(ui, Icon::Pencil, edit.label(), BESIDE_WIDTH));
            }
            legend_ui(ui, &picture, &mut self.layers);
        });
        if button.is_some_and(|button| button.on_hover_text(edit.tooltip(ui)).clicked()) {
            self.maps.shown_mut().set_editing(true);
        }
    }

    fn timeline_ui(&mut self, ui: &mut Ui, rect: Rect, session: &mut Session) {
        let spoilers = self.maps.shown().spoilers(&session.settings);
        let tells_steps = match self.tool_on_canvas() {
            Some(PipesTool::Walk) => !spoilers.part1,
            Some(PipesTool::Flood) => !spoilers.part2,
            _ => true,
        };
        if rect.height() > 0.0
            && let Some(player) = self.player_mut()
        {
            let bar = &mut widgets::under_bar(ui, rect);
            let row = &mut widgets::row_at(bar, rect.shrink2(egui::vec2(12.0, 0.0)));
            player::controls_ui(row, player, tells_steps);
        }
    }

    /// Lays the canvas out, and carries out what the pointer does on it.
    fn steer(&mut self, ui: &Ui, area: Rect, session: &mut Session) -> Surface {
        let size = self.maps.shown().size();
        let surface = Surface::new(ui, area, "Pipe map", size, axes::margins(size));
        self.draw_with_pointer(ui, &surface);
        let map = self.maps.shown_mut();
        self.canvas.steer(&surface, &mut map.camera, session.settings.scrolling, self.is_drawing);
        let is_painted =
            matches!(map.brush(), Some(Brush::Tile(_))) && surface.response.interact_pointer_pos().is_some();
        let (camera, picture) = (map.camera, self.picture(theme::tokens(ui).palette, true, session));
        // What is pointed at may be in a magnified row.
        let tile_at = |pixel| picture.tile_at(&camera.view(&surface.stage), pixel);
        self.canvas.correct_hovered(tile_at);
        match (surface.click(camera), tile_at(surface.aim())) {
            (Some(Click::Cell(_)), Some(tile)) if !is_painted => self.select(tile, session),
            (Some(Click::Beside), _) => self.maps.shown_mut().set_pin(None),
            _ => {}
        }
        canvas::context_menu(&surface, self.maps.shown().pin().is_some(), |ui| {
            if let Some(tile) = self.canvas.menu_cell() {
                self.tile_menu(ui, tile, session);
            }
        });
        surface
    }

    fn tile_menu(&mut self, ui: &mut Ui, tile: Point, session: &mut Session) {
        let (map, position) = (self.maps.shown_mut(), session.settings.numbering.position(tile));
        menu::heading(ui, &position);
        if matches!(map.solved().status(), LoopStatus::Ambiguous { .. })
            && menu::item(ui, Button::new("Use this loop")).clicked()
        {
            map.point_at(Some(tile), &session.workers);
        }
        if map.solution().is_some() && menu::item(ui, Button::new("Explain this tile")).clicked() {
            self.open_tool(PipesTool::Inside, session);
            self.select(tile, session);
        }
        canvas::cell_items(ui, tile, &position, &mut self.maps.shown_mut().camera, session);
    }

    fn draw_with_pointer(&mut self, ui: &Ui, Surface { response, stage, screen, .. }: &Surface) {
        let map = self.maps.shown_mut();
        let view = map.camera.view(stage);
        let tile_at = |position| view.pick(screen.pixel(position), stage.cells);
        let can_draw = map.brush().is_some() && !Popup::is_any_open(ui);
        if can_draw && response.hover_pos().and_then(tile_at).is_some() {
            ui.set_cursor_icon(CursorIcon::Crosshair);
        }
        // Every event counts, since a quick hand turns several corners within a frame.
        for event in ui.input(|input| input.events.clone()) {
            match event {
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: true, .. }
                    if can_draw && (response.hovered() || response.is_pointer_button_down_on()) =>
                {
                    if let Some(tile) = tile_at(pos) {
                        self.is_drawing = true;
                        map.press(tile);
                    }
                }
                Event::PointerMoved(position) if self.is_drawing => {
                    if let Some(tile) = aimed_at(&view, screen.pixel(position), stage.cells) {
                        map.drag_to(tile);
                    }
                }
                Event::PointerButton { pos, button: PointerButton::Primary, pressed: false, .. }
                    if self.is_drawing =>
                {
                    if let Some(tile) = tile_at(pos) {
                        map.drag_to(tile);
                    }
                    map.end_gesture();
                    self.is_drawing = false;
                }
                _ => {}
            }
        }
    }
}

/// The nearest tile, unless the pointer is only grazing its edge, as an unsteady hand does.
fn aimed_at(view: &View, pixel: Pixel, cells: Size) -> Option<Point> {
    let room = view.visible_rect(cells).inset(-0.3 * view.scale);
    let pixel = Pixel::new(pixel.x.min(room.x1).max(room.x0), pixel.y.min(room.y1).max(room.y0));
    view.cell_at(pixel, cells)
        .filter(|&tile| view.cell_rect(tile).inset(-(0.12 * view.scale).floor()).contains(pixel))
}

/// Everything that is drawn on the map, by name. A click on a layer turns it off or on.
fn legend_ui(ui: &mut Ui, picture: &PipePicture, wanted: &mut Layers) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let drawing = &picture.cells.drawing;
    for layer in drawing.layers() {
        let (is_wanted, name) = (wanted.shows(layer), picture.name_of(layer));
        // A layer that the user wants and that is not drawn would give an answer away. Letters are in the View menu.
        if is_wanted && !picture.cells.layers.shows(layer) || layer == Layer::Letters && !is_wanted {
            continue;
        }
        let label = match &drawing.solution {
            Some(solution) if layer == Layer::Start && picture.cells.layers.shows(Layer::Loop) => {
                format!("{name}, as {}", solution.start_shape())
            }
            _ => name.to_owned(),
        };
        if paint::legend_toggle(ui, layer.swatch(), &label, is_wanted) {
            wanted.set(layer, !is_wanted);
        }
    }
    for key in picture.keys_of_marks() {
        paint::legend_entry(ui, &key);
    }
}
