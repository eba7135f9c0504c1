use super::Plane;
use crate::future::{Future, Stop};
use crate::store::Full;
use immigration_core::Rule;

impl Plane {
    /// Plays so many generations. If memory runs out on the way, it stays as it was.
    pub fn play(&mut self, rule: Rule, mut generations: u64) -> Result<(), Full> {
        let mut later = self.clone();
        while generations > 0 {
            generations -= later.play_some(rule, generations, &|| false)?;
        }
        *self = later;
        Ok(())
    }

    /// Plays one step of at most so many generations, and gives how many that was. A step is a power
    /// of two, and the longest that fits in memory. Once it is `out_of_time` it gives 0, and the next
    /// call goes on from where it got to.
    ///
    /// # Panics
    /// If `most` is 0.
    pub fn play_some(
        &mut self,
        rule: Rule,
        most: u64,
        out_of_time: &dyn Fn() -> bool,
    ) -> Result<u64, Full> {
        let store = self.store.clone();
        let contents = &mut *store.contents();
        contents.set_rule(rule);
        loop {
            let exponent = most.ilog2().min(contents.longest_exponent);
            // Life spreads one cell a generation at most, so all of it stays in the middle of this.
            let level = (self.level + 2).max(exponent + 3);
            let (root, room) = (self.root_at(contents, level), contents.room());
            match Future::new(&mut contents.squares, rule, room, out_of_time)
                .of(root, level, exponent)
            {
                Ok(middle) => {
                    *self = Self::of_square(&store, contents, middle, level - 1);
                    contents.tidy();
                    contents.longest_exponent = contents.longest_exponent.saturating_add(1);
                    return Ok(1 << exponent);
                }
                Err(Stop::OutOfTime) => return Ok(0),
                Err(Stop::OutOfMemory) => {
                    contents.collect();
                    let is_shortest = contents.longest_exponent == 0;
                    if is_shortest || contents.squares.bytes() > room / 8 * 7 {
                        contents.longest_exponent = u32::MAX;
                        return Err(contents.full());
                    }
                    contents.longest_exponent = exponent.saturating_sub(2);
                }
            }
        }
    }
}
