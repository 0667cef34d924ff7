//! What the programs with each mistake do.

use std::rc::Rc;

use super::EXAMPLE_SERIALS;
use super::mid_sum::SumOrder;
use super::question::{ChronalCharge, Guess, Question, Slip, Spot, Submission};
use super::search::{Addend, Corners, LAST, MAX_CONTENDING_SIZE, PowerField, SquareSearch, Sum, product};
use crate::check::mistake::Variant;
use crate::solver::Part;
use crate::solver::power::{PowerGrid, SquareSize, last_size_before_dip};

type Variants = Vec<Variant<ChronalCharge>>;

const ON_GRID: Corners = |size| 1..=LAST + 1 - size;
/// The places of the lookups in [`Addend::of_square`].
const BOTTOM_RIGHT: usize = 0;
const TOP_RIGHT: usize = 1;
const BOTTOM_LEFT: usize = 2;
const TOP_LEFT: usize = 3;

pub fn zero_based() -> Variants {
    vec![
        slip("That position is counted from 0.", Slip::Shift { across: -1, down: -1 }),
        slip("X is counted from 0.", Slip::Shift { across: -1, down: 0 }),
        slip("Y is counted from 0.", Slip::Shift { across: 0, down: -1 }),
        all_off_by("X, Y and the size are all counted from 0.", -1),
    ]
}

pub fn swapped_xy() -> Variants {
    vec![slip("That is Y,X.", Slip::Swap)]
}

pub fn wrong_corner() -> Variants {
    vec![
        slip("That is the square's bottom-right cell.", Slip::LastCell { less: 0 }),
        slip("That is the square's centre.", Slip::Centre { rounds_up: true }),
        slip("That is the square's centre.", Slip::Centre { rounds_up: false }),
        slip(
            "That is the square's bottom-right cell less 2, which is its top-left one only at size 3.",
            Slip::LastCell { less: 2 },
        ),
    ]
}

pub fn shifted_by_one() -> Variants {
    vec![
        slip("X and Y are each one too high.", Slip::Shift { across: 1, down: 1 }),
        slip("X is one too high.", Slip::Shift { across: 1, down: 0 }),
        slip("Y is one too high.", Slip::Shift { across: 0, down: 1 }),
        all_off_by("X, Y and the size are each one too high.", 1),
    ]
}

pub fn total_not_position() -> Variants {
    vec![
        Variant::new("That is the best square's total power.", |question: &Question| {
            let total = question.best.total();
            Submission::Listed { guesses: vec![Guess::Number(total.into())], total }
        }),
        Variant::new("That is the best square, with its total in place of its size.", |question| {
            renamed(question, |spot| vec![Spot { size: question.best.total().into(), ..spot }])
        }),
    ]
}

pub fn example_serial() -> Variants {
    let variant = |serial: u32, which: &str| {
        Variant::new(
            format!("That is the answer for serial {serial}, {which}."),
            move |question: &Question| {
                let grid = PowerGrid::new(&serial.into());
                let best = question.only_size.map_or_else(|| grid.answers().part2, |size| grid.best(size));
                let guesses = best.squares().iter().map(|&square| Guess::naming(square, question.part));
                Submission::Listed { guesses: guesses.collect(), total: best.total() }
            },
        )
    };
    let mut variants =
        Vec::from(EXAMPLE_SERIALS.map(|serial| variant(serial, "one of the puzzle's examples")));
    variants.extend(
        [8, 57, 39, 71].map(|serial| variant(serial, "from the puzzle's examples of single cells").rare()),
    );
    variants.push(variant(0, "as if the input were never read").rare());
    variants
}

pub fn wrong_size() -> Variants {
    let sized = |what: &str, size: fn(i64) -> i64| {
        Variant::new(format!("That is the right corner, with {what}."), move |question| {
            renamed(question, |spot| vec![Spot { size: size(spot.size), ..spot }])
        })
    };
    let of_another_size = |what: &str, growth: isize| {
        let description = format!("That is the best square of the size that is one {what}.");
        Variant::new(description, move |question: &Question| {
            let Some(asked) = question.only_size else { return Submission::NOTHING };
            let best = question.grid.best(SquareSize::clamped(asked.get().saturating_add_signed(growth)));
            let named = |&square| {
                Guess::naming(Spot { size: asked.get() as i64, ..Spot::from(square) }, question.part)
            };
            Submission::Listed { guesses: best.squares().iter().map(named).collect(), total: best.total() }
        })
    };
    vec![
        of_another_size("smaller", -1),
        of_another_size("larger", 1),
        sized("the size one short", |size| size - 1),
        sized("the size one too large", |size| size + 1),
        sized("the last size that was tried", |_| LAST),
        sized("the number of its cells for the size", |size| size * size),
        Variant::new("That is the right corner, and the size is missing.", |question: &Question| {
            let guesses = question.right_spots().map(|spot| Guess::naming(spot, Part::One));
            Submission::Listed { guesses: guesses.collect(), total: question.best.total() }
        }),
        Variant::new("That is the best square, with its size put first.", |question| {
            renamed(question, |Spot { x, y, size }| vec![Spot { x: size, y: x, size: y }])
        }),
        Variant::new("That is the right corner, with a size that belongs to another square.", |question| {
            renamed(question, |spot| (0..=LAST + 1).map(|size| Spot { size, ..spot }).collect())
        })
        .rare(),
    ]
}

