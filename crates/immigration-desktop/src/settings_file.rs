//! The viewer's choices, in a TOML file. `docs/formats.md` gives the format.

use crate::choices::Choices;
use anyhow::{Context, Result, anyhow, ensure};
use std::fs;
use std::io::ErrorKind;
use std::path::PathBuf;
use toml::{Table, Value};

const VERSION: i64 = 1;
const BOARD: &str = "board";

/// Where this system usually keeps a program's settings.
pub fn folder() -> Result<PathBuf> {
    let (variable, name) =
        if cfg!(windows) { ("APPDATA", "Immigration") } else { ("XDG_CONFIG_HOME", "immigration") };
    let named = std::env::var_os(variable).map(PathBuf::from).filter(|path| path.is_absolute());
    let usual = || std::env::home_dir().map(|home| home.join(".config"));
    Ok(named.or_else(usual).context("there is no home folder")?.join(name))
}

fn path() -> Result<PathBuf> {
    Ok(folder()?.join("settings.toml"))
}

/// With no file there are no choices.
pub fn read() -> Result<Choices> {
    let path = path()?;
    let choices = match fs::read(&path) {
        Err(error) if error.kind() == ErrorKind::NotFound => Ok(Choices::default()),
        bytes => {
            bytes.map_err(Into::into).and_then(|bytes| parse(&encoding_rs::UTF_8.decode(&bytes).0))
        }
    };
    choices.with_context(|| format!("{} cannot be read, and is left as it is", path.display()))
}

/// Lays some choices over those in the file. One that cannot be read is never written over.
pub fn update(changes: Choices) -> Result<()> {
    write(&read()?.under(changes))
}

/// Puts some choices in the place of those in the file.
pub fn write(choices: &Choices) -> Result<()> {
    let mut table: Table =
        choices.values().map(|(name, text)| (name.into(), text.into())).collect();
    table.extend(choices.board.iter().map(|board| (BOARD.into(), board.to_short_rle().into())));
    let (path, text) = (path()?, format!("version = {VERSION}\n{table}"));
    // A write that is cut short must not cost the settings that were there.
    let draft = path.with_extension("new");
    fs::create_dir_all(folder()?)
        .and_then(|()| fs::write(&draft, text))
        .and_then(|()| fs::rename(&draft, &path))
        .with_context(|| format!("{} cannot be written", path.display()))
}

fn parse(text: &str) -> Result<Choices> {
    let mut table: Table = text.parse().map_err(|error: toml::de::Error| {
        let line = 1 + text[..error.span().map_or(0, |span| span.start)].matches('\n').count();
        anyhow!("line {line}: {}", error.message())
    })?;
    let version = table.remove("version").map_or(Some(VERSION), |version| version.as_integer());
    ensure!(version == Some(VERSION), "its version is not {VERSION}");
    let mut choices = Choices::default();
    for (name, value) in &table {
        if name == BOARD {
            choices.board =
                Some(immigration_patterns::read(as_text(value).as_bytes()).context(BOARD)?);
        } else {
            choices.set(name, &as_text(value)).map_err(|error| anyhow!("{name} {error}"))?;
        }
    }
    Ok(choices)
}

/// People write numbers, switches and lists without quotes.
fn as_text(value: &Value) -> String {
    match value {
        Value::String(text) => text.clone(),
        Value::Array(items) => items.iter().map(as_text).collect::<Vec<_>>().join(","),
        other => other.to_string(),
    }
}
