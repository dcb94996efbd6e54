//! The microphones that are open, and their feeds to the forwarding server.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Session, SpeakingRights};
use crate::{
    limits::{Ms, OPEN_MICROPHONES, PEOPLE_PRESENT},
    protocol::PersonId,
};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Microphones {
    /// One that is turned off keeps its place while it has a feed, so that unmuting is instant.
    /// Each is kept with its person's seat.
    #[serde(skip)]
    places: BTreeMap<PersonId, Microphone>,
    /// Latest first.
    muted_by_host: Vec<PersonId>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Microphone {
    on: bool,
    /// When it was turned on, or its person last spoke.
    used_at: Ms,
    feed: Option<Feed>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Feed {
    pub session: Session,
    /// Its page has connected, so others can listen.
    pub live: bool,
}

impl Microphones {
    pub(super) fn of(&self, person: PersonId) -> Option<&Microphone> {
        self.places.get(&person)
    }

    pub(super) fn restore(&mut self, person: PersonId, microphone: Option<Microphone>) {
        self.places.extend(microphone.map(|microphone| (person, microphone)));
    }

    pub fn is_on(&self, person: PersonId) -> bool {
        self.of(person).is_some_and(|mic| mic.on)
    }

    pub(super) fn is_muted_by_host(&self, person: PersonId) -> bool {
        self.muted_by_host.contains(&person)
    }

    /// Returns the person whose open microphone was closed to make room for this one.
    pub(super) fn turn_on(
        &mut self,
        person: PersonId,
        rights: &SpeakingRights,
        now: Ms,
    ) -> Option<PersonId> {
        self.muted_by_host.retain(|&muted| muted != person);
        if let Some(mic) = self.places.get_mut(&person) {
            if !mic.on {
                (mic.on, mic.used_at) = (true, now);
            }
            return None;
        }
        let is_full = self.places.len() >= OPEN_MICROPHONES;
        let gives_way = self.next_to_give_way(rights).filter(|_| is_full);
        let closed = gives_way.and_then(|one| self.places.remove(&one));
        self.places.insert(person, Microphone { on: true, used_at: now, feed: None });
        gives_way.filter(|_| closed.is_some_and(|mic| mic.on))
    }

    /// One that is off, or else the watcher who has been silent longest.
    fn next_to_give_way(&self, rights: &SpeakingRights) -> Option<PersonId> {
        let next = self
            .places
            .iter()
            .min_by_key(|&(&person, mic)| (mic.on, rights.is_player(person), mic.used_at));
        next.map(|(&person, _)| person)
    }

    pub(super) fn turn_off(&mut self, person: PersonId) {
        self.places.entry(person).and_modify(|mic| mic.on = false);
        self.free_idle_places();
    }

    /// Closing a microphone ends its feed too.
    pub(super) fn close(&mut self, person: PersonId) {
        self.places.remove(&person);
    }

    /// A host's mute lasts until the person turns their microphone on, however often they leave and join.
    pub(super) fn mute_for_host(&mut self, person: PersonId) {
        self.close(person);
        if !self.is_muted_by_host(person) {
            self.muted_by_host.insert(0, person);
            self.muted_by_host.truncate(PEOPLE_PRESENT);
        }
    }

    pub(super) fn keep_only(&mut self, is_kept: impl Fn(PersonId) -> bool) {
        self.places.retain(|&person, _| is_kept(person));
    }

    fn free_idle_places(&mut self) {
        self.places.retain(|_, mic| mic.on || mic.feed.is_some());
    }

    pub(super) fn note_speech(&mut self, person: PersonId, now: Ms) {
        self.places.entry(person).and_modify(|mic| mic.used_at = now);
    }

    pub(super) fn feed_of(&self, person: PersonId) -> Option<&Feed> {
        self.of(person)?.feed.as_ref()
    }

    /// One that others can listen to.
    pub(super) fn live_feed_of(&self, person: PersonId) -> Option<&Session> {
        self.feed_of(person).filter(|feed| feed.live).map(|feed| &feed.session)
    }

    pub(super) fn feeds(&self) -> impl Iterator<Item = &Feed> {
        self.places.values().filter_map(|mic| mic.feed.as_ref())
    }

    pub(super) fn set_feed(&mut self, person: PersonId, feed: Option<Feed>) {
        self.places.entry(person).and_modify(|mic| mic.feed = feed);
        self.free_idle_places();
    }

    pub(super) fn end_feeds(&mut self, must_end: impl Fn(PersonId) -> bool) {
        for (_, mic) in self.places.iter_mut().filter(|&(&person, _)| must_end(person)) {
            mic.feed = None;
        }
        self.free_idle_places();
    }

    pub fn stores_the_same_as(&self, other: &Self) -> bool {
        self.muted_by_host == other.muted_by_host
    }
}
