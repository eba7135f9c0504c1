//! The `rule =` of a file: a rule, what its states mean, and perhaps a bounded grid.

use crate::error::{Error, Result, excerpt};
use crate::read::text::is_digits;
use immigration_core::{Edges, MAX_COLORS, Rule, RuleError};

/// What the states of a file stand for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum States {
    /// State n is colour n, up to this many.
    Colors(u8),
    /// Odd states are alive, and none is a colour.
    History,
}

/// A bounded grid. A side of 0 is unbounded.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Grid {
    pub edges: Edges,
    pub width: i64,
    pub height: i64,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct FileRule {
    pub rule: Rule,
    pub states: States,
    pub grid: Option<Grid>,
}

impl FileRule {
    pub const LIFE: Self = Self { rule: Rule::LIFE, states: States::Colors(1), grid: None };

    pub fn parse(text: &str) -> Result<Self> {
        let text = text.trim().trim_matches(['"', '\'', ',']);
        let (name, suffix) = text.split_once(':').unwrap_or((text, ""));
        let grid = parse_grid(suffix.trim())?;
        let lower = name.trim().to_ascii_lowercase();
        if lower.is_empty() {
            return Ok(Self { grid, ..Self::LIFE });
        }
        if let Some((colors, rule)) = parse_own_name(&lower) {
            return Ok(Self { rule, states: States::Colors(colors), grid });
        }
        let base = lower.strip_suffix("history").or_else(|| lower.strip_suffix("super"));
        let rule = base
            .unwrap_or(&lower)
            .parse::<Rule>()
            .map_err(|error| refusal(error, base.unwrap_or(&lower), name.trim()))?;
        let states = match base {
            Some(_) => States::History,
            None => States::Colors(rule.colors().unwrap_or(1)),
        };
        // Two colours need no rule of their own, and without one they can become more.
        Ok(Self { rule: if rule == Rule::IMMIGRATION { Rule::LIFE } else { rule }, states, grid })
    }
}

/// Reads a rule as a person types it. A refusal names the family of rules that it belongs to.
pub fn read_rule(text: &str) -> Result<Rule> {
    text.parse().map_err(|error| refusal(error, &text.trim().to_ascii_lowercase(), text.trim()))
}

/// The name under which a coloured game is written.
pub(crate) fn own_name(rule: Rule, colors: u8) -> String {
    match (rule.colorless() == Rule::LIFE, colors) {
        _ if rule == Rule::QUAD_LIFE => "QuadLife".into(),
        (true, 2) => "Immigration".into(),
        (true, _) => format!("Immigration{colors}"),
        (false, _) => format!("Immigration{colors}-{}", rule.to_string().replace('/', "")),
    }
}

fn parse_own_name(lower: &str) -> Option<(u8, Rule)> {
    let rest = lower.strip_prefix("immigration")?;
    let (colors, rule) = rest.split_once('-').unwrap_or((rest, "life"));
    let colors = colors.parse().ok().filter(|colors| (2..=MAX_COLORS).contains(colors))?;
    Some((colors, rule.parse::<Rule>().ok()?.colorless()))
}

fn parse_grid(suffix: &str) -> Result<Option<Grid>> {
    let refuse =
        |kind: &str| Error::new(format!("unsupported topology: {kind} \":{}\"", excerpt(suffix)));
    let mut characters = suffix.chars();
    let edges = match characters.next().map(|letter| letter.to_ascii_uppercase()) {
        None => return Ok(None),
        Some('T') if suffix.contains(['+', '-']) => return Err(refuse("shifted torus")),
        Some('T') => Edges::Wrap,
        Some('P') => Edges::Dead,
        Some('K') => return Err(refuse("Klein bottle")),
        Some('C') => return Err(refuse("cross-surface")),
        Some('S') => return Err(refuse("sphere")),
        Some(_) => return Err(refuse("unknown grid")),
    };
    let sides = characters.as_str();
    let (width, height) = sides.split_once(',').unwrap_or((sides, sides));
    let side = |text: &str| match text.trim() {
        digits if !is_digits(digits) => Err(refuse("unreadable grid size")),
        // More than fits is refused as too large, later.
        digits => Ok(digits.parse::<u32>().unwrap_or(u32::MAX).into()),
    };
    let (width, height) = (side(width)?, side(height)?);
    Ok((width > 0 || height > 0).then_some(Grid { edges, width, height }))
}

fn refusal(error: RuleError, lower: &str, as_written: &str) -> Error {
    let quoted = excerpt(as_written);
    let family = if error == RuleError::BirthOnZero { Some("B0") } else { family_of(lower) };
    Error::new(match family {
        Some(family) => format!("{family} rules are not supported: \"{quoted}\""),
        None => format!("unknown rule \"{quoted}\""),
    })
}

fn family_of(lower: &str) -> Option<&'static str> {
    let starts_as_notation = lower
        .trim_start_matches(['b', 's'])
        .starts_with(|first: char| first.is_ascii_digit() || first == '/');
    let is_arrangement = |byte: u8| b"aceijknqrtwyz-".contains(&byte);
    let is_notation = |byte: u8| byte.is_ascii_digit() || b"bs/_ ".contains(&byte);
    let has_arrangements = lower.bytes().any(is_arrangement)
        && lower.bytes().all(|byte| is_arrangement(byte) || is_notation(byte));
    if lower.starts_with("map") && lower.len() > 8 {
        Some("MAP")
    } else if lower.strip_prefix('w').is_some_and(is_digits) {
        Some("Wolfram")
    } else if lower
        .split_once(',')
        .is_some_and(|(range, _)| is_digits(range.trim_start_matches('r')))
    {
        Some("Larger than Life")
    } else if lower.ends_with("investigator") {
        Some("Investigator")
    } else if !starts_as_notation {
        None
    } else if lower.ends_with('h') {
        Some("hexagonal")
    } else if lower.ends_with('v') {
        Some("von Neumann")
    } else if lower.matches('/').count() == 2 {
        Some("Generations")
    } else {
        has_arrangements.then_some("isotropic non-totalistic")
    }
}
