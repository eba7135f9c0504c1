use immigration_core::MAX_COLORS;
use std::collections::VecDeque;

/// Live cells per colour, starting with colour 1.
pub type Counts = [u32; MAX_COLORS as usize];

/// Generations kept.
pub(crate) const LONGEST: usize = 20_000;

/// The census of each recent generation.
#[derive(Clone, Default)]
pub struct CensusLog {
    first_generation: u64,
    censuses: VecDeque<Counts>,
}

impl CensusLog {
    /// Replaces this generation and all later ones.
    pub(crate) fn record(&mut self, generation: u64, census: Counts) {
        match generation.checked_sub(self.first_generation) {
            Some(kept) if kept <= self.censuses.len() as u64 => {
                self.censuses.truncate(kept as usize)
            }
            _ => *self = Self { first_generation: generation, censuses: VecDeque::new() },
        }
        if self.censuses.len() == LONGEST {
            self.censuses.pop_front();
            self.first_generation += 1;
        }
        self.censuses.push_back(census);
    }

    /// The oldest generation that it holds.
    pub(crate) fn first_generation(&self) -> u64 {
        self.first_generation
    }

    /// The memory that it holds.
    pub(crate) fn bytes(&self) -> usize {
        self.censuses.len() * size_of::<Counts>()
    }

    /// Each generation with its census, oldest first.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = (u64, &Counts)> + DoubleEndedIterator {
        self.censuses
            .iter()
            .enumerate()
            .map(|(index, census)| (self.first_generation + index as u64, census))
    }

    /// As CSV. It holds numbers and fixed headings only, so nothing in it can be a formula.
    pub fn to_csv(&self, colors: u8) -> String {
        let mut text = String::from("generation");
        text.extend((1..=colors).map(|color| format!(",colour {color}")));
        text += ",total\r\n";
        for (generation, census) in self.entries() {
            text += &format!("{generation}");
            text.extend(census[..colors.into()].iter().map(|count| format!(",{count}")));
            text += &format!(",{}\r\n", census.iter().sum::<u32>());
        }
        text
    }
}
