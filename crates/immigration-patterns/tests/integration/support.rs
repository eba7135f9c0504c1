//! Patterns on boards.

use flate2::{Compression, GzBuilder};
use immigration_core::{Board, Edges, Size};
use immigration_patterns::{Pattern, PlanePattern, Unflattened, read_unflattened};
use immigration_plane::Store;
use std::io::Write;
use std::path::Path;
use std::process::Command;

/// The pattern on its own grid, or else with this many empty cells on every side.
pub fn on_board(pattern: &Pattern, margin: usize) -> Board {
    let roomy =
        Size::clamped(pattern.size.columns() + 2 * margin, pattern.size.rows() + 2 * margin);
    let mut board = Board::new(pattern.board_for(roomy));
    board.set_rule(pattern.rule);
    board.set_edges(pattern.edges.unwrap_or(Edges::Dead));
    pattern.draw_on(&mut board);
    board
}

pub fn after(generations: u32, mut board: Board) -> Board {
    (0..generations).for_each(|_| board.step());
    board
}

/// The live cells alone, as rows of `.` and colour digits separated by spaces.
pub fn picture(pattern: &Pattern) -> String {
    let (columns, rows) = pattern.live_box();
    let draw = |row: &[u8]| {
        row[columns.clone()]
            .iter()
            .map(|cell| char::from(b".12345678"[usize::from(*cell)]))
            .collect()
    };
    pattern.rows().take(rows.end).skip(rows.start).map(draw).collect::<Vec<String>>().join(" ")
}

pub fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut file = GzBuilder::new().filename("name.rle").write(Vec::new(), Compression::fast());
    file.write_all(bytes).unwrap();
    file.finish().unwrap()
}

/// Written past the test runner's capture, so that it is seen.
pub fn announce_skip(reason: &str) {
    std::io::stderr().write_all(format!("SKIPPED: {reason}\n").as_bytes()).unwrap();
}

/// Whether Golly is installed. If not, the skip is announced.
pub fn has_golly() -> bool {
    let is_installed = Command::new("bgolly").output().is_ok();
    if !is_installed {
        assert!(
            std::env::var_os("CI").is_none() || !cfg!(target_os = "linux"),
            "CI must install Golly"
        );
        announce_skip("bgolly is not installed");
    }
    is_installed
}

/// The file that Golly writes once it has played `start` up to a generation. It looks for rule files in
/// the folder of `end`, whose extension gives the format.
pub fn played_by_golly(algorithm: &str, start: &Path, generation: u64, end: &Path) -> Vec<u8> {
    let mut golly = Command::new("bgolly");
    golly.current_dir(end.parent().unwrap()).args(["-a", algorithm, "-s", "./", "-q", "-q"]);
    let output =
        golly.args(["-m", &generation.to_string(), "-o"]).args([end, start]).output().unwrap();
    assert!(output.status.success(), "{start:?}: {output:?}");
    std::fs::read(end).unwrap()
}

/// A file that has no grid, on the plane.
pub fn on_plane(file: &[u8], store: &Store) -> PlanePattern {
    match read_unflattened(file, store).unwrap() {
        Unflattened::Endless(pattern) => pattern,
        Unflattened::Bounded(_) => panic!("it has a grid"),
    }
}
