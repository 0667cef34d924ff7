//! Animated GIFs: of whatever a tool plays, and of a heatmap through serials or sizes.

use std::io::{self, Write};
use std::ops::RangeInclusive;
use std::sync::{Arc, OnceLock};
use std::time::Duration;

use super::figure::{Figure, FigureError, Framing, Options};
use super::gif_frame;
use crate::parallel;
use crate::render::power::{Heatmap, SolvedGrid, Spread, Survey};
use crate::render::view::Block;
use crate::render::{Bitmap, Picture};
use crate::solver::power::{CLASSES, SquareSize};
use crate::solver::{Progress, Size};

/// The longest side of a map that can be animated.
pub const MAX_SIDE: usize = 500;
/// The pixels of a figure that is not given a size.
const USUAL_PIXELS: Size = Size::new(960, 900);
/// The same for a heatmap. It has room for the side pictures, at two pixels a cell.
const USUAL_HEATMAP_PIXELS: Size = Size::new(1160, 780);
const MAX_PIXELS_A_SIDE: usize = 8000;
const MAX_FILM_FRAMES: usize = 120;
/// These times are in seconds, at normal speed.
const USUAL_LENGTH: f64 = 7.2;
const MIN_FRAME_SECONDS: f64 = 0.06;
const MAX_FRAME_SECONDS: f64 = 0.4;
/// A GIF counts its time in these ticks.
const TICK: Duration = Duration::from_millis(10);
const FINAL_PAUSE_TICKS: u16 = 250;
/// Browsers slow down a frame that is shorter.
const MIN_TICKS: u16 = 2;
/// Enough for every serial of the slider.
const MAX_FRAMES: usize = 10_000;
/// The frames of a batch are drawn at the same time. This makes it eight of the usual size.
const PIXELS_PER_BATCH: usize = 7_500_000;

pub fn can_animate(map: Size) -> bool {
    map.longer_side() <= MAX_SIDE
}

