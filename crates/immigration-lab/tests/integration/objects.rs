//! The census of objects.

use crate::support::*;
use immigration_core::Size;
use immigration_lab::{Lab, ObjectCensus, Objects};
use immigration_patterns::library::{Claim, GROUPS};

fn census(lab: &Lab) -> Vec<Objects> {
    let has_settled = lab.fate().is_some_and(|fate| fate.has_settled());
    let mut census = ObjectCensus::of(lab.document(), has_settled).unwrap();
    std::iter::repeat_with(|| census.work(|| true)).flatten().next().unwrap()
}

fn listed(lab: &Lab) -> String {
    census(lab)
        .iter()
        .map(|objects| format!("{} {}", objects.places.len(), objects.kind.name()))
        .collect::<Vec<_>>()
        .join(", ")
}

#[test]
fn the_r_pentomino_leaves_what_it_is_known_to() {
    let mut lab = opened("b2o$2o$bo!");
    for generation in [1103, 1104, 1105, 1106, 1 << 50] {
        go(&mut lab, generation);
        assert_eq!(listed(&lab), "8 block, 6 glider, 4 beehive, 4 blinker, 1 boat, 1 loaf, 1 ship");
    }
}

#[test]
fn each_periodic_pattern_of_the_library_is_one_object_in_every_phase() {
    for entry in GROUPS[2..].iter().flat_map(|(_, entries)| *entries) {
        let period = match entry.claim {
            Claim::Still => 1,
            Claim::Period(period) | Claim::Moves { period, .. } => period,
            _ => continue,
        };
        let mut lab = opened(entry.file);
        let first = census(&lab);
        let (name, behavior) = (first[0].kind.name(), first[0].kind.behavior());
        assert!(name == entry.name.to_lowercase() || name.starts_with('x'), "{name}");
        assert!(period == 1 || behavior.starts_with(&format!("period {period}")), "{name}");
        for _ in 0..period {
            assert_eq!(
                listed(&lab),
                format!("1 {name}"),
                "{} at {}",
                entry.name,
                lab.document().generation()
            );
            lab.step().unwrap();
        }
    }
}

#[test]
fn every_name_belongs_to_the_code_of_its_object() {
    let source = include_str!("../../src/objects/kind.rs");
    let names: Vec<Vec<_>> = source
        .lines()
        .filter(|line| line.starts_with("    (\"x"))
        .map(|line| line.split('"').collect())
        .collect();
    assert!(names.len() > 30);
    for parts in names {
        assert_eq!(listed(&opened(parts[1])), format!("1 {}", parts[3]));
    }
}

#[test]
fn a_rare_object_has_its_code_its_period_and_its_speed() {
    let copperhead =
        &census(&opened("b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o!"))[0].kind;
    assert_eq!(
        (copperhead.name(), &*copperhead.behavior()),
        ("xq10_o5995ozes88sezw33", "period 10, speed c/10")
    );
    assert_eq!(census(&opened(GLIDER))[0].kind.behavior(), "period 4, speed c/4 diagonally");
}

#[test]
fn neighbours_count_apart_unless_they_affect_each_other() {
    let cases = [
        ("2ob2o$2ob2o!", "2 block"),
        ("2b3o2$o5bo$o5bo$o5bo2$2b3o!", "4 blinker"),
        ("o2bo$4o2$4o$o2bo!", "1 xs12_raar"),
        ("b2o$2o$bo8$2o$2o!", "1 block, 1 not settled"),
    ];
    for (file, expected) in cases {
        assert_eq!(listed(&opened(file)), expected);
    }
}

#[test]
fn objects_are_counted_by_colour() {
    let blocks =
        &census(&opened("x = 9, y = 2, rule = Immigration3\n2A2.2C2.2C2.AB$2A2.2C2.2C2.BB!"))[0];
    assert_eq!((&blocks.by_color[..3], blocks.mixed), (&[1, 0, 2][..], 1));
}

#[test]
fn an_object_across_a_wrapping_edge_is_whole_and_one_that_a_dead_edge_holds_has_settled() {
    assert_eq!(
        listed(&opened("#CXRLE Pos=-5,-5\nx = 10, y = 10, rule = B3/S23:T10,10\no8bo9$o8bo!")),
        "1 block"
    );
    let mut held = opened("#CXRLE Pos=-5,-5\nx = 6, y = 2, rule = B3/S23:P10,10\n2b4o$2bo2bo!");
    go(&mut held, 5);
    assert_eq!(listed(&held), "1 other");
}

#[test]
fn the_objects_of_a_settled_soup_are_the_same_in_every_generation() {
    for seed in 0..20 {
        let mut soup = empty(Size::clamped(16, 16));
        soup.fill(soup.document().rules(), seed, 50.0);
        let mut lab = opened(&soup.document().pattern().unwrap().to_plaintext());
        go(&mut lab, 1 << 20);
        let first = listed(&lab);
        go(&mut lab, (1 << 20) + 7);
        assert!(listed(&lab) == first && !first.contains("settled"), "{seed}: {first}");
    }
}
