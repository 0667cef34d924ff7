//! From a picture's pixels and shapes to egui's, and the charts and legends that are drawn with them.

use std::sync::Arc;

use egui::emath::GuiRounding;
use egui::epaint::{CircleShape, RectShape};
use egui::{
    Align2, Color32, ColorImage, FontId, Galley, Id, IdMap, Painter, Pos2, Rect, Response, Role, Sense,
    Stroke, StrokeKind, TextureOptions, Ui, WidgetInfo, vec2,
};

use super::theme;
use crate::render::sketch::{Anchor, Paint, Shape, Sketch};
use crate::render::swatch::Swatch;
use crate::render::view::{Pixel, extent};
use crate::render::{Bitmap, Key};
use crate::solver::Size;

/// A pixel shows the cell at its corner, and the GPU samples its middle. So a stretched texture moves this far.
pub const SAMPLING_SHIFT: f64 = 0.49;

pub fn image_of(bitmap: Bitmap) -> ColorImage {
    let Size { width, height } = bitmap.size();
    ColorImage::new([width, height], bytemuck::cast_vec(bitmap.into_cells()))
}

/// Between the pixels of a view and the points of the window.
#[derive(Clone, Copy, Debug)]
pub struct Screen {
    origin: Pos2,
    pixels_per_point: f32,
}

impl Screen {
    pub fn new(painter: &Painter, origin: Pos2) -> Self {
        let pixels_per_point = painter.pixels_per_point();
        Self { origin: origin.round_to_pixels(pixels_per_point), pixels_per_point }
    }

    pub fn position(self, pixel: Pixel) -> Pos2 {
        self.origin + vec2(pixel.x as f32, pixel.y as f32) / self.pixels_per_point
    }

    pub fn pixel(self, position: Pos2) -> Pixel {
        let pixel = (position - self.origin) * self.pixels_per_point;
        Pixel::new(pixel.x.into(), pixel.y.into())
    }

    pub fn rect(self, rect: kurbo::Rect) -> Rect {
        Rect::from_min_max(self.position(rect.origin()), self.position(Pixel::new(rect.x1, rect.y1)))
    }

    fn length(self, pixels: f64) -> f32 {
        pixels as f32 / self.pixels_per_point
    }

    fn brush(self, paint: Paint) -> (Color32, Stroke) {
        match paint {
            Paint::Fill(colour) => (colour.into(), Stroke::NONE),
            Paint::Stroke { colour, width } => {
                (Color32::TRANSPARENT, Stroke::new(self.length(width), colour))
            }
        }
    }
}

pub fn sketch(painter: &Painter, sketch: Sketch, origin: Pos2) {
    let screen = Screen::new(painter, origin);
    // The same few numbers are written on thousands of cells.
    let mut galleys: IdMap<Arc<Galley>> = IdMap::default();
    let convert = |shape| match shape {
        Shape::Rect { rect, radius, paint } => {
            let (fill, stroke) = screen.brush(paint);
            RectShape::new(screen.rect(rect), screen.length(radius), fill, stroke, StrokeKind::Middle).into()
        }
        Shape::Circle { centre, radius, paint } => {
            let (fill, stroke) = screen.brush(paint);
            CircleShape { center: screen.position(centre), radius: screen.length(radius), fill, stroke }
                .into()
        }
        Shape::Polygon { corners, paint } => {
            let corners = corners.into_iter().map(|corner| screen.position(corner)).collect();
            match screen.brush(paint) {
                (fill, Stroke::NONE) => egui::Shape::convex_polygon(corners, fill, Stroke::NONE),
                (_, stroke) => egui::Shape::line(corners, stroke),
            }
        }
        Shape::Image { corner, scale, bitmap } => {
            let corner = corner + kurbo::Vec2::splat(if scale.fract() == 0.0 { 0.0 } else { SAMPLING_SHIFT });
            let place = kurbo::Rect::from_origin_size(corner, (extent(bitmap.size()) * scale).to_size());
            // The toolkit frees a texture only after it has painted the frame.
            let texture = painter.ctx().load_texture("sketch", image_of(bitmap), TextureOptions::NEAREST);
            let whole = Rect::from_min_max(Pos2::ZERO, egui::pos2(1.0, 1.0));
            egui::Shape::image(texture.id(), screen.rect(place), whole, Color32::WHITE)
        }
        Shape::Text { at, anchor, text, lettering } => {
            let anchor = match anchor {
                Anchor::Left => Align2::LEFT_CENTER,
                Anchor::Centre => Align2::CENTER_CENTER,
                Anchor::Right => Align2::RIGHT_CENTER,
            };
            // Whole sizes only, or zooming would fill the font atlas. The toolkit has no size 0.
            let size = screen.length(lettering.size).round().max(1.0);
            let galley =
                galleys.entry(Id::unique((&text, size as u32, lettering.weight))).or_insert_with(|| {
                    let font = FontId::new(size, theme::family(lettering.weight));
                    painter.layout_no_wrap(text.to_string(), font, Color32::PLACEHOLDER)
                });
            let corner = anchor.anchor_size(screen.position(at), galley.size()).min;
            egui::Shape::galley(corner, Arc::clone(galley), lettering.colour.into())
        }
    };
    let shapes: Vec<egui::Shape> = sketch.into_shapes().into_iter().map(convert).collect();
    painter.extend(shapes);
}

