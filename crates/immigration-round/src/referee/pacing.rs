//! The arc of a paced round: close for its first half, and then decided. It steers only by who
//! arrives and where, so between arrivals the game is exactly Life.

use crate::random::Random;
use crate::setup::Terms;
use immigration_core::Census;

/// Arrivals begin this far into the round, if the board has not gone quiet before.
const FIRST_ARRIVAL: f64 = 0.06;
/// A colour's chance of an arrival follows its share, raised to a power that climbs to this.
const GREATEST_POWER: f64 = 8.0;
/// By the end this many times as many arrive.
const GREATEST_RUSH: f64 = 3.0;
/// In the first half, a leader's chance of an arrival is this share of a dying colour's.
const LEADERS_CHANCE: f64 = 0.2;
/// A leader that is this far from an even share to the winning one has its rivals rescued, by up to
/// this many times as many arrivals. On a small board, luck alone would often end the round early.
const RUNAWAY: core::ops::Range<f64> = 0.3..0.75;
const RESCUE_RUSH: f64 = 8.0;

#[derive(Clone, Copy)]
pub(super) struct Pacing {
    /// From 0 at the start of the round to 1 at its intended end, and on.
    progress: f64,
    /// In the first half: from 0 while the round is close, to 1 when the leader is about to win.
    danger: f64,
    /// A leader's chance of an arrival in the first half, as a share of a dying colour's.
    leaders_chance: f64,
}

impl Pacing {
    /// `None` if the round is not paced. Once a player has joined, only a runaway leader is held
    /// back, or the referee would undo all that the player does.
    pub fn at(generation: u64, census: &Census, terms: &Terms, is_joined: bool) -> Option<Self> {
        let progress = generation as f64 / f64::from(terms.paced_length()?.get());
        let lead = f64::from(greatest(census)) / f64::from(census.population());
        let way_to_win = (lead - 0.5) / (terms.dominance / 100.0 - 0.5);
        let danger = (way_to_win - RUNAWAY.start) / (RUNAWAY.end - RUNAWAY.start);
        let danger = if progress < 0.5 { danger.clamp(0.0, 1.0) } else { 0.0 };
        let leaders_chance = if is_joined && danger == 0.0 { 1.0 } else { LEADERS_CHANCE };
        Some(Self { progress, danger, leaders_chance })
    }

    pub fn has_begun(self) -> bool {
        self.progress >= FIRST_ARRIVAL || self.danger > 0.0
    }

    /// How many times the usual number arrive.
    pub fn rush(self) -> f64 {
        1.0 + (GREATEST_RUSH - 1.0) * self.tension() + (RESCUE_RUSH - 1.0) * self.danger
    }

    /// Whether an arrival is an R-pentomino, which takes far more ground than a glider.
    pub fn sends_pentomino(self, random: &mut Random) -> bool {
        random.share() < self.tension() + self.danger
    }

    /// The colour of an arrival. It is one that is alive.
    pub fn draw_color(self, census: &Census, random: &mut Random) -> u8 {
        let most = greatest(census).max(1);
        // In the first half the weak are favoured, which keeps the round close.
        let weight = |count: &u32| match (*count, self.tension()) {
            (0, _) => 0.0,
            (count, 0.0) => 1.0 - f64::from(count) / f64::from(most) * (1.0 - self.leaders_chance),
            (count, tension) => {
                raised(f64::from(count) / f64::from(most), GREATEST_POWER * tension)
            }
        };
        let mut lot = random.share() * census.counts().iter().map(weight).sum::<f64>();
        let drawn = census.counts().iter().position(|count| {
            lot -= weight(count);
            lot < 0.0
        });
        drawn.map_or_else(|| census.leader().unwrap_or(1), |index| index as u8 + 1)
    }

    /// 0 all through the first half, and then it climbs to 1.
    fn tension(self) -> f64 {
        (2.0 * self.progress - 1.0).clamp(0.0, 1.0)
    }
}

fn greatest(census: &Census) -> u32 {
    census.counts().iter().copied().max().unwrap_or(0)
}

/// Exact at whole powers, and straight between them. `powf` needs `std`, and may differ between machines.
fn raised(base: f64, power: f64) -> f64 {
    let whole = (0..power as u32).fold(1.0, |product, _| product * base);
    whole * (1.0 + (base - 1.0) * (power - f64::from(power as u32)))
}
