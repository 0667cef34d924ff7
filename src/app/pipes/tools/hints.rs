//! Give me a hint, for Pipe Maze. Each hint is shown on a small map, so none holds the user's answer.

use egui::Ui;
use lucide_icons::Icon;

use super::flood::Flood;
use super::scan::Scan;
use crate::app::page::hint_steps::{self, Hint, HintSteps};
use crate::app::page::player::{Player, Step};
use crate::app::page::tool::{AfterClick, ExtraPlace, Tool, ToolContext, ToolRow};
use crate::app::pipes::film::FilmTool;
use crate::app::pipes::map::maps::Maps;
use crate::app::pipes::map::small_map::SmallMap;
use crate::app::session::Session;
use crate::app::session::settings::Settings;
use crate::app::widgets;
use crate::render::pipes::{Layer, Lesson, PipePicture};
use crate::solver::{Part, Point};

/// Two neighbours of its `S` are pipes that do not point back.
const WALK_MAP: &str = "\
..L.....
.F-.F-7.
..F-J.|L
.|S7-.|.
.J-L--J7
..7..|..
";
/// It has a pocket, stray pipes on both sides of the loop, and every pair of bends.
const INSIDE_MAP: &str = "\
...|......-...
.F---7F-7..F7.
.|.-.||.L--J|.
.|.F-JL-7...|7
.|.|.J..|F7.|.
.|.L----J|L-J.
L|..F-7..|..F.
.S--J.L--J....
..............
";