pub fn table_off_by_one() -> Variants {
    let variant = |description: &str, corners: Corners, shift: i64, growth: i64| {
        Variant::new(description, move |question: &Question| {
            let moved = |addend: Addend| Addend {
                across: addend.across + shift,
                down: addend.down + shift,
                ..addend
            };
            let addends = |size| Addend::of_square(size + growth).into_iter().map(moved).collect();
            search(question, question.endless(), MAX_CONTENDING_SIZE, corners, addends)
        })
    };
    let one_lookup = |which: &str, index: usize| {
        let description = format!("Only the {which} lookup is one cell too far down and to the right.");
        misread(&description, move |addends| {
            addends[index].across += 1;
            addends[index].down += 1;
        })
    };
    vec![
        variant(
            "The lookup leaves out the square's first row and column.",
            |size| 0..=LAST + 1 - size,
            1,
            -1,
        ),
        variant(
            "The lookup leaves out the square's first row and column, and no square starts before 1.",
            ON_GRID,
            1,
            -1,
        ),
        variant(
            "The lookup totals the square one cell further down and to the right.",
            |size| 1..=LAST - size,
            1,
            0,
        )
        .rare(),
        variant(
            "The lookup takes in the row and the column before the square.",
            |size| 2..=LAST + 1 - size,
            -1,
            1,
        ),
        one_lookup("top-left", TOP_LEFT),
        misread("The two lookups that are taken off reach into the square.", |addends| {
            addends[TOP_RIGHT].down += 1;
            addends[BOTTOM_LEFT].across += 1;
        })
        .rare(),
        one_lookup("bottom-right", BOTTOM_RIGHT).rare(),
        misread("The lookups leave out the square's first row.", |addends| {
            addends[TOP_LEFT].down += 1;
            addends[TOP_RIGHT].down += 1;
        })
        .rare(),
        misread("The lookups leave out the square's first column.", |addends| {
            addends[TOP_LEFT].across += 1;
            addends[BOTTOM_LEFT].across += 1;
        })
        .rare(),
    ]
}

pub fn table_terms() -> Variants {
    vec![
        misread("The top-left lookup is left out.", |addends| addends[TOP_LEFT].times = 0),
        misread("The top-left lookup is taken off, and not added.", |addends| addends[TOP_LEFT].times = -1),
        misread("The top-left lookup is the only one that is taken off.", |addends| {
            addends[TOP_LEFT].times = -1;
            addends[TOP_RIGHT].times = 0;
            addends[BOTTOM_LEFT].times = 0;
        }),
        misread("All four lookups have the wrong sign.", |addends| {
            for addend in addends {
                addend.times *= -1;
            }
        })
        .rare(),
        misread("The top-right lookup is left out.", |addends| addends[TOP_RIGHT].times = 0).rare(),
        misread("The bottom-left lookup is left out.", |addends| addends[BOTTOM_LEFT].times = 0).rare(),
    ]
}

pub fn shared_rows() -> Variants {
    let variant = |line: &str, is_turned: bool| {
        let description = format!("All {line}s of the grid are one array, which ends up as the last {line}.");
        // The grid is built from 1, or from 0.
        Variant::varying(description, [1, 0], move |question: &Question, first| {
            let turned = |spot| if is_turned { Slip::Swap.apply(spot) } else { spot };
            let last = first + LAST - 1;
            let mut spots = Vec::new();
            let mut total = i32::MIN;
            let line = (first..=last).map(|x| turned(Spot { x, y: last, size: 1 }));
            let power = question.power();
            let mut before = vec![0];
            for (index, cell) in line.enumerate() {
                before.push(before[index] + power(cell.x as u32, cell.y as u32));
            }
            for size in question.sizes(LAST) {
                for ((start, end), x) in before.iter().zip(&before[size as usize..]).zip(first..) {
                    let sum = size as i32 * (end - start);
                    if sum > total {
                        spots.clear();
                        total = sum;
                    }
                    if sum == total {
                        // Every Y ties, and a program keeps the first or the last.
                        spots.extend([first, last + 1 - size].map(|y| turned(Spot { x, y, size })));
                    }
                }
            }
            let guesses = spots.into_iter().map(|spot| Guess::naming(spot, question.part));
            Submission::Listed { guesses: guesses.collect(), total }
        })
    };
    vec![variant("row", false), variant("column", true)]
}

