//! Check my output, for Pipe Maze: the verdict on an answer or a picture, the tiles that it gets wrong, and
//! a small map that shows its mistake.

use std::path::Path;
use std::sync::Arc;

use by_address::ByAddress;
use egui::{
    Align2, Button, Color32, FontId, Label, Rect, RichText, Role, Sense, Stroke, StrokeKind, Ui, WidgetInfo,
    vec2,
};
use lucide_icons::Icon;

use super::{NextTool, PipesTool, inside};
use crate::app::command::Command;
use crate::app::page::canvas::cells::Cells;
use crate::app::page::output_box::{self, OutputBox};
use crate::app::page::player::Step;
use crate::app::pipes::map::maps::Maps;
use crate::app::pipes::map::open_map::{MapChange, OpenMap, Stamp};
use crate::app::pipes::map::small_map::SmallMap;
use crate::app::session::Session;
use crate::app::session::opening::Input;
use crate::app::session::spoilers::Spoilers;
use crate::app::session::task::{Task, Workers};
use crate::app::widgets::{self, paint, theme};
use crate::check::mistake::Cause;
use crate::check::output::{self, MapOutput};
use crate::check::pipes::{DifferenceCounts, Differences, PipeMaze, Stop, Topic};
use crate::check::printout::{Comparison, DrawnLoop, Marking, PictureVerdict, Printout, Symbol};
use crate::check::verdict::Verdict;
use crate::render::Picture;
use crate::render::camera::Camera;
use crate::render::palette::Palette;
use crate::render::pipes::{Effect, Layer, PipePicture, Pointer, WrongTiles};
use crate::render::swatch::Swatch;
use crate::render::view::{Block, View};
use crate::solver::pipes::Solution;
use crate::solver::pipes::timeline::Timeline;
use crate::solver::{Grid, Part, Point, Progress, Size};
use crate::text::Problem;
use crate::wording::{capitalised, counted, escaped, grouped};

/// A picture of distances has hundreds of marks. The commonest are offered, and all that are inside.
const MAX_MARKS: usize = 12;
/// The best length for a way out that is traced as an example, in tiles.
const TELLING_WAY: usize = 24;
/// With no more wrong tiles than this, they are too few to spot, and the view goes to the first.
const FEW: usize = 12;
/// The printout is shown beside the map in this many rows, with tiles of this many points.
const ROWS: usize = 9;
const TILE: f32 = 16.0;

#[derive(Default)]
pub struct PipesCheck {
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
    gathering: Task<WrongTileEvidence>,
    small_map: Option<SmallMap>,
    /// The tile that the cause is about, or at which a loop goes astray.
    pointer: Option<Pointer>,
}

struct Checked {
    verdicts: Vec<Verdict<PipeMaze>>,
    /// A picture can be found and yet mark no inside. The user may then say which mark is meant.
    picture: Option<(Printout, Result<PictureVerdict, Problem>)>,
}

