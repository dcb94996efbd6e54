use crate::rules::{Position, Square, SquareSet};

/// A cautious move that needs no search, for a player whose time ran out: a corner if there is
/// one, else nothing beside an empty corner if that can be avoided, else anything.
pub fn timeout_move(position: Position, rng: &mut fastrand::Rng) -> Option<Square> {
    let legal = position.legal();
    let risky = (position.empty() & SquareSet::CORNERS).neighbours();
    let choices = [legal & SquareSet::CORNERS, legal & !risky, legal]
        .into_iter()
        .find(|choices| !choices.is_empty())?;
    choices.iter().nth(rng.u32(..choices.len()) as usize)
}
