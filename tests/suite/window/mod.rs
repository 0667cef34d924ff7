//! The whole window, driven as a user would, with stand-ins only for the screen and the dialogs.

mod contrast;
mod editing;
mod exporting;
mod hiding;
mod keyboard;
mod layout;
mod navigating;
mod opening;
mod pipe_tools;
mod power;
mod renderer;
mod screen_reader;
mod sliders;
mod snapshots;
mod testing;
mod unstuck;

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::{Duration, Instant};

use egui::{Event, Key, Modifiers, OutputCommand, Pos2, Role, Theme};
use egui_kittest::kittest::{NodeT, Queryable};
use egui_kittest::{Harness, HarnessBuilder};
use gridlens::internals::{App, Input, OpenMap, PendingReply, Reply, Request, Store};
use gridlens::solver::Point;
use tempfile::TempDir;

type Builder = HarnessBuilder<gridlens::internals::Window>;

/// Only a hung test ever waits this long.
const DEADLINE: Duration = Duration::from_mins(2);

#[derive(Default)]
struct Script {
    /// With none, the dialog stays open.
    reply: Option<Reply>,
    requests: Vec<Request>,
}

#[derive(Clone, Default)]
struct ScriptedDialogs(Rc<RefCell<Script>>);

impl ScriptedDialogs {
    fn ask(&self, request: Request) -> PendingReply {
        let mut script = self.0.borrow_mut();
        script.requests.push(request);
        match script.reply.take() {
            Some(reply) => Box::pin(std::future::ready(reply)),
            None => Box::pin(std::future::pending()),
        }
    }
}

struct Window {
    harness: Harness<'static, gridlens::internals::Window>,
    dialogs: ScriptedDialogs,
    folder: TempDir,
    /// What the app has asked of the clipboard.
    copied: Vec<OutputCommand>,
}

impl Window {
    fn new() -> Self {
        Self::with(|builder| builder)
    }

    fn with(configure: impl FnOnce(Builder) -> Builder) -> Self {
        Self::with_store(Store::default(), configure)
    }

    fn with_store(store: Store, configure: impl FnOnce(Builder) -> Builder) -> Self {
        let dialogs = ScriptedDialogs::default();
        let builder = Harness::builder()
            .with_size((1400.0, 900.0))
            .with_theme(Theme::Dark)
            .with_step_dt(0.05)
            .renderer(renderer::Software::default());
        let harness = configure(builder).build_eframe(|creation| {
            let dialogs = dialogs.clone();
            let dialogs = Box::new(move |request| dialogs.ask(request));
            gridlens::internals::Window::new(&creation.egui_ctx, store, dialogs)
        });
        let mut window = Self { harness, dialogs, folder: tempfile::tempdir().unwrap(), copied: Vec::new() };
        window.settle();
        window
    }

    fn showing(text: &str) -> Self {
        let mut window = Self::new();
        window.paste(text);
        window
    }

    fn app(&mut self) -> &mut App {
        &mut self.harness.state_mut().app
    }

    /// The map on the canvas.
    fn map(&mut self) -> &mut OpenMap {
        self.app().pipes.maps_mut().shown_mut()
    }

    fn map_text(&mut self) -> String {
        self.map().document.map().to_string()
    }

    /// Opens a text as an input, whatever a paste would be taken for.
    fn open_text(&mut self, text: &str) {
        self.app().session.open(Input::pasted(text));
        self.settle();
    }

    /// Gives a text to Check my output, by the keyboard.
    fn check(&mut self, text: &str) {
        self.press_with(Modifiers::COMMAND, Key::K);
        self.send(Event::Text(text.to_owned()));
        self.press(Key::Enter);
    }

    /// Takes an item from the menu behind a button.
    fn choose(&mut self, menu: &str, item: &str) {
        self.click(menu);
        self.click(item);
    }

    fn step(&mut self) {
        self.harness.step();
        self.copied.extend(self.harness.output().platform_output.commands.iter().cloned());
    }

    fn run_until(&mut self, is_done: impl Fn(&mut Self) -> bool) {
        let started = Instant::now();
        while !is_done(self) {
            assert!(started.elapsed() < DEADLINE, "gave up waiting");
            std::thread::sleep(Duration::from_millis(2));
            self.step();
        }
    }

