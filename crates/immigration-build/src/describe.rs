//! Settings, palettes, presets, rule names and the library as JSON.

use immigration_core::Rule;
use immigration_core::internal::{
    Kind, NAMED_RULES, PALETTES, PRESETS, Palette, Rgba, SPECS, flashing,
};
use serde_json::{Map, Value, json};

pub fn everything() -> Value {
    json!({ "settings": settings(), "palettes": palettes(), "presets": presets(), "rules": rules(), "library": library(), "flashing": { "safeSpeed": flashing::SAFE_SPEED, "lifeSpeed": flashing::LIFE_SPEED, "lifeCellSize": flashing::LIFE_CELL_SIZE }, "maxBytes": immigration_patterns::MAX_BYTES, "longestSide": immigration_lab::LONGEST_SIDE })
}

fn settings() -> Value {
    let described = SPECS.iter().map(|spec| {
        let mut setting = match spec.kind {
            Kind::Number { min, max, default, .. } => {
                let default = if default < 0 { String::new() } else { default.to_string() };
                json!({ "kind": "number", "min": min, "max": max, "default": default })
            }
            Kind::Choice(words) => {
                let choices: Vec<_> = words.split(' ').collect();
                json!({ "kind": "choice", "choices": choices, "default": choices[0] })
            }
            Kind::Palette => {
                json!({ "kind": "palette", "default": Palette::NAMES.split(' ').next() })
            }
            Kind::Color => json!({ "kind": "color", "default": "" }),
            Kind::Rule => json!({ "kind": "rule", "default": Rule::LIFE.to_string() }),
        };
        setting["name"] = spec.name.into();
        setting["label"] = spec.label.into();
        setting["help"] = spec.help.into();
        setting["stored"] = spec.stored.into();
        setting
    });
    described.collect()
}

fn palettes() -> Value {
    let hex = |color: Rgba| format!("#{:06x}", color.to_bits() >> 8);
    let described = Palette::NAMES.split(' ').zip(&PALETTES).map(|(name, palette)| {
        json!({ "name": name, "background": hex(palette.ink(0)), "colors": (1..=8).map(|color| hex(palette.ink(color))).collect::<Value>() })
    });
    described.collect()
}

fn presets() -> Value {
    let described = PRESETS.iter().map(|(name, values)| {
        let values: Map<_, _> =
            values.iter().map(|&(key, value)| (key.into(), value.into())).collect();
        json!({ "name": name, "values": values })
    });
    described.collect()
}

/// One name for each rule: the first.
fn rules() -> Value {
    let mut rules: Vec<_> = NAMED_RULES.lines().filter_map(|line| line.split_once('=')).collect();
    rules.dedup_by_key(|(_, rule)| *rule);
    rules.splice(1..1, [("Immigration", "Immigration"), ("QuadLife", "QuadLife")]);
    rules.iter().map(|(name, rule)| json!({ "name": name, "rule": rule })).collect()
}

fn library() -> Value {
    let groups = immigration_patterns::library::GROUPS.iter().map(|(name, entries)| {
        let entries = entries.iter().map(|entry| {
            json!({
                "name": entry.name,
                "credit": entry.credit,
                "about": entry.about,
                "claim": entry.claim.in_words(),
                "file": entry.file,
            })
        });
        json!({ "name": name, "entries": entries.collect::<Value>() })
    });
    groups.collect()
}
