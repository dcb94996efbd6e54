//! The view for one person, which only the lean stream carries.

use serde::{Deserialize, Serialize};

use super::{Countdown, GameResult, Help, Name, PersonId, is_default};

/// What the room's rules mean for this connection's person, so that no page works them out again.
#[derive(Clone, Debug, Default, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct YouView {
    /// For someone who has not yet played: earlier, absent people of the same name.
    #[serde(default, skip_serializing_if = "is_default")]
    pub namesakes: Vec<PersonId>,
    /// The same, of those who cannot be claimed: they are online, or the host or the maker.
    #[serde(default, skip_serializing_if = "is_default")]
    pub namesakes_elsewhere: Vec<PersonId>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub removable: Vec<PersonId>,
    /// Those to whom they may hand the host's role.
    #[serde(default, skip_serializing_if = "is_default")]
    pub successors: Vec<PersonId>,
    /// Chup-chaap dekho stops their cheers just now.
    #[serde(default, skip_serializing_if = "is_default")]
    pub silenced: bool,
    /// They made the room, and someone else is its host.
    #[serde(default, skip_serializing_if = "is_default")]
    pub may_take_host: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_maker: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub has_spare_key: bool,
    /// They are the maker, a game has been played, and they have not yet said yes or no.
    #[serde(default, skip_serializing_if = "is_default")]
    pub offered_spare_key: bool,
    /// This browser has asked to be told while its page is closed.
    #[serde(default, skip_serializing_if = "is_default")]
    pub is_told: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub may_call: bool,
    /// For the host: a time to meet that is over, until they set another or clear it.
    #[serde(default, skip_serializing_if = "is_default")]
    #[cfg_attr(test, ts(type = "number", optional))]
    pub past_plan_at: Option<u64>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub claim: Option<OwnClaim>,
    /// Earliest first, if there is more than one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub browsers: Vec<BrowserView>,
    /// Oldest first, until they dismiss it or get in line again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub news: Vec<News>,
    /// They are host and many are waiting. Setting `everyone_plays`, on or off, answers it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub offered_boards: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub rematch: Option<Rematch>,
    /// What they gave this opponent last time, while they could give it again.
    #[serde(default, skip_serializing_if = "is_default")]
    pub help_again: Option<Help>,
    /// They keep winning by a lot, and could give this opponent Madad.
    #[serde(default, skip_serializing_if = "is_default")]
    pub offered_help: bool,
    /// They have played enough games to the end, in this room, to be no beginner.
    #[serde(default, skip_serializing_if = "is_default")]
    pub experienced: bool,
    /// In this sitting's finished games.
    #[serde(default, skip_serializing_if = "is_default")]
    pub guessed_right: u32,
}

/// In Sab khelo: only their last opponent is free, so they wait a while for someone else.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Rematch {
    pub opponent: PersonId,
    pub ms_left: Countdown,
    pub you_asked: bool,
    pub they_asked: bool,
}

/// This browser's own request to be an earlier person.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct OwnClaim {
    pub id: u32,
    pub person: PersonId,
    /// 1 while the host is here to be asked, and otherwise 0.
    pub asked: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BrowserView {
    pub id: u32,
    pub this: bool,
    pub online: bool,
    /// Milliseconds from the Unix epoch.
    #[cfg_attr(test, ts(type = "number"))]
    pub added_at: u64,
    /// `None` for the first browser, and for one that came by a private link.
    pub approved_by: Option<Name>,
    /// It was added after this one.
    pub may_put_out: bool,
    /// This browser has not yet said `keep_browsers` of it.
    pub is_new: bool,
}

/// Something that happened to a person while they were not looking.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum News {
    /// Their game ended while they were away.
    GameEnded(GameResult),
    /// Their slow game of this number ended.
    SlowGameEnded(u32),
    /// Their seat's hold ran out between games.
    SeatFreed,
    /// They missed Taiyaar, and went to the back of the queue.
    SentToBack,
    /// They missed Taiyaar, and are out of the queue.
    LeftQueue,
    /// The room was full, and someone else needed their place.
    PlaceTaken,
    /// They missed Taiyaar in a tournament, and scored 0.
    MissedRound,
    /// That happened twice running, so they are out of it until they queue again.
    SittingOut,
    CalledToFinal,
    ReplacedInFinal,
}
