//! Sitting down, standing up, and the seat that is held for someone who has dropped.

use serde::{Deserialize, Serialize};

use super::{Clock, Table, ready::ReadyTimer};
use crate::{
    limits::Ms,
    protocol::{Help, PersonId, TimeRequest, is_default},
    room::{
        event::{Absence, Event},
        scores::Ending,
    },
    rules::{ByColour, Colour},
};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Seat {
    pub person: PersonId,
    #[serde(default, skip_serializing_if = "is_default")]
    since: Ms,
    pub ready: bool,
    pub streak: u32,
    pub held_until: Option<Ms>,
    #[serde(default, skip_serializing_if = "is_default")]
    pub hold_extended: bool,
    /// What their opponent has given them.
    #[serde(default, skip_serializing_if = "is_default")]
    pub help: Help,
    #[serde(default, skip_serializing_if = "is_default")]
    pub time_request: Option<TimeRequest>,
}

impl ByColour<Option<Seat>> {
    pub(super) fn filled(&self) -> impl Iterator<Item = &Seat> {
        self.kaala.iter().chain(&self.safed)
    }

    pub(super) fn filled_mut(&mut self) -> impl Iterator<Item = &mut Seat> {
        self.kaala.iter_mut().chain(&mut self.safed)
    }
}

impl Table {
    pub fn sit(&mut self, colour: Colour, person: PersonId, now: Ms) {
        self.seats[colour] = Some(Seat {
            person,
            since: now,
            ready: false,
            streak: 0,
            held_until: None,
            hold_extended: false,
            help: Help::default(),
            time_request: None,
        });
    }

    pub(super) fn seat_mut(&mut self, person: PersonId) -> Option<&mut Seat> {
        self.seats.filled_mut().find(|seat| seat.person == person)
    }

    pub fn seated_since(&self, person: PersonId) -> Option<Ms> {
        Some(self.seats[self.colour_of(person)?]?.since)
    }

    /// Between games. Whoever remains has a new opponent to be ready for.
    pub fn unseat(&mut self, person: PersonId) {
        let Some(colour) = self.colour_of(person) else { return };
        self.seats[colour] = None;
        self.ready_timer = ReadyTimer::default();
        if let Some(other) = &mut self.seats[!colour] {
            other.ready = false;
        }
        self.withdraw_help();
    }

    pub fn move_lone_player_to_safed(&mut self) {
        let seats = &mut self.seats;
        if seats.safed.is_none() {
            seats.safed = seats.kaala.take();
        }
    }

    /// How many this colour has won in a row.
    pub fn streak_of(&self, colour: Colour) -> u32 {
        self.seats[colour].map_or(0, |seat| seat.streak)
    }

    /// Returns how many they have now won in a row.
    pub fn extend_streak(&mut self, winner: Colour) -> u32 {
        self.seats[winner].as_mut().map_or(0, |seat| {
            seat.streak += 1;
            seat.streak
        })
    }

    pub fn show_champions_break(&mut self, wins: u32) {
        self.break_after = Some(wins);
    }

    fn forfeited(&self) -> Option<Colour> {
        self.play?.forfeited
    }

    /// The seated who were connected when this was last stored.
    pub fn stored_as_online(&self) -> impl Iterator<Item = PersonId> {
        let seats = Colour::BOTH.into_iter().filter(|&colour| self.forfeited() != Some(colour));
        let seats = seats.filter_map(|colour| self.seats[colour]);
        seats.filter(|seat| seat.held_until.is_none()).map(|seat| seat.person)
    }

    pub fn has_held_seat(&self) -> bool {
        self.seats.filled().any(|seat| seat.held_until.is_some())
    }

    /// Holds the seat of whoever has dropped, and gives it back to whoever has returned. They win
    /// at once if play had stopped because their opponent's hold ran out.
    pub(super) fn follow_presence(
        &mut self,
        is_online: impl Fn(PersonId) -> bool,
        clock: &Clock,
    ) -> Option<Event> {
        self.hold_seats(&is_online, clock);
        let loser =
            self.forfeited().filter(|&loser| self.seated()[!loser].is_some_and(&is_online))?;
        self.end(Ending::Dropped { loser })
    }

    pub fn hold_seats(&mut self, is_online: impl Fn(PersonId) -> bool, clock: &Clock) {
        let (forfeited, until) = (self.forfeited(), self.time_for_holds(clock.now) + clock.hold_ms);
        for colour in Colour::BOTH.into_iter().filter(|&colour| forfeited != Some(colour)) {
            let Some(seat) = &mut self.seats[colour] else { continue };
            if is_online(seat.person) {
                seat.held_until = None;
            } else if seat.held_until.is_none() {
                (seat.ready, seat.held_until, seat.hold_extended) = (false, Some(until), false);
            }
        }
    }

    /// Between games. Two that run out together are given up together, so neither wins by it.
    pub(super) fn seats_lapsed(&mut self, now: Ms) -> Vec<Event> {
        let lapse = |seat: &mut Seat| {
            seat.held_until.take_if(|until| *until <= now)?;
            Some(Event::Absent(seat.person, Absence::HoldRanOut))
        };
        self.seats.filled_mut().filter_map(lapse).collect()
    }

    pub(super) fn hold_ran_out(&mut self, colour: Colour) -> Option<Event> {
        let opponent_is_away = self.seats[!colour].is_some_and(|seat| seat.held_until.is_some());
        self.seats[colour].as_mut()?.held_until = None;
        let play = self.play.as_mut()?;
        match play.forfeited {
            None if opponent_is_away => play.forfeited = Some(colour),
            None => return self.end(Ending::Dropped { loser: colour }),
            Some(_) => return self.end(Ending::Abandoned),
        }
        None
    }
}
