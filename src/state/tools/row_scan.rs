//! The row scan, one tile at a time, with a known mistake beside it.

use super::behaviour::{Behaviour, Bench, Definition, Entry};
use super::player::{Player, PlayerAction, Reel};
use crate::check::pipes::row_scan::{self, Encounter, WrongRule};
use crate::render::camera::{Camera, READING_ZOOM};
use crate::render::pipes::RowScan;
use crate::render::{Picture, animation};
use crate::solver::Point;
use crate::solver::pipes::Solution;
use crate::state::view::View;
use crate::state::{Puzzle, Step, Tab};

/// A map up to this wide can be read whole. On a wider one, the view follows the cursor.
const READABLE_WIDTH: usize = 40;

#[derive(Clone, Copy, Debug)]
pub enum ScanAction {
    Row(Step),
    /// Runs a wrong rule beside the right one, from where the two first part.
    Beside(Option<WrongRule>),
}

#[derive(Default)]
pub struct Scanning {
    rule: Option<WrongRule>,
    row: usize,
    /// `None` if the map has no loop, or is too large to animate.
    scan: Option<RowScan>,
    player: Option<Player>,
    first_parting: Option<Point>,
}

impl Scanning {
    /// Where the wrong rule first does harm on this map, if it does.
    pub fn first_parting(&self) -> Option<Point> {
        self.first_parting
    }

    /// Pauses on a tile.
    fn go_to(&mut self, tile: Point, bench: &mut Bench<'_>) {
        self.row = tile.y;
        self.refresh(bench);
        if let Some(player) = &mut self.player {
            player.apply(PlayerAction::GoTo(tile.x));
        }
    }
}

fn scannable<'a>(bench: &Bench<'a>) -> Option<&'a Solution> {
    bench.analysis.solution().filter(|solution| animation::can_animate(solution.size()))
}

/// The first of the rows that show the most kinds of thing.
fn richest_row(solution: &Solution) -> usize {
    let kinds = |y: &usize| {
        let kinds = row_scan::scan(solution, *y, None).into_iter().map(|moment| match moment.encounter {
            Encounter::Free if moment.is_inside => 1_u8,
            Encounter::Bends(..) if moment.has_flipped => 2,
            Encounter::Bends(..) => 4,
            Encounter::Bar => 8,
            _ => 0,
        });
        kinds.fold(0, |all, kind| all | kind).count_ones()
    };
    (0..solution.size().height).rev().max_by_key(kinds).unwrap_or(0)
}

impl Definition for Scanning {
    const ENTRY: Entry = Entry {
        title: "Row scan",
        summary: "Part 2 in one pass: a cursor changes sides at each crossing, and counts.",
        tab: Tab::Understand,
        puzzle: Puzzle::Pipes,
        explains_pin: true,
    };
    type Action = ScanAction;

    fn act(&mut self, action: ScanAction, bench: &mut Bench<'_>) {
        match action {
            ScanAction::Row(step) => {
                (self.row, self.player) = (step.taken_from(self.row), None);
                self.refresh(bench);
            }
            ScanAction::Beside(rule) => {
                self.rule = rule;
                self.refresh(bench);
                self.first_parting.into_iter().for_each(|tile| self.go_to(tile, bench));
            }
        }
        self.follow_player(bench.view);
    }
}

impl Behaviour for Scanning {
    fn start(&mut self, bench: &mut Bench<'_>) {
        self.close();
        let Some(solution) = scannable(bench) else { return };
        self.row = richest_row(solution);
        self.refresh(bench);
        let near = Camera::Free { centre: kurbo::Vec2::ZERO, zoom: READING_ZOOM };
        bench.view.set_camera(if solution.size().width > READABLE_WIDTH { near } else { Camera::Fitted });
        // The approach to the loop shows nothing, and on a real map it is long.
        let row = solution.tiles().row(self.row);
        let first_contact = row.iter().position(|tile| tile.is_on_loop()).unwrap_or(0);
        self.player = self.player.take().map(|player| player.starting_at(first_contact.saturating_sub(4)));
        self.follow_player(bench.view);
    }

    fn refresh(&mut self, bench: &mut Bench<'_>) {
        self.scan = None;
        let Some(solution) = scannable(bench) else { return };
        self.row = self.row.min(solution.size().height - 1);
        self.scan = Some(RowScan::new(solution, self.row, self.rule));
        self.first_parting = self.rule.and_then(|rule| rule.first_parting(solution));
        let player = Player::new(Reel::lesson(solution.size().width - 1, 2.5));
        self.player = Some(player.resuming(self.player.as_ref()));
    }

    fn close(&mut self) {
        *self = Self { rule: self.rule, ..Self::default() };
    }

    fn follow_pin(&mut self, bench: &mut Bench<'_>) {
        bench.view.pin().into_iter().for_each(|tile| self.go_to(tile, bench));
    }

    fn follow_player(&self, view: &mut View) {
        if let (Camera::Free { zoom, .. }, Some(player)) = (view.camera(), self.player()) {
            let centre = kurbo::Vec2::new(player.position() + 0.5, self.row as f64 + 0.5);
            view.set_camera(Camera::Free { centre, zoom });
        }
    }

    fn mark(&self, picture: &mut Picture) {
        if let (Picture::Pipes(map), Some(player)) = (picture, self.player()) {
            (map.scan, map.ray, map.pinned) = (self.scan.clone(), None, None);
            map.seek(player.step());
        }
    }

    fn player(&self) -> Option<&Player> {
        self.player.as_ref().filter(|_| self.scan.is_some())
    }

    fn player_mut(&mut self) -> Option<&mut Player> {
        self.player.as_mut().filter(|_| self.scan.is_some())
    }
}
