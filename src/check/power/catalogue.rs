//! Known ways to get Chronal Charge wrong, each run for real on the grid at hand.
//!
//! To add one, add a row to [`MISTAKES`] and the function in `variants` that lists its variants.

use super::question::{ChronalCharge, ClaimedSquare, Guess, Question, Slip, Spot, Submission};
use super::variants;
use crate::check::mistake::{Cause, Mistake, WrongSolver};
use crate::solver::{Part, Progress};

/// The likeliest first.
pub static MISTAKES: &[Mistake<ChronalCharge>] = &[
    Mistake {
        name: "zero-based",
        title: "Counted from 0",
        parts: &Part::BOTH,
        topic: (),
        fix: "X and Y both start at 1.",
        variants: variants::zero_based,
    },
    Mistake {
        name: "swapped-xy",
        title: "X and Y are swapped",
        parts: &Part::BOTH,
        topic: (),
        fix: "Give the column first, then the row.",
        variants: variants::swapped_xy,
    },
    Mistake {
        name: "wrong-corner",
        title: "Not the top-left cell",
        parts: &Part::BOTH,
        topic: (),
        fix: "Give the top-left cell of the square.",
        variants: variants::wrong_corner,
    },
    Mistake {
        name: "shifted-by-one",
        title: "1 is added once too often",
        parts: &Part::BOTH,
        topic: (),
        fix: "Positions that went into the formula already count from 1, so give them as they are.",
        variants: variants::shifted_by_one,
    },
    Mistake {
        name: "total-not-position",
        title: "The total is in the answer",
        parts: &Part::BOTH,
        topic: (),
        fix: "Give X,Y for part 1 and X,Y,size for part 2. The total is not part of either.",
        variants: variants::total_not_position,
    },
    Mistake {
        name: "example-serial",
        title: "The wrong serial is used",
        parts: &Part::BOTH,
        topic: (),
        fix: "Put the serial from your own input in place of the one that you tested with.",
        variants: variants::example_serial,
    },
    Mistake {
        name: "wrong-size",
        title: "The size is wrong",
        parts: &Part::BOTH,
        topic: (),
        fix: "Note the size in the same place as X and Y, when a square beats the best so far. It is the number of cells along one side.",
        variants: variants::wrong_size,
    },
    Mistake {
        name: "table-off-by-one",
        title: "The table is read one cell off",
        parts: &Part::BOTH,
        topic: (),
        fix: "With T(x, y) the sum up to and including that cell, the total is T(x+k−1, y+k−1) − T(x−1, y+k−1) − T(x+k−1, y−1) + T(x−1, y−1).",
        variants: variants::table_off_by_one,
    },
    Mistake {
        name: "table-terms",
        title: "A lookup is missing, or has the wrong sign",
        parts: &Part::BOTH,
        topic: (),
        fix: "Take the bottom-right entry, less the top-right and the bottom-left one. Those two share the top-left one, so add it back.",
        variants: variants::table_terms,
    },
    Mistake {
        name: "stopped-early",
        title: "The search stops too early",
        parts: &[Part::Two],
        topic: (),
        fix: "The total rises again after a dip, so try every size.",
        variants: variants::stopped_early,
    },
    Mistake {
        name: "size-capped",
        title: "Large squares are never tried",
        parts: &[Part::Two],
        topic: (),
        fix: "Try every size up to 300. With a summed-area table that takes under a second.",
        variants: variants::size_capped,
    },
    Mistake {
        name: "edge-skipped",
        title: "An edge is skipped",
        parts: &Part::BOTH,
        topic: (),
        fix: "X and Y run from 1 to 300, and a square of size k can start as late as 301 − k.",
        variants: variants::edge_skipped,
    },
    Mistake {
        name: "overhang",
        title: "Squares hang over the edge",
        parts: &Part::BOTH,
        topic: (),
        fix: "A square must lie wholly on the grid, so one of size k starts at 301 − k at the latest.",
        variants: variants::overhang,
    },
    Mistake {
        name: "corner-miscounted",
        title: "A corner cell is miscounted",
        parts: &Part::BOTH,
        topic: (),
        fix: "When a square grows by a row and a column, the cell that they share is added exactly once.",
        variants: variants::corner_miscounted,
    },
    Mistake {
        name: "record-mid-sum",
        title: "The record is tested too soon",
        parts: &Part::BOTH,
        topic: (),
        fix: "Compare a square with the best so far only after both loops over its cells have ended.",
        variants: variants::record_mid_sum,
    },
    Mistake {
        name: "shared-rows",
        title: "All rows are the same array",
        parts: &Part::BOTH,
        topic: (),
        fix: "Make a new array for each row. Repeating or filling with one array only repeats a reference to it.",
        variants: variants::shared_rows,
    },
    Mistake {
        name: "wrong-digit",
        title: "The wrong digit is taken",
        parts: &Part::BOTH,
        topic: (),
        fix: "The hundreds digit is n / 100 % 10, in whole numbers. Then take away 5.",
        variants: variants::wrong_digit,
    },
];

