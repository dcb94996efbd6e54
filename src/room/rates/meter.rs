use serde::{Deserialize, Serialize};

use crate::{
    limits::{self, Rate},
    protocol::{Command, PersonId},
    room::{
        ids::{ConnectionId, TableId},
        table::Tables,
        voice::Microphones,
    },
    rules::Colour,
};

/// What is being counted. What belongs to a person is not refilled by reconnecting.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Meter {
    Play(TableId, bool),
    #[serde(rename = "c")]
    OtherCommands(PersonId),
    Reconnects(PersonId),
    Credentials(PersonId),
    Sessions(PersonId),
    Newcomers,
    /// These two count the rows that a step writes.
    RoomRows,
    ReserveRows,
    Looks(PersonId),
    Watching(PersonId),
    DisplayRequests(ConnectionId),
    History(PersonId),
    Reactions(PersonId),
    Signals(PersonId),
    Negotiations(PersonId),
    Refusals(ConnectionId),
    RefusalsOutside(ConnectionId),
}

impl Meter {
    /// `None` for what is never refused for its rate, or will be refused anyway.
    pub fn of(
        command: &Command,
        me: PersonId,
        tables: &Tables,
        microphones: &Microphones,
    ) -> Option<Self> {
        use Command::*;
        Some(match command {
            Ready { .. }
            | Move { .. }
            | Resign { .. }
            | Draw(_)
            | Pause(_)
            | TakeBack(_)
            | AskTime { .. }
            | Help(_) => {
                let table = tables.of(me)?;
                Self::Play(table.id(), table.colour_of(me)? == Colour::Kaala)
            }
            // Each of these undoes something that was counted, and cannot be done twice.
            Leave | VoiceLeave => return None,
            VoiceMic { on: false } if microphones.is_on(me) => return None,
            Ice => Self::Credentials(me),
            Watch { .. } | Guess { .. } => Self::Watching(me),
            History | Browsers | Remembered | Boards | Podiums => Self::History(me),
            Look => Self::Looks(me),
            React { .. } => Self::Reactions(me),
            Signal { .. } | VoiceMic { on: false } => Self::Signals(me),
            FeedOffer { .. } | Listen { fresh: true, .. } => Self::Sessions(me),
            Listen { .. } | ListenAnswer { .. } | Spoke => Self::Negotiations(me),
            _ => Self::OtherCommands(me),
        })
    }

    pub(super) fn rate(self) -> Rate {
        match self {
            Self::Play(..) => limits::PLAY_RATE,
            Self::OtherCommands(_) => limits::OTHER_COMMAND_RATE,
            Self::Reconnects(_) => limits::RECONNECT_RATE,
            Self::Credentials(_) => limits::CREDENTIAL_RATE,
            Self::Sessions(_) => limits::SESSION_RATE,
            Self::Negotiations(_) => limits::NEGOTIATION_RATE,
            Self::Newcomers => limits::NEWCOMER_RATE,
            Self::RoomRows => limits::ROOM_ROW_RATE,
            Self::ReserveRows => limits::RESERVE_ROW_RATE,
            Self::Looks(_) => limits::LOOK_RATE,
            Self::RefusalsOutside(_) => limits::REFUSAL_RATE_OUTSIDE,
            Self::Watching(_) => limits::WATCH_RATE,
            Self::History(_) | Self::DisplayRequests(_) => limits::HISTORY_RATE,
            Self::Reactions(_) => limits::REACTION_RATE,
            Self::Signals(_) => limits::SIGNAL_RATE,
            Self::Refusals(_) => limits::REFUSAL_RATE,
        }
    }

    /// Whether what it counts writes to storage.
    pub(super) fn is_stored(self) -> bool {
        self <= Self::ReserveRows
    }
}
