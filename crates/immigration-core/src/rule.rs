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
    birth: u16,
    survival: u16,
    /// The number of colours that a published game fixes, or 0.
    colors: u8,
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

/// One `name=rule` a line. A single text is a smaller download than a table of them.
pub const NAMED_RULES: &str = "Life=B3/S23
Conway's Life=B3/S23
HighLife=B36/S23
DryLife=B37/S23
Pedestrian Life=B38/S23
EightLife=B3/S238
HoneyLife=B38/S238
34 Life=B34/S34
2x2=B36/S125
Day & Night=B3678/S34678
Day and Night=B3678/S34678
Seeds=B2/S
Serviettes=B234/S
Life without Death=B3/S012345678
Maze=B3/S12345
Mazectric=B3/S1234
Coral=B3/S45678
Move=B368/S245
Morley=B368/S245
Replicator=B1357/S1357
Diamoeba=B35678/S5678
Amoeba=B357/S1358
Anneal=B4678/S35678
LongLife=B345/S5
Gnarl=B1/S1
";

impl Rule {
    /// Conway's B3/S23, for any number of colours.
    pub const LIFE: Self = Self { birth: 1 << 3, survival: 1 << 2 | 1 << 3, colors: 0 };
    /// Life in exactly two colours.
    pub const IMMIGRATION: Self = Self { colors: 2, ..Self::LIFE };
    /// Life in four colours, where three different parents give the fourth.
    pub const QUAD_LIFE: Self = Self { colors: 4, ..Self::LIFE };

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
        if self.colors == 0 { None } else { Some(self.colors) }
    }

    /// The same births and deaths, with no say on colour.
    pub const fn colorless(self) -> Self {
        Self { colors: 0, ..self }
    }

    /// The canonical spelling. Unlike `to_string`, it allocates nothing and needs no formatting code.
    pub fn spell(self, buffer: &mut [u8; 24]) -> &str {
        match self.colors {
            2 => return "Immigration",
            4 => return "QuadLife",
            _ => {}
        }
        // Which of these letters are written: the prefixes always, and a digit if its count is set.
        let letters = b"B012345678/S012345678";
        let written = 1 | u32::from(self.birth) << 1 | 0b11 << 10 | u32::from(self.survival) << 12;
        let mut length = 0;
        for (place, letter) in letters.iter().enumerate() {
            buffer[length] = *letter;
            length += (written >> place & 1) as usize;
        }
        #[expect(unsafe_code)]
        // SAFETY: every letter is ASCII. Checking that would add a twentieth to the download.
        unsafe {
            str::from_utf8_unchecked(&buffer[..length])
        }
    }

    fn from_notation(text: &[u8]) -> Option<Self> {
        const BIRTH: usize = 0;
        const SURVIVAL: usize = 1;
        let (mut counts, mut lettered) = ([0_u16; 2], [false; 2]);
        // Without letters, survival comes first.
        let (mut part, mut slashes, mut bare_digits) = (SURVIVAL, 0, false);
        let mut in_lettered_part = false;
        for byte in text {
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
        well_formed.then_some(Self { birth: counts[BIRTH], survival: counts[SURVIVAL], colors: 0 })
    }

    fn from_name(text: &[u8]) -> Option<Self> {
        if same_name(text, b"Immigration") {
            return Some(Self::IMMIGRATION);
        }
        if same_name(text, b"QuadLife") {
            return Some(Self::QUAD_LIFE);
        }
        let mut fields = NAMED_RULES.as_bytes().split(|byte| matches!(byte, b'=' | b'\n'));
        loop {
            let (name, notation) = (fields.next()?, fields.next()?);
            if same_name(text, name) {
                return Self::from_notation(notation);
            }
        }
    }
}

/// Compares letters and digits alone, whatever their case.
fn same_name(mut one: &[u8], mut other: &[u8]) -> bool {
    fn next_letter(text: &mut &[u8]) -> Option<u8> {
        loop {
            let byte = text.split_off_first()?;
            if byte.is_ascii_alphanumeric() {
                return Some(byte.to_ascii_lowercase());
            }
        }
    }
    loop {
        match (next_letter(&mut one), next_letter(&mut other)) {
            (None, None) => return true,
            (letter, expected) if letter != expected => return false,
            _ => {}
        }
    }
}

impl FromStr for Rule {
    type Err = RuleError;

    fn from_str(text: &str) -> Result<Self, RuleError> {
        let text = text.as_bytes().trim_ascii();
        let rule = Self::from_notation(text).or_else(|| Self::from_name(text));
        let rule = rule.ok_or(RuleError::Unknown)?;
        if rule.is_born(0) { Err(RuleError::BirthOnZero) } else { Ok(rule) }
    }
}

impl fmt::Display for Rule {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(self.spell(&mut [0; _]))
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
