//! The words of a verdict, and what follows from it.

use egui::{CollapsingHeader, Label, RichText, Ui};

use crate::app::page::hint_steps;
use crate::app::session::messages::Messages;
use crate::app::widgets::{self, bold};
use crate::check::mistake::{Cause, PuzzleKind};
use crate::check::verdict::{Judgement, Verdict};
use crate::solver::Part;
use crate::text::Problem;
use crate::wording::uncapitalised;

/// Each verdict under its part's name.
pub(super) fn all<P: PuzzleKind>(ui: &mut Ui, verdicts: &[Verdict<P>], messages: &mut Messages) {
    for verdict in verdicts {
        let headline = format!("{}: {}", verdict.part, uncapitalised(&verdict.headline()));
        if verdict.judgement == Judgement::NotThereYet {
            widgets::pending(ui, &headline);
        } else {
            widgets::verdict(ui, &headline, verdict.is_right());
        }
        // In a long output, a right part 1 must not push what is the matter with part 2 out of view.
        if verdict.is_right() && !verdict.is_part_open && !verdicts.iter().all(Verdict::is_right) {
            continue;
        }
        for detail in verdict.details() {
            ui.label(detail);
        }
        if let Some(form) = &verdict.form_to_submit {
            ui.label("The site takes the answer alone. Submit it in this form:");
            widgets::copyable(ui, form, messages);
        }
    }
}

pub fn refusal(ui: &mut Ui, problem: &Problem) {
    widgets::error(ui, format!("{} {}", problem.cause, problem.advice));
    widgets::excerpts(ui, problem);
}

/// A link to the hints for a part. Returns whether it was clicked.
pub fn hints_link(ui: &mut Ui, part: Part) -> bool {
    let label = format!("Give me a hint for {}", part.to_string().to_lowercase());
    widgets::link(ui, hint_steps::ROW.icon, &label)
}

/// What is left to do when no verdict finds a fault. Returns whether the user asks for hints on part 2.
pub fn onward<P: PuzzleKind>(ui: &mut Ui, verdicts: &[Verdict<P>]) -> bool {
    let Some(last) = verdicts.last() else { return false };
    if verdicts.iter().any(Verdict::is_wrong) {
        return false;
    }
    if last.form_to_submit.is_none()
        && let Some(step) = last.next_step()
    {
        ui.label(step);
    }
    way_out(ui, &last.way_out);
    (last.part == Part::One || !last.is_right()) && hints_link(ui, Part::Two)
}

fn way_out(ui: &mut Ui, steps: &[&str]) {
    if steps.is_empty() {
        return;
    }
    widgets::card(ui, |ui| {
        widgets::heading(ui, "To get there");
        for (step, number) in steps.iter().zip(1..) {
            ui.horizontal_top(|ui| {
                if steps.len() > 1 {
                    ui.label(RichText::new(number.to_string()).monospace().weak());
                }
                ui.add(Label::new(*step).wrap());
            });
        }
    });
}

/// What a known mistake is and how to mend it.
pub fn cause<P: PuzzleKind>(ui: &mut Ui, cause: &Cause<P>, lead: &str) {
    for (layer, lead) in cause.layers().zip([lead, "And on top of that"]) {
        ui.label(bold(format!("{lead}: {}", layer.mistake.title)));
        if !cause.is_variant_open {
            ui.label(layer.description());
        }
        ui.label(layer.mistake.fix);
    }
}

/// The causes besides the one that is `shown`, folded away. `under_each` is given each one's place.
pub fn other_causes<P: PuzzleKind>(
    ui: &mut Ui,
    causes: &[Cause<P>],
    shown: usize,
    mut under_each: impl FnMut(&mut Ui, usize),
) {
    let title = match causes.len() {
        0 | 1 => return,
        2 => "Another mistake fits too".to_owned(),
        all => format!("{} other mistakes fit too", all - 1),
    };
    CollapsingHeader::new(title).show_unindented(ui, |ui| {
        for index in (0..causes.len()).filter(|&index| index != shown) {
            cause(ui, &causes[index], "Also fits");
            under_each(ui, index);
        }
    });
}
