//! The ways in which a game ends, and the one result of each.

use super::points;
use crate::{
    limits::WHOLE_MARGIN,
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

impl EndedGame {
    /// In gotis, for telling apart people who are otherwise level.
    pub fn margin_of(&self, colour: Colour) -> i32 {
        let gotis = self.game.counts();
        match self.result.reason {
            Reason::Count => gotis[colour] as i32 - gotis[!colour] as i32,
            Reason::Wipeout | Reason::Resign if self.result.winner == Some(colour) => WHOLE_MARGIN,
            Reason::Wipeout | Reason::Resign => -WHOLE_MARGIN,
            _ => 0,
        }
    }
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
    /// Both holds ran out, or both agreed to call it off.
    Abandoned,
    /// A slow game that nobody lost.
    CalledOff,
    /// They were removed, or called it off.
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

    /// The same ending, so early that the game counts for nothing.
    pub fn called_off(self) -> Self {
        match self {
            Self::Resigned { loser } | Self::Left { loser } => Self::TakenOut { player: loser },
            Self::Agreed => Self::Abandoned,
            other => other,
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
