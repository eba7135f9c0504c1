//! What a release wrote must open in every later one, with the same results.

use immigration_arena::{EntryList, Fault, Source, Tournament};

const STANDINGS: &str = include_str!("../../../../tests/fixtures/release-3/arena-standings.csv");
const FILE: &str = include_str!("../../../../tests/fixtures/release-3/arena-tournament.txt");
const LINK: &str = include_str!("../../../../tests/fixtures/release-3/arena-result-link.txt");
const ENTRY: &str = include_str!("../../../../tests/fixtures/release-3/arena-entry.rle");

fn source(text: &str) -> [Source<'_>; 1] {
    [Source { name: "fixture", bytes: text.as_bytes() }]
}

#[test]
fn a_tournament_of_version_1_gives_its_standings_as_a_file_and_as_a_link() {
    for text in [FILE, LINK] {
        let mut list = EntryList::default();
        list.add(&source(text)).unwrap();
        assert_eq!(list.add(&source(ENTRY)).unwrap().repeated, 1);
        let entries = list.listed().into_iter().map(|listed| listed.entry).collect();
        assert!(Tournament::play(entries).to_csv().lines().eq(STANDINGS.lines()));
    }
}

#[test]
fn a_later_version_is_refused() {
    let added = EntryList::default().add(&source(&FILE.replace("version 1", "version 2"))).unwrap();
    assert_eq!((added.new, &added.refused[0].fault), (0, &Fault::TooNew));
}
