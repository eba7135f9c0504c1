//! Settings, palettes, scenes, rule names, the library and the arena as JSON.

use immigration_core::Rule;
use immigration_picture::{FRAGMENT_SHADER, PALETTES, Palette, Rgba, Screen, VERTEX_SHADER};
use immigration_saver::{self as saver, Kind, Purpose, SCENES, Scene, Setting, Settings};
use serde_json::{Value, json};

pub fn everything() -> Value {
    json!({
        "settings": Setting::ALL.iter().copied().map(setting).collect::<Value>(),
        "palettes": PALETTES.iter().map(palette).collect::<Value>(),
        "scenes": SCENES.iter().map(scene).collect::<Value>(),
        "rules": rules(),
        "library": library(),
        "arena": arena(),
        "shaders": { "vertex": without_comments(VERTEX_SHADER), "fragment": without_comments(FRAGMENT_SHADER) },
        "launchWaitMs": saver::LAUNCH_WAIT_MS,
        "maxBytes": immigration_patterns::MAX_BYTES,
        "longestSide": immigration_lab::LONGEST_SIDE,
    })
}

fn setting(setting: Setting) -> Value {
    let spec = setting.spec();
    let mut described = match spec.kind {
        Kind::Number { min, max } => json!({ "kind": "number", "min": min, "max": max }),
        Kind::Choice(choices) => json!({ "kind": "choice", "choices": choices }),
        Kind::Palette => json!({ "kind": "palette" }),
        Kind::Color => json!({ "kind": "color" }),
        Kind::Rule => json!({ "kind": "rule" }),
        Kind::Scenes => json!({ "kind": "scenes" }),
        Kind::Words => json!({ "kind": "words" }),
    };
    described["default"] = Settings::default().value(setting).to_string().into();
    described["name"] = setting.name().into();
    described["label"] = spec.label.into();
    described["help"] = spec.help.into();
    described["stored"] = spec.stored.into();
    described["shared"] = setting.is_shared().into();
    described["decidedByScenes"] = setting.is_decided_by_scenes().into();
    described
}

fn palette(Palette { name, inks, .. }: &Palette) -> Value {
    let hex = |ink: Rgba| format!("#{:06x}", ink.to_bits() >> 8);
    json!({ "name": name, "background": hex(inks.background), "colors": inks.colors.map(hex) })
}

fn scene(scene: &'static Scene) -> Value {
    let mut settings = Settings::of_scene(scene, 0, Screen::STAND_IN);
    _ = settings.set(Setting::Scene, "shuffle", &|_| None);
    json!({
        "name": scene.name,
        "about": scene.about,
        "isUsual": settings.scenes.scenes().contains(&scene),
        "limit": settings.round_limit,
        "hasDensity": settings.opening.is_none_or(|opening| opening.has_density()),
        "takesWords": scene.purpose != Purpose::Clock && !settings.opening.is_some_and(|opening| opening.is_figure()),
    })
}

/// One name for each rule: the first.
fn rules() -> Value {
    let mut rules = Rule::NAMED.to_vec();
    rules.dedup_by_key(|(_, rule)| *rule);
    rules.iter().map(|(name, rule)| json!({ "name": name, "rule": rule.to_string() })).collect()
}

fn library() -> Value {
    let groups = immigration_patterns::library::GROUPS.iter().map(|(name, entries)| {
        let entries = entries.iter().map(|entry| {
            json!({
                "name": entry.name,
                "credit": entry.credit,
                "about": entry.about,
                "claim": entry.claim.in_words(),
                "file": entry.credited_file(),
            })
        });
        json!({ "name": name, "entries": entries.collect::<Value>() })
    });
    groups.collect()
}

fn arena() -> Value {
    use immigration_arena as arena;
    let entry = |(name, colony)| json!({ "name": name, "colony": colony });
    json!({
        "side": arena::SIDE,
        "mostCells": arena::MOST_CELLS,
        "mostEntries": arena::MOST_ENTRIES,
        "columns": arena::COLUMNS,
        "rows": arena::ROWS,
        "generations": arena::GENERATIONS,
        "bouts": arena::BOUTS,
        "rivals": arena::RIVALS.map(entry),
        "starters": arena::starters().map(|starter| entry((starter.name, starter.file))).collect::<Value>(),
    })
}

/// A shader is sent without its comments and indentation, as a script is.
fn without_comments(shader: &str) -> String {
    let lines = shader.lines().map(|line| line.split("//").next().unwrap_or(line).trim());
    lines.filter(|line| !line.is_empty()).collect::<Vec<_>>().join("\n")
}
