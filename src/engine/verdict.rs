//! What a review says of a whole game: each side's mistakes, graded, and the one on which it turned.

use serde::Serialize;

use super::{
    assessment::Assessment,
    moment::{turning_point, was_decisive},
    reason::{MistakeReason, reason_for},
    turn::{Turn, turns},
};
use crate::rules::{Colour, Ending, Game, Square};

/// The least that a marked move costs, unless it changes the result.
pub const SLIP_GOTIS: f32 = 4.0;
const MISTAKE_GOTIS: f32 = 10.0;
const BLUNDER_GOTIS: f32 = 20.0;
/// A first estimate of a smaller loss is too often withdrawn. `examples/accuracy.rs` measures that.
const LIKELY_GOTIS: f32 = 8.0;

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Verdict {
    /// In the order of play.
    pub mistakes: Vec<Mistake>,
    /// The ply of the palat moment, which is one of the mistakes.
    pub moment: Option<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Mistake {
    /// How many moves came before this one.
    pub ply: usize,
    pub by: Colour,
    #[cfg_attr(test, ts(type = "string"))]
    pub played: Square,
    #[cfg_attr(test, ts(type = "string"))]
    pub better: Square,
    /// What the move cost, in gotis of the final margin.
    pub loss: f32,
    pub exact: bool,
    pub grade: Grade,
    pub reason: MistakeReason,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Grade {
    Slip,
    Mistake,
    Blunder,
}

/// From quick assessments: only what thorough ones are likely to confirm.
pub fn first_verdict(game: &Game, ending: Option<Ending>, assessments: &[Assessment]) -> Verdict {
    let turns = turns(game, assessments);
    let is_likely = |turn: &&Turn| turn.before.exact || turn.loss() >= LIKELY_GOTIS;
    let moment = turning_point(&turns, ending, is_mistake, None)
        .filter(|moment| is_likely(moment) && was_decisive(moment, &turns));
    Verdict {
        mistakes: turns.iter().filter(is_likely).filter_map(mistake).collect(),
        moment: moment.map(|turn| turn.ply),
    }
}

/// From thorough assessments. The first verdict's moment stays if they bear it out.
pub fn final_verdict(
    game: &Game,
    ending: Option<Ending>,
    assessments: &[Assessment],
    first_moment: Option<usize>,
) -> Verdict {
    let turns = turns(game, assessments);
    Verdict {
        mistakes: turns.iter().filter_map(mistake).collect(),
        moment: turning_point(&turns, ending, is_mistake, first_moment).map(|turn| turn.ply),
    }
}

fn is_mistake(turn: &Turn) -> bool {
    mistake(turn).is_some()
}

fn grade(turn: &Turn) -> Option<Grade> {
    let loss = turn.loss();
    if loss >= BLUNDER_GOTIS {
        Some(Grade::Blunder)
    } else if loss >= MISTAKE_GOTIS || turn.changed_result() {
        Some(Grade::Mistake)
    } else {
        (loss >= SLIP_GOTIS).then_some(Grade::Slip)
    }
}

fn mistake(turn: &Turn) -> Option<Mistake> {
    let Turn { ply, by, played, before: Assessment { best, exact, .. }, .. } = *turn;
    let (grade, better) = (grade(turn)?, best?);
    let reason = reason_for(turn, better);
    Some(Mistake { ply, by, played, better, loss: turn.loss(), exact, grade, reason })
}