/// A chart as it was drawn.
pub struct Plot {
    pub response: Response,
    pub screen: Screen,
    /// Its place in pixels, and how many of those make a point.
    pub frame: kurbo::Rect,
    pub unit: f64,
}

impl Plot {
    /// Has `draw` fill the width that is left.
    pub fn show(ui: &mut Ui, name: &str, height: f32, draw: impl FnOnce(&mut Sketch, kurbo::Rect)) -> Self {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
        let screen = Screen::new(ui.painter(), rect.min);
        let unit = f64::from(ui.pixels_per_point());
        let frame = kurbo::Rect::from_points(screen.pixel(rect.min), screen.pixel(rect.max));
        let mut drawing = Sketch::new(unit);
        draw(&mut drawing, frame);
        sketch(ui.painter(), drawing, rect.min);
        Self { response, screen, frame, unit }
    }
}

/// The `radius` is in points.
pub fn swatch(ui: &Ui, centre: Pos2, radius: f64, swatch: Swatch) {
    let unit = f64::from(ui.pixels_per_point());
    let mut drawing = Sketch::new(unit);
    swatch.draw(&mut drawing, Pixel::ZERO, radius * unit, theme::tokens(ui).palette);
    sketch(ui.painter(), drawing, centre);
}

/// A legend whose entries stand side by side, as far as there is room.
pub fn legend(ui: &mut Ui, keys: &[Key]) {
    ui.horizontal_wrapped(|ui| {
        ui.spacing_mut().item_spacing = vec2(12.0, 0.0);
        for key in keys {
            legend_entry(ui, key);
        }
    });
}

/// A legend's entry that is only to be read.
pub fn legend_entry(ui: &mut Ui, key: &Key) {
    let (rect, response) = ui.allocate_exact_size(legend_size(ui, &key.name), Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Label, true, &key.name));
    draw_legend_row(ui, rect, key.swatch, &key.name, true);
}

/// A legend's entry that turns its layer on and off. Returns whether it was clicked.
pub fn legend_toggle(ui: &mut Ui, swatch: Swatch, name: &str, is_shown: bool) -> bool {
    let size = vec2(ui.available_width(), legend_size(ui, name).y);
    let (rect, response) = ui.allocate_exact_size(size, Sense::click());
    response.widget_info(|| WidgetInfo::selected(Role::CheckBox, true, is_shown, name));
    if response.hovered() {
        ui.painter().rect_filled(rect, theme::RADIUS, theme::tokens(ui).hovered);
    }
    draw_legend_row(ui, rect, swatch, name, is_shown);
    response.on_hover_text(if is_shown { "Hide this layer" } else { "Show this layer" }).clicked()
}

fn legend_font() -> FontId {
    FontId::proportional(theme::SMALL + 1.0)
}

fn legend_size(ui: &Ui, name: &str) -> egui::Vec2 {
    vec2(26.0 + super::text_width(ui, name, &legend_font()), 26.0)
}

/// A layer that is off is struck through, and not only faint.
fn draw_legend_row(ui: &Ui, row: Rect, symbol: Swatch, name: &str, is_shown: bool) {
    let tokens = theme::tokens(ui);
    let start = row.left_center();
    swatch(ui, start + vec2(10.0, 0.0), 7.0, symbol);
    let ink = if is_shown { tokens.text } else { tokens.faint };
    let text =
        ui.painter().text(start + vec2(26.0, 0.0), Align2::LEFT_CENTER, name, legend_font(), ink.into());
    if !is_shown {
        ui.painter().hline(text.x_range(), text.center().y, Stroke::new(1.0, ink));
    }
}
