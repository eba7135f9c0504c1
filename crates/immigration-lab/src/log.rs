use alloc::collections::VecDeque;
use alloc::format;
use alloc::string::String;
use immigration_core::Census;

/// Generations kept.
pub(crate) const LONGEST: usize = 20_000;

/// The census of each recent generation.
#[derive(Default)]
pub struct CensusLog {
    first_generation: u64,
    censuses: VecDeque<Census>,
}

impl CensusLog {
    /// Replaces this generation and all later ones.
    pub(crate) fn record(&mut self, generation: u64, census: Census) {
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

    /// Whether this generation, or a later one, has been recorded.
    pub(crate) fn reaches(&self, generation: u64) -> bool {
        generation < self.first_generation + self.censuses.len() as u64
    }

    /// Each generation with its census, oldest first.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = (u64, &Census)> + DoubleEndedIterator {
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
            text.extend(census.counts()[..colors.into()].iter().map(|count| format!(",{count}")));
            text += &format!(",{}\r\n", census.population());
        }
        text
    }
}
