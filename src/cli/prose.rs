//! What several subcommands say in the same way.

use std::io::{self, Write};

use crate::check::mistake::{Cause, Mistake, PuzzleKind};
use crate::check::pipes::{PipeMaze, Trap};
use crate::check::verdict::Verdict;
use crate::solver::Progress;
use crate::solver::pipes::Solution;

pub fn verdict<P: PuzzleKind>(out: &mut impl Write, verdict: &Verdict<P>) -> io::Result<()> {
    writeln!(out, "{}", verdict.headline())?;
    for detail in verdict.details() {
        writeln!(out, "{detail}")?;
    }
    if !verdict.way_out.is_empty() {
        writeln!(out, "\nTo get there:")?;
    }
    for (step, number) in verdict.way_out.iter().zip(1..) {
        writeln!(out, "  {number}. {step}")?;
    }
    match (&verdict.form_to_submit, verdict.next_step()) {
        (Some(form), _) => writeln!(out, "The site takes the answer alone. Submit exactly {form}"),
        (None, Some(step)) => writeln!(out, "{step}"),
        (None, None) => causes(out, &verdict.causes),
    }
}

pub fn causes<P: PuzzleKind>(out: &mut impl Write, causes: &[Cause<P>]) -> io::Result<()> {
    let Some((likeliest, others)) = causes.split_first() else { return Ok(()) };
    for (layer, lead) in likeliest.layers().zip(["\nFits:", "And on top of that:"]) {
        let Mistake { title, name, fix, .. } = layer.mistake;
        writeln!(out, "{lead} {title} ({name})")?;
        if !likeliest.is_variant_open {
            writeln!(out, "  {}", layer.description())?;
        }
        writeln!(out, "  {fix}")?;
    }
    for cause in others {
        let names = Cause::names(std::slice::from_ref(cause)).join(" + ");
        writeln!(out, "Also fits: {} ({names})", cause.title())?;
    }
    Ok(())
}

/// A small map that confirms the first cause, and tells it from the others.
pub fn trap(out: &mut impl Write, causes: &[Cause<PipeMaze>], solution: &Solution) -> io::Result<()> {
    // The verdict should not wait for the search.
    out.flush()?;
    let Some(trap) =
        causes.first().and_then(|cause| Trap::for_cause(cause, causes, solution, &Progress::default()))
    else {
        return Ok(());
    };
    let which = if causes.len() > 1 { "tell them apart" } else { "be sure" };
    writeln!(out, "\nTo {which}, run your program on this map:\n\n{}", trap.test_map.map)?;
    writeln!(out, "{}", trap.account().join("\n"))
}

/// The step that is left when the `causes` do not hold, or there are none.
pub fn offer_test(out: &mut impl Write, file: &str, causes: &[Cause<PipeMaze>]) -> io::Result<()> {
    let lead = if causes.is_empty() { "This" } else { "If that is not it, this" };
    writeln!(
        out,
        "\n{lead} runs your program, and finds a small map on which it fails:\n  gridlens test {file} -- YOUR COMMAND"
    )
}
