//! The microphones that are open, and their feeds to the forwarding server.

use super::Whether;
use crate::{
    limits::{Ms, OPEN_MICROPHONES, PEOPLE_PRESENT},
    protocol::PersonId,
    room::stored::form::{self, Feed, Microphone},
};

#[derive(Clone, Default, PartialEq)]
pub struct Microphones {
    /// One that is turned off keeps its place while it has a feed, so that unmuting is instant.
    stored: form::Microphones,
    /// The second in which each last spoke. Their sockets remember it, which costs no row.
    speech: Vec<(PersonId, u32)>,
}

impl Microphones {
    fn of(&self, person: PersonId) -> Option<&Microphone> {
        self.stored.places.iter().find(|mic| mic.person == person)
    }

    fn of_mut(&mut self, person: PersonId) -> Option<&mut Microphone> {
        self.stored.places.iter_mut().find(|mic| mic.person == person)
    }

    pub fn is_on(&self, person: PersonId) -> bool {
        self.of(person).is_some_and(|mic| mic.on)
    }

    pub fn is_muted_by_host(&self, person: PersonId) -> bool {
        self.stored.muted_by_host.contains(&person)
    }

    /// Returns the person whose open microphone was closed to make room for this one.
    pub fn turn_on(&mut self, person: PersonId, is_player: Whether, now: Ms) -> Option<PersonId> {
        self.stored.muted_by_host.retain(|&muted| muted != person);
        if let Some(mic) = self.of_mut(person) {
            if !mic.on {
                (mic.on, mic.since) = (true, now);
            }
            return None;
        }
        let is_full = self.stored.places.len() >= OPEN_MICROPHONES;
        let gave_way = self.next_to_give_way(is_player).filter(|_| is_full);
        let gave_way = gave_way.map(|index| self.stored.places.remove(index));
        self.stored.places.push(Microphone { person, on: true, since: now, feed: None });
        gave_way.filter(|mic| mic.on).map(|mic| mic.person)
    }

    /// One that is off, or else the watcher who has been silent longest.
    fn next_to_give_way(&self, is_player: Whether) -> Option<usize> {
        let silent_since =
            |mic: &Microphone| mic.since.max(Ms::from(self.spoke_in(mic.person)) * 1000);
        let places = self.stored.places.iter().enumerate();
        let next = places.min_by_key(|(_, mic)| (mic.on, is_player(mic.person), silent_since(mic)));
        next.map(|(index, _)| index)
    }

    pub fn turn_off(&mut self, person: PersonId) {
        if let Some(mic) = self.of_mut(person) {
            mic.on = false;
        }
        self.free_idle_places();
    }

    /// It ends their feed too.
    pub fn close(&mut self, person: PersonId) {
        self.keep_only(&|other| other != person);
    }

    /// It lasts until the person turns their microphone on, however often they leave and join.
    pub fn mute_for_host(&mut self, person: PersonId) {
        self.close(person);
        if !self.is_muted_by_host(person) {
            self.stored.muted_by_host.insert(0, person);
            self.stored.muted_by_host.truncate(PEOPLE_PRESENT);
        }
    }

    pub fn keep_only(&mut self, is_kept: Whether) {
        self.stored.places.retain(|mic| is_kept(mic.person));
    }

    fn free_idle_places(&mut self) {
        self.stored.places.retain(|mic| mic.on || mic.feed.is_some());
    }

    /// Zero if they have not spoken.
    pub fn spoke_in(&self, person: PersonId) -> u32 {
        self.speech.iter().find(|(speaker, _)| *speaker == person).map_or(0, |&(_, second)| second)
    }

    pub fn set_spoke_in(&mut self, person: PersonId, second: u32) {
        self.speech.retain(|&(speaker, _)| speaker != person);
        self.speech.extend((second > 0).then_some((person, second)));
    }

    pub fn feed_of(&self, person: PersonId) -> Option<&Feed> {
        self.of(person)?.feed.as_ref()
    }

    /// One that others can listen to.
    pub fn live_feed_of(&self, person: PersonId) -> Option<&Feed> {
        self.feed_of(person).filter(|feed| feed.live)
    }

    pub fn feeds(&self) -> impl Iterator<Item = &Feed> {
        self.stored.places.iter().filter_map(|mic| mic.feed.as_ref())
    }

    pub fn set_feed(&mut self, person: PersonId, feed: Option<Feed>) {
        if let Some(mic) = self.of_mut(person) {
            mic.feed = feed;
        }
        self.free_idle_places();
    }

    pub fn end_feeds(&mut self, must_end: Whether) {
        for mic in self.stored.places.iter_mut().filter(|mic| must_end(mic.person)) {
            mic.feed = None;
        }
        self.free_idle_places();
    }

    pub fn stored(&self) -> &form::Microphones {
        &self.stored
    }
}

impl From<form::Microphones> for Microphones {
    fn from(stored: form::Microphones) -> Self {
        Self { stored, speech: Vec::new() }
    }
}