pub fn record_mid_sum() -> Variants {
    let variant = |way: &str, order| {
        let description = format!("The record is tested after each cell of a square is added, {way}.");
        Variant::new(description, move |_| Submission::MidSum(order))
    };
    vec![variant("row by row", SumOrder::RowByRow), variant("column by column", SumOrder::ColumnByColumn)]
}

pub fn stopped_early() -> Variants {
    // It gives up once this many sizes in a row have set no record.
    let patient = |description: &str, patience: usize| {
        Variant::new(description, move |question: &Question| {
            let totals = question.best_totals();
            let is_last =
                |&size: &usize| totals[..size].iter().max() >= totals[size..size + patience].iter().max();
            up_to(question, (1..totals.len() - patience).find(is_last).unwrap_or(1))
        })
    };
    vec![
        Variant::new("That is the best square before the best total first drops.", |question| {
            up_to(question, last_size_before_dip(question.best_totals()).get())
        }),
        patient("That is the best square before the best total first fails to rise.", 1),
        patient("The search gives up after two sizes that set no record.", 2).rare(),
        patient("The search gives up after three sizes that set no record.", 3).rare(),
    ]
}

pub fn size_capped() -> Variants {
    // A round number is the likeliest limit.
    let caps = [10, 20, 15].into_iter().chain(3..=26);
    vec![Variant::varying("That is the best square if the sizes stop a little above it.", caps, up_to)]
}

pub fn edge_skipped() -> Variants {
    let variant = |what: &str, corners: Corners| {
        Variant::new(format!("That is the best square {what}."), move |question: &Question| {
            search(question, question.endless(), MAX_CONTENDING_SIZE, corners, Addend::of_square)
        })
    };
    vec![
        variant("that keeps off the last row and column", |size| 1..=LAST - size),
        variant("of a grid that is built for 0 to 299", |size| 0..=LAST - size),
        variant("that keeps off the last two rows and columns", |size| 1..=LAST - 1 - size),
        variant("that keeps off the first row and column", |size| 2..=LAST + 1 - size),
        variant("that keeps off all four edges", |size| 2..=LAST - size).rare(),
        variant("of a grid that is built for 0 to 299, less its last row and column", |size| {
            0..=LAST - 1 - size
        })
        .rare(),
        variant("of a grid that is built for 0 to 300", |size| 0..=LAST + 1 - size).rare(),
        variant("that keeps off the last three rows and columns", |size| 1..=LAST - 2 - size).rare(),
    ]
}

pub fn overhang() -> Variants {
    const ANYWHERE: Corners = |_| 1..=LAST;
    /// What is left on the grid can be a long strip. On all 1000 grids, its records are at most 78 sizes apart.
    const STRIP_PATIENCE: usize = 80;
    let over_zeros = |squares: &str, largest: i64| {
        let description =
            format!("{squares} may hang over the right or the bottom edge, where the cells count as 0.");
        Variant::new(description, move |question: &Question| {
            let search =
                SquareSearch::new(question.cut_off(), question.sizes(largest), ANYWHERE, Addend::of_square);
            Submission::Search(search.with_patience(STRIP_PATIENCE))
        })
    };
    vec![
        over_zeros("Squares", LAST),
        Variant::new(
            "Squares may hang over the right or the bottom edge, where the formula makes up more cells.",
            |question: &Question| {
                search(question, question.endless(), MAX_CONTENDING_SIZE, ANYWHERE, Addend::of_square)
            },
        ),
        over_zeros("Squares of up to about 20 a side", 20).rare(),
        over_zeros("Squares of up to about 30 a side", 30).rare(),
        Variant::new(
            "Squares that hang over the right or the bottom edge wrap round to the other side.",
            |question: &Question| {
                let power = question.power();
                let last = LAST as u32;
                let wrapped = |place: u32| if place > last { place - last } else { place };
                let field = PowerField::new(|x, y| power(wrapped(x), wrapped(y)));
                search(question, &field, MAX_CONTENDING_SIZE, ANYWHERE, Addend::of_square)
            },
        )
        .rare(),
    ]
}

