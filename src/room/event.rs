use super::{
    ids::{ConnectionId, Tab, TableId},
    scores::EndedGame,
};
use crate::{
    limits::Ms,
    protocol::PersonId,
    rules::{ByColour, Square},
};

/// Something that happened in one subject, on which others must act.
#[derive(Debug, PartialEq)]
pub enum Event {
    /// `chosen` is the move's square, unless it was forced or the app played it.
    Moved {
        board: TableId,
        chosen: Option<Square>,
    },
    MoveTakenBack {
        game: u32,
    },
    /// Both players are still in their seats.
    GameEnded(TableId, EndedGame),
    TappedReady(PersonId),
    /// Between games. They are still in their seat.
    Absent(PersonId, Absence),

    Challenged {
        person: PersonId,
        by: PersonId,
        game: u32,
    },
    SlowTurnCame {
        person: PersonId,
        by: PersonId,
        game: u32,
    },
    SlowGameEnded(EndedGame),
    /// The removal that voided it has been undone.
    SlowGameResumed {
        game: u32,
        players: Vec<PersonId>,
    },

    /// The connection has become a person's tab, or a display.
    Welcomed(ConnectionId),
    TabClosed {
        tab: Tab,
        heard_at: Ms,
    },
    /// The tab's browser is no longer that person's.
    TabDisowned(Tab),
    NewcomerAdded,
    Left(PersonId),
    Removed(PersonId),
    /// The room is full, and someone needs their place.
    PlaceTaken(PersonId),
    /// Two people have turned out to be one. `earlier` has the browsers of both.
    Merged {
        interim: PersonId,
        earlier: PersonId,
    },

    /// Those who may play it, best first.
    FinalCalled(Vec<PersonId>),
    CalledToFinal(PersonId),
    /// Top board first.
    RoundPaired(Vec<ByColour<PersonId>>),
    /// Their opponent in a round did not come. They are still in their seat.
    WonUnplayed(PersonId),
    PodiumShown,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Absence {
    MissedReady,
    /// The time to tap Taiyaar ended while their seat was held.
    AwayForReady,
    HoldRanOut,
}
