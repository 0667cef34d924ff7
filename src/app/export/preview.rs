//! The live preview of an export.

use std::sync::Arc;
use std::time::Duration;

use egui::{Image, Rect, TextureFilter, TextureHandle, TextureOptions, Ui, Vec2};
use lucide_icons::Icon;

use crate::app::session::task::{Task, Workers};
use crate::app::widgets::{self, paint, theme};
use crate::render::Bitmap;
use crate::render::export::artwork::Artwork;
use crate::wording::grouped;

/// The pixels on the longer side of a preview, at most. A usual figure is drawn just as it is saved.
const MAX_SIDE: usize = 2048;
/// The points around the picture.
const PADDING: f32 = 12.0;

/// The preview of an export. It draws the file's own frames, one at a time, and plays them at the file's pace.
#[derive(Default)]
pub struct Preview {
    artwork: Option<Arc<Artwork>>,
    /// The frame that was last asked for.
    frame: Option<usize>,
    frame_on_show: usize,
    drawing: Task<Option<Bitmap>>,
    /// The last picture stays until the next is ready.
    texture: Option<TextureHandle>,
    played: Duration,
    /// The toolkit's time at the last frame, in seconds.
    last_time: Option<f64>,
    is_paused: bool,
}

impl Preview {
    /// Starts again with another artwork, or with none.
    pub fn set(&mut self, artwork: Option<Artwork>) {
        let texture = if artwork.is_some() { self.texture.take() } else { None };
        *self =
            Self { artwork: artwork.map(Arc::new), texture, is_paused: self.is_paused, ..Self::default() };
    }

    pub fn ui(&mut self, ui: &mut Ui, size: Vec2, workers: &Workers) {
        let (_, whole) = ui.allocate_space(size);
        ui.painter().rect_filled(whole, theme::RADIUS, theme::tokens(ui).hovered);
        let Some(artwork) = self.artwork.clone() else { return };
        let mut room = whole.shrink(PADDING);
        let mut due = 0;
        if let Artwork::Moving(animation) = &*artwork {
            self.keep_time(ui);
            let wait;
            (due, wait) = animation.frame_at(self.played);
            if !self.is_paused {
                ui.request_repaint_after(wait);
            }
            let controls;
            (room, controls) = room.split_top_bottom_at_y(room.bottom() - theme::ICON_BUTTON);
            self.controls(&mut widgets::row_at(ui, controls), animation.frames());
        }
        if self.frame != Some(due) && !self.drawing.is_awaited() {
            self.frame = Some(due);
            self.drawing = workers.start("Drawing the preview", move |progress| {
                Some(artwork.figure(due, progress)?.reduced(MAX_SIDE).render(progress))
            });
        } else if let Some(bitmap) = self.drawing.take() {
            let smooth = TextureOptions::LINEAR.with_mipmap_mode(Some(TextureFilter::Linear));
            self.texture = bitmap.map(|bitmap| ui.load_texture("preview", paint::image_of(bitmap), smooth));
            self.frame_on_show = self.frame.unwrap_or(0);
            // The clock starts with the first picture. The next frame may be due already.
            self.last_time.get_or_insert(ui.input(|input| input.time));
            ui.request_repaint();
        }
        if let Some(texture) = &self.texture {
            let fitted = texture.resolution_vec2() * (room.size() / texture.resolution_vec2()).min_elem();
            let image = Image::new(texture).fit_to_exact_size(fitted).alt_text("Preview of the export");
            ui.place(Rect::from_center_size(room.center(), fitted), image);
        }
    }

    fn keep_time(&mut self, ui: &Ui) {
        let Some(last_time) = &mut self.last_time else { return };
        let now = ui.input(|input| input.time);
        if !self.is_paused {
            self.played += Duration::from_secs_f64((now - *last_time).max(0.0));
        }
        *last_time = now;
    }

    fn controls(&mut self, ui: &mut Ui, frames: usize) {
        let (icon, name) = if self.is_paused {
            (Icon::Play, "Play the preview")
        } else {
            (Icon::Pause, "Pause the preview")
        };
        self.is_paused ^= widgets::icon_button(ui, icon, name).clicked();
        widgets::note(ui, format!("Frame {} of {}", grouped(self.frame_on_show + 1), grouped(frames)));
    }
}