    /// Runs until input has been handled, jobs have ended and the layout has caught up.
    fn settle(&mut self) {
        for _ in 0..2 {
            (0..3).for_each(|_| self.step());
            self.run_until(|window| window.app().session.workers.activities().is_empty());
        }
    }

    fn write(&self, name: &str, text: &str) -> PathBuf {
        let path = self.folder.path().join(name);
        std::fs::write(&path, text).unwrap();
        path
    }

    fn will_reply(&self, reply: Reply) {
        self.dialogs.0.borrow_mut().reply = Some(reply);
    }

    fn open(&mut self, path: &Path) {
        self.will_reply(Reply::Chosen(path.to_owned()));
        self.click("Open…");
    }

    fn send(&mut self, event: Event) {
        self.harness.event(event);
        self.settle();
    }

    fn paste(&mut self, text: &str) {
        self.send(Event::Paste(text.to_owned()));
    }

    fn press(&mut self, key: Key) {
        self.press_with(Modifiers::NONE, key);
    }

    fn press_with(&mut self, modifiers: Modifiers, key: Key) {
        self.harness.key_press_modifiers(modifiers, key);
        self.settle();
    }

    fn click(&mut self, label: &str) {
        self.harness
            .get_all_by_label(label)
            .rfind(|node| node.accesskit_node().role() != Role::Label)
            .unwrap()
            .click_accesskit();
        self.settle();
    }

    fn rect_of(&self, label: &str) -> egui::Rect {
        self.harness.get_all_by_label(label).next_back().unwrap().rect()
    }

    fn scroll(&mut self, unit: egui::MouseWheelUnit, amount: f32) {
        let (phase, source) = (egui::TouchPhase::Move, egui::MouseWheelSource::Unknown);
        self.send(Event::MouseWheel {
            unit,
            delta: egui::vec2(0.0, amount),
            phase,
            source,
            modifiers: Modifiers::NONE,
        });
        self.settle();
    }

    fn drag(&mut self, from: Pos2, to: Pos2) {
        self.set_button(from, true);
        self.send(Event::PointerMoved(to));
        self.set_button(to, false);
        self.settle();
    }

    /// Replaces the text of a field.
    fn type_into(&mut self, label: &str, text: &str) {
        self.harness.get_by_role_and_label(Role::TextInput, label).focus();
        self.step();
        self.press_with(Modifiers::COMMAND, Key::A);
        self.send(Event::Text(text.to_owned()));
    }

    fn submit(&mut self, label: &str, text: &str) {
        self.type_into(label, text);
        self.press(Key::Enter);
    }

    fn position_of(&self, cell: Point) -> Pos2 {
        self.harness.state().app.page().canvas().position_of(cell).unwrap()
    }

    fn hover(&mut self, cell: Point) {
        self.send(Event::PointerMoved(self.position_of(cell)));
    }

    fn set_button(&mut self, pos: Pos2, pressed: bool) {
        self.harness.event(Event::PointerMoved(pos));
        self.harness.event(Event::PointerButton {
            pos,
            button: egui::PointerButton::Primary,
            pressed,
            modifiers: Modifiers::NONE,
        });
        self.step();
    }

    fn click_at(&mut self, position: Pos2) {
        self.set_button(position, true);
        self.set_button(position, false);
        self.settle();
    }

    fn click_cell(&mut self, cell: Point) {
        self.click_at(self.position_of(cell));
    }

    fn shows(&self, text: &str) -> bool {
        self.harness.query_all_by_label_contains(text).next().is_some()
    }

    #[track_caller]
    fn assert_shows(&self, text: &str) {
        assert!(self.shows(text), "the window does not show {text:?}");
    }

    fn answers(&mut self) -> Option<(usize, usize)> {
        crate::session::counts(self.app())
    }

    fn pixels(&mut self) -> image::RgbaImage {
        self.harness.render().unwrap()
    }

    /// The colour on screen in the middle of a cell.
    fn colour_of(&mut self, cell: Point) -> [u8; 4] {
        let position = self.position_of(cell);
        self.pixels().get_pixel(position.x as u32, position.y as u32).0
    }
}
