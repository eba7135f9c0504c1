//! Settings in the query of an address. `docs/formats.md` gives the format.

use crate::saver::Saver;
use crate::settings::Setting;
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
    let has = |setting: Setting| values.iter().any(|(name, _)| *name == setting.name());
    let implied = Setting::ALL.iter().filter(|setting| has(Setting::Seed) && !has(**setting));
    let implied = implied.filter_map(|&setting| match setting {
        // What a link to a scene's round leaves out is the scene's, and not the receiver's.
        _ if has(Setting::Scene) => setting.is_shared().then_some((setting, "")),
        // Release 1 knew only soups and unpaced rounds with no words, so its links do not say so.
        Setting::Opening => Some((setting, "soup")),
        Setting::RoundLength if !has(Setting::Opening) => Some((setting, "0")),
        Setting::Text => Some((setting, "")),
        _ => None,
    });
    implied.map(|(setting, text)| (setting.name(), text.into())).chain(values.clone()).collect()
}

/// The query of a link to a round. It names its scene, its seed, its size and what differs from the scene.
pub fn write_link(saver: &Saver) -> String {
    let round = saver.round();
    let mut settings = saver.settings().in_force(round.setup().seed, round.setup().size);
    _ = settings.set(Setting::Scene, saver.scene().map_or("", |scene| scene.name), &|_| None);
    let is_named = |setting: &&Setting| match setting {
        Setting::Seed => true,
        // Words are better drawn to fit the receiver's screen.
        Setting::Columns | Setting::Rows => round.source() != Source::Stencil,
        _ => {
            let in_scene = saver.scene_settings().map(|scene| scene.value(**setting));
            setting.is_shared() && in_scene != Some(settings.value(**setting))
        }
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
        _ if round.holds_time() => "It shows the receiver’s own time.",
        None => "It replays this round from its start.",
        Some(Deviation::Player) => {
            "It starts as this round did, but may end differently, as a player has joined in."
        }
        Some(Deviation::Change) => {
            "It starts as this round did, but may end differently, as the game was changed on the way."
        }
    }
}
