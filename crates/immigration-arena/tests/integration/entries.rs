use crate::support::*;
use immigration_arena::{Entry, EntryList, Fault, Source, fragment, write_entries};
use percent_encoding::{NON_ALPHANUMERIC, utf8_percent_encode};
use proptest::prelude::*;

fn entries_of(text: &str) -> Vec<Entry> {
    let mut list = EntryList::default();
    assert_eq!(add_text(&mut list, text).refused, [], "{text}");
    list.entries().cloned().collect()
}

fn names(list: &EntryList) -> Vec<String> {
    list.listed().iter().map(|listed| listed.entry.name().into()).collect()
}

fn raw_link(rle: &str) -> String {
    format!("{PAGE}#entry={}", utf8_percent_encode(rle, NON_ALPHANUMERIC))
}

#[test]
fn a_link_is_found_however_it_is_wrapped() {
    let (one, other) = (link("Ada (9b)!", ACORN), link("Bo", GLIDER));
    let both = [entry("Ada (9b)!", ACORN), entry("Bo", GLIDER)];
    let broken = |link: &str| {
        link.as_bytes()
            .chunks(47)
            .map(|line| str::from_utf8(line).unwrap())
            .collect::<Vec<_>>()
            .join("\r\n> ")
    };
    let filtered = |link: &str| {
        format!(
            "https://filter.example/?url={}&data=05",
            link.replace('%', "%25").replace('#', "%23").replace('=', "%3D")
        )
    };
    for text in [
        format!("[10:02] Ada: mine is {one}.\n[10:03] Bo: ({other}), beat that!"),
        format!("<{one}> [{other}]"),
        format!("“{one}” 「{other}」。"),
        format!("[mine]({one}) and *{other}*!"),
        format!("Ada,{one},Bo,{other}\r\n"),
        format!("\"{one}\"\t'{other}';"),
        format!("{one}{other}"),
        format!("#N Ada (9b)!\n{ACORN}\n\n#N Bo\n{GLIDER}"),
        format!("<a href=\"{PAGE}#{}\">both</a>", fragment(&both).replace('&', "&amp;")),
        format!("> {}\r\n> {}\r\nBye!", broken(&one), broken(&other)),
        format!("{} {}", filtered(&one), filtered(&other)),
        format!(
            "{PAGE}#entry=%23N%20Ada%20(9b)!%0Abo%243bo%242o2b3o!. {PAGE}#entry=%23N+Bo%0Ax+%3D+3%2C+y+%3D+3%0Abo%242bo%243o!)"
        ),
        format!("{one}\nBo wrote:\n> #N Bo\n> x = 3, y = 3\n> {GLIDER}\n"),
        format!("#N Ada (9b)!\nx = 7, y = 3\n{ACORN}\nand\n#N Bo\nx = 3, y = 3\n{GLIDER}"),
    ] {
        assert_eq!(entries_of(&text), both, "{text}");
    }
}

#[test]
fn rle_is_found_after_its_sender() {
    let chat = format!("{}\n[10:03] Max: x = 3, y = 3\n{GLIDER}", link("Ada", ACORN));
    assert_eq!(entries_of(&chat), [entry("Ada", ACORN), entry("", GLIDER)]);
}

#[test]
fn a_bad_entry_is_named_with_its_cause_and_the_rest_go_in() {
    let cut = link("Cut", ACORN);
    let text = [
        raw_link("#N Crowd\n22o$21o!"),
        link("Good", GLIDER),
        raw_link("#N Wide\no23bo!"),
        raw_link("#N Tall\no24$o!"),
        format!("{}\nboo!", &cut[..cut.len() - 6]),
        raw_link("#N Empty\nx = 1, y = 1\nb!"),
        raw_link("#N Crowd\n22o$21o!"),
        raw_link("bo$2?o!"),
    ];
    let mut list = EntryList::default();
    let refused: Vec<_> =
        add_text(&mut list, &text.join("\n")).refused.iter().map(ToString::to_string).collect();
    assert_eq!(names(&list), ["Good"]);
    assert_eq!(
        refused,
        [
            "Crowd: 43 cells, and the most is 40",
            "Wide: too wide: 25 columns, and the most is 24",
            "Tall: too tall: 25 rows, and the most is 24",
            "Cut: cut short: the end of its cells is missing",
            "Empty: no live cells",
            "Entry 8, with no name: unexpected character '?' in RLE data (line 1)",
        ]
    );
}

#[test]
fn a_link_that_is_cut_anywhere_is_refused() {
    let whole = link("Hi!", ACORN);
    for end in whole.find('=').unwrap() + 1..whole.len() {
        let added = add_text(&mut EntryList::default(), &whole[..end]);
        assert_eq!(
            (added.new, &added.refused[0].fault),
            (0, &Fault::CutShort),
            "{}",
            &whole[..end]
        );
    }
}

