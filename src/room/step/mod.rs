//! One step of a room: settle what is due, route one input, and pass each subject's events on
//! to the others. This is the only place that changes more than one subject, and it can do so
//! only through their methods.

mod browsers;
mod claiming;
mod commands;
mod consequences;
mod door;
mod forwarding;
mod hosting;
mod metering;
mod presence;
mod sitting;
mod talking;
mod timers;
mod watching;

pub use timers::next_timer;

use super::{
    Config, ConnectionId, Effects, Input, Room, Socket,
    audience::Gathering,
    outcome::Outcome,
    publish::Occasions,
    state::{Role, State},
    table::Clock,
    throttle::Throttle,
};
use crate::{
    limits::Ms,
    protocol::{Command, CommandId, EarlierPerson, Notice, Refusal},
};

pub struct Step<'a> {
    now: Ms,
    config: Config,
    can_forward: bool,
    state: &'a mut State,
    previous: &'a State,
    throttle: &'a mut Throttle,
    gathering: &'a mut Gathering,
    sockets: &'a dyn Fn() -> Vec<Socket>,
    input: Input<'a>,
    entropy: &'a mut Option<[u8; 16]>,
    awaiting_hello: &'a mut Vec<Socket>,
    has_dropped_silent: bool,
    occasions: Occasions,
    effects: Effects,
}

impl Step<'_> {
    /// Returns the effects, apart from saving and snapshots, and what else must be published.
    pub fn run(
        room: &mut Room,
        now: Ms,
        input: Input,
        sockets: &dyn Fn() -> Vec<Socket>,
    ) -> (Effects, Occasions) {
        let mut step = Step {
            now,
            config: room.config,
            can_forward: room.can_forward,
            state: &mut room.state,
            previous: &room.previous,
            throttle: &mut room.throttle,
            gathering: &mut room.gathering,
            sockets,
            input,
            entropy: &mut room.entropy,
            awaiting_hello: &mut room.awaiting_hello,
            has_dropped_silent: false,
            occasions: Occasions::default(),
            effects: Effects::default(),
        };
        if room.publisher.is_none() {
            step.recover_from_any_restart();
        }
        step.fire_due_timers();
        if !step.effects.expired {
            step.take_input();
            step.draw_consequences();
            step.cut_ended_sessions();
        }
        step.awaiting_hello.retain(|socket| step.state.role_of(socket.id).is_none());
        (step.effects, step.occasions)
    }

    fn take_input(&mut self) {
        match self.input {
            Input::Opened(_) | Input::Tick => self.drop_silent_connections(),
            Input::Closed(connection) => {
                self.lose_connection(connection, self.now);
                self.count_rows_towards_ceiling();
            }
            Input::Errand(errand, result) => self.finish_errand(errand, result),
            Input::Binary(connection) => self.refuse(connection, Refusal::Binary),
            Input::Text(connection, text) => {
                let Err(reason) = self.read(connection, text) else { return };
                let reason = self.count_refusal(connection).err().unwrap_or(reason);
                self.refuse_command(reason, Vec::new());
            }
        }
    }

    fn read(&mut self, connection: ConnectionId, text: &str) -> Outcome {
        match (Command::parse(text)?, self.state.role_of(connection)) {
            (command, Some(Role::Person(tab))) => match self.meter_for(&command, tab.person) {
                Some(meter) => self.metered(meter, &mut |step| step.route(&tab, &command)),
                None => self.route(&tab, &command),
            },
            (command, Some(Role::Display)) => self.serve_display(connection, &command),
            (Command::CancelClaim, Some(Role::Waiting)) => self.cancel_claim(connection),
            (Command::Hello(hello), _) => self.hello(connection, &hello),
            _ => Err(Refusal::HelloFirst),
        }
    }

    fn clock(&self) -> Clock {
        self.config.clock(self.now, self.state.hosting.settings().relaxed)
    }

    fn tell(&mut self, connection: ConnectionId, notice: Notice) {
        self.effects.tell(vec![connection], notice);
    }

    /// Refuses the command that is this step's input.
    fn refuse_command(&mut self, reason: Refusal, earlier: Vec<EarlierPerson>) {
        let Input::Text(connection, text) = self.input else { return };
        self.tell(connection, Notice::Refused { reason, earlier, id: CommandId::of(text) });
        self.close_if_final(connection, reason);
    }

    fn refuse(&mut self, connection: ConnectionId, reason: Refusal) {
        self.tell(connection, Notice::refused(reason));
        self.close_if_final(connection, reason);
    }

    fn close_if_final(&mut self, connection: ConnectionId, reason: Refusal) {
        if let Some(code) = reason.close_code() {
            self.close(connection, code, self.now);
        }
    }
}
