//! One board: its two seats, Taiyaar, moves, the clock and offers. It knows no queue and no
//! socket. What others must act on comes back as an [`Event`].

mod clock;
mod ending;
mod guesses;
mod help;
mod play;
mod requests;
mod seats;
mod tables;
#[cfg(test)]
mod tests;
mod view;

pub use clock::{Clock, Timer, Turn};
pub use ending::EndedGame;
pub use seats::ReadyLimit;
pub use tables::{TableId, Tables};

use super::stored::form;
use crate::{
    protocol::PersonId,
    rules::{ByColour, Colour, Game},
};

#[derive(Clone, PartialEq)]
pub struct Table {
    id: TableId,
    state: form::Table,
}

#[derive(Debug, PartialEq)]
#[must_use]
pub enum Event {
    /// Both players are still in their seats.
    GameEnded(EndedGame),
    /// Between games. They are still in their seat.
    HoldRanOut(PersonId),
    /// Kaala first. They are still in their seats.
    MissedReady(Vec<PersonId>),
}

impl Table {
    fn new(id: TableId, number: u32, seed: u32) -> Self {
        Self { id, state: form::Table { number, seed, ..Default::default() } }
    }

    pub fn id(&self) -> TableId {
        self.id
    }

    /// Of the game in play, or of the one about to start.
    pub fn number(&self) -> u32 {
        self.state.number
    }

    /// The game in play, or else the last one.
    pub fn game(&self) -> &Game {
        &self.state.game
    }

    pub fn ply(&self) -> u32 {
        self.state.game.moves().len() as u32
    }

    pub fn is_playing(&self) -> bool {
        self.state.play.is_some()
    }

    pub fn seated(&self) -> ByColour<Option<PersonId>> {
        ByColour::from_fn(|colour| self.state.seats[colour].map(|seat| seat.person))
    }

    /// The two people, if both seats are filled.
    pub fn pair(&self) -> Option<ByColour<PersonId>> {
        let seated = self.seated();
        Some(ByColour { kaala: seated.kaala?, safed: seated.safed? })
    }

    pub fn colour_of(&self, person: PersonId) -> Option<Colour> {
        self.seated().find(|&seated| seated == Some(person))
    }

    pub fn opponent_of(&self, person: PersonId) -> Option<PersonId> {
        self.seated()[!self.colour_of(person)?]
    }

    /// Those who are seated, and the players of the result that is on show.
    pub fn people_named(&self) -> impl Iterator<Item = PersonId> {
        let last = |colour| self.state.result.map(|result| result.players[colour]);
        let seated = self.seated();
        [seated.kaala, seated.safed, last(Colour::Kaala), last(Colour::Safed)].into_iter().flatten()
    }

    pub fn shows_result_of(&self, game: u32) -> bool {
        self.state.result.is_some_and(|result| result.game == game)
    }

    pub fn last_played_by(&self, one: PersonId, other: PersonId) -> bool {
        let played = |person| {
            self.state.result.is_some_and(|last| last.players.find(|&id| id == person).is_some())
        };
        played(one) && played(other)
    }

    /// Puts the last game away, for a pair who had no part in it.
    pub fn clear(&mut self) {
        *self = Self::new(self.id, self.state.number, self.state.seed);
    }

    /// Two people have turned out to be one, who must not be in both seats.
    pub fn merge(&mut self, interim: PersonId, earlier: PersonId) {
        for colour in Colour::BOTH {
            if let Some(seat) =
                self.state.seats[colour].as_mut().filter(|seat| seat.person == interim)
            {
                seat.person = earlier;
            }
        }
        if let Some(result) = &mut self.state.result {
            result.merge(interim, earlier);
        }
        self.merge_guessers(interim, earlier);
    }

    pub fn stored(&self) -> &form::Table {
        &self.state
    }
}
