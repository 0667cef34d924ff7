//! The canvas of both puzzles: zooming, panning, picking and drawing.

pub mod cells;
mod minimap;

use egui::{Button, CursorIcon, Id, Popup, Rect, Response, Role, Sense, Ui, WidgetInfo, vec2};
use kurbo::Insets;

use self::cells::Cells;
use self::minimap::Minimap;
use crate::app::command::Command;
use crate::app::export::InView;
use crate::app::platform::scrolling::Scroller;
use crate::app::session::Session;
use crate::app::session::settings::Scrolling;
use crate::app::widgets::paint::{self, Screen};
use crate::app::widgets::{focus, menu};
use crate::render::Picture;
use crate::render::camera::{Camera, Stage};
use crate::render::view::{self, Pixel, View};
use crate::solver::{Point, Size};

const KEY_ZOOM: f64 = 1.4;
/// An arrow key pans by this many points.
const KEY_PAN: f64 = 60.0;
const ZOOM_PER_SCROLLED_POINT: f32 = 0.004;

#[derive(Default)]
pub struct Canvas {
    cells: Cells,
    minimap: Minimap,
    scroller: Scroller,
    /// Where the picture was last drawn.
    viewpoint: Option<Viewpoint>,
    pointer: Option<Pixel>,
    hovered: Option<Point>,
    /// The cell that the open context menu is about.
    menu_cell: Option<Point>,
    has_panned: bool,
}

#[derive(Clone, Copy)]
struct Viewpoint {
    stage: Stage,
    camera: Camera,
    #[cfg_attr(not(feature = "internals"), expect(dead_code, reason = "tests aim the pointer with it"))]
    screen: Screen,
}

/// The canvas as it is laid out in this frame.
pub struct Surface {
    pub response: Response,
    pub stage: Stage,
    pub screen: Screen,
    plot: Rect,
}

/// What a click or Enter on the picture was on.
pub enum Click {
    Cell(Point),
    Beside,
}

impl Surface {
    /// Lays out `cells` in `area`, with `margins` around them for the axes.
    pub fn new(ui: &Ui, area: Rect, name: &str, cells: Size, margins: Insets) -> Self {
        let plot = Rect::from_min_max(
            area.min + vec2(margins.x0 as f32, margins.y0 as f32),
            area.max - vec2(margins.x1 as f32, margins.y1 as f32),
        );
        let pixels = (plot.size() * ui.pixels_per_point()).max(egui::Vec2::splat(1.0));
        let pixels = Size::new(pixels.x as usize, pixels.y as usize);
        // The room at the left is the side panel's edge, and the rest is for the ring of the keyboard.
        let response = ui.interact(area.shrink(5.0), Canvas::id(), Sense::click_and_drag());
        response.widget_info(|| WidgetInfo::labeled(Role::Image, true, name));
        let stage = Stage { cells, pixels, unit: ui.pixels_per_point().into() };
        Self { response, stage, screen: Screen::new(ui.painter(), plot.min), plot }
    }

    pub fn click(&self, camera: Camera) -> Option<Click> {
        // A click that closes a menu is for that alone.
        if !self.response.clicked() || Popup::is_any_open(&self.response.ctx) {
            return None;
        }
        Some(camera.view(&self.stage).pick(self.aim(), self.stage.cells).map_or(Click::Beside, Click::Cell))
    }

    /// The pixel of a click. Enter, from the keyboard, means the middle of the view.
    pub fn aim(&self) -> Pixel {
        let middle = (view::extent(self.stage.pixels) / 2.0).to_point();
        self.response.interact_pointer_pos().map_or(middle, |position| self.screen.pixel(position))
    }
}

impl Canvas {
    /// The picture is the one control that leaves the arrow keys to the commands while it has the keyboard.
    pub fn id() -> Id {
        Id::unique("canvas")
    }

    pub fn hovered(&self) -> Option<Point> {
        self.hovered
    }

    /// Finds the hovered cell anew, since a magnified row is not where the camera puts it.
    pub fn correct_hovered(&mut self, cell_at: impl Fn(Pixel) -> Option<Point>) {
        self.hovered = self.pointer().and_then(cell_at);
    }

    /// The pixel that is pointed at, if it is on a cell.
    pub fn pointer(&self) -> Option<Pixel> {
        self.hovered.and(self.pointer)
    }

    /// Whether the user has panned since this was last asked.
    pub fn take_pan(&mut self) -> bool {
        std::mem::take(&mut self.has_panned)
    }

    /// Whether scrolling pans, with the device that last scrolled.
    pub fn scrolls_to_pan(&self, scrolling: Scrolling) -> bool {
        match scrolling {
            Scrolling::ByDevice => self.scroller.is_trackpad(),
            always => always == Scrolling::Pans,
        }
    }

    /// Where on screen the middle of a cell was last drawn.
    #[cfg(feature = "internals")]
    pub fn position_of(&self, cell: Point) -> Option<egui::Pos2> {
        let Viewpoint { stage, camera, screen } = self.viewpoint?;
        Some(screen.position(camera.view(&stage).cell_rect(cell).center()))
    }

    /// What was last in view.
    pub fn in_view(&self) -> Option<InView> {
        let Viewpoint { stage, camera, .. } = self.viewpoint?;
        let view = camera.view(&stage);
        Some(InView { block: view.visible_block(stage.cells)?, zoom: view.zoom() })
    }

