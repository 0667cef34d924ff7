//! A small map, ready to be drawn with the tiles that a program gets wrong.

use std::sync::Arc;

use by_address::ByAddress;

use crate::check::pipes::{Differences, TestMap, Trap};
use crate::check::verdict::Cause;
use crate::render::Picture;
use crate::render::palette::Palette;
use crate::render::pipes::{Drawing, Effect, Layer, PipePicture, WrongTiles};
use crate::solver::pipes::Solution;
use crate::solver::{Part, Progress};
use crate::state::export::Export;

pub struct SmallMap {
    text: String,
    /// The bytes on which a program failed. A saved file has to fail in the same way.
    pub(super) text_as_tested: Option<String>,
    /// Of the file that it is saved as.
    stem: String,
    /// Its answers, in sentences.
    account: Vec<String>,
    drawing: Arc<Drawing>,
    effect: Effect,
    shows_farthest: bool,
}

impl SmallMap {
    /// `part` is the one that goes wrong, if one does.
    pub(super) fn new(
        test_map: &TestMap,
        part: Option<Part>,
        wrong: Option<Differences>,
        account: Vec<String>,
    ) -> Self {
        let (solution, progress) = (test_map.solution.clone(), Progress::default());
        let wrong =
            wrong.map(|differences| WrongTiles::new(&solution, Arc::clone(differences.tiles()), &progress));
        Self {
            text: test_map.map.to_string(),
            text_as_tested: None,
            stem: "test-map".to_owned(),
            account,
            shows_farthest: part == Some(Part::One),
            effect: wrong.map_or(Effect::None, |wrong| Effect::Wrong(ByAddress(Arc::new(wrong)))),
            drawing: Arc::new(Drawing::solved(solution, &progress)),
        }
    }

    /// A trap for one of `causes`, which fit what was done with the user's map.
    pub(super) fn for_cause(
        causes: &[Cause],
        index: usize,
        own: &Solution,
        progress: &Progress,
    ) -> Option<Self> {
        let matches = Cause::matches(causes);
        let trap = Trap::for_match(matches.get(index)?, &matches, own, progress)?;
        let small = Self::new(
            &trap.test_map,
            Some(trap.wrong_solver().mistake.part),
            trap.wrong_solver().differences(&trap.test_map.solution),
            trap.account(),
        );
        Some(Self { stem: format!("{}-{}", small.stem, trap.wrong_solver().mistake.name), ..small })
    }

    pub fn text(&self) -> &str {
        &self.text
    }

    pub fn account(&self) -> &[String] {
        &self.account
    }

    pub fn export(&self) -> Export {
        Export::small_map(&self.stem, self.text_as_tested.as_ref().unwrap_or(&self.text).clone())
    }

    /// In full, whatever is hidden: its answers spoil nothing.
    pub fn picture(&self, palette: &'static Palette) -> Picture {
        let mut picture = PipePicture::new(String::new(), Arc::clone(&self.drawing), palette);
        picture.cells.effect = self.effect.clone();
        picture.cells.layers.set(Layer::Farthest, self.shows_farthest);
        Picture::Pipes(picture)
    }
}
