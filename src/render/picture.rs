//! Either puzzle's picture behind one face, and the words that go with it.

use kurbo::{Insets, Rect};

use super::palette::Palette;
use super::pipes::{Effect, Layer, PipePicture, Sprites};
use super::power::{Chart, Heatmap, Shading, SmallGrid, margins_with_bar};
use super::sketch::Sketch;
use super::swatch::Swatch;
use super::view::{Block, View};
use super::{Bitmap, axes};
use crate::solver::{Point, Size};

/// Everything needed to draw one puzzle as it stands. Cheap to clone and to send to a job.
#[derive(Clone)]
pub enum Picture {
    Pipes(PipePicture),
    Power(Heatmap),
    /// A hint or the summed-area lesson, in the place of a heatmap.
    Small(SmallGrid),
}

impl Picture {
    /// The cells that the axes span.
    pub fn extent(&self) -> Size {
        match self {
            Self::Pipes(picture) => picture.cells.size(),
            Self::Power(heatmap) => heatmap.extent(),
            Self::Small(_) => SmallGrid::EXTENT,
        }
    }

    /// Makes it the cells alone, as programs read them.
    pub fn make_plain(&mut self) {
        match self {
            Self::Pipes(map) => map.cells.layers.set(Layer::Pocket, false),
            Self::Power(heatmap) => heatmap.cells.shading = Shading::Plain,
            Self::Small(_) => {}
        }
    }

    /// Suits it to being seen at `zoom` points per cell.
    pub fn look_from(&mut self, zoom: f64) {
        if let Self::Power(heatmap) = self {
            heatmap.look_from(zoom);
        }
    }

