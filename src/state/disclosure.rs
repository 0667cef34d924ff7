//! The one rule for what is hidden, in the window and in exports alike.
//!
//! With a part hidden, nothing shown lets the user read off or work out that answer. Every tool
//! still works: it gives one tile at a time, the mistake's name, and small maps in full.

use std::ops::RangeInclusive;

use super::document::Document;
use super::settings::{Hidden, Settings};
use crate::render::Picture;
use crate::render::pipes::{Effect, Film, Layer, PipePicture};
use crate::render::power::{Chart, Heatmap, SizeChart, Total};
use crate::solver::Part;
use crate::solver::power::{PowerGrid, Serial, SquareSize};

/// The sizes that might hold part 2, for all that a user can know. None above 27 ever does.
const CONTENDERS: RangeInclusive<usize> = 3..=50;
/// Its chart stands in for the user's. The second is for a user whose grid is the first's.
const STAND_INS: [u32; 2] = [3, 18];

/// Something that could give an answer away.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Secret {
    None,
    /// With all that it follows from: for a map's part 1, lengths and distances along the loop, and
    /// for its part 2, which tiles are enclosed and how many someone gets wrong.
    Answer(Part),
    /// Where the loop runs, unless a tool has to show it.
    Loop,
    /// The best few totals of one size, and where they are.
    BestOfSize(SquareSize),
    BestOfEachSize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Disclosure(Hidden);

impl Disclosure {
    /// Until a new user has said whether they mind, their own input is treated as if they did.
    pub(super) fn of(document: &Document, settings: &Settings) -> Self {
        Self(if settings.offers_hiding && document.is_own() { Hidden::BOTH } else { settings.hidden })
    }

    pub(super) fn hidden(self) -> Hidden {
        self.0
    }

    pub fn allows(self, secret: Secret) -> bool {
        let Self(hidden) = self;
        match secret {
            Secret::None => true,
            Secret::Answer(part) => !hidden.includes(part),
            Secret::Loop => hidden != Hidden::BOTH,
            Secret::BestOfSize(SquareSize::PART_ONE) => !hidden.part1,
            Secret::BestOfSize(size) => !(hidden.part2 && CONTENDERS.contains(&size.get())),
            Secret::BestOfEachSize => hidden == Hidden::NEITHER,
        }
    }

    /// How far a film may run. At the end of the flood, the dry tiles could be counted.
    pub(super) fn end_of(self, film: Film, last_step: usize) -> usize {
        if film == Film::Flood && self.0.part2 { last_step / 2 } else { last_step }
    }

    /// Takes out of a finished picture whatever it must not show.
    pub(super) fn censor(self, picture: &mut Picture) {
        match picture {
            Picture::Pipes(map) if map.cells.drawing.solution.is_none() => {}
            Picture::Pipes(map) => self.censor_map(map),
            Picture::Power(heatmap) => self.censor_heatmap(heatmap),
        }
    }

    fn censor_map(self, map: &mut PipePicture) {
        for (part, layer) in [(Part::One, Layer::Farthest), (Part::Two, Layer::Enclosed)] {
            if self.0.includes(part) {
                map.answers[part as usize] = None;
                map.cells.layers.set(layer, false);
            }
        }
        if let Some(scan) = map.scan.as_mut().filter(|_| self.0.part2) {
            scan.counted_above = None;
        }
        match &mut map.cells.effect {
            Effect::Wrong(_) if self.0.part2 => {
                map.cells.effect = map.focus.map_or(Effect::None, Effect::Hint);
            }
            Effect::Playing(playback) => {
                playback.end = self.end_of(playback.film, playback.timeline.last_step());
                playback.step = playback.step.min(playback.end);
            }
            _ => {}
        }
        if !self.allows(Secret::Loop) && map.ray.is_none() && map.cells.effect == Effect::None {
            map.cells.layers.set(Layer::Loop, false);
        }
    }

    fn censor_heatmap(self, heatmap: &mut Heatmap) {
        let of_size = Secret::BestOfSize(heatmap.cells.survey.size);
        heatmap.cells.is_veiled = !self.allows(of_size);
        heatmap.highlights.retain(|highlight| self.allows(highlight.part.map_or(of_size, Secret::Answer)));
        match &mut heatmap.chart {
            Some(Chart::BySize(chart)) if !self.allows(Secret::BestOfEachSize) => {
                let serial =
                    Serial::from(STAND_INS[usize::from(chart.serial.class() == STAND_INS[0] as usize)]);
                *chart = SizeChart { totals: PowerGrid::new(&serial).best_totals().into(), serial, ..*chart };
            }
            Some(Chart::Rectangles(shown))
                if matches!(heatmap.cells.total(shown.square), Total::AtLeast(_)) =>
            {
                shown.entries = None;
            }
            Some(Chart::Serials(atlas)) if !self.allows(Secret::Answer(atlas.part)) => {
                *atlas = atlas.anonymous();
            }
            _ => {}
        }
    }
}

/// A value that the window can read only with a [`Disclosure`] that allows it.
#[derive(Clone, Copy, Debug)]
pub struct Guarded<T> {
    secret: Secret,
    value: T,
}

impl<T> Guarded<T> {
    pub(super) fn new(secret: Secret, value: T) -> Self {
        Self { secret, value }
    }

    pub(super) fn reveal(self, disclosure: Disclosure) -> Option<T> {
        disclosure.allows(self.secret).then_some(self.value)
    }
}
