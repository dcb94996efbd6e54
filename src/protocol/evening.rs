//! What a room says of several boards, a sitting, guesses and help.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize, Serializer};

use super::{Name, Notice, Pairing, PersonId, Reaction, Score, is_default};
use crate::{
    limits::Ms,
    rules::{ByColour, Square},
};

/// Sent as the milliseconds that are left. Two are equal if they end together, so the passing of
/// time is no change.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "number"))]
pub struct Countdown {
    pub ends_at: Ms,
    pub now: Ms,
}

impl PartialEq for Countdown {
    fn eq(&self, other: &Self) -> bool {
        self.ends_at == other.ends_at
    }
}

impl Serialize for Countdown {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_u64(self.ends_at.saturating_sub(self.now))
    }
}

#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SittingView {
    /// This sitting's points lead the scoreboard, and not the room's totals.
    #[serde(default, skip_serializing_if = "is_default")]
    pub leads: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub stage: Stage,
    /// From a tournament's entry until its podium: its length.
    #[serde(default, skip_serializing_if = "is_default")]
    pub minutes: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rounds: Option<u32>,
    /// The latest to be paired, from 1.
    #[serde(default, skip_serializing_if = "is_default")]
    pub round: Option<u32>,
    /// Who has that round's bye.
    #[serde(default, skip_serializing_if = "is_default")]
    pub bye: Option<PersonId>,
    /// Time left of the break between two rounds.
    #[serde(default, skip_serializing_if = "is_default")]
    pub next_round_ms: Option<Countdown>,
    /// Time left of a tournament.
    #[serde(default, skip_serializing_if = "is_default")]
    pub tournament_ms: Option<Countdown>,
    /// Best first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub guessers: Vec<Guesser>,
    /// How many the room has kept.
    #[serde(default, skip_serializing_if = "is_default")]
    pub podiums: u32,
    /// The newest is on show, since no game has begun after it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub shows_podium: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    #[default]
    Open,
    /// No new game starts, and the podium follows those in play.
    Finishing,
    /// The same, but a final comes first.
    FinalNext,
    Final,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Guesser {
    pub person: PersonId,
    pub right: u32,
}

/// Madad.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Help {
    pub time: bool,
    pub corners: u8,
    pub advice: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BoardView {
    pub game: u32,
    pub players: ByColour<PersonId>,
    /// `None` until the game starts.
    pub gotis: Option<ByColour<u32>>,
    /// For a display alone.
    #[serde(default, skip_serializing_if = "is_default")]
    pub board: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Podium {
    /// Everyone who played, best first.
    pub places: Vec<Place>,
    /// Of `places`, in the same order, as they were then.
    pub names: Vec<Name>,
    pub honours: Vec<Honour>,
    /// A tournament's.
    #[serde(default, skip_serializing_if = "is_default")]
    pub rounds: Vec<Vec<Pairing>>,
    /// Milliseconds from the Unix epoch.
    #[cfg_attr(test, ts(type = "number"))]
    pub ended_at: Ms,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Place {
    pub person: PersonId,
    pub place: u32,
    pub points: u32,
    /// In a tournament.
    #[serde(default, skip_serializing_if = "is_default")]
    pub score: Option<Score>,
    /// A podium that format 2 stored has none of these three.
    #[serde(default, skip_serializing_if = "is_default")]
    pub wins: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub draws: Option<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub losses: Option<u32>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Honour {
    pub feat: Feat,
    pub person: PersonId,
    pub name: Name,
    pub count: u32,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Feat {
    /// The most moves guessed right.
    Guesses,
    /// The most gotis flipped by one move.
    Flip,
    /// The most gotis behind, in a game that they won.
    Comeback,
}

/// Everyone who gave one cheer in the last moment, once for each time.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Cheer {
    pub reaction: Reaction,
    pub from: Vec<PersonId>,
}

impl Cheer {
    pub fn singly(&self) -> impl Iterator<Item = Notice> {
        self.from.iter().map(|&from| Notice::Reaction { from, reaction: self.reaction })
    }
}

/// How many watchers guess each square.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(type = "Record<string, number>"))]
pub struct Votes(pub BTreeMap<Square, u32>);