/// What moves.
#[derive(Clone)]
pub enum Story {
    /// With `seconds_a_step`, each step has a frame that stays long enough to be read.
    Film {
        picture: Picture,
        last_step: usize,
        seconds_a_step: Option<f64>,
    },
    Sweep(Heatmap, Sweep),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum AnimationError {
    #[error(transparent)]
    Figure(#[from] FigureError),
    #[error("the range is empty: its first number must not be above its last")]
    NoFrames,
    #[error("a GIF of {0} frames is over the limit of {MAX_FRAMES}")]
    TooManyFrames(usize),
    #[error("a GIF of {0} pixels is over the limit of {MAX_PIXELS_A_SIDE} a side")]
    TooLarge(Size),
}

/// An animation that is laid out and within the limits. It is drawn one frame at a time.
pub struct Animation {
    story: Story,
    /// These have the size that all frames share.
    options: Options,
    /// A multiple of normal speed.
    speed: f64,
    /// This changes each frame's picture before it is drawn.
    edit: Box<dyn Fn(&mut Picture) + Send + Sync>,
    /// What the colours of all frames span. It takes a look at each, so it waits until one is drawn.
    shared_spread: OnceLock<Option<Spread>>,
}

impl Animation {
    pub fn new(
        story: Story,
        options: Options,
        speed: f64,
        edit: impl Fn(&mut Picture) + Send + Sync + 'static,
    ) -> Result<Self, AnimationError> {
        let mut animation =
            Self { story, options, speed, edit: Box::new(edit), shared_spread: OnceLock::new() };
        match animation.frames() {
            0 => return Err(AnimationError::NoFrames),
            frames if frames > MAX_FRAMES => return Err(AnimationError::TooManyFrames(frames)),
            _ => {}
        }
        if !animation.options.plain && animation.options.scale.is_none() {
            animation.options.pixels.get_or_insert(animation.story.usual_pixels());
        }
        let size = animation.lay_out(0, None)?.size();
        animation.options.pixels = Some(size);
        // A region can lie beyond the cells of the largest size.
        animation.lay_out(animation.frames() - 1, None)?;
        if size.longer_side() > MAX_PIXELS_A_SIDE {
            Err(AnimationError::TooLarge(size))
        } else {
            Ok(animation)
        }
    }

    pub fn size(&self) -> Size {
        self.options.pixels.unwrap_or(USUAL_PIXELS)
    }

    pub fn frames(&self) -> usize {
        match &self.story {
            Story::Film { last_step, seconds_a_step: Some(_), .. } => last_step + 1,
            Story::Film { last_step, .. } => MAX_FILM_FRAMES.min(*last_step) + 1,
            Story::Sweep(_, sweep) => sweep.frames(),
        }
    }

    /// The time of one run, with the pause at its end.
    pub fn length(&self) -> Duration {
        let last = self.frames() - 1;
        TICK * (last as u32 * u32::from(self.ticks_of(0)) + u32::from(self.ticks_of(last)))
    }

    /// The frame that is on show after some time, and how long it stays from then on.
    pub fn frame_at(&self, time: Duration) -> (usize, Duration) {
        let each = TICK * self.ticks_of(0).into();
        let length = self.length();
        let into_run = Duration::from_millis((time.as_millis() % length.as_millis()) as u64);
        let index = (into_run.div_duration_f64(each) as usize).min(self.frames() - 1);
        let end = each * index as u32 + TICK * self.ticks_of(index).into();
        (index, end.saturating_sub(into_run))
    }

    /// Serials share one colour scale. Each size has its own, except in the data of a plain picture.
    pub fn frame(&self, index: usize, progress: &Progress) -> Result<Figure, FigureError> {
        let spread = self.shared_spread.get_or_init(|| match &self.story {
            Story::Sweep(like, sweep) if self.options.plain || matches!(sweep, Sweep::Serials(_)) => {
                sweep.spread(&like.cells.survey, progress)
            }
            _ => None,
        });
        self.lay_out(index, *spread)
    }

    pub fn can_draw_title(&self) -> bool {
        self.lay_out(0, None).is_ok_and(|figure| figure.can_draw_title())
    }

    fn ticks_of(&self, index: usize) -> u16 {
        let seconds = match self.story {
            Story::Film { seconds_a_step: Some(seconds), .. } => seconds,
            _ => (USUAL_LENGTH / self.frames() as f64).clamp(MIN_FRAME_SECONDS, MAX_FRAME_SECONDS),
        };
        let ticks = Duration::from_secs_f64(seconds / self.speed).div_duration_f64(TICK) as u16;
        ticks.max(if index + 1 == self.frames() { FINAL_PAUSE_TICKS } else { MIN_TICKS })
    }

    fn lay_out(&self, index: usize, spread: Option<Spread>) -> Result<Figure, FigureError> {
        let mut picture = match &self.story {
            Story::Sweep(like, sweep) => {
                let mut heatmap = sweep.frame(index, like);
                heatmap.cells.locked = spread;
                Picture::Power(heatmap)
            }
            Story::Film { picture, last_step, .. } => {
                let mut picture = picture.clone();
                picture.seek(last_step * index / (self.frames() - 1).max(1));
                picture
            }
        };
        (self.edit)(&mut picture);
        let framing = match (self.options.framing, picture.cursor()) {
            (Framing::AtLeast(block), Some(cursor)) => {
                Framing::AtLeast(Block::spanning(cursor, cursor).grown_to(block.size, picture.extent()))
            }
            (framing, _) => framing,
        };
        Figure::new(picture, &Options { framing, ..self.options.clone() })
    }

    /// Holds one batch of frames at a time, however many there are.
    pub fn write(&self, file: &mut dyn Write, progress: &Progress) -> io::Result<()> {
        let size = self.size();
        let mut encoder =
            gif::Encoder::new(file, size.width as u16, size.height as u16, &[]).map_err(io_error)?;
        encoder.set_repeat(gif::Repeat::Infinite).map_err(io_error)?;
        let indices: Vec<usize> = (0..self.frames()).collect();
        let unseen = progress.unseen();
        let mut shown: Option<Bitmap> = None;
        for batch in indices.chunks((PIXELS_PER_BATCH / size.area()).max(1)) {
            progress.report(batch[0], indices.len());
            let drawn =
                parallel::map(batch, &unseen, |&index| Ok(self.frame(index, &unseen)?.render(&unseen)));
            let mut bitmaps: Vec<Bitmap> =
                drawn.into_iter().collect::<Result<_, FigureError>>().map_err(io::Error::other)?;
            let earlier = [shown.as_ref()].into_iter().chain(bitmaps.iter().map(Some));
            let changes: Vec<_> = earlier.zip(&bitmaps).collect();
            let frames = parallel::map(&changes, &unseen, |&(shown, next)| gif_frame::between(shown, next));
            for (mut frame, &index) in frames.into_iter().zip(batch) {
                frame.delay = self.ticks_of(index);
                encoder.write_lzw_pre_encoded_frame(&frame).map_err(io_error)?;
            }
            shown = bitmaps.pop();
        }
        encoder.into_inner().map_err(io_error)?;
        Ok(())
    }
}

impl Story {
    /// A wide map needs less height.
    fn usual_pixels(&self) -> Size {
        let Self::Film { picture: Picture::Pipes(picture), .. } = self else { return USUAL_HEATMAP_PIXELS };
        let cells = picture.cells.size();
        Size::new(USUAL_PIXELS.width, (230 + 840 * cells.height / cells.width).clamp(600, 1060))
    }
}

/// A full disk or a closed pipe keeps its kind.
fn io_error(error: gif::EncodingError) -> io::Error {
    match error {
        gif::EncodingError::Io(error) => error,
        other => io::Error::other(other),
    }
}

/// A run of heatmaps, through serials or through sizes.
/// Both ends are included.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Sweep {
    Serials(RangeInclusive<u32>),
    Sizes(RangeInclusive<SquareSize>),
}

impl Sweep {
    pub fn frames(&self) -> usize {
        match self {
            Self::Serials(serials) => serials.clone().count(),
            Self::Sizes(sizes) => (sizes.start().get()..=sizes.end().get()).count(),
        }
    }

    /// `like` with the serial or the size of one frame, and without the marks that were about `like`.
    pub fn frame(&self, index: usize, like: &Heatmap) -> Heatmap {
        let mut heatmap =
            Heatmap::new(self.survey(index, &like.cells.survey), like.cells.colours, like.cells.palette);
        heatmap.numbering = like.numbering;
        heatmap.by_size.shows_all_sizes = like.by_size.shows_all_sizes;
        heatmap
    }

    /// The one spread that takes in the totals of every frame.
    pub fn spread(&self, like: &Survey, progress: &Progress) -> Option<Spread> {
        let frames = self.frames().min(CLASSES);
        let spreads = (0..frames).map(|index| {
            progress.report(index, frames);
            self.survey(index, like).spread
        });
        Spread::shared(&spreads.collect::<Vec<_>>())
    }

    fn survey(&self, index: usize, like: &Survey) -> Arc<Survey> {
        match self {
            Self::Serials(serials) => {
                Survey::new(SolvedGrid::new((serials.start() + index as u32).into()), like.size)
            }
            Self::Sizes(sizes) => {
                Survey::new(Arc::clone(&like.solved), SquareSize::clamped(sizes.start().get() + index))
            }
        }
    }
}
