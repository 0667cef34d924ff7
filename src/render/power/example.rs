//! What the hints show: a few cells with a square or two on them, and the working beside them.

use kurbo::{Rect, Vec2};

use super::overlay::{outline, ring_cell};
use super::rectangles::{TableLayout, written_out};
use super::{GRID, HeatCells, SizeChart};
use crate::render::palette::{Colour, Palette};
use crate::render::sketch::{Anchor, Lettering, Sketch};
use crate::render::view::{Block, Pixel, View};
use crate::solver::power::{Arithmetic, SIDE, Square, SquareSize};
use crate::solver::{Part, Point, Size};
use crate::wording::{Numbering, signed};

/// Where the cells and the words go, in the cells of the picture.
const CELLS_FRAME: Rect = Rect::new(1.0, 1.5, 8.0, 8.5);
const WORDS_LEFT: f64 = 8.7;
const CHART_FRAME: Rect = Rect::new(0.7, 1.2, 15.0, 9.6);
const MIN_CELLS: usize = 6;
/// X and Y differ, so that a program which swaps them shows it.
const CORNER: Point = Point::new(1, 2);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GridExample {
    Cell,
    Position,
    LastSquare,
    /// A square, inside the next larger one.
    Growth,
    Sizes,
    Answer(Part),
}

impl GridExample {
    /// What it shows, as a heading.
    fn subject(self, cells: &HeatCells) -> String {
        let serial = cells.survey.serial().abbreviated();
        match self {
            Self::Cell | Self::Position | Self::Growth => format!("The first cells of serial {serial}"),
            Self::LastSquare => format!("The last cells of serial {serial}"),
            Self::Sizes => format!("The best total of each size, for serial {serial}"),
            Self::Answer(_) => format!("A case to test with: serial {serial}"),
        }
    }

    pub(super) fn draw(self, sketch: &mut Sketch, view: &View, cells: &HeatCells) {
        let palette = cells.palette;
        let text_size = (0.39 * view.zoom()).floor();
        let placed = |frame: Rect| (frame.scale_from_origin(view.scale) + view.origin).round();
        let at = |x: f64, y: f64| (view.origin + Vec2::new(x, y) * view.scale).to_point();
        let bold = Lettering::bold(text_size, palette.text);
        sketch.text(at(CELLS_FRAME.x0, 0.4), Anchor::Left, self.subject(cells), bold);
        if self == Self::Sizes {
            let solved = cells.survey.solved.clone();
            let chart = SizeChart {
                chosen: solved.answers.part2.square().size(),
                solved,
                is_stand_in: false,
                shows_all_sizes: false,
            };
            // The chart is made for a narrow column, so its text is enlarged with it.
            let mut large = Sketch::new(view.scale / 42.0);
            chart.draw(&mut large, placed(CHART_FRAME), palette);
            return sketch.inlay(large, Vec2::ZERO);
        }
        self.draw_cells(sketch, placed(CELLS_FRAME), view.unit, cells);
        for (index, (name, value)) in self.working(cells).into_iter().enumerate() {
            let y = CELLS_FRAME.y0 + 0.2 + 1.05 * index as f64;
            let faint = Lettering::regular(0.8 * text_size, palette.faint_text);
            sketch.text(at(WORDS_LEFT, y), Anchor::Left, name, faint);
            sketch.text(at(WORDS_LEFT, y + 0.44), Anchor::Left, value, bold);
        }
    }

    fn square(self, cells: &HeatCells) -> Square {
        match self {
            Self::Cell => Square::nearest(CORNER, SquareSize::CELL),
            Self::LastSquare => Square::nearest(Point::new(SIDE, SIDE), SquareSize::PART_ONE),
            Self::Answer(part) => cells.survey.solved.answers.of(part).square(),
            _ => Square::nearest(CORNER, SquareSize::PART_ONE),
        }
    }

