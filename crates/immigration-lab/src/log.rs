use immigration_plane::Counts;
use std::collections::VecDeque;

/// Censuses kept.
pub(crate) const LONGEST: usize = 20_000;

/// The census of each recent generation, apart from those that were jumped over.
#[derive(Clone, Default)]
pub struct CensusLog {
    entries: VecDeque<(u64, Counts)>,
    has_dropped_oldest: bool,
}

impl CensusLog {
    /// Replaces this generation and all later ones.
    pub(crate) fn record(&mut self, generation: u64, census: Counts) {
        self.entries.truncate(self.entries.partition_point(|(earlier, _)| *earlier < generation));
        self.has_dropped_oldest &= !self.entries.is_empty();
        if self.entries.len() == LONGEST {
            self.entries.pop_front();
            self.has_dropped_oldest = true;
        }
        self.entries.push_back((generation, census));
    }

    /// The oldest generation that it holds.
    pub(crate) fn first_generation(&self) -> u64 {
        self.entries.front().map_or(0, |(generation, _)| *generation)
    }

    /// Whether it lacks generations between its first and its last.
    pub(crate) fn has_gaps(&self) -> bool {
        self.entries
            .back()
            .is_some_and(|(last, _)| last - self.first_generation() >= self.entries.len() as u64)
    }

    /// Says what it lacks of the run, if anything.
    pub fn shortfall(&self) -> Option<String> {
        let (count, first) = (self.entries.len(), self.first_generation());
        match (self.has_gaps(), self.has_dropped_oldest) {
            (true, _) => Some(format!(
                "It holds {count} samples from generation {first} on, since the run jumped over the rest."
            )),
            (_, true) => Some(format!(
                "It holds only the last {count} generations, from generation {first} on."
            )),
            _ => None,
        }
    }

    /// The memory that it holds.
    pub(crate) fn bytes(&self) -> usize {
        self.entries.len() * size_of::<(u64, Counts)>()
    }

    /// Each generation with its census, oldest first.
    pub fn entries(&self) -> impl ExactSizeIterator<Item = (u64, &Counts)> + DoubleEndedIterator {
        self.entries.iter().map(|(generation, census)| (*generation, census))
    }

    /// As CSV. It holds numbers and fixed headings only, so nothing in it can be a formula.
    pub fn to_csv(&self, colors: u8) -> String {
        let mut text = String::from("generation");
        text.extend((1..=colors).map(|color| format!(",colour {color}")));
        text += ",total\r\n";
        for (generation, census) in self.entries() {
            text += &format!("{generation}");
            text.extend(census[..colors.into()].iter().map(|count| format!(",{count}")));
            text += &format!(",{}\r\n", census.iter().sum::<f64>());
        }
        text
    }
}
