//! How each type of setting is read from text, and shown to a page.

use immigration_core::{Rule, RuleError};
use immigration_picture::Rgba;
use lexical_parse_float::FromLexical;
use std::fmt;

/// Turns a CSS colour into its channels. Only a browser knows them all.
pub type ResolveColor<'a> = &'a dyn Fn(&str) -> Option<Rgba>;

/// Why a text was not understood.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    /// It is none of the values that the setting takes.
    Value,
    /// It is a rule with B0.
    BirthOnZero,
    /// It has more characters than words may.
    TooLong,
}

impl fmt::Display for Unreadable {
    /// The end of a sentence that starts with the text.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        out.write_str(match self {
            Self::Value => "is unreadable",
            Self::BirthOnZero => "is a B0 rule, which is not supported",
            Self::TooLong => "is longer than 200 characters",
        })
    }
}

/// A setting as a page sees it.
#[derive(Clone, Debug, PartialEq)]
pub enum Value {
    /// A number.
    Number(f64),
    /// A word, a rule or CSS colours, in their canonical spelling.
    Text(String),
    /// It has no default, and is not set.
    Unset,
}

impl fmt::Display for Value {
    /// As [`Settings::set`](super::Settings::set) reads it.
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(out),
            Self::Text(text) => text.fmt(out),
            Self::Unset => Ok(()),
        }
    }
}

/// How a setting is offered and explained.
pub struct Spec {
    /// What its control says.
    pub label: &'static str,
    /// What it means, in whole sentences.
    pub help: &'static str,
    /// The values that it takes.
    pub kind: Kind,
    /// Whether the preview page remembers it.
    pub stored: bool,
}

/// The values that a setting takes.
pub enum Kind {
    /// A number, clamped to its range.
    Number {
        /// The least value.
        min: u32,
        /// The greatest value.
        max: u32,
    },
    /// One of some words.
    Choice(Vec<&'static str>),
    /// A palette's name, `shuffle` or a list of CSS colours.
    Palette,
    /// A CSS colour.
    Color,
    /// A birth/survival rule.
    Rule,
    /// Names of scenes, or `shuffle`.
    Scenes,
    /// Any words.
    Words,
}

/// The written form of a type of setting.
pub(super) trait Format {
    type Type;

    /// Reads a text that is trimmed and not empty.
    fn read(&self, text: &str, resolve_color: ResolveColor) -> Result<Self::Type, Unreadable>;

    fn value(&self, setting: &Self::Type) -> Value;

    fn kind(&self) -> Kind;
}

/// Any number, from a least to a greatest.
pub(super) struct Amount(pub u32, pub u32);

impl Format for Amount {
    type Type = f64;

    fn read(&self, text: &str, _: ResolveColor) -> Result<f64, Unreadable> {
        // The parser takes `NaN` and `inf` too, which have no digit.
        let has_digit = text.bytes().any(|byte| byte.is_ascii_digit());
        let number = f64::from_lexical(text.as_bytes())
            .ok()
            .filter(|_| has_digit)
            .ok_or(Unreadable::Value)?;
        Ok(number.max(self.0.into()).min(self.1.into()))
    }

    fn value(&self, amount: &f64) -> Value {
        Value::Number(*amount)
    }

    fn kind(&self) -> Kind {
        Kind::Number { min: self.0, max: self.1 }
    }
}

/// A whole number, from a least to a greatest. A fraction is rounded.
pub(super) struct Count<Whole>(pub Whole, pub Whole);

impl<Whole: Copy + Into<u32> + TryFrom<u32>> Format for Count<Whole> {
    type Type = Whole;

    fn read(&self, text: &str, resolve_color: ResolveColor) -> Result<Whole, Unreadable> {
        let amount = Amount(self.0.into(), self.1.into()).read(text, resolve_color)?;
        Whole::try_from(amount.round() as u32).map_err(|_| Unreadable::Value)
    }

    fn value(&self, count: &Whole) -> Value {
        Value::Number((*count).into().into())
    }

    fn kind(&self) -> Kind {
        Kind::Number { min: self.0.into(), max: self.1.into() }
    }
}

/// One of some words, each with what it stands for. A word that means the same as an earlier one is
/// read, but never written or offered.
pub(super) struct Choice<Meaning: 'static>(pub &'static [(&'static str, Meaning)]);

impl<Meaning: PartialEq> Choice<Meaning> {
    fn word(&self, chosen: &Meaning) -> Option<&'static str> {
        self.0.iter().find(|(_, meaning)| meaning == chosen).map(|(word, _)| *word)
    }
}

impl<Meaning: Copy + PartialEq> Format for Choice<Meaning> {
    type Type = Meaning;

    fn read(&self, text: &str, _: ResolveColor) -> Result<Meaning, Unreadable> {
        let found = self.0.iter().find(|(word, _)| word.eq_ignore_ascii_case(text));
        found.map(|(_, meaning)| *meaning).ok_or(Unreadable::Value)
    }

    fn value(&self, chosen: &Meaning) -> Value {
        self.word(chosen).map_or(Value::Unset, |word| Value::Text(word.into()))
    }

    fn kind(&self) -> Kind {
        let offered = self.0.iter().filter(|(word, meaning)| self.word(meaning) == Some(word));
        Kind::Choice(offered.map(|(word, _)| *word).collect())
    }
}

/// A rule's notation or name.
pub(super) struct RuleText;

impl Format for RuleText {
    type Type = Rule;

    fn read(&self, text: &str, _: ResolveColor) -> Result<Rule, Unreadable> {
        text.parse().map_err(|error| match error {
            RuleError::BirthOnZero => Unreadable::BirthOnZero,
            _ => Unreadable::Value,
        })
    }

    fn value(&self, rule: &Rule) -> Value {
        Value::Text(rule.to_string())
    }

    fn kind(&self) -> Kind {
        Kind::Rule
    }
}

/// Any text of up to 200 characters, kept as it was written.
pub(super) struct Words;

impl Format for Words {
    type Type = String;

    fn read(&self, text: &str, _: ResolveColor) -> Result<String, Unreadable> {
        if text.chars().nth(200).is_some() { Err(Unreadable::TooLong) } else { Ok(text.into()) }
    }

    fn value(&self, words: &String) -> Value {
        Value::Text(words.clone())
    }

    fn kind(&self) -> Kind {
        Kind::Words
    }
}

/// Another format, for a setting that need not be set.
pub(super) struct Optional<Inner>(pub Inner);

impl<Inner: Format> Format for Optional<Inner> {
    type Type = Option<Inner::Type>;

    fn read(&self, text: &str, resolve_color: ResolveColor) -> Result<Self::Type, Unreadable> {
        self.0.read(text, resolve_color).map(Some)
    }

    fn value(&self, setting: &Self::Type) -> Value {
        setting.as_ref().map_or(Value::Unset, |setting| self.0.value(setting))
    }

    fn kind(&self) -> Kind {
        self.0.kind()
    }
}
