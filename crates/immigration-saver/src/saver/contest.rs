//! Telling an audience how the round stands, and letting it join in.

use super::state::Saver;
use crate::interventions::Intervention;
use crate::referee::{Arrival, Verdict};
use crate::settings::Settings;
use crate::story::{Call, Chart, shares, team_names};
use alloc::string::String;
use alloc::vec::Vec;
use immigration_picture::{Frame, Inks, Rgba, Screen};

/// A player waits this long between two presses that land settlers.
pub const LAUNCH_WAIT_MS: u32 = 6000;

/// A colour in play.
pub struct Team {
    /// No other has it.
    pub name: String,
    /// The colour of its cells.
    pub ink: Rgba,
    /// Of the live cells, from 0 to 1.
    pub share: f64,
}

/// How a round stands.
pub struct Standing {
    /// Starting with colour 1.
    pub teams: Vec<Team>,
    /// The colour with the most cells, unless two tie.
    pub leader: Option<u8>,
    /// The share that wins, if there is a referee.
    pub mark: Option<f64>,
    /// The generation that the round aims for, or else its limit.
    pub length: Option<u32>,
    /// Whether it aims for that.
    pub is_paced: bool,
    /// Whether it ends when the minute turns, and so has no length.
    pub is_timed: bool,
    /// What has just happened.
    pub call: Option<Call>,
    /// How it ended, during its finale.
    pub verdict: Option<Verdict>,
}

impl Settings {
    /// The names of all eight colours in the round with this seed, whether or not they are in play.
    pub fn team_names(&self, seed: u32) -> Vec<String> {
        team_names(&self.teams, &self.palette.inks(seed).colors)
    }
}

impl Saver {
    /// Gives every round a finale, as on the pages, or only those with `scoreboard`.
    pub fn set_presented(&mut self, is_presented: bool) {
        self.is_presented = is_presented;
    }

    /// Counts the boards that it has started, seeded or not.
    pub fn round(&self) -> u32 {
        self.round
    }

    /// How the round stands now.
    pub fn standing(&self) -> Standing {
        let (settings, census) = (&self.settings, self.game.board().census());
        let inks = &self.inks().colors[..settings.colors_in_play().into()];
        let teams = team_names(&settings.teams, inks).into_iter().zip(inks).zip(shares(&census));
        let referee = self.game.referee(settings);
        let paced_length =
            settings.paced_length().filter(|_| referee.is_some_and(|referee| referee.may_pace()));
        let length = referee.and(paced_length.or(settings.round_limit));
        Standing {
            teams: teams.map(|((name, &ink), share)| Team { name, ink, share }).collect(),
            leader: census.leader(),
            mark: referee.map(|_| settings.dominance / 100.0),
            length: length.filter(|_| !self.is_clock_round()).map(u32::from),
            is_timed: self.is_clock_round(),
            is_paced: paced_length.is_some(),
            call: self.commentary.call(&census),
            verdict: self.phase.finale(),
        }
    }

    /// This round's inks, on the palette's own background if theirs can be seen through.
    pub fn solid_inks(&self) -> Inks {
        let usual = self.settings.palette.inks(self.game.seed()).background;
        let inks = *self.inks();
        if inks.background.is_opaque() { inks } else { Inks { background: usual, ..inks } }
    }

    /// The shares of this round so far. It is recorded only while it would have a finale.
    pub fn chart(&self) -> Chart {
        self.record.chart(self.settings.colors_in_play())
    }

    /// How far the finale's replay has come, from 0 to 1.
    pub fn replay_progress(&self) -> f64 {
        self.replay.as_ref().map_or(0.0, |replay| replay.progress())
    }

    /// The replay's picture on a screen, if a new one is due.
    pub fn next_replay_frame(&mut self, screen: Screen) -> Option<Frame<'_>> {
        let inks = self.solid_inks();
        let replay = self.replay.as_mut().filter(|_| screen.has_area())?;
        replay.next_frame(&self.record, inks, screen)
    }

    /// The cell under a device pixel of the screen, wherever the camera is.
    pub fn cell_at(&self, pixel: [f64; 2]) -> Option<[usize; 2]> {
        let board = self.game.board();
        Some(self.view(&self.wide_view?).cell_at(pixel, board.size(), board.edges()))
    }

    /// Lands settlers at or near a cell, and says whether there was room. A round that is over has none.
    ///
    /// # Panics
    /// If the cell is off the board, or the colour is above 8.
    pub fn launch(&mut self, aim: Arrival) -> bool {
        let mark = |Arrival { x, y, color }| self.scene.note_arrival(x, y, color);
        let has_landed = !self.phase.is_over() && self.game.launch(aim, mark);
        if has_landed {
            self.is_still = false;
            self.note_intervention(Intervention::Launch(aim));
        }
        has_landed
    }

    /// Whether the round is recorded and called, for a scoreboard or a finale.
    pub(super) fn has_audience(&self) -> bool {
        self.is_presented || self.settings.scoreboard
    }
}
