//! Birth and survival rules, and how people spell them.

use core::{fmt, str::FromStr};

/// Which neighbour counts give a birth, and which let a cell survive.
///
/// ```
/// use immigration_core::Rule;
///
/// let high_life: Rule = "23/36".parse().unwrap();
/// assert_eq!(high_life.to_string(), "B36/S23");
/// assert_eq!("HighLife".parse(), Ok(high_life));
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rule {
    /// Bit n is set if n live neighbours give a birth.
    birth: u16,
    /// Bit n is set if a cell survives with n live neighbours.
    survival: u16,
    /// The number of colours, if a published game fixes it.
    colors: Option<u8>,
}

/// Why a text is not a rule that can run.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RuleError {
    /// The rule has B0, which would fill all empty space at once.
    BirthOnZero,
    /// The text is neither birth/survival notation nor a known name.
    Unknown,
}

impl Rule {
    /// Conway's B3/S23, for any number of colours.
    pub const LIFE: Self = Self::new(&[3], &[2, 3]);
    /// Life in exactly two colours.
    pub const IMMIGRATION: Self = Self { colors: Some(2), ..Self::LIFE };
    /// Life in four colours, where three different parents give the fourth.
    pub const QUAD_LIFE: Self = Self { colors: Some(4), ..Self::LIFE };

    /// The names that are read as rules. A rule with several has its usual one first.
    pub const NAMED: &[(&str, Self)] = &[
        ("Life", Self::LIFE),
        ("Conway's Life", Self::LIFE),
        ("Immigration", Self::IMMIGRATION),
        ("QuadLife", Self::QUAD_LIFE),
        ("HighLife", Self::new(&[3, 6], &[2, 3])),
        ("DryLife", Self::new(&[3, 7], &[2, 3])),
        ("Pedestrian Life", Self::new(&[3, 8], &[2, 3])),
        ("EightLife", Self::new(&[3], &[2, 3, 8])),
        ("HoneyLife", Self::new(&[3, 8], &[2, 3, 8])),
        ("34 Life", Self::new(&[3, 4], &[3, 4])),
        ("2x2", Self::new(&[3, 6], &[1, 2, 5])),
        ("Day & Night", Self::new(&[3, 6, 7, 8], &[3, 4, 6, 7, 8])),
        ("Day and Night", Self::new(&[3, 6, 7, 8], &[3, 4, 6, 7, 8])),
        ("Seeds", Self::new(&[2], &[])),
        ("Serviettes", Self::new(&[2, 3, 4], &[])),
        ("Persian Rug", Self::new(&[2, 3, 4], &[])),
        ("Life without Death", Self::new(&[3], &[0, 1, 2, 3, 4, 5, 6, 7, 8])),
        ("Maze", Self::new(&[3], &[1, 2, 3, 4, 5])),
        ("Mazectric", Self::new(&[3], &[1, 2, 3, 4])),
        ("Coral", Self::new(&[3], &[4, 5, 6, 7, 8])),
        ("Move", Self::new(&[3, 6, 8], &[2, 4, 5])),
        ("Morley", Self::new(&[3, 6, 8], &[2, 4, 5])),
        ("Replicator", Self::new(&[1, 3, 5, 7], &[1, 3, 5, 7])),
        ("Fredkin", Self::new(&[1, 3, 5, 7], &[0, 2, 4, 6, 8])),
        ("Plow World", Self::new(&[3, 7, 8], &[0, 1, 2, 3, 4, 5, 6, 7, 8])),
        ("Diamoeba", Self::new(&[3, 5, 6, 7, 8], &[5, 6, 7, 8])),
        ("Amoeba", Self::new(&[3, 5, 7], &[1, 3, 5, 8])),
        ("Anneal", Self::new(&[4, 6, 7, 8], &[3, 5, 6, 7, 8])),
        ("LongLife", Self::new(&[3, 4, 5], &[5])),
        ("Gnarl", Self::new(&[1], &[1])),
    ];

