//! The file from which XScreenSaver's settings dialog builds this saver's controls.

use immigration_picture::PALETTES;
use immigration_saver::{Kind, SCENES, Setting};

const OFFERED: [Setting; 10] = [
    Setting::Scene,
    Setting::Speed,
    Setting::Density,
    Setting::Colors,
    Setting::CellSize,
    Setting::Palette,
    Setting::Look,
    Setting::Text,
    Setting::Hours,
    Setting::Scoreboard,
];

/// A control that is left as it began writes no flag, which leaves its setting to the file and the scene.
pub fn describe_settings() -> String {
    let controls: String = OFFERED.into_iter().map(|setting| control(setting) + "\n").collect();
    format!(
        r#"<?xml version="1.0" encoding="UTF-8"?>
<screensaver name="immigration" _label="Immigration">
  <command arg="--root"/>
{controls}  <_description>Colours fight for ground, under the rules of Conway's Life.</_description>
</screensaver>
"#
    )
}

fn control(setting: Setting) -> String {
    let (name, spec) = (setting.name(), setting.spec());
    let named = format!(r#"id="{name}" _label="{}""#, spec.label);
    let words: Vec<&str> = match spec.kind {
        Kind::Number { max, .. } => {
            let label = format!("{} (0 as usual)", spec.label);
            return format!(
                r#"  <number id="{name}" _label="{label}" type="spinbutton" arg="--{name} %" low="0" high="{max}" default="0"/>"#
            );
        }
        Kind::Words | Kind::Color | Kind::Rule => {
            return format!(r#"  <string {named} arg="--{name} %"/>"#);
        }
        Kind::Choice(words) => words,
        Kind::Scenes => SCENES.iter().map(|scene| scene.name).chain(["shuffle"]).collect(),
        Kind::Palette => PALETTES.iter().map(|palette| palette.name).chain(["shuffle"]).collect(),
    };
    let label = spec.label;
    let option = |word| {
        format!(r#"    <option id="{word}" _label="{label}: {word}" arg-set="--{name} {word}"/>"#)
            + "\n"
    };
    let options: String = words.into_iter().map(option).collect();
    format!(
        "  <select id=\"{name}\">\n    <option id=\"usual\" _label=\"{label}: as usual\"/>\n{options}  </select>"
    )
}
