//! From bytes to a [`Pattern`]: unpack, decode, tell the format, measure, and only then allocate.

mod apgcode;
mod canvas;
mod comments;
mod life_1;
mod link;
mod macrocell;
mod pairs;
mod plaintext;
mod rle;
mod signature;
pub(crate) mod text;
mod to_plane;
mod tree;

use crate::error::{Error, MAX_BYTES, Result};
use crate::{Pattern, PlanePattern};
use canvas::Sink;
use flate2::bufread::GzDecoder;
use immigration_plane::Store;
use std::io::Read;
use text::lines;
use to_plane::ToPlane;

const GZIP_MARK: &[u8] = &[0x1f, 0x8b];

/// Reads a pattern file of any supported format.
pub fn read(bytes: &[u8]) -> Result<Pattern> {
    read_to(bytes, None)
}

/// A file as [`read_unflattened`] gives it.
pub enum Unflattened {
    /// One that states a bounded grid.
    Bounded(Pattern),
    /// Any other.
    Endless(PlanePattern),
}

/// Reads a pattern file onto an endless plane, unless it has a grid of its own. Its cells may then
/// lie any distance apart, and a macrocell file may have any number.
pub fn read_unflattened(bytes: &[u8], store: &Store) -> Result<Unflattened> {
    let mut sink = ToPlane::new(store);
    let about = read_to(bytes, Some(&mut sink))?;
    Ok(match about.edges {
        Some(_) => Unflattened::Bounded(about),
        None => Unflattened::Endless(PlanePattern { about, plane: sink.finish()? }),
    })
}

fn read_to(bytes: &[u8], sink: Sink) -> Result<Pattern> {
    let unpacked =
        bytes.starts_with(GZIP_MARK).then(|| unpack(within_limit(bytes)?)).transpose()?;
    let bytes = within_limit(unpacked.as_deref().unwrap_or(bytes))?;
    signature::refuse_binary(bytes)?;
    let text = text::decode(bytes);
    let text = link::file_in(&text).map_or(text, |file| text::decode(&file));
    let mut pattern = read_text(without_signature(&text), sink)?;
    comments::add_credits(&mut pattern, &text);
    Ok(pattern)
}

fn within_limit(bytes: &[u8]) -> Result<&[u8]> {
    let refusal =
        || Error::new(format!("too large: a file may hold {} MB at most", MAX_BYTES >> 20));
    Some(bytes).filter(|_| bytes.len() <= MAX_BYTES).ok_or_else(refusal)
}

/// It stops one byte past the limit.
fn unpack(mut file: &[u8]) -> Result<Vec<u8>> {
    let mut bytes = Vec::new();
    let cause = match GzDecoder::new(&mut file).take(MAX_BYTES as u64 + 1).read_to_end(&mut bytes) {
        Err(_) => "it is damaged or cut short",
        Ok(_) if file.starts_with(GZIP_MARK) => "it holds several members; unpack it first",
        Ok(_) => return Ok(bytes),
    };
    Err(Error::new(format!("broken gzip file: {cause}")))
}

/// A mail up to the `-- ` above its signature, unless cells follow that line.
fn without_signature(text: &str) -> &str {
    let Some(start) = ["\n-- \n", "\n--\n"].iter().find_map(|mark| text.rfind(mark)) else {
        return text;
    };
    let (mail, signature) = text.split_at(start + 1);
    if Signs::of(signature).show_cells() { text } else { mail }
}

fn read_text(text: &str, sink: Sink) -> Result<Pattern> {
    let signs = Signs::of(text);
    if let Some(start) = signs.macrocell {
        macrocell::read(text, start, sink)
    } else if let Some((format, line)) = signs.unsupported {
        Err(Error::new(format!("unsupported format: {format}")).on_line(line))
    } else if signs.header {
        rle::read(text, sink)
    } else if signs.life_1 || signs.block && !signs.runs {
        life_1::read(text, sink)
    } else if let Some((line, code)) = signs.apgcode.filter(|_| !signs.runs && !signs.picture) {
        apgcode::read(code, sink).map_err(|error| error.on_line(line))
    } else if signs.runs && !signs.picture || signs.row_ends {
        rle::read(text, sink)
    } else if signs.show_pairs() && !signs.rows {
        pairs::read(text, sink)
    } else {
        plaintext::read(text, sink)
    }
}

/// What one pass over the lines shows about the format.
#[derive(Default)]
struct Signs<'a> {
    macrocell: Option<usize>,
    unsupported: Option<(&'static str, usize)>,
    header: bool,
    life_1: bool,
    block: bool,
    apgcode: Option<(usize, &'a str)>,
    /// A line of RLE data; one with a `$` in it.
    runs: bool,
    row_ends: bool,
    /// A row of a picture with both live and dead cells.
    picture: bool,
    /// A row with a live cell.
    rows: bool,
    /// How many coordinate pairs there are, counted until that is clear.
    pairs: usize,
}

impl<'a> Signs<'a> {
    fn of(text: &'a str) -> Self {
        let mut signs = Self::default();
        for (number, line) in lines(text).filter(|(_, line)| !line.is_empty()) {
            let starts = |prefix: &str| text::strip_prefix(line, prefix).is_some();
            if starts("[M2]") {
                signs.macrocell = Some(number);
            } else if starts("#MCell") {
                signs.unsupported = Some(("MCell", number));
            } else if starts("! Written by WinLife") {
                signs.unsupported = Some(("WinLife", number));
            } else if line.starts_with(['#', '!']) {
                signs.life_1 |=
                    starts("#Life ") || starts("#Life1") || line.eq_ignore_ascii_case("#Life");
                signs.block |= line == "#P" || line.starts_with("#P ");
            } else if line.ends_with("@!") {
                signs.unsupported = Some(("dblife", number));
            } else if rle::is_header(line) {
                signs.header = true;
            } else if apgcode::is_code(line) {
                signs.apgcode = signs.apgcode.or(Some((number, line)));
            } else if plaintext::is_row(line) {
                signs.rows |= plaintext::has_life(line);
                signs.picture |= line.contains('.') && plaintext::has_life(line);
            } else if rle::starts_data(line) {
                signs.runs = true;
                signs.row_ends |= line.contains('$');
            } else if !signs.show_pairs() {
                signs.pairs += pairs::count(line);
            }
            // What follows a pattern's own opening, or its end, says nothing about its format.
            let ended = signs.row_ends && line.ends_with('!');
            if signs.macrocell.is_some() || signs.unsupported.is_some() || signs.header || ended {
                break;
            }
        }
        signs
    }

    /// One pair is as likely a time or a telephone number.
    fn show_pairs(&self) -> bool {
        self.pairs >= 2
    }

    fn show_cells(&self) -> bool {
        let Self { header, life_1, block, runs, rows, .. } = *self;
        header
            || life_1
            || block
            || runs
            || rows
            || self.show_pairs()
            || self.macrocell.is_some()
            || self.apgcode.is_some()
    }
}
