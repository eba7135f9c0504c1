//! Settings in the query of an address. `docs/formats.md` gives the format.

use crate::settings::{Setting, Settings};
use immigration_round::{Deviation, Round, Source};

/// A link can give these attributes too. They are no settings.
const FLAGS: [&str; 2] = ["paused", "controls"];

/// The settings and flags in a query, each by its name, with its text. A flag that is off has none.
pub fn read_link(query: &str) -> Vec<(&'static str, String)> {
    let mut values = Vec::new();
    for (key, text) in form_urlencoded::parse(query.trim_start_matches('?').as_bytes()) {
        let name = key.trim().to_ascii_lowercase();
        if let Some(setting) = Setting::named(&name).filter(|found| *found != Setting::Flashing) {
            values.push((setting.name(), text.into_owned()));
        } else if let Some(flag) = FLAGS.into_iter().find(|flag| *flag == name) {
            let is_off = matches!(&*text.trim().to_ascii_lowercase(), "0" | "false" | "off" | "no");
            values.push((flag, if is_off { String::new() } else { flag.into() }));
        }
    }
    // Release 1 knew only soups and unpaced rounds with no words, so its links do not say so.
    let has = |setting: Setting| values.iter().any(|(name, _)| *name == setting.name());
    let implied: &[(Setting, &str)] = match (has(Setting::Seed), has(Setting::Opening)) {
        (false, _) => &[],
        (true, true) => &[(Setting::Text, "")],
        (true, false) => {
            &[(Setting::Text, ""), (Setting::Opening, "soup"), (Setting::RoundLength, "0")]
        }
    };
    let missing = implied.iter().filter(|(setting, _)| !has(*setting));
    missing.map(|&(setting, text)| (setting.name(), text.into())).chain(values.clone()).collect()
}

/// The query of a link to a round. It names every shared setting, so that none of the receiver's own
/// changes the round.
pub fn write_link(settings: &Settings, round: &Round) -> String {
    let settings = settings.in_force(round.setup().seed, round.setup().size);
    let is_named = |setting: &&Setting| match setting {
        Setting::Seed => true,
        // Words are better drawn to fit the receiver's screen.
        Setting::Columns | Setting::Rows => round.source() != Source::Stencil,
        _ => setting.is_shared(),
    };
    let named = Setting::ALL.iter().filter(is_named);
    let pairs = named.map(|setting| (setting.name(), settings.value(*setting).to_string()));
    form_urlencoded::Serializer::new(String::new()).extend_pairs(pairs).finish()
}

/// What can honestly be said of that link.
pub fn link_promise(round: &Round) -> &'static str {
    match round.deviation() {
        _ if round.source() == Source::Stencil => {
            "It opens the same way, but in the receiver’s font, so the round will go otherwise."
        }
        None => "It replays this round from its start.",
        Some(Deviation::Player) => {
            "It starts as this round did, but may end differently, as a player has joined in."
        }
        Some(Deviation::Change) => {
            "It starts as this round did, but may end differently, as the game was changed on the way."
        }
    }
}
