//! What one player does in a game: moving and resigning.

use serde::{Deserialize, Serialize};

use super::{Clock, Table, requests::Undo, terms::Reserves};
use crate::{
    limits::Ms,
    protocol::{PersonId, Refusal, is_default},
    room::{
        event::Event,
        outcome::{Outcome, require},
        scores::Ending,
    },
    rules::{ByColour, Colour, Game, Square},
};

/// What exists only while a game is on. Both seats are then filled.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct Play {
    pub turn_began: Ms,
    pub turn_ends: Ms,
    #[serde(default, skip_serializing_if = "is_default")]
    pub turn_extended: bool,
    #[serde(default, skip_serializing_if = "is_default")]
    pub reserves: Option<Reserves>,
    pub timeouts: ByColour<u8>,
    /// Who offers a draw.
    pub offer: Option<Colour>,
    /// Their draw offer ended, and they have not moved since.
    pub offer_spent: ByColour<bool>,
    /// It was their opponent who ended that offer.
    #[serde(default, skip_serializing_if = "is_default")]
    pub offer_declined: ByColour<bool>,
    /// The moves that the app has made for each since their own last one.
    #[serde(default, skip_serializing_if = "is_default")]
    pub app_moves: ByColour<u8>,
    /// Whose hold ran out while the opponent was away too. The clock is then stopped.
    pub forfeited: Option<Colour>,
    #[serde(default)]
    pub pause_asked: bool,
    #[serde(default)]
    pub pauses: u8,
    #[serde(default)]
    pub undo: Undo,
    #[serde(default)]
    pub undos_asked: ByColour<u8>,
}

impl Table {
    pub(super) fn start_game(&mut self, clock: &Clock) {
        self.seats.filled_mut().for_each(|seat| seat.ready = false);
        *self = Self {
            seats: self.seats,
            game: Game::from_start(self.start_with_help()),
            play: Some(Play { reserves: clock.terms.reserves(clock.now), ..Play::default() }),
            next_game_from: self.paced(clock),
            ..Self::new(self.id, self.number, self.seed)
        };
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
    ) -> Outcome<Vec<Event>> {
        let colour = self.colour_in_play(person)?;
        let mut play = self.running_play().ok_or(Refusal::PlayStopped)?;
        require(ply == self.ply(), Refusal::Stale)?;
        require(self.game.turn() == Some(colour), Refusal::NotYourTurn)?;
        let had_a_choice = self.game.legal().len() > 1;
        self.game.play(square).or(Err(Refusal::IllegalMove))?;

        play.draw_on_reserve(colour, clock.now);
        play.timeouts[colour] = 0;
        play.app_moves[colour] = 0;
        (play.offer_spent[colour], play.offer_declined[colour]) = (false, false);
        if play.offer == Some(!colour) {
            play.end_offer(colour);
        }
        self.play = Some(play);
        Ok(self.after_move(had_a_choice.then_some(square), clock))
    }

    pub(super) fn after_move(&mut self, chosen: Option<Square>, clock: &Clock) -> Vec<Event> {
        self.end_pause(clock);
        self.begin_turn(clock);
        self.guesses.keep_last_move();
        if let Some(play) = &mut self.play {
            (play.pause_asked, play.undo) = (false, Undo::Possible);
        }
        let mut events = vec![Event::Moved { board: self.id, chosen }];
        if self.game.turn().is_none() {
            events.extend(self.end(Ending::NoMoves));
        }
        events
    }

    pub fn resign(&mut self, person: PersonId, clock: &Clock) -> Outcome<Option<Event>> {
        let loser = self.colour_in_play(person)?;
        Ok(self.give_up(Ending::Resigned { loser }, clock))
    }
}
