//! The design tokens: every font, size and colour of the controls, for both themes.

use egui::{
    Color32, Context, CornerRadius, FontData, FontDefinitions, FontFamily, FontId, FontTweak, Frame, Stroke,
    Style, TextStyle, vec2,
};

use crate::app::session::settings::ThemeChoice;
use crate::render::palette::{Colour, Palette, Theme};
use crate::render::typeface::Weight;

/// Sizes of text, in points, as are the lengths below.
pub const SMALL: f32 = 12.0;
pub const BODY: f32 = 14.0;
pub const HEADING: f32 = 15.5;
pub const ANSWER: f32 = 22.0;
pub const ICON: f32 = 14.0;

pub const GAP: f32 = 8.0;
pub const SECTION_GAP: f32 = 10.0;
pub const MARGIN: f32 = 16.0;
pub const RADIUS: u8 = 6;
pub const CONTROL_HEIGHT: f32 = 28.0;
pub const ICON_BUTTON: f32 = 24.0;
pub const TOP_BAR_HEIGHT: f32 = 40.0;
pub const STATUS_BAR_HEIGHT: f32 = 28.0;
/// The height of a bar with one row of controls.
pub const BAR_HEIGHT: f32 = 44.0;

/// The colours of one theme.
pub struct Tokens {
    /// The colours of the pictures, from which the controls take theirs.
    pub palette: &'static Palette,
    pub panel: Colour,
    pub card: Colour,
    pub hovered: Colour,
    /// The edge of a control.
    pub outline: Colour,
    pub text: Colour,
    pub faint: Colour,
    pub accent: Colour,
    pub on_accent: Colour,
    pub good: Colour,
    pub warning: Colour,
    pub bad: Colour,
}

pub const DARK: Tokens = Tokens {
    palette: &Palette::DARK,
    panel: Colour::hex(0x151B24),
    card: Colour::hex(0x1C2430),
    hovered: Colour::hex(0x273140),
    outline: Colour::hex(0x66748A),
    text: Palette::DARK.text,
    faint: Palette::DARK.faint_text,
    accent: Palette::DARK.loop_pipe,
    on_accent: Colour::INK,
    good: Palette::DARK.start,
    warning: Palette::DARK.enclosed,
    bad: Palette::DARK.fault,
};

pub const LIGHT: Tokens = Tokens {
    palette: &Palette::LIGHT,
    panel: Colour::hex(0xF1F4F8),
    card: Colour::hex(0xFFFFFF),
    hovered: Colour::hex(0xE1E7EF),
    outline: Colour::hex(0x7A8699),
    text: Palette::LIGHT.text,
    faint: Palette::LIGHT.faint_text,
    accent: Palette::LIGHT.loop_pipe,
    on_accent: Colour::WHITE,
    good: Palette::LIGHT.start,
    warning: Colour::hex(0x9A5200),
    bad: Palette::LIGHT.fault,
};

impl Tokens {
    /// The line between two parts of the window.
    pub fn rule(&self) -> Stroke {
        Stroke::new(1.0, self.palette.rule)
    }

    /// The colour of words that say whether something went well.
    pub fn outcome(&self, is_well: bool) -> Colour {
        if is_well { self.good } else { self.bad }
    }

    /// A surface with a hint of `colour`, on which ordinary text can still be read.
    pub fn tinted(&self, colour: Colour) -> Colour {
        self.card.toward(colour, 0.12)
    }

    /// The fill of a choice that is chosen.
    pub fn chosen(&self) -> Colour {
        self.card.toward(self.accent, 0.28)
    }
}

impl From<Colour> for Color32 {
    fn from(Colour([red, green, blue, alpha]): Colour) -> Self {
        Self::from_rgba_unmultiplied(red, green, blue, alpha)
    }
}

