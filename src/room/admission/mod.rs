//! Who gets in, and as whom: hello, the lock, private links, claims, displays and removals.

mod claims;
mod displays;
mod hello;
mod linking;
mod places;
mod removals;

pub use claims::Claims;
pub use displays::Displays;
pub use hello::Arrival;
pub use removals::Removals;

use super::{
    ids::ConnectionId,
    outbox::Outbox,
    people::{Hosting, People, Roster},
    presence::Presence,
    scores::Scores,
    seating::Lineup,
    shared::Shared,
};
use crate::{limits::Ms, protocol::Refusal};

/// What the rules of admission borrow.
pub struct Door<'a> {
    pub people: &'a mut Shared<People>,
    pub presence: &'a mut Shared<Presence>,
    pub claims: &'a mut Shared<Claims>,
    pub displays: &'a mut Shared<Displays>,
    pub removals: &'a mut Shared<Removals>,
    pub hosting: &'a Hosting,
    pub scores: &'a Scores,
    pub lineup: Lineup<'a>,
    pub now: Ms,
    pub out: &'a mut Outbox,
}

impl Door<'_> {
    fn roster(&self) -> Roster<'_> {
        Roster { people: self.people, presence: self.presence, hosting: self.hosting }
    }

    fn is_locked(&self) -> bool {
        self.hosting.settings().locked
    }

    fn dismiss(&mut self, connections: impl IntoIterator<Item = ConnectionId>, reason: Refusal) {
        for connection in connections {
            self.presence.dismiss(connection, reason, self.now, self.out);
        }
    }
}
