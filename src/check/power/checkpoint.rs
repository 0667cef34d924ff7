//! Three things for a program to work out, one from each of its stages. The first that it gets wrong
//! names the stage of its bug, whatever that is.

use super::EXAMPLE_SERIALS;
use super::question::{Guess, Spot};
use super::trial::spoils;
use crate::check::answer::{self, Refusal};
use crate::check::pipes::HalfInteger;
use crate::solver::power::lookups::{Table, lookups};
use crate::solver::power::{Arithmetic, PowerGrid, SIDE, Serial, Square, SquareSize, cell_power};
use crate::solver::{Part, Point, Size};
use crate::text::Problem;
use crate::text::numbers::{Number, numbers};
use crate::wording::{Numbering, signed};

/// The cell and the square are looked for from here on, well away from the edges and the diagonal.
const FIRST_PLACE: Point = Point::new(122, 46);
const SIZES_TRIED: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ProgramStage {
    Cell(Point),
    Total(Square),
    /// The best square of its size.
    Search(Square),
}

#[derive(Clone, Debug)]
pub struct Checkpoint {
    pub stage: ProgramStage,
    serial: Serial,
    /// How the right value comes about: each step's name and its sum.
    pub working: Vec<(String, String)>,
}

impl Checkpoint {
    /// The three checkpoints, in order. The usual bugs of each stage change its value, and none has a right answer in it.
    pub fn all(serial: &Serial) -> [Self; 3] {
        let grid = PowerGrid::new(serial);
        let answers = grid.answers();
        let powers = grid.totals(SquareSize::CELL);
        let is_harmless = |square: Square| !spoils(Guess::naming(square, Part::One), &answers);
        let telling = |size: SquareSize| {
            let places = Size::square(50)
                .points()
                .map(|step| Point::new(FIRST_PLACE.x + step.x, FIRST_PLACE.y + step.y));
            let mut squares = places.map(|corner| Square::nearest(corner, size));
            squares
                .find(|&square| is_harmless(square) && is_telling(square, &grid, serial))
                .unwrap_or(Square::nearest(FIRST_PLACE, size))
        };
        let cell = telling(SquareSize::CELL).corner();
        let square = telling(SquareSize::PART_ONE);

        let is_far_from_answers = |square: Square| {
            let mut right = Part::BOTH.into_iter().flat_map(|part| answers.of(part).squares());
            right.all(|right| {
                right.corner().distance_to(square.corner()) > right.size().get() + square.size().get()
            })
        };
        // Small sizes are quick for a slow program, and those below 4 tie too often.
        let best = SquareSize::all().skip(3).take(SIZES_TRIED).map(|size| grid.best(size));
        let best = best
            .filter(|best| best.squares().len() == 1)
            .map(|best| best.square())
            .filter(|&best| is_harmless(best));
        let whole_grid = Square::nearest(Point::new(0, 0), SquareSize::clamped(SIDE));
        let best = best.min_by_key(|&best| !is_far_from_answers(best)).unwrap_or(whole_grid);

        let table = Table::new(&powers);
        let entries = lookups(square).map(|lookup| {
            let sign = if lookup.sign > 0 { "+" } else { "−" };
            (
                format!("{sign} T({},{})", lookup.reach.width, lookup.reach.height),
                signed(table.entry(lookup.reach)),
            )
        });
        let total = |square| ("Total".to_owned(), signed(grid.total(square)));
        let arithmetic = Arithmetic::new(serial, cell).steps(cell).map(|(step, sum)| (step.to_owned(), sum));
        [
            (ProgramStage::Cell(cell), arithmetic.to_vec()),
            (ProgramStage::Total(square), entries.into_iter().chain([total(square)]).collect()),
            (
                ProgramStage::Search(best),
                vec![("Best square".to_owned(), best.corner().to_string()), total(best)],
            ),
        ]
        .map(|(stage, working)| Self { stage, serial: serial.clone(), working })
    }

    pub fn question(&self) -> String {
        match self.stage {
            ProgramStage::Cell(cell) => {
                format!("What power does your program give the cell at {}?", Numbering::FromOne.cell(cell))
            }
            ProgramStage::Total(square) => {
                format!("What total does it give the 3×3 square at {}?", square.corner())
            }
            ProgramStage::Search(best) => {
                format!("Which X,Y does it find for the best {0}×{0} square?", best.size())
            }
        }
    }

    /// Whether `typed` is the right value.
    pub fn is_met_by(&self, typed: &str) -> Result<bool, Problem> {
        let grid = PowerGrid::new(&self.serial);
        let total = match self.stage {
            ProgramStage::Cell(cell) => grid.total(Square::nearest(cell, SquareSize::CELL)),
            ProgramStage::Total(square) => grid.total(square),
            ProgramStage::Search(best) => {
                let Spot { x, y, .. } = best.into();
                let given: Vec<i64> = numbers(typed).iter().filter_map(Number::whole).collect();
                if given.len() < 2 {
                    return Err(Refusal::of_text(typed).problem(typed, "Give X,Y."));
                }
                return Ok(given.windows(2).any(|pair| pair == [x, y]));
            }
        };
        Ok(answer::count(typed, Part::One)? == HalfInteger::whole(total.into()))
    }

    /// What it means if a program gets it right.
    pub fn confirmation(&self) -> &'static str {
        match self.stage {
            ProgramStage::Cell(_) => "That cell's power is right.",
            ProgramStage::Total(_) => "That square's total is right.",
            ProgramStage::Search(_) => "The best square of that size is right.",
        }
    }

    /// What it means if this is the first that a program gets wrong.
    pub fn diagnosis(&self) -> &'static str {
        match self.stage {
            ProgramStage::Cell(_) => {
                "The bug is in your cells. Hold each step against these, and check the serial, the order of X and Y, and that both count from 1."
            }
            ProgramStage::Total(_) => {
                "The bug is in your sums. Check which nine cells are added. If you use a table, hold your four lookups against these."
            }
            ProgramStage::Search(_) => {
                "The bug is in your search. Check the bounds of its loops, where the sum is reset, and when the record is tested and what it notes."
            }
        }
    }

    /// What it means if a program gets all three right.
    pub const LAST_DIAGNOSIS: &'static str = "Cells, sums and the search of one size all work there. That leaves the edges of the grid, which sizes are tried, the record across sizes, and how the answer is printed.";
}

/// Whether its total changes if it is moved by one, mirrored, resized, or taken from an example's grid.
fn is_telling(square: Square, grid: &PowerGrid, serial: &Serial) -> bool {
    let Point { x, y } = square.corner();
    let size = square.size();
    let corners = [(x - 1, y - 1), (x + 1, y + 1), (x - 1, y), (x, y - 1), (x + 1, y), (x, y + 1), (y, x)];
    let moved = corners.map(|(x, y)| Square::nearest(Point::new(x, y), size));
    let resized = [size.get() + 1, size.get() - 1]
        .into_iter()
        .filter_map(|side| Square::new(square.corner(), SquareSize::new(side).ok()?));
    let examples = EXAMPLE_SERIALS.into_iter().filter(|&example| example as usize != serial.class());
    let mut in_examples = examples.map(|example: u32| cell_power(&example.into(), square.corner()));
    moved.into_iter().chain(resized).all(|other| grid.total(other) != grid.total(square))
        && cell_power(serial, square.corner()) != Some(0)
        && in_examples.all(|power| power != cell_power(serial, square.corner()))
}
