use crate::rules::Position;

/// The final margin for the side to move, in eighths of a goti.
pub type Score = i32;

pub const GOTI: Score = 8;
/// Added to the margin of a finished game, so that any sure win outranks any estimate.
pub(super) const WIN_BONUS: Score = 64 * GOTI;
pub(super) const INFINITE: Score = 3 * WIN_BONUS;

/// The score of a finished game. Empty squares go to nobody.
pub(super) fn final_score(position: Position) -> Score {
    score_of_margin(position.mover.len() as i32 - position.opponent.len() as i32)
}

/// The score of a game that ends with this margin in gotis.
pub(super) fn score_of_margin(margin: i32) -> Score {
    margin * GOTI + margin.signum() * WIN_BONUS
}

/// A score without [`WIN_BONUS`], to compare with estimates.
pub(super) fn as_estimate(score: Score) -> Score {
    if score.abs() > WIN_BONUS { score - score.signum() * WIN_BONUS } else { score }
}

/// A score as a margin in gotis.
pub fn gotis(score: Score) -> f32 {
    as_estimate(score) as f32 / GOTI as f32
}
