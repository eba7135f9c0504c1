//! What the command line asks for.

use crate::app::Place;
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
    Play(Place),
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
        let (mut action, mut shot) = (Action::Play(Place::Monitors), Screenshot::default());
        let (mut is_shot, mut flag_for_shot) = (false, None);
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
            // Older versions of XScreenSaver write one dash.
            match flag.trim_start_matches('-') {
                "help" | "h" => action = Action::Print(usage()),
                "version" => {
                    action = Action::Print(format!("immigration {}", env!("CARGO_PKG_VERSION")))
                }
                "window" => action = Action::Play(Place::Window),
                "window-id" => {
                    action = Action::Play(Place::Within(read_window_id(flag, &value()?)?))
                }
                // XScreenSaver's preview gives both.
                "root" if matches!(action, Action::Play(Place::Within(_))) => {}
                "root" => action = Action::Play(Place::Root),
                "save" => action = Action::Save,
                "screenshot" => (shot.file, is_shot) = (value()?.into(), true),
                "size" => (shot.size, flag_for_shot) = (read_size(&value()?)?, Some("--size")),
                "generation" => {
                    let text = value()?;
                    let generation =
                        text.parse().map_err(|_| anyhow!("{flag} “{text}” is no whole number"));
                    (shot.generation, flag_for_shot) = (generation?, Some("--generation"));
                }
                name if Choices::knows(name) => {
                    flags.set(name, &value()?).map_err(|error| anyhow!("{flag} {error}"))?;
                }
                name => match system::Action::named(name, value)? {
                    Some(own) => action = Action::System(own),
                    None => bail!("{flag} is not a flag. Try --help"),
                },
            }
        }
        if is_shot {
            action = Action::Screenshot(shot);
        } else if let Some(flag) = flag_for_shot {
            bail!("{flag} goes with --screenshot");
        }
        let link =
            if matches!(action, Action::Save) { link.map(Choices::for_keeping) } else { link };
        Ok(Self { action, choices: link.unwrap_or_default().under(flags) })
    }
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
