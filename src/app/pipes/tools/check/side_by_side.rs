//! The same few tiles twice: as the program printed them, and as they are on the map.

use egui::{Align2, Color32, FontId, Rect, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo, vec2};

use crate::app::page::canvas::cells::Cells;
use crate::app::widgets::{self, paint, theme};
use crate::check::printout::{Printout, Symbol};
use crate::render::Picture;
use crate::render::palette::Palette;
use crate::render::pipes::PipePicture;
use crate::render::view::{Block, View};
use crate::solver::{Point, Size};

/// The printout is shown beside the map in this many rows, with tiles of this many points.
const ROWS: usize = 9;
const TILE: f32 = 16.0;

/// Shows the tiles around `centre`. `picture` is finished, and `cells` keeps its textures from frame to frame.
pub fn show(ui: &mut Ui, centre: Point, printout: &Printout, picture: &PipePicture, cells: &mut Cells) {
    let is_marked = |tile| picture.cells.effect.marks_as_wrong(tile);
    // A tile has whole pixels, so that both halves have the same grid.
    let unit = ui.pixels_per_point();
    let scale = (TILE * unit).round();
    let columns = ((ui.available_width() - theme::GAP) / 2.0 * unit / scale) as usize;
    let block =
        Block::spanning(centre, centre).grown_to(Size::new(columns.max(1), ROWS), picture.cells.size());
    let size = vec2(block.size.width as f32, block.size.height as f32) * scale / unit;

    ui.columns_const(|[theirs, ours]| {
        let place = captioned(theirs, "Your picture", size);
        theirs.painter().rect_filled(place, 0, Palette::DARK.paper);
        for (offset, tile) in block.size.points().zip(block.cells()) {
            let corner = place.min + vec2(offset.x as f32, offset.y as f32) * scale / unit;
            let cell = Rect::from_min_size(corner, egui::Vec2::splat(scale / unit));
            if let Some(symbol) = printout.symbol(tile) {
                draw_symbol(theirs, cell, symbol);
            }
            if is_marked(tile) || tile == centre {
                let ink = if is_marked(tile) { Palette::DARK.fault } else { Palette::DARK.text };
                let stroke = Stroke::new(if tile == centre { 2.0 } else { 1.0 }, ink);
                theirs.painter().rect_stroke(cell, 2, stroke, StrokeKind::Inside);
            }
        }

        let place = captioned(ours, "The map", size);
        let painter = ours.painter_at(place);
        let view = View::of_block(block, scale.into(), unit.into());
        let picture = Picture::Pipes(PipePicture { ray: None, pointers: Vec::new(), ..picture.clone() });
        cells.show(&painter, &picture, view, place.min);
        paint::sketch(&painter, picture.overlay(&view, None), place.min);
    });
}

fn captioned(ui: &mut Ui, name: &str, size: egui::Vec2) -> Rect {
    ui.spacing_mut().item_spacing.y = 2.0;
    widgets::note(ui, name);
    let (place, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, format!("{name} around the tile")));
    place
}

/// Draws it as a dark terminal would, in either theme: that is what its colours were chosen for.
fn draw_symbol(ui: &Ui, cell: Rect, Symbol { character, style, .. }: Symbol) {
    let rgb = |[red, green, blue]: [u8; 3]| Color32::from_rgb(red, green, blue);
    if let Some(paper) = style.background {
        ui.painter().rect_filled(cell, 0, rgb(paper.rgb()));
    }
    let ink = style.foreground.map_or(Palette::DARK.text.into(), |ink| rgb(ink.rgb()));
    ui.painter().text(cell.center(), Align2::CENTER_CENTER, character, FontId::monospace(13.0), ink);
}
