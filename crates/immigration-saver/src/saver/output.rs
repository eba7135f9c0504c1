//! What a saver gives a shell to show: frames, standings and the finale.

use super::Saver;
use immigration_picture::{Frame, Inks, Screen, View};
use immigration_round::{Call, Chart, Source, Standing};

impl Saver {
    /// The frame to show, if a new one is due and safe at a time on the viewer's clock.
    pub fn next_frame(&mut self, now_ms: f64) -> Option<Frame<'_>> {
        let board = self.round.board();
        let view =
            self.display.update(board, &mut self.phase).then(|| self.display.view(board))??;
        self.display.picture.guarded_frame(board, view, now_ms)
    }

    /// The present picture in full detail, for a screen of some other size.
    pub fn frame_on(&mut self, width: usize, height: usize) -> Option<Frame<'_>> {
        let view = self.update_for([width, height])?;
        Some(self.picture().frame(self.round.board(), view).in_full_detail())
    }

    /// The same as a frame of a film, if it is safe to show at a time in that.
    pub fn film_frame(&mut self, width: usize, height: usize, now_ms: f64) -> Option<Frame<'_>> {
        let view = View { ratio: 1.0, ..self.update_for([width, height])? };
        self.display.picture.guarded_frame(self.round.board(), view, now_ms)
    }

    /// The cell under a device pixel of the screen, wherever the camera is.
    pub fn cell_at(&self, pixel: [f64; 2]) -> Option<[usize; 2]> {
        let board = self.round.board();
        Some(self.display.view(board)?.cell_at(pixel, board.size(), board.edges()))
    }

    /// How the round stands now.
    pub fn standing(&self) -> Standing<'_> {
        Standing::new(&self.round, self.settings.team_names(self.round.setup().seed))
    }

    /// One line on what the round's scene is, if it has one.
    pub fn caption(&self) -> Option<String> {
        self.scene_layer.caption(&self.settings).filter(|_| self.round.source() == Source::Seed)
    }

    /// What has just happened.
    pub fn call(&self) -> Option<Call> {
        self.report.call()
    }

    /// This round's inks, on the palette's own background if theirs can be seen through.
    pub fn solid_inks(&self) -> Inks {
        let usual = self.settings.palette.inks(self.round.setup().seed).background;
        let inks = self.picture().style().inks;
        if inks.background.is_opaque() { inks } else { Inks { background: usual, ..inks } }
    }

    /// Whether the round is over, and its finale is on show.
    pub fn is_in_finale(&self) -> bool {
        self.phase.is_finale()
    }

    /// The shares of this round so far. It is recorded only while it would have a finale.
    pub fn chart(&self) -> Chart {
        self.report.record.chart(self.settings.colors_in_play())
    }

    /// How far the finale's replay has come, from 0 to 1.
    pub fn replay_progress(&self) -> f64 {
        self.report.replay.as_ref().map_or(0.0, |replay| replay.progress())
    }

    /// The replay's frame on a screen, if a new one is due.
    pub fn next_replay_frame(&mut self, screen: Screen) -> Option<Frame<'_>> {
        let inks = self.solid_inks();
        let replay = self.report.replay.as_mut().filter(|_| screen.has_area())?;
        replay.next_frame(&self.report.record, inks, screen)
    }

    /// Brings the picture up to date, and gives its view on a screen of some other size.
    fn update_for(&mut self, pixels: [usize; 2]) -> Option<View> {
        if self.display.update(self.round.board(), &mut self.phase) {
            // The real screen has yet to see it.
            self.display.picture.request_frame();
        }
        self.display.view_on(self.round.board(), pixels, self.framing())
    }
}
