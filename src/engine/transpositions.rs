use super::score::Score;
use crate::rules::{Position, Square};

/// What searching a position to some depth showed: its score lies within `lower..=upper`.
#[derive(Clone, Copy)]
pub struct Entry {
    pub position: Position,
    pub depth: u8,
    pub lower: i16,
    pub upper: i16,
    pub best: Square,
}

impl Entry {
    /// The score, if this entry is enough to answer a search. Only the same depth counts, so
    /// that an answer does not depend on what was searched earlier.
    pub fn score_for(&self, depth: u32, alpha: Score, beta: Score) -> Option<Score> {
        let (lower, upper) = (Score::from(self.lower), Score::from(self.upper));
        if u32::from(self.depth) != depth {
            None
        } else if lower >= beta || lower == upper {
            Some(lower)
        } else {
            (upper <= alpha).then_some(upper)
        }
    }
}

/// Remembers positions that were searched. Each slot holds two entries: the deepest and the latest.
pub struct Transpositions(Vec<[Option<Entry>; 2]>);

impl Transpositions {
    pub fn new(size_bits: u32) -> Self {
        Self(vec![[None; 2]; 1 << (size_bits - 1)])
    }

    pub fn get(&self, position: Position) -> Option<Entry> {
        self.0[self.index(position)].into_iter().flatten().find(|entry| entry.position == position)
    }

    pub fn put(&mut self, mut entry: Entry) {
        let index = self.index(entry.position);
        let [deepest, latest] = &mut self.0[index];
        let place =
            if deepest.is_some_and(|kept| kept.depth > entry.depth) { latest } else { deepest };
        if let Some(old) =
            place.filter(|old| (old.position, old.depth) == (entry.position, entry.depth))
            && old.lower <= entry.upper
            && entry.lower <= old.upper
        {
            (entry.lower, entry.upper) = (entry.lower.max(old.lower), entry.upper.min(old.upper));
        }
        *place = Some(entry);
    }

    fn index(&self, position: Position) -> usize {
        (hash(position) >> (64 - self.0.len().trailing_zeros())) as usize
    }
}

pub fn hash(position: Position) -> u64 {
    let mix = |bits: u64| (bits ^ bits >> 32).wrapping_mul(0x9e37_79b9_7f4a_7c15);
    mix(mix(position.mover.0) ^ position.opponent.0)
}
