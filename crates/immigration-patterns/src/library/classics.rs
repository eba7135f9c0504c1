//! Well-known patterns of Conway's Life, and one of HighLife.

use super::entry::Claim::{Census, Fires, Lifespan, Moves, Period, Still, Vanishes};
use super::entry::{Entry, entry};

#[rustfmt::skip]
pub(super) const STILL_LIFES: &[Entry] = &[
    entry("Block", "John Conway, 1970", Still, "Each cell has exactly three neighbours.", "2o$2o!"),
    entry("Beehive", "Conway's group, 1970", Still, "Often left behind in rings of four.", "b2o$o2bo$b2o!"),
    entry("Loaf", "Conway's group, 1970", Still, "Seven cells round a hollow.", "b2o$o2bo$bobo$2bo!"),
    entry("Boat", "Conway's group, 1970", Still, "The only still life of five cells.", "2o$obo$bo!"),
    entry("Tub", "Conway's group, 1970", Still, "Four cells that touch only at corners.", "bo$obo$bo!"),
    entry("Ship", "Conway's group, 1970", Still, "A boat with a second prow. It goes nowhere.", "2o$obo$b2o!"),
    entry("Pond", "Conway's group, 1970", Still, "A ring round four empty cells.", "b2o$o2bo$o2bo$b2o!"),
    entry("Barge", "Conway's group, 1970", Still, "A tub stretched along its diagonal.", "bo$obo$bobo$2bo!"),
    entry("Long boat", "Conway's group, 1970", Still, "A boat stretched the same way.", "2o$obo$bobo$2bo!"),
    entry("Snake", "Conway's group, 1970", Still, "Small, yet rare in random soups.", "2obo$ob2o!"),
    entry("Eater", "Bill Gosper's group, 1971", Still, "Swallows a well-aimed glider and heals.", "2o$obo$2bo$2b2o!"),
];

#[rustfmt::skip]
pub(super) const OSCILLATORS: &[Entry] = &[
    entry("Blinker", "John Conway, 1970", Period(2), "The smallest thing that moves.", "3o!"),
    entry("Toad", "Simon Norton, 1970", Period(2), "Two rows that puff apart and close again.", "b3o$3o!"),
    entry("Beacon", "John Conway, 1970", Period(2), "Two blocks whose inner corners blink.", "2o$2o$2b2o$2b2o!"),
    entry("Clock", "Simon Norton, 1970", Period(2), "Seems to turn, though it only flips.", "2bo$obo$bobo$bo!"),
    entry("Pulsar", "John Conway, 1970", Period(3), "Large, and still common in the wild.",
        "2b3o3b3o2$o4bobo4bo$o4bobo4bo$o4bobo4bo$2b3o3b3o2$2b3o3b3o$o4bobo4bo$o4bobo4bo$o4bobo4bo2$2b3o3b3o!"),
    entry("Caterer", "Dean Hickerson, 1989", Period(3), "Twelve cells that throw a spark.", "2bo$o3b4o$o3bo$o$3bo$b2o!"),
    entry("Mold", "Achim Flammenkamp, 1988", Period(4), "A loaf with something growing on it.", "3b2o$2bo2bo$o2bobo$4bo$ob2o$bo!"),
    entry("Octagon 2", "Sol Goodman and Arthur Taber, 1971", Period(5), "A ring that breathes in and out.",
        "3b2o$2bo2bo$bo4bo$o6bo$o6bo$bo4bo$2bo2bo$3b2o!"),
    entry("Fumarole", "Dean Hickerson, 1989", Period(5), "Puffs a pair of cells from its top.",
        "3b2o$bo4bo$bo4bo$bo4bo$2bo2bo$obo2bobo$2o4b2o!"),
    entry("Unix", "David Buckingham, 1976", Period(6), "Two blocks keep eating what lies between.",
        "b2o$b2o2$bo$obo$o2bo2b2o$4bob2o$2b2o!"),
    entry("Figure eight", "Simon Norton, 1970", Period(8), "Two squares that touch at a corner.", "3o$3o$3o$3b3o$3b3o$3b3o!"),
    entry("Kok's galaxy", "Jan Kok, 1971", Period(8), "Four bars that swirl like spiral arms.",
        "2ob6o$2ob6o$2o$2o5b2o$2o5b2o$2o5b2o$7b2o$6ob2o$6ob2o!"),
    entry("Tumbler", "George Collins, 1970", Period(14), "Turns upside down halfway through.", "bo5bo$obo3bobo$o2bobo2bo$2bo3bo$2b2ob2o!"),
    entry("Pentadecathlon", "John Conway, 1970", Period(15), "What a row of ten cells becomes.", "2bo4bo$2ob4ob2o$2bo4bo!"),
    entry("Queen bee shuttle", "Bill Gosper, 1970", Period(30), "Paces between two blocks.",
        "9bo$7bobo$6bobo$2o3bo2bo11b2o$2o4bobo11b2o$7bobo$9bo!"),
    entry("Twin bees shuttle", "Bill Gosper, 1971", Period(46), "A mirrored pair that sweeps to and fro.",
        "17b2o$2o15bobo7b2o$2o17bo7b2o$17b3o4$17b3o$2o17bo$2o15bobo$17b2o!"),
];

