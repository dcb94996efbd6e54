//! How a board's rules differ in Sab khelo and in a tournament's round.

use serde::{Deserialize, Serialize};

use super::{Clock, Table, play::Play};
use crate::{
    limits::{CALL_OFF_BEFORE_MOVE, Ms, QUICK_MOVE_MS, reserve_ms},
    protocol::Refusal,
    room::{
        event::Event,
        outcome::{Outcome, require},
        scores::Ending,
    },
    rules::{ByColour, Colour},
};

#[derive(Clone, Copy, PartialEq)]
pub enum Terms {
    Usual,
    /// Games come as fast as they end, so one that is given up at once must earn nothing.
    SabKhelo,
    Round {
        ends: Ms,
    },
}

impl Terms {
    pub(super) fn is_round(self) -> bool {
        matches!(self, Self::Round { .. })
    }

    /// For a pause, a take-back and Madad, any of which could make a round late.
    pub(super) fn allow_favours(self) -> Outcome {
        require(!self.is_round(), Refusal::NotInATournament)
    }

    /// For a game that starts now.
    pub(super) fn reserves(self, now: Ms) -> Option<Reserves> {
        let Self::Round { ends } = self else { return None };
        let left = ByColour::from_fn(|_| reserve_ms(ends.saturating_sub(now)));
        Some(Reserves { left, round_ends: ends })
    }
}

/// The time that each has beyond a quick move, for the rest of a tournament's game.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Reserves {
    left: ByColour<Ms>,
    pub round_ends: Ms,
}

impl Play {
    pub(super) fn longest_turn(&self, colour: Colour) -> Ms {
        self.reserves.map_or(Ms::MAX, |reserves| QUICK_MOVE_MS + reserves.left[colour])
    }

    /// For the turn that ends now.
    pub(super) fn draw_on_reserve(&mut self, colour: Colour, now: Ms) {
        let overtime = now.saturating_sub(self.turn_began + QUICK_MOVE_MS);
        if let Some(Reserves { left, .. }) = &mut self.reserves {
            left[colour] = left[colour].saturating_sub(overtime);
        }
    }

    pub(super) fn has_spent_reserve(&self, colour: Colour) -> bool {
        self.reserves.is_some_and(|reserves| reserves.left[colour] == 0)
    }
}

impl Table {
    pub(super) fn would_be_called_off(&self, clock: &Clock) -> bool {
        clock.terms == Terms::SabKhelo && self.is_playing() && self.ply() < CALL_OFF_BEFORE_MOVE
    }

    /// For the endings that players choose.
    pub(super) fn give_up(&mut self, ending: Ending, clock: &Clock) -> Option<Event> {
        self.end(if self.would_be_called_off(clock) { ending.called_off() } else { ending })
    }
}
