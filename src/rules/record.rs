use serde::{Deserialize, Serialize};

use super::{Colour, Game};

/// A written record of a game: its moves, and the facts that the moves do not show.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(rename = "PlayedGame"))]
pub struct Record {
    /// Any unusual start and then the moves, as in `f5d6` or `k2-f5d6`.
    #[serde(rename = "moves")]
    #[cfg_attr(test, ts(type = "string"))]
    pub game: Game,
    /// Left out if the board decided the game, or if nobody said how it ended.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(test, ts(optional))]
    pub ending: Option<Ending>,
    /// The moves, from 0, that the app played for someone whose time ran out.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    #[cfg_attr(test, ts(as = "Option<Vec<u32>>", optional))]
    pub auto_plies: Vec<u32>,
}

/// How a game ended if the board did not decide it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Ending {
    pub reason: EndingReason,
    pub winner: Option<Colour>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum EndingReason {
    Resign,
    Agreed,
    Timeouts,
    Dropped,
    Void,
    /// A pasted record gives the result, and not how it came about.
    Recorded,
}

impl Ending {
    pub fn resigned(loser: Colour) -> Self {
        Self { reason: EndingReason::Resign, winner: Some(!loser) }
    }
}

impl From<Game> for Record {
    fn from(game: Game) -> Self {
        Self { game, ending: None, auto_plies: Vec::new() }
    }
}