pub fn install(context: &Context) {
    let mut fonts = FontDefinitions::default();
    let fallbacks = fonts.families[&FontFamily::Monospace].clone();
    // The icons have no descent, and would stand above the middle of the text beside them.
    let lowered = FontTweak { y_offset_factor: 0.07, ..FontTweak::default() };
    for (name, family, font) in [
        ("Inter", family(Weight::Regular), FontData::from_static(Weight::Regular.font_file())),
        ("Inter SemiBold", family(Weight::Bold), FontData::from_static(Weight::Bold.font_file())),
        (
            "Lucide",
            icon_font(ICON).family,
            FontData::from_static(lucide_icons::LUCIDE_FONT_BYTES).tweak(lowered),
        ),
    ] {
        fonts.font_data.insert(name.to_owned(), font.into());
        fonts.families.insert(family, [name.to_owned()].into_iter().chain(fallbacks.clone()).collect());
    }
    context.set_fonts(fonts);
    context.style_mut_of(egui::Theme::Dark, |style| set_style(style, &DARK));
    context.style_mut_of(egui::Theme::Light, |style| set_style(style, &LIGHT));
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

pub fn tokens(context: &Context) -> &'static Tokens {
    match current(context) {
        Theme::Dark => &DARK,
        Theme::Light => &LIGHT,
    }
}

pub fn family(weight: Weight) -> FontFamily {
    match weight {
        Weight::Regular => FontFamily::Proportional,
        Weight::Bold => FontFamily::Name("bold".into()),
    }
}

pub fn bold_font(size: f32) -> FontId {
    FontId::new(size, family(Weight::Bold))
}

pub fn icon_font(size: f32) -> FontId {
    FontId::new(size, FontFamily::Name("icons".into()))
}

pub fn card(context: &Context) -> Frame {
    Frame::new().fill(tokens(context).card.into()).corner_radius(RADIUS + 2).inner_margin(12)
}

fn set_style(style: &mut Style, tokens: &Tokens) {
    style.text_styles = [
        (TextStyle::Small, FontId::proportional(SMALL)),
        (TextStyle::Body, FontId::proportional(BODY)),
        (TextStyle::Button, FontId::proportional(BODY - 0.5)),
        (TextStyle::Heading, bold_font(HEADING)),
        (TextStyle::Monospace, FontId::monospace(SMALL + 0.5)),
    ]
    .into();
    style.interaction.selectable_labels = false;
    let spacing = &mut style.spacing;
    spacing.item_spacing = vec2(GAP, GAP);
    spacing.button_padding = vec2(11.0, 3.0);
    spacing.interact_size = vec2(44.0, CONTROL_HEIGHT);
    spacing.slider_rail_height = 4.0;
    spacing.icon_width = 16.0;
    spacing.icon_spacing = 6.0;
    spacing.extra_text_line_spacing = 3.0;
    spacing.scroll.dormant_handle_opacity = 0.5;

    let visuals = &mut style.visuals;
    visuals.panel_fill = tokens.panel.into();
    visuals.window_fill = tokens.card.into();
    visuals.faint_bg_color = tokens.card.into();
    visuals.extreme_bg_color = tokens.palette.backdrop.into();
    visuals.window_stroke = tokens.rule();
    visuals.weak_text_color = Some(tokens.faint.into());
    visuals.hyperlink_color = tokens.accent.into();
    visuals.error_fg_color = tokens.bad.into();
    visuals.selection.bg_fill = tokens.chosen().into();
    visuals.selection.stroke = Stroke::new(1.0, tokens.text);
    // A blinking cursor would keep the window from resting.
    visuals.text_cursor.blink = false;
    visuals.text_cursor.stroke = Stroke::new(2.0, tokens.accent);

    let widgets = &mut visuals.widgets;
    let outline = Stroke::new(1.0, tokens.outline);
    for (widget, fill, edge) in [
        (&mut widgets.noninteractive, tokens.panel, tokens.rule()),
        (&mut widgets.inactive, tokens.card, outline),
        (&mut widgets.hovered, tokens.hovered, outline),
        (&mut widgets.open, tokens.hovered, outline),
        (&mut widgets.active, tokens.hovered, outline),
    ] {
        widget.bg_fill = fill.into();
        widget.weak_bg_fill = fill.into();
        widget.bg_stroke = edge;
        widget.fg_stroke = Stroke::new(1.5, tokens.text);
        widget.corner_radius = CornerRadius::same(RADIUS);
        widget.expansion = 0.0;
    }
}
