//! Give me a hint, for Chronal Charge. Each hint is shown on a few cells, or on another serial, so none holds the
//! user's answer.

use std::sync::Arc;

use egui::Ui;

use crate::app::page::hint_steps::{self, Hint, HintSteps};
use crate::app::page::player::{Player, Step};
use crate::app::page::tool::{AfterClick, ExtraPlace, Tool, ToolContext, ToolRow};
use crate::app::power::grid::{OpenGrid, SmallScene};
use crate::app::power::lesson::{self, Chapter, TableLesson};
use crate::app::session::settings::Settings;
use crate::check::power::TestSerial;
use crate::render::camera::Camera;
use crate::render::power::{GridExample, GridTopic, Heatmap, Place, SolvedGrid, Survey};
use crate::solver::Part;
use crate::solver::power::{Serial, SquareSize};

/// What a hint shows on the canvas.
#[derive(Clone, Copy)]
enum GridScene {
    /// An example on the grid that is open.
    Own(GridExample),
    /// An example on a serial to test with.
    Other(GridExample),
    Table(Chapter),
}

static PART_ONE: [Hint<GridScene>; 4] = [
    Hint {
        title: "One cell's arithmetic",
        paragraphs: &[
            "Write a cell's power as a function of X, Y and the serial, and get that right before anything else. Hold it against the cell that is worked out here.",
            "The hundreds digit of `n` is `n / 100 % 10`, in whole numbers. Every power is from −5 to 4.",
        ],
        pseudocode: None,
        shown: GridScene::Own(GridExample::Cell),
    },
    Hint {
        title: "Positions count from 1",
        paragraphs: &[
            "X and Y run from 1 to 300, both in the formula and in the answer. X is the column, and comes first. A square is named by its top-left cell.",
            "An array of 301 by 301, with index 0 unused, saves you all converting.",
        ],
        pseudocode: None,
        shown: GridScene::Own(GridExample::Position),
    },
    Hint {
        title: "Try every square",
        paragraphs: &[
            "There are under 90,000 squares of 3×3, so add up each one and keep the best.",
            "That takes in the squares on the last row and column, and none that hangs over the edge. So X and Y each run from 1 to 298.",
        ],
        pseudocode: None,
        shown: GridScene::Own(GridExample::LastSquare),
    },
    Hint {
        title: "The whole method",
        paragraphs: &["Try it on the serial that is shown, and then on your own."],
        pseudocode: Some(
            "\
best = lowest number
for y in 1 to 298:
  for x in 1 to 298:
    total = sum of power(i, j)
      for i in x to x+2,
          j in y to y+2
    if total > best:
      best = total
      answer = x,y
print answer",
        ),
        shown: GridScene::Other(GridExample::Answer(Part::One)),
    },
];

static PART_TWO: [Hint<GridScene>; 5] = [
    Hint {
        title: "Small squares win",
        paragraphs: &[
            "The average cell is below 0, so large squares lose. No serial has a best size over 27.",
            "Make the size your outer loop, and print the best square so far after each size. Do not stop at the first dip. Give that log to Check my output, which tells you when you can stop.",
        ],
        pseudocode: None,
        shown: GridScene::Other(GridExample::Sizes),
    },
    Hint {
        title: "Neighbouring squares share cells",
        paragraphs: &[
            "A square holds all of the next smaller one at the same corner. If you keep that one's total, only a row and a column are left to add.",
            "A plain search is slow because it adds the same cells again and again. Could each sum be made just once?",
        ],
        pseudocode: None,
        shown: GridScene::Own(GridExample::Growth),
    },
    Hint {
        title: "A table of sums",
        paragraphs: &[
            "Let `T(X,Y)` be the sum of all cells from the top left up to `X,Y`, with zeros in row 0 and column 0.",
            "Fill it once, in reading order. An entry is its cell's power, plus the entries to the left and above, less the one at the corner, which both of those hold.",
        ],
        pseudocode: None,
        shown: GridScene::Table(Chapter::Build),
    },
    Hint {
        title: "Four lookups",
        paragraphs: &[
            "The entry D at a square's bottom right has the square, and too much besides. B takes off what lies above, and C what lies to the left. Both took the corner, so A puts it back.",
            "A square of any size now costs the same.",
        ],
        pseudocode: None,
        shown: GridScene::Table(Chapter::LookUp),
    },
    Hint {
        title: "The whole method",
        paragraphs: &["Try it on the serial that is shown, and then on your own."],
        pseudocode: Some(
            "\
T = 301 by 301 zeros
for y, x in 1 to 300:
  T[x,y] = power(x, y)
    + T[x-1,y] + T[x,y-1]
    - T[x-1,y-1]
best = lowest number
for k in 1 to 300:
  for y, x in 0 to 300-k:
    total = T[x+k,y+k] + T[x,y]
      - T[x+k,y] - T[x,y+k]
    if total > best:
      best = total
      answer = x+1,y+1,k
print answer",
        ),
        shown: GridScene::Other(GridExample::Answer(Part::Two)),
    },
];

