use serde::{Deserialize, Serialize};

use super::{Guesser, Help, Name, Order, PersonId, PlanView, Score, SittingView, is_default};
use crate::rules::{ByColour, Colour, SquareSet};

/// Who is here. It is sent when it changes, which no move but a game's last can make it do.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct RoomView {
    #[serde(default, skip_serializing_if = "is_default")]
    pub name: Option<Name>,
    /// Whoever acts as host now.
    pub host: Option<PersonId>,
    /// The real host, while someone else stands in.
    #[serde(default, skip_serializing_if = "is_default")]
    pub absent_host: Option<PersonId>,
    pub queue: Vec<PersonId>,
    pub people: Vec<PersonView>,
    pub settings: Settings,
    pub claims: Vec<ClaimView>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub refuses_outside_claims: bool,
    /// How many have a pair at them, while there can be more than one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub boards: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub displays: u32,
    /// One new display may pass the lock.
    #[serde(default, skip_serializing_if = "is_default")]
    pub admits_display: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub plan: Option<PlanView>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sitting: SittingView,
    /// Of this sitting, or of the tournament.
    #[serde(default, skip_serializing_if = "is_default")]
    pub order: Order,
    #[serde(default, skip_serializing_if = "is_default")]
    pub totals_order: Order,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PersonView {
    pub id: PersonId,
    pub name: Name,
    /// The one that they chose, if they did.
    #[serde(default, skip_serializing_if = "is_default")]
    pub face: Option<u8>,
    pub points: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub sitting_points: u32,
    /// In the tournament, once they have been in a round.
    #[serde(default, skip_serializing_if = "is_default")]
    pub score: Option<Score>,
    /// The game that they are seated for, while there can be more than one board.
    #[serde(default, skip_serializing_if = "is_default")]
    pub game: Option<u32>,
    pub online: bool,
    pub wins: u32,
    pub games: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub removed: bool,
    /// Someone in another browser may ask to be them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub claimable: bool,
    /// They have a place in the queue, but seats go to those behind them for now.
    #[serde(default, skip_serializing_if = "is_default")]
    pub passed_over: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Settings {
    pub dots: bool,
    /// Chup-chaap dekho.
    pub quiet: bool,
    pub champion_break: bool,
    /// Aaram se.
    pub relaxed: bool,
    pub locked: bool,
    /// Sab khelo.
    pub everyone_plays: bool,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            dots: true,
            quiet: false,
            champion_break: true,
            relaxed: false,
            locked: false,
            everyone_plays: false,
        }
    }
}

/// What anyone with the link may know before they come in.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DoorView {
    pub name: Option<Name>,
    pub host: Option<Name>,
    pub present: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(test, ts(type = "number", optional))]
    pub plan_at: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub plan_zone: Option<String>,
}

/// Someone called `name` asks to be `person` again.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct ClaimView {
    pub id: u32,
    pub name: Name,
    pub person: PersonId,
    /// The interim person, whose points and place would be added to `person`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub asker: Option<PersonId>,
    /// The real host, while they are online.
    pub approvers: Vec<PersonId>,
}