#[rustfmt::skip]
pub(super) const SPACESHIPS: &[Entry] = &[
    entry("Glider", "Richard Guy, 1970", Moves { period: 4, by: (1, 1) }, "The smallest traveller.", "bo$2bo$3o!"),
    entry("Lightweight spaceship", "John Conway, 1970", Moves { period: 4, by: (2, 0) }, "As fast as any ship can go.", "bo2bo$o$o3bo$4o!"),
    entry("Middleweight spaceship", "John Conway, 1970", Moves { period: 4, by: (2, 0) }, "One cell longer, just as fast.", "3bo$bo3bo$o$o4bo$5o!"),
    entry("Heavyweight spaceship", "John Conway, 1970", Moves { period: 4, by: (2, 0) }, "Any longer and it needs an escort.", "3b2o$bo4bo$o$o5bo$6o!"),
    entry("Schick engine", "Paul Schick, 1972", Moves { period: 12, by: (6, 0) }, "Two ships tow a sputtering flame.",
        "bo2bo$o$o3bo$4o9b2o$6b3o5b2o$6b2ob2o6b3o$6b3o5b2o$4o9b2o$o3bo$o$bo2bo!"),
    entry("Weekender", "David Eppstein, 2000", Moves { period: 7, by: (0, 2) }, "Found by a computer search.",
        "bo12bo$bo12bo$obo10bobo$bo12bo$bo12bo$2bo3b4o3bo$6b4o$2b4o4b4o2$4bo6bo$5b2o2b2o!"),
    entry("Loafer", "Josh Ball, 2013", Moves { period: 7, by: (1, 0) }, "Pushes a loaf ahead of it.",
        "b2o2bob2o$o2bo2b2o$bobo$2bo$8bo$6b3o$5bo$6bo$7b2o!"),
    entry("Copperhead", "zdr, 2016", Moves { period: 10, by: (0, 1) }, "Small, slow, and overlooked for decades.",
        "b2o2b2o$3b2o$3b2o$obo2bobo$o6bo2$o6bo$b2o2b2o$2b4o2$3b2o$3b2o!"),
];

#[rustfmt::skip]
pub(super) const GUNS: &[Entry] = &[
    entry("Gosper glider gun", "Bill Gosper, 1970", Fires(30), "The first proof that a pattern can grow for ever.",
        "24bo$22bobo$12b2o6b2o12b2o$11bo3bo4b2o12b2o$2o8bo5bo3b2o$2o8bo3bob2o4bobo$10bo5bo7bo$11bo3bo$12b2o!"),
    entry("Simkin glider gun", "Michael Simkin, 2015", Fires(120), "Little more than a few blocks.",
        "2o5b2o$2o5b2o2$4b2o$4b2o5$22b2ob2o$21bo5bo$21bo6bo2b2o$21b3o3bo3b2o$26bo4$20b2o$20bo$21b3o$23bo!"),
];

