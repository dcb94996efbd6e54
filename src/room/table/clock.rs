//! A table's deadlines. They are derived from its state, so there is never one to cancel.

use super::{Table, Terms, play::Play};
use crate::{
    engine::timeout_move,
    limits::{EXTENSION_MS, HELP_TIME_FACTOR, Ms, RELAXED_FACTOR, ROOM_LATE_MS, TIMEOUTS_TO_LOSE},
    protocol::{PersonId, Settings},
    room::{event::Event, scores::Ending},
    rules::Colour,
};

/// The time, the length of whatever begins now, and the terms on which games are played.
#[derive(Clone, Copy)]
pub struct Clock {
    pub now: Ms,
    pub move_ms: Ms,
    pub hold_ms: Ms,
    pub ready_ms: Ms,
    /// Boards start games no faster than people play them.
    pub paces_games: bool,
    pub terms: Terms,
}

impl Clock {
    pub fn under(self, settings: Settings, terms: Terms) -> Self {
        let move_ms = self.move_ms * if settings.relaxed { RELAXED_FACTOR } else { 1 };
        Self { move_ms, terms, ..self }
    }
}

#[derive(Clone, Copy)]
enum Timer {
    Hold(Colour),
    Turn,
    Pause,
    Ready,
    Start,
}

impl Table {
    pub(super) fn next_deadline(&self) -> Option<Ms> {
        self.next_timer().map(|(due, _)| due)
    }

    /// Of two that are due together, the one listed first.
    fn next_timer(&self) -> Option<(Ms, Timer)> {
        if let Some(pause) = self.pause {
            return Some((pause.ends, Timer::Pause));
        }
        // With play stopped, no move clock keeps a game within its round.
        let stopped = self.play.filter(|play| play.forfeited.is_some());
        let latest = stopped.and_then(|play| play.reserves).map_or(Ms::MAX, |all| all.round_ends);
        let hold =
            |colour| Some((self.seats[colour]?.held_until?.min(latest), Timer::Hold(colour)));
        let turn = self.running_play().map(|play| (play.turn_ends, Timer::Turn));
        let ready = self.ready_timer.due.map(|due| (due, Timer::Ready));
        let start = self.starts_at().map(|due| (due, Timer::Start));
        let timers = [hold(Colour::Kaala), hold(Colour::Safed), turn, ready, start];
        timers.into_iter().flatten().min_by_key(|&(due, _)| due)
    }

    /// `was_reachable` says whether a player could have moved at any time between two moments.
    pub fn pass_deadline(
        &mut self,
        clock: &Clock,
        was_reachable: impl Fn(PersonId, Ms, Ms) -> bool,
    ) -> Vec<Event> {
        match self.next_timer() {
            Some((_, Timer::Hold(_))) if !self.is_playing() => self.seats_lapsed(clock.now),
            Some((_, Timer::Hold(colour))) => Vec::from_iter(self.hold_ran_out(colour)),
            Some((_, Timer::Turn)) => self.turn_ran_out(clock, was_reachable),
            Some((_, Timer::Ready)) => self.ready_ran_out(),
            Some((_, Timer::Start)) => {
                self.start_game(clock);
                Vec::new()
            }
            Some((_, Timer::Pause)) | None => {
                self.end_pause(clock);
                Vec::new()
            }
        }
    }

    /// After the server's restart, which is no player's fault.
    pub fn begin_timers_afresh(&mut self, clock: &Clock) {
        let until = self.time_for_holds(clock.now) + clock.hold_ms;
        for seat in self.seats.filled_mut() {
            (seat.held_until, seat.hold_extended) = (seat.held_until.and(Some(until)), false);
        }
        self.begin_turn(clock);
        self.ready_timer.stop();
    }

    /// The server's own absence costs nobody anything, so whatever is overdue is put off, once.
    /// Says whether anything was.
    pub(super) fn extend_overdue_timers(&mut self, clock: &Clock) -> bool {
        if self.pause.is_some() {
            return false;
        }
        let mut any = false;
        let mut extend = |due: &mut Ms, was_extended: &mut bool, length: Ms| {
            let is_overdue = clock.now > *due + ROOM_LATE_MS && !*was_extended;
            if is_overdue {
                (*due, *was_extended, any) = (clock.now + length.min(EXTENSION_MS), true, true);
            }
            is_overdue
        };
        for seat in self.seats.filled_mut() {
            if let Some(due) = &mut seat.held_until {
                extend(due, &mut seat.hold_extended, clock.hold_ms);
            }
        }
        if let Some(due) = &mut self.ready_timer.due {
            extend(due, &mut self.ready_timer.extended, clock.ready_ms);
        }
        if let Some(play) = self.play.as_mut().filter(|play| play.forfeited.is_none()) {
            let length = play.turn_ends.saturating_sub(play.turn_began);
            if extend(&mut play.turn_ends, &mut play.turn_extended, length) {
                play.turn_began = clock.now;
            }
        }
        any
    }

    /// The game in play, unless its clock has stopped.
    pub(super) fn running_play(&self) -> Option<Play> {
        self.play.filter(|play| play.forfeited.is_none())
    }

    pub(super) fn begin_turn(&mut self, clock: &Clock) {
        let has_time = self.game.turn().is_some_and(|colour| self.help_of(colour).time);
        let length = clock.move_ms * if has_time { HELP_TIME_FACTOR } else { 1 };
        if let Some(play) = &mut self.play {
            let length = self.game.turn().map_or(length, |one| length.min(play.longest_turn(one)));
            (play.turn_began, play.turn_ends) = (clock.now, clock.now + length);
            play.turn_extended = false;
        }
    }

    fn turn_ran_out(
        &mut self,
        clock: &Clock,
        was_reachable: impl Fn(PersonId, Ms, Ms) -> bool,
    ) -> Vec<Event> {
        let Some(colour) = self.game.turn() else {
            return Vec::from_iter(self.end(Ending::NoMoves));
        };
        if let (Some(play), Some(seat)) = (&mut self.play, &mut self.seats[colour]) {
            play.draw_on_reserve(colour, clock.now);
            // Neither the network, a late room nor a short turn ever loses anyone a game.
            let was_fair = !play.turn_extended && !play.has_spent_reserve(colour);
            if was_fair && was_reachable(seat.person, play.turn_began, play.turn_ends) {
                play.timeouts[colour] += 1;
            }
            if play.timeouts[colour] >= TIMEOUTS_TO_LOSE {
                if !seat.help.time {
                    return Vec::from_iter(self.end(Ending::TimedOut { loser: colour }));
                }
                (seat.help.time, play.timeouts[colour]) = (false, 0);
            }
            play.app_moves[colour] += 1;
        }
        self.play_for_them();
        self.after_move(None, clock)
    }

    fn play_for_them(&mut self) {
        let ply = self.game.moves().len();
        // Seeded from the stored state, so that hibernating changes nothing.
        let seed = u64::from(self.seed) << 32 ^ (u64::from(self.number) << 6 | ply as u64);
        let square = timeout_move(self.game.position(), &mut fastrand::Rng::with_seed(seed));
        if square.is_some_and(|square| self.game.play(square).is_ok()) {
            self.auto_plies.push(ply as u8);
        }
    }
}
