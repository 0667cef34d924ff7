//! Both themes can be read.

use egui::Color32;
use gridlens::internals::{Colour, DARK, LIGHT};

/// The contrast ratio of the Web Content Accessibility Guidelines.
fn contrast(one: Colour, other: Colour) -> f32 {
    let [one, other] = [one, other].map(|colour| {
        let linear = egui::Rgba::from(Color32::from(colour));
        0.2126 * linear.r() + 0.7152 * linear.g() + 0.0722 * linear.b() + 0.05
    });
    one.max(other) / one.min(other)
}

#[test]
fn text_and_outlines_stand_out_from_every_surface_in_both_themes() {
    for tokens in [DARK, LIGHT] {
        for surface in [tokens.panel, tokens.card, tokens.palette.backdrop] {
            for ink in [tokens.text, tokens.faint, tokens.accent, tokens.good, tokens.warning, tokens.bad] {
                assert!(contrast(ink, surface) >= 4.5, "{ink:?} on {surface:?}");
            }
            assert!(contrast(tokens.outline, surface) >= 3.0, "the outline on {surface:?}");
        }
        for surface in [tokens.hovered, tokens.tinted(tokens.warning), tokens.tinted(tokens.bad)] {
            assert!(contrast(tokens.faint, surface) >= 4.5, "faint text on {surface:?}");
        }
        assert!(contrast(tokens.text, tokens.chosen()) >= 4.5);
        assert!(contrast(tokens.on_accent, tokens.accent) >= 4.5);
    }
}
