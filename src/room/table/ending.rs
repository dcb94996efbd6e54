//! Every game ends here, so each has one result.

use super::{Event, Table};
use crate::{
    protocol::PersonId,
    room::{
        points,
        stored::form::{GameResult, Help, Reason},
    },
    rules::{ByColour, Colour, Game},
};

#[derive(Debug, PartialEq)]
pub struct EndedGame {
    pub result: GameResult,
    pub game: Game,
    pub auto_plies: Vec<u8>,
    /// What each was given.
    pub help: ByColour<Help>,
    /// The player has gone, and so should not be queued again.
    pub has_gone: ByColour<bool>,
}

#[derive(Clone, Copy)]
pub(super) enum Ending {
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
    TakenOut {
        player: Colour,
    },
}

impl Ending {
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
            Self::Abandoned | Self::TakenOut { .. } => (Reason::Void, None),
        }
    }

    fn has_gone(self, colour: Colour) -> bool {
        match self {
            Self::Left { loser: gone } | Self::Dropped { loser: gone } => gone == colour,
            Self::TakenOut { player } => player == colour,
            Self::Abandoned => true,
            _ => false,
        }
    }
}

impl Table {
    /// Leaving the room counts as resigning any game.
    pub fn leave_game(&mut self, person: PersonId) -> Option<Event> {
        self.end(Ending::Left { loser: self.colour_of(person)? })
    }

    /// Voids any game, since this player can no longer be in it.
    pub fn take_out_of_game(&mut self, person: PersonId) -> Option<Event> {
        self.end(Ending::TakenOut { player: self.colour_of(person)? })
    }

    pub(super) fn end(&mut self, ending: Ending) -> Option<Event> {
        let (play, players) = (self.state.play.take()?, self.pair()?);
        let (game, auto_plies) = (self.state.game.clone(), self.state.auto_plies.clone());
        let (reason, winner) = ending.reason_and_winner(&game);
        let points = points(reason.into(), winner, game.counts());
        let result = GameResult { game: self.state.number, reason, winner, players, points };
        self.state.result = Some(result);
        let has_gone =
            ByColour::from_fn(|colour| ending.has_gone(colour) || play.forfeited == Some(colour));
        let help = ByColour::from_fn(|colour| self.help_of(colour));
        self.withdraw_help();
        Some(Event::GameEnded(EndedGame { result, game, auto_plies, help, has_gone }))
    }
}

impl GameResult {
    pub fn merge(&mut self, interim: PersonId, earlier: PersonId) {
        for colour in Colour::BOTH {
            if self.players[colour] == interim {
                self.players[colour] = earlier;
            }
        }
    }
}
