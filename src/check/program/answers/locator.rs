//! Where a program's answers stand in its output, learnt from maps whose answers are known.

use super::choice::{self, AnswerHint, Basis, Choice, Doubt, Guess};
use super::column::Example;
use super::printed::PrintedNumber;
use crate::check::program::response::{Run, RunOutcome};
use crate::check::program::run::process::Ending;
use crate::solver::Part;
use crate::solver::pipes::Solution;

#[derive(Clone, Debug, Default)]
pub struct AnswerLocator {
    choices: [Choice; 2],
    /// By part, how many numbers are worded like its answer in a run that ends well, if there was one.
    usual_counts: [Option<usize>; 2],
    /// Once this part is answered, it does not matter how a run ends.
    last_part: Option<Part>,
}

impl AnswerLocator {
    /// The first example is the run on the user's own input.
    pub fn learn(examples: &[Example], hint: AnswerHint) -> Self {
        let choices = choice::choose(examples, hint);
        let finished = examples.iter().find(|example| example.has_finished);
        let usual_count = |choice: &Choice| match choice {
            Choice::Place(address, _) => Some(finished?.numbers.count_alike(address)),
            _ => None,
        };
        let last = hint.part.unwrap_or(Part::Two);
        let own = &examples[0];
        let is_right_on_own = match &choices[last as usize] {
            Choice::Place(address, _) => {
                own.numbers.get(address).is_some_and(|entry| entry.is_right(&own.solution, last))
            }
            _ => false,
        };
        // A program whose own check fails does not take the right number for its answer.
        let is_disowned = is_right_on_own && own.has_failed_assertion;
        Self {
            usual_counts: choices.each_ref().map(usual_count),
            choices,
            last_part: if is_disowned { None } else { Some(last) },
        }
    }

    pub fn parts(&self) -> Vec<Part> {
        Part::BOTH.into_iter().filter(|&part| self.basis(part).is_some()).collect()
    }

    pub fn guess(&self, part: Part) -> Option<Guess> {
        if let Some(Basis::Guess(guess)) = self.basis(part) { Some(guess) } else { None }
    }

    pub fn guessed_parts(&self) -> Vec<Part> {
        Part::BOTH.into_iter().filter(|&part| self.guess(part).is_some()).collect()
    }

    pub fn doubt(&self, part: Part) -> Option<Doubt> {
        if let Choice::Doubtful(doubt) = self.choices[part as usize] { Some(doubt) } else { None }
    }

    /// Whether a number that was taken for an answer, or that left one in doubt, may only be a time.
    pub fn may_have_taken_time(&self) -> bool {
        self.choices
            .iter()
            .any(|choice| !matches!(choice, Choice::Nothing | Choice::Place(_, Basis::Evident)))
    }

    fn basis(&self, part: Part) -> Option<Basis> {
        if let Choice::Place(_, basis) = self.choices[part as usize] { Some(basis) } else { None }
    }

    /// `example` has the numbers of `run`.
    pub fn entry(
        &self,
        run: &Run,
        Example { solution, numbers, .. }: &Example,
        part: Part,
    ) -> Option<PrintedNumber> {
        let Choice::Place(address, _) = &self.choices[part as usize] else { return None };
        let entry = numbers.get(address)?;
        // In a run that was cut short, an example's answer or a running count can stand in that place.
        let is_whole = run.ending == Ending::Finished
            || self.usual_counts[part as usize].is_none_or(|usual| usual == numbers.count_alike(address));
        let is_right_on_the_way = self.last_part != Some(part) && entry.is_right(solution, part);
        (is_whole || is_right_on_the_way).then_some(entry)
    }

    pub fn outcome(&self, run: &Run, solution: &Solution) -> RunOutcome {
        self.outcome_of(run, &Example::new(solution, run))
    }

    /// The same, for a run whose numbers have been found already.
    pub fn outcome_of(&self, run: &Run, example: &Example) -> RunOutcome {
        let solution = &example.solution;
        let answers = Part::BOTH.map(|part| Some(self.entry(run, example, part)?.reading(solution, part)));
        // Some programs end badly once all is said, as when they wait for Enter. In one that usually ends
        // well, a wrong number before a crash is more likely debug print.
        let has_answered = self.last_part.is_some_and(|last| {
            let always_ends_badly = self.usual_counts[last as usize].is_none();
            answers[last as usize]
                .is_some_and(|answer| always_ends_badly || answer == solution.answer(last).into())
        });
        RunOutcome { answers, breakdown: if has_answered { None } else { run.breakdown() } }
    }
}

/// Takes the pieces of any text between its form feeds as what a program printed for each of `maps`.
#[cfg(feature = "internals")]
pub fn exercise_output(text: &str, maps: &[crate::check::pipes::TestMap]) {
    use crate::check::program::response::Transcript;

    let finished = |output: &str| Run {
        ending: Ending::Finished,
        transcript: Transcript { output: output.to_owned(), ..Transcript::default() }.into(),
        took: std::time::Duration::ZERO,
    };
    let runs: Vec<Run> = text.split('\x0C').map(finished).collect();
    let examples: Vec<_> =
        maps.iter().zip(&runs).map(|(map, run)| Example::new(&map.solution, run)).collect();
    let locator = AnswerLocator::learn(&examples, AnswerHint::default());
    for (example, run) in examples.iter().zip(&runs) {
        drop(crate::check::program::excerpt(&run.transcript));
        for entry in Part::BOTH.into_iter().filter_map(|part| locator.entry(run, example, part)) {
            assert!(!example.numbers.line_of(entry).is_empty());
        }
    }
}
