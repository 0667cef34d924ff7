//! The sprites that have been printed, kept from one piece of a picture to the next.

use super::Layers;
use super::look::Look;
use super::sprite::Press;
use crate::render::colour::Colour;
use crate::render::palette::Palette;

#[derive(Default)]
pub struct Sprites(Option<Atlas>);

pub(super) struct Atlas {
    press: Press,
    layers: Layers,
    palette: &'static Palette,
    /// One sprite after another.
    pub pixels: Vec<Colour>,
    /// By look.
    starts: Vec<Option<u32>>,
}

impl Sprites {
    pub(super) fn atlas(&mut self, scale: f64, layers: Layers, palette: &'static Palette) -> &mut Atlas {
        self.0
            .take_if(|atlas| !atlas.press.suits(scale) || atlas.layers != layers || atlas.palette != palette);
        self.0.get_or_insert_with(|| Atlas {
            press: Press::new(scale),
            layers,
            palette,
            pixels: Vec::new(),
            starts: vec![None; Look::COUNT],
        })
    }
}

impl Atlas {
    /// Of every sprite.
    pub fn side(&self) -> usize {
        self.press.side()
    }

    #[inline]
    pub fn start_of(&mut self, look: Look) -> u32 {
        self.starts[look.index()].unwrap_or_else(|| self.print(look))
    }

    #[cold]
    fn print(&mut self, look: Look) -> u32 {
        let start = self.pixels.len() as u32;
        self.press.print(&look.dress(self.layers, self.palette), &mut self.pixels);
        self.starts[look.index()] = Some(start);
        start
    }
}
