//! The program on one map of the user's choosing.

use super::reader::{Hint, Reader};
use super::slots::Slots;
use super::test::{Refusal, Request, learn, respond, unreadable, with_harness};
use crate::diagnosis::pipes::{Likeness, Specimen};
use crate::diagnosis::program::{Outcome, Response, lessons};
use crate::solver::Progress;

#[derive(Clone, Debug)]
pub struct Trial {
    pub response: Response,
    /// With this, the next trial takes one run.
    pub reader: Reader,
}

/// Without a `reader`, a few more runs show where the answers stand in the output.
pub fn try_map(
    request: &Request,
    map: &Specimen,
    reader: Option<Reader>,
    progress: &Progress,
) -> Result<Trial, Box<Refusal>> {
    with_harness(request, &|_| {}, progress, |harness, _| {
        let run = harness.run_on_maps(std::slice::from_ref(map))?.remove(0);
        let reader = if let Some(known) = reader {
            known
        } else {
            let maps = lessons(Likeness::of(&map.solution));
            let hint = Hint { part: request.part, answer: request.answer };
            learn((&map.solution, &run), &maps, &harness.run_on_maps(&maps)?, hint)
        };
        if reader.outcome(&run, &map.solution) == Outcome::Answers([None; 2]) {
            return Ok(Err(unreadable(&run, &Slots::new(&run.transcript)).into()));
        }
        Ok(Ok(Trial { response: respond(&reader, run, &map.solution), reader }))
    })
}

/// Takes the pieces of any text between its form feeds as what a program printed for each of `maps`.
#[cfg(feature = "internals")]
pub fn exercise_output(text: &str, maps: &[Specimen]) {
    use super::reader::Example;
    use crate::diagnosis::program::Transcript;

    let printed = |output: &str| Transcript { output: output.to_owned(), ..Transcript::default() };
    let transcripts: Vec<Transcript> = text.split('\x0C').map(printed).collect();
    let examples: Vec<_> = maps
        .iter()
        .zip(&transcripts)
        .map(|(map, transcript)| Example { solution: &map.solution, slots: Slots::new(transcript) })
        .collect();
    let reader = Reader::learn(&examples, Hint { part: None, answer: None });
    for (Example { slots, .. }, transcript) in examples.iter().zip(&transcripts) {
        drop(super::excerpt(transcript));
        reader
            .parts()
            .into_iter()
            .filter_map(|part| reader.entry(slots, part))
            .for_each(|entry| assert!(!slots.line_of(entry).is_empty()));
    }
}
