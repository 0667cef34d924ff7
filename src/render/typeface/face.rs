//! One font, ready to shape and to outline.

use std::sync::{Arc, LazyLock};

use skrifa::instance::{LocationRef, Size};
use skrifa::{FontRef, MetadataProvider};

pub type FontFile = Arc<dyn AsRef<[u8]> + Send + Sync>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Weight {
    Regular,
    Bold,
}

impl Weight {
    pub fn font_file(self) -> &'static [u8] {
        match self {
            Self::Regular => include_bytes!("../../../assets/fonts/Inter-Regular.otf"),
            Self::Bold => include_bytes!("../../../assets/fonts/Inter-SemiBold.otf"),
        }
    }

    pub(super) fn face(self) -> &'static Arc<Face> {
        static FACES: LazyLock<[Arc<Face>; 2]> = LazyLock::new(|| {
            [Weight::Regular, Weight::Bold]
                .map(|weight| Face::new(Arc::new(weight.font_file()), 0).expect("the built-in font is valid"))
        });
        &FACES[self as usize]
    }
}

pub struct Face {
    file: FontFile,
    index: u32,
    pub shaper: harfrust::Font,
    pub units_per_em: f64,
    /// How far the middle of a line stands above its baseline, in ems.
    pub middle: f64,
}

impl Face {
    /// `index` picks a font out of a collection.
    pub fn new(file: FontFile, index: u32) -> Option<Arc<Self>> {
        let metrics = FontRef::from_index((*file).as_ref(), index)
            .ok()?
            .metrics(Size::unscaled(), LocationRef::default());
        let units_per_em = f64::from(metrics.units_per_em.max(1));
        let shaper = harfrust::Font::new(harfrust::font::Blob::from(Arc::clone(&file)), index)?;
        let middle = f64::from(metrics.ascent + metrics.descent) / 2.0 / units_per_em;
        Some(Arc::new(Self { file, index, shaper, units_per_em, middle }))
    }

    pub fn font(&self) -> Option<FontRef<'_>> {
        FontRef::from_index((*self.file).as_ref(), self.index).ok()
    }

    /// Whether it has an outline for `character`. Fonts of coloured pictures have none.
    pub fn draws(&self, character: char) -> bool {
        self.font().is_some_and(|font| {
            font.charmap().map(character).is_some_and(|glyph| font.outline_glyphs().get(glyph).is_some())
        })
    }
}