pub struct Hints {
    steps: HintSteps<GridScene>,
    /// The user's serial, and another one that shares no answer with it.
    other: Option<(Serial, Arc<Survey>)>,
    /// The lesson that a hint on the table plays.
    lesson: Option<TableLesson>,
}

impl Default for Hints {
    fn default() -> Self {
        let steps = HintSteps::new([("Part 1", &PART_ONE), ("Part 2 is too slow", &PART_TWO)]);
        Self { steps, other: None, lesson: None }
    }
}

impl Tool<OpenGrid> for Hints {
    fn row(&self) -> ToolRow {
        hint_steps::ROW
    }

    fn ui(&mut self, ui: &mut Ui, _: &Heatmap, _: &mut ToolContext<'_, OpenGrid>) {
        self.steps.ui(ui);
    }

    fn update(&mut self, context: &mut ToolContext<'_, OpenGrid>) {
        let grid = &mut *context.subject;
        if self.steps.take_move() {
            self.lesson = match self.steps.current().shown {
                GridScene::Table(chapter) => Some(TableLesson::start(chapter, grid)),
                GridScene::Own(_) | GridScene::Other(_) => None,
            };
        } else if !grid.shows_small_grid() {
            // The user has asked for something on the heatmap, and a hint is nothing without its picture.
            return context.go_to_list();
        }
        if let Some(player) = self.player_mut() {
            player.has_step_keys = false;
        }
        let scene = self.scene(grid.own_serial());
        grid.show_small_grid(scene);
    }

    fn open(&mut self, grid: &mut OpenGrid, settings: &Settings) {
        grid.camera = Camera::Fitted;
        self.steps.open(grid.spoilers(settings), grid.has_given_any());
    }

    fn close(&mut self, grid: &mut OpenGrid) {
        grid.leave_small_grid();
    }

    fn click(&mut self, place: Place, _: &mut OpenGrid, _: &Settings) -> AfterClick {
        if let Some(lesson) = &mut self.lesson {
            lesson.select(place.cell);
        }
        AfterClick::Nothing
    }

    fn click_advice(&self) -> Option<&'static str> {
        self.lesson.is_some().then_some(lesson::CLICK_ADVICE)
    }

    fn player(&self) -> Option<&Player> {
        Some(&self.lesson.as_ref()?.player)
    }

    fn player_mut(&mut self) -> Option<&mut Player> {
        Some(&mut self.lesson.as_mut()?.player)
    }

    fn step(&mut self, step: Step, _: &mut OpenGrid, _: &Settings) -> bool {
        self.steps.step(step);
        true
    }

    fn extra_place(&self, _: &OpenGrid, _: &Settings) -> Option<ExtraPlace> {
        Some(ExtraPlace::Foot)
    }

    fn extra_ui(&mut self, ui: &mut Ui, _: &mut OpenGrid, _: &Settings) {
        self.steps.foot_ui(ui);
    }
}

impl Hints {
    pub fn choose_part(&mut self, part: Part) {
        self.steps.choose_part(part);
    }

    fn scene(&mut self, own: &Serial) -> Option<SmallScene> {
        let of_example =
            |example, other| Some(SmallScene { topic: GridTopic::Example(example), step: 0, other });
        match self.steps.current().shown {
            GridScene::Table(_) => self.lesson.as_ref()?.scene(),
            GridScene::Own(example) => of_example(example, None),
            GridScene::Other(example) => of_example(example, Some(self.other_grid(own))),
        }
    }

    fn other_grid(&mut self, own: &Serial) -> Arc<Survey> {
        self.other.take_if(|(serial, _)| serial != own);
        let (_, survey) = self.other.get_or_insert_with(|| {
            let solved = SolvedGrid::new(TestSerial::with_dip(own).serial.into());
            (own.clone(), Survey::new(solved, SquareSize::PART_ONE))
        });
        Arc::clone(survey)
    }
}
