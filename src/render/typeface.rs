//! A line of text as outlines. The typeface is built in, so that the window and the exports look alike
//! anywhere. What it lacks comes from the system's fonts, as it does on screen.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, OnceLock, PoisonError};

use kurbo::{Affine, BezPath};
use parley::fontique::{Blob, Collection, CollectionOptions, FontInfoOverride, SourceCache};
use parley::{
    FontContext, FontFamily, FontFamilyName, FontWeight, GenericFamily, GlyphRun, Layout, LayoutContext,
    PositionedLayoutItem, StyleProperty,
};
use skrifa::instance::{NormalizedCoord, Size};
use skrifa::outline::{DrawSettings, OutlineGlyphCollection, OutlinePen};
use skrifa::{FontRef, GlyphId, MetadataProvider};

/// Lines are laid out at this size, and scaled when they are drawn.
const EM: f32 = 1000.0;
/// The middle of a line of Inter stands this many ems above its baseline.
const MIDDLE: f64 = 0.3636;
/// The same labels come up frame after frame, so this many are remembered.
const REMEMBERED: usize = 4096;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

impl Weight {
    pub fn font_file(self) -> &'static [u8] {
        match self {
            Self::Regular => include_bytes!("../../assets/fonts/Inter-Regular.otf"),
            Self::Bold => include_bytes!("../../assets/fonts/Inter-SemiBold.otf"),
        }
    }

    fn number(self) -> FontWeight {
        if self == Self::Bold { FontWeight::SEMI_BOLD } else { FontWeight::NORMAL }
    }
}

pub struct TextLine {
    layout: Layout<()>,
    /// This is at the size [`EM`], from the left end of the baseline. The window never needs it.
    outline: OnceLock<BezPath>,
}

impl TextLine {
    pub fn new(text: &str, weight: Weight) -> Arc<Self> {
        static TYPESETTER: LazyLock<Mutex<Typesetter>> = LazyLock::new(|| Mutex::new(Typesetter::new()));
        TYPESETTER.lock().unwrap_or_else(PoisonError::into_inner).line(text, weight)
    }

    /// Its width at `size` pixels to the em.
    pub fn width(&self, size: f64) -> f64 {
        f64::from(self.layout.full_width() / EM) * size
    }

    /// Whether some font has an outline for every character. A font of coloured pictures has none.
    pub fn is_complete(&self) -> bool {
        self.runs().all(|run| {
            let Some(outlines) = outlines_of(&run) else { return false };
            run.glyphs().all(|glyph| glyph.id != 0 && outlines.get(GlyphId::new(glyph.id)).is_some())
        })
    }

    /// Its outline in pixels, starting at `left` and centred on its height. The baseline lies on whole pixels.
    pub fn outline(&self, left: kurbo::Point, size: f64) -> BezPath {
        let start = (left + (0.0, MIDDLE * size)).round().to_vec2();
        Affine::translate(start)
            * Affine::scale(size / f64::from(EM))
            * self.outline.get_or_init(|| self.trace())
    }

    fn trace(&self) -> BezPath {
        let mut pen = OutlinePath { path: BezPath::new(), line_from_glyph: Affine::IDENTITY };
        for run in self.runs() {
            let Some(outlines) = outlines_of(&run) else { continue };
            let variation = run.run().normalized_coords().iter();
            let variation: Vec<_> =
                variation.map(|axis| NormalizedCoord::from_bits(axis.to_bits())).collect();
            for glyph in run.positioned_glyphs() {
                let place = (f64::from(glyph.x), f64::from(glyph.y - run.baseline()));
                pen.line_from_glyph = Affine::translate(place) * Affine::FLIP_Y;
                if let Some(outline) = outlines.get(GlyphId::new(glyph.id)) {
                    // A damaged glyph is left out, and the rest of the line still reads.
                    drop(outline.draw(DrawSettings::unhinted(Size::new(EM), &variation[..]), &mut pen));
                }
            }
        }
        pen.path
    }

    fn runs(&self) -> impl Iterator<Item = GlyphRun<'_, ()>> {
        self.layout.lines().flat_map(|line| line.items()).filter_map(|item| match item {
            PositionedLayoutItem::GlyphRun(run) => Some(run),
            PositionedLayoutItem::InlineBox(_) => None,
        })
    }
}

