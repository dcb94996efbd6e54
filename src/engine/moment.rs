//! The palat moment: the mistake on which a game turned.

use super::{assessment::Assessment, turn::Turn};
use crate::rules::{Colour, Ending, EndingReason};

/// An estimated lead below this is within the engine's own error.
const NOTICEABLE_GOTIS: f32 = 3.0;
/// A move that costs less of a chance to win than this did not turn the game.
const NOTICEABLE_CHANCE: f32 = 0.05;
/// With this chance to win or more, a player is clearly ahead.
const CLEAR_CHANCE: f32 = 0.75;

/// The mistake that cost the side which ended behind most of its chance to win, and left it no
/// longer ahead. In a level game it may be either side's. `None` if no move stands out, or if the
/// result is not the board's, as when someone resigns while ahead.
///
/// The moment that was `shown` earlier stays, if it is still such a mistake.
pub fn turning_point(
    turns: &[Turn],
    ending: Option<Ending>,
    is_mistake: impl Fn(&Turn) -> bool,
    shown: Option<usize>,
) -> Option<&Turn> {
    let last = turns.last()?.after;
    let ahead = Colour::BOTH.into_iter().find(|&colour| is_ahead(&last, last.lead_of(colour)));
    if ending.is_some_and(|ending| ending.reason != EndingReason::Void && ending.winner != ahead) {
        return None;
    }
    let could_be = |turn: &&Turn| Some(turn.by) != ahead && is_mistake(turn) && gave_up_lead(turn);
    // A slip from which the loser came back to lead is not where the game turned.
    let last_lead = turns.iter().rposition(|turn| {
        ahead.is_some_and(|ahead| win_chance(turn, turn.before.lead_of(!ahead)) >= CLEAR_CHANCE)
    });
    let costliest_from = |start: usize| {
        let candidates = turns[start..].iter().filter(could_be);
        candidates.max_by(|one, other| chance_lost(one).total_cmp(&chance_lost(other)))
    };
    (shown.and_then(|ply| turns.get(ply)).filter(could_be))
        .or_else(|| last_lead.and_then(costliest_from))
        .or_else(|| costliest_from(0))
}

/// Whether the side that erred at the `moment` was clearly behind from then on. If not, a deeper
/// look may find that it came back.
pub fn was_decisive(moment: &Turn, turns: &[Turn]) -> bool {
    turns[moment.ply..].iter().all(|turn| is_ahead(&turn.after, turn.after.lead_of(!moment.by)))
}

fn gave_up_lead(turn: &Turn) -> bool {
    let left = turn.lead_before() - turn.before.loss;
    let still_ahead = is_ahead(&turn.before, left) || is_ahead(&turn.after, turn.lead_after());
    !still_ahead && chance_lost(turn) >= NOTICEABLE_CHANCE
}

fn is_ahead(assessment: &Assessment, lead: f32) -> bool {
    if assessment.exact { lead > 0.0 } else { lead >= NOTICEABLE_GOTIS }
}

fn chance_lost(turn: &Turn) -> f32 {
    win_chance(turn, turn.lead_before()) - win_chance(turn, turn.lead_before() - turn.loss())
}

/// A rough chance to win with a lead before this turn. The same lead is worth more later.
fn win_chance(turn: &Turn, lead: f32) -> f32 {
    let empties = turn.position.empty().len() as f32;
    let uncertainty_gotis = if turn.before.exact { 0.01 } else { 2.5 + empties / 8.0 };
    1.0 / (1.0 + (-lead / uncertainty_gotis).exp())
}