#[rustfmt::skip]
pub(super) const GROWTH: &[Entry] = &[
    entry("Puffer train", "Bill Gosper, 1971", Census(200, &[297]), "Two ships escort an engine that never stops smoking.",
        "3bo$4bo$o3bo$b4o4$o$b2o$2bo$2bo$bo3$3bo$4bo$o3bo$b4o!"),
    entry("Space rake", "Bill Gosper's group, 1971", Census(200, &[115]), "A puffer whose smoke is all gliders, one every 20 generations.",
        "11b2o5b4o$9b2ob2o3bo3bo$9b4o8bo$10b2o5bo2bo2$8bo$7b2o8b2o$6bo9bo2bo$7b5o4bo2bo$8b4o3b2ob2o$11bo4b2o4$18b4o$o2bo13bo3bo$4bo16bo$o3bo12bo2bo$b4o!"),
    entry("Riley's breeder", "Mitchell Riley, 2006", Census(500, &[410]), "It makes switch engines, which each grow for ever.",
        "131b4o$130bo3bo$134bo$133bo3$130b2o$130bobo$132bo$130b3o5$131b4o$130bo3bo$134bo$133bo9$94b4o$93bo3bo$97bo$96bo8$b4o$o3bo$4bo$3bo!"),
    entry("Max", "Tim Coe, 1995", Census(100, &[3645]), "A spacefiller: it paves the plane with stripes.",
        "18bo$17b3o$12b3o4b2o$11bo2b3o2bob2o$10bo3bobo2bobo$10bo4bobobobob2o$12bo4bobo3b2o$4o5bobo4bo3bob3o$o3b2obob3ob2o9b2o$o5b2o5bo$bo2b2obo2bo2bob2o$7bobobobobobo5b4o$bo2b2obo2bo2bo2b2obob2o3bo$o5b2o3bobobo3b2o5bo$o3b2obob2o2bo2bo2bob2o2bo$4o5bobobobobobo$10b2obo2bo2bob2o2bo$13bo5b2o5bo$b2o9b2ob3obob2o3bo$2b3obo3bo4bobo5b4o$2b2o3bobo4bo$2b2obobobobo4bo$5bobo2bobo3bo$4b2obo2b3o2bo$6b2o4b3o$7b3o$8bo!"),
    entry("Replicator", "Nathan Thompson, 1994", Census(12, &[24]), "Under HighLife's rule it becomes two of itself.",
        "x = 5, y = 5, rule = B36/S23\n2b3o$bo2bo$o3bo$o2bo$3o!"),
];

#[rustfmt::skip]
pub(super) const LONG_LIVED: &[Entry] = &[
    entry("R-pentomino", "John Conway, 1969", Lifespan(1103), "Five cells that throw six gliders.", "b2o$2o$bo!"),
    entry("Acorn", "Charles Corderman, 1971", Lifespan(5206), "Seven cells that grow into a forest.", "bo$3bo$2o2b3o!"),
    entry("Diehard", "Finder and year unknown", Vanishes(130), "Struggles at length, and leaves nothing.", "6bo$2o$bo3b3o!"),
    entry("B-heptomino", "John Conway, 1970", Lifespan(148), "Lunges forward before it breaks up.", "ob2o$3o$bo!"),
    entry("Pi-heptomino", "John Conway, 1970", Lifespan(173), "A symmetric bloom, common in soups.", "3o$obo$obo!"),
    entry("Herschel", "John Conway, 1970", Lifespan(128), "The signal that runs through Life's circuits.", "o$3o$obo$2bo!"),
    entry("Thunderbird", "Hugh Thompson, 1971", Lifespan(243), "Two blinkers, too close for comfort.", "3o2$bo$bo$bo!"),
];
