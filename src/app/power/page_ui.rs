//! How the Chronal Charge page is laid out.

use egui::{Label, RichText, Ui};
use lucide_icons::Icon;

use super::sliders::Sliders;
use super::{PowerPage, beside};
use crate::app::page::canvas::{self, Click, Surface};
use crate::app::page::layout::{Beside, PageLayout};
use crate::app::page::side_panel::SidePanel;
use crate::app::page::{Page, player};
use crate::app::session::Session;
use crate::app::session::settings::Settings;
use crate::app::widgets::{self, banner, theme};
use crate::render::Picture;
use crate::render::power::{Heatmap, Place, SmallGrid};

/// With the column beside it folded away, a narrower picture has no room for its colour bar either.
const WIDTH_FOR_KEY: f32 = 360.0;

impl PowerPage {
    pub(super) fn page_ui(&mut self, ui: &mut Ui, session: &mut Session) {
        let under_height = if !self.grid.shows_small_grid() {
            Sliders::height(ui)
        } else if self.tools.player().is_some() {
            theme::BAR_HEIGHT
        } else {
            0.0
        };
        let layout = PageLayout::new(ui, session, under_height);
        if let Some(rect) = layout.panel {
            let mut panel = SidePanel::new(ui, rect, self.tools.current().is_some(), session);
            panel.input(|ui| self.input_ui(ui, session));
            let heatmap = self.heatmap(theme::tokens(ui).palette, true, &session.settings);
            self.tools.ui(&mut panel, &heatmap, &mut self.grid, session);
        }
        let main = &mut widgets::region(ui, "power", layout.main, theme::tokens(ui).palette.backdrop);
        let input = &mut self.grid.input;
        if let Some(outdated) = &mut input.reloader.outdated {
            banner::outdated(main, outdated, &input.source.name, "This is its last good version");
        }
        let under = &mut widgets::under_bar(ui, layout.under);
        if self.grid.shows_small_grid() {
            self.small_grid_ui(main, under, session);
        } else if layout.under.height() == 0.0 {
            // The panel has just given the canvas back, so the sliders have no room until the next frame.
            ui.request_discard("the bar under the picture is back");
        } else {
            self.heatmap_ui(main, under, session);
        }
    }

    fn heatmap_ui(&mut self, main: &mut Ui, under: &mut Ui, session: &mut Session) {
        let area = main.available_rect_before_wrap();
        let beside = Beside::new(main, "Legend and chart", area, beside::width_in(area));
        let has_key = beside.is_folded() && beside.picture.width() >= WIDTH_FOR_KEY;
        let surface = self.steer(main, beside.picture, has_key, session);
        beside.show(main, |ui| {
            let heatmap = self.heatmap_on(&surface, ui, &session.settings);
            self.column.ui(ui, &heatmap, !has_key, &mut self.grid);
        });
        self.sliders.ui(under, &mut self.grid, session);

        // The picture comes last, so that it shows all that was done in this frame.
        self.follow_changes(session);
        let mut heatmap = self.heatmap_on(&surface, main, &session.settings);
        heatmap.hovered = self.pointer.hovered;
        self.canvas.paint(main, &surface, &Picture::Power(heatmap), has_key, &mut self.grid.camera);
    }

    /// The heatmap at the camera's zoom, which decides what its colours stand for.
    fn heatmap_on(&self, surface: &Surface, ui: &Ui, settings: &Settings) -> Heatmap {
        let mut heatmap = self.heatmap(theme::tokens(ui).palette, true, settings);
        heatmap.look_from(self.grid.camera.view(&surface.stage).zoom());
        heatmap
    }

    fn small_grid_ui(&mut self, main: &mut Ui, under: &mut Ui, session: &mut Session) {
        let is_left = banner::bar(main, theme::tokens(main).panel, |ui| {
            let row = ui.horizontal(|ui| {
                let back = widgets::icon_label(ui, Icon::ArrowLeft, "Back to your input", 0.0);
                let about = format!("A small grid: the top left {} of yours", SmallGrid::CELLS);
                if self.tools.player().is_some() {
                    ui.add(Label::new(RichText::new(about).weak()).truncate());
                }
                back.clicked()
            });
            row.inner
        });
        let area = main.available_rect_before_wrap();
        let surface =
            Surface::new(main, area, "Small grid and its table", SmallGrid::EXTENT, SmallGrid::MARGINS);
        self.canvas.steer(&surface, &mut self.grid.camera, session.settings.scrolling, false);
        self.pointer.hovered = None;
        if let Some(Click::Cell(place)) = surface.click(self.grid.camera)
            && let Some(cell) = SmallGrid::cell_at(place)
        {
            self.tools.click(Place::named(cell), &mut self.grid, &session.settings);
        }
        canvas::context_menu(&surface, false, |_| {});
        if under.max_rect().height() > 0.0
            && let Some(player) = self.tools.player_mut()
        {
            player::timeline_ui(under, player);
        }

        self.follow_changes(session);
        let picture = self.picture(theme::tokens(main).palette, true, &session.settings);
        self.canvas.paint(main, &surface, &picture, false, &mut self.grid.camera);
        if is_left {
            self.tools.close(&mut self.grid, &session.settings);
        }
    }
}
