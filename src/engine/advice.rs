//! A hint, with one thing that is true of it.

use serde::Serialize;

use super::{
    evaluation::TRAINED, level::hint, reason::empty_corner_beside, score::gotis, search::Search,
    stability::stable,
};
use crate::rules::{Position, Square, SquareSet};

/// With this many empty squares or fewer, a hint is solved in a moment.
const SOLVED_EMPTIES: u32 = 16;
/// With this many empty squares or fewer, the final margin itself is the best reason.
const COUNTED_EMPTIES: u32 = 10;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Advice {
    #[cfg_attr(test, ts(type = "string"))]
    pub square: Square,
    pub reason: AdviceReason,
}

/// Why a move is advised: the first of these that holds. Until the last `COUNTED_EMPTIES` squares,
/// `Counted` comes after the three that follow it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum AdviceReason {
    OnlyMove,
    /// It flips every goti that the opponent has.
    WipesOut,
    TakesCorner,
    /// The opponent then has no move, and the game goes on.
    ForcesPass,
    /// The mover's final margin under best play, which no other move improves.
    Counted {
        margin: i32,
    },
    /// Whatever the reply, the mover can then take a corner, and cannot now.
    WinsCorner,
    /// The goti that it places can never be flipped.
    StaysForever,
    /// The opponent then has no corner to take, as they would after some other move.
    GuardsCorners,
    /// No move leaves the opponent fewer replies, and some leave more.
    FewestReplies {
        replies: u32,
    },
    /// No move flips fewer, and some flip more.
    FlipsFewest {
        flips: u32,
    },
    /// It is not beside an empty corner, as some other move is.
    AvoidsCornerSide,
    /// The search prefers it, for no simple cause.
    LooksBest,
}

/// The best move that the top level finds, and why. `None` if there is no legal move.
pub fn advise(position: Position) -> Option<Advice> {
    let (square, margin) = if position.empty().len() <= SOLVED_EMPTIES {
        let best = Search::new(&TRAINED).solve(position)?;
        (best.square, Some(gotis(best.score) as i32))
    } else {
        (hint(position)?, None)
    };
    let counted = margin.map(|margin| AdviceReason::Counted { margin });
    let reason = immediate_reason(position, square)
        .or(counted.filter(|_| position.empty().len() <= COUNTED_EMPTIES))
        .or_else(|| corner_reason(position, square))
        .or(counted)
        .or_else(|| quiet_reason(position, square))
        .unwrap_or(AdviceReason::LooksBest);
    Some(Advice { square, reason })
}

fn immediate_reason(position: Position, square: Square) -> Option<AdviceReason> {
    let next = position.play(square);
    if position.legal().len() == 1 {
        Some(AdviceReason::OnlyMove)
    } else if next.mover.is_empty() {
        Some(AdviceReason::WipesOut)
    } else if SquareSet::CORNERS.contains(square) {
        Some(AdviceReason::TakesCorner)
    } else {
        let passes = next.legal().is_empty() && !next.pass().legal().is_empty();
        passes.then_some(AdviceReason::ForcesPass)
    }
}

fn corner_reason(position: Position, square: Square) -> Option<AdviceReason> {
    let has_corner = |position: Position| !(position.legal() & SquareSet::CORNERS).is_empty();
    let next = position.play(square);
    let always = next.legal().iter().all(|reply| has_corner(next.play(reply)));
    if always && !next.legal().is_empty() && !has_corner(position) {
        Some(AdviceReason::WinsCorner)
    } else if stable(next.opponent, next.empty()).contains(square) {
        Some(AdviceReason::StaysForever)
    } else {
        let others_give = position.legal().iter().any(|other| has_corner(position.play(other)));
        (others_give && !has_corner(next)).then_some(AdviceReason::GuardsCorners)
    }
}

fn quiet_reason(position: Position, square: Square) -> Option<AdviceReason> {
    let replies = if_least(position, square, |at| position.play(at).legal().len());
    let flips = if_least(position, square, |at| position.flips(at).len());
    let beside =
        if_least(position, square, |at| empty_corner_beside(position, at).is_some().into());
    (replies.map(|replies| AdviceReason::FewestReplies { replies }))
        .or(flips.map(|flips| AdviceReason::FlipsFewest { flips }))
        .or(beside.map(|_| AdviceReason::AvoidsCornerSide))
}

/// The measure of `square`, if no legal move measures less and some measure more.
fn if_least(position: Position, square: Square, measure: impl Fn(Square) -> u32) -> Option<u32> {
    let own = measure(square);
    let all = || position.legal().iter().map(&measure);
    (all().min() == Some(own) && all().max() > Some(own)).then_some(own)
}
