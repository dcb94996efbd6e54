//! What one player does in a game: moving and resigning.

use super::{Clock, Event, Table, ending::Ending};
use crate::{
    protocol::{PersonId, Refusal},
    room::{
        outcome::{Outcome, require},
        stored::form::{self, Play, Undo},
    },
    rules::{Colour, Game, Square},
};

impl Table {
    pub(super) fn start_game(&mut self, clock: &Clock) {
        let form::Table { number, seed, mut seats, resumed_at, .. } = self.state;
        for seat in seats.filled_mut() {
            seat.ready = false;
        }
        let (game, play) = (Game::from_start(self.start_with_help()), Some(Play::default()));
        self.state =
            form::Table { number, seed, seats, resumed_at, game, play, ..Default::default() };
        self.begin_turn(clock);
    }

    pub(super) fn colour_in_play(&self, person: PersonId) -> Outcome<Colour> {
        require(self.is_playing(), Refusal::Stale)?;
        self.colour_of(person).ok_or(Refusal::NotSeated)
    }

    pub fn play_move(
        &mut self,
        person: PersonId,
        ply: u32,
        square: Square,
        clock: &Clock,
    ) -> Outcome<Option<Event>> {
        let colour = self.colour_in_play(person)?;
        let mut play = self.running_play().ok_or(Refusal::PlayStopped)?;
        require(ply as usize == self.state.game.moves().len(), Refusal::Stale)?;
        require(self.state.game.turn() == Some(colour), Refusal::NotYourTurn)?;
        self.state.game.play(square).or(Err(Refusal::IllegalMove))?;

        play.timeouts[colour] = 0;
        play.offer_spent[colour] = false;
        if play.offer == Some(!colour) {
            play.end_offer();
        }
        self.state.play = Some(play);
        Ok(self.after_move(clock))
    }

    pub(super) fn after_move(&mut self, clock: &Clock) -> Option<Event> {
        self.end_pause(clock);
        self.begin_turn(clock);
        self.state.guessed_last.clear();
        if let Some(play) = &mut self.state.play {
            (play.pause_asked, play.undo) = (false, Undo::Possible);
        }
        if self.state.game.turn().is_some() { None } else { self.end(Ending::NoMoves) }
    }

    pub fn resign(&mut self, person: PersonId) -> Outcome<Option<Event>> {
        let loser = self.colour_in_play(person)?;
        Ok(self.end(Ending::Resigned { loser }))
    }
}
