//! When the camera moves, and where to.

use super::glide::Glide;
use super::shot::Shot;
use super::subjects::{fiercest_fight, grown_pattern, whole_pattern};
use crate::settings::CameraMode;
use immigration_core::{Board, Edges};
use immigration_picture::View;

/// CSS pixels a second, to the right and down.
const DRIFT: [f64; 2] = [3.1, 1.7];
/// The camera takes this long to get under way, and to come to rest.
const STARTING_MS: f64 = 1500.0;
/// It follows a fight for this part of every cycle, counted from the start of a round.
const CLOSE_UP_MS: core::ops::Range<f64> = 30_000.0..56_000.0;
const CYCLE_MS: f64 = 100_000.0;
/// It looks at its subject this often.
const LOOK_MS: f64 = 1500.0;

/// How far the camera may move.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Freedom {
    /// The board is paused, or the viewer has asked for less motion.
    None,
    /// Pictures are too few for smooth motion. It finishes pulling back, and then holds still.
    Little,
    Full,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Subject {
    /// The whole map, and now and then a fight.
    Map,
    /// A pattern that it has not yet looked at.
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
    /// Its time passes at this rate, from 0 to 1.
    tempo: f64,
    ms_in_cycle: f64,
    ms_to_next_look: f64,
    is_moving: bool,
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
        is_moving: false,
    };

    /// About to find whatever is laid out on the board.
    pub const ON_PATTERN: Self = Self { subject: Subject::NewPattern, ..Self::AT_REST };

    /// Whether it moved when time last passed.
    pub fn is_moving(&self) -> bool {
        self.is_moving
    }

    /// What it shows of a wide view.
    pub fn view(&self, wide: &View, edges: Edges) -> View {
        let shot = self.glide.shot();
        // A close view that was chosen on another screen may reach past an edge on this one.
        if edges == Edges::Wrap { shot } else { shot.within(wide) }.view(&self.slid(wide))
    }

    /// Keeps a pattern in view, by a cut if it may not move. Call it before each picture.
    pub fn find_pattern(&mut self, board: &Board, wide: &View, mode: CameraMode, freedom: Freedom) {
        if self.subject == Subject::NewPattern && mode != CameraMode::Still {
            (self.subject, self.glide) = (Subject::Pattern, Glide::at(whole_pattern(board, wide)));
        }
        if self.subject == Subject::Pattern && freedom != Freedom::Full {
            let shot = grown_pattern(board, wide, self.glide.goal);
            if shot != self.glide.goal {
                self.glide = Glide::at(shot);
            }
        }
        if self.subject == Subject::Pattern && self.glide.goal == Shot::WIDE {
            self.subject = Subject::Map;
        }
    }

    pub fn pass_time(
        &mut self,
        elapsed_ms: f64,
        board: &Board,
        wide: &View,
        mode: CameraMode,
        freedom: Freedom,
    ) {
        if mode == CameraMode::Still || freedom == Freedom::None {
            (self.tempo, self.is_moving) = (0.0, false);
            return;
        }
        if freedom == Freedom::Little && self.subject == Subject::Map {
            (self.glide.goal, self.ms_in_cycle) = (Shot::WIDE, 0.0);
        }
        let has_reason = freedom == Freedom::Full || !self.glide.has_arrived();
        let change = elapsed_ms / STARTING_MS;
        self.tempo = if has_reason {
            (self.tempo + change).min(1.0)
        } else {
            (self.tempo - change).max(0.0)
        };
        let elapsed_ms = elapsed_ms * self.tempo;

        let drifts = self.subject == Subject::Map && board.edges() == Edges::Wrap;
        if drifts {
            let cells_a_pixel = wide.ratio / wide.scale;
            for (drifted, speed) in self.drifted.iter_mut().zip(DRIFT) {
                *drifted += speed * cells_a_pixel * elapsed_ms / 1000.0;
            }
        }
        self.ms_in_cycle =
            if self.ms_in_cycle < CYCLE_MS { self.ms_in_cycle + elapsed_ms } else { 0.0 };
        self.ms_to_next_look -= elapsed_ms;
        if self.ms_to_next_look < 0.0 && freedom == Freedom::Full {
            self.ms_to_next_look = LOOK_MS;
            self.glide.goal = self.next_goal(board, &self.slid(wide), mode);
        }
        self.is_moving = self.tempo > 0.0 && (drifts || !self.glide.has_arrived());
        self.glide.pass_time(elapsed_ms);
    }

    fn next_goal(&self, board: &Board, wide: &View, mode: CameraMode) -> Shot {
        let goal = self.glide.goal;
        if self.subject != Subject::Map {
            grown_pattern(board, wide, goal)
        } else if mode == CameraMode::Follow && CLOSE_UP_MS.contains(&self.ms_in_cycle) {
            // Once it has chosen a fight, it looks only near that one.
            fiercest_fight(
                board,
                wide,
                if goal == Shot::WIDE { goal } else { Shot { span: 0.12, ..goal } },
            )
        } else {
            Shot::WIDE
        }
    }

    fn slid(&self, wide: &View) -> View {
        Shot { offset: self.drifted, span: 1.0 }.view(wide)
    }
}
