//! What part of the board is shown. The camera never changes a cell, and nothing that it does is
//! part of a round, so it may follow time.

mod glide;
mod shot;
mod subjects;

use crate::settings::CameraMode;
use glide::Glide;
use immigration_core::{Board, Edges};
use immigration_picture::View;
use shot::Shot;
use std::ops::Range;
use subjects::{fiercest_fight, grown_pattern, whole_pattern};

/// CSS pixels a second, to the right and down.
const DRIFT: [f64; 2] = [3.1, 1.7];
/// A glide takes about this long to get under way, and this long to slow down.
const STARTING_MS: f64 = 1500.0;
const BRAKING_MS: f64 = 400.0;
/// It slows as the picture comes this near to the limit on flashing, but never quite stops.
const SLOWING: Range<f64> = 0.35..0.62;
const SLOWEST_TEMPO: f64 = 0.08;
/// It follows a fight for this part of every cycle, counted from the start of a round.
const CLOSE_UP_MS: Range<f64> = 30_000.0..56_000.0;
const CYCLE_MS: f64 = 100_000.0;
/// It looks at its subject this often.
const LOOK_MS: f64 = 1500.0;
/// If it may not glide out of a close-up for this long while the game plays, it cuts instead.
const LONGEST_HOLD_MS: f64 = 5000.0;

#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    /// The whole map, and now and then a fight.
    Map,
    /// A board that is laid out by hand, where it has yet to find any cell.
    NewPattern,
    /// A pattern, until that outgrows the close view.
    Pattern,
}

#[derive(Clone)]
pub(crate) struct Camera {
    subject: Subject,
    glide: Glide,
    /// How far the wide view has slid, in columns and rows.
    drifted: [f64; 2],
    /// The time of its glides passes at this rate, from 0 to 1.
    tempo: f64,
    ms_in_cycle: f64,
    ms_to_next_look: f64,
    ms_held: f64,
}

impl Camera {
    /// At rest on the wide view.
    pub const AT_REST: Self = Self {
        subject: Subject::Map,
        glide: Glide::at(Shot::WIDE),
        drifted: [0.0; 2],
        tempo: 0.0,
        ms_in_cycle: 0.0,
        ms_to_next_look: 0.0,
        ms_held: 0.0,
    };

    /// About to find whatever is laid out on the board.
    pub const ON_PATTERN: Self = Self { subject: Subject::NewPattern, ..Self::AT_REST };

    /// Whether it goes on moving, if it may.
    pub fn is_moving(&self, edges: Edges) -> bool {
        self.drifts(edges) || self.tempo > 0.0 && !self.glide.has_arrived()
    }

    /// What it shows of a wide view.
    pub fn view(&self, wide: &View, edges: Edges) -> View {
        let shot = self.glide.shot();
        // A close view that was chosen on another screen may reach past an edge on this one.
        if edges == Edges::Wrap { shot } else { shot.within(wide) }.view(&self.slid(wide))
    }

    /// Finds a pattern, and keeps it in view by cuts while it may not glide. Call it for each picture.
    pub fn find_pattern(&mut self, board: &Board, wide: &View, may_glide: bool) {
        let shot = match self.subject {
            Subject::NewPattern => whole_pattern(board, wide),
            Subject::Pattern if !may_glide => Some(grown_pattern(board, wide, self.glide.goal))
                .filter(|shot| *shot != self.glide.goal),
            _ => None,
        };
        if let Some(shot) = shot {
            (self.subject, self.glide) = (Subject::Pattern, Glide::at(shot));
        }
        if self.subject == Subject::Pattern && self.glide.goal == Shot::WIDE {
            self.subject = Subject::Map;
        }
    }

    /// Slides the wide view. That is under a pixel in a picture, so it needs no smooth pace.
    pub fn drift(&mut self, elapsed_ms: f64, edges: Edges, wide: &View) {
        if self.drifts(edges) {
            let cells_a_pixel = wide.ratio / wide.scale;
            for (drifted, speed) in self.drifted.iter_mut().zip(DRIFT) {
                *drifted += speed * cells_a_pixel * elapsed_ms / 1000.0;
            }
        }
    }

    /// Lets time pass while it may not glide. It says whether it cut away from a close-up.
    pub fn hold(&mut self, elapsed_ms: f64) -> bool {
        (self.tempo, self.ms_held) = (0.0, self.ms_held + elapsed_ms);
        let wider = if self.subject == Subject::Map { Shot::WIDE } else { self.glide.goal };
        let cuts = self.ms_held > LONGEST_HOLD_MS && self.glide.shot() != wider;
        if cuts {
            (self.glide, self.ms_in_cycle) = (Glide::at(wider), 0.0);
        }
        cuts
    }

    /// Gets a glide under way, or slows it. Cells that sweep over the screen add to its flashing.
    pub fn adjust_tempo(&mut self, elapsed_ms: f64, nearness_to_flash_limit: f64) {
        let room = (SLOWING.end - nearness_to_flash_limit) / (SLOWING.end - SLOWING.start);
        let gap = room.clamp(SLOWEST_TEMPO, 1.0) - self.tempo;
        self.tempo += gap * elapsed_ms / if gap > 0.0 { STARTING_MS } else { BRAKING_MS };
    }

    /// Lets time pass while it may glide.
    pub fn roam(&mut self, elapsed_ms: f64, board: &Board, wide: &View, mode: CameraMode) {
        self.ms_held = 0.0;
        let elapsed_ms = elapsed_ms * self.tempo;
        self.ms_in_cycle =
            if self.ms_in_cycle < CYCLE_MS { self.ms_in_cycle + elapsed_ms } else { 0.0 };
        self.ms_to_next_look -= elapsed_ms;
        if self.ms_to_next_look < 0.0 {
            self.ms_to_next_look = LOOK_MS;
            self.glide.goal = self.next_goal(board, &self.slid(wide), mode);
        }
        self.glide.pass_time(elapsed_ms);
    }

    fn drifts(&self, edges: Edges) -> bool {
        self.subject == Subject::Map && edges == Edges::Wrap
    }

    fn next_goal(&self, board: &Board, wide: &View, mode: CameraMode) -> Shot {
        let goal = self.glide.goal;
        if self.subject != Subject::Map {
            grown_pattern(board, wide, goal)
        } else if mode == CameraMode::Follow && CLOSE_UP_MS.contains(&self.ms_in_cycle) {
            // Once it has chosen a fight, it looks only near that one.
            let around = if goal == Shot::WIDE { goal } else { Shot { span: 0.12, ..goal } };
            fiercest_fight(board, wide, around).unwrap_or(goal)
        } else {
            Shot::WIDE
        }
    }

    fn slid(&self, wide: &View) -> View {
        Shot { offset: self.drifted, span: 1.0 }.view(wide)
    }
}
