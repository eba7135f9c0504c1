//! Where every format's cells end up. A reader goes over its file twice: once so that the cells can
//! be measured, and, only if they fit, once more to paint them. For an endless plane, once is enough.

use super::text::{field, is_digits};
use super::tree::Node;
use crate::Pattern;
use crate::error::{Error, Result};
use crate::pattern::{LONGEST_NAME, OWN_COMMENT};
use crate::rule_name::{FileRule, Grid, States};
use immigration_core::{MAX_COLORS, Rule, Size};

/// No coordinate or count may pass this, which keeps every sum of them within an `i64`.
pub(super) const FARTHEST: i64 = 1 << 60;
/// Empty cells beside a pattern on a grid that is unbounded one way.
const OPEN_MARGIN: i64 = 128;
const HISTORY_WALL: u8 = 6;

/// A half-open box.
#[derive(Clone, Copy, Debug)]
pub(super) struct Bounds {
    pub left: i64,
    pub top: i64,
    pub right: i64,
    pub bottom: i64,
}

impl Bounds {
    pub const EMPTY: Self =
        Self { left: i64::MAX, top: i64::MAX, right: i64::MIN, bottom: i64::MIN };

    pub fn is_empty(self) -> bool {
        self.left >= self.right
    }

    #[inline(always)]
    pub fn include(&mut self, other: Self) {
        (self.left, self.top) = (self.left.min(other.left), self.top.min(other.top));
        (self.right, self.bottom) = (self.right.max(other.right), self.bottom.max(other.bottom));
    }

    pub fn moved(self, x: i64, y: i64) -> Self {
        if self.is_empty() {
            return self;
        }
        Self {
            left: self.left + x,
            top: self.top + y,
            right: self.right + x,
            bottom: self.bottom + y,
        }
    }
}

/// What a file says besides its cells.
pub(super) struct Heading {
    pub rule: FileRule,
    pub name: String,
    pub generation: u64,
    /// From this project's own comment, which holds what the rule's name cannot.
    colors: Option<u8>,
    named_game: Option<Rule>,
}

impl Default for Heading {
    fn default() -> Self {
        Self {
            rule: FileRule::LIFE,
            name: String::new(),
            generation: 0,
            colors: None,
            named_game: None,
        }
    }
}

impl Heading {
    pub fn set_rule(&mut self, text: &str, line: usize) -> Result<()> {
        self.rule = FileRule::parse(text).map_err(|error| error.on_line(line))?;
        Ok(())
    }

    pub fn set_name(&mut self, name: &str) {
        if self.name.is_empty() {
            self.name = name.trim().chars().take(LONGEST_NAME).collect();
        }
    }

    /// Takes what a comment says, if it is this project's own.
    pub fn read_own_comment(&mut self, line: &str) {
        if let Some(fields) = line.strip_prefix(OWN_COMMENT) {
            let colors = field(fields, "colors").and_then(|colors| colors.parse().ok());
            self.colors = colors.filter(|colors| (2..=MAX_COLORS).contains(colors));
            self.named_game = field(fields, "rule").and_then(|rule| rule.parse().ok());
        }
    }

    /// The rule with what that comment adds. The comment yields to a rule that someone has since edited.
    fn whole_rule(&self) -> FileRule {
        let mut rule = self.rule;
        if let (States::Colors(1), Some(colors)) = (rule.states, self.colors) {
            rule.states = States::Colors(colors);
        }
        if let Some(game) = self.named_game.filter(|game| game.colorless() == rule.rule)
            && game.colors().map(States::Colors) == Some(rule.states)
        {
            rule.rule = game;
        }
        rule
    }

    /// A count too large for a page to show exactly starts again from 0.
    pub fn set_generation(&mut self, digits: &str) {
        self.generation = digits.trim().parse().ok().filter(|count| *count <= 1 << 53).unwrap_or(0);
    }
}

/// Takes the cells of a file that has no grid. As a trait, it keeps the plane out of programs that never use one.
pub(super) trait PlaneSink {
    fn add_run(&mut self, x: i64, y: i64, length: i64, color: u8) -> Result<()>;
    /// `root` is the last of the nodes.
    fn add_tree(&mut self, nodes: &[Node], root: Node) -> Result<()>;
}

pub(super) type Sink<'a> = Option<&'a mut dyn PlaneSink>;

pub(super) struct Canvas<'a> {
    /// With one, the cells go there and are not measured.
    pub sink: Sink<'a>,
    states: States,
    bounds: Bounds,
    /// Empty while measuring.
    cells: Vec<u8>,
    has_walls: bool,
}