    pub fn palette(&self) -> &'static Palette {
        match self {
            Self::Pipes(picture) => picture.cells.palette,
            Self::Power(Heatmap { cells, .. }) | Self::Small(SmallGrid { cells, .. }) => cells.palette,
        }
    }

    pub fn paint(&self, view: &View) -> Bitmap {
        self.paint_with(view, &mut Sprites::default())
    }

    /// Paints one piece of many, which then share their sprites.
    pub fn paint_with(&self, view: &View, sprites: &mut Sprites) -> Bitmap {
        match self {
            Self::Pipes(picture) => picture.cells.paint(view, sprites),
            Self::Power(heatmap) => heatmap.cells.paint(view),
            Self::Small(small) => small.paint(view),
        }
    }

    /// Whether both would [`paint`](Self::paint) the same pixels.
    pub fn paints_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Pipes(one), Self::Pipes(other)) => one.cells == other.cells,
            (Self::Power(one), Self::Power(other)) => one.cells == other.cells,
            (Self::Small(one), Self::Small(other)) => one.cells == other.cells && one.topic == other.topic,
            _ => false,
        }
    }

    /// What lies over the cells. Its labels keep off `obstacle`.
    pub fn overlay(&self, view: &View, obstacle: Option<Rect>) -> Sketch {
        let mut sketch = Sketch::new(view.unit);
        if let Some(obstacle) = obstacle {
            sketch.avoid(obstacle);
        }
        match self {
            Self::Pipes(picture) => picture.draw_overlay(&mut sketch, view),
            Self::Power(heatmap) => heatmap.draw_overlay(&mut sketch, view),
            Self::Small(small) => small.draw(&mut sketch, view),
        }
        sketch
    }

    pub fn axes(&self, view: &View) -> Sketch {
        let mut sketch = Sketch::new(view.unit);
        let (names, numbering) = match self {
            Self::Pipes(picture) => (["column", "row"], picture.numbering),
            Self::Power(heatmap) => (["X", "Y"], heatmap.numbering),
            Self::Small(_) => return sketch,
        };
        axes::draw(&mut sketch, view, self.extent(), names, numbering, self.palette());
        sketch
    }

    /// What stands around the cells: the axes, and any colour bar.
    pub fn surround(&self, view: &View) -> Sketch {
        let mut sketch = self.axes(view);
        if let Self::Power(heatmap) = self {
            heatmap.cells.draw_upright_bar(&mut sketch, view);
        }
        sketch
    }

    /// The same for a minimap, which needs a picture that stands still, and knows a grid by its totals.
    pub fn in_outline(&self) -> Self {
        let mut picture = self.clone();
        match &mut picture {
            Self::Pipes(map) => {
                if let Effect::Playing(_) | Effect::Scanned(_) = map.cells.effect {
                    map.cells.effect = Effect::None;
                }
            }
            Self::Power(heatmap) => heatmap.cells.shading = Shading::Totals,
            Self::Small(_) => {}
        }
        picture
    }

    pub fn ray_block(&self) -> Option<Block> {
        if let Self::Pipes(picture) = self { picture.ray_block() } else { None }
    }

    /// Goes to a step of whatever is being played.
    pub fn seek(&mut self, step: usize) {
        match self {
            Self::Pipes(picture) => picture.seek(step),
            Self::Power(Heatmap { chart: Some(Chart::Rectangles(shown)), .. }) => shown.step = step,
            Self::Small(small) => small.step = step,
            Self::Power(_) => {}
        }
    }

    /// The last step that a film of a map may show.
    pub fn end_of_film(&self) -> Option<usize> {
        let Self::Pipes(picture) = self else { return None };
        if let Effect::Playing(playback) = &picture.cells.effect { Some(playback.end) } else { None }
    }

    /// Whether a pin or a tool has added anything to it.
    pub fn has_marks(&self) -> bool {
        match self {
            Self::Pipes(map) => {
                map.pinned.is_some()
                    || map.lesson.is_some()
                    || !map.pointers.is_empty()
                    || map.cells.effect != Effect::None
            }
            Self::Power(heatmap) => {
                heatmap.pinned.is_some() || heatmap.guess.is_some() || heatmap.chart.is_some()
            }
            Self::Small(_) => false,
        }
    }

    /// Whether it has answers, stated or hidden.
    pub fn has_answers(&self) -> bool {
        match self {
            Self::Pipes(picture) => picture.cells.drawing.solution.is_some(),
            Self::Power(_) => true,
            Self::Small(_) => false,
        }
    }

    /// The cell that a film's frames keep in view.
    pub fn cursor(&self) -> Option<Point> {
        if let Self::Pipes(picture) = self { Some(picture.scan.as_ref()?.cursor) } else { None }
    }

    /// The points that the [`surround`](Self::surround) needs outside the view.
    pub fn margins(&self) -> Insets {
        match self {
            Self::Pipes(_) => axes::margins(self.extent()),
            Self::Power(_) => margins_with_bar(),
            Self::Small(_) => SmallGrid::MARGINS,
        }
    }

    pub fn caption(&self) -> Caption {
        match self {
            Self::Pipes(picture) => picture.caption(),
            Self::Power(heatmap) => heatmap.caption(),
            Self::Small(small) => small.caption(),
        }
    }

    /// A name for an export, without an extension.
    pub fn file_stem(&self) -> String {
        match self {
            Self::Pipes(picture) => picture.file_stem(),
            Self::Power(heatmap) => heatmap.file_stem(),
            Self::Small(_) => "power-small-grid".to_owned(),
        }
    }
}

/// What a figure says about its picture.
#[derive(Clone)]
pub struct Caption {
    pub title: String,
    /// What the usual title names. Under a title of the user's, it moves to the subtitle.
    pub subject: Option<String>,
    pub subtitle: String,
    /// What the picture teaches, in a line.
    pub rule: Option<&'static str>,
    pub legend: Vec<Key>,
}

impl Caption {
    pub fn retitled(self, title: String) -> Self {
        let subtitle = match &self.subject {
            Some(subject) => format!("{subject}   ·   {}", self.subtitle),
            None => self.subtitle,
        };
        Self { title, subtitle, ..self }
    }
}

/// One entry of a legend.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Key {
    pub swatch: Swatch,
    pub name: String,
    /// What a figure adds to the name. The window has it elsewhere.
    pub detail: String,
}

impl Key {
    pub fn new(swatch: Swatch, name: impl Into<String>) -> Self {
        Self { swatch, name: name.into(), detail: String::new() }
    }

    pub fn in_full(&self) -> String {
        format!("{}{}", self.name, self.detail)
    }
}
