//! The summed-area table at work on the pinned square.

use super::behaviour::{Behaviour, Bench, Definition, Entry};
use super::player::{Player, Reel};
use crate::check::power::lookups::entries;
use crate::render::Picture;
use crate::render::camera::Camera;
use crate::render::power::{Chart, Rectangles, Shading};
use crate::render::view::Block;
use crate::solver::power::{SIDE, Square};
use crate::solver::{Point, Size};
use crate::state::view::ViewAction;
use crate::state::{Puzzle, Tab};

/// Near enough to the top left for all four rectangles to be seen with their cells' numbers.
const FIRST_CORNER: Point = Point::new(5, 4);

const LEAST_IN_VIEW: usize = 14;

#[derive(Default)]
pub struct SummedArea {
    rectangles: Option<Rectangles>,
    player: Option<Player>,
    earlier_shading: Option<Shading>,
}

impl Definition for SummedArea {
    const ENTRY: Entry = Entry {
        title: "Summed-area table",
        summary: "Any square's total from four lookups. This is what a slow part 2 is missing.",
        tab: Tab::Understand,
        puzzle: Puzzle::Power,
        explains_pin: true,
    };
    type Action = ();
}

impl Behaviour for SummedArea {
    fn start(&mut self, bench: &mut Bench<'_>) {
        self.player = Some(Player::new(Reel::lesson(Rectangles::STEPS, 0.6)));
        self.earlier_shading.get_or_insert(bench.view.shading());
        bench.view.apply(ViewAction::SetShading(Shading::CellPower), bench.analysis);
        self.refresh(bench);
        if let Some(Rectangles { square, .. }) = self.rectangles {
            let (corner, side) = (square.corner(), square.size().get());
            bench.view.set_camera(Camera::Holding(Block::whole(Size::square(
                (corner.x.max(corner.y) + side).max(LEAST_IN_VIEW),
            ))));
        }
    }

    fn refresh(&mut self, bench: &mut Bench<'_>) {
        let (size, earlier) = (bench.view.size(), self.rectangles.map(|earlier| earlier.square.corner()));
        let wanted = bench.view.pin().or(earlier).unwrap_or(FIRST_CORNER);
        let corner = Point::new(wanted.x.min(SIDE - size.get()), wanted.y.min(SIDE - size.get()));
        self.rectangles = Square::new(corner, size).zip(bench.analysis.grid()).map(|(square, analysis)| {
            Rectangles { square, entries: Some(entries(analysis.grid(), square)), step: 0 }
        });
    }

    fn restore(&self, bench: &mut Bench<'_>) {
        bench.view.apply(ViewAction::SetShading(self.earlier_shading.unwrap_or_default()), bench.analysis);
        bench.view.set_camera(Camera::Fitted);
    }

    fn close(&mut self) {
        *self = Self::default();
    }

    fn follow_pin(&mut self, bench: &mut Bench<'_>) {
        self.refresh(bench);
    }

    fn mark(&self, picture: &mut Picture) {
        if let (Picture::Power(heatmap), Some(player)) = (picture, &self.player) {
            let step = player.step();
            heatmap.chart = self.rectangles.map(|shown| Chart::Rectangles(Rectangles { step, ..shown }));
            (heatmap.highlights, heatmap.pinned) = (Vec::new(), None);
        }
    }

    fn player(&self) -> Option<&Player> {
        self.player.as_ref()
    }

    fn player_mut(&mut self) -> Option<&mut Player> {
        self.player.as_mut()
    }
}