impl Canvas<'_> {
    pub fn is_first_pass(&self) -> bool {
        self.cells.is_empty()
    }

    /// The colour of a state; 0 is dead.
    #[inline(always)]
    pub fn color_of(&mut self, state: u8) -> Result<u8> {
        match self.states {
            States::Colors(colors) if state <= colors => Ok(state),
            States::Colors(colors) => Err(Error::new(format!(
                "state {state} is out of range: this rule has states 0 to {colors}"
            ))),
            States::History => {
                self.has_walls |= state == HISTORY_WALL;
                Ok(state % 2)
            }
        }
    }

    /// Takes `length` cells of one state, running right from (`x`, `y`).
    #[inline(always)]
    pub fn run(&mut self, x: i64, y: i64, length: i64, state: u8) -> Result<()> {
        let color = self.color_of(state)?;
        if color == 0 || length == 0 {
        } else if let Some(sink) = &mut self.sink {
            sink.add_run(x, y, length, color)?;
        } else if self.is_first_pass() {
            self.measure(Bounds { left: x, top: y, right: x + length, bottom: y + 1 });
        } else {
            let Bounds { left, top, right, .. } = self.bounds;
            let start = ((y - top) * (right - left) + x - left) as usize;
            match &mut self.cells[start..][..length as usize] {
                [cell] => *cell = color,
                cells => cells.fill(color),
            }
        }
        Ok(())
    }

    #[inline(always)]
    pub fn measure(&mut self, bounds: Bounds) {
        self.bounds.include(bounds);
    }
}

/// Builds the pattern from a function that puts a file's cells on a canvas.
pub(super) fn paint(
    heading: Heading,
    sink: Sink,
    mut draw: impl FnMut(&mut Canvas) -> Result<()>,
) -> Result<Pattern> {
    let (FileRule { rule, states, grid }, Heading { name, generation, .. }) =
        (heading.whole_rule(), heading);
    let sink = sink.filter(|_| grid.is_none());
    let mut canvas =
        Canvas { sink, states, bounds: Bounds::EMPTY, cells: Vec::new(), has_walls: false };
    draw(&mut canvas)?;

    let live = canvas.bounds;
    let extent =
        if live.is_empty() { Bounds { left: 0, top: 0, right: 1, bottom: 1 } } else { live };
    let bounds = grid.map_or(extent, |grid| grid_bounds(grid, extent));
    let (width, height) = (bounds.right - bounds.left, bounds.bottom - bounds.top);
    let side = |cells: i64| usize::try_from(cells).unwrap_or(0);
    let size = Size::new(side(width), side(height)).ok_or_else(|| {
        let most = Size::MAX_CELLS;
        Error::new(format!("too large: {width}x{height} cells, and a board holds {most} at most"))
    })?;
    if live.left < bounds.left
        || live.top < bounds.top
        || live.right > bounds.right
        || live.bottom > bounds.bottom
    {
        return Err(Error::new(format!("some cells lie outside the file's {width}x{height} grid")));
    }

    (canvas.bounds, canvas.cells) = (bounds, vec![0; size.area()]);
    if canvas.sink.is_none() {
        draw(&mut canvas)?;
    }

    let mut notes = Vec::new();
    if canvas.has_walls {
        notes.push("The pattern's walls (state 6) were dropped, so it may run differently.".into());
    }
    if grid.is_some_and(|grid| grid.width == 0 || grid.height == 0) {
        notes.push(format!(
            "The grid's unbounded sides got an empty margin of {OPEN_MARGIN} cells."
        ));
    }
    let colors = match states {
        States::Colors(colors) if colors > 1 => Some(colors),
        _ => None,
    };
    let edges = grid.map(|grid| grid.edges);
    Ok(Pattern { edges, rule, colors, name, generation, notes, ..Pattern::new(size, canvas.cells) })
}

fn grid_bounds(grid: Grid, live: Bounds) -> Bounds {
    let span = |side: i64, start: i64, end: i64| match side {
        0 => (start - OPEN_MARGIN, end + OPEN_MARGIN),
        _ => (-(side / 2), side - side / 2),
    };
    let (left, right) = span(grid.width, live.left, live.right);
    let (top, bottom) = span(grid.height, live.top, live.bottom);
    Bounds { left, top, right, bottom }
}

/// Reads a signed whole number. `None` if it is none; an error if it is beyond any board.
pub(super) fn coordinate(text: &str) -> Option<Result<i64>> {
    let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
    let value = text.parse().ok().filter(|value: &i64| value.unsigned_abs() < FARTHEST as u64);
    is_digits(digits).then(|| value.ok_or_else(too_far))
}

pub(super) fn too_far() -> Error {
    Error::new("too large: a count or coordinate is beyond any board")
}

pub(super) fn no_data() -> Error {
    Error::new(
        "no pattern data: expected RLE, plaintext, Life 1.05 or 1.06, macrocell or an apgcode",
    )
}
