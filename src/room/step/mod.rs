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
    rates::{Charge, Throttle},
    state::State,
    table::Clock,
};
use crate::{
    limits::Ms,
    protocol::{Command, Message, Notice, Refusal},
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
                self.state.presence.lose(connection, self.now, &mut self.out)
            }
            Input::Pushed(outcomes) => self.caller().finish_batch(outcomes),
            Input::StopTelling(token) => self.caller().stop_telling(token),
            Input::Errand(errand, result) => {
                let before = &self.previous.voice;
                self.call().finish_errand(errand, result, before);
            }
        }
    }

    fn take_message(&mut self, connection: ConnectionId, Message { id, command }: Message) {
        let outcome =
            command.as_ref().map_err(|&reason| reason).and_then(|one| self.route(connection, one));
        let Err(reason) = outcome else { return };
        let is_inside = self.state.presence.tab(connection).is_some();
        let (earlier, close_code) = match &command {
            Ok(Command::Hello(hello)) if !is_inside => self.door().turn_away(hello, reason),
            _ => (Vec::new(), None),
        };
        let counted = self.metered(Charge::for_refusal(connection, is_inside), |_| Ok(()));
        let reason = if counted.is_ok() { reason } else { Refusal::Flooding };
        self.out.tell([connection], Notice::Refused { reason, earlier, id });
        if let Some(code) = reason.close_code().or(close_code) {
            self.state.presence.close(connection, code, self.now, &mut self.out);
        }
    }

    fn route(&mut self, connection: ConnectionId, command: &Command) -> Outcome {
        if let Some(tab) = self.state.presence.tab(connection) {
            let charge =
                Charge::for_command(command, tab.person, self.state.microphones.is_on(tab.person));
            return self.metered(charge, |step| step.route_from_person(tab, command));
        }
        match (self.state.presence.role_of(connection), command) {
            (Some(Role::Display(_)), _) => self.metered(Charge::for_display(connection), |step| {
                step.route_from_display(connection, command)
            }),
            (Some(Role::Outside(_)), Command::CancelClaim) => self.door().cancel_claim(connection),
            (_, Command::Hello(hello)) => {
                let visitor = self.door().identify(connection, hello)?;
                let charge = Charge::for_hello(self.door().arrival_of(&visitor));
                self.metered(charge, |step| step.door().admit(&visitor))
            }
            _ => Err(Refusal::HelloFirst),
        }
    }

    /// Runs a rule if the allowance covers it, and charges for it only if it was carried out.
    fn metered(
        &mut self,
        charge: Option<Charge>,
        rule: impl FnOnce(&mut Self) -> Outcome,
    ) -> Outcome {
        let Some(charge) = charge.filter(|_| self.config.rate_limits) else { return rule(self) };
        self.throttle.check(charge, self.now)?;
        rule(self)?;
        self.throttle.spend(charge, self.now);
        Ok(())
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
        self.state.clock(self.config.clock(self.now))
    }
}
