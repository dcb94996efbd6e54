//! What the subjects hand back in one step, beyond the changes to their own state.

use std::collections::{BTreeSet, VecDeque};

use super::{
    Effects,
    event::Event,
    ids::{ConnectionId, TableId},
};
use crate::protocol::{Notice, PersonId, TableView};

#[derive(Default)]
pub struct Outbox {
    pub effects: Effects,
    /// Those that have yet to be passed on, oldest first.
    pub events: VecDeque<Event>,
    /// Connections that need every snapshot, changed or not.
    pub welcomed: BTreeSet<ConnectionId>,
    /// Each board on which a game ended, as it was at that moment.
    pub results: Vec<(TableId, TableView)>,
    pub announcements: Vec<(Recipients, Notice)>,
}

#[derive(Clone, Copy)]
pub enum Recipients {
    Everyone,
    Connection(ConnectionId),
    Person(PersonId),
    /// Those who were at this board when the step began, though a game's end may have moved them.
    Board(TableId),
}

impl Outbox {
    /// The notice goes before this step's snapshots.
    pub fn tell(&mut self, to: impl IntoIterator<Item = ConnectionId>, notice: Notice) {
        self.effects.tell(to, notice);
    }

    /// The notice goes after this step's snapshots, which it may refer to.
    pub fn announce(&mut self, to: Recipients, notice: Notice) {
        self.announcements.push((to, notice));
    }

    pub fn raise(&mut self, event: Event) {
        self.events.push_back(event);
    }

    pub fn welcome(&mut self, connection: ConnectionId) {
        self.welcomed.insert(connection);
        self.raise(Event::Welcomed(connection));
    }
}
