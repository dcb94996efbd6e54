//! A room as a state machine. It does no I/O: [`Room::step`] takes the time and one input, and
//! returns what to save, send and close. [`Room::next_wake`] says when it wants its next tick.
//!
//! Each subject holds its own types, rules and next deadline. `step` routes an input to one and
//! passes its events on to the others. `stored` and `publish` then work out what to save and send
//! from what changed, so no rule can forget either.

mod admission;
mod alarm;
mod audience;
mod calling;
mod config;
mod draw_offer;
mod errand;
mod event;
mod ids;
mod io;
mod outbox;
mod outcome;
mod people;
mod presence;
mod publish;
mod rates;
mod scores;
mod seating;
mod shared;
mod sitting;
mod slow;
mod state;
mod step;
mod stored;
mod table;
mod voice;

pub use alarm::Alarm;
pub use calling::{Push, Pushed};
pub use config::Config;
pub use errand::{Done, Errand, Failure, Task};
pub use ids::ConnectionId;
pub use io::{Attachments, Delivery, Effects, Input, Platform, Record, Records, Socket};
pub use scores::points;
pub use stored::Unreadable;

use crate::{
    limits::Ms,
    protocol::{DoorView, PersonId, Token, Turns},
};
use audience::Batches;
use presence::Watchdog;
use publish::Publisher;
use rates::Throttle;
use state::State;
use step::Step;
use stored::{Loaded, Saver};

pub struct Room {
    config: Config,
    state: State,
    /// The state as it was last saved and published.
    previous: State,
    throttle: Throttle,
    watchdog: Watchdog,
    batches: Batches,
    publisher: Publisher,
    saver: Saver,
    /// Connections may have gone unnoticed, and pages may have missed a change.
    is_recovering: bool,
}

impl Room {
    /// A new room and the records that make it exist. `seed` varies the moves that the app plays.
    pub fn create(config: Config, now: Ms, seed: u32) -> (Self, Vec<Record>) {
        let (loaded, records) = stored::create(State::new(now, seed));
        (Self::wake(config, loaded), records)
    }

    /// The room in storage, if there is one, with the connections that outlived its memory.
    pub fn load(
        config: Config,
        records: &Records,
        attachments: Attachments,
    ) -> Result<Option<Self>, Unreadable> {
        Ok(stored::load(records, attachments)?.map(|loaded| Self::wake(config, loaded)))
    }

    fn wake(config: Config, Loaded { state, throttle, saver, lost_memory }: Loaded) -> Self {
        Self {
            config,
            previous: state.clone(),
            publisher: Publisher::new(&state),
            state,
            throttle,
            watchdog: Watchdog::default(),
            batches: Batches::default(),
            saver,
            is_recovering: lost_memory,
        }
    }

    /// For a room that was loaded after a failed step. Its next step sends everyone everything.
    pub fn note_failure(&mut self) {
        self.is_recovering = true;
    }

    /// Settles everything that is due, then takes the input.
    ///
    /// If the effects cannot be saved, send none of them and load the room again.
    pub fn step(&mut self, now: Ms, input: Input, platform: &dyn Platform) -> Effects {
        let mut outbox = Step::run(self, now, input, platform);
        let Self { config, state, previous, throttle, batches, publisher, saver, .. } = self;
        if outbox.effects.expired {
            return outbox.effects;
        }
        if std::mem::take(&mut self.is_recovering) {
            publisher.resend_everything();
        }
        publisher.publish(previous, state, batches.take_due(now), &config.clock(now), &mut outbox);
        let mut effects = outbox.effects;
        saver.save_records(previous, state, throttle, now, &mut effects);
        let needs_memory = publisher.next_deadline().or(state.voice.next_deadline()).is_some();
        saver.save_attachments(previous, state, needs_memory, &mut effects);
        previous.clone_from(state);
        effects
    }

    /// Derived from the state, so there is no timer to cancel and an early tick is harmless.
    pub fn next_wake(&self) -> Ms {
        step::next_deadline(&self.state, &self.config).0
    }

    /// A tick that is soon, and that concerns only what is in memory. It needs no alarm, and so no row.
    pub fn next_wake_in_memory(&self) -> Option<Ms> {
        let Self { state, watchdog, batches, publisher, .. } = self;
        let deadlines = [
            watchdog.next_deadline(),
            batches.next_deadline(),
            publisher.next_deadline(),
            state.voice.next_deadline(),
        ];
        deadlines.into_iter().flatten().min()
    }

    /// Who has this token, unless they have been removed.
    pub fn holder_of(&self, token: &Token) -> Option<PersonId> {
        self.state.people.holder_of(token).filter(|one| !one.is_removed()).map(|one| one.id())
    }

    pub fn turns(&self, token: &Token) -> Turns {
        publish::slow::turns(&self.state, token)
    }

    pub fn door(&self, now: Ms, sockets: &[Socket]) -> DoorView {
        publish::door_view(&self.state, now, sockets)
    }
}
