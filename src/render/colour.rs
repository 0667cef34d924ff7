//! Colours as the screen and the image formats store them.

/// sRGB with straight alpha. Every pixel of a bitmap is opaque.
#[derive(Clone, Copy, Debug, PartialEq, Eq, bytemuck::Pod, bytemuck::Zeroable)]
#[repr(C, align(4))]
pub struct Colour(pub [u8; 4]);

impl Colour {
    pub const WHITE: Self = Self::hex(0xFFFFFF);
    pub const INK: Self = Self::hex(0x0B0F14);
    pub const CLEAR: Self = Self([0; 4]);

    pub const fn hex(rgb: u32) -> Self {
        Self((rgb << 8 | 0xFF).to_be_bytes())
    }

    pub const fn with_alpha(self, alpha: u8) -> Self {
        let [red, green, blue, _] = self.0;
        Self([red, green, blue, alpha])
    }

    /// This colour with `coverage` 255ths of `other` over it.
    #[inline]
    pub fn under(self, other: Self, coverage: u8) -> Self {
        let (over, under) = (u16::from(coverage), u16::from(255 - coverage));
        Self(std::array::from_fn(|channel| {
            ((u16::from(self.0[channel]) * under + u16::from(other.0[channel]) * over + 127) / 255) as u8
        }))
    }

    /// The colour `share` of the way from this one to `other`.
    pub fn toward(self, other: Self, share: f64) -> Self {
        self.under(other, (share * 255.0).round() as u8)
    }

    /// Black or white, whichever reads better on this colour.
    pub fn legible_ink(self) -> Self {
        let [red, green, blue, _] = self.0.map(|channel| (f32::from(channel) / 255.0).powi(2));
        if 0.2126 * red + 0.7152 * green + 0.0722 * blue > 0.22 { Self::INK } else { Self::WHITE }
    }
}

impl From<colorous::Color> for Colour {
    fn from(colorous::Color { r, g, b }: colorous::Color) -> Self {
        Self([r, g, b, 255])
    }
}