#[test]
fn files_of_any_format_go_in_and_take_the_name_of_their_file() {
    let utf_16: Vec<_> = "\u{feff}#N Zoë\r\nx = 3, y = 3\r\nbo$2bo$3o!"
        .encode_utf16()
        .flat_map(u16::to_le_bytes)
        .collect();
    let files: [(_, &[u8]); _] = [
        ("Ms. Ada.cells", b".O.\n..O\nOOO\n"),
        ("Bo.lif", b"#Life 1.06\n1 0\n2 1\n0 2\n1 2\n2 2\n"),
        ("ignored.cells", b"!Name: Cy\n.O.\n..O\nOOO\n"),
        ("Di.rle", b"x = 3, y = 3, rule = Immigration:T30,30\n.A$2.B$3B!"),
        ("ignored.rle", &utf_16),
        ("half.rle", b"x = 3, y = 3\nbo$2bo"),
        ("photo.png", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR"),
    ];
    let mut list = EntryList::default();
    let added = list.add(&files.map(|(name, bytes)| Source { name, bytes })).unwrap();
    assert_eq!(names(&list), ["Ms. Ada", "Bo", "Cy", "Di", "Zoë"]);
    assert!(list.entries().all(|entry| entry.colony.to_string() == GLIDER));
    assert_eq!(
        added.refused.iter().map(|refusal| &refusal.name).collect::<Vec<_>>(),
        ["half.rle", "photo.png"]
    );
    assert_eq!(added.refused[0].fault, Fault::CutShort);
}

#[test]
fn a_repeat_counts_once_even_after_a_rename() {
    let (mut list, chat) = (
        EntryList::default(),
        [link("Al", GLIDER), link("Bo", GLIDER), link("Al", GLIDER)].join(" "),
    );
    assert_eq!(add_text(&mut list, &chat).repeated, 1);
    assert_eq!(list.rename(0, "Bo"), Err(Fault::Repeated));
    list.rename(0, " Alan ").unwrap();
    let again = add_text(&mut list, &chat);
    assert_eq!((again.repeated, again.dismissed), (1, 2));
    assert_eq!(names(&list), ["Alan", "Bo"]);
    assert_eq!(list.listed()[1].same_colony_as, Some(0));
}

#[test]
fn a_removed_entry_comes_back_only_alone() {
    let (mut list, chat) = (EntryList::default(), [link("Al", GLIDER), link("Bo", ACORN)]);
    add_text(&mut list, &chat.join(" "));
    list.remove(0);
    assert_eq!(add_text(&mut list, &chat.join(" ")).dismissed, 1);
    add_text(&mut list, &chat[0]);
    assert_eq!(names(&list), ["Bo", "Al"]);
}

#[test]
fn a_tournament_link_is_whole_wherever_mail_breaks_it() {
    let sent: Vec<_> = (0..24).map(|number| entry(&format!("Pupil {number}!"), ACORN)).collect();
    let text = format!("Here: {PAGE}#{}&view=results", fragment(&sent));
    for width in 30..100 {
        let lines: Vec<_> =
            text.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap()).collect();
        assert_eq!(entries_of(&(lines.join("\r\n") + "\r\nBye")), sent);
    }
}

#[test]
fn two_with_one_name_are_kept_told_apart_and_pointed_out() {
    let mut list = EntryList::default();
    add_text(
        &mut list,
        &[link("Sam", GLIDER), link("sam", ACORN), link("Sam (2)", BLOCK)].join(" "),
    );
    assert_eq!(names(&list), ["Sam", "sam (3)", "Sam (2)"]);
    assert_eq!(
        list.listed().iter().map(|listed| listed.shares_name).collect::<Vec<_>>(),
        [true, true, false]
    );
    list.remove(0);
    assert_eq!(names(&list), ["sam", "Sam (2)"]);
}

#[test]
fn past_the_limit_none_is_added() {
    let links = |numbers: std::ops::Range<u32>| {
        numbers.map(|number| link(&number.to_string(), BLOCK) + "\n").collect::<String>()
    };
    let mut list = EntryList::default();
    add_text(&mut list, &links(0..127));
    assert_eq!(
        list.add(&[Source { name: "", bytes: links(127..129).as_bytes() }]),
        Err(Fault::TooManyEntries)
    );
    assert_eq!(add_text(&mut list, &links(0..128)).new, 1);
}

#[test]
fn names_keep_their_joiners_and_their_punctuation() {
    for name in [
        "فاطمه\u{200c}زهرا",
        "👩\u{200d}🚀",
        "山田\u{3000}花子",
        "A–B…",
        "[[x]] <b>&",
        "x = 1, y = 2",
        "50% + #entry=o!",
    ] {
        let sent = entry(name, ACORN);
        assert_eq!(sent.name(), name);
        assert_eq!(entries_of(&link(name, ACORN)), std::slice::from_ref(&sent));
        assert_eq!(entries_of(&sent.to_rle()), [sent]);
    }
}

proptest! {
    #![proptest_config(config(300))]

    #[test]
    fn any_entry_comes_back_from_its_link_and_its_files(name in "\\PC{0,30}", cells in any_cells()) {
        let sent = [Entry::new(&name, colony_of(&cells))];
        for text in [format!("{PAGE}#{}", fragment(&sent)), write_entries(&sent, PAGE), sent[0].to_rle()] {
            prop_assert_eq!(&entries_of(&text), &sent);
        }
    }

    #[test]
    fn whatever_text_comes_only_entries_that_may_play_go_in(text in "(#entry=|%0A|%21|%|#N |x = 1, y|[0-9bo$!\n ]|\\PC){0,40}") {
        let mut list = EntryList::default();
        let added = add_text(&mut list, &text);
        prop_assert!(added.new + added.refused.len() > 0);
        prop_assert!(list.entries().all(|entry| entry.colony.check().is_ok()));
    }
}
