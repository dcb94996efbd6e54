//! Every subject of a room, and the questions that take more than one of them to answer.

use super::{
    ConnectionId, Memo,
    audience::{Displays, Watchers},
    outcome::Outcome,
    people::{Claims, Hosting, People, Removals, Tab},
    scores::{Podiums, Scores},
    seating::Seating,
    shared::Shared,
    stored::form::Stage,
    table::{TableId, Tables},
    voice::{Microphones, Voice},
};
use crate::{
    limits::{LONG_SILENCE_MS, Ms, PEOPLE_PRESENT, SILENCE_MS},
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
    pub podiums: Shared<Podiums>,
    pub displays: Shared<Displays>,
    pub watchers: Shared<Watchers>,
    pub voice: Shared<Voice>,
    pub microphones: Shared<Microphones>,
    /// A whole `room` snapshot is being held back until then.
    pub announce_at: Option<Ms>,
}

/// What a connection is to the room. One that has not said hello has no role.
#[derive(Clone, Copy, PartialEq)]
pub enum Role {
    Person(Tab),
    /// Outside, until a claim is answered.
    Waiting,
    Display,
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
            podiums: Shared::default(),
            displays: Shared::default(),
            watchers: Shared::default(),
            voice: Shared::default(),
            microphones: Shared::default(),
            announce_at: None,
        }
    }

    /// Whether the two differ at most in what watchers have in mind, and inside games that are in
    /// play in both. Such a step needs no work for the other boards or for the crowd.
    pub fn differs_only_in_play(&self, other: &Self) -> bool {
        self.people == other.people
            && self.hosting == other.hosting
            && self.removals == other.removals
            && self.claims == other.claims
            && self.seating == other.seating
            && self.scores == other.scores
            && self.podiums == other.podiums
            && self.displays == other.displays
            && self.voice == other.voice
            && self.microphones == other.microphones
            && self.tables.differ_only_in_play(&other.tables)
    }

    /// What no record holds of a person.
    pub fn memo_of(&self, person: PersonId) -> Memo {
        let [chosen_game, game, ply, square] = self.watchers.memo(person);
        [chosen_game, game, ply, square, self.microphones.spoke_in(person)]
    }

    pub fn recall(&mut self, person: PersonId, [watching @ .., spoke_in]: Memo) {
        self.watchers.recall(person, watching);
        self.microphones.set_spoke_in(person, spoke_in);
    }

    pub fn role_of(&self, connection: ConnectionId) -> Option<Role> {
        if let Some(tab) = self.people.tab(connection) {
            Some(Role::Person(*tab))
        } else if self.displays.connected().any(|display| display.connection == connection) {
            Some(Role::Display)
        } else {
            self.claims.waiting_on(connection).map(|_| Role::Waiting)
        }
    }

    pub fn connections_with_a_role(&self) -> Vec<ConnectionId> {
        let mut connections: Vec<_> = self.people.tabs().iter().map(|tab| tab.connection).collect();
        connections.extend(self.displays.connected().map(|display| display.connection));
        connections.extend(self.claims.waiters());
        connections
    }

    /// When a connection that was last heard at this time counts as dead. One that pings seldom
    /// has to ping often from the moment that its person is seated.
    pub fn silent_at(&self, connection: ConnectionId, heard_at: Ms) -> Ms {
        let Some(tab) = self.people.tab(connection).filter(|tab| tab.pings_seldom) else {
            return heard_at + SILENCE_MS;
        };
        let seated_at = self.tables.of(tab.person).and_then(|table| table.seated_since(tab.person));
        let as_a_watcher = heard_at + LONG_SILENCE_MS;
        seated_at.map_or(as_a_watcher, |at| as_a_watcher.min(heard_at.max(at) + SILENCE_MS))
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
        named.extend(self.voice.seats().iter().map(|seat| seat.person));
        named.extend(self.claims.all().iter().map(|claim| claim.person));
        let in_use = self.people.all().filter(|person| person.online || named.contains(&person.id));
        in_use.map(|person| person.id).collect()
    }

    /// The board that a person is at: their own, or the one they chose until its game ends.
    pub fn board_of(&self, person: PersonId) -> TableId {
        let chosen = || self.tables.with_pair_for(self.watchers.chosen_game(person)?).ok();
        self.tables
            .of(person)
            .map(|table| table.id())
            .or_else(chosen)
            .unwrap_or(self.seating.featured())
    }

    /// Whether the whole room is about one game: with one board, or in a final.
    pub fn has_one_board(&self) -> bool {
        !self.hosting.settings().everyone_plays || self.scores.sitting().stage == Stage::Final
    }

    /// Voice always has a place and a microphone for these.
    pub fn players_of_one_board(&self) -> Vec<PersonId> {
        let table = self.tables.get(self.seating.featured());
        let players = table.people_named().filter(|&person| table.colour_of(person).is_some());
        players.filter(|_| self.has_one_board()).collect()
    }

    /// Whether Chup-chaap dekho keeps this person's cheers from their board.
    pub fn stops_cheers_of(&self, person: PersonId) -> bool {
        self.hosting.settings().quiet
            && self.tables.of(person).is_none()
            && self.tables.get(self.board_of(person)).is_playing()
    }

    /// Voice is the whole room's, so Chup-chaap dekho stops it only when there is one board.
    pub fn stops_voice_of(&self, person: PersonId) -> bool {
        self.hosting.settings().quiet
            && self.has_one_board()
            && self.tables.of(person).is_none()
            && self.tables.get(self.seating.featured()).is_playing()
    }
}
