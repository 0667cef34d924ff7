//! What several subcommands say in the same way.

use std::io::{self, Write};

use crate::check::pipes::Trap;
use crate::check::verdict::Cause;
use crate::solver::Progress;
use crate::solver::pipes::Solution;

pub fn causes(out: &mut impl Write, causes: &[Cause]) -> io::Result<()> {
    for cause in causes {
        for (account, lead) in cause.accounts().iter().zip(["\nFits:", "And on top of that:"]) {
            writeln!(
                out,
                "{lead} {} ({})\n  {}\n  {}",
                account.title, account.name, account.variant, account.fix
            )?;
        }
    }
    Ok(())
}

/// A small map that confirms the first cause, and tells it from the others.
pub fn trap(out: &mut impl Write, causes: &[Cause], solution: &Solution) -> io::Result<()> {
    // The verdict should not wait for the search.
    out.flush()?;
    let matches = Cause::matches(causes);
    let Some(trap) = matches
        .first()
        .and_then(|matched| Trap::for_match(matched, &matches, solution, &Progress::default()))
    else {
        return Ok(());
    };
    let which = if matches.len() > 1 { "tell them apart" } else { "be sure" };
    writeln!(out, "\nTo {which}, run your program on this map:\n\n{}", trap.test_map.map)?;
    trap.account().iter().try_for_each(|line| writeln!(out, "{line}"))
}
