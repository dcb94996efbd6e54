//! A table as pages see it.

use super::{Clock, Table};
use crate::{
    limits::Ms,
    protocol::{GameResult, Phase, Reason, SeatView, TableView},
    room::stored::form,
    rules::{ByColour, Colour, SquareSet},
};

impl Table {
    pub fn view(&self, clock: &Clock, shows_dots: bool) -> TableView {
        let form::Table { game, auto_plies, play, result, .. } = &self.state;
        let countdown = match self.running_play() {
            Some(play) => Some((play.turn_ends, play.turn_ends.saturating_sub(play.turn_began))),
            None => self.state.ready_by.map(|ready_by| (ready_by, clock.ready_ms)),
        };
        let last = game.last();
        let last_was_auto =
            auto_plies.last().is_some_and(|&ply| usize::from(ply) + 1 == game.moves().len());
        TableView {
            game: self.number(),
            phase: self.phase(),
            kaala: self.seated().kaala,
            safed: self.seated().safed,
            board: game.board(),
            moves: game.transcript(),
            turn: play.and(game.turn()),
            legal: if shows_dots && self.running_play().is_some() {
                game.legal()
            } else {
                SquareSet::EMPTY
            },
            flipped: last.map_or(SquareSet::EMPTY, |last| last.flipped),
            ms_left: countdown.map(|(ends, _)| ms_until(ends, clock.now)),
            ms_total: countdown.map(|(_, total)| ms_until(total, 0)),
            result: result.map(GameResult::from),
            seats: ByColour::from_fn(|colour| self.seat_view(colour, clock.now)),
            auto: last.filter(|_| last_was_auto).map(|last| last.by),
            auto_plies: if result.is_some() { auto_plies.clone() } else { Vec::new() },
            passed: last.filter(|last| last.forced_pass).map(|last| !last.by),
            offer: play.and_then(|play| play.offer),
            forfeited: play.and_then(|play| play.forfeited),
            break_after: self.state.break_after,
        }
    }

    fn phase(&self) -> Phase {
        match (self.is_playing(), self.pair()) {
            (true, _) => Phase::Playing,
            (false, Some(_)) => Phase::Ready,
            (false, None) => Phase::Waiting,
        }
    }

    fn seat_view(&self, colour: Colour, now: Ms) -> SeatView {
        let play = self.state.play.unwrap_or_default();
        self.state.seats[colour].map_or_else(SeatView::default, |seat| SeatView {
            ready: seat.ready,
            streak: seat.streak,
            timeouts: play.timeouts[colour],
            held_ms: seat.held_until.map(|until| ms_until(until, now)),
            offer_spent: play.offer_spent[colour],
        })
    }
}

fn ms_until(moment: Ms, now: Ms) -> u32 {
    u32::try_from(moment.saturating_sub(now)).unwrap_or(u32::MAX)
}

impl From<form::GameResult> for GameResult {
    fn from(form::GameResult { game, reason, winner, players, points }: form::GameResult) -> Self {
        Self { game, reason: reason.into(), winner, players, points }
    }
}

impl From<form::Reason> for Reason {
    fn from(reason: form::Reason) -> Self {
        match reason {
            form::Reason::Count => Self::Count,
            form::Reason::Wipeout => Self::Wipeout,
            form::Reason::Resign => Self::Resign,
            form::Reason::Agreed => Self::Agreed,
            form::Reason::Timeouts => Self::Timeouts,
            form::Reason::Dropped => Self::Dropped,
            form::Reason::Void => Self::Void,
        }
    }
}
