//! One board: its two seats, Taiyaar, moves, the clock and offers. It knows no queue and no
//! socket. What others must act on comes back as an [`Event`].

mod clock;
mod ending;
mod play;
mod seats;
mod tables;
mod view;

pub use clock::{Clock, Timer, Turn};
pub use ending::EndedGame;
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
        let state = form::Table {
            number,
            seed,
            seats: ByColour::default(),
            game: Game::default(),
            auto_plies: Vec::new(),
            play: None,
            ready_by: None,
            ready_extended: false,
            resumed_at: 0,
            result: None,
            break_after: None,
        };
        Self { id, state }
    }

    pub fn id(&self) -> TableId {
        self.id
    }

    /// Of the game in play, or of the one about to start.
    pub fn number(&self) -> u32 {
        self.state.number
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
    }

    pub fn stored(&self) -> &form::Table {
        &self.state
    }
}
