//! The one rule for what is hidden, in the window and in exports alike.
//!
//! With a part hidden, nothing shown lets the user read off or work out that answer. Every tool
//! still works: it gives one tile at a time, the mistake's name, and small maps in full.

use std::fmt;
use std::ops::RangeInclusive;
use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Serialize};

use crate::check::power::EXAMPLE_SERIALS;
use crate::render::Picture;
use crate::render::pipes::{Effect, Film, Layer, PipePicture};
use crate::render::power::{Chart, Heatmap, SizeChart, SolvedGrid, Total};
use crate::solver::power::{Square, SquareSize};
use crate::solver::{Part, Point};

/// The sizes that might hold part 2, for all that a user can know. None above 27 ever does.
const CONTENDERS: RangeInclusive<usize> = 3..=50;
/// The corner of the square that a lesson takes in place of the best one.
const ANY_CORNER: Point = Point::new(179, 139);

/// The parts whose answers are not to be seen.
///
/// A hidden answer takes with it all that it follows from. For a map's part 1 that is every length
/// and distance along the loop. For its part 2, it is which tiles are enclosed and how many someone
/// gets wrong.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spoilers {
    pub part1: bool,
    pub part2: bool,
}

/// An answer, as far as it can be told.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Answer<T> {
    Known(T),
    Hidden,
    /// The map has no one loop.
    Missing,
    /// The map has been edited, and is being solved.
    Pending,
    /// The map has been edited, and solving it was cancelled.
    Unsolved,
}

impl Spoilers {
    pub const NONE: Self = Self { part1: false, part2: false };
    pub const PART_TWO: Self = Self { part1: false, part2: true };
    pub const BOTH: Self = Self { part1: true, part2: true };

    pub fn hides(self, part: Part) -> bool {
        if part == Part::One { self.part1 } else { self.part2 }
    }

    pub fn with(self, part: Part, is_hidden: bool) -> Self {
        if part == Part::One { Self { part1: is_hidden, ..self } } else { Self { part2: is_hidden, ..self } }
    }

    /// Whether the loop is drawn only where a tool has to show it.
    pub fn hides_loop(self) -> bool {
        self == Self::BOTH
    }

    /// Whether the best few totals of one size, and their places, are hidden.
    pub fn hides_best_of(self, size: SquareSize) -> bool {
        if size == SquareSize::PART_ONE { self.part1 } else { self.part2 && CONTENDERS.contains(&size.get()) }
    }

    pub fn account(self) -> &'static str {
        match (self.part1, self.part2) {
            (true, true) => "Your own answers are hidden.",
            (true, false) => "Your own part 1 is hidden.",
            (false, true) => "Your own part 2 is hidden.",
            (false, false) => "Your own answers are shown.",
        }
    }

    /// How far a film may run. At the end of the flood, the dry tiles could be counted.
    pub fn end_of(self, film: Film, last_step: usize) -> usize {
        if film == Film::Flood && self.part2 { last_step / 2 } else { last_step }
    }

    /// Takes out of any finished picture whatever it must not show. A small grid has nobody's answers.
    pub fn hide_in(self, picture: &mut Picture) {
        match picture {
            Picture::Pipes(map) => self.hide_in_map(map),
            Picture::Power(heatmap) => self.hide_in_heatmap(heatmap),
            Picture::Small(_) => {}
        }
    }

    /// Takes out of a finished picture of a map whatever it must not show.
    pub fn hide_in_map(self, map: &mut PipePicture) {
        if map.cells.drawing.solution.is_none() {
            return;
        }
        for (part, layer) in
            [(Part::One, Layer::Farthest), (Part::Two, Layer::Enclosed), (Part::Two, Layer::Pocket)]
        {
            if self.hides(part) {
                map.answers[part as usize] = None;
                map.cells.layers.set(layer, false);
            }
        }
        map.lesson.take_if(|lesson| lesson.answered_part().is_some_and(|part| self.hides(part)));
        if self.part2
            && let Some(scan) = &mut map.scan
        {
            scan.tells_count = false;
        }
        match &mut map.cells.effect {
            Effect::Wrong(_) if self.part2 => map.cells.effect = map.focus.map_or(Effect::None, Effect::Hint),
            Effect::Playing(playback) => {
                playback.end = self.end_of(playback.film, playback.timeline.last_step());
                playback.step = playback.step.min(playback.end);
            }
            _ => {}
        }
        if self.hides_loop()
            && map.lesson.is_none()
            && map.ray.is_none()
            && map.way_out.is_none()
            && map.pointers.is_empty()
            && map.cells.effect == Effect::None
        {
            map.cells.layers.set(Layer::Loop, false);
        }
    }

    /// Takes out of a finished heatmap whatever it must not show.
    pub fn hide_in_heatmap(self, heatmap: &mut Heatmap) {
        let is_veiled = self.hides_best_of(heatmap.cells.survey.size);
        heatmap.cells.is_veiled = is_veiled;
        heatmap.highlights.retain(|highlight| !highlight.part.map_or(is_veiled, |part| self.hides(part)));
        self.hide_in_chart(&mut heatmap.by_size);
        match &mut heatmap.chart {
            Some(Chart::Rectangles(shown)) => {
                if is_veiled && heatmap.pinned.is_none() {
                    shown.square = Square::nearest(ANY_CORNER, shown.square.size());
                }
                if let Total::AtLeast(_) = heatmap.cells.total(shown.square) {
                    shown.table = None;
                }
            }
            Some(Chart::Serials(atlas)) if self.hides(atlas.part) => *atlas = atlas.anonymous(),
            _ => {}
        }
    }

    /// The best total by size gives both answers' totals away, so that of an example with another grid
    /// stands in for it.
    fn hide_in_chart(self, chart: &mut SizeChart) {
        static STAND_INS: LazyLock<[Arc<SolvedGrid>; 2]> =
            LazyLock::new(|| EXAMPLE_SERIALS.map(|serial| SolvedGrid::new(serial.into())));
        if self != Self::NONE && !chart.is_stand_in {
            chart.is_stand_in = true;
            let index = usize::from(chart.solved.serial.class() == EXAMPLE_SERIALS[0] as usize);
            chart.solved = Arc::clone(&STAND_INS[index]);
        }
    }
}

impl<T: fmt::Display> Answer<T> {
    /// `Part 1: 243,34`.
    pub fn of_part(&self, part: Part) -> String {
        format!("{part}: {self}")
    }
}

/// What a screen reader says of an input called `name`.
pub fn announcement<T: fmt::Display>(name: &str, answer_to: impl Fn(Part) -> Answer<T>) -> String {
    let [one, two] = Part::BOTH.map(|part| answer_to(part).of_part(part));
    format!("{name}. {one}. {two}.")
}

impl<T: fmt::Display> fmt::Display for Answer<T> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Known(answer) => return answer.fmt(f),
            Self::Hidden => "Hidden",
            Self::Missing => "No answer",
            Self::Pending => "Solving…",
            Self::Unsolved => "Not solved",
        })
    }
}
