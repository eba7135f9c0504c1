//! Files that go to the endless plane and back, and Golly's opinion of them.

use crate::support::*;
use immigration_core::{Board, Size};
use immigration_patterns::{Pattern, PlanePattern, read};
use immigration_plane::Store;
use std::path::{Path, PathBuf};

const GOLLY_PATTERNS: &str = "/usr/share/golly/Patterns";

fn soup(seed: u32, colors: u8, rule: &str) -> Pattern {
    let mut board = Board::new(Size::clamped(37, 21));
    board.seed(seed, 35.0, colors);
    board.set_rule(rule.parse().unwrap());
    Pattern {
        name: "Gödel’s soup".into(),
        generation: 7,
        ..Pattern::from_board(&board, colors.max(3).min(board.rule().colors().unwrap_or(8)))
    }
}

fn soups() -> [Pattern; 5] {
    [
        soup(1, 1, "Life"),
        soup(2, 2, "Immigration"),
        soup(3, 8, "Life"),
        soup(4, 4, "QuadLife"),
        soup(5, 3, "HighLife"),
    ]
}

fn endless(pattern: Pattern, store: &Store) -> PlanePattern {
    on_plane(Pattern { edges: None, ..pattern }.to_rle().as_bytes(), store)
}

/// The pattern as Golly writes it at a generation.
fn golly(algorithm: &str, file: &Path, generations: u64) -> PlanePattern {
    let folder = PathBuf::from(env!("CARGO_TARGET_TMPDIR"));
    let end = folder.join(format!("{}-end.mc", file.file_name().unwrap().display()));
    on_plane(&played_by_golly(algorithm, file, generations, &end), &Store::default())
}

#[test]
fn a_plane_comes_back_from_rle_and_from_macrocell() {
    let store = Store::default();
    for mut pattern in soups().map(|soup| endless(soup, &store)) {
        pattern.plane.set((-1 << 50, 1 << 40), 1);
        for file in [pattern.to_rle(), pattern.to_macrocell()] {
            assert_eq!(on_plane(file.unwrap().as_bytes(), &store), pattern);
        }
        let colorless = on_plane(pattern.to_colorless_rle().unwrap().as_bytes(), &store).plane;
        assert_eq!(
            (colorless.census()[0], colorless.live_box()),
            (pattern.plane.population(), pattern.plane.live_box())
        );
    }
    let empty = on_plane(b"x = 0, y = 0\n!", &store);
    assert_eq!(on_plane(empty.to_macrocell().unwrap().as_bytes(), &store), empty);
}

#[test]
fn a_flat_board_comes_back_from_macrocell() {
    for pattern in soups() {
        assert_eq!(read(pattern.to_macrocell().unwrap().as_bytes()), Ok(pattern));
    }
}

#[test]
fn golly_opens_our_macrocell_and_reaches_the_same_cells() {
    if !has_golly() {
        return;
    }
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR"));
    for mut ours in soups().map(|soup| endless(soup, &Store::default())) {
        let (file, about) = (folder.join("ours.mc"), ours.stand_in());
        std::fs::write(&file, ours.to_macrocell().unwrap()).unwrap();
        std::fs::write(folder.join(about.rule_name() + ".rule"), about.to_rule_file()).unwrap();
        // Golly counts on from the file's generation, which is 7.
        let theirs = golly(
            if ours.plane.top_color() > 1 { "RuleLoader" } else { "HashLife" },
            &file,
            7 + 64,
        );
        ours.plane.play(about.rule, 64).unwrap();
        let cells =
            |pattern: &PlanePattern| picture(&read(pattern.to_rle().unwrap().as_bytes()).unwrap());
        assert_eq!(cells(&theirs), cells(&ours), "{}", about.rule_name());
    }
}

#[test]
fn gollys_own_patterns_reach_its_populations() {
    if !has_golly() || !Path::new(GOLLY_PATTERNS).exists() {
        return announce_skip("Golly's own patterns");
    }
    let files = [
        ("Life/Methuselahs/lidka-predecessor.rle", 20),
        ("Life/Breeders/breeder.lif", 20),
        ("Life/Signal-Circuitry/Turing-Machine-3-state.rle", 16),
        ("HashLife/metapixel-galaxy.mc.gz", 12),
        ("HashLife/demonoid-c512-hashlife-friendly.mc.gz", 12),
        ("HashLife/catacryst.mc", 16),
    ];
    for (name, exponent) in files {
        let file = Path::new(GOLLY_PATTERNS).join(name);
        let PlanePattern { about, mut plane } =
            on_plane(&std::fs::read(&file).unwrap(), &Store::default());
        plane.play(about.rule, 1 << exponent).unwrap();
        let theirs = golly("HashLife", &file, about.generation + (1 << exponent));
        assert_eq!(plane.population(), theirs.plane.population(), "{name}");
        assert!(!name.ends_with("breeder.lif") || plane.population() == 1_432_547_841.0);
    }
}
