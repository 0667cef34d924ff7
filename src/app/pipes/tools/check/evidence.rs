//! What shows a mistake on the map: the wrong tiles, a pointer, and a small map to test with.

use std::sync::Arc;

use super::checked::Checked;
use super::review::{Review, WrongTileSet};
use crate::app::pipes::map::open_map::OpenMap;
use crate::app::pipes::map::small_map::SmallMap;
use crate::app::session::settings::Settings;
use crate::app::session::spoilers::Spoilers;
use crate::app::session::task::{Task, Workers};
use crate::check::pipes::Topic;
use crate::check::printout::DrawnLoop;
use crate::render::camera::Camera;
use crate::render::pipes::{PipePicture, Pointer};
use crate::solver::pipes::Solution;
use crate::solver::pipes::timeline::Timeline;
use crate::solver::{Grid, Point, Size};

/// The best length for a way out that is traced as an example, in tiles.
const TELLING_WAY: usize = 24;

#[derive(Default)]
pub struct Evidence {
    pub review: Review,
    /// Which of the causes all of this is about.
    pub cause: usize,
    pub small_map: Option<SmallMap>,
    /// The tile that the cause is about, or at which a loop goes astray.
    pointer: Option<Pointer>,
    gathering: Task<Gathered>,
}

struct Gathered {
    wrong: Option<WrongTileSet>,
    pointer: Option<Pointer>,
    /// A pocket to trace the way out of, for someone who has the loop.
    pocket: Option<Point>,
    small_map: Option<SmallMap>,
}

impl Evidence {
    /// Drops what an earlier check found, and keeps the user's place among the wrong tiles.
    pub fn suspend(&mut self) {
        self.review.suspend();
        self.gathering = Task::default();
    }

    /// The same, and forgets the cause too.
    pub fn clear(&mut self) {
        self.suspend();
        self.cause = 0;
        self.small_map = None;
        self.pointer = None;
    }

    /// Starts to look for the evidence of one of the causes, or of the first if there are too few.
    pub fn gather(&mut self, cause: usize, checked: &Checked, map: &OpenMap, workers: &Workers) {
        let Some(solution) = map.solution().cloned() else { return };
        let causes = checked.causes().to_vec();
        let drawn_loop = checked.drawn_loop();
        let drawing = Arc::clone(map.solved().drawing());
        let of_picture = checked.comparison().filter(|comparison| !comparison.is_right());
        let of_picture = of_picture.map(|comparison| comparison.differences.clone());
        let index = if cause < causes.len() { cause } else { 0 };
        self.cause = index;
        self.small_map = None;
        self.gathering = workers.start("Finding the wrong tiles", move |progress| {
            let differences = of_picture.or_else(|| causes.get(index)?.likeliest().differences(&solution));
            let is_about_start =
                causes.get(index).is_some_and(|cause| cause.likeliest().mistake.topic == Topic::Start);
            let fault_at = |tile, text: String| Some(Pointer { tile, text, is_fault: true });
            let pointer = match drawn_loop.and_then(DrawnLoop::fault) {
                Some(tile) => fault_at(tile, "Your loop goes astray here".to_owned()),
                None if is_about_start => {
                    fault_at(solution.start(), format!("S hides {}", solution.start_shape()))
                }
                None => None,
            };
            let pocket = match (drawn_loop, &drawing.pockets) {
                (Some(DrawnLoop::Right), Some(pockets)) => telling_pocket(&solution, pockets),
                _ => None,
            };
            Gathered {
                pointer,
                pocket,
                wrong: differences.map(|differences| WrongTileSet::new(&solution, differences, progress)),
                small_map: SmallMap::for_cause(&causes, index, &solution, &progress.unseen()),
            }
        });
    }

    pub fn update(&mut self, map: &mut OpenMap, settings: &Settings) {
        if let Some(gathered) = self.gathering.take() {
            self.go_to(gathered, map, map.spoilers(settings));
        }
    }

    pub fn mark(&self, picture: &mut PipePicture) {
        self.review.mark(picture);
        picture.pointers.extend(self.pointer.clone());
    }

    fn go_to(
        &mut self,
        Gathered { wrong, pointer, pocket, small_map }: Gathered,
        map: &mut OpenMap,
        spoilers: Spoilers,
    ) {
        let pointed = pointer.as_ref().map(|pointer| pointer.tile);
        let is_new = self.pointer.as_ref().map(|pointer| pointer.tile) != pointed;
        self.pointer = pointer;
        self.small_map = small_map;
        if let Some(wrong) = wrong {
            return self.review.begin(wrong, pointed, map, spoilers);
        }
        self.review.end(map);
        if is_new && let Some(tile) = pointed {
            map.camera = Camera::framing(tile, Size::square(1));
            // A pin shows the user's picture beside the map. S has its pointer, and needs no more.
            let is_start = map.solution().is_some_and(|solution| solution.start() == tile);
            map.set_pin((!is_start).then_some(tile));
        } else if let Some(pocket) = pocket
            && map.pin().is_none()
        {
            map.pin_way_out(pocket);
            // With all the pockets marked, the whole map says more than one of them.
            if spoilers.part2 {
                map.show_way_out();
            } else {
                map.camera = Camera::Fitted;
            }
        }
    }
}

/// A pocket whose way out is long enough to wind, and short enough to be followed by eye.
fn telling_pocket(solution: &Solution, pockets: &Grid<bool>) -> Option<Point> {
    let flood = Timeline::of_flood(solution);
    let steps_out = |tile| flood.reached(tile, flood.last_step()).unwrap_or(0);
    let all = solution.size().points().filter(|&tile| pockets[tile]);
    all.min_by_key(|&tile| steps_out(tile).abs_diff(TELLING_WAY))
}
