//! Files as people save them, and files that must be refused.

use crate::support::*;
use immigration_core::{Edges, Rule};
use immigration_patterns::{MAX_BYTES, read, read_rule};

const GLIDER: &str = ".1. ..1 111";
/// The space that does not break, which is no UTF-8 by itself.
const LATIN_1_SPACE: u8 = 0xa0;
const GLIDERS: [&str; 10] = [
    "#N Glider\nx = 3, y = 3, rule = B3/S23\nbo$2bo$\n3o!\n",
    "bo$2bo$3o!\n",
    "!Name: Glider\n.O\n..O\nOOO\n",
    "#Life 1.05\n#D A glider\n#N\n#P -1 -1\n.*\n..*\n#P -1 1\n***\n",
    "#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1\n",
    "[M2] (test)\n#R B3/S23\n.*$..*$***$\n4 0 0 0 1\n",
    "xq4_456\n",
    ".X.\n..X\nXXX\n",
    ".x.\n..x\nxxx\n",
    "1 0\n2 1\n0 2\n1 2\n2 2\n",
];

fn picture_of(file: impl AsRef<[u8]>) -> String {
    let file = file.as_ref();
    picture(
        &read(file).unwrap_or_else(|error| panic!("{error}: {:?}", String::from_utf8_lossy(file))),
    )
}

fn refusal(file: impl AsRef<[u8]>) -> String {
    read(file.as_ref()).map(|pattern| picture(&pattern)).unwrap_err().to_string()
}

#[test]
fn every_format_reads_the_same_however_it_was_saved() {
    for file in GLIDERS {
        let utf16 = |mark: &str, bytes: fn(u16) -> [u8; 2]| {
            format!("{mark}{file}").encode_utf16().flat_map(bytes).collect()
        };
        let each_line = |before: &str, after: &str| {
            file.lines().map(|line| format!("{before}{line}{after}\n")).collect::<String>()
        };
        let texts = [
            file.to_string(),
            file.trim_end().to_string(),
            format!("\u{feff}{file}"),
            file.replace('\n', "\r\n"),
            file.replace('\n', "\r"),
            file.replace('\n', "\r\r\n"),
            file.replace(' ', "\u{a0}"),
            format!("\n\n{file}\n\n\x1a"),
            each_line("    ", " \t"),
            each_line("> ", ""),
            format!("My favourite ship\n\n{file}\nThanks for looking!\n"),
            format!(
                "Look what I found, it costs $0!\n[code]{}[/code]\nWhat do you think?\n",
                file.trim_end()
            ),
            format!("```rle\n{file}```\n"),
            format!("\"{}\"", file.trim_end()),
            each_line("\u{201c}", "\u{201d}"),
            format!("{file}\n-- \nJo\n555 0100\n"),
            format!("2026-12-25\n{file}"),
            format!("25.12.2026 14:03\n\n{file}"),
            format!("No. 12\n{file}"),
        ];
        let encodings: [Vec<u8>; 8] = [
            utf16("\u{feff}", u16::to_le_bytes),
            utf16("\u{feff}", u16::to_be_bytes),
            utf16("", u16::to_le_bytes),
            utf16("", u16::to_be_bytes),
            file.replace('\n', "\r\n").encode_utf16().flat_map(u16::to_le_bytes).collect(),
            file.bytes().map(|byte| if byte == b' ' { LATIN_1_SPACE } else { byte }).collect(),
            gzip(file.as_bytes()),
            [b"Caf\xe9 pattern\n", file.as_bytes()].concat(),
        ];
        for variant in texts.map(String::into_bytes).into_iter().chain(encodings) {
            assert_eq!(picture_of(&variant), GLIDER, "{:?}", String::from_utf8_lossy(&variant));
        }
    }
}

#[test]
fn rle_is_read_despite_its_header_and_layout() {
    let files = [
        "X = 3, Y = 3, RULE = b3/s23\nbo$2bo$3o!",
        "x=1,y=999999999999999999999999\nbo$2bo$3o!",
        "x = 3, y = 3\n\nbo$\n\n#C Mind the gap!\n2bo$3o",
        "x = 3, y = 3, rule = Conway's Life bo$2bo$3o!",
        "x = 3, y = 3\nb o $ 2b o $ 3o !",
        "x = 3, y = 3\nbx$2by$3z! and words\nx = 1, y = 1, rule = WireWorld\no!",
        "x = 3, y = 3\n[[ PASTE 2o$2o!\n]] bo$2bo$3o!",
        "x = 3, y = 3, rule = LifeHistory\nBAB$2DC$AEA!",
        "bo\n$2bo$3o!",
    ];
    for file in files {
        assert_eq!(picture_of(file), GLIDER, "{file}");
    }
    assert_eq!(picture_of("x = 13, y = 1\n1\n3o!"), "1".repeat(13));
    assert_eq!(picture_of("o3$o!"), "1 . . 1");
    assert_eq!(picture_of("O\n\nO\n"), "1 . 1");
}

