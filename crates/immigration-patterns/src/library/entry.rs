//! One card of the library, and the claim that it makes.

/// What a card says that a pattern does.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Claim {
    /// It never changes.
    Still,
    /// It repeats in place with this period.
    Period(u32),
    /// It moves this many cells across and down in each period.
    Moves {
        /// Generations.
        period: u32,
        /// Cells, either way.
        by: (u32, u32),
    },
    /// It adds one glider in this many generations.
    Fires(u32),
    /// From this generation on, only still lifes, oscillators and escaping ships remain.
    Lifespan(u32),
    /// It is gone at this generation.
    Vanishes(u32),
    /// At this generation, these many cells of each colour are alive.
    Census(u32, &'static [u32]),
    /// On its own board it settles into separate objects.
    Settles {
        /// The first generation of its final cycle.
        at: u32,
        /// How many of the objects are still.
        still_lifes: u32,
        /// How many of them blink.
        oscillators: u32,
    },
}

/// One card of the library.
#[derive(Clone, Copy, Debug)]
pub struct Entry {
    /// What it is called.
    pub name: &'static str,
    /// Who found it and when; empty for this project's own.
    pub credit: &'static str,
    /// A sentence about it.
    pub about: &'static str,
    /// What it does.
    pub claim: Claim,
    /// Its cells, as a file for [`crate::read`].
    pub file: &'static str,
}

pub(super) const fn entry(
    name: &'static str,
    credit: &'static str,
    claim: Claim,
    about: &'static str,
    file: &'static str,
) -> Entry {
    Entry { name, credit, about, claim, file }
}

impl Entry {
    /// Its file with its credit in it, which then stays with a board that is saved or exported.
    pub fn credited_file(&self) -> String {
        if self.credit.is_empty() {
            self.file.into()
        } else {
            format!("#O {}\n{}", self.credit, self.file)
        }
    }
}

impl Claim {
    /// The claim as its card shows it.
    pub fn in_words(self) -> String {
        match self {
            Self::Still => "Never changes".into(),
            Self::Period(period) => format!("Period {period}"),
            Self::Moves { period, by: (across, down) } => {
                let cells = across.max(down);
                let plural = if cells == 1 { "" } else { "s" };
                let way = if across == down { " diagonally" } else { "" };
                format!("{cells} cell{plural}{way} every {period} generations")
            }
            Self::Fires(period) => format!("A glider every {period} generations"),
            Self::Lifespan(at) | Self::Settles { at, .. } => format!("Settles at generation {at}"),
            Self::Vanishes(at) => format!("Gone at generation {at}"),
            Self::Census(at, counts) => {
                let score: Vec<_> = counts.iter().map(|count| format!("{count}")).collect();
                format!("Cells at generation {at}: {}", score.join(" to "))
            }
        }
    }
}
