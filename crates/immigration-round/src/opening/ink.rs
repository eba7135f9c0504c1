//! Which pixels of a picture are its words or its logo.
//!
//! A picture is reduced to a few flat colours, its *parts*. A part that borders on paper is ink.
//! One that lies within ink is a mark upon that, and is cut out of it.

use alloc::vec::Vec;
use core::array::from_fn;
use core::cmp::Reverse;
use immigration_core::MAX_COLORS;

/// Colours that differ by more than this, in any channel, are of different parts.
const CONTRAST: u8 = 64;
/// A pixel that differs by more than this from its neighbours on both sides lies on a soft edge.
const SOFT_EDGE: u8 = 12;
/// A colour needs one in this many of the solid pixels to be a part.
const RAREST_PART: usize = 500;
/// A part is a mark if its border with ink is this many times as long as that with paper.
const ENCLOSED: usize = 4;
/// A picture that is this percent solid is a badge if one part fills half of it. Only what is drawn on that counts.
const BADGE_PERCENT: usize = 70;
/// Parts are numbered from 1, like a board's colours. What can be seen through is 0.
pub(super) const PARTS: usize = 1 + MAX_COLORS as usize;

type Pixel = [u8; 4];

/// The part of each pixel that is ink, and 0 for the others. A cell may be `coarsest` pixels wide.
pub(super) fn find_ink(pixels: &[Pixel], stride: usize, coarsest: f64) -> Vec<u8> {
    let mut parts = parts_of(pixels, stride);
    let mut areas = [0; PARTS];
    parts.iter().for_each(|part| areas[usize::from(*part)] += 1);
    let is_badge = 100 * (pixels.len() - areas[0]) >= BADGE_PERCENT * pixels.len()
        && 2 * areas[1] >= pixels.len()
        && areas[2] > 0;
    // The commonest colour of a picture with nothing round it is its paper too.
    let papers = if is_badge || areas[0] == 0 { 2 } else { 1 };
    let borders = borders_between(&parts, stride);
    // A line has a border on both sides, and makes cells only if it is about half as wide as they are.
    let is_hairline = from_fn(|part| {
        4.0 * (areas[part] as f64) < coarsest * borders[part].iter().sum::<usize>() as f64
    });
    let is_ink = choose_ink(&borders, papers, is_hairline);
    parts.iter_mut().filter(|part| !is_ink[usize::from(**part)]).for_each(|part| *part = 0);
    parts
}

fn is_solid(pixel: &Pixel) -> bool {
    pixel[3] >= 128
}

fn difference(one: &Pixel, other: &Pixel) -> u8 {
    (0..3).map(|channel| one[channel].abs_diff(other[channel])).max().unwrap_or(0)
}

/// The commonest part is 1.
fn parts_of(pixels: &[Pixel], stride: usize) -> Vec<u8> {
    // The colour of a soft edge is a blend that may look like any part, so it joins the pixel before it.
    let before_soft_edge = |index: usize| {
        [1, stride].into_iter().find_map(|step| {
            let before = index.checked_sub(step)?;
            let differs = |other| is_solid(other) && difference(&pixels[index], other) > SOFT_EDGE;
            (differs(&pixels[before]) && differs(pixels.get(index + step)?)).then_some(before)
        })
    };
    let flat =
        (0..pixels.len()).filter(|at| is_solid(&pixels[*at]) && before_soft_edge(*at).is_none());
    let colors = main_colors(flat.map(|index| pixels[index]));

    let mut parts = Vec::with_capacity(pixels.len());
    for (index, pixel) in pixels.iter().enumerate() {
        let nearest = || (1..).zip(&colors).min_by_key(|(_, color)| difference(pixel, color));
        let part = match is_solid(pixel).then(|| before_soft_edge(index)) {
            None => 0,
            Some(Some(before)) => parts[before],
            Some(None) => nearest().map_or(0, |(part, _)| part),
        };
        parts.push(part);
    }
    parts
}

/// The commonest colours that are unlike each other, to within an eighth of each channel.
fn main_colors(pixels: impl Iterator<Item = Pixel>) -> Vec<Pixel> {
    let mut bins = alloc::vec![(0, [0; 4]); 8 * 8 * 8];
    for pixel in pixels {
        let bin = pixel[..3].iter().fold(0, |bin, channel| 8 * bin + usize::from(channel / 32));
        bins[bin] = (bins[bin].0 + 1, pixel);
    }
    let least = bins.iter().map(|(count, _)| count).sum::<usize>() / RAREST_PART;
    let mut colors: Vec<Pixel> = Vec::new();
    while colors.len() < MAX_COLORS.into() {
        let is_new = |color| colors.iter().all(|taken| difference(color, taken) > CONTRAST);
        let new = bins.iter().filter(|(count, color)| *count > least && is_new(color));
        let Some((_, color)) = new.min_by_key(|(count, _)| Reverse(count)) else { break };
        colors.push(*color);
    }
    colors
}

/// How many pairs of pixels lie side by side, for each two parts that differ.
fn borders_between(parts: &[u8], stride: usize) -> [[usize; PARTS]; PARTS] {
    let mut borders = [[0; PARTS]; PARTS];
    let across = parts.chunks(stride).flat_map(|row| row.iter().zip(&row[1..]));
    for (one, other) in across.chain(parts.iter().zip(parts.iter().skip(stride))) {
        let [one, other] = [*one, *other].map(usize::from);
        borders[one][other] += usize::from(one != other);
        borders[other][one] += usize::from(one != other);
    }
    borders
}

/// The first few parts are paper. The others are decided from the outside in. A hairline encloses
/// nothing, or a shape that is outlined with one would vanish.
fn choose_ink(
    borders: &[[usize; PARTS]; PARTS],
    papers: usize,
    is_hairline: [bool; PARTS],
) -> [bool; PARTS] {
    let mut is_ink: [Option<bool>; PARTS] = from_fn(|part| (part < papers).then_some(false));
    loop {
        let encloses = |other: usize| is_ink[other].map(|is_ink| is_ink && !is_hairline[other]);
        let beside = |part: usize, kind: bool| -> usize {
            (0..PARTS)
                .filter(|other| encloses(*other) == Some(kind))
                .map(|other| borders[part][other])
                .sum()
        };
        let open = (0..PARTS).filter(|part| is_ink[*part].is_none());
        let Some(next) = open.max_by_key(|part| beside(*part, false) + beside(*part, true)) else {
            return is_ink.map(|kind| kind == Some(true));
        };
        is_ink[next] = Some(ENCLOSED * beside(next, false) > beside(next, true));
    }
}
