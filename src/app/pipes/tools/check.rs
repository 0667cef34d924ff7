//! Check my output, for Pipe Maze: the verdict on an answer or a picture, the tiles that it gets wrong, and
//! a small map that shows its mistake.

use std::path::Path;

use egui::{Button, RichText, Ui};
use lucide_icons::Icon;

use super::review::{Review, WrongTileSet};
use super::{PipesTool, inside};
use crate::app::opening::Input;
use crate::app::output_box::{self, OutputBox};
use crate::app::pipes::maps::Maps;
use crate::app::pipes::open_map::{MapChange, OpenMap, Stamp};
use crate::app::pipes::small_map::SmallMap;
use crate::app::shared::Shared;
use crate::app::spoilers::Spoilers;
use crate::app::task::{Task, Workers};
use crate::app::widgets;
use crate::check::mistake::Cause;
use crate::check::output::{self, MapOutput};
use crate::check::pipes::PipeMaze;
use crate::check::printout::{Comparison, Marking, Printout};
use crate::check::verdict::Verdict;
use crate::input::Problem;
use crate::render::pipes::PipePicture;
use crate::solver::pipes::Solution;
use crate::solver::{Part, Progress};
use crate::wording::{capitalised, counted, escaped};

/// A picture of distances has hundreds of marks. The commonest are offered, and all that are inside.
const MAX_MARKS: usize = 12;

#[derive(Default)]
pub struct Check {
    pub output: OutputBox,
    pub review: Review,
    /// Which of a picture's marks mean inside.
    marking: Marking,
    seen: Option<Stamp>,
    /// Whether the same output has to be checked again.
    is_due: bool,
    checking: Task<Result<Checked, Problem>>,
    result: Option<Result<Checked, Problem>>,
    /// Which of the causes the review and the small map are about.
    shown_cause: usize,
    gathering: Task<Evidence>,
    small_map: Option<SmallMap>,
}

struct Checked {
    verdicts: Vec<Verdict<PipeMaze>>,
    /// A picture can be found and yet mark no inside. The user may then say which mark is meant.
    picture: Option<(Printout, Result<Comparison, Problem>)>,
}

struct Evidence {
    wrong: Option<WrongTileSet>,
    small_map: Option<SmallMap>,
}

impl Checked {
    fn new(
        source: Input,
        solution: &Solution,
        part: Option<Part>,
        marking: &Marking,
        progress: &Progress,
    ) -> Result<Self, Problem> {
        let bytes = source.into_bytes(&progress.stage(0.0, 0.1))?;
        let MapOutput { verdicts, printout } =
            output::on_map(&bytes, solution, part, marking, &progress.stage(0.1, 0.6))?;
        let picture = printout.map(|printout| {
            let comparison = printout
                .counted(solution)
                .map(|tiles| Comparison::new(solution, tiles, &progress.stage(0.6, 1.0)));
            (printout, comparison)
        });
        Ok(Self { verdicts, picture })
    }

    fn comparison(&self) -> Option<&Comparison> {
        self.picture.as_ref()?.1.as_ref().ok()
    }

    /// The first wrong answer. Part 2 builds on part 1, so that is the one to mend.
    fn wrong_verdict(&self) -> Option<&Verdict<PipeMaze>> {
        self.verdicts.iter().find(|verdict| !verdict.is_right())
    }

    /// A wrong picture says more than a wrong number, so its causes come first.
    fn causes(&self) -> &[Cause<PipeMaze>] {
        match (self.comparison(), self.wrong_verdict()) {
            (Some(comparison), _) if !comparison.is_right() => &comparison.causes,
            (_, Some(verdict)) => &verdict.causes,
            _ => &[],
        }
    }
}

impl Check {
    #[cfg(feature = "internals")]
    pub fn verdicts(&self) -> &[Verdict<PipeMaze>] {
        if let Some(Ok(checked)) = &self.result { &checked.verdicts } else { &[] }
    }

    /// Keeps only what the user gave or chose.
    pub fn close(&mut self) {
        let (output, marking) = (std::mem::take(&mut self.output), std::mem::take(&mut self.marking));
        *self = Self { output, marking, seen: self.seen, is_due: true, ..Self::default() };
    }

    pub fn file_changed(&mut self, path: &Path) {
        self.is_due |= self.output.file_changed(path);
    }

