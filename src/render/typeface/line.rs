//! One line of text, shaped: with kerning, ligatures and a font for every character.

use std::collections::HashMap;
use std::sync::{Arc, LazyLock, Mutex, PoisonError};

use kurbo::{Affine, BezPath, Vec2};
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::{GlyphId, MetadataProvider};
use unicode_script::{Script, UnicodeScript};

use super::face::{Face, Weight};
use super::fallback;

/// The same labels come up frame after frame, so this many are remembered.
const REMEMBERED: usize = 4096;

struct PlacedGlyph {
    face: Arc<Face>,
    id: GlyphId,
    /// In ems, from the start of the baseline, with y upward.
    at: Vec2,
}

pub struct Line {
    weight: Weight,
    glyphs: Vec<PlacedGlyph>,
    /// In ems.
    width: f64,
}

impl Line {
    pub fn new(text: &str, weight: Weight) -> Arc<Self> {
        type Lines = HashMap<(Weight, String), Arc<Line>>;
        static LINES: LazyLock<Mutex<Lines>> = LazyLock::new(Mutex::default);
        let lines = || LINES.lock().unwrap_or_else(PoisonError::into_inner);
        let key = (weight, text.to_owned());
        if let Some(known) = lines().get(&key) {
            return Arc::clone(known);
        }
        let mut line = Self { weight, glyphs: Vec::new(), width: 0.0 };
        for (face, run) in runs(text, weight) {
            line.append(&face, &run);
        }
        let mut lines = lines();
        if lines.len() >= REMEMBERED {
            lines.clear();
        }
        Arc::clone(lines.entry(key).or_insert(Arc::new(line)))
    }

    /// At `size` pixels to the em.
    pub fn width(&self, size: f64) -> f64 {
        self.width * size
    }

    /// Whether some font had a glyph for every character.
    pub fn is_complete(&self) -> bool {
        self.glyphs.iter().all(|glyph| glyph.id != GlyphId::NOTDEF)
    }

    /// In pixels, starting at `left` and centred on its height. The baseline lies on whole pixels.
    pub fn outline(&self, left: kurbo::Point, size: f64) -> BezPath {
        let start = (left.to_vec2() + Vec2::new(0.0, self.weight.face().middle * size)).round();
        let pixels_from_ems = Affine::translate(start) * Affine::scale_non_uniform(size, -size);
        let mut pen = Pen { path: BezPath::new(), pixels_from_units: Affine::IDENTITY };
        for PlacedGlyph { face, id, at } in &self.glyphs {
            pen.pixels_from_units =
                pixels_from_ems * Affine::translate(*at) * Affine::scale(face.units_per_em.recip());
            if let Some(glyph) = face.font().and_then(|font| font.outline_glyphs().get(*id)) {
                // A damaged glyph is left out, and the rest of the line still reads.
                drop(glyph.draw(DrawSettings::unhinted(Size::unscaled(), LocationRef::default()), &mut pen));
            }
        }
        pen.path
    }

    fn append(&mut self, face: &Arc<Face>, run: &str) {
        let mut buffer = harfrust::Buffer::new();
        buffer.push_str(run);
        buffer.guess_segment_properties();
        if harfrust::shape(
            &harfrust::ShaperFont::new(&face.shaper),
            &mut buffer,
            harfrust::ShapeOptions::new(),
        )
        .is_err()
        {
            return;
        }
        let ems = |units: i32| f64::from(units) / face.units_per_em;
        for (glyph, position) in buffer.glyph_infos().iter().zip(buffer.glyph_positions()) {
            let at = Vec2::new(self.width + ems(position.x_offset), ems(position.y_offset));
            self.glyphs.push(PlacedGlyph { face: Arc::clone(face), id: GlyphId::new(glyph.glyph_id), at });
            self.width += ems(position.x_advance);
        }
    }
}

/// The stretches of `text` that are each in one script and one font.
fn runs(text: &str, weight: Weight) -> Vec<(Arc<Face>, String)> {
    let own = weight.face();
    let mut runs: Vec<(Arc<Face>, String)> = Vec::new();
    let mut last_script = Script::Common;
    for (index, character) in text.char_indices() {
        // A space between two words of one script belongs to their run, whichever way it is written.
        let script = text[index..].trim_start().chars().next().map_or(Script::Common, |next| next.script());
        let follows_on = script == Script::Inherited || script == last_script && script != Script::Common;
        let face = match runs.last() {
            Some((last, _)) if follows_on && last.draws(character) => Arc::clone(last),
            _ if character.is_ascii() || own.draws(character) => Arc::clone(own),
            _ => fallback::face_for(character).unwrap_or_else(|| Arc::clone(own)),
        };
        match runs.last_mut() {
            Some((last, run)) if Arc::ptr_eq(last, &face) => run.push(character),
            _ => runs.push((face, character.into())),
        }
        if character != ' ' && script != Script::Inherited {
            last_script = script;
        }
    }
    runs
}

struct Pen {
    path: BezPath,
    pixels_from_units: Affine,
}

impl Pen {
    fn place(&self, x: f32, y: f32) -> kurbo::Point {
        self.pixels_from_units * kurbo::Point::new(x.into(), y.into())
    }
}

impl OutlinePen for Pen {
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

#[cfg(test)]
mod tests {
    use super::{Line, Weight};

    #[test]
    fn letters_that_fit_together_are_kerned() {
        let width = |text| Line::new(text, Weight::Bold).width(100.0);
        assert!(width("AV") < width("A") + width("V") - 3.0);
    }

    #[test]
    fn a_character_that_no_font_has_is_noticed() {
        assert!(Line::new("Maze ×é→", Weight::Bold).is_complete());
        assert!(!Line::new("Maze \u{3FFFD}", Weight::Bold).is_complete());
    }
}