pub fn corner_miscounted() -> Variants {
    // Adds `times` the cells of a stretch of the diagonal, from its first up to its end.
    let variant = |description: &str, times: i32, stretch: fn(i64) -> [i64; 2]| {
        Variant::new(description, move |question: &Question| {
            search(question, question.endless(), MAX_CONTENDING_SIZE, ON_GRID, |size| {
                let [first, end] = stretch(size);
                let mut addends = Addend::of_square(size);
                for (times, place) in [(times, end), (-times, first)] {
                    addends.push(Addend { sum: Sum::Diagonal, times, across: place, down: place });
                }
                addends
            })
        })
    };
    vec![
        variant("The top-left cell is added twice.", 1, |_| [0, 1]),
        variant("As the square grows, the corner of each new row and column is added twice.", 1, |size| {
            [1, size]
        }),
        variant(
            "As the square grows, the corner of each row and column is added twice, the first cell too.",
            1,
            |size| [0, size],
        ),
        variant("As the square grows, the corner of each new row and column is left out.", -1, |size| {
            [1, size]
        }),
        variant("The top-left cell is left out.", -1, |_| [0, 1]).rare(),
        variant("Every cell of the square's diagonal is left out.", -1, |size| [0, size]).rare(),
        variant("The bottom-right cell is added twice.", 1, |size| [size - 1, size]).rare(),
        variant("The bottom-right cell is left out.", -1, |size| [size - 1, size]).rare(),
    ]
}

pub fn wrong_digit() -> Variants {
    fn variant(
        description: &str,
        less: i32,
        digit: impl Fn(u32) -> u32 + Copy + Send + Sync + 'static,
    ) -> Variant<ChronalCharge> {
        Variant::new(description, move |question: &Question| {
            let product = product(&question.serial);
            search(
                question,
                &PowerField::new(|x, y| digit(product(x, y)) as i32 - less),
                LAST,
                ON_GRID,
                Addend::of_square,
            )
        })
    }
    vec![
        variant("The cells are made from the thousands digit.", 5, |number| number / 1000 % 10),
        variant("The cells are made from the tens digit.", 5, |number| number / 10 % 10),
        variant("The cells are made from the hundreds digit, and 5 is never taken away.", 0, |number| {
            number / 100 % 10
        }),
        variant("The hundreds are rounded to the nearest, and not down.", 5, |number| {
            (number + 50) / 100 % 10
        })
        .rare(),
        variant("The cells are made from the third digit from the left.", 5, |number| {
            // Every step is taken, which lets the compiler vectorise this.
            (0..7).fold(number, |number, _| if number >= 1000 { number / 10 } else { number }) % 10
        })
        .rare(),
        variant("The cells are made from the last digit.", 5, |number| number % 10).rare(),
    ]
}

fn slip(description: &str, slip: Slip) -> Variant<ChronalCharge> {
    Variant::new(description, move |_| Submission::Slip(slip))
}

fn all_off_by(description: &str, error: i64) -> Variant<ChronalCharge> {
    Variant::new(description, move |question| {
        renamed(question, |Spot { x, y, size }| vec![Spot { x: x + error, y: y + error, size: size + error }])
    })
}

/// A search with a true table, and a `change` to its four lookups.
fn misread(
    description: &str,
    change: impl Fn(&mut [Addend]) + Copy + Send + Sync + 'static,
) -> Variant<ChronalCharge> {
    Variant::new(description, move |question: &Question| {
        search(question, question.cut_off(), LAST, ON_GRID, |size| {
            let mut addends = Addend::of_square(size);
            change(&mut addends);
            addends
        })
    })
}

/// Among all sizes, it goes up to `largest`.
fn search(
    question: &Question,
    field: &Rc<PowerField>,
    largest: i64,
    corners: Corners,
    addends: impl Fn(i64) -> Vec<Addend>,
) -> Submission {
    Submission::Search(SquareSearch::new(field, question.sizes(largest), corners, addends))
}

/// The best square of all sizes, under other names.
fn renamed(question: &Question, names: impl Fn(Spot) -> Vec<Spot>) -> Submission {
    if question.only_size.is_some() {
        return Submission::NOTHING;
    }
    let guesses = question.right_spots().flat_map(names).map(|spot| Guess::naming(spot, Part::Two));
    Submission::Listed { guesses: guesses.collect(), total: question.best.total() }
}

/// The best squares among the sizes up to `last`.
fn up_to(question: &Question, last: usize) -> Submission {
    if question.only_size.is_some() {
        return Submission::NOTHING;
    }
    let totals = &question.best_totals()[..last];
    let total = totals.iter().copied().fold(i32::MIN, i32::max);
    let sizes = SquareSize::all().zip(totals).filter(|&(_, &best)| best == total);
    let squares = sizes.flat_map(|(size, _)| question.grid.best(size).squares().to_vec());
    Submission::Listed { guesses: squares.map(|square| Guess::naming(square, Part::Two)).collect(), total }
}
