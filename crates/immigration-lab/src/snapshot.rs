use immigration_core::internal::{Patch, Region, Saver};
use immigration_core::{Edges, Rule, Size};

/// Everything needed to put a board back. Only the box around its live cells is kept.
pub(crate) struct Snapshot {
    pub generation: u64,
    size: Size,
    rules: (Rule, u8, Edges),
    cells: Option<Patch>,
}

impl Snapshot {
    pub fn take(saver: &Saver, live: Option<Region>) -> Self {
        let (game, board) = (saver.game(), saver.game().board());
        Self {
            generation: game.generation(),
            size: board.size(),
            rules: (board.rule(), game.settings().colors(), board.edges()),
            cells: live.map(|region| Patch::of(board, region)),
        }
    }

    pub fn restore(&self, saver: &mut Saver) {
        let (rule, colors, edges) = self.rules;
        saver.set_rules(rule, colors, edges);
        saver.reshape(self.size, 0, 0);
        saver.clear();
        if let Some(cells) = &self.cells {
            cells.restore(saver.edit());
        }
        saver.set_generation(self.generation);
    }

    pub fn bytes(&self) -> usize {
        self.cells.as_ref().map_or(0, Patch::bytes)
    }
}
