//! The known mistakes that fit, the likeliest first.

use egui::Ui;

use crate::app::link::Link;
use crate::app::widgets::{self, bold};
use crate::check::verdict::Cause;
use crate::state::action::DeskAction;
use crate::state::tools::ToolKind;

/// `evidence` adds to the cause with that index.
pub fn show(ui: &mut Ui, causes: &[Cause], evidence: impl Fn(&mut Ui, usize)) {
    for (index, cause) in causes.iter().enumerate() {
        ui.separator();
        for (layer, account) in cause.accounts().into_iter().enumerate() {
            let lead = match (index, layer) {
                (0, 0) => "Fits",
                (_, 0) => "Also fits",
                _ => "And on top of that",
            };
            ui.label(bold(format!("{lead}: {}", account.title)));
            ui.label(account.variant);
            ui.label(account.fix);
        }
        evidence(ui, index);
    }
}

/// Where to go when no mistake fits.
pub fn next_steps(ui: &mut Ui, link: Link<'_>, steps: &[(ToolKind, &str)]) {
    widgets::section(ui, "What to try next");
    for &(kind, reason) in steps {
        ui.label(reason);
        if ui.button(kind.entry().title).clicked() {
            link.send(DeskAction::OpenTool(Some(kind)));
        }
    }
}
