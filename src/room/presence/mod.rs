//! Who is connected. It is kept in the sockets' attachments, and so writes no row.

mod outages;
mod silence;

pub use outages::Outages;
pub use silence::Watchdog;

use std::{
    cmp::Reverse,
    collections::{BTreeMap, BTreeSet},
};

use serde::{Deserialize, Serialize};

use super::{
    event::Event,
    ids::{ConnectionId, Tab},
    outbox::Outbox,
};
use crate::{
    limits::{CONNECTIONS_A_PERSON, Ms},
    protocol::{Notice, PersonId, Refusal, Token, is_default},
};

/// The connections that have said hello and were not refused.
#[derive(Clone, Default, PartialEq)]
pub struct Presence {
    connections: BTreeMap<ConnectionId, Connection>,
    /// An index of the connections that are tabs.
    by_person: BTreeSet<(PersonId, ConnectionId)>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Connection {
    role: Role,
    /// When it took that role.
    since: Ms,
    options: Options,
    /// Its page has said that it is out of sight.
    #[serde(default, skip_serializing_if = "is_default")]
    is_hidden: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Role {
    Tab {
        person: PersonId,
        browser: u32,
    },
    /// It waits for the answer to this browser's claim.
    Outside(Token),
    Display(Token),
}

/// What a connection's `hello` asked for.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Options {
    pub lean: bool,
    pub pings_seldom: bool,
}

impl Presence {
    pub fn connections(&self) -> &BTreeMap<ConnectionId, Connection> {
        &self.connections
    }

    pub fn role_of(&self, connection: ConnectionId) -> Option<&Role> {
        Some(&self.connections.get(&connection)?.role)
    }

    pub fn options_of(&self, connection: ConnectionId) -> Options {
        self.connections.get(&connection).map(|one| one.options).unwrap_or_default()
    }

    pub fn roles(&self) -> impl Iterator<Item = (ConnectionId, &Role)> {
        self.connections.iter().map(|(&id, connection)| (id, &connection.role))
    }

    pub fn with_role(&self, role: &Role) -> Vec<ConnectionId> {
        self.roles().filter(|&(_, theirs)| theirs == role).map(|(id, _)| id).collect()
    }

    pub fn displays(&self) -> impl Iterator<Item = ConnectionId> {
        self.roles().filter(|(_, role)| matches!(role, Role::Display(_))).map(|(id, _)| id)
    }

    pub fn tab(&self, connection: ConnectionId) -> Option<Tab> {
        match *self.role_of(connection)? {
            Role::Tab { person, browser } => Some(Tab { connection, person, browser }),
            Role::Outside(_) | Role::Display(_) => None,
        }
    }

    pub fn connections_of(&self, person: PersonId) -> impl Iterator<Item = ConnectionId> {
        let all = (person, ConnectionId(0))..=(person, ConnectionId(u32::MAX));
        self.by_person.range(all).map(|&(_, connection)| connection)
    }

    pub fn tabs_of(&self, person: PersonId) -> Vec<Tab> {
        self.connections_of(person).filter_map(|connection| self.tab(connection)).collect()
    }

    pub fn is_online(&self, person: PersonId) -> bool {
        self.connections_of(person).next().is_some()
    }

    /// Whether a page of theirs is open and in sight.
    pub fn is_looking(&self, person: PersonId) -> bool {
        self.connections_of(person).any(|id| !self.connections[&id].is_hidden)
    }

    pub fn set_hidden(&mut self, id: ConnectionId, is_hidden: bool) {
        self.connections.entry(id).and_modify(|connection| connection.is_hidden = is_hidden);
    }

    /// In the order in which they first came to the room, once for each tab.
    pub fn online(&self) -> impl Iterator<Item = PersonId> {
        self.by_person.iter().map(|&(person, _)| person)
    }

    /// Whether they have a tab other than those that were `welcomed` in this step.
    pub fn was_here_before(&self, person: PersonId, welcomed: &BTreeSet<ConnectionId>) -> bool {
        self.connections_of(person).any(|tab| !welcomed.contains(&tab))
    }

    pub fn is_empty(&self) -> bool {
        self.connections.is_empty()
    }

    pub fn is_anyone_online(&self) -> bool {
        !self.by_person.is_empty()
    }

    /// It replaces any role that the connection had.
    pub fn give_role(&mut self, id: ConnectionId, role: Role, options: Options, now: Ms) {
        self.restore(id, Connection { role, since: now, options, is_hidden: false });
    }

    pub fn restore(&mut self, id: ConnectionId, connection: Connection) {
        self.take_role(id);
        if let Role::Tab { person, .. } = connection.role {
            self.by_person.insert((person, id));
        }
        self.connections.insert(id, connection);
    }

    /// The connection stays open, as one that has yet to say hello.
    pub fn take_role(&mut self, id: ConnectionId) {
        if let Some(Connection { role: Role::Tab { person, .. }, .. }) =
            self.connections.remove(&id)
        {
            self.by_person.remove(&(person, id));
        }
    }

    /// For a connection that has closed.
    pub fn lose(&mut self, id: ConnectionId, heard_at: Ms, out: &mut Outbox) {
        if let Some(tab) = self.tab(id) {
            out.raise(Event::TabClosed { tab, heard_at });
        }
        self.take_role(id);
    }

    pub fn close(&mut self, id: ConnectionId, code: u16, heard_at: Ms, out: &mut Outbox) {
        out.effects.close.push((id, code));
        self.lose(id, heard_at, out);
    }

    /// Tells a connection why it is being closed, and closes it.
    pub fn dismiss(&mut self, id: ConnectionId, reason: Refusal, now: Ms, out: &mut Outbox) {
        out.tell([id], Notice::refused(reason));
        if let Some(code) = reason.close_code() {
            self.close(id, code, now, out);
        }
    }

    /// The tab to close if `opened` gave its person too many. It is the oldest of the browser that
    /// has the most, so that one browser cannot keep another out.
    pub fn surplus_tab(&self, opened: Tab) -> Option<ConnectionId> {
        let tabs = self.tabs_of(opened.person);
        let in_browser = |one: &Tab| tabs.iter().filter(|tab| tab.browser == one.browser).count();
        let others = tabs.iter().filter(|&&tab| tab != opened && tabs.len() > CONNECTIONS_A_PERSON);
        let since = |tab: &Tab| self.connections[&tab.connection].since;
        others.min_by_key(|tab| (Reverse(in_browser(tab)), since(tab))).map(|tab| tab.connection)
    }
}
