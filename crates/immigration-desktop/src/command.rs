//! What the command line asks for.

use crate::choices::Choices;
use crate::screenshot::Screenshot;
use crate::system;
use anyhow::{Context, Result, anyhow, bail, ensure};
use immigration_saver::Setting;

const USAGE: &str = "\
immigration [LINK] [--SETTING VALUE]...

Fills every monitor with the Immigration Game, until there is input. LINK is one that was copied from the site.

  --window               run in a window, which input does not close
  --save                 keep the link and the settings for later runs, and do not run
  --monitors apart       give each monitor a round of its own
  --screenshot FILE      write a PNG, with --size 1920x1080 and --generation N
  --help, --version";
/// A screenshot's pixels must fit in memory.
const LONGEST_SIDE: usize = 16_384;

pub enum Action {
    FillMonitors,
    OpenWindow,
    /// The window that XScreenSaver names.
    FillRoot,
    FillWindow(u32),
    Screenshot(Screenshot),
    Save,
    Print(String),
    /// One that only this system has.
    System(system::Action),
}

pub struct Command {
    pub action: Action,
    /// The link's, with the flags' over them.
    pub choices: Choices,
}

impl Command {
    pub fn parse(arguments: Vec<String>) -> Result<Self> {
        let (mut link, mut flags) = (None, Choices::default());
        let (mut size, mut generation) = (None, None);
        let mut actions: Vec<(String, Action)> = Vec::new();
        let mut arguments = system::as_flags(arguments).into_iter();
        while let Some(argument) = arguments.next() {
            if !argument.starts_with('-') {
                ensure!(link.is_none(), "“{argument}” comes after the link. Put a link in quotes");
                link = Some(Choices::of_link(&argument)?);
                continue;
            }
            let (flag, joined) = match argument.split_once('=') {
                Some((flag, value)) => (flag, Some(value.to_owned())),
                None => (&*argument, None),
            };
            let value =
                || joined.or_else(|| arguments.next()).context(format!("{flag} needs a value"));
            let mut ask_for = |action| actions.push((flag.into(), action));
            // Older versions of XScreenSaver write one dash.
            match flag.trim_start_matches('-') {
                "help" | "h" => return Ok(Self { action: Action::Print(usage()), choices: flags }),
                "version" => {
                    ask_for(Action::Print(format!("immigration {}", env!("CARGO_PKG_VERSION"))))
                }
                "window" => ask_for(Action::OpenWindow),
                "window-id" => ask_for(Action::FillWindow(read_window_id(flag, &value()?)?)),
                "root" => ask_for(Action::FillRoot),
                "save" => ask_for(Action::Save),
                "screenshot" => ask_for(Action::Screenshot(Screenshot::to(value()?.into()))),
                "size" => size = Some(read_size(&value()?)?),
                "generation" => generation = Some(read_generation(&value()?)?),
                name if Choices::knows(name) => {
                    flags.set(name, &value()?).map_err(|error| anyhow!("{flag} {error}"))?;
                }
                name => match system::Action::named(name, value)? {
                    Some(own) => ask_for(Action::System(own)),
                    None => bail!("{flag} is not a flag. Try --help"),
                },
            }
        }
        let mut action = only_action(actions)?;
        if let Action::Screenshot(shot) = &mut action {
            (shot.size, shot.generation) = (size.unwrap_or(shot.size), generation.unwrap_or(0));
        } else {
            ensure!(size.is_none(), "--size goes with --screenshot");
            ensure!(generation.is_none(), "--generation goes with --screenshot");
        }
        let link =
            if matches!(action, Action::Save) { link.map(Choices::for_keeping) } else { link };
        Ok(Self { action, choices: link.unwrap_or_default().under(flags) })
    }
}

/// Each comes with the flag that asked for it.
fn only_action(mut actions: Vec<(String, Action)>) -> Result<Action> {
    // XScreenSaver's preview adds a window's number to a command that has `--root`.
    if actions.iter().any(|(_, action)| matches!(action, Action::FillWindow(_))) {
        actions.retain(|(_, action)| !matches!(action, Action::FillRoot));
    }
    if let [(one, _), (other, _), ..] = &actions[..] {
        bail!("{other} cannot go with {one}");
    }
    Ok(actions.pop().map_or(Action::FillMonitors, |(_, action)| action))
}

fn read_generation(text: &str) -> Result<u64> {
    text.parse().map_err(|_| anyhow!("--generation “{text}” is no whole number"))
}

fn usage() -> String {
    let settings = Setting::ALL
        .iter()
        .filter(|setting| !matches!(setting, Setting::Team | Setting::KeepAwake));
    let lines = settings.map(|setting| format!("  --{:21}{}", setting.name(), setting.spec().help));
    format!("{USAGE}\n{}\n\nSettings:\n{}", system::USAGE, lines.collect::<Vec<_>>().join("\n"))
}

fn read_window_id(flag: &str, text: &str) -> Result<u32> {
    system::window_id(text).with_context(|| format!("{flag} “{text}” is not a window’s number"))
}

fn read_size(text: &str) -> Result<[usize; 2]> {
    let side =
        |text: &str| text.trim().parse().ok().filter(|side| (1..=LONGEST_SIDE).contains(side));
    let size = text
        .split_once(['x', 'X', '×'])
        .and_then(|(width, height)| Some([side(width)?, side(height)?]));
    size.with_context(|| {
        format!("--size “{text}” is not like 1920x1080, with sides of 1 to {LONGEST_SIDE}")
    })
}
