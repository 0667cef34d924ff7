//! The verdict on a program's picture, and the choice of which of its marks mean inside.

use egui::{Button, RichText, Ui};
use lucide_icons::Icon;

use crate::app::page::check_box::verdicts;
use crate::app::pipes::map::open_map::OpenMap;
use crate::app::session::settings::Settings;
use crate::app::widgets;
use crate::check::printout::{DrawnLoop, Marking, PictureVerdict, Printout};
use crate::solver::Part;
use crate::text::Problem;
use crate::wording::{capitalised, counted, escaped};

/// A picture of distances has hundreds of marks. The commonest are offered, and all that are inside.
const MAX_MARKS: usize = 12;

/// Returns whether the user asks for hints on part 2.
pub fn show(
    ui: &mut Ui,
    printout: &Printout,
    verdict: &Result<PictureVerdict, Problem>,
    marking: &mut Marking,
    map: &OpenMap,
    settings: &Settings,
) -> bool {
    let is_hidden = map.spoilers(settings).part2;
    let numbering = settings.numbering;
    match verdict {
        Err(problem) => verdicts::refusal(ui, problem),
        Ok(PictureVerdict::Inside(comparison)) => {
            let finding =
                if comparison.is_right() { "marks exactly the enclosed tiles" } else { "has wrong tiles" };
            widgets::verdict(ui, &format!("Part 2: your picture {finding}."), comparison.is_right());
            if !is_hidden {
                ui.label(format!("It counts {}.", counted(comparison.counted, "tile")));
            }
            if comparison.is_right() {
                ui.label("Submit the number of those tiles, and you are done.");
            }
            for remark in comparison.remarks() {
                ui.label(remark);
            }
        }
        Ok(PictureVerdict::LoopAlone(drawn)) => {
            widgets::verdict(ui, &drawn.headline(numbering), *drawn == DrawnLoop::Right);
            let Some(solution) = map.solution() else { return false };
            ui.label(drawn.account(solution, numbering));
            if *drawn != DrawnLoop::Right {
                return false;
            }
            if map.solved().drawing().pockets.is_some() {
                ui.label(if is_hidden {
                    "One such hole is traced here. Click any other to see its side."
                } else {
                    "Each such hole is marked as a pocket, and one is traced. Click any other to trace its way out."
                });
            }
            if verdicts::hints_link(ui, Part::Two) {
                return true;
            }
            // With one symbol off the loop, there is no mark that could have been meant as inside.
            if printout.marks().len() <= 1 {
                return false;
            }
        }
    }
    widgets::note(ui, format!("{} Click a mark to change that.", printout.account()));
    marks_ui(ui, printout, marking);
    false
}

/// A button for each of the picture's marks, to say whether it means inside.
fn marks_ui(ui: &mut Ui, printout: &Printout, marking: &mut Marking) {
    let marks = || printout.marks().iter().enumerate();
    let offered = marks().filter(|(index, mark)| *index < MAX_MARKS || mark.is_inside).take(2 * MAX_MARKS);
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
            let button = ui.add(Button::new(label).selected(mark.is_inside));
            if button.accessible_name(format!("{name} is inside")).clicked() {
                let inside = marks().filter(|(place, other)| other.is_inside != (*place == index));
                *marking = Marking::Symbols(inside.flat_map(|(_, other)| other.symbols.clone()).collect());
            }
        }
        if *marking != Marking::WorkedOut && widgets::link(ui, Icon::RotateCcw, "Work it out again") {
            *marking = Marking::WorkedOut;
        }
    });
}
