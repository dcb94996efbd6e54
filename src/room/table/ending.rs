//! Every game at a board ends here, so each has one result.

use super::{Clock, Table};
use crate::{
    protocol::PersonId,
    room::{
        event::Event,
        scores::{EndedGame, Ending},
    },
    rules::ByColour,
};

impl Table {
    /// Leaving the room counts as resigning any game.
    pub fn leave_game(&mut self, person: PersonId, clock: &Clock) -> Option<Event> {
        self.give_up(Ending::Left { loser: self.colour_of(person)? }, clock)
    }

    /// Voids any game, since this player can no longer be in it.
    pub fn take_out_of_game(&mut self, person: PersonId) -> Option<Event> {
        self.end(Ending::TakenOut { player: self.colour_of(person)? })
    }

    pub(super) fn end(&mut self, ending: Ending) -> Option<Event> {
        let (play, players) = (self.play.take()?, self.pair()?);
        let (game, auto_plies) = (self.game.clone(), self.auto_plies.clone());
        let result = ending.result(self.number, players, &game);
        self.result = Some(result);
        let has_gone =
            ByColour::from_fn(|colour| ending.has_gone(colour) || play.forfeited == Some(colour));
        let help = ByColour::from_fn(|colour| self.help_of(colour));
        self.withdraw_help();
        Some(Event::GameEnded(self.id, EndedGame { result, game, auto_plies, help, has_gone }))
    }
}
