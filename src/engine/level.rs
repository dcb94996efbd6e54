//! The twelve levels of practice, each a step above the last.

use super::{
    choice::Effort,
    evaluation::TRAINED,
    score::{GOTI, Score},
    search::Search,
    transpositions::hash,
};
use crate::rules::{Position, Square, SquareSet};

/// How well the computer plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Level(usize);

/// How far a level below the top one thinks, and how it goes wrong.
#[derive(Clone, Copy)]
struct Skill {
    /// How many moves it looks ahead.
    depth: u32,
    /// It counts to the end with this many empty squares or fewer.
    solver_empties: u32,
    /// By how much it overrates each goti that a move flips, in eighths of a goti.
    flip_bonus: Score,
    /// The most by which it misjudges a move at random.
    random_error: Score,
}

const fn skill(depth: u32, solver_empties: u32, flip_bonus: Score, error_gotis: Score) -> Skill {
    Skill { depth, solver_empties, flip_bonus, random_error: error_gotis * GOTI }
}

/// Every level but the top one, weakest first. `examples/duel.rs` measures the steps.
const LOWER_LEVELS: [Skill; 11] = [
    skill(1, 0, 200, 650),
    skill(1, 0, 60, 68),
    skill(1, 0, 28, 27),
    skill(1, 0, 17, 15),
    skill(1, 4, 9, 8),
    skill(2, 6, 8, 9),
    skill(2, 8, 3, 5),
    skill(3, 9, 2, 5),
    skill(4, 10, 1, 3),
    skill(5, 13, 0, 2),
    skill(7, 15, 0, 1),
];

/// Beginners like the edge, beside an empty corner too, as much as this many more flips.
const EDGE_APPEAL: u32 = 1;
const EDGES: SquareSet = SquareSet(0xff81_8181_8181_81ff);

const TOP_EFFORT: Effort =
    Effort { depth: 60, nodes: 150_000, solver_empties: 18, solver_nodes: 1_200_000 };
/// While more squares than this are empty, even the top level errs a little, so that games differ.
const OPENING_EMPTIES: u32 = 52;
const TOP_OPENING_ERROR: Score = 2 * GOTI;

impl Level {
    pub const COUNT: usize = LOWER_LEVELS.len() + 1;
    pub const TOP: Self = Self(Self::COUNT);

    /// From 1, the weakest.
    pub fn new(number: usize) -> Option<Self> {
        (1..=Self::COUNT).contains(&number).then_some(Self(number))
    }

    /// The move to play, or `None` if there is no legal one. The same position and seed always
    /// give the same move, so one seed serves a whole game and undoing a move changes nothing.
    pub fn choose(self, position: Position, seed: u32) -> Option<Square> {
        let mut rng = fastrand::Rng::with_seed(hash(position) ^ u64::from(seed));
        let Some(skill) = LOWER_LEVELS.get(self.0 - 1) else {
            let is_opening = position.empty().len() > OPENING_EMPTIES;
            let random_error = if is_opening { TOP_OPENING_ERROR } else { 0 };
            return best_move(position, TOP_EFFORT, |_| rng.i32(0..=random_error));
        };
        let Skill { depth, solver_empties, flip_bonus, random_error } = *skill;
        best_move(position, Effort { depth, solver_empties, ..Effort::EXACT }, |square| {
            let edge_appeal = if EDGES.contains(square) { EDGE_APPEAL } else { 0 };
            let appeal = position.flips(square).len() + edge_appeal;
            flip_bonus * appeal as Score + rng.i32(0..=random_error)
        })
    }
}

/// The move that the top level thinks best.
pub fn hint(position: Position) -> Option<Square> {
    best_move(position, TOP_EFFORT, |_| 0)
}

fn best_move(
    position: Position,
    effort: Effort,
    bias: impl FnMut(Square) -> Score,
) -> Option<Square> {
    if position.legal().len() <= 1 {
        return position.legal().iter().next();
    }
    Search::for_depth(&TRAINED, effort.depth)
        .choose(position, effort, bias)
        .map(|choice| choice.square)
}
