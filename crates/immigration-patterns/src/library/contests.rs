//! This project's own patterns, in which colour matters.

use super::entry::Claim::{Census, Settles};
use super::entry::{Entry, entry};

#[rustfmt::skip]
pub(super) const SAMPLES: &[Entry] = &[
    entry("Glider in a corner", "", Settles { at: 51, still_lifes: 1, oscillators: 0 },
        "It crosses the board, meets the dead edges and ends as a block.",
        "#CXRLE Pos=-7,-7\nx = 3, y = 3, rule = B3/S23:P16,16\nbo$2bo$3o!"),
    entry("Restless colony", "", Settles { at: 49, still_lifes: 2, oscillators: 1 },
        "It ends as a blinker and two blocks.",
        "x = 6, y = 6, rule = Immigration:P16,16\n2.A$A.A2.B$2A.2B$.2A2$4.B!"),
    entry("Colony at peace", "", Settles { at: 60, still_lifes: 2, oscillators: 0 },
        "It ends as two still lifes, one of each colour.",
        "#CXRLE Pos=-3,-3\nx = 6, y = 5, rule = Immigration:P16,16\nA2.B$2A.3B$A.A.B$2.AB.B$3A3B!"),
];

#[rustfmt::skip]
pub(super) const CONTESTS: &[Entry] = &[
    entry("Rival guns", "", Census(600, &[46, 46]),
        "Two guns in mirror image. Their gliders meet and cancel, so neither gains.",
        "x = 81, y = 9, rule = Immigration\n24.A31.B$22.A.A31.B.B$12.2A6.2A12.2A9.2B12.2B6.2B$\
         11.A3.A4.2A12.2A9.2B12.2B4.B3.B$2A8.A5.A3.2A37.2B3.B5.B8.2B$\
         2A8.A3.A.2A4.A.A31.B.B4.2B.B3.B8.2B$10.A5.A7.A31.B7.B5.B$11.A3.A49.B3.B$12.2A53.2B!"),
    entry("Conversion", "", Census(80, &[24, 0]),
        "A glider strikes a rival block. All that grows from the wreck is the glider's colour.",
        "x = 16, y = 12, rule = Immigration\n.A$2.A$3A8$14.2B$14.2B!"),
    entry("Stubborn block", "", Census(80, &[0, 4]),
        "The same attack, one cell to the side. Now only the defender is left.",
        "x = 17, y = 12, rule = Immigration\n.A$2.A$3A8$15.2B$15.2B!"),
    entry("Two fronts", "", Census(200, &[18, 7]),
        "West against east on a wrapping board, so they meet twice. The smaller side comes out ahead.",
        "x = 40, y = 24, rule = Immigration:T40,24\n\
         .A3.2A.A3.3A.A2.AB4.B.B2.B4.B.B$2.A4.A8.A8.2B.B2.B3.B2.2B$A2.A6.A.2A2.\
         A2.A2.B8.2B3.2B.B$3.A.5A5.A4.B.B.5B4.B2.B$2A3.A.A.A.A3.A.A.AB3.3B.B3.B\
         $3.2A.A3.A6.A2.B2.B2.4B$2.A4.A4.A.A.A.A6.B6.B5.B$2A.A2.A.2A2.A2.2A2.A\
         3.B3.B2.B3.2B$.A7.2A3.A2.3A.2B3.B.2B5.2B$.A2.A2.A22.B5.2B$9.2A8.A2.B.B\
         2.B6.B$2.A3.A.4A4.A3.B2.2B3.3B.B4.2B$2A3.A3.A11.B.B.2B4.B.B.B$A.A.A.2A\
         4.A3.A5.2B.B2.B2.B.B2.B$.A4.A7.2A6.2B.B2.2B2.2B2.B$3.A3.A3.A.A2.A2.A6.\
         B2.2B.2B3.2B$.A3.2A2.2A.A.A5.B6.3B2.2B$8.2A.A.2A13.B5.2B$2A3.A4.3A.A.\
         2A4.B7.B3.2B2.B$3.3A3.A6.A.A2.B.B.B3.B3.B2.B2.B$A.A.2A.2A5.A5.2B.B2.2B\
         4.3B3.2B$A.A2.A2.A5.A6.4B.B2.2B3.2B$2.A3.A9.2A.A8B.B.2B.B3.B$3.A.A.2A\
         10.AB2.B.B.B4.B.2B2.2B!"),
    entry("Three pentominoes", "", Census(500, &[19, 45, 226]),
        "Three equal starts, and a very unequal middle age.",
        "x = 17, y = 14, rule = Immigration3\n.2A12.2B$2A12.2B$.A13.B9$8.2C$7.2C$8.C!"),
    entry("Coalition glider", "", Census(20, &[3, 2]),
        "Two colours share one glider, and neither takes it over.",
        "x = 3, y = 3, rule = Immigration\n.B$2.A$2BA!"),
    entry("The middle parent", "", Census(1, &[0, 3, 0]),
        "Three parents, three colours, no majority. The one in the middle decides.",
        "x = 3, y = 1, rule = Immigration3\nABC!"),
    entry("The fourth colour", "", Census(1, &[0, 1, 0, 2]),
        "The same three under QuadLife, where a tie gives the missing colour.",
        "x = 3, y = 1, rule = QuadLife\nABC!"),
];
