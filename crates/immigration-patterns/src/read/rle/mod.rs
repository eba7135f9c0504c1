//! Run-length encoded patterns: finding the data among comments, scripts and prose.

mod header;
mod runs;

pub(super) use header::is_header;

use super::canvas::{self, Sink, no_data};
use super::text::{is_prose, lines};
use crate::error::{Error, Result};
use crate::pattern::CUT_SHORT;
use crate::{Pattern, read_rule};
use header::{Preamble, rule_field};
use immigration_core::Rule;
use runs::{Runs, is_data};
use std::borrow::Cow;

/// Lines this long were wrapped by a program, whatever letters they hold.
const WRAPPED_LINE: usize = 40;

/// Whether a line shows that RLE data has begun, in a file with no header.
pub(super) fn starts_data(line: &str) -> bool {
    let data = line.split('!').next().unwrap_or_default();
    if data.contains('$') {
        // Damaged data counts, so that it is refused and not skipped as a title.
        is_data(data) || !data.contains(' ')
    } else {
        data.contains('o')
            && is_plain_data(data)
            && (line.contains('!') || data.contains(char::is_numeric))
    }
}

fn is_plain_data(line: &str) -> bool {
    line.bytes().all(|byte| byte.is_ascii_digit() || b"bo ".contains(&byte))
}

/// Words round a pattern are skipped, so a rule among them would silently become Life.
pub(super) fn refuse_rule_in_words<'a>(
    mut words: impl Iterator<Item = (usize, &'a str)>,
) -> Result<()> {
    let is_life = |rule: &str| read_rule(rule).is_ok_and(|rule| rule == Rule::LIFE);
    match words.find(|(_, line)| rule_field(line).is_some_and(|rule| !is_life(rule))) {
        Some((number, _)) => {
            let advice = "put it in a header that starts with \"x =\", or in a \"#r\" line";
            Err(Error::new(format!("this line gives a rule that would be skipped: {advice}"))
                .on_line(number))
        }
        None => Ok(()),
    }
}

pub(super) fn read(text: &str, sink: Sink) -> Result<Pattern> {
    let text = without_scripts(text);
    let content = lines(&text).filter(|(_, line)| !line.starts_with('#'));
    let mut preamble = Preamble::default();
    let opening = content.clone().take_while(|(_, line)| {
        !(line.contains('$') && line.ends_with('!') && is_data(&line[..line.len() - 1]))
    });
    let (first_line, data_after_header) = match opening.clone().find(|(_, line)| is_header(line)) {
        Some((number, line)) => (number, Some(line)),
        None => (first_data_line(content.clone()).ok_or_else(no_data)?, None),
    };
    if data_after_header.is_none() {
        refuse_rule_in_words(content.clone().take_while(|(number, _)| *number < first_line))?;
    }
    for (number, line) in lines(&text).take(first_line).filter(|(_, line)| line.starts_with('#')) {
        preamble.read_comment(line, number)?;
    }
    let data_after_header =
        data_after_header.map(|line| preamble.read_header(line, first_line)).transpose()?;
    let data = content.skip_while(|(number, _)| *number < first_line).map(|(number, line)| {
        (number, data_after_header.filter(|_| number == first_line).unwrap_or(line))
    });

    let (origin, stated_rows) = (preamble.origin(), preamble.stated_rows());
    let (mut ignored_from, mut cut_in_row, mut unused_count) = (None, None, None);
    let mut pattern = canvas::paint(preamble.heading, sink, |canvas| {
        let mut runs = Runs::new(origin);
        let mut rest = data.clone();
        let mut after_blank = false;
        while let Some((number, line)) = rest.next() {
            // A file with no `!` may still be followed by words, but not by more data.
            let is_words =
                !line.contains('$') && is_prose(line) && (after_blank || line.contains(' '));
            if is_words
                && !is_data(line.trim_end_matches('!'))
                && !rest.clone().any(|(_, line)| starts_data(line))
            {
                ignored_from = Some(number);
                break;
            }
            if runs.read_line(line, canvas).map_err(|error| error.on_line(number))? {
                unused_count = runs.unused_count();
                return Ok(());
            }
            after_blank = line.is_empty();
        }
        if (1..stated_rows).contains(&runs.rows()) {
            cut_in_row = Some(runs.rows());
            return Ok(());
        }
        runs.finish().map_err(|error| error.on_line(runs_end(data.clone())))
    })?;
    if let Some(count) = unused_count {
        pattern.notes.push(format!(
            "The count {count} before the final \"!\" has no cell after it, and was ignored."
        ));
    }
    if let Some(row) = cut_in_row {
        pattern.notes.push(format!(
            "{CUT_SHORT}: it has no final \"!\", and stops in row {row} of {stated_rows}."
        ));
    }
    if let Some(line) = ignored_from {
        pattern.notes.push(format!(
            "The data has no final \"!\"; the text from line {line} on was ignored."
        ));
    }
    Ok(pattern)
}

fn runs_end<'a>(data: impl Iterator<Item = (usize, &'a str)>) -> usize {
    let first = data.enumerate().filter(|(index, (_, line))| *index == 0 || !line.is_empty());
    first.last().map_or(1, |(_, (number, _))| number)
}

/// Where data with no header starts: its first row may have been wrapped over earlier lines.
fn first_data_line<'a>(content: impl Iterator<Item = (usize, &'a str)>) -> Option<usize> {
    let mut first = None;
    for (number, line) in content.filter(|(_, line)| !line.is_empty()) {
        if starts_data(line) {
            return first.or(Some(number));
        }
        let continues = is_plain_data(line) && line.contains(['b', 'o'])
            || line.len() >= WRAPPED_LINE && is_data(line);
        first = first.or(Some(number)).filter(|_| continues);
    }
    None
}

/// Drops LifeViewer's `[[ ... ]]` scripts, and keeps the lines and comment marks that they span.
pub(super) fn without_scripts(text: &str) -> Cow<'_, str> {
    let (mut kept, mut rest) = (String::new(), text);
    while let Some((before, tail)) = rest.split_once("[[") {
        let Some((script, after)) = tail.split_once("]]") else { break };
        kept.push_str(before);
        for line in script.split('\n').skip(1) {
            kept.push_str(if line.trim_start().starts_with('#') { "\n#C" } else { "\n" });
        }
        rest = after;
    }
    if rest.len() == text.len() { text.into() } else { (kept + rest).into() }
}
