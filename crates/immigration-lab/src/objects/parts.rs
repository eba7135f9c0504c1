//! Splits a group of cells into the parts that do not affect each other.

use super::shape::Course;
use hashbrown::HashMap;
use immigration_core::Rule;
use immigration_plane::Point;

/// A group that does not repeat is followed for so many generations.
const LOOK_AHEAD: usize = 12;

/// The parts of a course's shape, each as the indices of its cells.
///
/// Every cell of every generation gets a number. Cells belong together if they touch, if one is
/// another's parent, or if only together do they prevent a birth.
pub(super) fn parts_of(course: &Course, rule: Rule) -> Vec<Vec<usize>> {
    let followed = if course.shift.is_some() { course.generations.len() } else { LOOK_AHEAD };
    let mut count = 0;
    let numbered: Vec<HashMap<Point, usize>> = course
        .generations
        .iter()
        .take(followed)
        .map(|cells| {
            count += cells.len();
            cells.iter().copied().zip(count - cells.len()..).collect()
        })
        .collect();
    let (mut sets, first_count) = (Sets((0..count).collect()), course.generations[0].len());
    if course.shift.is_some() {
        (0..first_count).for_each(|index| _ = sets.join(&[index, count - first_count + index]));
    }

    // The cells round each empty square that stays empty.
    let mut bystanders = Vec::new();
    for (now, next) in numbered.iter().zip(&numbered[1..]) {
        let mut around = HashMap::<Point, Vec<usize>>::new();
        for (&(x, y), &number) in now {
            (0..9).for_each(|place| {
                around.entry((x + place % 3 - 1, y + place / 3 - 1)).or_default().push(number)
            });
        }
        for (square, mut cells) in around {
            cells.extend(next.get(&square));
            if now.contains_key(&square) || next.contains_key(&square) {
                sets.join(&cells);
            } else {
                bystanders.push(cells);
            }
        }
    }
    // Joining two parts may give them a birth that only a third prevents.
    let mut has_joined = true;
    while std::mem::take(&mut has_joined) {
        for cells in &bystanders {
            has_joined |= sets.has_birth_among(cells, rule) && sets.join(cells);
        }
    }

    let mut cells: Vec<_> = (0..first_count).map(|index| (sets.root(index), index)).collect();
    cells.sort_unstable();
    cells
        .chunk_by(|a, b| a.0 == b.0)
        .map(|part| part.iter().map(|(_, index)| *index).collect())
        .collect()
}

/// Disjoint sets of numbers. Each number leads to another of its set, or to itself if it is the root.
struct Sets(Vec<usize>);

impl Sets {
    fn root(&mut self, mut number: usize) -> usize {
        while self.0[number] != number {
            self.0[number] = self.0[self.0[number]];
            number = self.0[number];
        }
        number
    }

    /// Puts some numbers in one set, and says whether they were in several.
    fn join(&mut self, numbers: &[usize]) -> bool {
        let (first, mut were_apart) = (self.root(numbers[0]), false);
        for &number in numbers {
            let root = self.root(number);
            were_apart |= std::mem::replace(&mut self.0[root], first) != first;
        }
        were_apart
    }

    /// Whether the cells of one set alone would give a birth.
    fn has_birth_among(&mut self, cells: &[usize], rule: Rule) -> bool {
        let roots: Vec<_> = cells.iter().map(|cell| self.root(*cell)).collect();
        roots
            .iter()
            .any(|root| rule.is_born(roots.iter().filter(|other| *other == root).count() as u8))
    }
}
