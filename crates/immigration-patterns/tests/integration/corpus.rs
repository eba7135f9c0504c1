//! Public pattern files, which are kept outside the project, in the folder that `CORPUS` names.

use crate::support::*;
use immigration_patterns::{Pattern, read};
use immigration_plane::Store;
use std::path::PathBuf;

#[test]
fn every_public_file_gives_its_expected_result() {
    let Some(folder) = std::env::var_os("CORPUS").map(PathBuf::from) else {
        return announce_skip("the public pattern files, as CORPUS is not set");
    };
    let table = std::fs::read_to_string(folder.join("expected.tsv")).unwrap_or_else(|error| {
        panic!("CORPUS is {}, whose expected.tsv cannot be read: {error}", folder.display())
    });
    assert!(table.lines().count() > 1, "expected.tsv lists no file");
    for line in table.lines().skip(1) {
        let fields: Vec<&str> = line.split('\t').collect();
        let [file, result, rule, width, height, population, at_30, census, note] = fields[..]
        else {
            panic!("{line}")
        };
        let outcome = read(&std::fs::read(folder.join(file)).unwrap());
        if result == "refuse" {
            let message = outcome.err().unwrap_or_else(|| panic!("{file} was read")).to_string();
            assert!(message.contains(rule), "{file}: {message}");
            continue;
        }
        let pattern = outcome.unwrap_or_else(|error| panic!("{file}: {error}"));
        if let Ok(text) = std::fs::read_to_string(folder.join(file)) {
            let quoted = read(format!("\"{}\"", text.trim()).as_bytes());
            let played = |pattern: &Pattern| (pattern.rule, pattern.cells.clone());
            assert!(
                quoted.is_ok_and(|quoted| played(&quoted) == played(&pattern)),
                "{file} in quotes"
            );
        }
        let ((columns, rows), start) = (pattern.live_box(), on_board(&pattern, 31));
        let censuses = [start.census(), after(30, start).census()];
        let found = [
            columns.len() as u32,
            rows.len() as u32,
            censuses[0].population(),
            censuses[1].population(),
        ];
        assert_eq!(pattern.rule.colorless().to_string(), rule, "{file}");
        assert_eq!(
            found.map(|number| number.to_string()),
            [width, height, population, at_30],
            "{file}"
        );
        assert_eq!(pattern.edges.is_some(), note.starts_with("grid"), "{file}");
        if pattern.edges.is_none() {
            let mut plane =
                on_plane(&std::fs::read(folder.join(file)).unwrap(), &Store::default()).plane;
            plane.play(pattern.rule, 30).unwrap();
            assert_eq!(plane.census(), censuses[1].counts().map(f64::from), "{file} on the plane");
        }
        if let Some(colors) = pattern.colors {
            let [first, last] = censuses.map(|census| {
                census.counts().map(|count| count.to_string())[..colors.into()].join(",")
            });
            assert!(first == census && note.contains(&format!("at 30: {last};")), "{file}");
        }
    }
}
