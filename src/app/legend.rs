//! Everything that is drawn in the picture, by name. A map's layers can be turned off here.

use egui::Ui;

use super::link::Link;
use super::{theme, widgets};
use crate::render::Picture;
use crate::state::view::ViewAction;

pub fn show(ui: &mut Ui, link: Link<'_>) {
    let (picture, wanted) = (link.shown().picture(theme::palette(ui), None), link.shown().view().layers());
    let (layers, keys) = match &picture {
        Picture::Power(heatmap) => (Vec::new(), heatmap.legend()),
        Picture::Pipes(map) => {
            // A layer that the user wants and that is not drawn is being hidden.
            let listed = map
                .cells
                .drawing
                .layers()
                .filter(|&layer| map.cells.layers.shows(layer) || !wanted.shows(layer));
            (listed.map(|layer| (layer, map.name_of(layer))).collect(), map.keys_of_marks())
        }
    };
    if layers.is_empty() && keys.is_empty() {
        return;
    }
    widgets::section(ui, "Legend");
    ui.spacing_mut().item_spacing = egui::Vec2::ZERO;
    ui.columns(2, |columns| {
        for (index, &(layer, name)) in layers.iter().enumerate() {
            if widgets::legend_toggle(&mut columns[index % 2], layer.swatch(), name, wanted.shows(layer)) {
                link.send(ViewAction::ShowLayer(layer, !wanted.shows(layer)));
            }
        }
        for (key, index) in keys.iter().zip(layers.len()..) {
            widgets::legend_entry(&mut columns[index % 2], key.swatch, &key.name);
        }
    });
}
