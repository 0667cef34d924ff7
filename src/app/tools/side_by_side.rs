//! The same few tiles twice: as the user's program printed them, and as they are.

use egui::{Align2, Color32, FontId, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use crate::app::link::Link;
use crate::app::{inset, theme, widgets};
use crate::check::printout::{Printout, Symbol};
use crate::render::Picture;
use crate::render::palette::Palette;
use crate::render::view::{Block, View};
use crate::solver::{Point, Size};
use crate::state::tools::review::Review;

/// In points.
const TILE: f32 = 16.0;
const ROWS: usize = 9;

pub fn show(ui: &mut Ui, link: Link<'_>, printout: &Printout) {
    let shown = link.shown();
    let focus = shown.review().and_then(Review::focus);
    let Some(centre) = shown.view().pin().or(focus) else { return };
    let wrong = shown.review().and_then(|review| shown.reveal(review.wrong_tiles()?));
    let is_marked = |tile: Point| wrong.map_or(focus == Some(tile), |wrong| wrong.get(tile) == Some(&true));

    // Whole pixels to a tile, so that both halves have the same grid.
    let unit = ui.pixels_per_point();
    let scale = (TILE * unit).round();
    let columns = ((ui.available_width() - ui.spacing().item_spacing.x) / 2.0 * unit / scale) as usize;
    let block = Block::spanning(centre, centre).grown_to(Size::new(columns.max(1), ROWS), shown.extent());
    let size = vec2(block.size.width as f32, block.size.height as f32) * scale / unit;

    ui.columns_const(|[theirs, ours]| {
        let place = frame(theirs, "Your picture", size);
        theirs.painter().rect_filled(place, 0, Palette::DARK.paper);
        for offset in block.size.points() {
            let tile = Point::new(block.corner.x + offset.x, block.corner.y + offset.y);
            let corner = place.min + vec2(offset.x as f32, offset.y as f32) * scale / unit;
            let cell = Rect::from_min_size(corner, egui::Vec2::splat(scale / unit));
            printout.symbol(tile).into_iter().for_each(|symbol| draw_symbol(theirs, cell, symbol));
            if is_marked(tile) || tile == centre {
                let ink = if is_marked(tile) { Palette::DARK.fault } else { Palette::DARK.text };
                let stroke = Stroke::new(if tile == centre { 2.0 } else { 1.0 }, ink);
                theirs.painter().rect_stroke(cell, 2, stroke, StrokeKind::Inside);
            }
        }

        let place = frame(ours, "The map", size);
        let mut picture = shown.picture(theme::palette(ours), None);
        if let Picture::Pipes(map) = &mut picture {
            map.ray = None;
        }
        ours.set_clip_rect(place.intersect(ours.clip_rect()));
        inset::show(
            ours,
            "Beside the printout",
            &picture,
            View::of_block(block, scale.into(), unit.into()),
            place.min,
        );
    });
}

fn frame(ui: &mut Ui, name: &str, size: egui::Vec2) -> Rect {
    ui.spacing_mut().item_spacing.y = 2.0;
    widgets::note(ui, name);
    let (place, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, format!("{name} around the tile")));
    place
}

/// As a dark terminal shows it, in either theme: that is what its colours were chosen for.
fn draw_symbol(ui: &Ui, cell: Rect, Symbol { character, style }: Symbol) {
    let rgb = |[red, green, blue]: [u8; 3]| Color32::from_rgb(red, green, blue);
    if let Some(paper) = style.background {
        ui.painter().rect_filled(cell, 0, rgb(paper.rgb()));
    }
    let ink = style.foreground.map_or(Palette::DARK.text.into(), |ink| rgb(ink.rgb()));
    ui.painter().text(cell.center(), Align2::CENTER_CENTER, character, FontId::monospace(13.0), ink);
}
