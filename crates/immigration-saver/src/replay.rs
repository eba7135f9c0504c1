//! The map of a round that is over, played again in a few seconds.

use crate::display::Display;
use immigration_core::{Board, Edges, Size};
use immigration_picture::{Frame, Inks, Look, Picture, Playback, Screen, Style, Territory, View};
use immigration_round::Record;

/// It waits this long, while the finale fades in.
const LEAD_IN_MS: f64 = 700.0;
const LONGEST_MS: f64 = 5500.0;
/// A very short round is not stretched to that.
const MS_A_GENERATION: f64 = 60.0;
/// The maps change about this often, which is how fast the coasts should glide.
const MAPS_A_SECOND: f64 = 10.0;

#[derive(Clone)]
pub(crate) struct Replay {
    picture: Picture,
    /// A picture shows a board, and this one stays empty.
    board: Board,
    length_ms: f64,
    age_ms: f64,
    /// Which map was last shown, and on what.
    shown: Option<(usize, Screen)>,
}

impl Replay {
    /// For a viewer who has asked for less motion, it shows only the last map.
    pub fn new(size: Size, edges: Edges, generations: u64, display: &Display) -> Self {
        let (mut picture, mut board) = (Picture::new(size), Board::new(size));
        board.set_edges(edges);
        picture.set_speed(MAPS_A_SECOND);
        picture.pace_mut().limit_ms = display.picture.pace().limit_ms;
        picture.set_playback(Playback::Painted);
        let length_ms = (generations.max(1) as f64 * MS_A_GENERATION).min(LONGEST_MS);
        let age_ms = if display.reduces_motion { LEAD_IN_MS + length_ms } else { 0.0 };
        Self { picture, board, length_ms, age_ms, shown: None }
    }

    pub fn pass_time(&mut self, elapsed_ms: f64) {
        self.age_ms += elapsed_ms;
        self.picture.pass_time(elapsed_ms);
    }

    /// How far it has come, from 0 to 1.
    pub fn progress(&self) -> f64 {
        ((self.age_ms - LEAD_IN_MS) / self.length_ms).clamp(0.0, 1.0)
    }

    /// The whole map on a screen, if a new picture of it is due.
    pub fn next_frame(
        &mut self,
        record: &Record<Territory>,
        inks: Inks,
        screen: Screen,
    ) -> Option<Frame<'_>> {
        let (index, territory) = record.map_at(self.progress())?;
        self.picture.set_style(Style {
            look: Look::Replay,
            inks,
            shows_territory: true,
            ..Style::default()
        });
        let last = self.shown.replace((index, screen));
        if last.is_none_or(|(last, _)| last != index) {
            self.picture.show_territory(territory);
        }
        if last.is_none_or(|(_, last)| last != screen) {
            self.picture.request_frame();
        }
        let view = View::whole(self.board.size(), screen);
        let is_due = self.picture.update(&self.board, view.width * view.height);
        is_due.then(|| self.picture.guarded_frame(&self.board, view, self.age_ms))?
    }
}
