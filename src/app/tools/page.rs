//! Where the open tool is shown. Each tool's file implements `Shows` for this.

use egui::Ui;

use crate::app::link::Link;

pub struct Page<'a> {
    pub ui: &'a mut Ui,
    pub link: Link<'a>,
}
