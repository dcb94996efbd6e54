//! Which view goes to which connections. Each view has a topic and an audience, and is sent when
//! it differs from what that audience was last told. It changes no subject.
//!
//! | Topic   | Audience             |
//! | ------- | -------------------- |
//! | `room`  | everyone             |
//! | `you`   | one connection       |
//! | `table` | those at that board  |
//! | `voice` | everyone             |

mod room;
mod views;
mod you;

pub use views::{door as door_view, person as person_view};

use super::{
    ConnectionId, Effects,
    state::State,
    table::{Clock, TableId},
};
use crate::{
    limits::Ms,
    protocol::{Notice, RoomView, VoiceView, YouView},
};

/// What connections were last told. All of it follows from the state, so none of it is stored.
pub struct Publisher {
    /// In the order of their connections' ids.
    listeners: Vec<Listener>,
    /// Lean connections that wait outside, which are told nothing else.
    waiters: Vec<(ConnectionId, YouView)>,
    room: RoomView,
    voice: Vec<VoiceView>,
    whole_room_sent_at: Ms,
}

struct Listener {
    connection: ConnectionId,
    board: TableId,
    /// `None` for a connection that did not ask for the lean stream.
    you: Option<YouView>,
}

/// The connections that get one board's `table` in this step.
type BoardAudience = (TableId, Vec<ConnectionId>);

impl Publisher {
    pub fn new(state: &State) -> Self {
        let room = views::room(state);
        let you = you::YouViews::new(state, &room);
        let listeners = state.people.tabs().iter().map(|tab| Listener {
            connection: tab.connection,
            board: state.board_of(tab.person),
            you: tab.lean.then(|| you.inside(tab)),
        });
        let waiters = state.claims.all().iter().filter_map(|claim| {
            Some((claim.outside.filter(|waiter| waiter.lean)?.connection, you.outside(claim)))
        });
        let (listeners, waiters) = (listeners.collect(), waiters.collect());
        Self { listeners, waiters, room, voice: views::voice(state), whole_room_sent_at: 0 }
    }

    pub fn publish(
        &mut self,
        before: &State,
        state: &mut State,
        welcomed: &[ConnectionId],
        clock: &Clock,
        effects: &mut Effects,
    ) {
        let is_announcement_due = state.announce_at.is_some_and(|at| at <= clock.now);
        if state.differs_only_in_play(before) && welcomed.is_empty() && !is_announcement_due {
            return send_tables(
                self.board_audiences(before, state, clock, &|_| false),
                state,
                clock,
                effects,
            );
        }
        let whole_room_sent_at = self.whole_room_sent_at;
        let told = std::mem::replace(self, Self { whole_room_sent_at, ..Self::new(state) });
        let was_told = |listener: &Listener| {
            told.listener(listener.connection).filter(|_| !welcomed.contains(&listener.connection))
        };
        let has_moved =
            |listener: &Listener| was_told(listener).is_none_or(|was| was.board != listener.board);
        let boards = self.board_audiences(before, state, clock, &has_moved);

        // `room` goes first, since the others may name people and points that it brings.
        state.announce_at =
            self.send_room(&told.room, state.announce_at, welcomed, &boards, clock.now, effects);
        for listener in &self.listeners {
            if let Some(you) = &listener.you
                && was_told(listener).is_none_or(|was| was.you != listener.you)
            {
                effects.tell(vec![listener.connection], Notice::You(you.clone()));
            }
        }
        for (connection, you) in self.waiters.iter().filter(|waiter| !told.waiters.contains(waiter))
        {
            effects.tell(vec![*connection], Notice::You(you.clone()));
        }
        send_tables(boards, state, clock, effects);
        let voice_changed = self.voice != told.voice;
        let audience = self.connections(&|one| {
            voice_changed || (was_told(one).is_none() && !self.voice.is_empty())
        });
        effects.tell(audience, Notice::Voice { members: self.voice.clone() });
    }

    fn listener(&self, connection: ConnectionId) -> Option<&Listener> {
        let index =
            self.listeners.binary_search_by_key(&connection, |listener| listener.connection);
        Some(&self.listeners[index.ok()?])
    }

    fn connections(&self, is_wanted: &dyn Fn(&Listener) -> bool) -> Vec<ConnectionId> {
        self.listeners.iter().filter(|one| is_wanted(one)).map(|one| one.connection).collect()
    }

    /// Everyone at a board whose view has changed, and whoever has just come to any other.
    fn board_audiences(
        &self,
        before: &State,
        state: &State,
        clock: &Clock,
        has_moved: &dyn Fn(&Listener) -> bool,
    ) -> Vec<BoardAudience> {
        let mut audiences: Vec<BoardAudience> = Vec::new();
        let changed = views::changed_boards(before, state, clock);
        for listener in &self.listeners {
            if changed.contains(&listener.board) || has_moved(listener) {
                match audiences.iter_mut().find(|(board, _)| *board == listener.board) {
                    Some((_, audience)) => audience.push(listener.connection),
                    None => audiences.push((listener.board, vec![listener.connection])),
                }
            }
        }
        audiences
    }
}

fn send_tables(boards: Vec<BoardAudience>, state: &State, clock: &Clock, effects: &mut Effects) {
    for (board, audience) in boards {
        effects.tell(audience, Notice::Table(views::table(state, board, clock)));
    }
}
