//! What the programs with each mistake do.

use super::field::{Field, LARGEST_CONTENDER, LAST, product};
use super::guess::{Guess, Spot};
use super::mistake::{Model, Question, Slip, Variant};
use super::search::{Corners, SquareSearch};
use crate::solver::Part;
use crate::solver::power::{PowerGrid, SquareSize};

const ON_GRID: Corners = |size| 1..=LAST + 1 - size;

pub fn zero_based(_: &Question) -> Vec<Variant> {
    let shifts = [
        ("That position is counted from 0.", -1, -1),
        ("X is counted from 0.", -1, 0),
        ("Y is counted from 0.", 0, -1),
    ];
    shifts
        .map(|(description, across, down)| {
            Variant::new(description, Model::Slip(Slip::Shift { across, down }))
        })
        .into()
}

pub fn swapped_xy(_: &Question) -> Vec<Variant> {
    vec![Variant::new("That is Y,X.", Model::Slip(Slip::Swap))]
}

pub fn wrong_corner(_: &Question) -> Vec<Variant> {
    let centre =
        |rounds_up| Variant::new("That is the square's centre.", Model::Slip(Slip::Centre { rounds_up }));
    vec![
        Variant::new("That is the square's bottom-right cell.", Model::Slip(Slip::LastCell)),
        centre(true),
        centre(false),
    ]
}

pub fn shifted_by_one(_: &Question) -> Vec<Variant> {
    let shifts = [
        ("X and Y are each one too high.", 1, 1),
        ("X is one too high.", 1, 0),
        ("Y is one too high.", 0, 1),
    ];
    shifts
        .map(|(description, across, down)| {
            Variant::new(description, Model::Slip(Slip::Shift { across, down }))
        })
        .into()
}

pub fn total_not_position(question: &Question) -> Vec<Variant> {
    let total = i64::from(question.best.total());
    let mut variants = vec![Variant::new(
        "That is the best square's total power.",
        Model::Listed(vec![Guess::Number(total)]),
    )];
    if question.part == Part::Two {
        variants.push(renamed(
            question,
            "That is the best square, with its total in place of its size.",
            |spot| Spot { size: total, ..spot },
        ));
    }
    variants
}

pub fn example_serial(question: &Question) -> Vec<Variant> {
    let variant = |serial: u32, which: &str| {
        let answers = PowerGrid::new(&serial.into()).answers();
        let guesses =
            answers.of(question.part).squares().iter().map(|&square| Guess::naming(square, question.part));
        Variant::new(
            format!("That is the answer for serial {serial}, {which}."),
            Model::Listed(guesses.collect()),
        )
    };
    let others = [8, 57, 39, 71]
        .map(|serial| variant(serial, "from the puzzle's examples of single cells"))
        .into_iter()
        .chain([variant(0, "as if the input were never read")]);
    [18, 42]
        .map(|serial| variant(serial, "one of the puzzle's examples"))
        .into_iter()
        .chain(others.map(Variant::rare))
        .collect()
}

pub fn wrong_size(question: &Question) -> Vec<Variant> {
    if question.part == Part::One {
        let of_size = |size: usize| {
            let best = question.grid.best(SquareSize::clamped(size));
            let guesses = best.squares().iter().map(|&square| Guess::naming(square, Part::One)).collect();
            Variant::new(
                format!("That is the best {size}×{size} square, and part 1 asks for 3×3."),
                Model::Listed(guesses),
            )
        };
        return vec![of_size(2), of_size(4)];
    }
    let sized = |what: &str, size: fn(i64) -> i64| {
        renamed(question, &format!("That is the right corner, with {what}."), |spot| Spot {
            size: size(spot.size),
            ..spot
        })
    };
    let without = question.right_spots().map(|spot| Guess::naming(spot, Part::One));
    let any = question
        .right_spots()
        .flat_map(|spot| (0..=LAST + 1).map(move |size| Guess::naming(Spot { size, ..spot }, Part::Two)));
    vec![
        sized("the size one short", |size| size - 1),
        sized("the size one too large", |size| size + 1),
        sized("the last size that was tried", |_| LAST),
        sized("the number of its cells for the size", |size| size * size),
        Variant::new("That is the right corner, and the size is missing.", Model::Listed(without.collect()))
            .misnaming(),
        renamed(question, "That is the best square, with its size put first.", |Spot { x, y, size }| Spot {
            x: size,
            y: x,
            size: y,
        }),
        Variant::new(
            "That is the right corner, with a size that belongs to another square.",
            Model::Listed(any.collect()),
        )
        .misnaming()
        .rare(),
    ]
}

