//! The palat moment: the move on which a game turned, and why.

use serde::Serialize;

use super::{assessment::Assessment, frame::history};
use crate::rules::{Colour, Ending, EndingReason, Game, Position, Square, SquareSet};

/// An estimated loss below this is within the engine's own error.
const NOTICEABLE_GOTIS: f32 = 3.0;
/// A move that costs less of a chance to win than this did not turn the game.
const NOTICEABLE_CHANCE: f32 = 0.05;
/// With this chance to win or more, a player is clearly ahead.
const CLEAR_CHANCE: f32 = 0.75;
const MANY_MORE_MOVES: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PalatMoment {
    /// How many moves came before this one.
    pub ply: u32,
    pub by: Colour,
    #[cfg_attr(test, ts(type = "string"))]
    pub played: Square,
    #[cfg_attr(test, ts(type = "string"))]
    pub better: Square,
    /// What the move cost, in gotis of the final margin.
    pub loss: f32,
    pub exact: bool,
    pub reason: MomentReason,
}

/// Something that holds for the move played and not for the better one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "code", rename_all = "snake_case")]
pub enum MomentReason {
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

/// The move that cost the side which ended behind most of its chance to win, and left it no
/// longer ahead. In a level game it may be either side's. `None` if no move stands out, or if the
/// result is not the board's, as when someone resigns while ahead.
///
/// There is one assessment for the start, and one after each move.
pub fn turning_point(
    game: &Game,
    ending: Option<Ending>,
    assessments: &[Assessment],
) -> Option<PalatMoment> {
    let (history, plies) = (history(game), game.moves().len());
    let last = assessments.get(plies)?;
    let ahead = Colour::BOTH.into_iter().find(|&colour| is_ahead(last, lead(last, colour)));
    if ending.is_some_and(|ending| ending.reason != EndingReason::Void && ending.winner != ahead) {
        return None;
    }
    let chance_at = |ply: usize, lead| win_chance(&assessments[ply], lead, history[ply].position());
    // A slip from which the loser came back to lead is not where the game turned.
    let last_lead = (0..plies).rfind(|&ply| {
        ahead.is_some_and(|ahead| chance_at(ply, lead(&assessments[ply], !ahead)) >= CLEAR_CHANCE)
    });
    let cost = |ply: usize| {
        let (before, after) = (&assessments[ply], &assessments[ply + 1]);
        let by = history[ply].turn().filter(|&by| Some(by) != ahead)?;
        let left = lead(before, by) - before.loss;
        // The next position is searched further, so both must agree that the lead is gone.
        let still_ahead = is_ahead(before, left) || is_ahead(after, lead(after, by));
        let trusted = before.exact || before.loss >= NOTICEABLE_GOTIS;
        let cost = chance_at(ply, lead(before, by)) - chance_at(ply, left);
        (trusted && !still_ahead && cost >= NOTICEABLE_CHANCE).then_some((cost, ply, by))
    };
    let costliest_from =
        |start| (start..plies).filter_map(cost).max_by(|one, other| one.0.total_cmp(&other.0));
    let (_, ply, by) = last_lead.and_then(costliest_from).or_else(|| costliest_from(0))?;
    let Assessment { best, loss, exact, .. } = assessments[ply];
    let (played, better) = (game.moves()[ply], best?);
    let reason =
        moment_reason(history[ply].position(), played, better, exact, assessments[ply + 1].best);
    Some(PalatMoment { ply: ply as u32, by, played, better, loss, exact, reason })
}

fn lead(assessment: &Assessment, colour: Colour) -> f32 {
    if colour == Colour::Kaala { assessment.lead } else { -assessment.lead }
}

fn is_ahead(assessment: &Assessment, lead: f32) -> bool {
    if assessment.exact { lead > 0.0 } else { lead >= NOTICEABLE_GOTIS }
}

/// A rough chance to win with a lead. The same lead is worth more later.
fn win_chance(assessment: &Assessment, lead: f32, position: Position) -> f32 {
    let empties = position.empty().len() as f32;
    let uncertainty_gotis = if assessment.exact { 0.01 } else { 2.5 + empties / 8.0 };
    1.0 / (1.0 + (-lead / uncertainty_gotis).exp())
}

pub(super) fn empty_corner_beside(position: Position, square: Square) -> Option<Square> {
    (SquareSet::of(square).neighbours() & SquareSet::CORNERS & position.empty()).iter().next()
}

fn moment_reason(
    position: Position,
    played: Square,
    better: Square,
    exact: bool,
    best_reply: Option<Square>,
) -> MomentReason {
    let (actual, ideal) = (position.play(played), position.play(better));
    let is_corner = |square| SquareSet::CORNERS.contains(square);
    let opened = actual.legal() & !ideal.legal() & !position.pass().legal() & SquareSet::CORNERS;
    // Late in a game corners change hands all the time, so only one that matters is blamed.
    let given = opened.iter().find(|&corner| !exact || best_reply == Some(corner));
    let corner_beside = |square| empty_corner_beside(position, square);
    let (after_played, after_better) = (actual.legal().len(), ideal.legal().len());
    let (by_played, by_better) = (position.flips(played).len(), position.flips(better).len());

    if can_wipe_out(actual) && !can_wipe_out(ideal) {
        MomentReason::AllowedWipeOut
    } else if is_corner(better) && !is_corner(played) {
        MomentReason::MissedCorner
    } else if let Some(corner) = given {
        MomentReason::GaveCorner { corner }
    } else if after_better == 0 && after_played > 0 && !ideal.pass().legal().is_empty() {
        MomentReason::MissedPass
    } else if exact {
        MomentReason::EndgameCount
    } else if let (Some(corner), None) = (corner_beside(played), corner_beside(better)) {
        MomentReason::BesideCorner { corner }
    } else if after_played >= after_better + MANY_MORE_MOVES {
        MomentReason::OpenedMoves { after_played, after_better }
    } else if by_played >= by_better + 2 {
        MomentReason::FlippedTooMany { by_played, by_better }
    } else {
        MomentReason::WeakerPosition
    }
}

fn can_wipe_out(position: Position) -> bool {
    position.legal().iter().any(|square| position.flips(square) == position.opponent)
}
