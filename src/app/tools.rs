//! The rows of the Explain section, which stay closed until they are asked for.

use egui::{Role, Shape, Ui, vec2};

use super::theme;
use super::widgets::icon_row;
use crate::state::{Session, Tool};

/// The row of a tool that closes the others when it opens.
pub fn tool(
    ui: &mut Ui,
    session: &mut Session,
    tool: Tool,
    title: &str,
    contents: impl FnOnce(&mut Ui, &mut Session),
) {
    if disclosure(ui, title, session.tool() == Some(tool) && ui.is_enabled(), |ui| {
        contents(ui, session);
    }) {
        session.toggle_tool(tool);
    }
}

/// A row that opens or closes what is under it. Returns whether it was clicked.
pub fn disclosure(ui: &mut Ui, title: &str, is_open: bool, contents: impl FnOnce(&mut Ui)) -> bool {
    let (response, icon) = icon_row(ui, Role::Button, title, is_open, true);
    let turn = egui::emath::Rot2::from_angle(if is_open { std::f32::consts::FRAC_PI_2 } else { 0.0 });
    let chevron = [vec2(-2.0, -4.0), vec2(2.0, 0.0), vec2(-2.0, 4.0)].map(|tip| icon.center() + turn * tip);
    ui.painter().add(Shape::line(chevron.to_vec(), egui::Stroke::new(1.5, ui.visuals().weak_text_color())));
    if is_open {
        let card = theme::card_frame(ui).show(ui, |ui| {
            ui.set_width(ui.available_width());
            ui.spacing_mut().item_spacing.y = theme::GAP;
            contents(ui);
        });
        ui.add_space(theme::GAP);
        // Keep the card in sight as it opens and as results fill it.
        let height = card.response.rect.height();
        if ui.data_mut(|data| std::mem::replace(data.get_temp_mut_or(response.id, 0.0_f32), height))
            < height - 1.0
        {
            ui.scroll_to_rect(card.response.rect.union(response.rect), None);
        }
    } else {
        ui.data_mut(|data| data.remove::<f32>(response.id));
    }
    response.clicked()
}
