//! All that an animated look remembers, and its motion from one generation to the next.

use super::claims::{Conditions, Weigher};
use super::heat::{HOTTEST, HeatMap};
use super::land::{Land, Samples};
use super::shade::ShadeMap;
use super::spots::Spots;
use super::survey::survey;
use crate::lanes::fraction;
use crate::look::LookParameters;
use core::mem::take;
use immigration_core::{Board, Region, Size};

/// Cells take this share of a generation to swell or fade, and then rest.
const SWELLING: f64 = 0.85;
/// Coasts and light take at least this long to follow, which calms them in a fast game.
const GLIDING_MS: f64 = 200.0;
/// A coast follows who has held the ground for about this long, or it would jitter in a fight.
const HOLDING_MS: f64 = 450.0;
/// As they glide anyway, the land need not be surveyed more often than this.
const SURVEY_MS: f64 = 90.0;

#[derive(Clone)]
pub(crate) struct Animation {
    pub spots: Spots,
    pub land: Land,
    /// That of the last few surveys.
    pub calm: f32,
    heat: HeatMap,
    /// What the land is gliding to.
    goal: Land,
    weigher: Weigher,
    ms_to_swell: f64,
    ms_to_glide: f64,
    ms_since_survey: f64,
    /// Until every cell is cold, if the board stays as it is.
    warm_generations: u8,
    has_new_cells: bool,
    /// Until the coasts have caught up with the cells.
    ms_to_survey_for: f64,
}

/// How much time a picture stands for.
#[derive(Clone, Copy)]
pub(crate) struct Moment {
    pub elapsed_ms: f64,
    /// The length of a generation.
    pub generation_ms: f64,
}

impl Animation {
    pub fn new(size: Size) -> Self {
        Self {
            spots: Spots::new(size),
            land: Land::default(),
            calm: 0.0,
            heat: HeatMap::new(size),
            goal: Land::default(),
            weigher: Weigher::default(),
            ms_to_swell: 0.0,
            ms_to_glide: 0.0,
            ms_since_survey: 0.0,
            warm_generations: HOTTEST,
            has_new_cells: true,
            ms_to_survey_for: 0.0,
        }
    }

    /// Forgets the heat. The next picture must not be eased from the last.
    pub fn reset(&mut self, size: Size) {
        for plane in [&mut self.heat.plane, &mut self.spots.sizes, &mut self.spots.tones] {
            plane.reset(size);
        }
    }

    /// Follows the board to another size. The next picture must not be eased from the last.
    pub fn resize(&mut self, size: Size, left: isize, top: isize) {
        self.heat.plane.resize(size, left, top);
        self.spots = Spots::new(size);
    }

    /// Says that the cells or the style have changed, other than by a step.
    pub fn note_change(&mut self) {
        self.warm_generations = HOTTEST;
        self.has_new_cells = true;
    }

    /// Says whether there is anything new to see after the step.
    pub fn before_step(&mut self, board: &Board, will_change: bool) -> bool {
        board.active_regions().for_each(|region| self.heat.observe(board, region));
        self.heat.step();
        self.has_new_cells |= will_change || self.warm_generations > 0;
        self.warm_generations =
            if will_change { HOTTEST } else { self.warm_generations.saturating_sub(1) };
        self.has_new_cells
    }

    /// Whether the next picture would differ from the last.
    pub fn is_moving(&self) -> bool {
        self.has_new_cells
            || self.ms_to_survey_for > 0.0
            || self.ms_to_swell > 0.0
            || self.ms_to_glide > 0.0
    }

    /// Moves towards the board as it is now. Without a `moment` it goes all the way.
    pub fn update(
        &mut self,
        board: &Board,
        shades: &ShadeMap,
        parameters: &LookParameters,
        moment: Option<Moment>,
    ) {
        if moment.is_some() && !self.is_moving() {
            return;
        }
        let Moment { elapsed_ms, generation_ms } =
            moment.unwrap_or(Moment { elapsed_ms: f64::INFINITY, generation_ms: 0.0 });
        let has_new_cells = take(&mut self.has_new_cells);
        if has_new_cells {
            self.heat.cool();
            self.heat.observe(board, Region::whole(board.size()));
            self.ms_to_swell = generation_ms * SWELLING;
            self.ms_to_survey_for = 4.0 * HOLDING_MS;
        }
        self.ms_since_survey += elapsed_ms;
        // Drops are the cells themselves, so they cannot lag.
        let is_due = self.ms_since_survey >= SURVEY_MS || parameters.has_drops && has_new_cells;
        if moment.is_none() || is_due && self.ms_to_survey_for > 0.0 {
            self.survey(board, shades, parameters, moment.is_some());
            let least_ms = if parameters.has_drops { 0.0 } else { GLIDING_MS };
            // A survey between two slow generations keeps to the time of the first.
            self.ms_to_glide =
                if has_new_cells { generation_ms } else { self.ms_to_glide }.max(least_ms);
        }
        self.spots.ease(
            shades,
            &self.heat,
            parameters,
            progress(&mut self.ms_to_swell, elapsed_ms),
        );
        self.land.ease(&self.goal, progress(&mut self.ms_to_glide, elapsed_ms));
    }

    fn survey(
        &mut self,
        board: &Board,
        shades: &ShadeMap,
        parameters: &LookParameters,
        is_gradual: bool,
    ) {
        let novelty = if is_gradual {
            self.ms_since_survey / (self.ms_since_survey + HOLDING_MS)
        } else {
            1.0
        };
        let samples = Samples::of(board.size());
        self.land.resize(samples);
        self.goal.resize(samples);
        let Conditions { exposure, calm } = self.weigher.weigh(
            shades,
            &self.heat,
            board.edges(),
            parameters,
            fraction(novelty as f32),
        );
        survey(&self.weigher.claims, exposure, samples, parameters, &mut self.goal);
        self.calm += (calm - self.calm) * novelty as f32;
        self.ms_to_survey_for -= take(&mut self.ms_since_survey);
    }
}

/// Counts some time off what is left of a motion, and gives the fraction of the way that it covers.
fn progress(ms_left: &mut f64, elapsed_ms: f64) -> i16 {
    // A sliver of motion is not worth a picture of its own.
    let share = if *ms_left > 1.2 * elapsed_ms { elapsed_ms / *ms_left } else { 1.0 };
    *ms_left *= 1.0 - share;
    fraction(share as f32)
}