/// What a hint shows on its map.
#[derive(Clone, Copy)]
enum MapScene {
    Drawn(Lesson),
    WayOut(Point),
    Ray(Point),
    /// What Scan the rows plays.
    Scan,
    TestCase(&'static str),
}

static PART_ONE: [Hint<MapScene>; 4] = [
    Hint {
        title: "A pipe has two ends",
        paragraphs: &[
            "Note the two directions in which each kind of tile opens: `L` opens north and east, `7` south and west.",
            "Two tiles are joined only if each opens toward the other. Most pipes of a map lead nowhere, and you need never look at those.",
        ],
        pseudocode: None,
        shown: MapScene::Drawn(Lesson::Ends),
    },
    Hint {
        title: "Which neighbours of S point back?",
        paragraphs: &[
            "`S` hides its shape, so ask its four neighbours. The one to the north has to open south, the one to the east has to open west, and so on.",
            "Exactly two do. Either is a first step along the loop. Any other is no way out of `S`.",
        ],
        pseudocode: None,
        shown: MapScene::Drawn(Lesson::Start),
    },
    Hint {
        title: "Walk until S, and halve",
        paragraphs: &[
            "You enter each pipe by one end, so leave it by the other. There is never a choice, and no search is needed.",
            "Count the steps until you are back at `S`. The farthest tile is halfway round.",
        ],
        pseudocode: None,
        shown: MapScene::Drawn(Lesson::Steps),
    },
    Hint {
        title: "The whole method",
        paragraphs: &["Try it on this map first. Above it are its answers, and buttons to copy or save it."],
        pseudocode: Some(
            "\
way = toward a neighbour
      that points back at S
at = S;  steps = 0
repeat:
  at = next tile that way
  steps += 1
  if at is S: stop
  way = the end of at that
        you did not enter by
print steps / 2",
        ),
        shown: MapScene::TestCase(WALK_MAP),
    },
];

static PART_TWO: [Hint<MapScene>; 7] = [
    Hint {
        title: "The border is outside",
        paragraphs: &[
            "So is every tile that can be reached from the border without crossing the loop.",
            "The catch is that the way may run between two pipes that only touch. The pocket here has the loop on all sides, and is still outside. A fill from tile to tile never gets there.",
        ],
        pseudocode: None,
        shown: MapScene::WayOut(Point::new(7, 4)),
    },
    Hint {
        title: "Crossing the loop changes sides",
        paragraphs: &[
            "Go from a tile straight to the left edge, and count how often you cross the loop. You end outside, so an odd number means that you began inside.",
            "Only the loop counts. A stray pipe is the same as ground. Click any tile to try it.",
        ],
        pseudocode: None,
        shown: MapScene::Ray(Point::new(7, 2)),
    },
    Hint {
        title: "What counts as a crossing",
        paragraphs: &[
            "Go a little above the middle of the row. Then you never run along a pipe, and you cut just the tiles that open north: `|`, `L` and `J`. `S` counts if it hides one of those.",
            "Pairing the bends comes to the same: `L-7` and `F-J` cross once, `L-J` twice, and `F-7` not at all.",
        ],
        pseudocode: None,
        shown: MapScene::Ray(Point::new(10, 3)),
    },
    Hint {
        title: "Scan each row once",
        paragraphs: &[
            "All tiles of a row share one ray. So go from left to right, starting outside, and change sides at each `|`, `L` and `J` of the loop.",
            "Count each tile that is not on the loop while you are inside.",
        ],
        pseudocode: None,
        shown: MapScene::Scan,
    },
    Hint {
        title: "Another way: a finer flood",
        paragraphs: &[
            "Draw each tile of the loop as 3×3 cells, and leave all else empty. Pipes that only touch then have a gap between them.",
            "Fill from the border. A tile off the loop is enclosed if its middle cell stays dry.",
        ],
        pseudocode: None,
        shown: MapScene::Drawn(Lesson::FineGrid),
    },
    Hint {
        title: "Another way: from the area",
        paragraphs: &[
            "The loop is a polygon through the middles of its tiles. For each step from `x1,y1` to `x2,y2`, add `x1*y2 - x2*y1`. Half of that sum, without its sign, is the area. This is the shoelace formula.",
            "By Pick's theorem, the points inside number `area - length/2 + 1`.",
        ],
        pseudocode: None,
        shown: MapScene::Drawn(Lesson::Polygon),
    },
    Hint {
        title: "The whole method",
        paragraphs: &["Try it on this map first. Above it are its answers, and buttons to copy or save it."],
        pseudocode: Some(
            "\
loop = the tiles of part 1
put the pipe that S hides
  in its place
count = 0
for each row:
  inside = false
  for each tile, from the left:
    if tile is not in loop:
      if inside: count += 1
    else if tile is |, L or J:
      inside = not inside
print count",
        ),
        shown: MapScene::TestCase(INSIDE_MAP),
    },
];

pub struct Hints {
    steps: HintSteps<MapScene>,
    /// The tool whose film the hint borrows, if it does.
    played: Option<Box<dyn Tool<Maps>>>,
    /// Whether the hint's map was on the canvas at the last update.
    is_on_canvas: bool,
}

impl Default for Hints {
    fn default() -> Self {
        let steps = HintSteps::new([("Part 1", &PART_ONE), ("Part 2", &PART_TWO)]);
        Self { steps, played: None, is_on_canvas: false }
    }
}

impl Tool<Maps> for Hints {
    fn row(&self) -> ToolRow {
        hint_steps::ROW
    }

    fn ui(&mut self, ui: &mut Ui, _: &PipePicture, context: &mut ToolContext<'_, Maps>) {
        self.steps.ui(ui);
        if self.scene(context.subject).is_none()
            && widgets::link(ui, Icon::Grid3x3, "Show this hint's picture")
        {
            self.steps.show_again();
        }
    }

    /// A hint draws nothing that a later one explains.
    fn mark(&self, picture: &mut PipePicture, maps: &Maps) {
        let Some(scene) = self.scene(maps) else { return };
        let hidden: &[Layer] = match scene {
            MapScene::Drawn(Lesson::Ends | Lesson::Start) => &[Layer::Loop, Layer::Enclosed, Layer::Farthest],
            MapScene::Drawn(Lesson::Steps) | MapScene::TestCase(WALK_MAP) => &[Layer::Enclosed],
            MapScene::Ray(_) => &[Layer::Farthest, Layer::Enclosed, Layer::Pocket],
            MapScene::WayOut(_) | MapScene::TestCase(_) => &[Layer::Farthest],
            MapScene::Drawn(Lesson::Polygon) | MapScene::Scan => &[Layer::Farthest, Layer::Pocket],
            MapScene::Drawn(Lesson::FineGrid) => &[Layer::Farthest, Layer::Pocket, Layer::Stray],
        };
        for &layer in hidden {
            picture.cells.layers.set(layer, false);
        }
        match scene {
            MapScene::Drawn(lesson) => {
                picture.lesson = Some(lesson);
                picture.pinned = None;
                picture.ray = None;
                picture.way_out = None;
            }
            MapScene::WayOut(_) => picture.ray = None,
            MapScene::Ray(_) => {
                picture.way_out = None;
                picture.cells.layers.set(Layer::Letters, true);
            }
            MapScene::Scan | MapScene::TestCase(_) => {}
        }
        if let Some(tool) = self.playing() {
            tool.mark(picture, maps);
        }
    }

