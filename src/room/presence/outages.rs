use serde::{Deserialize, Serialize};

use super::{Presence, silence::Silence};
use crate::{
    limits::Ms,
    protocol::PersonId,
    room::table::{Table, Tables},
};

/// What the room stores so that it can notice its own absence, and charge nobody for it.
///
/// A restart closes every socket and runs no handler. It usually shows as a seat or a host who was
/// stored as present and has no connection.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Outages {
    /// When the room last found a deadline overdue.
    resumed_at: Ms,
    /// Seats are held, and only those whose presence is not stored are connected.
    only_watchers: bool,
}

impl Outages {
    pub fn note_resumed(&mut self, now: Ms) {
        self.resumed_at = now;
    }

    pub fn silence<'a>(&self, tables: &'a Tables) -> Silence<'a> {
        Silence { resumed_at: self.resumed_at, tables }
    }

    /// `host` is the host, if they are stored as present.
    pub fn follow_presence(
        &mut self,
        presence: &Presence,
        tables: &Tables,
        host: Option<PersonId>,
    ) {
        self.only_watchers = tables.iter().any(Table::has_held_seat)
            && stored_as_online(tables, host).next().is_none()
            && !presence.is_empty();
    }

    /// Whether someone who was connected has vanished without closing.
    pub fn shows_a_restart(
        &self,
        presence: &Presence,
        tables: &Tables,
        host: Option<PersonId>,
    ) -> bool {
        stored_as_online(tables, host).any(|person| !presence.is_online(person))
            || (self.only_watchers && presence.is_empty())
    }
}

fn stored_as_online(tables: &Tables, host: Option<PersonId>) -> impl Iterator<Item = PersonId> {
    tables.iter().flat_map(Table::stored_as_online).chain(host)
}
