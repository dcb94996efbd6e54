//! What each command uses up, and whose allowance that is.

use serde::{Deserialize, Serialize};

use crate::{
    limits::{self, Rate},
    protocol::{Command, PersonId},
    room::{admission::Arrival, ids::ConnectionId},
};

/// An allowance. The two that belong to the whole room count only browsers that it does not know,
/// so nothing that one person does can use up another's.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Meter {
    Play(PersonId),
    /// One letter, since the queue's record may hold a hundred.
    #[serde(rename = "c")]
    Changes(PersonId),
    Returns(PersonId),
    Challenges(PersonId),
    Newcomers,
    Knocks,
    // The rest count what writes nothing.
    #[serde(skip)]
    Messages(Sender),
    #[serde(skip)]
    Cheers(PersonId),
    /// Forwarded sessions, which cost the owner money.
    #[serde(skip)]
    Services(PersonId),
    /// Counted apart from `Services`, since a page asks again and again while the relay's service is failing.
    #[serde(skip)]
    Relays(PersonId),
    #[serde(skip)]
    Refusals(ConnectionId),
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Sender {
    Person(PersonId),
    Display(ConnectionId),
}

/// So many from one allowance.
#[derive(Clone, Copy)]
pub struct Charge {
    pub(super) meter: Meter,
    pub(super) count: u64,
}

impl Meter {
    pub(super) fn rate(self) -> Rate {
        match self {
            Self::Play(_) => limits::PLAY_RATE,
            Self::Changes(_) => limits::CHANGE_RATE,
            Self::Returns(_) => limits::RETURN_RATE,
            Self::Challenges(_) => limits::GAME_RATE,
            Self::Newcomers => limits::NEWCOMER_RATE,
            Self::Knocks => limits::KNOCK_RATE,
            Self::Messages(_) => limits::MESSAGE_RATE,
            Self::Cheers(_) => limits::CHEER_RATE,
            Self::Services(_) => limits::SERVICE_RATE,
            Self::Relays(_) => limits::RELAY_RATE,
            Self::Refusals(_) => limits::REFUSAL_RATE,
        }
    }

    pub(super) fn is_stored(self) -> bool {
        matches!(
            self,
            Self::Play(_)
                | Self::Changes(_)
                | Self::Returns(_)
                | Self::Challenges(_)
                | Self::Newcomers
                | Self::Knocks
        )
    }

    fn times(self, count: u64) -> Option<Charge> {
        Some(Charge { meter: self, count })
    }
}

impl Charge {
    /// `None` for what is never refused for its rate.
    pub fn for_command(command: &Command, me: PersonId, has_mic_on: bool) -> Option<Self> {
        use Command::*;
        let messages = Meter::Messages(Sender::Person(me));
        match command {
            // Each of these undoes something that was counted, and cannot be done twice.
            Leave | VoiceLeave | DeleteRoom => None,
            VoiceMic { on: false } if has_mic_on => None,
            Ready { .. }
            | Move { .. }
            | Resign { .. }
            | Draw(_)
            | Pause(_)
            | TakeBack(_)
            | AskTime { .. }
            | Help(_) => Meter::Play(me).times(1),
            Signal { .. } => messages.times(1),
            Watch { .. } | Guess { .. } | Spoke | NoSound => messages.times(2),
            Feed { .. } | Listen { fresh: false, .. } | ListenAnswer { .. } => messages.times(2),
            Look | Boards | SlowGame { .. } | Hidden { .. } => messages.times(5),
            VoiceJoin { .. } | VoiceMic { .. } => messages.times(5),
            History | Browsers | Remembered | Rounds | Podiums { .. } => messages.times(10),
            SlowLobby | Rivalry { .. } | MyGames => messages.times(10),
            Challenge { .. } => Meter::Challenges(me).times(1),
            React { .. } => Meter::Cheers(me).times(1),
            FeedOffer { .. } | Listen { fresh: true, .. } => Meter::Services(me).times(1),
            Ice => Meter::Relays(me).times(1),
            // A plan may be pushed to everyone who is coming, and a claim interrupts the host.
            Plan { .. } | Claim { .. } => Meter::Changes(me).times(10),
            _ => Meter::Changes(me).times(1),
        }
    }

    pub fn for_display(connection: ConnectionId) -> Option<Self> {
        Meter::Messages(Sender::Display(connection)).times(5)
    }

    pub fn for_hello(arrival: Arrival) -> Option<Self> {
        match arrival {
            Arrival::Return(person) => Meter::Returns(person).times(1),
            Arrival::Newcomer => Meter::Newcomers.times(1),
            Arrival::Knock => Meter::Knocks.times(1),
            Arrival::Expected => None,
        }
    }

    pub fn for_refusal(connection: ConnectionId, is_inside: bool) -> Option<Self> {
        Meter::Refusals(connection).times(if is_inside { 1 } else { 16 })
    }
}
