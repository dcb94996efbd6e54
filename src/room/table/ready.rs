//! Taiyaar: a game starts when both have tapped it, so a clock never starts in a pocket.

use serde::{Deserialize, Serialize};

use super::{Clock, Table};
use crate::{
    limits::{HELP_DEADLINE_DIVISOR, Ms},
    protocol::{PersonId, Refusal},
    room::{
        event::Event,
        outcome::{Outcome, require},
    },
    rules::Colour,
};

/// Whom the time to tap Taiyaar binds.
#[derive(Clone, Copy, PartialEq)]
pub enum ReadyLimit {
    Nobody,
    ThoseHere,
    EvenTheAbsent,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct ReadyTimer {
    pub due: Option<Ms>,
    pub extended: bool,
    /// It takes a held seat too, as in a final.
    binds_absent: bool,
    /// Madad has restarted it once for this pair.
    restarted: bool,
}

impl ReadyTimer {
    /// The first change of Madad restarts it, and none is allowed near its end.
    pub fn make_time_for_help(&mut self, clock: &Clock) -> Outcome {
        let Some(due) = self.due else { return Ok(()) };
        require(clock.now + clock.ready_ms / HELP_DEADLINE_DIVISOR <= due, Refusal::TooLateToHelp)?;
        if !self.restarted {
            (self.due, self.restarted) = (None, true);
        }
        Ok(())
    }
}

impl Table {
    pub fn tap_ready(&mut self, person: PersonId, clock: &Clock) -> Outcome {
        require(!self.is_playing(), Refusal::Stale)?;
        let colour = self.colour_of(person).ok_or(Refusal::NotSeated)?;
        require(self.pair().is_some(), Refusal::NoOpponent)?;
        require(!self.is_ready(colour), Refusal::AlreadyReady)?;
        if self.is_ready(!colour) {
            self.start_game(clock);
        } else if let Some(seat) = &mut self.seats[colour] {
            seat.ready = true;
        }
        Ok(())
    }

    fn is_ready(&self, colour: Colour) -> bool {
        self.seats[colour].is_some_and(|seat| seat.ready)
    }

    /// Kaala first. Someone whose seat is held cannot tap, and is usually not listed.
    fn yet_to_tap(&self) -> Vec<PersonId> {
        let bound = self
            .seats
            .filled()
            .filter(|seat| seat.held_until.is_none() || self.ready_timer.binds_absent);
        bound.filter(|seat| !seat.ready).map(|seat| seat.person).collect()
    }

    /// Starts or stops the time to tap Taiyaar.
    pub fn run_ready_timer(&mut self, limit: ReadyLimit, clock: &Clock) {
        let awaits_taps = !self.is_playing() && self.pair().is_some();
        self.ready_timer.binds_absent = awaits_taps && limit == ReadyLimit::EvenTheAbsent;
        let runs = awaits_taps && limit != ReadyLimit::Nobody && !self.yet_to_tap().is_empty();
        let ReadyTimer { due, extended, .. } = &mut self.ready_timer;
        *extended &= runs && due.is_some();
        *due = runs.then(|| due.unwrap_or(clock.now + clock.ready_ms));
    }

    pub(super) fn ready_ran_out(&mut self) -> Vec<Event> {
        self.ready_timer.due = None;
        self.yet_to_tap().into_iter().map(Event::MissedReady).collect()
    }
}
