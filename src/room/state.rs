//! Every subject of a room, and the questions that take more than one of them to answer.

use super::{
    ConnectionId,
    people::{Claim, Claims, Hosting, People, Person, Removals},
    scores::Scores,
    seating::Seating,
    shared::Shared,
    table::{TableId, Tables},
    voice::Voice,
};
use crate::{
    limits::{Ms, PEOPLE_PRESENT},
    protocol::PersonId,
};

#[derive(Clone, PartialEq)]
pub struct State {
    pub people: Shared<People>,
    pub hosting: Shared<Hosting>,
    pub removals: Shared<Removals>,
    pub claims: Shared<Claims>,
    pub tables: Tables,
    pub seating: Shared<Seating>,
    pub scores: Shared<Scores>,
    pub voice: Shared<Voice>,
    /// A whole `room` snapshot is being held back until then.
    pub announce_at: Option<Ms>,
}

/// What a connection is to the room. One that has not said hello has no role.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Person(PersonId),
    /// Outside, until a claim is answered.
    Waiting,
}

impl State {
    pub fn new(now: Ms, seed: u32) -> Self {
        Self {
            people: People::new(now).into(),
            hosting: Shared::default(),
            removals: Shared::default(),
            claims: Shared::default(),
            tables: Tables::new(seed),
            seating: Shared::default(),
            scores: Shared::default(),
            voice: Shared::default(),
            announce_at: None,
        }
    }

    /// Whether the two differ at most inside games that are in play in both. Such a step needs no
    /// work for the other boards or for the crowd.
    pub fn differs_only_in_play(&self, other: &Self) -> bool {
        let Self {
            people,
            hosting,
            removals,
            claims,
            tables,
            seating,
            scores,
            voice,
            announce_at: _,
        } = self;
        (people, hosting, removals, claims)
            == (&other.people, &other.hosting, &other.removals, &other.claims)
            && (seating, scores, voice) == (&other.seating, &other.scores, &other.voice)
            && tables.differ_only_in_play(&other.tables)
    }

    pub fn role_of(&self, connection: ConnectionId) -> Option<Role> {
        let person = self.people.tab(connection).map(|tab| Role::Person(tab.person));
        person.or_else(|| self.claims.made_on(connection).map(|_| Role::Waiting))
    }

    pub fn connections_with_a_role(&self) -> impl Iterator<Item = ConnectionId> {
        self.people.tabs().iter().map(|tab| tab.connection).chain(self.claims.connections())
    }

    /// Seated or queued.
    pub fn is_in_line(&self, person: PersonId) -> bool {
        self.tables.of(person).is_some() || self.seating.is_queued(person)
    }

    fn holds_a_place(&self, person: &Person) -> bool {
        person.online || self.is_in_line(person.id)
    }

    /// Whether this person, or with `None` a newcomer, fits among those a room holds at once.
    pub fn has_room_for(&self, person: Option<PersonId>) -> bool {
        let holders = || self.people.all().filter(|person| self.holds_a_place(person));
        holders().any(|holder| Some(holder.id) == person) || holders().count() < PEOPLE_PRESENT
    }

    /// Everyone to whom some subject refers, in id order. The room never forgets these.
    pub fn people_in_use(&self) -> Vec<PersonId> {
        let mut named = self.seating.queue().to_vec();
        named.extend(self.tables.iter().flat_map(|table| table.people_named()));
        named.extend(self.hosting.host());
        named.extend(self.voice.people());
        named.extend(self.claims.all().iter().map(|claim| claim.person));
        let in_use = self.people.all().filter(|person| person.online || named.contains(&person.id));
        in_use.map(|person| person.id).collect()
    }

    pub fn approvers_of(&self, claim: &Claim) -> Vec<PersonId> {
        let host = self.hosting.acting_host();
        let hosts_opponent = host.and_then(|host| self.tables.of(host)?.opponent_of(host));
        claim.approvers(&self.people, &self.hosting, hosts_opponent)
    }

    /// The board that a person is at: their own if they are seated.
    pub fn board_of(&self, person: PersonId) -> TableId {
        self.tables.of(person).map_or(self.seating.featured(), |table| table.id())
    }

    /// Whether Chup-chaap dekho keeps this person's voice and reactions from everyone.
    pub fn silences(&self, person: PersonId) -> bool {
        self.hosting.settings().quiet
            && self.tables.get(self.seating.featured()).is_playing()
            && self.tables.of(person).is_none()
    }
}
