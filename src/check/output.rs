//! Whatever a program printed: which of it is an answer, a log or a picture, and which part it is for.

use super::answer;
use super::mistake::PuzzleKind;
use super::pipes::PipeMaze;
use super::power::{ChronalCharge, ClaimedSquare, Guess, log};
use super::printout::{Marking, Printout};
use super::verdict::{Judgement, Verdict};
use crate::input::{Problem, text};
use crate::solver::pipes::Solution;
use crate::solver::power::{PowerGrid, Serial, SquareSize};
use crate::solver::{Part, Progress};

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
    let verdict = |typed: &str, part| Verdict::on_count(solution, part, typed, progress);
    let finder = PartFinder { verdict: &verdict, parts: &|typed| parts_of_count(typed, solution), chosen };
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

/// The verdicts on what a Chronal Charge program printed, part 1 first.
pub fn on_serial(
    bytes: &[u8],
    serial: &Serial,
    chosen: Option<Part>,
    progress: &Progress,
) -> Result<Vec<Verdict<ChronalCharge>>, Problem> {
    let text = text::decode(bytes);
    let verdict = |typed: &str, part| Verdict::on_square(serial, part, typed, progress);
    let finder = PartFinder { verdict: &verdict, parts: &|typed| parts_of_square(typed, serial), chosen };
    let Some(of_log) = log::judge(&text, serial, chosen, progress) else {
        return finder.all(&text).map_err(|mut problem| {
            if text.trim().lines().count() > 2 {
                problem.advice += " In a log, print the X, Y and size of the best square after each size.";
            }
            problem
        });
    };
    // Two lines may just as well be the two parts.
    if text.trim().lines().count() <= 2
        && let Ok(verdicts) = finder.all(&text)
        && verdicts.iter().any(Verdict::is_right)
    {
        return Ok(verdicts);
    }
    // An answer with its part's name is the program's last word on that part.
    let labelled = labelled_lines(&text);
    let mut verdicts =
        if labelled.lines().count() <= 2 { finder.all(&labelled).unwrap_or_default() } else { Vec::new() };
    verdicts.retain(|verdict| {
        verdict.square.is_some() && (verdict.part != of_log.part || verdict.is_right() || !of_log.is_right())
    });
    if verdicts.iter().all(|verdict| verdict.part != of_log.part) {
        verdicts.push(of_log);
    }
    verdicts.sort_by_key(|verdict| verdict.part as usize);
    Ok(verdicts)
}

type Judged<P> = Result<Verdict<P>, Problem>;

/// The rules for finding the part, which are the same in both puzzles.
struct PartFinder<'a, P: PuzzleKind> {
    verdict: &'a dyn Fn(&str, Part) -> Judged<P>,
    /// The parts that a text could answer by its form and its size, the likeliest first. Never empty.
    parts: &'a dyn Fn(&str) -> Vec<Part>,
    chosen: Option<Part>,
}

impl<P: PuzzleKind> PartFinder<'_, P> {
    fn all(&self, text: &str) -> Result<Vec<Verdict<P>>, Problem> {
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
            _ => Part::BOTH.into_iter().map(|part| (self.verdict)(text, part)).collect(),
        }
    }

    /// Two lines with an answer each are the two parts, in whichever order makes more of them right.
    fn pair(&self, text: &str) -> Option<Vec<Verdict<P>>> {
        let lines: Vec<&str> = text.lines().filter(|line| !line.trim().is_empty()).collect();
        let [first, second] = lines[..] else { return None };
        let read = |one: &str, two: &str| {
            let verdicts = vec![(self.verdict)(one, Part::One).ok()?, (self.verdict)(two, Part::Two).ok()?];
            verdicts.iter().all(|verdict| verdict.judgement != Judgement::OnlyATotal).then_some(verdicts)
        };
        let right = |verdicts: &Vec<Verdict<P>>| verdicts.iter().filter(|verdict| verdict.is_right()).count();
        // Of two that are equal, the later one wins.
        [read(second, first), read(first, second)].into_iter().flatten().max_by_key(right)
    }

    /// The part for which it is right, or else the labelled one, or else one that a known mistake fits.
    fn one(&self, text: &str, label: Option<Part>) -> Judged<P> {
        if let Some(part) = self.chosen {
            return (self.verdict)(text, part);
        }
        let mut parts = (self.parts)(text);
        if let Some(label) = label {
            parts.retain(|&part| part != label);
            parts.insert(0, label);
        }
        let mut verdicts: Vec<_> = parts.into_iter().map(|part| (self.verdict)(text, part)).collect();
        let first_that = |is_so: fn(&Verdict<P>) -> bool| {
            verdicts.iter().position(|verdict| verdict.as_ref().is_ok_and(is_so))
        };
        let explained = if label.is_some() { None } else { first_that(|verdict| !verdict.causes.is_empty()) };
        let index = first_that(Verdict::is_right).or(explained).unwrap_or(0);
        verdicts.swap_remove(index)
    }
}

fn parts_of_count(typed: &str, solution: &Solution) -> Vec<Part> {
    let count = answer::count(typed, Part::One).map_or(0.0, f64::from);
    nearest_first(count, Part::BOTH.map(|part| solution.answer(part) as f64))
}

fn parts_of_square(typed: &str, serial: &Serial) -> Vec<Part> {
    let grid = PowerGrid::new(serial);
    let answers = grid.answers();
    match answer::claim(typed, Part::Two, serial) {
        Ok(ClaimedSquare { guess: Guess::Number(total), .. }) => {
            nearest_first(total as f64, Part::BOTH.map(|part| answers.of(part).total().into()))
        }
        Ok(ClaimedSquare { guess: Guess::Position { size: Some(4..), .. }, total: Some(_) }) => {
            vec![Part::Two]
        }
        // A third number can also be part 1's size, or its total.
        Ok(ClaimedSquare { guess: Guess::Position { size: Some(third), .. }, .. }) => {
            let square =
                answer::claim(typed, Part::One, serial).ok().and_then(|claim| claim.guess.square(Part::One));
            let totals = [square.map(|square| grid.total(square)), Some(answers.of(Part::One).total())];
            let is_total = totals.into_iter().flatten().any(|total| i64::from(total) == third);
            let is_size = third == SquareSize::PART_ONE.get() as i64;
            if is_total || is_size { Part::BOTH.to_vec() } else { vec![Part::Two] }
        }
        _ => Part::BOTH.to_vec(),
    }
}

/// Both parts, by the ratio of `number` to their `right` values.
fn nearest_first(number: f64, right: [f64; 2]) -> Vec<Part> {
    let [to_one, to_two] = right.map(|right| ((number.abs() + 1.0) / (right.abs() + 1.0)).ln().abs());
    if to_one <= to_two { vec![Part::One, Part::Two] } else { vec![Part::Two, Part::One] }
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
