//! Room for a chart among the text of the inspector.

use egui::{Response, Role, Sense, Ui, WidgetInfo, vec2};

use crate::app::paint::{self, Screen};
use crate::app::theme;
use crate::render::power::Chart;
use crate::render::sketch::Sketch;

/// A chart as it was drawn.
pub struct Plot {
    pub response: Response,
    pub screen: Screen,
    /// In pixels.
    pub frame: kurbo::Rect,
    pub unit: f64,
}

impl Plot {
    pub fn show(ui: &mut Ui, name: &str, chart: &Chart, height: f32) -> Self {
        let (rect, response) =
            ui.allocate_exact_size(vec2(ui.available_width(), height), Sense::CLICK | Sense::DRAG);
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
        let (screen, unit) = (Screen::new(ui.painter(), rect.min), f64::from(ui.pixels_per_point()));
        let frame = kurbo::Rect::from_points(screen.pixel(rect.min), screen.pixel(rect.max));
        let mut sketch = Sketch::new(unit);
        chart.draw(&mut sketch, frame, theme::palette(ui));
        paint::sketch(ui.painter(), sketch, rect.min);
        Self { response, screen, frame, unit }
    }
}
