//! The codes of Catagolue's census, such as `xq4_153`: strips five cells high, a column a letter.

use super::canvas::{self, Heading, Sink};
use crate::Pattern;
use crate::error::{Error, Result, excerpt};

const WITH_CELLS: [&str; 3] = ["xs", "xp", "xq"];
const WITHOUT_CELLS: [&str; 5] = ["yl", "zz_", "ov_", "methuselah_", "megasized_"];

pub(super) fn is_code(line: &str) -> bool {
    let Some((kind, _)) = line.split_once('_').filter(|_| !line.contains(' ')) else {
        return false;
    };
    let is_numbered = |prefix: &&str| {
        super::text::strip_prefix(kind, prefix).is_some_and(|number| number.parse::<u64>().is_ok())
    };
    WITH_CELLS.iter().any(is_numbered)
        || WITHOUT_CELLS.iter().any(|prefix| line.starts_with(prefix))
}

pub(super) fn read(code: &str, sink: Sink) -> Result<Pattern> {
    let code = code.to_ascii_lowercase();
    let strips =
        code.split_once('_').filter(|(_, strips)| code.starts_with('x') && !strips.is_empty());
    let (_, strips) = strips
        .ok_or_else(|| Error::new(format!("the apgcode \"{}\" holds no cells", excerpt(&code))))?;
    let mut heading = Heading::default();
    heading.set_name(&excerpt(&code));
    canvas::paint(heading, sink, |canvas| {
        let (mut x, mut top) = (0, 0);
        let mut digits = strips.chars().map(|letter| {
            letter
                .to_digit(36)
                .ok_or_else(|| Error::new(format!("unexpected character {letter:?} in an apgcode")))
        });
        while let Some(digit) = digits.next() {
            match digit? {
                32 => x += 2,
                33 => x += 3,
                34 => {
                    x += 4 + i64::from(
                        digits
                            .next()
                            .ok_or_else(|| Error::new("the apgcode is cut short after \"y\""))??,
                    )
                }
                35 => (x, top) = (0, top + 5),
                column => {
                    for row in (0..5).filter(|row| column >> row & 1 == 1) {
                        canvas.run(x, top + row, 1, 1)?;
                    }
                    x += 1;
                }
            }
        }
        Ok(())
    })
}
