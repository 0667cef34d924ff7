//! How the Pipe Maze page is laid out.

use egui::{Id, Rangef, Ui};
use lucide_icons::Icon;

use super::{PipesPage, edit_bar, small_map_ui};
use crate::app::command::Command;
use crate::app::page::layout::{Beside, PageLayout};
use crate::app::page::player;
use crate::app::page::side_panel::SidePanel;
use crate::app::page::tool::ExtraPlace;
use crate::app::session::Session;
use crate::app::session::map::solved::LoopStatus;
use crate::app::session::settings::Settings;
use crate::app::widgets::banner::{self, Banner};
use crate::app::widgets::{self, paint, theme};
use crate::render::Picture;
use crate::render::pipes::{Layer, Layers, PipePicture};

const BESIDE_WIDTH: f32 = 136.0;
/// Beside a small map, a program's output takes this share of the canvas, within these widths in points.
const OUTPUT_SHARE: f32 = 0.33;
const OUTPUT_WIDTHS: Rangef = Rangef { min: 220.0, max: 420.0 };

impl PipesPage {
    pub(super) fn page_ui(&mut self, ui: &mut Ui, session: &mut Session) {
        let under_height = if self.tools.player().is_some() { theme::BAR_HEIGHT } else { 0.0 };
        let layout = PageLayout::new(ui, session, under_height);
        let has_tool = self.tools.current().is_some();
        let mut panel = layout.panel.map(|rect| SidePanel::new(ui, rect, has_tool, session));
        if let Some(panel) = &mut panel {
            panel.input(|ui| self.input_ui(ui, session));
        }
        // The tool and the legend read this picture, in which map and marks agree whatever a later control changes.
        let before = self.fresh_picture(ui, session);
        if let Some(panel) = &mut panel {
            self.tools.ui(panel, &before, &mut self.maps, session);
        }
        let main = &mut widgets::region(ui, "pipes", layout.main, theme::tokens(ui).palette.backdrop);
        self.banners(main, session);
        let area = main.available_rect_before_wrap();
        let beside = if self.has_tool_beside(&session.settings) {
            Beside::of_small_map(
                main,
                "Legend",
                area,
                OUTPUT_WIDTHS.clamp(OUTPUT_SHARE * area.width()).round(),
            )
        } else {
            Beside::new(main, "Legend", area, BESIDE_WIDTH)
        };
        let surface = self.steer(main, beside.picture, &before, session);
        self.beside_ui(main, &beside, &before, &session.settings);
        if layout.under.height() > 0.0
            && let Some(player) = self.tools.player_mut()
        {
            player::timeline_ui(&mut widgets::under_bar(ui, layout.under), player);
        }

        // The picture comes last, so that it shows all that was done in this frame.
        let mut picture = self.fresh_picture(ui, session);
        picture.hovered = self.canvas.hovered().filter(|&tile| self.maps.shown().size().contains(tile));
        self.canvas.paint(main, &surface, &Picture::Pipes(picture), false, &mut self.maps.shown_mut().camera);
    }

    /// The tool catches up first, since its marks for an earlier map might not fit on this one.
    fn fresh_picture(&mut self, ui: &Ui, session: &mut Session) -> PipePicture {
        self.tools.update(&mut self.maps, session);
        self.map_picture(theme::tokens(ui).palette, true, &session.settings)
    }

    fn has_tool_beside(&self, settings: &Settings) -> bool {
        self.tools.extra_place(&self.maps, settings) == Some(ExtraPlace::BesideMap)
    }

    fn banners(&mut self, ui: &mut Ui, session: &mut Session) {
        let tokens = theme::tokens(ui);
        let input = &mut self.maps.input;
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

    fn beside_ui(&mut self, ui: &mut Ui, beside: &Beside, picture: &PipePicture, settings: &Settings) {
        let can_edit = self.maps.shown().brush().is_none();
        let edit = Command::Edit;
        let mut button = None;
        if can_edit && beside.is_folded() {
            let place = beside.corner(1);
            let id = Id::unique("edit");
            button = Some(widgets::icon_button_at(ui, place, id, Icon::Pencil, edit.label()));
        }
        beside.show(ui, |ui| {
            if self.has_tool_beside(settings)
                && let Some(tool) = self.tools.current_mut()
            {
                tool.extra_ui(ui, &mut self.maps, settings);
                ui.add_space(theme::GAP);
            }
            if can_edit && !beside.is_folded() {
                button = Some(widgets::icon_label(ui, Icon::Pencil, edit.label(), BESIDE_WIDTH));
            }
            legend_ui(ui, picture, &mut self.layers);
        });
        if button.is_some_and(|button| button.on_hover_text(edit.tooltip(ui)).clicked()) {
            self.maps.shown_mut().set_editing(true);
        }
    }
}

/// Everything that is drawn on the map, by name. A click on a layer turns it off or on.
fn legend_ui(ui: &mut Ui, picture: &PipePicture, wanted: &mut Layers) {
    ui.spacing_mut().item_spacing.y = 0.0;
    let drawing = &picture.cells.drawing;
    for layer in drawing.layers() {
        let is_wanted = wanted.shows(layer);
        let name = picture.name_of(layer);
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
