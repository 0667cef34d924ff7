//! What several subcommands say in the same way.

use std::io::{self, Write};

use crate::check::mistake::{Cause, Mistake, PuzzleKind, WrongSolver};
use crate::check::pipes::PipeMaze;
use crate::check::pipes::Trap;
use crate::solver::Progress;
use crate::solver::pipes::Solution;

pub fn causes<P: PuzzleKind>(out: &mut impl Write, causes: &[Cause<P>]) -> io::Result<()> {
    for cause in causes {
        for (layer, lead) in cause.layers().zip(["\nFits:", "And on top of that:"]) {
            let Mistake { title, name, fix, .. } = layer.mistake;
            writeln!(out, "{lead} {title} ({name})\n  {}\n  {fix}", layer.description())?;
        }
    }
    Ok(())
}

/// A small map that confirms the first cause, and tells it from the others.
pub fn trap(out: &mut impl Write, causes: &[Cause<PipeMaze>], solution: &Solution) -> io::Result<()> {
    // The verdict should not wait for the search.
    out.flush()?;
    let Some(trap) =
        causes.first().and_then(|cause| Trap::for_match(cause, causes, solution, &Progress::default()))
    else {
        return Ok(());
    };
    let which = if causes.len() > 1 { "tell them apart" } else { "be sure" };
    writeln!(out, "\nTo {which}, run your program on this map:\n\n{}", trap.test_map.map)?;
    trap.account().iter().try_for_each(|line| writeln!(out, "{line}"))
}
