//! Which view goes to which connections. Each is sent when it differs from what they were last
//! sent. It only reads the state.
//!
//! There is one stream, the lean one. `whole` turns it into whole snapshots for those who want them.
//!
//! | Topic   | Goes to             |
//! | ------- | ------------------- |
//! | `room`  | everyone            |
//! | `you`   | one connection      |
//! | `table` | those at that board |
//! | `voice` | every person        |
//! | `slow`  | a game's players    |

pub mod answers;
pub mod slow;
mod stream;
mod tables;
mod views;
mod whole;
mod you;

pub use views::{door as door_view, table as table_view};

use std::collections::BTreeMap;

use super::{
    audience::Batch,
    ids::{ConnectionId, TableId},
    outbox::Outbox,
    presence::Role,
    state::State,
    table::Clock,
    voice::CallView,
};
use crate::{
    limits::Ms,
    protocol::{PersonId, RoomView, YouView},
};
use stream::Stream;
use whole::WholeSnapshots;
use you::YouViews;

pub struct Publisher {
    /// It follows from the state, so none of it is stored.
    last_sent: Views,
    /// Pages may have missed something, so `last_sent` cannot be trusted.
    must_resend: bool,
    whole: WholeSnapshots,
}

/// What every connection should be showing, apart from the boards themselves.
struct Views {
    listeners: BTreeMap<ConnectionId, Listener>,
    /// Those that wait outside, which are sent nothing else.
    outside: BTreeMap<ConnectionId, YouView>,
    room: RoomView,
    call: CallView,
}

struct Listener {
    board: TableId,
    /// `None` for a display.
    person: Option<(PersonId, YouView)>,
}

impl Listener {
    fn is(&self, person: PersonId) -> bool {
        self.person.as_ref().is_some_and(|(id, _)| *id == person)
    }
}

impl Views {
    fn of(state: &State, now: Ms) -> Self {
        let (room, who_watches_what) = (views::room(state, now), state.who_watches_what());
        let you = YouViews::new(state, &room, now);
        let (mut listeners, mut outside) = (BTreeMap::new(), BTreeMap::new());
        for (connection, role) in state.presence.roles() {
            if let Some(tab) = state.presence.tab(connection) {
                let person = Some((tab.person, you.inside(tab)));
                listeners.insert(
                    connection,
                    Listener { board: who_watches_what.board_of(tab.person), person },
                );
            } else if let Role::Outside(token) = role {
                outside.insert(connection, you.outside(token));
            } else {
                listeners.insert(
                    connection,
                    Listener { board: who_watches_what.featured, person: None },
                );
            }
        }
        let call =
            CallView::new(&state.voice, &state.microphones, &who_watches_what.speaking_rights());
        Self { listeners, outside, room, call }
    }
}

impl Publisher {
    pub fn new(state: &State) -> Self {
        // Countdowns are compared by when they end, so the time does not matter here.
        Self {
            last_sent: Views::of(state, 0),
            must_resend: false,
            whole: WholeSnapshots::default(),
        }
    }

    pub fn resend_everything(&mut self) {
        self.must_resend = true;
    }

    pub fn next_deadline(&self) -> Option<Ms> {
        self.whole.next_deadline()
    }

    /// Adds to the outbox's `send` whatever follows from the change of state.
    pub fn publish(
        &mut self,
        before: &State,
        state: &State,
        batches: BTreeMap<TableId, Batch>,
        clock: &Clock,
        outbox: &mut Outbox,
    ) {
        let resends = std::mem::take(&mut self.must_resend);
        let is_only_play = state.differs_only_in_play(before)
            && outbox.welcomed.is_empty()
            && !resends
            && self.whole.next_deadline().is_none();
        let rebuilt = (!is_only_play).then(|| Views::of(state, clock.now));
        let (was, views) = (&self.last_sent, rebuilt.as_ref().unwrap_or(&self.last_sent));
        let Outbox { effects, welcomed, results, announcements, .. } = outbox;
        let mut stream = Stream { before, state, was, views, welcomed, resends, effects };
        stream.send_slow_games(clock.now);
        if is_only_play {
            stream.send_changed_tables(clock);
        } else {
            stream.send_snapshots(results, clock);
        }
        announcements.drain(..).for_each(|(to, notice)| stream.announce(to, notice));
        batches.into_iter().for_each(|(board, batch)| stream.send_batch(board, batch));
        self.whole.adapt(&mut stream, clock.now);
        if let Some(views) = rebuilt {
            self.last_sent = views;
        }
    }
}
