use crate::cell::MAX_COLORS;

/// The number of live cells of each colour.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Census(pub(crate) [u32; MAX_COLORS as usize]);

impl Census {
    /// Live cells per colour, starting with colour 1.
    pub fn counts(&self) -> &[u32; MAX_COLORS as usize] {
        &self.0
    }

    /// Live cells of any colour.
    pub fn population(&self) -> u32 {
        self.0.iter().sum()
    }

    /// The colour with the most cells, unless it shares that lead.
    pub fn leader(&self) -> Option<u8> {
        let most = self.0.iter().max()?;
        let mut leaders = (1..=MAX_COLORS).zip(&self.0).filter(|(_, count)| *count == most);
        match (leaders.next(), leaders.next()) {
            (Some((color, _)), None) => Some(color),
            _ => None,
        }
    }
}