/// The board and the two seats. Sent on every move, so it does not grow with the crowd.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct TableView {
    pub game: u32,
    pub phase: Phase,
    pub kaala: Option<PersonId>,
    pub safed: Option<PersonId>,
    pub board: String,
    /// What goes before `moves` in a game that began with corners, as in `k2-`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub start: String,
    pub moves: String,
    pub turn: Option<Colour>,
    #[cfg_attr(test, ts(type = "string[]"))]
    pub legal: SquareSet,
    #[cfg_attr(test, ts(type = "string[]"))]
    pub flipped: SquareSet,
    /// Of the move clock in a game, else of the time to tap Taiyaar.
    pub ms_left: Option<u32>,
    /// What `ms_left` started from.
    pub ms_total: Option<u32>,
    pub result: Option<GameResult>,
    pub seats: ByColour<SeatView>,
    /// The app played the last move, for this colour.
    #[serde(default, skip_serializing_if = "is_default")]
    pub auto: Option<Colour>,
    /// With a `result`: the plies, from 0, that the app played.
    #[serde(default, skip_serializing_if = "is_default")]
    pub auto_plies: Vec<u8>,
    /// This colour had no reply to the last move.
    #[serde(default, skip_serializing_if = "is_default")]
    pub passed: Option<Colour>,
    /// This colour offers a draw.
    #[serde(default, skip_serializing_if = "is_default")]
    pub offer: Option<Colour>,
    /// This colour's hold ran out with the opponent away too, so play has stopped.
    #[serde(default, skip_serializing_if = "is_default")]
    pub forfeited: Option<Colour>,
    /// The winner in `result` is taking the champion's break, after this many wins.
    #[serde(default, skip_serializing_if = "is_default")]
    pub break_after: Option<u32>,
    /// If this colour wins with someone waiting, the champion's break will free both seats.
    #[serde(default, skip_serializing_if = "is_default")]
    pub break_due: Option<Colour>,
    /// The wins of these two against each other in this sitting.
    #[serde(default, skip_serializing_if = "is_default")]
    pub series: ByColour<u32>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub paused: bool,
    /// Time left of the pause.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pause_ms: Option<u32>,
    /// The player on move asks for a pause.
    #[serde(default, skip_serializing_if = "is_default")]
    pub pause_asked: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub pauses_used: u8,
    /// This colour may ask for their last move back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub undo: Option<Colour>,
    /// This colour asks for their last move back.
    #[serde(default, skip_serializing_if = "is_default")]
    pub undo_asked: Option<Colour>,
    /// It is a tournament's game, with no pause, take-back or Madad.
    #[serde(default, skip_serializing_if = "is_default")]
    pub in_round: bool,
    /// To resign or agree a draw now would call the game off.
    #[serde(default, skip_serializing_if = "is_default")]
    pub calls_off: bool,
    /// With a `result`: its best guessers, best first.
    #[serde(default, skip_serializing_if = "is_default")]
    pub guessers: Vec<Guesser>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Phase {
    Waiting,
    Ready,
    Playing,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SeatView {
    #[serde(default, skip_serializing_if = "is_default")]
    pub ready: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub streak: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    pub timeouts: u8,
    /// Time left of an away player's hold.
    #[serde(default, skip_serializing_if = "is_default")]
    pub held_ms: Option<u32>,
    /// Their draw offer ended, and they must move before making another.
    #[serde(default, skip_serializing_if = "is_default")]
    pub offer_spent: bool,
    /// With `offer_spent`: the opponent ended it, by saying no or by moving.
    #[serde(default, skip_serializing_if = "is_default")]
    pub offer_declined: bool,
    /// The moves that the app has made for them since their own last one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub app_moves: u8,
    /// What they were given.
    #[serde(default, skip_serializing_if = "is_default")]
    pub help: Help,
    /// They said "I am new" before this game.
    #[serde(default, skip_serializing_if = "is_default")]
    pub time_request: Option<TimeRequest>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum TimeRequest {
    Asked,
    Declined,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameResult {
    pub game: u32,
    pub reason: Reason,
    pub winner: Option<Colour>,
    pub players: ByColour<PersonId>,
    pub points: ByColour<u32>,
}

impl GameResult {
    pub fn has_player(&self, person: PersonId) -> bool {
        self.players.find(|&player| player == person).is_some()
    }

    /// Whether it is part of these two people's record against each other.
    pub fn counts_between(&self, one: PersonId, other: PersonId) -> bool {
        self.reason != Reason::Void
            && one != other
            && self.has_player(one)
            && self.has_player(other)
    }

    /// Two people have turned out to be one.
    pub fn merge(&mut self, interim: PersonId, earlier: PersonId) {
        self.players = ByColour::from_fn(|colour| match self.players[colour] {
            player if player == interim => earlier,
            player => player,
        });
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Reason {
    Count,
    Wipeout,
    Resign,
    Agreed,
    Timeouts,
    Dropped,
    Void,
}

/// A finished game, with its players' names as they were then.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct GameRecord {
    pub result: GameResult,
    pub names: ByColour<Name>,
    pub gotis: ByColour<u32>,
    /// As in `table`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub start: String,
    pub moves: String,
    /// The plies, from 0, that the app played.
    #[serde(default, skip_serializing_if = "is_default")]
    pub auto_plies: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct VoiceView {
    pub id: PersonId,
    /// Chosen by the page on joining. When it changes, peers connect afresh.
    pub session: u32,
    pub mic: bool,
    /// Every listener must silence a member for whom this is false.
    pub heard: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub muted_by_host: bool,
    /// Their socket is down, so signals cannot reach them; their sound may well go on.
    #[serde(default, skip_serializing_if = "is_default")]
    pub away: bool,
    /// Names their sound at the forwarding server. When it changes, listeners ask for it again.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub feed: Option<u32>,
}
