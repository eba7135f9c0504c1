//! What a scoreboard and a finale tell of one round: its calls, its record and its replay.

use crate::display::Display;
use crate::replay::Replay;
use immigration_core::Size;
use immigration_picture::{Picture, Territory};
use immigration_round::{Call, Commentary, Record, Round};

const CALL_MS: f64 = 4000.0;
/// A map in the record has about this many points at most, of a byte each.
const MOST_POINTS: usize = 36_000;
/// A very narrow board must keep within that too.
const LONGEST_SIDE: usize = 512;

#[derive(Clone, Default)]
pub(crate) struct Report {
    commentary: Commentary,
    call: Option<Call>,
    call_ms_left: f64,
    pub record: Record<Territory>,
    /// That of every map, even if the board is resized.
    map_size: Option<Size>,
    /// Present once a result has been announced. The board then stands still.
    pub replay: Option<Box<Replay>>,
}

impl Report {
    /// The last call, while it is fresh.
    pub fn call(&self) -> Option<Call> {
        self.call.filter(|_| self.call_ms_left > 0.0)
    }

    pub fn pass_time(&mut self, elapsed_ms: f64) {
        self.call_ms_left -= elapsed_ms;
        self.replay.iter_mut().for_each(|replay| replay.pass_time(elapsed_ms));
    }

    /// Call it at each generation.
    pub fn follow(&mut self, round: &Round, picture: &mut Picture) {
        if self.record.is_due(round.generation()) {
            self.add_map(round, picture);
        }
        let on_show = self.call();
        self.call = self.commentary.look(round, on_show);
        if self.call != on_show {
            self.call_ms_left = CALL_MS;
        }
    }

    /// Closes the record of a round that is over, and begins its replay.
    pub fn finish(&mut self, round: &Round, display: &mut Display) {
        let size = self.add_map(round, &mut display.picture);
        let (edges, generations) = (round.board().edges(), self.record.generations());
        self.replay = Some(Box::new(Replay::new(size, edges, generations, display)));
    }

    fn add_map(&mut self, round: &Round, picture: &mut Picture) -> Size {
        let size = *self.map_size.get_or_insert_with(|| map_size(round.board().size()));
        self.record.add(round, picture.territory(round.board(), size));
        size
    }
}

fn map_size(board: Size) -> Size {
    let longest = board.columns().max(board.rows());
    let spacing = ((board.area() / MOST_POINTS).isqrt() + 1).max(longest.div_ceil(LONGEST_SIDE));
    Size::clamped(board.columns().div_ceil(spacing), board.rows().div_ceil(spacing))
}
