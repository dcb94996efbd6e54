//! Madad: what a player gives their opponent before a game, and a beginner's request for time.

use super::{Clock, Table};
use crate::{
    protocol::{Help, HelpGiven, PersonId, Refusal, TimeRequest},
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
        let giver = self.colour_before_game(by, clock)?;
        let (taker, before) = (!giver, self.help_of(!giver));
        require(help != before, Refusal::AlreadyGiven)?;
        require(help.corners == 0 || self.help_of(giver).corners == 0, Refusal::CornersTaken)?;
        let mut request = self.time_request_of(taker);
        let declines = request == Some(TimeRequest::Asked) && !help.time;
        match self.ready_timer.make_time_for_help(clock) {
            Ok(()) => self.clear_taps(),
            // A request can always be declined. So late, nobody could be sure to tap again in time.
            Err(_) if declines && help == (Help { time: false, ..before }) => {}
            Err(too_late) => return Err(too_late),
        }
        if declines {
            request = Some(TimeRequest::Declined);
        }
        self.set_help(taker, help, request);
        Ok(())
    }

    /// I am new. The time stands as if given, and the opponent agrees to it by tapping Taiyaar.
    pub fn ask_for_time(&mut self, by: PersonId, clock: &Clock) -> Outcome {
        let asker = self.colour_before_game(by, clock)?;
        let before = self.help_of(asker);
        require(!before.time, Refusal::AlreadyGiven)?;
        require(self.time_request_of(asker).is_none(), Refusal::TimeDeclined)?;
        self.ready_timer.make_time_for_help(clock)?;
        self.clear_taps();
        self.set_help(asker, Help { time: true, ..before }, Some(TimeRequest::Asked));
        Ok(())
    }

    fn colour_before_game(&self, person: PersonId, clock: &Clock) -> Outcome<Colour> {
        clock.terms.allow_favours()?;
        require(!self.is_playing(), Refusal::InGame)?;
        let colour = self.colour_of(person).ok_or(Refusal::NotSeated)?;
        require(self.pair().is_some(), Refusal::NoOpponent)?;
        Ok(colour)
    }

    fn time_request_of(&self, colour: Colour) -> Option<TimeRequest> {
        self.seats[colour]?.time_request
    }

    fn clear_taps(&mut self) {
        self.seats.filled_mut().for_each(|seat| seat.ready = false);
    }

    fn set_help(&mut self, taker: Colour, help: Help, time_request: Option<TimeRequest>) {
        if let Some(seat) = &mut self.seats[taker] {
            (seat.help, seat.time_request) = (help, time_request);
        }
        self.show_start();
    }

    /// Help lasts for one game between one pair.
    pub(super) fn withdraw_help(&mut self) {
        for seat in self.seats.filled_mut() {
            (seat.help, seat.time_request) = (Help::default(), None);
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
