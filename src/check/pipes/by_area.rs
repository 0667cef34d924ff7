//! Mistakes in arithmetic on the loop's length and area.

use super::count::{Count, PipeVariant};
use super::half_integer::HalfInteger;
use crate::solver::Point;

/// `formula` gives twice the answer, from the loop's length and twice its area.
fn doubled(description: &str, formula: fn(i64, i64) -> i64) -> PipeVariant {
    PipeVariant::new(description, move |solution| {
        let length = solution.loop_length() as i64;
        let enclosed = solution.enclosed_count() as i64;
        Count::Number(HalfInteger::half_of(formula(length, 2 * enclosed + length - 2)))
    })
}

pub fn loop_not_halved() -> Vec<PipeVariant> {
    vec![
        doubled("That is the length of the whole loop.", |length, _| 2 * length),
        doubled("That is the length of the whole loop, with S counted at both ends.", |length, _| {
            2 * length + 2
        }),
    ]
}

pub fn length_minus_one() -> Vec<PipeVariant> {
    vec![doubled(
        "The search leaves S by one pipe, or goes depth first. It follows the loop all the way round, and takes the tile just before S for the farthest.",
        |length, _| 2 * length - 2,
    )]
}

pub fn steps_off_by_one() -> Vec<PipeVariant> {
    vec![
        doubled(
            "That is one step short: the last step is not counted, or S is left out before halving.",
            |length, _| length - 2,
        ),
        doubled(
            "That is one step too many: S counts as a step, or the search goes on once after the two ways meet.",
            |length, _| length + 2,
        ),
        doubled("That is half of a length that leaves out S.", |length, _| length - 1),
        doubled("That is half of a length that has S twice.", |length, _| length + 1),
    ]
}

pub fn signed_area() -> Vec<PipeVariant> {
    // Which way round a program walks follows from the side of S that it tries first.
    let variant = |description: &str, lap: usize, finish: fn(i64) -> i64| {
        PipeVariant::new(description, move |solution| {
            let corners = solution.laps().into_iter().nth(lap).into_iter().flatten().map(|step| step.at);
            let length = solution.loop_length() as i64;
            let area = twice_signed_area(solution.start(), corners);
            Count::Number(HalfInteger::half_of(finish(area - length + 2)))
        })
    };
    let negative = "The shoelace area comes out negative for this way round the loop, and goes into Pick's theorem as it is.";
    let late = "The absolute value is taken after Pick's theorem, and not of the shoelace area itself.";
    let plain = [0, 1].map(|lap| variant(negative, lap, |answer| answer));
    plain.into_iter().chain([0, 1].map(|lap| variant(late, lap, i64::abs))).collect()
}

pub fn start_left_out() -> Vec<PipeVariant> {
    // The polygon cuts across the bend under S. `missing` is what the loop's length lacks too.
    let variant = |description: &str, missing: i64| {
        PipeVariant::new(description, move |solution| {
            let [lap, _] = solution.laps();
            let corners: Vec<Point> = lap.map(|step| step.at).filter(|&at| at != solution.start()).collect();
            let area = twice_signed_area(corners[corners.len() - 1], corners.iter().copied()).abs();
            Count::Number(HalfInteger::half_of(area - (solution.loop_length() as i64 - missing) + 2))
        })
    };
    vec![
        variant("The shoelace polygon lacks S, which hides a bend.", 0),
        variant("The shoelace polygon lacks S, and so does the length of the loop.", 1).rare(),
    ]
}

pub fn picks_theorem() -> Vec<PipeVariant> {
    vec![
        doubled(
            "That is the shoelace area itself, which takes in about half of each tile of the loop.",
            |_, area| area,
        ),
        doubled(
            "That is the enclosed tiles and the loop together: half the length is added, not taken away.",
            |length, area| area + length + 2,
        ),
        doubled(
            "If you use the shoelace formula: that is the area less half the length, without the + 1.",
            |length, area| area - length,
        )
        .rare(),
        doubled(
            "If you use the shoelace formula: that is the area less half the length, with − 1 for + 1.",
            |length, area| area - length - 2,
        )
        .rare(),
    ]
}

/// The shoelace sum of a polygon, given its last corner and then all of them.
fn twice_signed_area(mut from: Point, corners: impl Iterator<Item = Point>) -> i64 {
    let mut sum = 0;
    for to in corners {
        sum += (from.x * to.y) as i64 - (from.y * to.x) as i64;
        from = to;
    }
    sum
}
