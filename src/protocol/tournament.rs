//! What a room says of a tournament's rounds, and of who is ahead.

use serde::{Deserialize, Serialize};

use super::PersonId;
use crate::rules::ByColour;

/// Sent as a number such as 3.5.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "number"))]
#[serde(from = "f64", into = "f64")]
pub struct Score {
    pub halves: u32,
}

impl Score {
    pub const LOSS: Self = Self { halves: 0 };
    pub const DRAW: Self = Self { halves: 1 };
    pub const WIN: Self = Self { halves: 2 };
}

impl From<f64> for Score {
    fn from(score: f64) -> Self {
        Self { halves: (score * 2.0) as u32 }
    }
}

impl From<Score> for f64 {
    fn from(score: Score) -> Self {
        Self::from(score.halves) / 2.0
    }
}

/// One board of a round, or its bye.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Pairing {
    pub kaala: PersonId,
    /// `None` for a bye.
    pub safed: Option<PersonId>,
    /// `None` until it has a result.
    pub score: Option<ByColour<Score>>,
    /// Kaala's, in gotis.
    pub margin: i32,
}

/// Someone's place is one more than the number before them, unless they are in `level`.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Order {
    pub best_first: Vec<PersonId>,
    /// Those who share the place of the one before them.
    pub level: Vec<PersonId>,
}
