//! One step of a room: settle what is due, route one input, and pass each subject's events on to
//! the others. It has no rule of its own.

mod borrowing;
mod commands;
mod deadlines;
mod events;

pub use deadlines::next_deadline;

use super::{
    Config, ConnectionId, Input, Platform, Room,
    audience::Batches,
    outbox::Outbox,
    outcome::Outcome,
    presence::{Role, Watchdog},
    rates::{Meter, Throttle},
    state::State,
    table::Clock,
};
use crate::{
    limits::Ms,
    protocol::{Command, Message, Notice, Refusal, close},
};

pub struct Step<'a> {
    now: Ms,
    config: Config,
    platform: &'a dyn Platform,
    state: &'a mut State,
    previous: &'a State,
    throttle: &'a mut Throttle,
    batches: &'a mut Batches,
    out: Outbox,
}

impl Step<'_> {
    pub fn run(room: &mut Room, now: Ms, input: Input, platform: &dyn Platform) -> Outbox {
        let Room { config, state, previous, throttle, watchdog, batches, is_recovering, .. } = room;
        let (config, out) = (*config, Outbox::default());
        let mut step = Step { now, config, platform, state, previous, throttle, batches, out };
        step.catch_up(input, watchdog, *is_recovering);
        if !step.out.effects.expired {
            step.take_input(input);
            step.finish(input, watchdog);
        }
        step.out
    }

    fn take_input(&mut self, input: Input) {
        match input {
            Input::Opened(_) | Input::Tick => {}
            Input::Text(connection, text) => self.take_message(connection, Message::parse(text)),
            Input::Binary(connection) => {
                self.state.presence.dismiss(connection, Refusal::Binary, self.now, &mut self.out)
            }
            Input::Closed(connection) => {
                self.state.presence.lose(connection, self.now, &mut self.out);
                self.charge_if_saved(Meter::RoomRows);
            }
            Input::Errand(errand, result) => {
                let before = &self.previous.voice;
                self.call().finish_errand(errand, result, before);
                self.charge_if_saved(Meter::RoomRows);
            }
        }
    }

    fn take_message(&mut self, connection: ConnectionId, Message { id, command }: Message) {
        let outcome =
            command.as_ref().map_err(|&reason| reason).and_then(|one| self.route(connection, one));
        let Err(reason) = outcome else { return };
        let (earlier, try_later) = match &command {
            Ok(Command::Hello(hello)) if self.state.presence.tab(connection).is_none() => {
                let is_busy = matches!(reason, Refusal::RateLimited | Refusal::RoomBusy);
                (self.door().earlier_people(hello, reason), is_busy.then_some(close::TRY_LATER))
            }
            _ => (Vec::new(), None),
        };
        let is_inside = self.state.presence.tab(connection).is_some();
        let refusals = if is_inside { Meter::Refusals } else { Meter::RefusalsOutside };
        let reason =
            self.metered(refusals(connection), |_| Ok(())).map_or(Refusal::Flooding, |()| reason);
        self.out.tell([connection], Notice::Refused { reason, earlier, id });
        if let Some(code) = reason.close_code().or(try_later) {
            self.state.presence.close(connection, code, self.now, &mut self.out);
        }
    }

    fn route(&mut self, connection: ConnectionId, command: &Command) -> Outcome {
        if let Some(tab) = self.state.presence.tab(connection) {
            return match Meter::of(command, tab.person, &self.state.tables, &self.state.microphones)
            {
                Some(meter) => self.metered(meter, |step| step.route_from_person(tab, command)),
                None => self.route_from_person(tab, command),
            };
        }
        match (self.state.presence.role_of(connection), command) {
            (Some(Role::Display(_)), _) => self
                .metered(Meter::DisplayRequests(connection), |step| {
                    step.route_from_display(connection, command)
                }),
            (Some(Role::Outside(_)), Command::CancelClaim) => self.door().cancel_claim(connection),
            (_, Command::Hello(hello)) => {
                let caller = self.door().identify(connection, hello)?;
                let meter = caller.person().map_or(Meter::Newcomers, Meter::Reconnects);
                self.metered(meter, |step| step.door().admit(&caller))
            }
            _ => Err(Refusal::HelloFirst),
        }
    }

    /// Runs a rule if the meter allows one more, and counts it only if it was carried out.
    fn metered(&mut self, meter: Meter, rule: impl FnOnce(&mut Self) -> Outcome) -> Outcome {
        if !self.config.rate_limits {
            return rule(self);
        }
        let has_reserve = matches!(meter, Meter::OtherCommands(person) | Meter::Reconnects(person)
            if self.state.hosting.is_host_or_maker(person) || self.state.tables.of(person).is_some());
        let rows = self.throttle.check(meter, has_reserve, self.now)?;
        rule(self)?;
        self.throttle.spend(meter, self.now);
        rows.into_iter().for_each(|rows| self.throttle.spend_if_saved(rows));
        Ok(())
    }

    fn charge_if_saved(&mut self, meter: Meter) {
        if self.config.rate_limits {
            self.throttle.spend_if_saved(meter);
        }
    }

    fn finish(&mut self, input: Input, watchdog: &mut Watchdog) {
        self.pass_on_events();
        if !self.state.differs_only_in_play(self.previous) {
            self.settle();
            let before = self.previous;
            self.call().cut_ended_sessions(&before.voice, &before.microphones);
            watchdog.look_next_time();
        }
        let closed = input.connection().filter(|_| matches!(input, Input::Closed(_)));
        watchdog.end_step(&self.state.presence, closed, &self.out);
    }

    fn clock(&self) -> Clock {
        self.config.clock(self.now).under(self.state.hosting.settings())
    }
}
