//! Check my output, for Pipe Maze: the verdict on an answer or a picture, the tiles that it gets wrong, and
//! a small map that shows its mistake.

mod checked;
mod evidence;
mod picture_verdict;
mod review;
mod side_by_side;

use egui::Ui;
use lucide_icons::Icon;

use self::checked::Checked;
use self::evidence::Evidence;
use self::review::Review;
use super::hints::Hints;
use super::test_program::{self, TestProgram};
use crate::app::page::canvas::cells::Cells;
use crate::app::page::check_box::{self, Checker, Outcome, OutputBox, verdicts};
use crate::app::page::player::Step;
use crate::app::page::tool::{ExtraPlace, Tool, ToolContext, ToolRow};
use crate::app::pipes::map::maps::Maps;
use crate::app::pipes::map::open_map::{MapChange, Stamp};
use crate::app::pipes::tile_card;
use crate::app::session::Session;
use crate::app::session::settings::Settings;
use crate::app::widgets;
use crate::check::printout::Marking;
use crate::render::pipes::PipePicture;
use crate::solver::Part;

const INVITATION: &str = "Give an answer to either part, or the map as your program prints it: the loop alone, or with any mark or colour on the tiles that it counts. gridlens works out which it is.";

#[derive(Default)]
pub struct Check {
    checker: Checker<Checked>,
    /// Which of a picture's marks mean inside.
    marking: Marking,
    seen: Option<Stamp>,
    evidence: Evidence,
    /// The textures of the piece of the map that stands beside the printout.
    cells: Cells,
}

impl Tool<Maps> for Check {
    fn row(&self) -> ToolRow {
        check_box::row("An answer, or the map that you printed")
    }

    fn ui(&mut self, ui: &mut Ui, picture: &PipePicture, context: &mut ToolContext<'_, Maps>) {
        self.checker.output.ui(ui);
        self.checker.result_ui(ui, INVITATION, &mut context.session.messages);
        let Some(checked) = self.checker.outcome() else { return };
        let mut marking = self.marking.clone();
        let ToolContext { subject: maps, session, .. } = context;
        let wants_hints = match &checked.picture {
            Some((printout, verdict)) => {
                let wants_hints = picture_verdict::show(
                    ui,
                    printout,
                    verdict,
                    &mut marking,
                    &maps.input,
                    &session.settings,
                );
                tally_ui(ui, &self.evidence, maps, &session.settings);
                if !maps.shows_small_map()
                    && let Some(centre) = picture.pinned.or(self.evidence.review.focus())
                {
                    side_by_side::show(ui, centre, printout, picture, &mut self.cells);
                }
                tile_card::show(ui, maps.shown_mut(), &session.settings);
                wants_hints
            }
            None => verdicts::onward(ui, checked.verdicts()),
        };
        causes_ui(ui, checked, &mut self.evidence, maps, session);
        next_steps_ui(ui, checked, context);
        if wants_hints {
            context.go_to(|hints: &mut Hints| hints.choose_part(Part::Two));
        }
        if marking != self.marking {
            self.marking = marking;
            self.evidence.review = Review::default();
            self.checker.check_again();
        }
    }

    fn mark(&self, picture: &mut PipePicture, maps: &Maps) {
        if !maps.shows_small_map() {
            self.evidence.mark(picture);
        }
    }

    fn update(&mut self, context: &mut ToolContext<'_, Maps>) {
        let ToolContext { subject: maps, session, .. } = context;
        self.follow_changes(maps, session);
        let map = &mut maps.input;
        if self.checker.take_result()
            && let Some(checked) = self.checker.outcome()
        {
            for part in checked.right_parts() {
                map.given[part as usize] = map.solution().map(|solution| solution.answer(part));
            }
            self.evidence.gather(self.evidence.cause, checked, map, &session.workers);
        }
        if self.checker.is_due()
            && let Some(solution) = map.solution().cloned()
        {
            self.evidence.suspend();
            let part = self.checker.output.part();
            let marking = self.marking.clone();
            self.checker.start(session, move |bytes, progress| {
                Checked::new(bytes, &solution, part, &marking, progress)
            });
        }
        self.evidence.update(map, &session.settings);
    }

    /// Keeps only what the user gave or chose.
    fn close(&mut self, _: &mut Maps) {
        self.checker.reset();
        self.evidence = Evidence::default();
        self.cells = Cells::default();
    }

    fn is_usable(&self, maps: &Maps) -> bool {
        maps.input.solution().is_some()
    }