    const fn new(birth: &[u8], survival: &[u8]) -> Self {
        Self { birth: count_set(birth), survival: count_set(survival), colors: None }
    }

    /// Whether a dead cell with this many live neighbours comes alive.
    #[inline(always)]
    pub const fn is_born(self, neighbors: u8) -> bool {
        neighbors <= 8 && self.birth >> neighbors & 1 == 1
    }

    /// Whether a live cell with this many live neighbours stays alive.
    #[inline(always)]
    pub const fn survives(self, neighbors: u8) -> bool {
        neighbors <= 8 && self.survival >> neighbors & 1 == 1
    }

    /// The number of colours, if the rule fixes it.
    pub const fn colors(self) -> Option<u8> {
        self.colors
    }

    /// The same births and deaths, with no say on colour.
    pub const fn colorless(self) -> Self {
        Self { colors: None, ..self }
    }

    fn from_notation(text: &str) -> Option<Self> {
        const BIRTH: usize = 0;
        const SURVIVAL: usize = 1;
        let (mut counts, mut lettered) = ([0_u16; 2], [false; 2]);
        // Without letters, survival comes first.
        let (mut part, mut slashes, mut bare_digits) = (SURVIVAL, 0, false);
        let mut in_lettered_part = false;
        for byte in text.bytes() {
            match byte.to_ascii_lowercase() {
                b' ' => {}
                letter @ (b'b' | b's') => {
                    part = usize::from(letter == b's');
                    if core::mem::replace(&mut lettered[part], true) {
                        return None;
                    }
                    in_lettered_part = true;
                }
                b'/' => (part, slashes, in_lettered_part) = (BIRTH, slashes + 1, false),
                digit @ b'0'..=b'8' => {
                    counts[part] |= 1 << (digit - b'0');
                    bare_digits |= !in_lettered_part;
                }
                _ => return None,
            }
        }
        let well_formed = match lettered {
            [false, false] => slashes == 1 && bare_digits,
            [true, true] => slashes <= 1 && !bare_digits && in_lettered_part,
            _ => slashes <= 1 && !bare_digits && counts != [0, 0],
        };
        well_formed.then_some(Self {
            birth: counts[BIRTH],
            survival: counts[SURVIVAL],
            colors: None,
        })
    }

    fn from_name(text: &str) -> Option<Self> {
        let named = Self::NAMED.iter().find(|(name, _)| letters(name).eq(letters(text)));
        named.map(|(_, rule)| *rule)
    }
}

/// A bit for each of some neighbour counts.
const fn count_set(counts: &[u8]) -> u16 {
    match counts {
        [] => 0,
        [count, rest @ ..] => 1 << *count | count_set(rest),
    }
}

/// What counts in a name: its letters and digits, whatever their case.
fn letters(name: &str) -> impl Iterator<Item = u8> {
    name.bytes().filter(u8::is_ascii_alphanumeric).map(|letter| letter.to_ascii_lowercase())
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let text = text.trim_ascii();
        let rule = Self::from_notation(text).or_else(|| Self::from_name(text));
        let rule = rule.ok_or(RuleError::Unknown)?;
        if rule.is_born(0) { Err(RuleError::BirthOnZero) } else { Ok(rule) }
    }
}

impl fmt::Display for Rule {
    /// The canonical spelling.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::IMMIGRATION => return out.write_str("Immigration"),
            Self::QUAD_LIFE => return out.write_str("QuadLife"),
            _ => {}
        }
        out.write_str("B")?;
        (0..=8)
            .filter(|count| self.is_born(*count))
            .try_for_each(|count| write!(out, "{count}"))?;
        out.write_str("/S")?;
        (0..=8).filter(|count| self.survives(*count)).try_for_each(|count| write!(out, "{count}"))
    }
}

impl fmt::Display for RuleError {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::BirthOnZero => "B0 rules are not supported",
            Self::Unknown => "unknown rule",
        })
    }
}

impl core::error::Error for RuleError {}