fn outlines_of<'a>(run: &GlyphRun<'a, ()>) -> Option<OutlineGlyphCollection<'a>> {
    let font = run.run().font();
    FontRef::from_index(font.data.data(), font.index).ok().map(|font| font.outline_glyphs())
}

struct Typesetter {
    fonts: FontContext,
    layouts: LayoutContext<()>,
    known: HashMap<(Weight, String), Arc<TextLine>>,
}

impl Typesetter {
    const BUILT_IN: [&str; 3] = ["built-in text", "built-in boxes", "built-in emoji"];

    fn new() -> Self {
        let mut collection = Collection::new(CollectionOptions { shared: false, system_fonts: false });
        let [text, boxes, emoji] = Self::BUILT_IN;
        for (family, weight, file) in [
            (text, Weight::Regular, Weight::Regular.font_file()),
            (text, Weight::Bold, Weight::Bold.font_file()),
            (boxes, Weight::Regular, epaint_default_fonts::HACK_REGULAR),
            (emoji, Weight::Regular, epaint_default_fonts::NOTO_EMOJI_REGULAR),
        ] {
            let weight = Some(weight.number());
            let names = FontInfoOverride { family_name: Some(family), weight, ..Default::default() };
            collection.register_fonts(Blob::new(Arc::new(file)), Some(names));
        }
        let fonts = FontContext { collection, source_cache: SourceCache::default() };
        Self { fonts, layouts: LayoutContext::new(), known: HashMap::new() }
    }

    /// The system's fonts are slow to list, so they wait until a character needs one. Its own choice for the
    /// script comes first, and then any font at all.
    fn line(&mut self, text: &str, weight: Weight) -> Arc<TextLine> {
        let key = (weight, text.to_owned());
        if let Some(known) = self.known.get(&key) {
            return Arc::clone(known);
        }
        let mut families = Self::BUILT_IN.map(FontFamilyName::named).to_vec();
        let mut line = self.lay_out(text, weight, &families);
        if !line.is_complete() {
            self.fonts.collection.load_system_fonts();
            line = self.lay_out(text, weight, &families);
        }
        if !line.is_complete() {
            let mut names: Vec<String> = self.fonts.collection.family_names().map(str::to_owned).collect();
            names.sort();
            families.push(GenericFamily::SansSerif.into());
            families.extend(names.into_iter().map(|name| FontFamilyName::Named(name.into())));
            line = self.lay_out(text, weight, &families);
        }
        if self.known.len() >= REMEMBERED {
            self.known.clear();
        }
        Arc::clone(self.known.entry(key).or_insert(Arc::new(line)))
    }

    fn lay_out(&mut self, text: &str, weight: Weight, families: &[FontFamilyName<'_>]) -> TextLine {
        let mut builder = self.layouts.ranged_builder(&mut self.fonts, text, 1.0, false);
        builder.push_default(FontFamily::List(families.into()));
        builder.push_default(StyleProperty::FontWeight(weight.number()));
        builder.push_default(StyleProperty::FontSize(EM));
        let mut layout = builder.build(text);
        layout.break_all_lines(None);
        TextLine { layout, outline: OnceLock::new() }
    }
}

struct OutlinePath {
    path: BezPath,
    line_from_glyph: Affine,
}

impl OutlinePath {
    fn place(&self, x: f32, y: f32) -> kurbo::Point {
        self.line_from_glyph * kurbo::Point::new(x.into(), y.into())
    }
}

impl OutlinePen for OutlinePath {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(self.place(x, y));
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(self.place(x, y));
    }

    fn quad_to(&mut self, ax: f32, ay: f32, x: f32, y: f32) {
        self.path.quad_to(self.place(ax, ay), self.place(x, y));
    }

    fn curve_to(&mut self, ax: f32, ay: f32, bx: f32, by: f32, x: f32, y: f32) {
        self.path.curve_to(self.place(ax, ay), self.place(bx, by), self.place(x, y));
    }

    fn close(&mut self) {
        self.path.close_path();
    }
}
