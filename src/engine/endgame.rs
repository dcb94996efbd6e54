//! The last few squares, where a transposition table and sorted moves cost more than they save.

use super::{
    score::{INFINITE, Score, WIN_BONUS, final_score, score_of_margin},
    stability::stable,
};
use crate::rules::{Position, SquareSet};

pub const FEW_EMPTIES: u32 = 6;

const QUARTERS: [SquareSet; 4] = [
    SquareSet(0x0000_0000_0f0f_0f0f),
    SquareSet(0x0000_0000_f0f0_f0f0),
    SquareSet(0x0f0f_0f0f_0000_0000),
    SquareSet(0xf0f0_f0f0_0000_0000),
];

/// The most that the mover can score, if the opponent's stable gotis keep that from beating `alpha`.
pub fn upper_bound(position: Position, alpha: Score) -> Option<Score> {
    let bound = |kept: SquareSet| {
        Some(score_of_margin(64 - 2 * kept.len() as i32)).filter(|&most| most <= alpha)
    };
    // Finding stable gotis is slow, so first see whether all of the opponent's would be enough.
    bound(position.opponent).filter(|_| alpha.abs() > WIN_BONUS)?;
    bound(stable(position.opponent, position.empty()))
}

/// The score under perfect play, by plain alpha-beta. Counts what it visits in `nodes`.
pub fn solve_last_squares(position: Position, alpha: Score, beta: Score, nodes: &mut u64) -> Score {
    best_move_score(position, alpha, beta, nodes)
        .or_else(|| best_move_score(position.pass(), -beta, -alpha, nodes).map(|score| -score))
        .unwrap_or_else(|| final_score(position))
}

fn best_move_score(
    position: Position,
    alpha: Score,
    beta: Score,
    nodes: &mut u64,
) -> Option<Score> {
    *nodes += 1;
    let empty = position.empty();
    if empty.len() <= 1 {
        let next = position.play(empty.iter().next()?);
        return (next.mover != position.opponent).then(|| -final_score(next));
    }
    // Whoever moves first in a region with an odd number of squares tends to move last there.
    let odd = QUARTERS
        .into_iter()
        .filter(|&quarter| (quarter & empty).len() % 2 == 1)
        .fold(SquareSet::EMPTY, |all, quarter| all | quarter);
    let legal = position.legal();
    let mut best = -INFINITE;
    for squares in [legal & odd, legal & !odd] {
        for square in squares.iter() {
            best = best.max(-solve_last_squares(
                position.play(square),
                -beta,
                -alpha.max(best),
                nodes,
            ));
            if best >= beta {
                return Some(best);
            }
        }
    }
    (!legal.is_empty()).then_some(best)
}
