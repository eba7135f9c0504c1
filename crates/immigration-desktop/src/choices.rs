//! What a viewer has chosen: in the settings file, by a link or with flags.

use anyhow::{Context, Result, anyhow, bail, ensure};
use immigration_patterns::Pattern;
use immigration_picture::Rgba;
use immigration_saver::{Saver, Setting, Settings, read_link};
use std::collections::BTreeMap;
use std::hash::{BuildHasher, RandomState};

/// The one setting that the site does not have, and its values. The first is the default.
pub const MONITORS: &str = "monitors";
pub const TOGETHER: &str = "together";
pub const APART: &str = "apart";

/// One layer of choices. It holds only what it says.
#[derive(Clone, Default)]
pub struct Choices {
    /// By name. An empty text leaves a setting to the scene, whatever a lower layer says.
    values: BTreeMap<&'static str, String>,
    /// What the first round starts from.
    pub board: Option<Pattern>,
    /// Whether the columns and rows came with a link's seed, and so are for its round alone.
    pub has_size_of_one_round: bool,
}

impl Choices {
    /// Those in a link that was copied from the site.
    pub fn of_link(link: &str) -> Result<Self> {
        let link = link.trim().trim_matches(['<', '>', '"']);
        ensure!(link.contains("://") || link.contains('?'), "“{link}” is not a link");
        let mut choices = Self::default();
        // The page for frames has its settings after the `#`.
        let query = link.split_once(['?', '#']).map_or("", |(_, query)| query).replace('#', "&");
        for (name, text) in read_link(&query) {
            // The site may have gained a scene or a palette since this program was built.
            if let Some(Err(error)) = Self::knows(name).then(|| choices.set(name, &text)) {
                eprintln!("immigration: the link’s {name} {error}, and is left out.");
                choices.values.insert(name, String::new());
            }
        }
        if link.contains("#board=") {
            let board = immigration_patterns::read(link.as_bytes());
            choices.board = Some(board.context("the link’s board cannot be read")?);
        }
        // As on the site, a link with no scene is from before there were any.
        if !choices.values.is_empty() || choices.board.is_some() {
            choices.values.entry(Setting::Scene.name()).or_insert("frontier".into());
        }
        choices.has_size_of_one_round = !choices.get(Setting::Seed.name()).is_empty();
        Ok(choices)
    }

    /// Whether there is a setting of this name.
    pub fn knows(name: &str) -> bool {
        name == MONITORS || Setting::named(name).is_some()
    }

    /// It is empty if nothing was chosen.
    pub fn get(&self, name: &str) -> &str {
        self.values.get(name).map_or("", String::as_str)
    }

    /// An error is the end of a sentence that starts with the name.
    pub fn set(&mut self, name: &str, text: &str) -> Result<()> {
        let text = text.trim();
        match Setting::named(name) {
            Some(setting) => {
                let outcome = Settings::default().set(setting, text, &css_color);
                outcome.map_err(|fault| anyhow!("“{text}” {fault}"))?;
                self.values.insert(setting.name(), text.into());
            }
            None if name == MONITORS => {
                let word = text.to_lowercase();
                let is_known = ["", TOGETHER, APART].contains(&&*word);
                ensure!(is_known, "“{text}” is neither {TOGETHER} nor {APART}");
                self.values.insert(MONITORS, word);
            }
            None => bail!("is not a setting"),
        }
        Ok(())
    }

    /// Those that say something.
    pub fn values(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.values.iter().map(|(name, text)| (*name, &**text)).filter(|(_, text)| !text.is_empty())
    }

    /// These, with a higher layer over them.
    pub fn under(mut self, higher: Self) -> Self {
        // A stored board must not take the place of a round that is asked for by its scene or its seed.
        let names_round = ["scene", "seed"].iter().any(|name| higher.values.contains_key(name));
        self.board = higher.board.or(self.board.filter(|_| !names_round));
        self.values.extend(higher.values);
        self.has_size_of_one_round |= higher.has_size_of_one_round;
        self
    }

    /// A link's settings as ones to keep. They take the place of all that the site has, and leave out
    /// the seed and the size, or every run would open with the same round.
    pub fn for_keeping(mut self) -> Self {
        for setting in Setting::ALL {
            if setting.is_shared() {
                self.values.entry(setting.name()).or_default();
            } else if matches!(setting, Setting::Seed | Setting::Columns | Setting::Rows) {
                self.values.insert(setting.name(), String::new());
            }
        }
        Self { has_size_of_one_round: false, ..self }
    }

    /// A saver with these settings, which has no screen yet.
    pub fn saver(&self) -> Saver {
        let mut saver = Saver::new(RandomState::new().hash_one(()) as u32);
        for (name, text) in [(Setting::Scene.name(), "shuffle")].into_iter().chain(self.values()) {
            // Each was read once when it was chosen.
            _ = Setting::named(name).map(|setting| saver.set(setting, text, &css_color));
        }
        saver
    }
}

fn css_color(text: &str) -> Option<Rgba> {
    csscolorparser::parse(text).ok().map(|color| Rgba(color.to_rgba8()))
}
