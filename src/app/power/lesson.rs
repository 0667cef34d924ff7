//! The lesson on the summed-area table, in three chapters: built on a small grid, used there, and used on the
//! user's grid.

use super::grid::{OpenGrid, SmallScene};
use crate::app::page::player::{Pace, Player};
use crate::render::camera::Camera;
use crate::render::power::{GridTopic, Rectangles, SmallGrid};
use crate::solver::Point;
use crate::solver::power::{Square, SquareSize};

/// It leaves cells on every side of the small grid's square.
const FIRST_CORNER: Point = Point::new(2, 2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Chapter {
    Build,
    LookUp,
    OwnGrid,
}

pub const CLICK_ADVICE: &str = "click a cell to go there";

pub struct TableLesson {
    pub player: Player,
    chapter: Chapter,
    /// The top-left cell of the small grid's square.
    corner: Point,
}

impl TableLesson {
    pub const NAME: &str = "summed-area";

    /// The lesson, playing from the start of a chapter.
    pub fn at(chapter: Chapter) -> Self {
        let player = if chapter == Chapter::Build {
            Player::new(Self::NAME, Pace::Lesson { steps_per_second: 0.8 }, SmallGrid::CELLS.area())
        } else {
            Player::new(Self::NAME, Pace::Lesson { steps_per_second: 0.5 }, Rectangles::STEPS)
        };
        Self { player, chapter, corner: FIRST_CORNER }
    }

    /// The same, with the canvas cleared for it.
    pub fn start(chapter: Chapter, grid: &mut OpenGrid) -> Self {
        let lesson = Self::at(chapter);
        grid.camera = Camera::Fitted;
        grid.dials.play(None);
        grid.show_small_grid(lesson.scene());
        lesson
    }

    pub fn chapter(&self) -> Chapter {
        self.chapter
    }

    /// What it shows on the small grid, unless it has come to the user's.
    pub fn scene(&self) -> Option<SmallScene> {
        let topic = match self.chapter {
            Chapter::Build => GridTopic::Filling,
            Chapter::LookUp => GridTopic::LookingUp(Square::nearest(self.corner, SquareSize::PART_ONE)),
            Chapter::OwnGrid => return None,
        };
        Some(SmallScene { topic, step: self.player.step(), other: None })
    }

    /// The chapter to go on with, once this one has ended.
    pub fn next_chapter(&self) -> Option<Chapter> {
        match self.chapter {
            _ if self.player.step() < self.player.end() => None,
            Chapter::Build => Some(Chapter::LookUp),
            Chapter::LookUp => Some(Chapter::OwnGrid),
            Chapter::OwnGrid => None,
        }
    }

    /// A click on a cell of the small grid or on its entry.
    pub fn select(&mut self, cell: Point) {
        if self.chapter == Chapter::Build {
            self.player.pause_at(SmallGrid::CELLS.index_of(cell) + 1);
        } else {
            let last = SmallGrid::CELLS.width - SquareSize::PART_ONE.get();
            self.corner = Point::new(cell.x.min(last), cell.y.min(last));
        }
    }
}