    fn step(&mut self, step: Step, maps: &mut Maps, settings: &Settings) -> bool {
        let has_tour = self.has_tour(maps, settings);
        if has_tour {
            self.evidence.review.step(step, &mut maps.input);
        }
        has_tour
    }

    fn extra_place(&self, maps: &Maps, settings: &Settings) -> Option<ExtraPlace> {
        self.has_tour(maps, settings).then_some(ExtraPlace::Foot)
    }

    fn extra_ui(&mut self, ui: &mut Ui, maps: &mut Maps, _: &Settings) {
        self.evidence.review.steps_ui(ui, &mut maps.input);
    }

    fn output_box(&self) -> Option<&OutputBox> {
        Some(&self.checker.output)
    }

    fn output_box_mut(&mut self) -> Option<&mut OutputBox> {
        Some(&mut self.checker.output)
    }
}

impl Check {
    #[cfg(feature = "internals")]
    pub fn verdicts(&self) -> &[crate::check::verdict::Verdict<crate::check::pipes::PipeMaze>] {
        self.checker.outcome().map_or(&[], Checked::verdicts)
    }

    #[cfg(feature = "internals")]
    pub fn review(&self) -> &Review {
        &self.evidence.review
    }

    /// Drops what no longer holds after a new output, an edit, or another map.
    fn follow_changes(&mut self, maps: &mut Maps, session: &mut Session) {
        let output = &mut self.checker.output;
        let is_new_output = output.take_change();
        // The verdict is about the user's input, so that takes the canvas again.
        if is_new_output && output.submitted().is_some() && maps.unedited_small_map().is_some() {
            maps.show_input(session);
        }
        let map = &mut maps.input;
        let change = map.change_since(&mut self.seen);
        let is_new_map = change == Some(MapChange::Replaced);
        if is_new_map && !is_new_output {
            output.withdraw();
        }
        if is_new_output || is_new_map {
            self.marking = Marking::WorkedOut;
            self.evidence.review.end(map);
            map.set_pin(None);
        }
        if is_new_output || change.is_some() {
            self.checker.reset();
            self.evidence.clear();
        }
    }

    /// Stepping through all the wrong tiles would count them, so that needs part 2 to be shown.
    fn has_tour(&self, maps: &Maps, settings: &Settings) -> bool {
        !maps.shows_small_map()
            && self.evidence.review.focus().is_some()
            && !maps.input.spoilers(settings).part2
    }
}

/// The wrong tiles are of the user's input, so a small map puts them aside.
fn tally_ui(ui: &mut Ui, evidence: &Evidence, maps: &mut Maps, settings: &Settings) {
    if !maps.shows_small_map() {
        let spoilers = maps.input.spoilers(settings);
        evidence.review.tally_ui(ui, &mut maps.input, spoilers);
    }
}

fn causes_ui(
    ui: &mut Ui,
    checked: &Checked,
    evidence: &mut Evidence,
    maps: &mut Maps,
    session: &mut Session,
) {
    if let Some(cause) = checked.causes().get(evidence.cause) {
        ui.separator();
        verdicts::cause(ui, cause, "Fits");
    }
    if checked.picture.is_none() {
        tally_ui(ui, evidence, maps, &session.settings);
        tile_card::show(ui, maps.shown_mut(), &session.settings);
    }
    if let Some(small_map) = &evidence.small_map {
        small_map.card(ui, maps, session);
    }
    verdicts::other_causes(ui, checked.causes(), evidence.cause, |ui, index| {
        if widgets::link(ui, Icon::Search, "Look into this one") {
            maps.show_input(session);
            evidence.review.end(&mut maps.input);
            evidence.gather(index, checked, &maps.input, &session.workers);
        }
    });
}

/// Where to go when something is wrong, and no known mistake has settled it.
fn next_steps_ui(ui: &mut Ui, checked: &Checked, context: &mut ToolContext<'_, Maps>) {
    let Some(part) = checked.wrong_part() else { return };
    widgets::heading(ui, if checked.causes().is_empty() { "What to try next" } else { "If that is not it" });
    if checked.picture.is_none() {
        ui.label(
            "If your program can print the map, paste that here. It shows the very tiles that go wrong.",
        );
    }
    ui.label(
        "Most bugs are one of a kind. gridlens can run your program, and find a small map on which it fails.",
    );
    if widgets::link(ui, test_program::ROW.icon, test_program::ROW.title) {
        context.go_to(|_: &mut TestProgram| {});
    }
    if verdicts::hints_link(ui, part) {
        context.go_to(move |hints: &mut Hints| hints.choose_part(part));
    }
}
