//! One live board: its two seats, Taiyaar, moves, the clock and requests. It knows no queue and no
//! socket. What others must act on comes back as events.

mod clock;
mod ending;
mod guesses;
mod handicap;
mod play;
mod ready;
mod requests;
mod seats;
mod tables;
mod terms;
#[cfg(test)]
mod tests;
mod view;

pub use clock::Clock;
pub use tables::Tables;
pub use terms::Terms;

use serde::{Deserialize, Serialize};

use super::ids::TableId;
use crate::{
    limits::Ms,
    protocol::{GameResult, PersonId},
    rules::{ByColour, Colour, Game},
};
use guesses::Tally;
use play::Play;
use ready::ReadyTimer;
use requests::Pause;
use seats::Seat;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Table {
    /// The id is in the record's key.
    #[serde(skip)]
    id: TableId,
    number: u32,
    seed: u32,
    seats: ByColour<Option<Seat>>,
    game: Game,
    /// The plies of `game` that the app played.
    auto_plies: Vec<u8>,
    guesses: Tally,
    play: Option<Play>,
    pause: Option<Pause>,
    ready_timer: ReadyTimer,
    /// No game starts here before then.
    #[serde(default)]
    next_game_from: Ms,
    result: Option<GameResult>,
    /// The winner in `result` is taking a break, after this many wins.
    break_after: Option<u32>,
}

impl Table {
    fn new(id: TableId, number: u32, seed: u32) -> Self {
        Self { id, number, seed, ..Self::default() }
    }

    pub fn id(&self) -> TableId {
        self.id
    }

    /// Of the game in play, or of the one about to start.
    pub fn number(&self) -> u32 {
        self.number
    }

    /// The game in play, or else the last one.
    pub fn game(&self) -> &Game {
        &self.game
    }

    pub fn ply(&self) -> u32 {
        self.game.moves().len() as u32
    }

    pub fn is_playing(&self) -> bool {
        self.play.is_some()
    }

    pub fn seated(&self) -> ByColour<Option<PersonId>> {
        ByColour::from_fn(|colour| self.seats[colour].map(|seat| seat.person))
    }

    /// Kaala first.
    pub fn players(&self) -> impl Iterator<Item = PersonId> {
        self.seats.filled().map(|seat| seat.person)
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
        self.players()
            .chain(self.result.iter().flat_map(|last| [last.players.kaala, last.players.safed]))
    }

    pub fn shows_result_of(&self, game: u32) -> bool {
        self.result.is_some_and(|result| result.game == game)
    }

    pub fn last_played_by(&self, one: PersonId, other: PersonId) -> bool {
        self.result.is_some_and(|last| last.has_player(one) && last.has_player(other))
    }

    /// Puts the last game away, for a pair who had no part in it.
    pub fn clear(&mut self) {
        *self = Self {
            next_game_from: self.next_game_from,
            ..Self::new(self.id, self.number, self.seed)
        };
    }

    /// Two people have turned out to be one, who must not be in both seats.
    pub fn merge(&mut self, interim: PersonId, earlier: PersonId) {
        if let Some(seat) = self.seat_mut(interim) {
            seat.person = earlier;
        }
        if let Some(result) = &mut self.result {
            result.merge(interim, earlier);
        }
        self.guesses.merge(interim, earlier);
    }
}