    pub fn update(&mut self, maps: &mut Maps, shared: &mut Shared) {
        let is_new_output = self.output.take_change();
        // The verdict is about the user's input, so that takes the canvas again.
        if is_new_output && self.output.submitted().is_some() && maps.unedited_small_map().is_some() {
            maps.show_input(shared);
        }
        let map = &mut maps.input;
        let change = map.change_since(&mut self.seen);
        if change == Some(MapChange::Replaced) && !is_new_output {
            self.output.withdraw();
        }
        if is_new_output || change == Some(MapChange::Replaced) {
            self.marking = Marking::WorkedOut;
            self.review.end(map);
        }
        if is_new_output || change.is_some() {
            self.result = None;
            self.is_due = true;
        }
        if std::mem::take(&mut self.is_due) {
            self.start_checking(map, &shared.workers);
        }
        if let Some(result) = self.checking.take() {
            if let Ok(checked) = &result {
                for verdict in checked.verdicts.iter().filter(|verdict| verdict.is_right()) {
                    map.given[verdict.part as usize] =
                        map.solution().map(|solution| solution.answer(verdict.part));
                }
                self.gather_evidence(self.shown_cause, checked, map, &shared.workers);
            }
            self.result = Some(result);
        }
        if let Some(Evidence { wrong, small_map }) = self.gathering.take() {
            self.small_map = small_map;
            let spoilers = map.spoilers(&shared.settings);
            match wrong {
                Some(wrong) => self.review.begin(wrong, map, spoilers),
                None => self.review.end(map),
            }
        }
    }

