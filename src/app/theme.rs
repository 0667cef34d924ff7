//! Fonts, sizes and colours of the controls, to go with the pictures' palettes.

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, Frame, Margin, Stroke,
    Style, TextStyle, Ui, vec2,
};

use crate::render::colour::Colour;
use crate::render::palette::{Palette, Theme};
use crate::render::typeface::Weight;
use crate::state::settings::ThemeChoice;

pub const SMALL: f32 = 12.0;
pub const BODY: f32 = 13.0;
/// For explanations.
pub const READING: f32 = 14.5;
pub const HEADING: f32 = 17.0;
pub const ANSWER: f32 = 24.0;
pub const GAP: f32 = 6.0;
pub const SECTION_GAP: f32 = 10.0;
pub const RADIUS: u8 = 6;

/// The colours that only the controls use.
struct Surfaces {
    panel: Colour,
    card: Colour,
    control: Colour,
    hovered: Colour,
}

const DARK: Surfaces = Surfaces {
    panel: Colour::hex(0x151B24),
    card: Colour::hex(0x1C2430),
    control: Colour::hex(0x293341),
    hovered: Colour::hex(0x364254),
};
const LIGHT: Surfaces = Surfaces {
    panel: Colour::hex(0xF1F4F8),
    card: Colour::hex(0xFFFFFF),
    control: Colour::hex(0xDFE5ED),
    hovered: Colour::hex(0xCFD7E2),
};

impl From<Colour> for Color32 {
    fn from(Colour([red, green, blue, alpha]): Colour) -> Self {
        Self::from_rgba_unmultiplied(red, green, blue, alpha)
    }
}

pub fn install(context: &Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Monospace].clone();
    for (weight, name) in [(Weight::Regular, "Inter"), (Weight::Bold, "Inter SemiBold")] {
        fonts.font_data.insert(name.to_owned(), FontData::from_static(weight.font_file()).into());
        fonts
            .families
            .insert(family(weight), [name.to_owned()].into_iter().chain(fallbacks.clone()).collect());
    }
    context.set_fonts(fonts);
    context.style_mut_of(egui::Theme::Dark, |style| dress(style, &Palette::DARK, &DARK));
    context.style_mut_of(egui::Theme::Light, |style| dress(style, &Palette::LIGHT, &LIGHT));
}

pub fn apply(context: &Context, theme: ThemeChoice) {
    context.set_theme(match theme {
        ThemeChoice::System => egui::ThemePreference::System,
        ThemeChoice::Light => egui::ThemePreference::Light,
        ThemeChoice::Dark => egui::ThemePreference::Dark,
    });
}

pub fn current(context: &Context) -> Theme {
    match context.theme() {
        egui::Theme::Dark => Theme::Dark,
        egui::Theme::Light => Theme::Light,
    }
}

pub fn palette(context: &Context) -> &'static Palette {
    current(context).palette()
}

/// For words that say whether something went well.
pub fn outcome_colour(context: &Context, is_well: bool) -> Color32 {
    let palette = palette(context);
    if is_well { palette.start.into() } else { palette.fault.into() }
}

/// Raises the text of `ui` to the size for explanations.
pub fn for_reading(ui: &mut Ui) {
    let style = ui.style_mut();
    style.text_styles.extend([
        (TextStyle::Body, FontId::proportional(READING)),
        (TextStyle::Small, FontId::proportional(BODY)),
    ]);
    style.spacing.extra_text_line_spacing = 4.0;
    style.spacing.item_spacing.y = SECTION_GAP;
}

pub fn family(weight: Weight) -> FontFamily {
    match weight {
        Weight::Regular => FontFamily::Proportional,
        Weight::Bold => FontFamily::Name("bold".into()),
    }
}

pub fn bar_frame(ui: &Ui) -> Frame {
    Frame::new().fill(ui.visuals().panel_fill).inner_margin(Margin::symmetric(12, 5))
}

pub fn card_frame(ui: &Ui) -> Frame {
    Frame::new()
        .fill(ui.visuals().faint_bg_color)
        .corner_radius(RADIUS + 2)
        .inner_margin(Margin::symmetric(10, 8))
}

pub fn focus_stroke(ui: &Ui) -> Stroke {
    ui.visuals().widgets.active.bg_stroke
}

fn dress(style: &mut Style, palette: &Palette, surfaces: &Surfaces) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(SMALL)),
        (TextStyle::Body, FontId::proportional(BODY)),
        (TextStyle::Button, FontId::proportional(BODY)),
        (TextStyle::Heading, FontId::new(HEADING, family(Weight::Bold))),
        (TextStyle::Monospace, FontId::monospace(SMALL)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(GAP, GAP);
    spacing.button_padding = vec2(10.0, 3.0);
    spacing.interact_size = vec2(44.0, 24.0);
    spacing.slider_rail_height = 4.0;
    spacing.icon_width = 16.0;
    spacing.icon_spacing = GAP;
    spacing.extra_text_line_spacing = 2.0;
    spacing.scroll.dormant_handle_opacity = 0.5;

    let visuals = &mut style.visuals;
    let (text, accent, rule) =
        (Color32::from(palette.text), palette.loop_pipe, Stroke::new(1.0, palette.rule));
    visuals.panel_fill = surfaces.panel.into();
    visuals.window_fill = surfaces.card.into();
    visuals.faint_bg_color = surfaces.card.into();
    visuals.extreme_bg_color = palette.backdrop.into();
    visuals.window_stroke = rule;
    visuals.weak_text_color = Some(palette.faint_text.into());
    visuals.error_fg_color = palette.fault.into();
    visuals.selection.bg_fill = surfaces.panel.toward(accent, 0.35).into();
    visuals.selection.stroke = Stroke::new(1.5, text);
    visuals.slider_trailing_fill = true;
    visuals.handle_shape = egui::style::HandleShape::Circle;
    // A blinking cursor would keep the window from resting.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(2.0, accent);

    let widgets = &mut visuals.widgets;
    for (widget, fill, outline) in [
        (&mut widgets.noninteractive, surfaces.panel, rule),
        (&mut widgets.inactive, surfaces.control, Stroke::new(1.0, surfaces.control)),
        (&mut widgets.hovered, surfaces.hovered, Stroke::new(1.0, surfaces.hovered)),
        (&mut widgets.open, surfaces.hovered, Stroke::new(1.0, surfaces.hovered)),
        // Also the look of keyboard focus.
        (&mut widgets.active, surfaces.hovered, Stroke::new(2.0, accent)),
    ] {
        (widget.bg_fill, widget.weak_bg_fill, widget.bg_stroke) = (fill.into(), fill.into(), outline);
        widget.fg_stroke = Stroke::new(1.5, text);
        widget.corner_radius = CornerRadius::same(RADIUS);
        widget.expansion = 0.0;
    }
}
