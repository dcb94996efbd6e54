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
    places: Vec<Microphone>,
    /// Latest first.
    muted_by_host: Vec<PersonId>,
    /// When each last spoke. Their sockets keep it, which costs no row.
    #[serde(skip)]
    speech: BTreeMap<PersonId, Ms>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Microphone {
    person: PersonId,
    on: bool,
    since: Ms,
    feed: Option<Feed>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Feed {
    pub session: Session,
    /// Its page has connected, so others can listen.
    pub live: bool,
}

impl Microphones {
    fn of(&self, person: PersonId) -> Option<&Microphone> {
        self.places.iter().find(|mic| mic.person == person)
    }

    fn of_mut(&mut self, person: PersonId) -> Option<&mut Microphone> {
        self.places.iter_mut().find(|mic| mic.person == person)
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
        if let Some(mic) = self.of_mut(person) {
            if !mic.on {
                (mic.on, mic.since) = (true, now);
            }
            return None;
        }
        let is_full = self.places.len() >= OPEN_MICROPHONES;
        let gave_way = self.next_to_give_way(rights).filter(|_| is_full);
        let gave_way = gave_way.map(|index| self.places.remove(index));
        self.places.push(Microphone { person, on: true, since: now, feed: None });
        gave_way.filter(|mic| mic.on).map(|mic| mic.person)
    }

    /// One that is off, or else the watcher who has been silent longest.
    fn next_to_give_way(&self, rights: &SpeakingRights) -> Option<usize> {
        let silent_since = |mic: &Microphone| mic.since.max(self.spoke_at(mic.person).unwrap_or(0));
        let places = self.places.iter().enumerate();
        let next =
            places.min_by_key(|(_, mic)| (mic.on, rights.is_player(mic.person), silent_since(mic)));
        next.map(|(index, _)| index)
    }

    pub(super) fn turn_off(&mut self, person: PersonId) {
        if let Some(mic) = self.of_mut(person) {
            mic.on = false;
        }
        self.free_idle_places();
    }

    /// It ends their feed too.
    pub(super) fn close(&mut self, person: PersonId) {
        self.keep_only(|other| other != person);
    }

    /// It lasts until the person turns their microphone on, however often they leave and join.
    pub(super) fn mute_for_host(&mut self, person: PersonId) {
        self.close(person);
        if !self.is_muted_by_host(person) {
            self.muted_by_host.insert(0, person);
            self.muted_by_host.truncate(PEOPLE_PRESENT);
        }
    }

    pub(super) fn keep_only(&mut self, is_kept: impl Fn(PersonId) -> bool) {
        self.places.retain(|mic| is_kept(mic.person));
    }

    fn free_idle_places(&mut self) {
        self.places.retain(|mic| mic.on || mic.feed.is_some());
    }

    pub fn spoke_at(&self, person: PersonId) -> Option<Ms> {
        self.speech.get(&person).copied()
    }

    pub fn set_spoke_at(&mut self, person: PersonId, at: Option<Ms>) {
        self.speech.extend(at.map(|at| (person, at)));
    }

    pub(super) fn forget_speech(&mut self, has_gone: impl Fn(PersonId) -> bool) {
        self.speech.retain(|&person, _| !has_gone(person));
    }

    pub(super) fn feed_of(&self, person: PersonId) -> Option<&Feed> {
        self.of(person)?.feed.as_ref()
    }

    /// One that others can listen to.
    pub(super) fn live_feed_of(&self, person: PersonId) -> Option<&Session> {
        self.feed_of(person).filter(|feed| feed.live).map(|feed| &feed.session)
    }

    pub(super) fn feeds(&self) -> impl Iterator<Item = &Feed> {
        self.places.iter().filter_map(|mic| mic.feed.as_ref())
    }

    pub(super) fn set_feed(&mut self, person: PersonId, feed: Option<Feed>) {
        if let Some(mic) = self.of_mut(person) {
            mic.feed = feed;
        }
        self.free_idle_places();
    }

    pub(super) fn end_feeds(&mut self, must_end: impl Fn(PersonId) -> bool) {
        for mic in self.places.iter_mut().filter(|mic| must_end(mic.person)) {
            mic.feed = None;
        }
        self.free_idle_places();
    }

    pub fn stores_the_same_as(&self, other: &Self) -> bool {
        self.places == other.places && self.muted_by_host == other.muted_by_host
    }
}
