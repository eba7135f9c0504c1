//! A bare list of coordinate pairs, as hobby programs save it.

use super::canvas::{self, Heading, Sink, coordinate, no_data};
use super::text::{is_prose, lines};
use crate::Pattern;
use crate::error::{Error, Result, excerpt};

const SEPARATORS: [char; 6] = [' ', ',', ';', ':', '|', '"'];
const BRACKETS: [char; 6] = ['(', ')', '[', ']', '{', '}'];
const SPREADSHEET_ERRORS: [&str; 6] = ["#N/A", "#DIV/0!", "#NAME?", "#NUM!", "#REF!", "#VALUE!"];

/// How many pairs a line holds, if it holds nothing else.
pub(super) fn count(line: &str) -> usize {
    let mut count = 0;
    let outcome = for_each_pair(line, |_, _| {
        count += 1;
        Ok(())
    });
    outcome.map_or(0, |()| count)
}

/// Calls `visit` with the one pair of a line, or with each that brackets or spaces set apart.
pub(super) fn for_each_pair(
    line: &str,
    mut visit: impl FnMut(i64, i64) -> Result<()>,
) -> Result<()> {
    let is_written = |part: &&str| !part.trim_matches(SEPARATORS).is_empty();
    line.split(BRACKETS).filter(is_written).try_for_each(|group| match pair(group) {
        Ok((x, y)) => visit(x, y),
        Err(fault) => group.split(' ').filter(is_written).try_for_each(|word| {
            pair(word).map_err(|_| fault.clone()).and_then(|(x, y)| visit(x, y))
        }),
    })
}

pub(super) fn pair(text: &str) -> Result<(i64, i64)> {
    let mut numbers = text.split(SEPARATORS).filter(|word| !word.is_empty()).map(coordinate);
    match (numbers.next(), numbers.next(), numbers.next()) {
        (Some(Some(x)), Some(Some(y)), None) => Ok((x?, y?)),
        _ => {
            Err(Error::new(format!("expected two whole numbers, not \"{}\"", excerpt(text.trim()))))
        }
    }
}

/// A spreadsheet's `NaN,3` is a damaged pair, and must not be skipped as a title.
fn is_half_a_pair(line: &str) -> bool {
    !line.contains(' ') && line.split(SEPARATORS).any(|word| coordinate(word).is_some())
}

/// A spreadsheet's `#N/A,3` starts like one, but is a damaged pair too.
fn is_comment(line: &str) -> bool {
    line.starts_with(['#', '!']) && !SPREADSHEET_ERRORS.iter().any(|error| line.starts_with(error))
}

pub(super) fn read(text: &str, sink: Sink) -> Result<Pattern> {
    let mut heading = Heading::default();
    for (number, line) in lines(text) {
        if let Some(rule) = line.strip_prefix("#R ").or_else(|| line.strip_prefix("#r ")) {
            heading.set_rule(rule, number)?;
        }
    }
    let content = lines(text).filter(|(_, line)| !line.is_empty() && !is_comment(line));
    // Words may stand before the list and after it, but not within.
    let mut data = content
        .clone()
        .filter(|(_, line)| !is_prose(line) || is_half_a_pair(line))
        .map(|(number, _)| number);
    let first = data.next().ok_or_else(no_data)?;
    let list = first..=data.last().unwrap_or(first);

    let mut pattern = canvas::paint(heading, sink, |canvas| {
        content.clone().filter(|(number, _)| list.contains(number)).try_for_each(
            |(number, line)| {
                for_each_pair(line, |x, y| canvas.run(x, y, 1, 1))
                    .map_err(|error| error.on_line(number))
            },
        )
    })?;
    pattern
        .notes
        .push("Each pair of numbers was read as a live cell: its column, then its row.".into());
    Ok(pattern)
}