    fn update(&mut self, context: &mut ToolContext<'_, Maps>) {
        if self.steps.take_move() {
            self.show_scene(context.subject, context.session);
        }
        self.is_on_canvas = self.scene(context.subject).is_some();
        if let Some(tool) = self.playing_mut() {
            tool.update(context);
        }
        if let Some(player) = self.player_mut() {
            player.has_step_keys = false;
        }
    }

    fn open(&mut self, maps: &mut Maps, settings: &Settings) {
        self.steps.open(maps.input.spoilers(settings), maps.input.given[Part::One as usize].is_some());
    }

    fn close(&mut self, maps: &mut Maps) {
        if self.scene(maps).is_some() {
            maps.drop_unedited_small_map();
        }
        self.played = None;
    }

    /// The hints bring their own maps.
    fn is_usable(&self, _: &Maps) -> bool {
        true
    }

    fn click(&mut self, tile: Point, maps: &mut Maps, settings: &Settings) -> AfterClick {
        if let Some(tool) = self.playing_mut() {
            tool.click(tile, maps, settings);
        }
        AfterClick::Pin
    }

    fn click_advice(&self) -> Option<&'static str> {
        self.playing()?.click_advice()
    }

    fn player(&self) -> Option<&Player> {
        self.playing()?.player()
    }

    fn player_mut(&mut self) -> Option<&mut Player> {
        self.playing_mut()?.player_mut()
    }

    fn step(&mut self, step: Step, _: &mut Maps, _: &Settings) -> bool {
        self.steps.step(step);
        true
    }

    fn extra_place(&self, _: &Maps, _: &Settings) -> Option<ExtraPlace> {
        Some(ExtraPlace::Foot)
    }

    fn extra_ui(&mut self, ui: &mut Ui, _: &mut Maps, _: &Settings) {
        self.steps.foot_ui(ui);
    }
}

impl Hints {
    pub fn choose_part(&mut self, part: Part) {
        self.steps.choose_part(part);
    }

    /// Puts the current hint's map on the canvas.
    fn show_scene(&mut self, maps: &mut Maps, session: &mut Session) {
        maps.show_small_map(SmallMap::for_hint(self.map()), session);
        if let Some(MapScene::WayOut(tile) | MapScene::Ray(tile)) = self.scene(maps) {
            maps.shown_mut().set_pin(Some(tile));
        }
        self.played = match self.steps.current().shown {
            MapScene::Scan => Some(Box::<Scan>::default()),
            MapScene::Drawn(Lesson::FineGrid) => Some(Box::<FilmTool<Flood>>::default()),
            _ => None,
        };
    }

    fn playing(&self) -> Option<&dyn Tool<Maps>> {
        if self.is_on_canvas { self.played.as_deref() } else { None }
    }

    fn playing_mut(&mut self) -> Option<&mut dyn Tool<Maps>> {
        if self.is_on_canvas { self.played.as_deref_mut() } else { None }
    }

    /// The current hint's scene, while its map is on the canvas.
    fn scene(&self, maps: &Maps) -> Option<MapScene> {
        let is_shown = maps
            .unedited_small_map()
            .is_some_and(|small| small.bytes_as_tested.as_deref() == Some(self.map().as_bytes()));
        is_shown.then_some(self.steps.current().shown)
    }

    fn map(&self) -> &'static str {
        match self.steps.current().shown {
            MapScene::TestCase(map) => map,
            MapScene::Drawn(Lesson::Ends | Lesson::Start | Lesson::Steps) => WALK_MAP,
            _ => INSIDE_MAP,
        }
    }
}
