//! A room as a state machine. It does no I/O: [`Room::step`] takes the time and one input, and
//! returns what to save, send and close. [`Room::next_wake`] says when it wants its next tick.
//!
//! Each subject (`people`, `table`, `seating`, `scores`, `audience`, `voice`) owns its state and is tested
//! alone. Only `step` changes more than one. `stored` and `publish` then work out what to save
//! and send from what changed, so no rule can forget either.

mod alarm;
mod audience;
mod config;
mod io;
mod outcome;
mod people;
mod publish;
mod scores;
mod seating;
mod shared;
mod state;
mod step;
mod stored;
mod table;
mod throttle;
mod voice;

pub use alarm::Alarm;
pub use config::Config;
pub use io::{ConnectionId, Delivery, Effects, Input, Memo, Socket};
pub use scores::points;
pub use stored::{Record, Unreadable};
pub use voice::{Done, Errand, Failure, Task};

use crate::{
    limits::{HELLO_WITHIN_MS, Ms},
    protocol::DoorView,
};
use audience::Gathering;
use publish::Publisher;
use state::State;
use step::Step;
use throttle::Throttle;

pub struct Room {
    config: Config,
    can_forward: bool,
    state: State,
    /// The state as it was last saved and told.
    previous: State,
    throttle: Throttle,
    gathering: Gathering,
    /// Made by the first step after waking, once the sockets' memos have been recalled.
    publisher: Option<Publisher>,
    /// Storage still holds an older format, which the next save replaces whole.
    needs_rewrite: bool,
    entropy: Option<[u8; 16]>,
    awaiting_hello: Vec<Socket>,
}

impl Room {
    /// A new room and the records that make it exist. `seed` varies the moves that the app plays.
    pub fn create(config: Config, now: Ms, seed: u32) -> (Self, Vec<Record>) {
        let mut room = Self::wake(config, State::new(now, seed), Throttle::default(), false);
        let records = stored::save(&State::new(0, 0), &room.state, true, &mut room.throttle, now);
        (room, records)
    }

    /// The room in storage, if there is one. `read` gives the JSON under a record's key.
    pub fn load(
        config: Config,
        read: impl Fn(&str) -> Option<String>,
    ) -> Result<Option<Self>, Unreadable> {
        let loaded = stored::load(&read)?;
        Ok(loaded.map(|room| Self::wake(config, room.state, room.throttle, room.was_migrated)))
    }

    fn wake(config: Config, state: State, throttle: Throttle, needs_rewrite: bool) -> Self {
        Self {
            config,
            can_forward: false,
            previous: state.clone(),
            state,
            throttle,
            gathering: Gathering::default(),
            publisher: None,
            needs_rewrite,
            entropy: None,
            awaiting_hello: Vec::new(),
        }
    }

    /// Between loading and the first step, for each socket that remembers anything.
    pub fn recall(&mut self, connection: ConnectionId, memo: Memo) {
        if let Some(person) = self.state.people.tab(connection).map(|tab| tab.person) {
            self.state.recall(person, memo);
            self.previous.watchers = self.state.watchers.clone();
            self.previous.microphones = self.state.microphones.clone();
        }
    }

    /// Before the first step: whether there is a forwarding server to run `Effects::errands`.
    pub fn set_can_forward(&mut self, can_forward: bool) {
        self.can_forward = can_forward;
    }

    pub fn needs_entropy(&self) -> bool {
        self.entropy.is_none()
    }

    /// Random bytes for the next secret that the room has to make.
    pub fn offer_entropy(&mut self, bytes: [u8; 16]) {
        self.entropy = Some(bytes);
    }

    /// Settles everything that is due, then takes the input. `sockets` lists the open
    /// connections as they were before this input; it is called only when the room needs them.
    ///
    /// If the effects cannot be saved, send none of them and load the room again.
    pub fn step(&mut self, now: Ms, input: Input, sockets: &dyn Fn() -> Vec<Socket>) -> Effects {
        let (mut effects, occasions) = Step::run(self, now, input, sockets);
        if effects.expired {
            return effects;
        }
        let Self { config, state, previous, throttle, gathering, .. } = self;
        let publisher = self.publisher.get_or_insert_with(|| Publisher::new(previous, now));
        publisher.publish(previous, state, occasions, &config.clock(now, false), &mut effects);
        for gathered in gathering.take_due(now) {
            publisher.send_gathered(gathered, state, &mut effects);
        }
        effects.save = stored::save(previous, state, self.needs_rewrite, throttle, now);
        self.needs_rewrite &= effects.save.is_empty();
        throttle.end_step();
        previous.clone_from(state);
        effects
    }

    /// Derived from the state, so there is no timer to cancel and an early tick is harmless.
    pub fn next_wake(&self) -> Ms {
        let (due, _) = step::next_timer(&self.state, &self.config);
        self.state.announce_at.map_or(due, |announce_at| announce_at.min(due))
    }

    /// A tick that is soon, and that concerns only what is in memory. It needs no alarm, and so no row.
    pub fn next_wake_in_memory(&self) -> Option<Ms> {
        let hellos = self.awaiting_hello.iter().map(|socket| socket.opened_at + HELLO_WITHIN_MS);
        hellos.chain(self.gathering.due_at()).min()
    }

    pub fn door(&self, now: Ms, sockets: &[Socket]) -> DoorView {
        publish::door_view(&self.state, now, sockets)
    }
}
