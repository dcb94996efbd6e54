//! Sitting down, Taiyaar, and the seat that is held for someone who has dropped.

use super::{Clock, Event, Table, ending::Ending};
use crate::{
    limits::Ms,
    protocol::{PersonId, Refusal},
    room::{
        outcome::{Outcome, require},
        stored::form::{Readying, Seat},
    },
    rules::{ByColour, Colour},
};

/// Whom the time to tap Taiyaar binds.
#[derive(Clone, Copy, PartialEq)]
pub enum ReadyLimit {
    Nobody,
    ThoseHere,
    EvenTheAbsent,
}

impl ByColour<Option<Seat>> {
    pub(super) fn filled_mut(&mut self) -> impl Iterator<Item = &mut Seat> {
        self.kaala.iter_mut().chain(&mut self.safed)
    }
}

impl Table {
    pub fn sit(&mut self, colour: Colour, person: PersonId, now: Ms) {
        self.state.seats[colour] = Some(Seat {
            person,
            since: now,
            ready: false,
            streak: 0,
            held_until: None,
            hold_extended: false,
            help: Default::default(),
        });
    }

    pub fn seated_since(&self, person: PersonId) -> Option<Ms> {
        Some(self.state.seats[self.colour_of(person)?]?.since)
    }

    /// Between games. Whoever remains has a new opponent to be ready for.
    pub fn unseat(&mut self, person: PersonId) {
        let Some(colour) = self.colour_of(person) else { return };
        self.state.seats[colour] = None;
        self.state.readying = Readying::default();
        if let Some(other) = &mut self.state.seats[!colour] {
            other.ready = false;
        }
        self.withdraw_help();
    }

    pub fn move_lone_player_to_safed(&mut self) {
        let seats = &mut self.state.seats;
        if seats.safed.is_none() {
            seats.safed = seats.kaala.take();
        }
    }

    /// Returns how many they have now won in a row.
    pub fn extend_streak(&mut self, winner: Colour) -> u32 {
        self.state.seats[winner].as_mut().map_or(0, |seat| {
            seat.streak += 1;
            seat.streak
        })
    }

    pub fn show_champions_break(&mut self, wins: u32) {
        self.state.break_after = Some(wins);
    }

    pub fn may_tap_ready(&self, person: PersonId) -> Outcome<Colour> {
        require(!self.is_playing(), Refusal::Stale)?;
        let colour = self.colour_of(person).ok_or(Refusal::NotSeated)?;
        require(self.pair().is_some(), Refusal::NoOpponent)?;
        require(!self.is_ready(colour), Refusal::AlreadyReady)?;
        Ok(colour)
    }

    pub fn tap_ready(&mut self, person: PersonId, clock: &Clock) -> Outcome {
        let colour = self.may_tap_ready(person)?;
        if self.is_ready(!colour) {
            self.start_game(clock);
        } else if let Some(seat) = &mut self.state.seats[colour] {
            seat.ready = true;
        }
        Ok(())
    }

    fn is_ready(&self, colour: Colour) -> bool {
        self.state.seats[colour].is_some_and(|seat| seat.ready)
    }

    /// Kaala first. Someone whose seat is held cannot tap, and is usually not listed.
    pub(super) fn yet_to_tap(&self) -> Vec<PersonId> {
        let seats = Colour::BOTH.into_iter().filter_map(|colour| self.state.seats[colour]);
        seats
            .filter(|seat| {
                !seat.ready && (seat.held_until.is_none() || self.state.readying.binds_absent)
            })
            .map(|seat| seat.person)
            .collect()
    }

    /// Starts or stops the time to tap Taiyaar.
    pub fn run_ready_timer(&mut self, limit: ReadyLimit, clock: &Clock) {
        let is_readying = !self.is_playing() && self.pair().is_some();
        self.state.readying.binds_absent = is_readying && limit == ReadyLimit::EvenTheAbsent;
        let runs = is_readying && limit != ReadyLimit::Nobody && !self.yet_to_tap().is_empty();
        let Readying { due, extended, .. } = &mut self.state.readying;
        *extended &= runs && due.is_some();
        *due = runs.then(|| due.unwrap_or(clock.now + clock.ready_ms));
    }

    pub fn hold_seat(&mut self, person: PersonId, clock: &Clock) {
        let until = self.time_for_holds(clock.now) + clock.hold_ms;
        if let Some(seat) =
            self.colour_of(person).and_then(|colour| self.state.seats[colour].as_mut())
        {
            seat.ready = false;
            (seat.held_until, seat.hold_extended) = (Some(until), false);
        }
    }

    /// They win at once if play had stopped because their opponent's hold ran out.
    pub fn return_to_seat(&mut self, person: PersonId) -> Option<Event> {
        let colour = self.colour_of(person)?;
        self.state.seats[colour].as_mut()?.held_until = None;
        let loser = self.state.play?.forfeited.filter(|&loser| loser != colour)?;
        self.end(Ending::Dropped { loser })
    }

    pub(super) fn hold_ran_out(&mut self, colour: Colour) -> Option<Event> {
        let opponent_is_away =
            self.state.seats[!colour].is_some_and(|seat| seat.held_until.is_some());
        let seat = self.state.seats[colour].as_mut()?;
        seat.held_until = None;
        let Some(play) = &mut self.state.play else { return Some(Event::HoldRanOut(seat.person)) };
        match play.forfeited {
            None if opponent_is_away => play.forfeited = Some(colour),
            None => return self.end(Ending::Dropped { loser: colour }),
            Some(first) if first == colour => {}
            Some(_) => return self.end(Ending::Abandoned),
        }
        None
    }
}
