//! Whatever a Pipe Maze program printed: which of it is an answer or a picture, and which part it is for.

use super::answer;
use super::pipes::PipeMaze;
use super::printout::{Marking, Printout};
use super::verdict::Verdict;
use crate::solver::pipes::Solution;
use crate::solver::{Part, Progress};
use crate::text::{self, Problem};

/// A longer text is a picture or a log, in which only the lines that name a part are answers.
const MAX_ANSWER_BYTES: usize = 4096;

/// What a Pipe Maze program printed. It has at least one of the two.
pub struct MapOutput {
    /// Part 1 first.
    pub verdicts: Vec<Verdict<PipeMaze>>,
    pub printout: Option<Printout>,
}

/// `chosen` is the part that the user says a lone answer is for.
pub fn on_map(
    bytes: &[u8],
    solution: &Solution,
    chosen: Option<Part>,
    marking: &Marking,
    progress: &Progress,
) -> Result<MapOutput, Problem> {
    let text = text::decode(bytes);
    let finder = PartFinder { solution, chosen, progress };
    let is_drawing = is_drawing(&text);
    if !is_drawing && text.trim().lines().count() <= 2 && !Printout::may_be_on_one_line(&text, solution) {
        return Ok(MapOutput { verdicts: finder.all(&text)?, printout: None });
    }
    match Printout::read(bytes, solution, marking, progress) {
        Ok(printout) => {
            let verdicts = finder.all(&labelled_lines(&text)).unwrap_or_default();
            Ok(MapOutput { verdicts, printout: Some(printout) })
        }
        Err(problem) if is_drawing => match finder.all(&labelled_lines(&text)) {
            Ok(verdicts) => Ok(MapOutput { verdicts, printout: None }),
            Err(_) => Err(problem),
        },
        Err(_) => Ok(MapOutput { verdicts: finder.all(&text)?, printout: None }),
    }
}

type Judged = Result<Verdict<PipeMaze>, Problem>;

/// The rules for finding the part that a number answers.
struct PartFinder<'a> {
    solution: &'a Solution,
    chosen: Option<Part>,
    progress: &'a Progress,
}

impl PartFinder<'_> {
    fn verdict(&self, typed: &str, part: Part) -> Judged {
        Verdict::on_count(self.solution, part, typed, self.progress)
    }

    fn all(&self, text: &str) -> Result<Vec<Verdict<PipeMaze>>, Problem> {
        let labelled = labelled_lines(text);
        let is_noisy = text.len() > MAX_ANSWER_BYTES || text.trim().lines().count() > 2;
        let has_labelled_answers = !labelled.is_empty() && labelled.len() <= MAX_ANSWER_BYTES;
        let text = if is_noisy && has_labelled_answers { &labelled } else { text };
        if text.len() > MAX_ANSWER_BYTES {
            return Err(Problem::new(
                "No answer stands out in this much output.",
                "Give the answer alone, or have your program print “Part 2:” before it.",
            ));
        }
        match answer::labelled_parts(text)[..] {
            [] => match self.pair(text) {
                Some(verdicts) => Ok(verdicts),
                None => Ok(vec![self.one(text, None)?]),
            },
            [label] => Ok(vec![self.one(text, Some(label))?]),
            _ => Part::BOTH.into_iter().map(|part| self.verdict(text, part)).collect(),
        }
    }

    /// Two lines with an answer each are the two parts, in whichever order makes more of them right.
    fn pair(&self, text: &str) -> Option<Vec<Verdict<PipeMaze>>> {
        let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
        let [first, second] = lines[..] else { return None };
        let read = |one: &str, two: &str| {
            Some(vec![self.verdict(one, Part::One).ok()?, self.verdict(two, Part::Two).ok()?])
        };
        let right =
            |verdicts: &Vec<Verdict<PipeMaze>>| verdicts.iter().filter(|verdict| verdict.is_right()).count();
        // Of two that are equal, the later one wins.
        [read(second, first), read(first, second)].into_iter().flatten().max_by_key(right)
    }

    /// The part for which it is right, or else the labelled one, or else one that a known mistake fits.
    fn one(&self, text: &str, label: Option<Part>) -> Judged {
        if let Some(part) = self.chosen {
            return self.verdict(text, part);
        }
        let mut parts = parts_of_count(text, self.solution);
        if let Some(label) = label {
            parts.retain(|&part| part != label);
            parts.insert(0, label);
        }
        let mut verdicts: Vec<_> = parts.into_iter().map(|part| self.verdict(text, part)).collect();
        let first_that = |is_so: fn(&Verdict<PipeMaze>) -> bool| {
            verdicts.iter().position(|verdict| verdict.as_ref().is_ok_and(is_so))
        };
        let explained = if label.is_some() { None } else { first_that(|verdict| !verdict.causes.is_empty()) };
        let index = first_that(Verdict::is_right).or(explained).unwrap_or(0);
        verdicts.swap_remove(index)
    }
}

/// Both parts, by the ratio of the typed number to their answers.
fn parts_of_count(typed: &str, solution: &Solution) -> Vec<Part> {
    let count = answer::count(typed, Part::One).map_or(0.0, f64::from);
    let distance = |part| ((count.abs() + 1.0) / (solution.answer(part) as f64 + 1.0)).ln().abs();
    if distance(Part::One) <= distance(Part::Two) {
        vec![Part::One, Part::Two]
    } else {
        vec![Part::Two, Part::One]
    }
}

fn labelled_lines(text: &str) -> String {
    let is_labelled =
        |line: &&str| line.len() <= MAX_ANSWER_BYTES && !answer::labelled_parts(line).is_empty();
    text.lines().filter(is_labelled).collect::<Vec<_>>().join("\n")
}

/// Whether most lines are rows of one width, with no label and no number in them.
fn is_drawing(text: &str) -> bool {
    let is_row = |line: &&str| {
        // A 7 is a pipe, and 0 and 1 are common marks.
        !line.contains([':', '=', '2', '3', '4', '5', '6', '8', '9'])
            && !line.trim().chars().all(|character| character.is_ascii_digit())
    };
    let lines = || text.lines().filter(|line| !line.trim().is_empty());
    let widths: Vec<usize> = lines().filter(is_row).map(|line| line.chars().count()).collect();
    let aligned = widths.windows(2).filter(|pair| pair[0] == pair[1]).count();
    aligned > 0 && 2 * (aligned + 1) > lines().count()
}