    pub fn is_fitted(&self) -> bool {
        self.viewpoint.is_none_or(|viewpoint| viewpoint.camera == Camera::Fitted)
    }

    pub fn magnification(&self) -> f64 {
        self.viewpoint.map_or(1.0, |viewpoint| viewpoint.camera.magnification(&viewpoint.stage))
    }

    /// Carries out a command that moves the camera, and ignores any other.
    pub fn run(&mut self, command: Command, camera: &mut Camera) {
        let Some(Viewpoint { stage, .. }) = self.viewpoint else { return };
        let pivot = self.pointer.unwrap_or(camera.view(&stage).rect().center());
        match command {
            Command::Fit => *camera = Camera::Fitted,
            Command::ZoomIn => camera.zoom_at(&stage, pivot, KEY_ZOOM),
            Command::ZoomOut => camera.zoom_at(&stage, pivot, KEY_ZOOM.recip()),
            _ => {
                if let Some(toward) = command.pan_direction() {
                    camera.pan(&stage, -view::heading(toward) * KEY_PAN * stage.unit);
                    self.has_panned = true;
                }
            }
        }
    }

    /// Moves the camera as the pointer asks. A drag pans, unless it `is_drawing`.
    pub fn steer(&mut self, surface: &Surface, camera: &mut Camera, scrolling: Scrolling, is_drawing: bool) {
        let Surface { response, stage, screen, .. } = surface;
        let context = &response.ctx;
        focus::take_arrows_and_leave_space(response);
        self.pointer = response.hover_pos().map(|position| screen.pixel(position));

        let is_panning = response.dragged() && !is_drawing;
        let mut shift = egui::Vec2::ZERO;
        if is_panning {
            context.set_cursor_icon(CursorIcon::Grabbing);
            shift += response.drag_delta();
        }
        if let Some(pivot) = self.pointer {
            let (scroll, mut zoom) = context.input(|input| {
                self.scroller.observe(input);
                (input.smooth_scroll_delta(), input.zoom_delta())
            });
            if self.scrolls_to_pan(scrolling) {
                shift += scroll;
            } else {
                zoom *= (scroll.y * ZOOM_PER_SCROLLED_POINT).exp();
                shift.x += scroll.x;
            }
            if (zoom - 1.0).abs() > f32::EPSILON {
                camera.zoom_at(stage, pivot, zoom.into());
            }
        }
        if shift != egui::Vec2::ZERO {
            camera.pan(stage, kurbo::Vec2::new(shift.x.into(), shift.y.into()) * stage.unit);
            self.has_panned = true;
        }
        self.hovered = if is_panning {
            None
        } else {
            self.pointer.and_then(|at| camera.view(stage).pick(at, stage.cells))
        };
        if response.secondary_clicked() {
            self.menu_cell = self.hovered;
        }
    }

    /// Draws the picture with its axes, and with its colour bar if it `has_key`. The minimap may move the camera.
    pub fn paint(
        &mut self,
        ui: &Ui,
        surface: &Surface,
        picture: &Picture,
        has_key: bool,
        camera: &mut Camera,
    ) {
        let &Surface { plot, screen, .. } = surface;
        // The picture may have changed its size since the surface was laid out.
        let stage = Stage { cells: picture.extent(), ..surface.stage };
        let view: View = camera.view(&stage);
        self.viewpoint = Some(Viewpoint { stage, camera: *camera, screen });

        self.cells.show(ui.painter(), picture, view, plot.min);
        let around = if has_key { picture.surround(&view) } else { picture.axes(&view) };
        paint::sketch(ui.painter(), around, plot.min);
        let (overlay, minimap) = self.minimap.make_room(picture, &view);
        // Markers on the outermost cells may overhang, but nothing of a picture that is cut off.
        let overhang = if *camera == Camera::Fitted { 8.0 } else { 0.0 };
        paint::sketch(&ui.painter().with_clip_rect(plot.expand(overhang)), overlay, plot.min);
        if let Some(place) = minimap
            && let Some(centre) = self.minimap.show(ui, picture, &view, screen.rect(place))
        {
            camera.centre_on(&stage, centre);
            self.has_panned = true;
        }
    }

    /// The cell that the last right click was on.
    pub fn menu_cell(&self) -> Option<Point> {
        self.menu_cell
    }
}

/// The menu of a right click. `for_cell` adds what applies to the cell, if the click was on one.
pub fn context_menu(surface: &Surface, has_pin: bool, for_cell: impl FnOnce(&mut Ui)) {
    let contents = |ui: &mut Ui| {
        for_cell(ui);
        for command in [Command::Unpin, Command::Fit, Command::CopyPicture, Command::ExportWithOptions] {
            if (has_pin || command != Command::Unpin) && menu::command(ui, command, true, false) {
                command.queue(ui);
            }
        }
    };
    menu::show(Popup::context_menu(&surface.response), Box::new(contents));
}

/// The last items about one cell, which are the same in both puzzles. `position` is how the cell is named.
pub fn cell_items(ui: &mut Ui, cell: Point, position: &str, camera: &mut Camera, session: &mut Session) {
    if menu::item(ui, Button::new("Zoom in here")).clicked() {
        *camera = Camera::framing(cell, Size::square(1));
    }
    if menu::item(ui, Button::new("Copy the position")).clicked() {
        ui.copy_text(position.to_owned());
        session.messages.confirm(format!("Copied “{position}”"));
    }
    ui.separator();
}
