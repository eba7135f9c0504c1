//! Bytes to clean text, whichever editor saved them, and the lines of that text.

const QUOTES: [char; 3] = ['"', '\u{201c}', '\u{201d}'];

/// Decodes UTF-8, or what a byte order mark says, with `\n` for every kind of line end.
pub(super) fn decode(bytes: &[u8]) -> String {
    let (decoded, ..) = encoding_rs::UTF_8.decode(bytes);
    let (mut text, mut returns) = (String::with_capacity(decoded.len()), 0);
    // UTF-16 with no byte order mark has a zero beside each letter, and between CR and LF.
    decoded.chars().filter(|character| *character != '\0').for_each(|character| {
        // CRLF, and the CRCRLF of a file converted twice, are one line end. A lone CR is one too.
        if character == '\r' {
            returns += 1;
            return;
        }
        if character != '\n' {
            (0..returns).for_each(|_| text.push('\n'));
        }
        returns = 0;
        match character {
            '\u{1a}' | '\u{ad}' | '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' => {}
            '\t' | '\u{c}' | '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => {
                text.push(' ')
            }
            // A byte that is no UTF-8 stands for this. Among cells it was a space that does not break.
            char::REPLACEMENT_CHARACTER => text.push(' '),
            '\u{2028}' | '\u{2029}' => text.push('\n'),
            // Word processors make these of what was typed.
            '\u{2026}' => text.push_str("..."),
            '\u{2212}' | '\u{2013}' => text.push('-'),
            _ => text.push(character),
        }
    });
    text
}

/// Each line with its number, less indentation, quotes, quoting and a forum's code marks.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    (1..).zip(text.split('\n').map(unwrapped))
}

fn unwrapped(line: &str) -> &str {
    let mut line = line.trim_ascii();
    if line.starts_with(['>', '`', '[', 'C']) {
        line = line.trim_start_matches(['>', ' ']);
        if line.starts_with("```") && line[3..].bytes().all(|byte| byte.is_ascii_alphabetic()) {
            return "";
        }
        for opening in ["`", "[code]", "Code: Select all"] {
            line = strip_prefix(line, opening).unwrap_or(line);
        }
    }
    let is_quoted = line.starts_with(QUOTES);
    line = line.trim_start_matches(QUOTES);
    // A comment's last quote is its own, unless the comment is in quotes itself.
    if is_quoted || !line.starts_with(['#', '!']) {
        line = line.trim_end_matches(QUOTES);
    }
    let line = line.strip_suffix("[/code]").or_else(|| line.strip_suffix('`')).unwrap_or(line);
    line.trim_ascii()
}

/// What follows `prefix`, in whatever letter case it is written.
pub(super) fn strip_prefix<'a>(text: &'a str, prefix: &str) -> Option<&'a str> {
    let (start, rest) = text.split_at_checked(prefix.len())?;
    start.eq_ignore_ascii_case(prefix).then_some(rest)
}

/// Whether a text is one or more digits, and nothing else.
pub(crate) fn is_digits(text: &str) -> bool {
    !text.is_empty() && text.bytes().all(|byte| byte.is_ascii_digit())
}

/// Whether a line reads as words rather than as damaged data.
pub(super) fn is_prose(line: &str) -> bool {
    let is_word_letter =
        |letter: &char| letter.is_alphabetic() && !matches!(letter, 'b' | 'o' | 'O');
    let letters = line.chars().filter(is_word_letter).count();
    let is_rule = line.len() > 1 && line.bytes().all(|byte| b"-=_~".contains(&byte));
    // One letter over and over is a row of cells in some other notation.
    let mut kinds = line.chars().filter(is_word_letter);
    let is_varied = kinds.next().is_some_and(|first| kinds.any(|letter| letter != first));
    is_rule || is_varied && letters * 3 > line.chars().count() || is_label(line) || is_date(line)
}

/// A capitalised word with a number, such as `No. 12` or `25 Dec 2026`.
fn is_label(line: &str) -> bool {
    let is_capitalized = |word: &str| match word.trim_end_matches(['.', ':', ',']).as_bytes() {
        [b'A'..=b'Z', rest @ ..] => !rest.is_empty() && rest.iter().all(u8::is_ascii_lowercase),
        _ => false,
    };
    let is_number = |word: &str| word.starts_with(|first: char| first.is_ascii_digit());
    !line.contains('$') && line.split(' ').any(is_capitalized) && line.split(' ').any(is_number)
}

/// Three numbers joined by one mark, such as `2026-12-25` or `25.12.2026`, and perhaps a time.
fn is_date(line: &str) -> bool {
    let date = line.split([' ', 'T']).next().unwrap_or_default();
    ['-', '.', '/']
        .iter()
        .any(|mark| date.split(*mark).count() == 3 && date.split(*mark).all(is_digits))
}

/// The value of `key` among `key = value` pairs. It runs up to the next key, as it may hold commas.
pub(super) fn field<'a>(line: &'a str, key: &str) -> Option<&'a str> {
    let split_last_word = |part: &'a str| {
        let part = part.trim_end();
        part.split_at(part.trim_end_matches(|letter: char| letter.is_ascii_alphabetic()).len())
    };
    let mut parts = line.split('=').peekable();
    parts.find(|part| split_last_word(part).1.eq_ignore_ascii_case(key))?;
    let value = parts.next()?;
    let value = if parts.peek().is_some() { split_last_word(value).0 } else { value };
    Some(value.trim_matches([' ', ',', ';', '"']))
}