pub fn table_off_by_one(question: &Question) -> Vec<Variant> {
    let variant = |description: &str, corners: Corners, shift: i64, growth: i64| {
        let field = question.field();
        let total = move |x, y, size| field.total(x + shift, y + shift, size + growth);
        Variant::new(
            description,
            Model::SquareSearch(SquareSearch::new(question.sizes(LARGEST_CONTENDER), corners, total)),
        )
        .misnaming()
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
        )
        .rare(),
    ]
}

pub fn stopped_early(question: &Question) -> Vec<Variant> {
    if question.part == Part::One {
        return Vec::new();
    }
    let totals = question.grid.best_totals();
    let before_level = 1 + totals.windows(2).take_while(|pair| pair[1] > pair[0]).count();
    // Gives up once this many sizes in a row have set no record.
    let patient = |patience: usize| {
        (1..totals.len() - patience)
            .find(|&size| totals[..size].iter().max() >= totals[size..size + patience].iter().max())
            .unwrap_or(1)
    };
    vec![
        up_to(
            question,
            &totals,
            "That is the best square before the best total first drops.",
            last_size_before_dip(&totals).get(),
        ),
        up_to(
            question,
            &totals,
            "That is the best square before the best total first fails to rise.",
            before_level,
        ),
        up_to(question, &totals, "The search gives up after two sizes that set no record.", patient(2))
            .rare(),
        up_to(question, &totals, "The search gives up after three sizes that set no record.", patient(3))
            .rare(),
    ]
}

pub fn size_capped(question: &Question) -> Vec<Variant> {
    const ROUND: [usize; 3] = [10, 20, 15];
    if question.part == Part::One {
        return Vec::new();
    }
    let totals = question.grid.best_totals();
    let variant = |cap| {
        up_to(
            question,
            &totals,
            &format!("That is the best square if only the sizes up to about {cap} are tried."),
            cap,
        )
    };
    let others = (3..=26).filter(|cap| !ROUND.contains(cap)).map(|cap| variant(cap).rare());
    ROUND.map(variant).into_iter().chain(others).collect()
}

pub fn edge_skipped(question: &Question) -> Vec<Variant> {
    let variant = |description: &str, corners: Corners| {
        let field = question.field();
        let total = move |x, y, size| field.total(x, y, size);
        Variant::new(
            description,
            Model::SquareSearch(SquareSearch::new(question.sizes(LARGEST_CONTENDER), corners, total)),
        )
    };
    vec![
        variant("That is the best square that keeps off the last row and column.", |size| 1..=LAST - size),
        variant("That is the best square of a grid that is built for 0 to 299.", |size| 0..=LAST - size),
        variant("That is the best square that keeps off the last two rows and columns.", |size| {
            1..=LAST - 1 - size
        }),
        variant("That is the best square that keeps off the first row and column.", |size| {
            2..=LAST + 1 - size
        }),
        variant("That is the best square that keeps off all four edges.", |size| 2..=LAST - size).rare(),
        variant(
            "That is the best square of a grid that is built for 0 to 299, less its last row and column.",
            |size| 0..=LAST - 1 - size,
        )
        .rare(),
        variant("That is the best square of a grid that is built for 0 to 300.", |size| 0..=LAST + 1 - size)
            .rare(),
        variant("That is the best square that keeps off the last three rows and columns.", |size| {
            1..=LAST - 2 - size
        })
        .rare(),
    ]
}

