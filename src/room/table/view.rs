//! A table as pages see it.

use super::{Clock, Table, requests::Undo};
use crate::{
    limits::{GUESSERS_NAMED, Ms},
    protocol::{Guesser, Phase, SeatView, TableView},
    rules::{ByColour, Colour, SquareSet},
};

impl Table {
    pub fn view(&self, clock: &Clock, shows_dots: bool, series: ByColour<u32>) -> TableView {
        let Self { game, auto_plies, play, result, .. } = self;
        let pause = play.and(self.pause);
        let countdown = match self.running_play().filter(|_| pause.is_none()) {
            Some(play) => Some((play.turn_ends, play.turn_ends.saturating_sub(play.turn_began))),
            None => self.ready_timer.running_until().map(|due| (due, clock.ready_ms)),
        };
        let last_by = game.last().map(|last| last.by);
        let last_was_auto =
            auto_plies.last().is_some_and(|&ply| usize::from(ply) + 1 == game.moves().len());
        TableView {
            game: self.number(),
            phase: self.phase(),
            kaala: self.seated().kaala,
            safed: self.seated().safed,
            board: game.board(),
            start: game.start().prefix(),
            moves: game.transcript(),
            turn: play.and(game.turn()),
            legal: if shows_dots && self.running_play().is_some() {
                game.legal()
            } else {
                SquareSet::EMPTY
            },
            flipped: game.flipped(),
            ms_left: countdown.map(|(ends, _)| ms_until(ends, clock.now)),
            ms_total: countdown.map(|(_, total)| ms_until(total, 0)),
            result: *result,
            seats: ByColour::from_fn(|colour| {
                self.seat_view(colour, self.time_for_holds(clock.now))
            }),
            auto: last_by.filter(|_| last_was_auto),
            auto_plies: if result.is_some() { auto_plies.clone() } else { Vec::new() },
            passed: game.passed(),
            offer: play.and_then(|play| play.offer),
            forfeited: play.and_then(|play| play.forfeited),
            break_after: self.break_after,
            break_due: None,
            series,
            paused: pause.is_some(),
            pause_ms: pause.map(|pause| ms_until(pause.ends, clock.now)),
            pause_asked: play.is_some_and(|play| play.pause_asked),
            pauses_used: play.map_or(0, |play| play.pauses),
            undo: last_by.filter(|&by| {
                !clock.terms.is_round()
                    && self.running_play().is_some_and(|play| self.may_ask_undo(by, &play).is_ok())
            }),
            undo_asked: last_by.filter(|_| play.is_some_and(|play| play.undo == Undo::Asked)),
            in_round: clock.terms.is_round() && self.pair().is_some(),
            calls_off: self.would_be_called_off(clock),
            guessers: self
                .guesses
                .best_first()
                .iter()
                .take(if result.is_some() { GUESSERS_NAMED } else { 0 })
                .map(|&(person, right)| Guesser { person, right })
                .collect(),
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
        let play = self.play.unwrap_or_default();
        self.seats[colour].map_or_else(SeatView::default, |seat| SeatView {
            ready: seat.ready,
            streak: seat.streak,
            timeouts: play.timeouts[colour],
            held_ms: seat.held_until.map(|until| ms_until(until, now)),
            offer_spent: play.offer_spent[colour],
            offer_declined: play.offer_declined[colour],
            app_moves: play.app_moves[colour],
            help: seat.help,
            time_request: seat.time_request,
        })
    }
}

fn ms_until(moment: Ms, now: Ms) -> u32 {
    u32::try_from(moment.saturating_sub(now)).unwrap_or(u32::MAX)
}
