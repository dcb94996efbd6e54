use super::{
    choice::Effort,
    evaluation::TRAINED,
    score::{GOTI, Score},
    search::Search,
    transpositions::hash,
};
use crate::rules::{Position, Square};

/// Four widely spaced strengths. Practice offers the finer steps of [`Rung`](super::Rung).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Level {
    Beginner,
    Casual,
    Strong,
    Master,
}

/// While more squares than this are empty, even the top level strays a little, so games differ.
const OPENING_EMPTIES: u32 = 52;

impl Level {
    /// Weakest first.
    pub const ALL: [Self; 4] = [Self::Beginner, Self::Casual, Self::Strong, Self::Master];

    /// The move to play, or `None` if there is no legal one. The same position and seed always
    /// give the same move, so one seed serves a whole game and undoing a move changes nothing.
    pub fn choose(self, position: Position, seed: u32) -> Option<Square> {
        let mut rng = fastrand::Rng::with_seed(hash(position) ^ u64::from(seed));
        let most = self.most_bias(position);
        best_move(position, self.effort(), || rng.i32(0..=most))
    }

    fn effort(self) -> Effort {
        let (depth, solver_empties) = match self {
            Self::Beginner | Self::Casual => (1, 0),
            Self::Strong => (2, 8),
            Self::Master => (60, 18),
        };
        Effort { depth, nodes: 150_000, solver_empties, solver_nodes: 1_200_000 }
    }

    /// The most by which a chosen move may look worse than the best.
    fn most_bias(self, position: Position) -> Score {
        match self {
            Self::Beginner => 1000 * GOTI,
            Self::Casual => 20 * GOTI,
            Self::Strong => 6 * GOTI,
            Self::Master if position.empty().len() > OPENING_EMPTIES => 2 * GOTI,
            Self::Master => 0,
        }
    }
}

/// The move that the top level thinks best.
pub fn hint(position: Position) -> Option<Square> {
    best_move(position, Level::Master.effort(), || 0)
}

pub(super) fn best_move(
    position: Position,
    effort: Effort,
    bias: impl FnMut() -> Score,
) -> Option<Square> {
    if position.legal().len() <= 1 {
        return position.legal().iter().next();
    }
    Search::for_depth(&TRAINED, effort.depth)
        .choose(position, effort, bias)
        .map(|choice| choice.square)
}