    fn draw_cells(self, sketch: &mut Sketch, frame: Rect, unit: f64, cells: &HeatCells) {
        let square = self.square(cells);
        let scale = cells.scale();
        let side = MIN_CELLS.max(square.size().get() + 2);
        let is_first = square.corner() == CORNER;
        let block = if is_first {
            Block::whole(Size::square(side))
        } else {
            Block::from(square).grown_to(Size::square(side), GRID)
        };
        let own = View::of_block(block, (frame.width() / side as f64).floor().max(1.0), unit);
        let view = View { origin: own.origin + frame.origin().to_vec2(), ..own };
        let text_size = (0.36 * view.zoom()).floor();
        for cell in block.cells() {
            let power = cells.survey.solved.powers()[cell];
            sketch.fill(view.cell_rect(cell).inset(-sketch.pixels(0.5)), 0.0, scale.colour(power));
            let lettering = Lettering::regular(text_size, scale.colour(power).legible_ink());
            sketch.text(view.cell_rect(cell).center(), Anchor::Centre, signed(power), lettering);
        }
        let [columns, rows] = [block.corner.column(), block.corner.row()]
            .map(|first| (first..first + side).map(Some).collect::<Vec<_>>());
        let frame = view.block_rect(block.corner, block.size);
        TableLayout { columns: &columns, rows: &rows, frame, text_size }.draw_headings(sketch, cells.palette);
        let name = Lettering::bold(0.6 * text_size, cells.palette.faint_text);
        let gap = 0.6 * text_size * unit;
        sketch.text(Pixel::new(frame.x1 + gap, frame.y0 - gap), Anchor::Centre, "X", name);
        sketch.text(Pixel::new(frame.x0 - gap, frame.y1 + gap), Anchor::Centre, "Y", name);
        match self {
            Self::Cell => ring_cell(sketch, &view, square.corner(), Colour::WHITE),
            Self::Growth => {
                outline(sketch, &view, grown(square), Palette::PART_TWO);
                outline(sketch, &view, square, Palette::PART_ONE);
            }
            Self::Answer(Part::Two) => outline(sketch, &view, square, Palette::PART_TWO),
            _ => outline(sketch, &view, square, Palette::PART_ONE),
        }
    }

    /// Each line's name and its value.
    fn working(self, cells: &HeatCells) -> Vec<(&'static str, String)> {
        let square = self.square(cells);
        let grid = &cells.survey.solved.grid;
        let corner = square.corner();
        let total = grid.total(square);
        match self {
            Self::Cell => {
                let steps = Arithmetic::new(cells.survey.serial(), corner).steps(corner);
                [("The cell", Numbering::FromOne.cell(corner))].into_iter().chain(steps).collect()
            }
            Self::Position => vec![
                ("Its top-left cell", Numbering::FromOne.cell(corner)),
                ("So it is written", corner.to_string()),
                ("In rows that count from 0", format!("grid[{}][{}]", corner.y, corner.x)),
                ("Its total", signed(total)),
            ],
            Self::LastSquare => vec![
                ("The last 3×3 square", corner.to_string()),
                ("Its X and Y", format!("{SIDE} − 3 + 1 = {}", corner.column())),
                ("Its total", signed(total)),
            ],
            Self::Growth => {
                let larger = grid.total(grown(square));
                let sum = written_out([total, larger - total].map(|term| (1, signed(term))).into_iter());
                vec![
                    ("The 3×3 square", signed(total)),
                    ("The 7 cells of a new row and column", signed(larger - total)),
                    ("The 4×4 square", format!("{sum} = {}", signed(larger))),
                ]
            }
            Self::Answer(part) => vec![
                ("Serial", cells.survey.serial().to_string()),
                (if part == Part::One { "Part 1" } else { "Part 2" }, square.submission(part).to_string()),
                ("Its total", signed(total)),
            ],
            Self::Sizes => Vec::new(),
        }
    }
}

fn grown(square: Square) -> Square {
    Square::nearest(square.corner(), SquareSize::clamped(square.size().get() + 1))
}
