//! Alpha-beta search. A search as deep as there are empty squares is the exact solver.

use super::{
    endgame::{FEW_EMPTIES, solve_last_squares, upper_bound},
    evaluation::Evaluation,
    score::{GOTI, INFINITE, Score, WIN_BONUS, as_estimate, final_score},
    transpositions::{Entry, Transpositions},
};
use crate::rules::{Position, Square, SquareSet};

/// How far a shallow search must fall outside the window for the deep one to be skipped.
const PRUNING_MARGIN: Score = 6 * GOTI;
const PRUNING_MIN_DEPTH: u32 = 4;
/// With fewer empty squares than this, the solver sorts moves without the evaluation.
const EVALUATED_MIN_EMPTIES: u32 = 11;
/// With this many empty squares or more, a good order repays a shallow search of each move.
const SEARCHED_MIN_EMPTIES: u32 = 14;
const USUAL_DEPTH: u32 = 8;
/// The transposition table is then 6 MB, which a cheap phone can spare.
const TABLE_MAX_BITS: u32 = 18;

pub(super) struct OutOfNodes;

pub struct Search<'a> {
    evaluation: &'a Evaluation,
    transpositions: Transpositions,
    /// The moves of every position on the current line, each with its rank: lowest first.
    moves: Vec<(Score, Square, Position)>,
    nodes: u64,
    node_limit: u64,
}

impl<'a> Search<'a> {
    pub fn new(evaluation: &'a Evaluation) -> Self {
        Self::for_depth(evaluation, USUAL_DEPTH)
    }

    /// A search whose transposition table suits this depth. A larger table takes longer to clear.
    pub fn for_depth(evaluation: &'a Evaluation, depth: u32) -> Self {
        let transpositions = Transpositions::new((depth + 8).min(TABLE_MAX_BITS));
        Self { evaluation, transpositions, moves: Vec::new(), nodes: 0, node_limit: u64::MAX }
    }

    /// How many positions have been visited.
    pub fn nodes(&self) -> u64 {
        self.nodes
    }

    /// Begins a search that may visit this many more positions.
    pub(super) fn allow_nodes(&mut self, nodes: u64) {
        self.node_limit = self.nodes.saturating_add(nodes);
        self.moves.clear();
    }

    /// The score, looking `depth` moves ahead; passes are free. A result at or outside the window
    /// `alpha..beta` is only a bound.
    pub(super) fn score(
        &mut self,
        position: Position,
        depth: u32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, OutOfNodes> {
        let empties = position.empty().len();
        if depth >= empties && empties <= FEW_EMPTIES {
            return Ok(solve_last_squares(position, alpha, beta, &mut self.nodes));
        }
        self.nodes += 1;
        if self.nodes > self.node_limit {
            return Err(OutOfNodes);
        }
        if position.legal().is_empty() {
            if position.pass().legal().is_empty() {
                return Ok(final_score(position));
            }
            return Ok(-self.score(position.pass(), depth, -beta, -alpha)?);
        }
        match depth.min(empties) {
            0 => Ok(self.evaluation.estimate(position)),
            depth => self.search_moves(position, depth, alpha, beta),
        }
    }

    /// Like [`Self::score`] for the side that moved into `next`. Most moves are no better than an
    /// earlier one, and the narrowest window proves that soonest.
    pub(super) fn score_move(
        &mut self,
        next: Position,
        depth: u32,
        (alpha, beta): (Score, Score),
        first: bool,
    ) -> Result<Score, OutOfNodes> {
        if !first && depth > 1 {
            let bound = -self.score(next, depth - 1, -alpha - 1, -alpha)?;
            if bound <= alpha || bound >= beta {
                return Ok(bound);
            }
        }
        Ok(-self.score(next, depth - 1, -beta, -alpha)?)
    }

    fn search_moves(
        &mut self,
        position: Position,
        depth: u32,
        alpha: Score,
        beta: Score,
    ) -> Result<Score, OutOfNodes> {
        if let Some(bound) = upper_bound(position, alpha) {
            return Ok(bound);
        }
        let known = self.transpositions.get(position);
        if let Some(score) = known.and_then(|entry| entry.score_for(depth, alpha, beta)) {
            return Ok(score);
        }
        if let Some(bound) = self.probcut(position, depth, alpha, beta)? {
            return Ok(bound);
        }
        let start = self.moves.len();
        self.push_moves(position, depth, known.map(|entry| entry.best))?;
        let (mut score, mut best) = (-INFINITE, self.moves[start].1);
        for at in start..self.moves.len() {
            let (_, square, next) = self.moves[at];
            let found = self.score_move(next, depth, (alpha.max(score), beta), at == start)?;
            if found > score {
                (score, best) = (found, square);
            }
            if score >= beta {
                break;
            }
        }
        self.moves.truncate(start);
        let lower = if score > alpha { score } else { -INFINITE } as i16;
        let upper = if score < beta { score } else { INFINITE } as i16;
        self.transpositions.put(Entry { position, depth: depth as u8, lower, upper, best });
        Ok(score)
    }

    /// Buro's ProbCut: trusts a much shallower search when its verdict is clear. Never in the solver.
    fn probcut(
        &mut self,
        position: Position,
        depth: u32,
        alpha: Score,
        beta: Score,
    ) -> Result<Option<Score>, OutOfNodes> {
        let solving = depth == position.empty().len();
        if solving || depth < PRUNING_MIN_DEPTH || beta - alpha > 1 || beta.abs() >= WIN_BONUS {
            return Ok(None);
        }
        // Estimates swing with the side to move, so the two depths are both odd or both even.
        let shallow = depth / 4 * 2 + depth % 2;
        let (low, high) = (alpha - PRUNING_MARGIN, beta + PRUNING_MARGIN);
        let guess = self.evaluation.estimate(position);
        Ok(if guess >= beta {
            (self.score(position, shallow, high - 1, high)? >= high).then_some(beta)
        } else {
            (self.score(position, shallow, low, low + 1)? <= low).then_some(alpha)
        })
    }

    /// Pushes the legal moves, likeliest first: an earlier search's choice, then those that look
    /// worst for the opponent and leave the fewest replies.
    fn push_moves(
        &mut self,
        position: Position,
        depth: u32,
        earlier_best: Option<Square>,
    ) -> Result<(), OutOfNodes> {
        let solving = depth == position.empty().len();
        let evaluated = depth >= if solving { EVALUATED_MIN_EMPTIES } else { 3 };
        let risky = (position.empty() & SquareSet::CORNERS).neighbours();
        let start = self.moves.len();
        for square in position.legal().iter() {
            let next = position.play(square);
            let replies = || {
                let legal = next.legal();
                (legal.len() + (legal & SquareSet::CORNERS).len()) as Score * 2 * GOTI
            };
            let rank = if Some(square) == earlier_best {
                -INFINITE
            } else if solving && depth >= SEARCHED_MIN_EMPTIES {
                let ahead = (depth - SEARCHED_MIN_EMPTIES) / 2 + 1;
                as_estimate(self.score(next, ahead, -INFINITE, INFINITE)?) + replies()
            } else if evaluated {
                self.nodes += 1;
                self.evaluation.estimate(next) + if solving { replies() } else { 0 }
            } else {
                let danger = Score::from(risky.contains(square));
                let safety = Score::from(SquareSet::CORNERS.contains(square));
                (danger - safety) * 3 * GOTI + if depth > 1 { replies() } else { 0 }
            };
            let at = start + self.moves[start..].partition_point(|other| other.0 <= rank);
            self.moves.insert(at, (rank, square, next));
        }
        Ok(())
    }
}
