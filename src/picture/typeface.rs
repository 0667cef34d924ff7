//! The typeface of the window and the exports, which is built in so that both look alike anywhere.

use std::sync::LazyLock;

use ab_glyph::{Font, FontRef, PxScale, PxScaleFont, ScaleFont};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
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

    /// The font at `size` pixels to the em.
    pub(super) fn font(self, size: f64) -> PxScaleFont<&'static FontRef<'static>> {
        static FONTS: LazyLock<[FontRef<'static>; 2]> = LazyLock::new(|| {
            [Weight::Regular, Weight::Bold].map(|weight| {
                FontRef::try_from_slice(weight.font_file()).expect("the built-in font is valid")
            })
        });
        let font = &FONTS[self as usize];
        let ems_per_line = font.height_unscaled() / font.units_per_em().unwrap_or(1.0);
        font.into_scaled(PxScale::from(size as f32 * ems_per_line))
    }

    pub fn width(self, text: &str, size: f64) -> f64 {
        let font = self.font(size);
        text.chars().map(|character| f64::from(font.h_advance(font.glyph_id(character)))).sum()
    }
}
