//! Madad: what a player gives their opponent before a game.

use super::{Clock, Table};
use crate::{
    protocol::{Help, HelpGiven, PersonId, Refusal},
    room::outcome::{Outcome, require},
    rules::{Colour, Game, Start},
};

impl Table {
    /// What this colour was given.
    pub fn help_of(&self, colour: Colour) -> Help {
        self.seats[colour].map(|seat| seat.help).unwrap_or_default()
    }

    /// The player on move, if they were given advice.
    pub fn advised_player(&self) -> Option<PersonId> {
        let colour = self.play.and(self.game.turn())?;
        self.seated()[colour].filter(|_| self.help_of(colour).advice)
    }

    pub fn give_help(&mut self, by: PersonId, given: &HelpGiven, clock: &Clock) -> Outcome {
        let help = Help {
            time: given.time == Some(true),
            corners: given.corners.unwrap_or(0),
            advice: given.advice == Some(true),
        };
        require(help.corners <= Start::MOST_CORNERS, Refusal::BadMessage)?;
        require(!self.is_playing(), Refusal::InGame)?;
        let giver = self.colour_of(by).ok_or(Refusal::NotSeated)?;
        require(self.pair().is_some(), Refusal::NoOpponent)?;
        require(help != self.help_of(!giver), Refusal::AlreadyGiven)?;
        require(help.corners == 0 || self.help_of(giver).corners == 0, Refusal::CornersTaken)?;
        self.ready_timer.make_time_for_help(clock)?;
        for colour in Colour::BOTH {
            if let Some(seat) = &mut self.seats[colour] {
                seat.ready = false;
                seat.help = if colour == giver { seat.help } else { help };
            }
        }
        self.show_start();
        Ok(())
    }

    /// Help lasts for one game between one pair.
    pub(super) fn withdraw_help(&mut self) {
        for seat in self.seats.filled_mut() {
            seat.help = Help::default();
        }
        self.show_start();
    }

    /// Puts any corners on the board, unless that still shows the last game.
    fn show_start(&mut self) {
        if self.result.is_none() {
            self.game = Game::from_start(self.start_with_help());
        }
    }

    pub(super) fn start_with_help(&self) -> Start {
        let receiver =
            if self.help_of(Colour::Kaala).corners > 0 { Colour::Kaala } else { Colour::Safed };
        Start::with_corners(receiver, self.help_of(receiver).corners).unwrap_or_default()
    }
}