/// The mistakes that give a wrong answer, the likeliest first. Its total chooses among them, unless none
/// gives that too.
pub fn explain_answer(
    question: &Question,
    claim: ClaimedSquare,
    progress: &Progress,
) -> Vec<Cause<ChronalCharge>> {
    let causes = explain(&[(question.clone(), ClaimedSquare { total: None, ..claim })], progress);
    if claim.total.is_none() {
        return causes;
    }
    let mut with_total = causes.clone();
    with_total.retain_mut(|cause| {
        let before = ClaimedSquare { guess: cause.slipped(claim.guess, Slip::undo, question), ..claim };
        cause.wrong_solvers.retain(|wrong_solver| wrong_solver.run(question).gives(before, question));
        !cause.wrong_solvers.is_empty()
    });
    if with_total.is_empty() { causes } else { with_total }
}

/// The mistakes that give exactly each of these claims for its question, the likeliest first. Only where
/// no usual one does so alone are they tried with a slip of coordinates on top, since that fits by chance
/// more often.
pub(super) fn explain(
    claims: &[(Question, ClaimedSquare)],
    progress: &Progress,
) -> Vec<Cause<ChronalCharge>> {
    let Some(((question, claim), others)) = claims.split_first() else { return Vec::new() };
    let mut usual: Vec<(WrongSolver<ChronalCharge>, Submission)> = Vec::new();
    let mut fitting = Vec::new();
    let all = WrongSolver::all_for(MISTAKES, question.part);
    for (done, wrong_solver) in all.iter().enumerate() {
        progress.report(done, all.len());
        let submission = wrong_solver.run(question);
        if submission.gives(*claim, question)
            && others.iter().all(|(question, claim)| wrong_solver.run(question).gives(*claim, question))
        {
            fitting.push(wrong_solver.clone());
        }
        if !wrong_solver.is_rare() {
            usual.push((wrong_solver.clone(), submission));
        }
    }
    let mut causes = Cause::of_fitting(&fitting);
    if !others.is_empty() || causes.iter().any(|cause| !cause.likeliest().is_rare()) {
        return causes;
    }
    for (on_top, submission) in &usual {
        let (&Submission::Slip(slip), Some(spot)) = (submission, claim.guess.spot(question.part)) else {
            continue;
        };
        let before = slip.undo(spot);
        // A mistake that makes no difference here has not shown itself.
        if question.right_spots().any(|right| right == before) {
            continue;
        }
        let before = ClaimedSquare { guess: Guess::naming(before, question.part), ..*claim };
        for (wrong_solver, submission) in &usual {
            let can_combine = match *submission {
                Submission::Slip(inner) => inner == Slip::Swap && slip != Slip::Swap,
                _ => true,
            };
            let is_new = !Cause::mistakes(&causes).contains(&wrong_solver.mistake);
            if can_combine && is_new && submission.gives(before, question) {
                causes.push(Cause {
                    wrong_solvers: vec![wrong_solver.clone()],
                    slip: Some(on_top.clone()),
                    is_variant_open: false,
                });
            }
        }
    }
    causes
}

impl Cause<ChronalCharge> {
    /// What a program that does this submits for another question.
    pub(super) fn answer(&self, question: &Question) -> Option<Guess> {
        Some(self.slipped(self.likeliest().run(question).first(question)?, Slip::apply, question))
    }

    /// The guess with any slip that comes on top applied or undone, as `change` says.
    fn slipped(&self, guess: Guess, change: fn(Slip, Spot) -> Spot, question: &Question) -> Guess {
        match (self.slip.as_ref().map(|slip| slip.run(question)), guess.spot(question.part)) {
            (Some(Submission::Slip(slip)), Some(spot)) => Guess::naming(change(slip, spot), question.part),
            _ => guess,
        }
    }
}
