//! The ways in which a game ends, and the one result of each.

use super::points;
use crate::{
    protocol::{GameResult, Help, PersonId, Reason},
    rules::{ByColour, Colour, Game},
};

#[derive(Debug, PartialEq)]
pub struct EndedGame {
    pub result: GameResult,
    pub game: Game,
    pub auto_plies: Vec<u8>,
    /// What each was given.
    pub help: ByColour<Help>,
    pub has_gone: ByColour<bool>,
}

#[derive(Clone, Copy)]
pub enum Ending {
    NoMoves,
    Agreed,
    Resigned {
        loser: Colour,
    },
    Left {
        loser: Colour,
    },
    TimedOut {
        loser: Colour,
    },
    Dropped {
        loser: Colour,
    },
    /// Both holds ran out.
    Abandoned,
    /// A slow game that nobody lost.
    CalledOff,
    TakenOut {
        player: Colour,
    },
}

impl Ending {
    pub fn result(self, number: u32, players: ByColour<PersonId>, game: &Game) -> GameResult {
        let (reason, winner) = self.reason_and_winner(game);
        let points = points(reason, winner, game.counts());
        GameResult { game: number, reason, winner, players, points }
    }

    fn reason_and_winner(self, game: &Game) -> (Reason, Option<Colour>) {
        match self {
            Self::NoMoves => {
                let wiped_out = game.counts().find(|&gotis| gotis == 0).is_some();
                (if wiped_out { Reason::Wipeout } else { Reason::Count }, game.leader())
            }
            Self::Agreed => (Reason::Agreed, None),
            Self::Resigned { loser } | Self::Left { loser } => (Reason::Resign, Some(!loser)),
            Self::TimedOut { loser } => (Reason::Timeouts, Some(!loser)),
            Self::Dropped { loser } => (Reason::Dropped, Some(!loser)),
            Self::Abandoned | Self::CalledOff | Self::TakenOut { .. } => (Reason::Void, None),
        }
    }

    /// Whether this player has gone, and so should not be queued again.
    pub fn has_gone(self, colour: Colour) -> bool {
        match self {
            Self::Left { loser: gone } | Self::Dropped { loser: gone } => gone == colour,
            Self::TakenOut { player } => player == colour,
            Self::Abandoned => true,
            _ => false,
        }
    }
}
