//! What an object is.

use super::apgcode::apgcode;
use super::shape::Course;

/// The objects that soups most often leave in Life, by their codes.
const NAMES: &[(&str, &str)] = &[
    ("xs4_33", "block"),
    ("xp2_7", "blinker"),
    ("xs6_696", "beehive"),
    ("xq4_153", "glider"),
    ("xs7_2596", "loaf"),
    ("xs5_253", "boat"),
    ("xs6_356", "ship"),
    ("xs4_252", "tub"),
    ("xs8_6996", "pond"),
    ("xs7_25ac", "long boat"),
    ("xp2_7e", "toad"),
    ("xs12_g8o653z11", "ship-tie"),
    ("xp2_318c", "beacon"),
    ("xs6_25a4", "barge"),
    ("xs14_g88m952z121", "half-bakery"),
    ("xs8_69ic", "mango"),
    ("xs7_178c", "eater"),
    ("xq4_6frc", "lightweight spaceship"),
    ("xs8_25ak8", "long barge"),
    ("xs6_39c", "aircraft carrier"),
    ("xp3_co9nas0san9oczgoldlo0oldlogz1047210127401", "pulsar"),
    ("xs14_69bqic", "paperclip"),
    ("xq4_27dee6", "middleweight spaceship"),
    ("xs8_35ac", "long ship"),
    ("xs9_31ego", "integral sign"),
    ("xs8_3pm", "shillelagh"),
    ("xs10_g8o652z01", "boat-tie"),
    ("xs6_bd", "snake"),
    ("xs14_g88b96z123", "big S"),
    ("xs16_g88m996z1221", "bi-pond"),
    ("xs9_4aar", "hat"),
    ("xs8_312ko", "canoe"),
    ("xq4_27deee6", "heavyweight spaceship"),
    ("xp15_4r4z4r4", "pentadecathlon"),
    ("xp2_2a54", "clock"),
];

/// What an object is.
#[derive(Clone, Debug, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Kind {
    /// On its own, it comes back to the same shape.
    Periodic {
        /// Its apgcode.
        code: String,
        /// After so many generations, whatever its colours do.
        period: usize,
        /// The cells that it moves meanwhile: the most along one axis, and then along the other.
        moves: (i64, i64),
    },
    /// It does not, or not soon, though the board as a whole has settled. An edge may hold it.
    Other,
    /// It is still changing.
    Unsettled,
}

impl Kind {
    pub(super) fn of(course: &Course) -> Self {
        let Some((x, y)) = course.shift else { return Self::Unsettled };
        let (phases, moves) =
            (&course.generations[1..], (x.abs().max(y.abs()), x.abs().min(y.abs())));
        Self::Periodic { code: apgcode(phases, moves != (0, 0)), period: phases.len(), moves }
    }

    /// Its name if it is a common one, and otherwise its code.
    pub fn name(&self) -> &str {
        match self {
            Self::Periodic { code, .. } => {
                NAMES.iter().find(|(known, _)| known == code).map_or(code, |(_, name)| name)
            }
            Self::Other => "other",
            Self::Unsettled => "not settled",
        }
    }

    /// Its period and its speed, in words.
    pub fn behavior(&self) -> String {
        match *self {
            Self::Periodic { period: 1, moves: (0, 0), .. } => "still".into(),
            Self::Periodic { period, moves: (0, 0), .. } => format!("period {period}"),
            Self::Periodic { period, moves, .. } => {
                format!("period {period}, speed {}", speed(moves, period as i64))
            }
            Self::Other => "repeats only with the board round it, or very slowly".into(),
            Self::Unsettled => "still changing".into(),
        }
    }
}

/// As Life's students write it, where c is one cell a generation.
fn speed((far, near): (i64, i64), period: i64) -> String {
    let divisor =
        (1..=far).rfind(|divisor| far % divisor == 0 && period % divisor == 0).unwrap_or(1);
    let cells = if far == divisor { String::new() } else { (far / divisor).to_string() };
    let fraction = if period == divisor {
        format!("{cells}c")
    } else {
        format!("{cells}c/{}", period / divisor)
    };
    match near {
        0 => fraction,
        _ if near == far => format!("{fraction} diagonally"),
        _ => format!("({far},{near})c/{period}"),
    }
}
