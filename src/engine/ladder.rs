//! The twelve levels of practice, each a step above the last.

use super::{
    choice::Effort,
    level::{Level, best_move},
    score::{GOTI, Score},
    transpositions::hash,
};
use crate::rules::{Position, Square, SquareSet};

/// One level of the ladder.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rung(usize);

/// How a level thinks, and how it goes wrong.
#[derive(Clone, Copy)]
struct Habits {
    /// How many moves it looks ahead.
    depth: u32,
    /// It counts to the end with this many empty squares or fewer.
    solves: u32,
    /// By how much it overrates each goti that a move flips, in eighths of a goti.
    greed: Score,
    /// The most by which it misjudges a move at random.
    doubt: Score,
}

const fn habits(depth: u32, solves: u32, greed: Score, doubt_gotis: Score) -> Habits {
    Habits { depth, solves, greed, doubt: doubt_gotis * GOTI }
}

/// Every level but the top one, weakest first. `examples/duel.rs` measures the steps.
const HABITS: [Habits; 11] = [
    habits(1, 0, 200, 650),
    habits(1, 0, 60, 68),
    habits(1, 0, 28, 27),
    habits(1, 0, 17, 15),
    habits(1, 4, 9, 8),
    habits(2, 6, 8, 9),
    habits(2, 8, 3, 5),
    habits(3, 9, 2, 5),
    habits(4, 10, 1, 3),
    habits(5, 13, 0, 2),
    habits(7, 15, 0, 1),
];

/// Beginners like the edge, beside an empty corner too, as much as this many more flips.
const EDGE_APPEAL: u32 = 1;
const EDGES: SquareSet = SquareSet(0xff81_8181_8181_81ff);

impl Rung {
    pub const COUNT: usize = HABITS.len() + 1;

    /// From 1, the weakest.
    pub fn new(number: usize) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then_some(Self(number))
    }

    pub fn all() -> impl Iterator<Item = Self> {
        (1..=Self::COUNT).map(Self)
    }

    /// The move to play, or `None` if there is no legal one. The same position and seed always
    /// give the same move.
    pub fn choose(self, position: Position, seed: u32) -> Option<Square> {
        match HABITS.get(self.0 - 1) {
            Some(habits) => habits.choose(position, seed),
            None => Level::Master.choose(position, seed),
        }
    }
}

impl Habits {
    fn choose(self, position: Position, seed: u32) -> Option<Square> {
        let mut rng = fastrand::Rng::with_seed(hash(position) ^ u64::from(seed));
        let mut biases = position.legal().iter().map(|square| {
            let appeal =
                position.flips(square).len() + u32::from(EDGES.contains(square)) * EDGE_APPEAL;
            self.greed * appeal as Score + rng.i32(0..=self.doubt)
        });
        let effort = Effort { depth: self.depth, solver_empties: self.solves, ..Effort::EXACT };
        best_move(position, effort, || biases.next().unwrap_or(0))
    }
}
