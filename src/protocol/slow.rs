//! Games with no clock, and records between two people.

use serde::Serialize;

use super::{GameRecord, Name, PersonId, is_default};
use crate::rules::{Colour, SquareSet};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SlowGameView {
    pub game: u32,
    /// The challenger.
    pub kaala: PersonId,
    /// Nobody, while the challenge is open.
    pub safed: Option<PersonId>,
    pub moves: String,
    pub turn: Option<Colour>,
    pub board: String,
    #[cfg_attr(test, ts(type = "string[]"))]
    pub legal: SquareSet,
    #[cfg_attr(test, ts(type = "string[]"))]
    pub flipped: SquareSet,
    #[serde(default, skip_serializing_if = "is_default")]
    pub accepted: bool,
    /// This colour had no reply to the last move.
    #[serde(default, skip_serializing_if = "is_default")]
    pub passed: Option<Colour>,
    /// This colour offers a draw.
    #[serde(default, skip_serializing_if = "is_default")]
    pub offer: Option<Colour>,
    /// The player who is waiting may take the win, or call the game off.
    #[serde(default, skip_serializing_if = "is_default")]
    pub overdue: bool,
}

/// The asker's record against one other person, for the room's whole life.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RivalryView {
    pub person: PersonId,
    pub wins: u32,
    pub draws: u32,
    pub losses: u32,
    /// Newest first.
    pub games: Vec<GameRecord>,
}

/// What one room is waiting for from one person.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Turns {
    /// They have a seat at a live board, and an opponent.
    pub live: bool,
    pub slow: Vec<SlowTurn>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SlowTurn {
    pub game: u32,
    pub opponent: Option<Name>,
}
