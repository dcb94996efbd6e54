//! Every subject of a room, and the questions that take more than one of them to answer.

use super::{
    ConnectionId,
    outcome::Outcome,
    people::{Claims, Hosting, People, Removals, Tab},
    scores::Scores,
    seating::Seating,
    shared::Shared,
    table::{TableId, Tables},
    voice::Voice,
};
use crate::{
    limits::{Ms, PEOPLE_PRESENT},
    protocol::{PersonId, Refusal, Token},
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
    Person(Tab),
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
        let person = self.people.tab(connection).map(|tab| Role::Person(*tab));
        person.or_else(|| self.claims.waiting_on(connection).map(|_| Role::Waiting))
    }

    pub fn connections_with_a_role(&self) -> impl Iterator<Item = ConnectionId> {
        self.people.tabs().iter().map(|tab| tab.connection).chain(self.claims.waiters())
    }

    /// Seated or queued.
    pub fn is_in_line(&self, person: PersonId) -> bool {
        self.tables.of(person).is_some() || self.seating.is_queued(person)
    }

    /// Lets this person, or with `None` a newcomer, be one of those whom a room holds at once. In a
    /// full room that takes the place of the queued person who has been away longest, who is returned.
    pub fn place_for(&self, person: Option<PersonId>) -> Outcome<Option<PersonId>> {
        let holders: Vec<_> =
            self.people.all().filter(|one| one.online || self.is_in_line(one.id)).collect();
        if holders.len() < PEOPLE_PRESENT
            || holders.iter().any(|holder| Some(holder.id) == person)
            || person.is_some_and(|person| self.hosting.is_host_or_maker(person))
        {
            return Ok(None);
        }
        let away = holders.iter().filter(|one| !one.online && self.seating.is_queued(one.id));
        away.min_by_key(|one| one.since).map(|one| Some(one.id)).ok_or(Refusal::RoomFull)
    }

    pub fn is_barred(&self, token: &Token) -> bool {
        self.removals.bars(token)
            || self.people.holder_of(token).is_some_and(|person| person.removed)
    }

    /// Everyone to whom some subject refers, in id order. The room never forgets these.
    pub fn people_in_use(&self) -> Vec<PersonId> {
        let mut named = self.seating.queue().to_vec();
        named.extend(self.tables.iter().flat_map(|table| table.people_named()));
        named.extend(self.hosting.host());
        named.extend(self.hosting.maker());
        named.extend(self.voice.people());
        named.extend(self.claims.all().iter().map(|claim| claim.person));
        let in_use = self.people.all().filter(|person| person.online || named.contains(&person.id));
        in_use.map(|person| person.id).collect()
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
