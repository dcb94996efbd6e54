//! A table's deadlines. They are derived from its state, so there is never one to cancel.

use super::{Event, Table, ending::Ending};
use crate::{
    engine::timeout_move,
    limits::{EXTENSION_MS, HELP_TIME_FACTOR, Ms, ROOM_LATE_MS, TIMEOUTS_TO_LOSE},
    protocol::PersonId,
    room::stored::form::Play,
    rules::Colour,
};

/// The time, and the length of whatever begins now.
#[derive(Clone, Copy)]
pub struct Clock {
    pub now: Ms,
    pub move_ms: Ms,
    pub hold_ms: Ms,
    pub ready_ms: Ms,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Timer {
    Hold(Colour),
    Turn,
    Pause,
    Ready,
}

/// A turn that has run out.
pub struct Turn {
    pub player: PersonId,
    pub began: Ms,
    pub ended: Ms,
}

impl Table {
    /// Of two that are due together, the one listed first.
    pub fn next_timer(&self) -> Option<(Ms, Timer)> {
        if let Some(pause) = self.state.pause {
            return Some((pause.ends, Timer::Pause));
        }
        let hold = |colour| Some((self.state.seats[colour]?.held_until?, Timer::Hold(colour)));
        let turn = self.running_play().map(|play| (play.turn_ends, Timer::Turn));
        let ready = self.state.readying.due.map(|due| (due, Timer::Ready));
        let timers = [hold(Colour::Kaala), hold(Colour::Safed), turn, ready];
        timers.into_iter().flatten().min_by_key(|&(due, _)| due)
    }

    /// `was_reachable` says whether a player could have moved at any time in their turn.
    pub fn fire(
        &mut self,
        timer: Timer,
        clock: &Clock,
        was_reachable: &dyn Fn(Turn) -> bool,
    ) -> Option<Event> {
        match timer {
            Timer::Hold(colour) => self.hold_ran_out(colour),
            Timer::Turn => self.turn_ran_out(clock, was_reachable),
            Timer::Pause => {
                self.end_pause(clock);
                None
            }
            Timer::Ready => {
                self.state.readying.due = None;
                Some(Event::MissedReady(self.yet_to_tap()))
            }
        }
    }

    /// After the server's restart, which is no player's fault.
    pub fn begin_timers_afresh(&mut self, clock: &Clock) {
        let until = self.time_for_holds(clock.now) + clock.hold_ms;
        for colour in Colour::BOTH {
            if let Some(seat) = &mut self.state.seats[colour] {
                seat.held_until = seat.held_until.and(Some(until));
                seat.hold_extended = false;
            }
        }
        self.begin_turn(clock);
        self.state.readying.due = None;
    }

    /// The server's own absence costs nobody anything, so whatever is overdue is put off, once.
    pub fn extend_overdue_timers(&mut self, clock: &Clock) {
        if self.state.pause.is_some() {
            return;
        }
        let now = clock.now;
        let state = &mut self.state;
        let mut extend = |due: &mut Ms, was_extended: &mut bool, length: Ms| {
            let is_overdue = now > *due + ROOM_LATE_MS && !*was_extended;
            if is_overdue {
                (*due, *was_extended, state.resumed_at) =
                    (now + length.min(EXTENSION_MS), true, now);
            }
            is_overdue
        };
        for seat in state.seats.filled_mut() {
            if let Some(due) = &mut seat.held_until {
                extend(due, &mut seat.hold_extended, clock.hold_ms);
            }
        }
        if let Some(due) = &mut state.readying.due {
            extend(due, &mut state.readying.extended, clock.ready_ms);
        }
        if let Some(play) = state.play.as_mut().filter(|play| play.forfeited.is_none()) {
            let length = play.turn_ends.saturating_sub(play.turn_began);
            if extend(&mut play.turn_ends, &mut play.turn_extended, length) {
                play.turn_began = now;
            }
        }
    }

    /// When it last found that the room had been absent.
    pub fn resumed_at(&self) -> Ms {
        self.state.resumed_at
    }

    /// The game in play, unless its clock has stopped.
    pub(super) fn running_play(&self) -> Option<Play> {
        self.state.play.filter(|play| play.forfeited.is_none())
    }

    pub(super) fn begin_turn(&mut self, clock: &Clock) {
        let has_time = self.state.game.turn().is_some_and(|colour| self.help_of(colour).time);
        let length = clock.move_ms * if has_time { HELP_TIME_FACTOR } else { 1 };
        if let Some(play) = &mut self.state.play {
            (play.turn_began, play.turn_ends) = (clock.now, clock.now + length);
            play.turn_extended = false;
        }
    }

    fn turn_ran_out(
        &mut self,
        clock: &Clock,
        was_reachable: &dyn Fn(Turn) -> bool,
    ) -> Option<Event> {
        let Some(colour) = self.state.game.turn() else { return self.end(Ending::NoMoves) };
        let player = self.pair()?[colour];
        let play = self.state.play.as_mut()?;
        // Neither the network nor a late room ever loses anyone a game.
        if !play.turn_extended
            && was_reachable(Turn { player, began: play.turn_began, ended: play.turn_ends })
        {
            play.timeouts[colour] += 1;
        }
        if play.timeouts[colour] >= TIMEOUTS_TO_LOSE {
            if !std::mem::take(&mut self.state.seats[colour].as_mut()?.help.time) {
                return self.end(Ending::TimedOut { loser: colour });
            }
            play.timeouts[colour] = 0;
        }
        let ply = self.state.game.moves().len();
        // Seeded from the stored state, so that hibernating changes nothing.
        let seed =
            u64::from(self.state.seed) << 32 ^ (u64::from(self.state.number) << 6 | ply as u64);
        let square = timeout_move(self.state.game.position(), &mut fastrand::Rng::with_seed(seed));
        if square.is_some_and(|square| self.state.game.play(square).is_ok()) {
            self.state.auto_plies.push(ply as u8);
        }
        self.after_move(clock)
    }
}
