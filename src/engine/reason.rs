//! Why a move was a mistake, as far as one fact of the board can say.

use serde::Serialize;

use super::turn::Turn;
use crate::rules::{Position, Square, SquareSet};

const MANY_MORE_MOVES: u32 = 2;

/// Something that holds for the move played and not for the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum MistakeReason {
    /// The opponent could then flip every goti.
    AllowedWipeOut,
    /// The better move takes a corner.
    MissedCorner,
    /// The opponent could then take this corner, and could not before.
    GaveCorner {
        #[cfg_attr(test, ts(type = "string"))]
        corner: Square,
    },
    /// The better move leaves the opponent no move.
    MissedPass,
    /// Counted to the end, the move changed the result.
    EndgameCount,
    /// Counted to the end, the move changed only the margin.
    EndgameMargin,
    BesideCorner {
        #[cfg_attr(test, ts(type = "string"))]
        corner: Square,
    },
    /// How many moves the opponent had after each.
    OpenedMoves { after_played: u32, after_better: u32 },
    /// How many gotis each flips.
    FlippedTooMany { by_played: u32, by_better: u32 },
    /// No simple cause: the better move just leads to more.
    WeakerPosition,
}

pub(super) fn empty_corner_beside(position: Position, square: Square) -> Option<Square> {
    (SquareSet::of(square).neighbours() & SquareSet::CORNERS & position.empty()).iter().next()
}

pub(super) fn reason_for(turn: &Turn, better: Square) -> MistakeReason {
    let (position, played) = (turn.position, turn.played);
    let (exact, best_reply) = (turn.before.exact, turn.after.best);
    let (actual, ideal) = (position.play(played), position.play(better));
    let is_corner = |square| SquareSet::CORNERS.contains(square);
    let opened = actual.legal() & !ideal.legal() & !position.pass().legal() & SquareSet::CORNERS;
    // Late in a game corners change hands all the time, so only one that matters is blamed.
    let given = opened.iter().find(|&corner| !exact || best_reply == Some(corner));
    let corner_beside = |square| empty_corner_beside(position, square);
    let (after_played, after_better) = (actual.legal().len(), ideal.legal().len());
    let (by_played, by_better) = (position.flips(played).len(), position.flips(better).len());

    if can_wipe_out(actual) && !can_wipe_out(ideal) {
        MistakeReason::AllowedWipeOut
    } else if is_corner(better) && !is_corner(played) {
        MistakeReason::MissedCorner
    } else if let Some(corner) = given {
        MistakeReason::GaveCorner { corner }
    } else if after_better == 0 && after_played > 0 && !ideal.pass().legal().is_empty() {
        MistakeReason::MissedPass
    } else if turn.changed_result() {
        MistakeReason::EndgameCount
    } else if exact {
        MistakeReason::EndgameMargin
    } else if let (Some(corner), None) = (corner_beside(played), corner_beside(better)) {
        MistakeReason::BesideCorner { corner }
    } else if after_played >= after_better + MANY_MORE_MOVES {
        MistakeReason::OpenedMoves { after_played, after_better }
    } else if by_played >= by_better + 2 {
        MistakeReason::FlippedTooMany { by_played, by_better }
    } else {
        MistakeReason::WeakerPosition
    }
}

fn can_wipe_out(position: Position) -> bool {
    position.legal().iter().any(|square| position.flips(square) == position.opponent)
}
