//! Everything that is drawn on the map, by name. A click on a layer turns it off or on.

use egui::Ui;

use crate::app::widgets::paint;
use crate::render::pipes::{Layer, Layers, PipePicture};

pub fn show(ui: &mut Ui, picture: &PipePicture, wanted: &mut Layers) {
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