#[test]
fn the_rule_is_kept_however_the_header_is_written() {
    for file in [
        "x = 3, y = 1, r = b36/s23\n3o!",
        "\"x = 3, y = 1, rule = S23/B36\n3o!\"",
        "#R 23/36\n0 0\n1 0",
    ] {
        assert_eq!(read(file.as_bytes()).unwrap().rule.to_string(), "B36/S23", "{file}");
    }
    assert_eq!(read(b"#N The \"Pair\"\n2o!").unwrap().name, "The \"Pair\"");
}

#[test]
fn pairs_are_read_however_they_are_punctuated() {
    let cells = [(1, -1), (2, 0), (0, 1), (1, 1), (2, 1)];
    for (form, between) in [
        ("x,y", "\n"),
        ("x; y", "\r\n"),
        ("x\ty", "\n"),
        ("(x, y),", "\n"),
        ("{x,y}", " "),
        ("[x, y]", ", "),
        ("\"x\",\"y\"", "\n"),
    ] {
        let pairs =
            cells.map(|(x, y)| form.replace('x', &x.to_string()).replace('y', &y.to_string()));
        for file in [pairs.join(between), format!("x,y\n[\n{}\n]\n", pairs.join(between))] {
            assert_eq!(picture_of(&file), GLIDER, "{file}");
        }
    }
}

#[test]
fn lines_of_stars_are_cells_only_in_a_picture_of_stars() {
    let gliders = [
        "My glider\n*********\n.O.\n..O\nOOO\n",
        "*********\nMy glider\n*********\n\n.X.\n..X\nXXX\n",
        ".O.\n..O\nOOO\n***\n",
        ".O.\n..O\nOOO\n\n***\nThe end\n",
        "My glider\n.*.\n..*\n***\nThe end\n",
    ];
    for file in gliders {
        assert_eq!(picture_of(file), GLIDER, "{file}");
    }
    for (file, cells) in [
        ("***", "111"),
        ("***\n\n***", "111 ... 111"),
        ("Bar\n***.", "111"),
        ("Blinker\n***", "111"),
        ("Two blinkers\n***\n\n***", "111 ... 111"),
        ("Glider\n***\n*\n.*", "111 1.. .1."),
        ("Tee shape\n***\n.*.", "111 .1."),
    ] {
        assert_eq!(picture_of(file).replace(" . ", " ... "), cells, "{file}");
    }
    assert_eq!(read(b"!Name: Nothing\n...\n").unwrap().cells, [0]);
}

#[test]
fn a_link_to_a_board_is_read_as_its_file() {
    let link = "https://example.com/life/lab.html?speed=9#board=x%20%3D%203%2C%20y%20%3D%203%0Abo%242bo%243o!%0A";
    for text in [link.to_string(), format!("\n  Look: <{link}> and enjoy\n")] {
        let pattern = read(text.as_bytes()).unwrap();
        assert_eq!((picture(&pattern).as_str(), pattern.notes.len()), (GLIDER, 0));
    }
    assert_eq!(picture_of(format!("#C {link}\n2o!")), "11");
}

#[test]
fn colours_rules_and_grids_come_from_the_file() {
    let pattern =
        read(b"#CXRLE Pos=-3,0 Gen=12\nx = 2, y = 1, rule = Immigration5-B36S23:p6,3\nAE!")
            .unwrap();
    assert_eq!(
        (pattern.rule.to_string().as_str(), pattern.colors, pattern.edges),
        ("B36/S23", Some(5), Some(Edges::Dead))
    );
    assert_eq!((pattern.generation, &pattern.cells[6..9]), (12, &[1, 5, 0][..]));

    let macrocell = read(b"[M2]\n#R QuadLife\n1 1 2 0 4\n2 0 0 1 1\n").unwrap();
    assert_eq!(
        (picture(&macrocell).as_str(), macrocell.rule, macrocell.colors),
        ("1212 .4.4", Rule::QUAD_LIFE, Some(4))
    );
}

#[test]
fn whatever_is_changed_or_left_out_is_noted() {
    let noted = [
        ("x = 2, y = 1, rule = LifeHistory\nAF!", "walls"),
        ("x = 1, y = 1, rule = B3/S23:T0,9\no!", "margin"),
        ("x = 3, y = 1\n3o\n\nBest wishes", "line 4"),
        ("x = 3, y = 3\nbo$2bo", "cut short: it has no final \"!\", and stops in row 2 of 3"),
        ("x = 3, y = 3\nbo$2", "cut short"),
        ("https://example.com/lab.html#board=x%20%3D%203%2C%20y%20%3D%203%0Abo%2", "row 1 of 3"),
        ("1 0\n2 1", "its column, then its row"),
    ];
    for (file, word) in noted {
        assert!(read(file.as_bytes()).unwrap().notes.concat().contains(word), "{file}");
    }
}

