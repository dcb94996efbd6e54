//! What a player does in a game: moving, offering a draw and resigning.

use super::{Clock, Event, Table, ending::Ending};
use crate::{
    protocol::{PersonId, Refusal},
    room::{
        outcome::{Outcome, require},
        stored::form::Play,
    },
    rules::{Colour, Game, Square},
};

impl Table {
    pub(super) fn start_game(&mut self, clock: &Clock) {
        let state = &mut self.state;
        for seat in [&mut state.seats.kaala, &mut state.seats.safed].into_iter().flatten() {
            seat.ready = false;
        }
        state.game = Game::default();
        state.auto_plies.clear();
        (state.result, state.break_after) = (None, None);
        (state.ready_by, state.ready_extended) = (None, false);
        state.play = Some(Play::default());
        self.begin_turn(clock);
    }

    fn colour_in_play(&self, person: PersonId) -> Outcome<Colour> {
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
        self.begin_turn(clock);
        if self.state.game.turn().is_some() { None } else { self.end(Ending::NoMoves) }
    }

    pub fn resign(&mut self, person: PersonId) -> Outcome<Option<Event>> {
        let loser = self.colour_in_play(person)?;
        Ok(self.end(Ending::Resigned { loser }))
    }

    /// Offers or accepts a draw, or without `agree` withdraws or declines one.
    pub fn draw(
        &mut self,
        person: PersonId,
        agree: bool,
        is_answer: bool,
    ) -> Outcome<Option<Event>> {
        let colour = self.colour_in_play(person)?;
        let mut play = self.running_play().ok_or(Refusal::PlayStopped)?;
        match (agree, play.offer) {
            (true, Some(offerer)) if offerer == colour => return Err(Refusal::AlreadyOffered),
            (true, Some(_)) => return Ok(self.end(Ending::Agreed)),
            (true, None) if is_answer => return Err(Refusal::NoOffer),
            (true, None) if play.offer_spent[colour] => return Err(Refusal::MoveFirst),
            (true, None) => play.offer = Some(colour),
            (false, Some(_)) => play.end_offer(),
            (false, None) => return Err(Refusal::NoOffer),
        }
        self.state.play = Some(play);
        Ok(None)
    }
}

impl Play {
    fn end_offer(&mut self) {
        if let Some(offerer) = self.offer.take() {
            self.offer_spent[offerer] = true;
        }
    }
}
