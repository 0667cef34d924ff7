//! Deriving a document again, after a new choice of map or a change to its file.
//!
//! Both go through one task. A later request is folded into the one under way, so neither can undo
//! the other, and the document changes only together with its analysis.

use super::analysis::{Analysis, Standing};
use super::disk_file::Fingerprint;
use super::document::{Choice, Content, Document};
use super::loading::{Input, Loaded};
use super::task::{Task, Workers};
use crate::input::Problem;

/// Why the file is read again.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Reread {
    Changed,
    Asked,
    /// The user has agreed to lose their edits.
    Discarding,
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Plan {
    pub choice: Choice,
    pub reread: Option<Reread>,
}

pub enum Outcome {
    Solved(Analysis),
    Read(Box<Result<Loaded, Problem>>),
    /// The file holds the same bytes as when it was last read or saved.
    Unchanged,
}

#[derive(Default)]
pub struct Revision {
    plan: Plan,
    task: Task<Outcome>,
}

impl Revision {
    /// What is under way, or else what `document` is already.
    pub fn plan(&self, document: &Document) -> Plan {
        if self.task.is_awaited() { self.plan } else { Plan { choice: document.choice(), reread: None } }
    }

    pub fn start(plan: Plan, document: &Document, workers: &Workers) -> Self {
        let task = match (plan.reread.and(document.file()), document.content()) {
            (Some(file), _) => {
                let input = Input::File(file.path().to_owned());
                let known = file.fingerprint();
                workers.start(format!("Reloading {}", input.name()), move |progress| {
                    let (source, rest) = (input.source(), progress.stage(0.1, 1.0));
                    match input.into_bytes(&progress.stage(0.0, 0.1)) {
                        Ok(bytes)
                            if plan.reread == Some(Reread::Changed) && Fingerprint::of(&bytes) == known =>
                        {
                            Outcome::Unchanged
                        }
                        bytes => Outcome::Read(Box::new(
                            bytes.and_then(|bytes| source.read(bytes, plan.choice, &rest)),
                        )),
                    }
                })
            }
            (None, Content::Maps { maps, .. }) => {
                let content = Content::Maps { maps: maps.clone(), choice: plan.choice };
                workers.start("Solving the map", move |progress| {
                    Outcome::Solved(Analysis::of(&content, progress))
                })
            }
            (None, Content::Serial { .. }) => Task::default(),
        };
        Self { plan, task }
    }

    pub fn take(&mut self) -> Option<(Plan, Outcome)> {
        Some((self.plan, self.task.take()?))
    }
}

/// Why a changed file should not replace the view by itself. It may be only half written.
pub fn setback(old: &Analysis, new: &Analysis) -> Option<Problem> {
    const ADVICE: &str = "Choose File > Reload to see it as it is now.";
    let (old, new) = match (old, new) {
        (Analysis::Map(old), Analysis::Map(new)) => (old, new),
        (Analysis::Grid(_), Analysis::Grid(_)) => return None,
        _ => return Some(Problem::new("It now reads as the other puzzle.", ADVICE)),
    };
    match (old.standing(), new.standing()) {
        // A map that needed a choice before is no worse for needing another.
        (Standing::Solved { was_chosen: true }, Standing::Ambiguous { .. })
        | (Standing::Ambiguous { .. } | Standing::Unsolvable(_), _) => None,
        (_, Standing::Ambiguous { problem, .. } | Standing::Unsolvable(problem)) => {
            Some(Problem { advice: ADVICE.to_owned(), ..problem.clone() })
        }
        (_, Standing::Solved { .. }) => {
            (old.has_start() && !new.has_start()).then(|| Problem::new("Its S is gone.", ADVICE))
        }
    }
}
