//! Which view goes to which connections. Each view has a topic and an audience, and is sent when
//! it differs from what that audience was last told. It changes no subject.
//!
//! | Topic   | Audience            |
//! | ------- | ------------------- |
//! | `room`  | everyone            |
//! | `you`   | one lean connection |
//! | `table` | those at that board |
//! | `voice` | every person        |

mod audience;
mod room;
mod tables;
mod views;
mod voice;
mod you;

pub use audience::Audience;
pub use views::{
    boards as board_views, door as door_view, person as person_view, table as table_view,
};

use super::{
    ConnectionId, Effects,
    state::State,
    table::{Clock, TableId},
};
use crate::{
    limits::Ms,
    protocol::{Notice, PersonId, RoomView, TableView, YouView},
};

/// What happened in a step that comparing two states would not show.
#[derive(Default)]
pub struct Occasions {
    /// Connections that need every snapshot, changed or not.
    pub welcomed: Vec<ConnectionId>,
    /// Each board on which a game ended, as it was at that moment.
    pub results: Vec<(TableId, TableView)>,
    pub someone_changed_board: bool,
    announcements: Vec<(Audience, Notice)>,
}

impl Occasions {
    /// It is sent after the snapshots, which it may refer to.
    pub fn announce(&mut self, to: Audience, notice: Notice) {
        self.announcements.push((to, notice));
    }
}

/// What connections were last told. All of it follows from the state, so none of it is stored.
pub struct Publisher {
    /// In the order of their connections' ids.
    listeners: Vec<Listener>,
    /// Lean connections that wait outside, which are told nothing else.
    waiters: Vec<(ConnectionId, YouView)>,
    room: RoomView,
    voice: voice::CallView,
    whole_room_sent_at: Ms,
}

struct Listener {
    connection: ConnectionId,
    /// `None` for a display.
    person: Option<PersonId>,
    board: TableId,
    is_lean: bool,
    you: Option<YouView>,
}

impl Publisher {
    pub fn new(state: &State, now: Ms) -> Self {
        let room = views::room(state, now);
        let you = you::YouViews::new(state, &room, now);
        let mut listeners = Vec::new();
        for tab in state.people.tabs() {
            let (connection, person, board) =
                (tab.connection, Some(tab.person), state.board_of(tab.person));
            listeners.push(Listener {
                connection,
                person,
                board,
                is_lean: tab.lean,
                you: tab.lean.then(|| you.inside(tab)),
            });
        }
        for display in state.displays.connected() {
            let (connection, board) = (display.connection, state.seating.featured());
            let index = listeners.partition_point(|listener| listener.connection < connection);
            listeners.insert(
                index,
                Listener { connection, person: None, board, is_lean: display.lean, you: None },
            );
        }
        let waiters = state.claims.all().iter().filter_map(|claim| {
            Some((claim.outside.filter(|waiter| waiter.lean)?.connection, you.outside(claim)))
        });
        Self {
            listeners,
            waiters: waiters.collect(),
            voice: voice::CallView::of(state),
            room,
            whole_room_sent_at: 0,
        }
    }

    pub fn publish(
        &mut self,
        before: &State,
        state: &mut State,
        occasions: Occasions,
        clock: &Clock,
        effects: &mut Effects,
    ) {
        let is_only_play = state.differs_only_in_play(before)
            && occasions.welcomed.is_empty()
            && !occasions.someone_changed_board
            && state.announce_at.is_none_or(|at| clock.now < at);
        let mut told = None;
        if is_only_play {
            effects.send.extend(self.tables(self, before, state, &occasions, clock));
        } else {
            let current =
                Self { whole_room_sent_at: self.whole_room_sent_at, ..Self::new(state, clock.now) };
            let told = told.insert(std::mem::replace(self, current));
            // What a connection was told before its welcome does not count.
            told.listeners.retain(|listener| !occasions.welcomed.contains(&listener.connection));
            let tables = self.tables(told, before, state, &occasions, clock);
            // `room` goes first, since the others may name people and points that it brings.
            state.announce_at =
                self.send_room(told, state.announce_at, &tables, clock.now, effects);
            self.send_you(told, effects);
            effects.send.extend(tables);
            self.send_voice(told, effects);
            self.send_podium(told, before, state, effects);
        }
        for (audience, notice) in occasions.announcements {
            effects.tell(self.members_of(audience, told.as_ref().unwrap_or(self)), notice);
        }
        if state.watchers != before.watchers
            || state.microphones != before.microphones
            || !occasions.welcomed.is_empty()
        {
            for tab in state.people.tabs() {
                let memo = state.memo_of(tab.person);
                if memo != before.memo_of(tab.person)
                    || occasions.welcomed.contains(&tab.connection)
                {
                    effects.memos.push((tab.connection, memo));
                }
            }
        }
    }

    fn send_you(&self, told: &Self, effects: &mut Effects) {
        for Listener { connection, you, .. } in &self.listeners {
            if let Some(view) = you
                && told.listener(*connection).is_none_or(|was| was.you != *you)
            {
                effects.tell(vec![*connection], Notice::You(view.clone()));
            }
        }
        for (connection, view) in
            self.waiters.iter().filter(|waiter| !told.waiters.contains(waiter))
        {
            effects.tell(vec![*connection], Notice::You(view.clone()));
        }
    }

    fn send_podium(&self, told: &Self, before: &State, state: &State, effects: &mut Effects) {
        let is_new = |one: &Listener| told.listener(one.connection).is_none();
        // One that is shown in this very step is announced to everyone.
        if let Some(podium) = state
            .podiums
            .all()
            .first()
            .filter(|_| before.scores.shows_podium() && state.scores.shows_podium())
        {
            effects.tell(
                self.connections(&|one| is_new(one) && one.is_lean),
                Notice::Podium(podium.view()),
            );
        }
    }

    fn listener(&self, connection: ConnectionId) -> Option<&Listener> {
        let index =
            self.listeners.binary_search_by_key(&connection, |listener| listener.connection);
        Some(&self.listeners[index.ok()?])
    }

    fn connections(&self, is_wanted: &dyn Fn(&Listener) -> bool) -> Vec<ConnectionId> {
        self.listeners.iter().filter(|one| is_wanted(one)).map(|one| one.connection).collect()
    }
}
