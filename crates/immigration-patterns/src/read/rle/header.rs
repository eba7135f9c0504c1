//! The comments and the `x = ...` line that come before RLE data.

use super::runs::is_data;
use crate::error::Result;
use crate::read::canvas::{Heading, coordinate};
use crate::read::text::{field, strip_prefix};

pub(in crate::read) fn is_header(line: &str) -> bool {
    let value = |key| strip_prefix(line, key).and_then(|rest| rest.trim_start().strip_prefix('='));
    let is_size = |value: &str| {
        let first = value.trim_start().chars().next().unwrap_or('0');
        first.is_ascii_digit() || "-+,yY\"".contains(first)
    };
    // Skipping a header that starts with another key as a title would lose its rule.
    value("x").or(value("y")).is_some_and(is_size) || value("rule").is_some()
}

/// The rule among a line's `key = value` pairs. Some files shorten the key.
pub(super) fn rule_field(line: &str) -> Option<&str> {
    field(line, "rule").or_else(|| field(line, "r"))
}

#[derive(Default)]
pub(super) struct Preamble {
    pub heading: Heading,
    position: Option<(i64, i64)>,
    /// The header's width and height, which are only a hint.
    stated_size: (i64, i64),
}

impl Preamble {
    pub fn read_comment(&mut self, line: &str, number: usize) -> Result<()> {
        if let Some(fields) = strip_prefix(line, "#CXRLE") {
            if let Some((x, y)) = field(fields, "pos").and_then(|position| position.split_once(','))
            {
                let read = |text: &str| {
                    coordinate(text.trim()).transpose().map_err(|error| error.on_line(number))
                };
                self.position = read(x)?.zip(read(y)?);
            }
            self.heading.set_generation(field(fields, "gen").unwrap_or_default());
        } else if let Some(name) = line.strip_prefix("#N ") {
            self.heading.set_name(name);
        } else if let Some(rule) = line.strip_prefix("#r ") {
            self.heading.set_rule(rule, number)?;
        } else {
            self.heading.read_own_comment(line);
        }
        Ok(())
    }

    /// Reads the header, and gives any data that shares its line.
    pub fn read_header<'a>(&mut self, line: &'a str, number: usize) -> Result<&'a str> {
        let (header, data) = line.split_at(data_start(line));
        let side = |key| field(header, key).and_then(coordinate).and_then(Result::ok).unwrap_or(0);
        self.stated_size = (side("x"), side("y"));
        if let Some(rule) = rule_field(header) {
            self.heading.set_rule(rule, number)?;
        }
        Ok(data)
    }

    /// The rows that the header promises, or 0.
    pub fn stated_rows(&self) -> i64 {
        self.stated_size.1
    }

    /// Where the data's top left corner lies, by Golly's convention.
    pub fn origin(&self) -> (i64, i64) {
        let Some(grid) = self.heading.rule.grid else { return self.position.unwrap_or_default() };
        let (width, height) = self.stated_size;
        let fits = |stated: i64, side: i64| stated > 0 && (side == 0 || stated <= side);
        self.position.unwrap_or(if fits(width, grid.width) && fits(height, grid.height) {
            (-(width / 2), -(height / 2))
        } else {
            (-(grid.width / 2), -(grid.height / 2))
        })
    }
}

/// Where data begins on a header line whose line end became a space.
fn data_start(line: &str) -> usize {
    let Some(mark) = line.find(['$', '!']) else { return line.len() };
    let mut start = line.len();
    let mut before = &line[..mark];
    while let Some((earlier, word)) = before.rsplit_once(' ') {
        if !is_data(word) || earlier.ends_with('=') {
            break;
        }
        (start, before) = (earlier.len(), earlier);
    }
    start
}
