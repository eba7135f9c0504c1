//! What the scoreboard and the finale show. Colours are `#rrggbbaa`, and shares are from 0 to 1.

use super::SaverEngine;
use crate::engine::picture::{Surface, css};
use immigration_picture::Screen;
use immigration_round::{self as round, percent};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// A colour in play.
#[derive(Tsify, Serialize)]
pub struct Team {
    name: String,
    ink: String,
    share: f64,
    /// The same, in words.
    percent: String,
}

/// A few words, with the ink of the team that they are about.
#[derive(Tsify, Serialize)]
pub struct Headline {
    text: String,
    ink: Option<String>,
    detail: String,
}

/// How a round stands.
#[derive(Tsify, Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Standing {
    /// Another number for each new board.
    round: u32,
    generation: f64,
    teams: Vec<Team>,
    /// The share that wins, if there is a referee.
    mark: Option<f64>,
    mark_percent: String,
    /// The generation that the round aims for, or else its limit.
    length: Option<u32>,
    goal: String,
    time_played: String,
    /// All of it, for a screen reader.
    summary: String,
    /// What its scene is.
    caption: Option<String>,
    /// What has just happened.
    call: Option<Headline>,
    /// How it ended, once a referee has ended it.
    result: Option<Headline>,
    /// What that means for a player who has joined.
    players_result: Option<&'static str>,
    /// Whether its rounds have calls and a finale.
    is_reporting: bool,
    is_finale: bool,
    /// Colours for a panel that suits the picture, and for words on it.
    panel: String,
    lettering: String,
}

/// The shares of a round, over its course.
#[derive(Tsify, Serialize)]
pub struct Chart {
    /// From 0 to 1.
    times: Vec<f64>,
    /// For each colour, its share at each of those times.
    shares: Vec<Vec<f64>>,
}

#[wasm_bindgen]
impl SaverEngine {
    /// How the round stands now.
    pub fn standing(&self) -> Result<Ts<Standing>, JsError> {
        let (standing, inks) = (self.saver.standing(), self.saver.solid_inks());
        let teams = standing.teams().zip(inks.colors).map(|((name, share), ink)| Team {
            name: name.into(),
            ink: css(ink),
            share,
            percent: percent(share),
        });
        let headline = |round::Headline { text, color, detail }| Headline {
            text,
            ink: color.map(|color| css(inks.of(color))),
            detail,
        };
        let team = self.settings().team_in_play();
        let standing = Standing {
            round: self.saver.round_count(),
            generation: self.generation(),
            teams: teams.collect(),
            mark: standing.mark(),
            mark_percent: percent(standing.mark().unwrap_or(1.0)),
            length: standing.length(),
            goal: standing.goal(),
            time_played: standing.time_played(self.settings().speed),
            summary: standing.summary(self.settings().speed),
            caption: self.saver.caption(),
            call: self.saver.call().and_then(|call| standing.call(call)).map(headline),
            result: standing.result().map(headline),
            players_result: team.and_then(|team| standing.result_for(team)),
            is_reporting: self.saver.is_reporting(),
            is_finale: self.saver.is_in_finale(),
            panel: css(inks.background),
            lettering: css(inks.lettering()),
        };
        Ok(standing.into_ts()?)
    }

    /// The shares of this round so far.
    pub fn chart(&self) -> Result<Ts<Chart>, JsError> {
        let round::Chart { times, shares } = self.saver.chart();
        Ok(Chart { times, shares }.into_ts()?)
    }

    /// The cell under a device pixel of the element, as its column and its row.
    #[wasm_bindgen(js_name = cellAt)]
    pub fn cell_at(&self, left: f64, top: f64) -> Option<Vec<usize>> {
        self.saver.cell_at([left, top]).map(Vec::from)
    }

    /// Gives the finale's map to a surface if a new picture is due, and says how far it has come.
    #[wasm_bindgen(js_name = drawReplay)]
    pub fn draw_replay(
        &mut self,
        width: usize,
        height: usize,
        ratio: f64,
        surface: &Surface,
    ) -> Result<f64, JsError> {
        if let Some(frame) = self.saver.next_replay_frame(Screen { width, height, ratio }) {
            self.output.draw(frame, surface)?;
        }
        Ok(self.saver.replay_progress())
    }
}
