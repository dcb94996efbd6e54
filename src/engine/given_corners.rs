//! The evaluation learnt mostly from games in which a corner has to be won, so it sees only part of
//! what a given one is worth. A review adds the rest. That is the same for every move of a
//! position, so the search has no need of it.

use super::score::{Score, WIN_BONUS, gotis};
use crate::rules::Game;

/// What the search misses of each given corner early on. `examples/accuracy.rs` measures it.
const UNSEEN_GOTIS: f32 = 5.5;
const EARLY_EMPTIES: u32 = 56;
/// By the time that this many squares are empty, the search sees it all.
const SEEN_AT_EMPTIES: u32 = 20;

/// The mover's final margin in gotis, from a search's score of the game as it stands.
pub fn expected_margin(game: &Game, score: Score) -> f32 {
    let is_finished = score.abs() > WIN_BONUS;
    let Some((owner, corners)) = game.start().corners().filter(|_| !is_finished) else {
        return gotis(score);
    };
    let to_go = game.position().empty().len().saturating_sub(SEEN_AT_EMPTIES);
    let share = to_go as f32 / (EARLY_EMPTIES - SEEN_AT_EMPTIES) as f32;
    let unseen = UNSEEN_GOTIS * f32::from(corners) * share;
    let for_mover = if game.turn() == Some(owner) { unseen } else { -unseen };
    (gotis(score) + for_mover).clamp(-64.0, 64.0)
}
