//! The top of the search: ever deeper until the nodes run out, then the solver if it is in reach.

use super::{
    score::{INFINITE, Score},
    search::{OutOfNodes, Search},
};
use crate::rules::{Position, Square};

/// How hard to think. Nodes bound the work, not time, so every device finds the same move.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub depth: u32,
    pub nodes: u64,
    /// With this many empty squares or fewer, the solver gets `solver_nodes` more.
    pub solver_empties: u32,
    pub solver_nodes: u64,
}

impl Effort {
    /// Solves exactly, however long that takes.
    pub const EXACT: Self =
        Self { depth: 4, nodes: u64::MAX, solver_empties: 64, solver_nodes: u64::MAX };

    /// Searches to a depth, and never solves.
    pub const fn estimate(depth: u32, nodes: u64) -> Self {
        Self { depth, nodes, solver_empties: 0, solver_nodes: 0 }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Choice {
    pub square: Square,
    pub score: Score,
    /// How many moves ahead the score looks.
    pub depth: u32,
}

/// Estimating closer to the end than this would cost more than solving.
const SOLVER_HEAD_START: u32 = 9;

impl Search<'_> {
    /// The best move, or `None` if there is no legal one. `bias` is asked once for each move,
    /// from a1 to h8, and is added to its estimate, for variety or for weaker play.
    pub fn choose(
        &mut self,
        position: Position,
        effort: Effort,
        mut bias: impl FnMut(Square) -> Score,
    ) -> Option<Choice> {
        let mut moves: Vec<_> =
            position.legal().iter().map(|square| (square, bias(square))).collect();
        let mut choice = Choice { square: moves.first()?.0, score: 0, depth: 1 };
        let empties = position.empty().len();
        let solving = empties <= effort.solver_empties;
        let reach = if solving { empties.saturating_sub(SOLVER_HEAD_START) } else { empties };
        // Running out of nodes is no failure: `choice` holds the best that was found by then.
        self.allow_nodes(effort.nodes);
        let _ = (1..=effort.depth.min(reach)).try_for_each(|depth| {
            self.search_root(&mut choice, position, &mut moves, depth, INFINITE)
        });
        if solving {
            moves.iter_mut().for_each(|(_, bias)| *bias = 0);
            self.allow_nodes(effort.solver_nodes);
            // Who wins is much cheaper to prove than by how much, so it comes first.
            let _ = [1, INFINITE].into_iter().try_for_each(|limit| {
                self.search_root(&mut choice, position, &mut moves, empties, limit)
            });
        }
        Some(choice)
    }

    /// The score of one legal move, searched as far as the `best` one was, so that they compare.
    pub(super) fn score_beside(
        &mut self,
        position: Position,
        square: Square,
        best: Choice,
        exact: bool,
    ) -> Score {
        if exact {
            return self.solve_move(position, square, best.score);
        }
        self.allow_nodes(u64::MAX);
        self.score_move(position.play(square), best.depth, (-INFINITE, INFINITE), true).unwrap_or(0)
    }

    /// Searches every move for scores within `-limit..limit`, keeping the best at the front.
    fn search_root(
        &mut self,
        choice: &mut Choice,
        position: Position,
        moves: &mut [(Square, Score)],
        depth: u32,
        limit: Score,
    ) -> Result<(), OutOfNodes> {
        let mut to_beat = None;
        for at in 0..moves.len() {
            let (square, bias) = moves[at];
            let alpha = to_beat.map_or(-limit, |best: Score| (best - bias).max(-limit));
            if alpha >= limit {
                continue;
            }
            let score = self.score_move(position.play(square), depth, (alpha, limit), at == 0)?;
            if at == 0 || score > alpha {
                *choice = Choice { square, score, depth };
                to_beat = Some(score + bias);
                moves[..=at].rotate_right(1);
            }
        }
        Ok(())
    }
}
