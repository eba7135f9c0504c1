//! Adds this program to a user's `.xscreensaver`, and takes it out again.
//!
//! That file has an entry `key: value` on each line, which a backslash continues. The savers are the
//! value of `programs`, with `\n` after each, and `selected` is the place of the one that `mode: one` runs.

use anyhow::{Context, Result};
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

const AFTER_PROGRAM: &str = "\\n";

/// The entries of a file, each with its line ends. A character stands for a byte, so that any encoding is kept.
struct Entries(Vec<String>);

impl Entries {
    fn read(path: &Path) -> Result<Self> {
        let bytes = match fs::read(path) {
            Err(error) if error.kind() == ErrorKind::NotFound => Vec::new(),
            bytes => bytes.with_context(|| format!("{} cannot be read", path.display()))?,
        };
        let mut entries: Vec<String> = Vec::new();
        for line in as_characters(&bytes).split_inclusive('\n') {
            match entries.last_mut().filter(|last| last.ends_with("\\\n")) {
                Some(last) => last.push_str(line),
                None => entries.push(line.into()),
            }
        }
        Ok(Self(entries))
    }

    /// With no entries there is no file.
    fn write(&self, path: &Path) -> Result<()> {
        let bytes: Vec<u8> = self.0.concat().chars().map(|character| character as u8).collect();
        let outcome = match bytes.is_empty() {
            true if path.exists() => fs::remove_file(path),
            true => Ok(()),
            false => path
                .parent()
                .map_or(Ok(()), fs::create_dir_all)
                .and_then(|()| fs::write(path, bytes)),
        };
        outcome.with_context(|| format!("{} cannot be written", path.display()))
    }

    fn place_of(&self, key: &str) -> Option<usize> {
        let has_key = |entry: &String| {
            entry.split_once(':').is_some_and(|(name, _)| name.trim().eq_ignore_ascii_case(key))
        };
        self.0.iter().rposition(has_key)
    }

    /// With its spaces, and without its last line end.
    fn get(&self, key: &str) -> Option<&str> {
        let (_, value) = self.0[self.place_of(key)?].split_once(':')?;
        Some(value.strip_suffix('\n').unwrap_or(value))
    }

    fn set(&mut self, key: &str, value: Option<&str>) {
        // A new entry goes first, as the last may end in a backslash or lack its line end.
        let old = self.place_of(key).map_or(0..0, |place| place..place + 1);
        self.0.splice(old, value.map(|value| format!("{key}:{value}\n")));
    }

    /// Takes this program out of the list, and gives the place that it had.
    fn remove_program(&mut self) -> Option<usize> {
        let mut programs: Vec<&str> = self.get("programs")?.split(AFTER_PROGRAM).collect();
        let place = programs.iter().position(|program| is_this_program(program))?;
        programs.remove(place);
        let rest = programs.join(AFTER_PROGRAM);
        self.set("programs", Some(&*rest).filter(|rest| !rest.is_empty()));
        Some(place)
    }
}

/// Puts this program first in the list, and selects it. The selection that there was is kept in `note`.
/// One that is listed already keeps its place and its flags, and takes this program's path.
pub fn add(list: &Path, note: &Path) -> Result<()> {
    let mut entries = Entries::read(list)?;
    let path = as_characters(std::env::current_exe()?.as_os_str().as_encoded_bytes());
    let command = if path.contains(' ') { format!("'{path}'") } else { path };
    let with_flags = |flags: &str| format!(" \\\n\t\"Immigration\" {command} --root{flags}");

    let programs = entries.get("programs").unwrap_or_default().split(AFTER_PROGRAM);
    let mut programs: Vec<String> = programs.map(String::from).collect();
    let listed = programs.iter().position(|program| is_this_program(program));
    if let Some(place) = listed {
        programs[place] =
            with_flags(programs[place].split_once("-root").map_or(" ", |(_, flags)| flags));
    } else {
        let mut before = Entries(Vec::new());
        ["mode", "selected"].into_iter().for_each(|key| before.set(key, entries.get(key)));
        before.write(note)?;
        programs.insert(0, with_flags(" "));
    }
    entries.set("programs", Some(&programs.join(AFTER_PROGRAM)));
    entries.set("mode", Some("\t\tone"));
    entries.set("selected", Some(&format!("\t{}", listed.unwrap_or(0))));
    entries.write(list)?;
    println!(
        "XScreenSaver will now run Immigration. To undo that: immigration --remove-from-xscreensaver"
    );
    Ok(())
}

/// Takes it out, and brings the old selection back unless the user has made another since.
pub fn remove(list: &Path, note: &Path) -> Result<()> {
    let mut entries = Entries::read(list)?;
    let Some(place) = entries.remove_program() else {
        println!("Immigration is not in XScreenSaver’s list.");
        return Ok(());
    };
    let before = Entries::read(note)?;
    match entries.get("selected").and_then(|text| text.trim().parse::<usize>().ok()) {
        Some(selected) if selected == place => {
            entries.set("selected", before.get("selected"));
            if entries.get("mode").is_some_and(|mode| mode.trim() == "one") {
                entries.set("mode", before.get("mode"));
            }
        }
        Some(selected) if selected > place => {
            entries.set("selected", Some(&format!("\t{}", selected - 1)))
        }
        _ => {}
    }
    entries.write(list)?;
    // There is none if there was no selection.
    _ = fs::remove_file(note);
    println!("Immigration has left XScreenSaver’s list.");
    Ok(())
}

fn is_this_program(program: &str) -> bool {
    // Before the command there may be a mark that turns it off, and the kind of visual that it needs.
    let is_prefix = |word: &&str| ["\\", "-"].contains(word) || word.ends_with(':');
    let first = program.split_whitespace().find(|word| !is_prefix(word));
    first.is_some_and(|word| {
        word == "\"Immigration\"" || word.rsplit('/').next() == Some("immigration")
    })
}

fn as_characters(bytes: &[u8]) -> String {
    bytes.iter().map(|byte| char::from(*byte)).collect()
}