struct WrongTileEvidence {
    wrong: Option<WrongTileSet>,
    pointer: Option<Pointer>,
    /// A pocket to trace the way out of, for someone who has the loop.
    pocket: Option<Point>,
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
        let bytes = source.into_bytes(&progress.unseen())?;
        let MapOutput { verdicts, printout } = output::on_map(&bytes, solution, part, marking, progress)?;
        let picture = printout.map(|printout| {
            let verdict = PictureVerdict::new(&printout, solution, &progress.unseen());
            (printout, verdict)
        });
        Ok(Self { verdicts, picture })
    }

    fn picture_verdict(&self) -> Option<&PictureVerdict> {
        self.picture.as_ref()?.1.as_ref().ok()
    }

    fn comparison(&self) -> Option<&Comparison> {
        if let PictureVerdict::Inside(comparison) = self.picture_verdict()? { Some(comparison) } else { None }
    }

    fn drawn_loop(&self) -> Option<DrawnLoop> {
        if let PictureVerdict::LoopAlone(drawn) = self.picture_verdict()? { Some(*drawn) } else { None }
    }

    /// The first part in which something is wrong.
    fn wrong_part(&self) -> Option<Part> {
        if self.drawn_loop().and_then(DrawnLoop::fault).is_some() {
            return Some(Part::One);
        }
        let has_wrong_tiles = self.comparison().is_some_and(|comparison| !comparison.is_right());
        self.wrong_verdict().map(|verdict| verdict.part).or(has_wrong_tiles.then_some(Part::Two))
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

impl PipesCheck {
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

    pub fn update(&mut self, maps: &mut Maps, session: &mut Session) {
        let is_new_output = self.output.take_change();
        // The verdict is about the user's input, so that takes the canvas again.
        if is_new_output && self.output.submitted().is_some() && maps.unedited_small_map().is_some() {
            maps.show_input(session);
        }
        let map = &mut maps.input;
        let change = map.change_since(&mut self.seen);
        if change == Some(MapChange::Replaced) && !is_new_output {
            self.output.withdraw();
        }
        if is_new_output || change == Some(MapChange::Replaced) {
            self.marking = Marking::WorkedOut;
            self.review.end(map);
            map.set_pin(None);
        }
        if is_new_output || change.is_some() {
            self.result = None;
            self.is_due = true;
        }
        if std::mem::take(&mut self.is_due) {
            self.start_checking(map, &session.workers);
        }
        if let Some(result) = self.checking.take() {
            if let Ok(checked) = &result {
                for verdict in checked.verdicts.iter().filter(|verdict| verdict.is_right()) {
                    map.given[verdict.part as usize] =
                        map.solution().map(|solution| solution.answer(verdict.part));
                }
                self.gather_evidence(self.shown_cause, checked, map, &session.workers);
            }
            self.result = Some(result);
        }
        if let Some(evidence) = self.gathering.take() {
            self.go_to(evidence, map, map.spoilers(&session.settings));
        }
    }

    pub fn mark(&self, picture: &mut PipePicture) {
        self.review.mark(picture);
        picture.pointers.extend(self.pointer.clone());
    }

    /// Returns where the user asks to go on to.
    pub fn ui(
        &mut self,
        ui: &mut Ui,
        picture: &PipePicture,
        maps: &mut Maps,
        session: &mut Session,
    ) -> Option<NextTool> {
        self.output.ui(ui);
        // The result is put back below. Meanwhile the buttons around it can change the rest.
        let result = self.result.take();
        let mut next_tool = None;
        match &result {
            None if self.checking.is_awaited() => {}
            None => widgets::note(
                ui,
                "Give an answer to either part, or the map as your program prints it: the loop alone, or with any mark or colour on the tiles that it counts. gridlens works out which it is.",
            ),
            Some(Err(problem)) => output_box::refusal(ui, problem),
            Some(Ok(checked)) => {
                self.output.verdicts(ui, &checked.verdicts, session);
                if let Some((printout, verdict)) = &checked.picture {
                    next_tool = self.picture_ui(ui, printout, verdict, &maps.input, session);
                    self.evidence_ui(ui, Some((printout, picture)), maps, session);
                } else if output_box::onward(ui, &checked.verdicts) {
                    next_tool = Some(NextTool::Hints(Part::Two));
                }
                self.causes_ui(ui, checked, maps, session);
                next_tool = next_tool.or(next_steps(ui, checked));
            }
        }
        self.result = result;
        next_tool
    }

    fn go_to(
        &mut self,
        WrongTileEvidence { wrong, pointer, pocket, small_map }: WrongTileEvidence,
        map: &mut OpenMap,
        spoilers: Spoilers,
    ) {
        let pointed = pointer.as_ref().map(|pointer| pointer.tile);
        let is_new = self.pointer.as_ref().map(|pointer| pointer.tile) != pointed;
        self.pointer = pointer;
        self.small_map = small_map;
        if let Some(wrong) = wrong {
            return self.review.begin(wrong, pointed, map, spoilers);
        }
        self.review.end(map);
        if is_new && let Some(tile) = pointed {
            map.camera = Camera::framing(tile, Size::square(1));
            // A pin shows the user's picture beside the map. S has its pointer, and needs no more.
            let is_start = map.solution().is_some_and(|solution| solution.start() == tile);
            map.set_pin((!is_start).then_some(tile));
        } else if let Some(pocket) = pocket
            && map.pin().is_none()
        {
            map.pin_way_out(pocket);
            // With all the pockets marked, the whole map says more than one of them.
            if spoilers.part2 {
                map.show_way_out();
            } else {
                map.camera = Camera::Fitted;
            }
        }
    }

    /// The last result stays on show meanwhile, so that its buttons do not blink under the pointer.
    fn start_checking(&mut self, map: &OpenMap, workers: &Workers) {
        self.review.suspend();
        self.gathering = Task::default();
        self.checking = Task::default();
        if self.result.is_none() {
            self.shown_cause = 0;
            self.small_map = None;
            self.pointer = None;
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
        let (causes, drawn_loop) = (checked.causes().to_vec(), checked.drawn_loop());
        let drawing = Arc::clone(map.solved().drawing());
        let of_picture = checked.comparison().filter(|comparison| !comparison.is_right());
        let of_picture = of_picture.map(|comparison| comparison.differences.clone());
        let index = if cause < causes.len() { cause } else { 0 };
        self.shown_cause = index;
        self.small_map = None;
        self.gathering = workers.start("Finding the wrong tiles", move |progress| {
            let differences = of_picture.or_else(|| causes.get(index)?.likeliest().differences(&solution));
            let is_about_start =
                causes.get(index).is_some_and(|cause| cause.likeliest().mistake.topic == Topic::Start);
            let fault_at = |tile, text: String| Some(Pointer { tile, text, is_fault: true });
            let pointer = match drawn_loop.and_then(DrawnLoop::fault) {
                Some(tile) => fault_at(tile, "Your loop goes astray here".to_owned()),
                None if is_about_start => {
                    fault_at(solution.start(), format!("S hides {}", solution.start_shape()))
                }
                None => None,
            };
            let pocket = match (drawn_loop, &drawing.pockets) {
                (Some(DrawnLoop::Right), Some(pockets)) => telling_pocket(&solution, pockets),
                _ => None,
            };
            WrongTileEvidence {
                pointer,
                pocket,
                wrong: differences.map(|differences| WrongTileSet::new(&solution, differences, progress)),
                small_map: SmallMap::for_cause(&causes, index, &solution, &progress.unseen()),
            }
        });
    }

    fn picture_ui(
        &mut self,
        ui: &mut Ui,
        printout: &Printout,
        verdict: &Result<PictureVerdict, Problem>,
        map: &OpenMap,
        session: &Session,
    ) -> Option<NextTool> {
        let (is_hidden, numbering) = (map.spoilers(&session.settings).part2, session.settings.numbering);
        match verdict {
            Err(problem) => output_box::refusal(ui, problem),
            Ok(PictureVerdict::Inside(comparison)) => {
                let finding = if comparison.is_right() {
                    "marks exactly the enclosed tiles"
                } else {
                    "has wrong tiles"
                };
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
                ui.label(drawn.account(map.solution()?, numbering));
                if *drawn != DrawnLoop::Right {
                    return None;
                }
                if map.solved().drawing().pockets.is_some() {
                    ui.label(if is_hidden {
                        "One such hole is traced here. Click any other to see its side."
                    } else {
                        "Each such hole is marked as a pocket, and one is traced. Click any other to trace its way out."
                    });
                }
                if output_box::hints_link(ui, Part::Two) {
                    return Some(NextTool::Hints(Part::Two));
                }
                // With one symbol off the loop, there is no mark that could have been meant as inside.
                if printout.marks().len() <= 1 {
                    return None;
                }
            }
        }
        widgets::note(ui, format!("{} Click a mark to change that.", printout.account()));
        self.marks_ui(ui, printout);
        None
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
                let button = ui.add(Button::new(label).selected(mark.is_inside));
                if button.accessible_name(format!("{name} is inside")).clicked() {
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
        session: &Session,
    ) {
        if !maps.shows_small_map() {
            let spoilers = maps.input.spoilers(&session.settings);
            self.review.tally_ui(ui, &mut maps.input, spoilers);
            if let Some((printout, picture)) = printed {
                self.review.side_by_side(ui, printout, picture);
            }
        }
        inside::pinned_tile(ui, maps.shown_mut(), &session.settings);
    }

    fn causes_ui(&mut self, ui: &mut Ui, checked: &Checked, maps: &mut Maps, session: &mut Session) {
        if let Some(cause) = checked.causes().get(self.shown_cause) {
            ui.separator();
            output_box::cause(ui, cause, "Fits");
        }
        if checked.picture.is_none() {
            self.evidence_ui(ui, None, maps, session);
        }
        if let Some(small_map) = &self.small_map {
            small_map.card(ui, maps, session);
        }
        output_box::other_causes(ui, checked.causes(), self.shown_cause, |ui, index| {
            if widgets::link(ui, Icon::Search, "Look into this one") {
                maps.show_input(session);
                self.review.end(&mut maps.input);
                self.gather_evidence(index, checked, &maps.input, &session.workers);
            }
        });
    }
}

/// Where to go when something is wrong, and no known mistake has settled it.
fn next_steps(ui: &mut Ui, checked: &Checked) -> Option<NextTool> {
    let part = checked.wrong_part()?;
    widgets::heading(ui, if checked.causes().is_empty() { "What to try next" } else { "If that is not it" });
    if checked.picture.is_none() {
        ui.label(
            "If your program can print the map, paste that here. It shows the very tiles that go wrong.",
        );
    }
    ui.label(
        "Most bugs are one of a kind. gridlens can run your program, and find a small map on which it fails.",
    );
    let test = PipesTool::TestProgram;
    let wants_test = widgets::link(ui, test.row().icon, test.row().title);
    let wants_hints = output_box::hints_link(ui, part);
    if wants_test {
        return Some(NextTool::TestProgram);
    }
    wants_hints.then_some(NextTool::Hints(part))
}

/// A pocket whose way out is long enough to wind, and short enough to be followed by eye.
fn telling_pocket(solution: &Solution, pockets: &Grid<bool>) -> Option<Point> {
    let flood = Timeline::of_flood(solution);
    let steps_out = |tile| flood.reached(tile, flood.last_step()).unwrap_or(0);
    let all = solution.size().points().filter(|&tile| pockets[tile]);
    all.min_by_key(|&tile| steps_out(tile).abs_diff(TELLING_WAY))
}

/// The wrong tiles, both to count and to draw.
pub struct WrongTileSet {
    differences: Differences,
    first: Option<Stop>,
    tiles: Arc<WrongTiles>,
}

impl WrongTileSet {
    pub fn new(solution: &Solution, differences: Differences, progress: &Progress) -> Self {
        let tiles = Arc::new(WrongTiles::new(solution, Arc::clone(differences.tiles()), progress));
        Self { first: differences.after(None), differences, tiles }
    }
}

/// A tour of the tiles that someone's answer or picture gets wrong.
#[derive(Default)]
pub struct Review {
    wrong: Option<WrongTileSet>,
    stop: Option<Stop>,
    /// Whether the user has been shown an earlier result, and should not be moved for the next.
    is_under_way: bool,
    /// The textures of the piece of the map that stands beside the printout.
    cells: Cells,
}

impl Review {
    pub fn tally(&self) -> Option<DifferenceCounts> {
        Some(self.wrong.as_ref()?.differences.tally())
    }

    /// The wrong tile that the tour is at, or else the first. One tile gives no answer away.
    pub fn focus(&self) -> Option<Point> {
        let first = self.wrong.as_ref()?.first?;
        Some(self.stop.unwrap_or(first).tile)
    }

    /// `start` is the place of `S`, if the cause is about that.
    fn begin(&mut self, wrong: WrongTileSet, start: Option<Point>, map: &mut OpenMap, spoilers: Spoilers) {
        let (earlier, total) = (self.stop.take(), wrong.differences.tally().total());
        self.stop = earlier.and_then(|stop| wrong.differences.nearest_from(stop.tile));
        let after_start = start.and_then(|start| Some((wrong.differences.nearest_from(start)?, start)));
        self.wrong = Some(wrong);
        if !self.is_under_way {
            self.is_under_way = true;
            if let Some((stop, start)) = after_start {
                self.stop = Some(stop);
                map.visit_with_start(stop.tile, start);
            } else if total > FEW && !spoilers.part2 {
                map.camera = Camera::Fitted;
            } else {
                self.step(Step::Forward, map);
            }
        } else if let Some(earlier) = earlier
            && map.pin() == Some(earlier.tile)
        {
            // The user is still looking at that tile, so the tour moves on if it has been mended.
            match self.stop {
                Some(next) if next.tile == earlier.tile => {}
                Some(next) => map.visit(next.tile),
                None => map.set_pin(None),
            }
        }
    }

    /// Drops the tiles, which are of an earlier state of the map, and keeps the user's place among them.
    fn suspend(&mut self) {
        self.wrong = None;
    }

    pub fn end(&mut self, map: &mut OpenMap) {
        if std::mem::take(self).is_under_way {
            map.set_pin(None);
        }
    }

    pub fn step(&mut self, step: Step, map: &mut OpenMap) {
        let Some(WrongTileSet { differences, .. }) = &self.wrong else { return };
        self.stop = match step {
            Step::Forward => differences.after(self.stop),
            Step::Back => differences.before(self.stop),
        };
        if let Some(stop) = self.stop {
            map.visit(stop.tile);
        }
    }

    pub fn mark(&self, picture: &mut PipePicture) {
        if let (Some(wrong), Some(focus)) = (&self.wrong, self.focus()) {
            picture.cells.effect = Effect::Wrong(ByAddress(Arc::clone(&wrong.tiles)));
            picture.focus = Some(focus);
            // From afar, a pocket would pass for a wrong tile.
            picture.cells.layers.set(Layer::Pocket, false);
        }
    }

    fn tally_ui(&self, ui: &mut Ui, map: &mut OpenMap, spoilers: Spoilers) {
        let (Some(tally), Some(focus)) = (self.tally(), self.focus()) else { return };
        if spoilers.part2 {
            widgets::note(
                ui,
                "One wrong tile is marked. With part 2 hidden, how many there are is hidden too.",
            );
            if map.pin() != Some(focus) && widgets::link(ui, Icon::LocateFixed, "Go to the wrong tile") {
                map.visit(focus);
            }
            return;
        }
        for (count, swatch, fate) in [
            (tally.missed, Swatch::Missed, "missed"),
            (tally.extra, Swatch::CountedWrongly, "counted wrongly"),
        ] {
            if count > 0 {
                ui.horizontal_top(|ui| {
                    let (_, place) = ui.allocate_space(vec2(16.0, 18.0));
                    paint::swatch(ui, place.center(), 7.0, swatch);
                    widgets::announce(&ui.label(format!("{} {fate}", counted(count, "tile"))));
                });
            }
        }
    }

    /// Previous and Next, around the place in the tour.
    pub fn steps_ui(&mut self, ui: &mut Ui, map: &mut OpenMap) {
        let total = grouped(self.tally().unwrap_or_default().total());
        let place = self
            .stop
            .map_or(format!("{total} to see"), |stop| format!("{} of {total}", grouped(stop.number)));
        let between = ui.available_width() - 2.0 * (80.0 + theme::GAP);
        for (step, command) in [(Step::Back, Command::Previous), (Step::Forward, Command::Next)] {
            if step == Step::Forward {
                ui.add_sized([between.max(0.0), theme::CONTROL_HEIGHT], Label::new(&place).truncate());
            }
            let button = ui.add_sized([80.0, theme::CONTROL_HEIGHT], egui::Button::new(command.label()));
            if button.on_hover_text(command.tooltip(ui)).clicked() {
                self.step(step, map);
            }
        }
    }

    /// The same few tiles twice: as the program printed them, and as they are in the finished `picture`.
    fn side_by_side(&mut self, ui: &mut Ui, printout: &Printout, picture: &PipePicture) {
        let Some(centre) = picture.pinned.or(self.focus()) else { return };
        let is_marked = |tile| picture.cells.effect.marks_as_wrong(tile);
        // A tile has whole pixels, so that both halves have the same grid.
        let unit = ui.pixels_per_point();
        let scale = (TILE * unit).round();
        let columns = ((ui.available_width() - theme::GAP) / 2.0 * unit / scale) as usize;
        let block =
            Block::spanning(centre, centre).grown_to(Size::new(columns.max(1), ROWS), picture.cells.size());
        let size = vec2(block.size.width as f32, block.size.height as f32) * scale / unit;

        ui.columns_const(|[theirs, ours]| {
            let place = captioned(theirs, "Your picture", size);
            theirs.painter().rect_filled(place, 0, Palette::DARK.paper);
            for (offset, tile) in block.size.points().zip(block.cells()) {
                let corner = place.min + vec2(offset.x as f32, offset.y as f32) * scale / unit;
                let cell = Rect::from_min_size(corner, egui::Vec2::splat(scale / unit));
                if let Some(symbol) = printout.symbol(tile) {
                    draw_symbol(theirs, cell, symbol);
                }
                if is_marked(tile) || tile == centre {
                    let ink = if is_marked(tile) { Palette::DARK.fault } else { Palette::DARK.text };
                    let stroke = Stroke::new(if tile == centre { 2.0 } else { 1.0 }, ink);
                    theirs.painter().rect_stroke(cell, 2, stroke, StrokeKind::Inside);
                }
            }

            let place = captioned(ours, "The map", size);
            let (painter, view) = (ours.painter_at(place), View::of_block(block, scale.into(), unit.into()));
            let picture = Picture::Pipes(PipePicture { ray: None, pointers: Vec::new(), ..picture.clone() });
            self.cells.show(&painter, &picture, view, place.min);
            paint::sketch(&painter, picture.overlay(&view, None), place.min);
        });
    }
}

fn captioned(ui: &mut Ui, name: &str, size: egui::Vec2) -> Rect {
    ui.spacing_mut().item_spacing.y = 2.0;
    widgets::note(ui, name);
    let (place, response) = ui.allocate_exact_size(size, Sense::hover());
    response.widget_info(|| WidgetInfo::labeled(Role::Image, true, format!("{name} around the tile")));
    place
}

/// Draws it as a dark terminal would, in either theme: that is what its colours were chosen for.
fn draw_symbol(ui: &Ui, cell: Rect, Symbol { character, style, .. }: Symbol) {
    let rgb = |[red, green, blue]: [u8; 3]| Color32::from_rgb(red, green, blue);
    if let Some(paper) = style.background {
        ui.painter().rect_filled(cell, 0, rgb(paper.rgb()));
    }
    let ink = style.foreground.map_or(Palette::DARK.text.into(), |ink| rgb(ink.rgb()));
    ui.painter().text(cell.center(), Align2::CENTER_CENTER, character, FontId::monospace(13.0), ink);
}
