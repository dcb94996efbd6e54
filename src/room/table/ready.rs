//! Taiyaar: a game starts when both have tapped it, so a clock never starts in a pocket.

use serde::{Deserialize, Serialize};

use super::{Clock, Table};
use crate::{
    limits::{GAME_RATE, HELP_DEADLINE_DIVISOR, Ms},
    protocol::{PersonId, Refusal},
    room::{
        event::{Absence, Event},
        outcome::{Outcome, require},
    },
    rules::Colour,
};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub(super) struct ReadyTimer {
    pub due: Option<Ms>,
    pub extended: bool,
    /// While it stands still: the time that is left, which it will go on with.
    #[serde(default)]
    standing_at: Option<Ms>,
    /// It ends by then, however long it has stood still.
    #[serde(default)]
    latest: Ms,
    /// Madad has restarted it once for this pair.
    restarted: bool,
}

impl ReadyTimer {
    /// When it ends, unless it is standing still.
    pub fn running_until(&self) -> Option<Ms> {
        self.due.filter(|_| self.standing_at.is_none())
    }

    pub fn stop(&mut self) {
        *self = Self { restarted: self.restarted, ..Self::default() };
    }

    fn run(&mut self, stands_still: bool, clock: &Clock) {
        if self.due.is_none() {
            self.latest = clock.now + clock.ready_ms + clock.hold_ms;
        }
        let due = self.due.unwrap_or(clock.now + clock.ready_ms);
        let left = self.standing_at.unwrap_or(due.saturating_sub(clock.now));
        // The room's own absence may have put it off beyond the latest time.
        let latest = self.latest.max(due);
        // With no time left it would fall due in the very step that set it going again.
        self.standing_at = stands_still.then_some(left.max(1));
        self.due = Some(if stands_still { latest } else { latest.min(clock.now + left) });
    }

    /// The first change of Madad restarts it, and none is allowed near its end.
    pub fn make_time_for_help(&mut self, clock: &Clock) -> Outcome {
        let Some(due) = self.due else { return Ok(()) };
        let left = self.standing_at.unwrap_or(due.saturating_sub(clock.now));
        require(left >= clock.ready_ms / HELP_DEADLINE_DIVISOR, Refusal::TooLateToHelp)?;
        if !self.restarted {
            *self = Self { restarted: true, ..Self::default() };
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
        if let Some(seat) = &mut self.seats[colour] {
            seat.ready = true;
        }
        if self.starts_at().is_some_and(|at| at <= clock.now) {
            self.start_game(clock);
        }
        Ok(())
    }

    fn is_ready(&self, colour: Colour) -> bool {
        self.seats[colour].is_some_and(|seat| seat.ready)
    }

    /// When the game starts, once both are ready. That is in the past, unless games have come faster than people play them.
    pub(super) fn starts_at(&self) -> Option<Ms> {
        Colour::BOTH.iter().all(|&colour| self.is_ready(colour)).then_some(self.next_game_from)
    }

    /// What `next_game_from` becomes when a game starts.
    pub(super) fn paced(&self, clock: &Clock) -> Ms {
        let with_full_burst = clock.now.saturating_sub((GAME_RATE.burst - 1) * GAME_RATE.refill_ms);
        if clock.paces_games {
            self.next_game_from.max(with_full_burst) + GAME_RATE.refill_ms
        } else {
            0
        }
    }

    /// For when nobody is waiting for this board.
    pub fn stop_ready_timer(&mut self) {
        self.ready_timer.stop();
    }

    /// The time to tap Taiyaar runs while two have yet to, and stands still while a seat is held.
    pub fn run_ready_timer(&mut self, clock: &Clock) {
        let awaits_taps = !self.is_playing() && self.pair().is_some() && self.starts_at().is_none();
        if awaits_taps {
            self.ready_timer.run(self.has_held_seat(), clock);
        } else {
            self.ready_timer.stop();
        }
    }

    /// Kaala first.
    pub(super) fn ready_ran_out(&mut self) -> Vec<Event> {
        let stood_still = self.ready_timer.standing_at.is_some();
        self.ready_timer.stop();
        let event = |seat: &super::Seat| match seat.held_until {
            Some(_) if stood_still => Event::Absent(seat.person, Absence::AwayForReady),
            _ => Event::Absent(seat.person, Absence::MissedReady),
        };
        self.seats.filled().filter(|seat| !seat.ready).map(event).collect()
    }
}