    /// Returns the tool that the user asks to go on with.
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        picture: &PipePicture,
        maps: &mut Maps,
        shared: &mut Shared,
    ) -> Option<PipesTool> {
        self.output.ui(ui, shared);
        // The result is put back below. Meanwhile the buttons around it can change the rest.
        let result = self.result.take();
        let mut next_tool = None;
        match &result {
            None if self.checking.is_awaited() => {}
            None => widgets::note(
                ui,
                "Give an answer to either part, or the map as your program prints it, with any mark or colour on the tiles that it counts. gridlens works out which it is.",
            ),
            Some(Err(problem)) => output_box::refusal(ui, problem),
            Some(Ok(checked)) => {
                self.output.verdicts(ui, &checked.verdicts, shared);
                if let Some((printout, comparison)) = &checked.picture {
                    self.picture_ui(ui, printout, comparison, maps.input.spoilers(&shared.settings));
                    self.evidence_ui(ui, Some((printout, picture)), maps, shared);
                }
                next_tool = self.causes_ui(ui, checked, maps, shared);
            }
        }
        self.result = result;
        next_tool
    }

    /// The last result stays on show meanwhile, so that its buttons do not blink under the pointer.
    fn start_checking(&mut self, map: &OpenMap, workers: &Workers) {
        self.review.suspend();
        self.gathering = Task::default();
        self.checking = Task::default();
        if self.result.is_none() {
            self.shown_cause = 0;
            self.small_map = None;
        }
        if let (Some(source), Some(solution)) = (self.output.submitted().cloned(), map.solution().cloned()) {
            let (part, marking) = (self.output.part(), self.marking.clone());
            self.checking = workers.start("Checking the output", move |progress| {
                Checked::new(source, &solution, part, &marking, progress)
            });
        }
    }

    fn gather_evidence(&mut self, cause: usize, checked: &Checked, map: &OpenMap, workers: &Workers) {
        let Some(solution) = map.solution().cloned() else { return };
        let causes = checked.causes().to_vec();
        let of_picture = checked.comparison().filter(|comparison| !comparison.is_right());
        let of_picture = of_picture.map(|comparison| comparison.differences.clone());
        let index = if cause < causes.len() { cause } else { 0 };
        self.shown_cause = index;
        self.small_map = None;
        self.gathering = workers.start("Finding the wrong tiles", move |progress| {
            let differences = of_picture.or_else(|| causes.get(index)?.likeliest().differences(&solution));
            Evidence {
                wrong: differences
                    .map(|differences| WrongTileSet::new(&solution, differences, &progress.stage(0.0, 0.9))),
                small_map: SmallMap::for_cause(&causes, index, &solution, &progress.stage(0.9, 1.0)),
            }
        });
    }

    fn picture_ui(
        &mut self,
        ui: &mut Ui,
        printout: &Printout,
        comparison: &Result<Comparison, Problem>,
        spoilers: Spoilers,
    ) {
        match comparison {
            Err(problem) => output_box::refusal(ui, problem),
            Ok(comparison) if comparison.is_right() => {
                widgets::verdict(ui, "Part 2: your picture marks exactly the enclosed tiles.", true);
            }
            Ok(_) => widgets::verdict(ui, "Part 2: your picture has wrong tiles.", false),
        }
        if !spoilers.part2
            && let Ok(comparison) = comparison
        {
            ui.label(format!("It counts {}.", counted(comparison.counted, "tile")));
        }
        widgets::note(ui, format!("{} Click a mark to change that.", printout.account()));
        self.marks_ui(ui, printout);
        for remark in comparison.iter().flat_map(Comparison::remarks) {
            ui.label(remark);
        }
    }

    /// A button for each of the picture's marks, to say whether it means inside.
    fn marks_ui(&mut self, ui: &mut Ui, printout: &Printout) {
        let marks = || printout.marks().iter().enumerate();
        let offered =
            marks().filter(|(index, mark)| *index < MAX_MARKS || mark.is_inside).take(2 * MAX_MARKS);
        let mut marking = self.marking.clone();
        ui.horizontal_wrapped(|ui| {
            ui.spacing_mut().item_spacing = egui::Vec2::splat(4.0);
            for (index, mark) in offered {
                let name = capitalised(&mark.name());
                let label = match mark.symbols[..] {
                    // Between quotation marks, a dot or a block is hard to make out.
                    [symbol] if symbol.character != ' ' => {
                        RichText::new(format!("{}{}", escaped(&symbol.text()), symbol.style)).monospace()
                    }
                    _ => RichText::new(&name).small(),
                };
                if ui
                    .add(Button::new(label).selected(mark.is_inside))
                    .accessible_name(format!("{name} is inside"))
                    .clicked()
                {
                    let inside = marks().filter(|(place, other)| other.is_inside != (*place == index));
                    marking = Marking::Symbols(inside.flat_map(|(_, other)| other.symbols.clone()).collect());
                }
            }
            if self.marking != Marking::WorkedOut && widgets::link(ui, Icon::RotateCcw, "Work it out again") {
                marking = Marking::WorkedOut;
            }
        });
        if marking != self.marking {
            self.marking = marking;
            self.review = Review::default();
            self.is_due = true;
        }
    }

    /// The wrong tiles and the pinned one. They are of the user's input, so a small map puts them aside.
    fn evidence_ui(
        &mut self,
        ui: &mut Ui,
        printed: Option<(&Printout, &PipePicture)>,
        maps: &mut Maps,
        shared: &Shared,
    ) {
        if !maps.shows_small_map() {
            let spoilers = maps.input.spoilers(&shared.settings);
            self.review.tally_ui(ui, &mut maps.input, spoilers);
            if let Some((printout, picture)) = printed {
                self.review.side_by_side(ui, printout, picture);
            }
        }
        inside::pinned_tile(ui, maps.shown_mut(), &shared.settings);
    }

    fn causes_ui(
        &mut self,
        ui: &mut Ui,
        checked: &Checked,
        maps: &mut Maps,
        shared: &mut Shared,
    ) -> Option<PipesTool> {
        for (index, cause) in checked.causes().iter().enumerate() {
            output_box::cause(ui, cause, index);
            if index == self.shown_cause {
                if checked.picture.is_none() {
                    self.evidence_ui(ui, None, maps, shared);
                }
                if let Some(small_map) = &self.small_map {
                    small_map.card(ui, maps, shared);
                }
            } else if widgets::link(ui, Icon::Search, "Look into this one") {
                maps.show_input(shared);
                self.review.end(&mut maps.input);
                self.gather_evidence(index, checked, &maps.input, &shared.workers);
            }
        }
        if !checked.causes().is_empty() {
            return None;
        }
        if checked.picture.is_none() {
            inside::pinned_tile(ui, maps.shown_mut(), &shared.settings);
        }
        let has_wrong_picture = checked.comparison().is_some_and(|comparison| !comparison.is_right());
        let wrong_part =
            checked.wrong_verdict().map(|verdict| verdict.part).or(has_wrong_picture.then_some(Part::Two))?;
        next_steps(ui, wrong_part, checked.picture.is_some())
    }
}

/// Where to go when no known mistake fits.
fn next_steps(ui: &mut Ui, part: Part, has_picture: bool) -> Option<PipesTool> {
    widgets::heading(ui, "What to try next");
    if part == Part::Two && !has_picture {
        ui.label(
            "If your program can print the map, paste that here. It shows the very tiles that go wrong.",
        );
    }
    let test = (
        PipesTool::TestProgram,
        "Most bugs are one of a kind. gridlens can run your program, and find a small map on which it fails.",
    );
    let walk =
        (PipesTool::Walk, "Print the first tiles that your program visits, and hold them against the walk.");
    let mut chosen = None;
    for (tool, reason) in if part == Part::One { vec![test, walk] } else { vec![test] } {
        ui.label(reason);
        if widgets::link(ui, tool.row().icon, tool.row().title) {
            chosen = Some(tool);
        }
    }
    chosen
}
