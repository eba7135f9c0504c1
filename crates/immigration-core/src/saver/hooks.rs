//! What the lab needs of a saver, and the screensaver does not.

use super::Saver;
use crate::picture::Camera;
use crate::settings::Setting;
use crate::{Edges, Rule, Size};

impl Saver {
    /// Changes whenever the board does, other than by a step.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// Sets the count, for a board that was saved part way.
    pub fn set_generation(&mut self, generation: u64) {
        self.game.set_generation(generation);
    }

    /// Looks through another camera, until the next change of screen or settings.
    pub fn look(&mut self, camera: Camera) {
        self.stale |= camera != self.camera;
        self.camera = camera;
    }

    /// Fixes the board's size, and moves the old top left corner to (`left`, `top`).
    pub fn reshape(&mut self, size: Size, left: isize, top: isize) {
        self.game.settings.set_number(Setting::Columns, size.columns() as f64);
        self.game.settings.set_number(Setting::Rows, size.rows() as f64);
        if size != self.game.board().size() {
            self.edit();
            self.game.resize(size, left, top);
        }
    }

    /// Changes the rules, and keeps the cells.
    pub fn set_rules(&mut self, rule: Rule, colors: u8, edges: Edges) {
        let settings = &mut self.game.settings;
        settings.rule = rule;
        settings.set_number(Setting::Colors, colors.into());
        settings.set_number(Setting::Edges, u8::from(edges == Edges::Dead).into());
        self.game.apply_settings();
        self.revise();
    }
}