#[test]
fn a_broken_file_is_refused_with_its_cause_and_line() {
    let cases = [
        ("x = 3, y = 3\nbo$\n2bk$3o!", "unexpected character 'k' in RLE data (line 3)"),
        ("x = 3, y = 3\nbo$\nsome stray words\n2bo$3o!", "(line 3)"),
        ("x = 3, y = 3\nbo$2bo$\n3k!", "(line 3)"),
        ("b?o$2bo$\n3o$o!", "unexpected character '?' in RLE data (line 1)"),
        ("x = 3, y = 3\nbo$2bo$3", "ends in a count"),
        ("x = 1, y = 1, rule = Immigration\nC!", "state 3 is out of range"),
        ("x = 1, y = 1, rule = B3/S23\npA!", "state 25 is out of range"),
        (
            "#C\nx = 1, y = 1, rule = B2/S34H\no!",
            "hexagonal rules are not supported: \"B2/S34H\" (line 2)",
        ),
        ("x = 9, y = 1, rule = B3/S23:T4,4\n9o!", "outside the file's 4x4 grid"),
        (".O.\n.?O\nOOO", "unexpected character '?' in a row of cells (line 2)"),
        (".O.\n..O\nOO#", "(line 3)"),
        (".O.\n..O\nXXX", "(line 3)"),
        ("rule = W22\nbo$2bo$3o!", "Wolfram"),
        ("y = 3, x = 3, rule = W22\nbo$2bo$3o!", "Wolfram"),
        (" O\n  O\nOOO", "indented unevenly"),
        ("#Life 1.06\n0 0\n1\n", "expected two whole numbers, not \"1\" (line 3)"),
        ("[M2]\n*$\n4 0 0 0 2\n", "earlier node, one level down (line 3)"),
        ("[M2]\n.........*$\n", "8 rows of 8 cells (line 2)"),
        ("yl144_1_16_afb5f3db909e60548f086e22ee3353ac", "holds no cells"),
        ("xs4_3y", "cut short"),
        (
            "My glider\n*********\n.*.\n..*\n***",
            "may be cells or decoration: remove it, or end it with a \".\" if it is cells (line 2)",
        ),
        (".*.\n..*\n***\n\n***", "(line 5)"),
        ("Chapter one\n\n***\n\nChapter two", "(line 3)"),
        (".O.\n..O\n000", "(line 3)"),
        ("Here: x = 3, y = 1, rule = B36/S23\n3o!", "or in a \"#r\" line (line 1)"),
        ("5\n1 0\n2 1", "not \"5\" (line 1)"),
        ("1 0\n2 1 7\n0 2", "(line 2)"),
        ("NaN,0\n2,1\n0,2", "(line 1)"),
        ("#DIV/0!,0\n2,1\n0,2", "not \"#DIV/0!,0\" (line 1)"),
        ("1,0\n#N/A,1\n0,2", "not \"#N/A,1\" (line 2)"),
        ("1 0\nand then\n2 1", "(line 2)"),
        (".O.\n--\n..O\nOOO", "(line 2)"),
        ("I thought about it\n...\nand gave up.", "no pattern data"),
        ("Just some words.", "no pattern data"),
        ("", "no pattern data"),
    ];
    for (file, cause) in cases {
        assert!(refusal(file).contains(cause), "{file:?}: {}", refusal(file));
    }
}

#[test]
fn a_count_before_the_final_mark_is_ignored_with_a_note() {
    for file in ["x = 2, y = 2\n2o$2o2!", "2o$2o2!", "2o$2o$\n2\n!"] {
        let pattern = read(file.as_bytes()).unwrap();
        assert_eq!(pattern.cells, [1; 4], "{file}");
        assert_eq!(
            pattern.notes,
            ["The count 2 before the final \"!\" has no cell after it, and was ignored."]
        );
    }
}

#[test]
fn an_archive_or_an_image_is_refused_by_its_kind() {
    let pattern = b"\nx = 3, y = 1\n3o!\n";
    let tar = [&[0; 257][..], b"ustar\0"].concat();
    let starts: [(&[u8], &str); 3] = [
        (b"PK\x03\x04\x0a\0", "this is a zip archive: unpack it"),
        (&tar, "this is a tar archive: unpack it"),
        (b"\x89PNG\r\n\x1a\n", "this is a PNG image"),
    ];
    for (start, cause) in starts {
        let file = [start, pattern].concat();
        assert!(refusal(&file).starts_with(cause) && refusal(gzip(&file)).starts_with(cause));
    }
}