pub fn overhang(question: &Question) -> Vec<Variant> {
    let variant = |description: &str, largest: i64, field: std::rc::Rc<Field>| {
        let total = move |x, y, size| field.total(x, y, size);
        Variant::new(
            description,
            Model::SquareSearch(SquareSearch::new(question.sizes(largest), |_| 1..=LAST, total)),
        )
    };
    let real = question.field();
    let cut_off = std::rc::Rc::new(Field::new(|x, y| if x.max(y) <= LAST { real.total(x, y, 1) } else { 0 }));
    let wrapped =
        Field::new(|x, y| real.total((x - 1).rem_euclid(LAST) + 1, (y - 1).rem_euclid(LAST) + 1, 1));
    vec![
        variant("Squares may hang over the right or the bottom edge, where the cells count as 0.", LAST, cut_off.clone()),
        variant("Squares may hang over the right or the bottom edge, where the formula makes up more cells.", LARGEST_CONTENDER, real),
        variant("Squares of up to about 20 a side may hang over the right or the bottom edge, where the cells count as 0.", 20, cut_off.clone()).rare(),
        variant("Squares of up to about 30 a side may hang over the right or the bottom edge, where the cells count as 0.", 30, cut_off).rare(),
        variant("Squares that hang over the right or the bottom edge wrap round to the other side.", LARGEST_CONTENDER, wrapped.into()).rare(),
    ]
}

pub fn corner_miscounted(question: &Question) -> Vec<Variant> {
    // Adds `times` the diagonal's cells, from the `first` up to the `end`.
    let variant = |description: &str, times: i32, stretch: fn(i64) -> [i64; 2]| {
        let field = question.field();
        let total = move |x, y, size| {
            let [first, end] = stretch(size);
            field.total(x, y, size) + times * field.diagonal(x + first, y + first, end - first)
        };
        Variant::new(
            description,
            Model::SquareSearch(SquareSearch::new(question.sizes(LARGEST_CONTENDER), ON_GRID, total)),
        )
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

pub fn wrong_digit(question: &Question) -> Vec<Variant> {
    let product = product(&question.serial);
    let variant = |description: &str, power: fn(i64) -> i64| {
        let field = Field::new(|x, y| power(product(x, y)) as i32);
        Variant::new(
            description,
            Model::SquareSearch(SquareSearch::new(question.sizes(LAST), ON_GRID, move |x, y, size| {
                field.total(x, y, size)
            })),
        )
    };
    vec![
        variant("The cells are made from the thousands digit.", |number| number / 1000 % 10 - 5),
        variant("The cells are made from the tens digit.", |number| number / 10 % 10 - 5),
        variant("The cells are made from the hundreds digit, and 5 is never taken away.", |number| {
            number / 100 % 10
        }),
        variant("The hundreds are rounded to the nearest, and not down.", |number| {
            (number + 50) / 100 % 10 - 5
        })
        .rare(),
        variant("The cells are made from the third digit from the left.", |number| {
            number / 10_i64.pow(number.max(100).ilog10() - 2) % 10 - 5
        })
        .rare(),
        variant("The cells are made from the last digit.", |number| number % 10 - 5).rare(),
    ]
}

/// The last size before the best total first drops, given the best total of each size.
pub fn last_size_before_dip(best_totals: &[i32]) -> SquareSize {
    SquareSize::clamped(1 + best_totals.windows(2).take_while(|pair| pair[1] >= pair[0]).count())
}

/// The best square under another name.
fn renamed(question: &Question, description: &str, rename: impl Fn(Spot) -> Spot) -> Variant {
    let guesses = question.right_spots().map(|spot| Guess::naming(rename(spot), question.part));
    Variant::new(description, Model::Listed(guesses.collect())).misnaming()
}

/// The best squares among the sizes up to `last`.
fn up_to(question: &Question, totals: &[i32], description: &str, last: usize) -> Variant {
    let record = totals[..last].iter().max();
    let sizes = SquareSize::all().take(last).filter(|size| totals.get(size.get() - 1) == record);
    let squares = sizes.flat_map(|size| question.grid.best(size).squares().to_vec());
    Variant::new(description, Model::Listed(squares.map(|square| Guess::naming(square, Part::Two)).collect()))
}
