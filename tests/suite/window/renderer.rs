//! Fills egui's triangles on the processor, so that snapshots need no graphics driver.

use std::collections::HashMap;

use egui::epaint::{Primitive, Vertex};
use egui::{ColorImage, Context, FullOutput, ImageData, Pos2, Rect, TextureId, TexturesDelta, pos2};
use egui_kittest::TestRenderer;
use image::{Rgba, RgbaImage};

#[derive(Default)]
pub struct Software {
    textures: HashMap<TextureId, ColorImage>,
    /// The textures that go once the last frame has had its chance to be rendered.
    freed: Vec<TextureId>,
}

impl TestRenderer for Software {
    fn handle_delta(&mut self, delta: &mut TexturesDelta) {
        for id in self.freed.drain(..) {
            self.textures.remove(&id);
        }
        for (id, changes) in delta.set.drain() {
            for change in changes {
                let ImageData::Color(patch) = change.image;
                let Some([left, top]) = change.pos else {
                    self.textures.insert(id, (*patch).clone());
                    continue;
                };
                let texture = self.textures.get_mut(&id).unwrap();
                let width = texture.width();
                for (y, row) in patch.pixels().chunks(patch.width()).enumerate() {
                    texture.pixels_mut()[(top + y) * width + left..][..row.len()].copy_from_slice(row);
                }
            }
        }
        self.freed.extend(delta.free.drain());
    }

    fn render(&mut self, context: &Context, output: &FullOutput) -> Result<RgbaImage, String> {
        let scale = context.pixels_per_point();
        let screen = context.content_rect() * scale;
        let mut image =
            RgbaImage::from_pixel(screen.width() as u32, screen.height() as u32, Rgba([0, 0, 0, 255]));
        for clipped in context.tessellate(output.shapes.clone(), scale) {
            let Primitive::Mesh(mesh) = clipped.primitive else { continue };
            for triangle in mesh.triangles() {
                let corners = triangle
                    .map(|index| mesh.vertices[index as usize])
                    .map(|vertex| Vertex { pos: vertex.pos * scale, ..vertex });
                fill(
                    &mut image,
                    corners,
                    (clipped.clip_rect * scale).intersect(screen),
                    &self.textures[&mesh.texture_id],
                );
            }
        }
        Ok(image)
    }
}

fn fill(image: &mut RgbaImage, corners: [Vertex; 3], clip: Rect, texture: &ColorImage) {
    let twice_area = |a: Pos2, b: Pos2, c: Pos2| {
        f64::from(b.x - a.x) * f64::from(c.y - a.y) - f64::from(b.y - a.y) * f64::from(c.x - a.x)
    };
    let [a, b, c] = corners.map(|corner| corner.pos);
    let (whole, bounds) = (twice_area(a, b, c), Rect::from_points(&[a, b, c]).expand(1.0).intersect(clip));
    for y in bounds.min.y.round() as u32..bounds.max.y.round() as u32 {
        for x in bounds.min.x.round() as u32..bounds.max.x.round() as u32 {
            // A little off centre, so that no pixel lies on an edge that two triangles share.
            let pixel = pos2(x as f32 + 0.5009, y as f32 + 0.5023);
            let weight = |from, to| (twice_area(from, to, pixel) / whole) as f32;
            let weights = [weight(b, c), weight(c, a), weight(a, b)];
            if !weights.iter().all(|weight| (0.0..=1.0).contains(weight)) {
                continue;
            }
            let uv = weights[0] * corners[0].uv.to_vec2()
                + weights[1] * corners[1].uv.to_vec2()
                + weights[2] * corners[2].uv.to_vec2();
            let texel = |uv: f32, side: usize| ((uv * side as f32) as usize).min(side - 1);
            let texel = texture[(texel(uv.x, texture.width()), texel(uv.y, texture.height()))];
            let mut source = [0.0; 4];
            for (channel, source) in source.iter_mut().enumerate() {
                let share = |corner: usize| weights[corner] * f32::from(corners[corner].color[channel]);
                let colour = share(0) + share(1) + share(2);
                *source = colour * f32::from(texel[channel]) / 255.0;
            }
            for (target, over) in image.get_pixel_mut(x, y).0.iter_mut().zip(source) {
                *target = (over + f32::from(*target) * (1.0 - source[3] / 255.0) + 0.5) as u8;
            }
        }
    }
}