#[test]
fn a_damaged_gzip_file_is_refused() {
    let whole = gzip(GLIDERS[0].as_bytes());
    let mut wrong_checksum = whole.clone();
    wrong_checksum[whole.len() - 8] ^= 1;
    for file in (2..whole.len()).map(|length| &whole[..length]).chain([&wrong_checksum[..]]) {
        assert_eq!(refusal(file), "broken gzip file: it is damaged or cut short");
    }
    assert!(refusal([&whole[..], &whole].concat()).contains("several members"));
}

#[test]
fn a_rule_that_cannot_run_is_refused_by_its_family() {
    let families = [
        ("Generations", &["345/2/4", "/2/3", "B3/S23/3"][..]),
        ("isotropic non-totalistic", &["B2-a/S12", "B3_S23-a4ei6"]),
        ("hexagonal", &["B2/S34H", "B2o3o4o/S2o3op46H"]),
        ("von Neumann", &["B2/S23V"]),
        ("Larger than Life", &["R5,C2,S33-57,B34-45"]),
        (
            "MAP",
            &[
                "MAPARYXfhZofugWaH7oaIDogBZofuhogOiAaIDogIAAgAAWaH7oaIDogGiA6ICAAIAAaIDogIAAgACAAIAAAAAAAA",
            ],
        ),
        ("Wolfram", &["W22"]),
        ("B0", &["B017/S01"]),
        ("Investigator", &["B3/S23Investigator", "StateInvestigator"]),
        ("unknown rule", &["B3/S23Extended", "WireWorld", "tlife", "sb3/s23"]),
    ];
    for (family, rules) in families {
        for rule in rules {
            assert!(read_rule(rule).unwrap_err().to_string().starts_with(family), "{rule}");
        }
    }
    for grid in ["K9,9*", "C9,9", "S9", "T30+7,20"] {
        assert!(
            refusal(format!("x = 1, y = 1, rule = Life:{grid}\no!")).contains("topology"),
            "{grid}"
        );
    }
}

#[test]
fn whatever_is_past_a_limit_is_refused() {
    let tree = |levels: u32| {
        (4..=levels).fold("[M2]\n*$\n".to_string(), |file, level| {
            file + &format!("{level} {0} {0} {0} {0}\n", level - 3)
        })
    };
    let files = [
        "x = 1, y = 1\n99999999999999999999999999o!".into(),
        format!("x = 1, y = 1\n{}o!", "999999999999999999b".repeat(20)).into_bytes(),
        "x = 1, y = 1\n16777217o!".into(),
        "x = 1, y = 1\n4097o4095$o!".into(),
        "x = 1, y = 1, rule = Life:T99999999999,99999999999\no!".into(),
        "#Life 1.06\n-1000000000000000000 0\n1000000000000000000 0\n".into(),
        "#Life 1.06\n-9223372036854775808 0\n".into(),
        tree(60).into_bytes(),
        tree(5000).into_bytes(),
        vec![b'o'; MAX_BYTES + 1],
        gzip(&vec![b'\n'; MAX_BYTES + 1]),
    ];
    for (index, file) in files.iter().enumerate() {
        assert!(refusal(file).starts_with("too large"), "{index}: {}", refusal(file));
    }
    assert_eq!(read(b"x = 1, y = 1\n4096o4095$o!").unwrap().size.area(), 1 << 24);
}

#[test]
fn what_might_be_misread_is_refused() {
    let cases = [
        (".*.\n..*\n***\n*********", "(line 4)"),
        ("*********\n.*.\n..*\n***\n*********", "(line 1)"),
        ("OO\nOO\n--\nOO\nOO", "(line 3)"),
        ("1 0\n2 1\n--\n0 2\n1 2", "(line 3)"),
        ("Glider, rule = B36/S23\n.O.\n..O\nOOO", "(line 1)"),
        ("12:30", "no pattern data"),
        ("Call me\n555 0100", "no pattern data"),
        ("See you\nxx", "no pattern data"),
    ];
    for (file, cause) in cases {
        assert!(refusal(file).contains(cause), "{file}: {}", refusal(file));
    }
    for file in ["Glider, rule = B3/S23\nbo$2bo$3o!", "1,0 2,1 0,2 1,2 2,2"] {
        assert_eq!(picture_of(file), ".1. ..1 111", "{file}");
    }
}

#[test]
fn the_block_the_blinker_and_the_glider_are_dated_1970() {
    let entries = immigration_patterns::library::GROUPS.iter().flat_map(|(_, entries)| *entries);
    let dated = entries.filter(|entry| ["Block", "Blinker", "Glider"].contains(&entry.name));
    assert_eq!(dated.filter(|entry| entry.credit.ends_with("1970")).count(), 3);
}
