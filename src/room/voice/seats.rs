//! Who is in voice, and whether their sound goes from browser to browser or is forwarded.

use super::Whether;
use crate::{
    limits::{
        FAILURES_TO_FALL_BACK, FAILURES_TO_FALL_BACK_IN_A_CROWD, FORWARDING_RETRY_MS, Ms,
        PEOPLE_IN_VOICE, VOICE_HOLD_MS,
    },
    protocol::{PersonId, Refusal},
    room::{
        ConnectionId,
        outcome::{Outcome, require},
        stored::form::{self, Link, ServerSession, VoiceSeat},
    },
};

/// Its seats are in order of joining.
#[derive(Clone, Default, PartialEq)]
pub struct Voice(form::Voice);

#[derive(Clone, Copy)]
pub struct Joiner {
    pub connection: ConnectionId,
    pub person: PersonId,
    pub session: u32,
    /// There is a forwarding server, and this page can use one.
    pub can_forward: bool,
}

impl VoiceSeat {
    pub fn connection(&self) -> Option<ConnectionId> {
        if let Link::On(connection) = self.link { Some(connection) } else { None }
    }

    fn held_until(&self) -> Option<Ms> {
        if let Link::HeldUntil(until) = self.link { Some(until) } else { None }
    }
}

impl Voice {
    pub fn seats(&self) -> &[VoiceSeat] {
        &self.0.seats
    }

    pub fn is_forwarded(&self) -> bool {
        self.0.forwarded
    }

    pub fn seat_of(&self, person: PersonId) -> Option<&VoiceSeat> {
        self.seats().iter().find(|seat| seat.person == person)
    }

    pub fn seat_on(&self, connection: ConnectionId) -> Outcome<&VoiceSeat> {
        let seat = self.seats().iter().find(|seat| seat.link == Link::On(connection));
        seat.ok_or(Refusal::NotInVoice)
    }

    fn change_seat(&mut self, person: PersonId, change: &mut dyn FnMut(&mut VoiceSeat)) {
        self.0.seats.iter_mut().filter(|seat| seat.person == person).for_each(change);
    }

    /// A player is let into a full direct call, which `take_surplus` must then bring down to size.
    pub fn join(&mut self, joiner: Joiner, is_player: bool, now: Ms) -> Outcome {
        let Joiner { connection, person, session, can_forward } = joiner;
        let others: Vec<_> = self.seats().iter().filter(|seat| seat.person != person).collect();
        let is_full = others.len() >= PEOPLE_IN_VOICE;
        // A change of route breaks off the sound, so a direct call is kept while it holds everyone.
        let forwarded = if others.is_empty() || (is_full && !self.0.forwarded) {
            can_forward && others.iter().all(|seat| seat.can_forward) && now >= self.0.direct_until
        } else {
            self.0.forwarded
        };
        require(can_forward || !forwarded, Refusal::Reload)?;
        require(forwarded || !is_full || is_player, Refusal::VoiceFull)?;
        self.0.forwarded = forwarded;
        self.leave(person);
        let link = Link::On(connection);
        self.0.seats.push(VoiceSeat { person, session, link, can_forward, listening: None });
        Ok(())
    }

    /// Takes out a watcher for whom a direct call has no room: muted ones first; among equals,
    /// one who is away, then the last to join.
    pub fn take_surplus(&mut self, is_player: Whether, has_mic_on: Whether) -> Option<VoiceSeat> {
        if !self.has_surplus() {
            return None;
        }
        let watchers = self.seats().iter().enumerate().filter(|(_, seat)| !is_player(seat.person));
        let (index, _) = watchers
            .max_by_key(|(_, seat)| (!has_mic_on(seat.person), seat.held_until().is_some()))?;
        Some(self.0.seats.remove(index))
    }

    fn has_surplus(&self) -> bool {
        !self.0.forwarded && self.seats().len() > PEOPLE_IN_VOICE
    }

    pub fn leave(&mut self, person: PersonId) {
        self.0.seats.retain(|seat| seat.person != person);
    }

    pub fn hold_seat(&mut self, person: PersonId, now: Ms) {
        self.change_seat(person, &mut |seat| seat.link = Link::HeldUntil(now + VOICE_HOLD_MS));
    }

    pub fn resume_seat(&mut self, person: PersonId, connection: ConnectionId) {
        self.change_seat(person, &mut |seat| seat.link = Link::On(connection));
    }

    pub fn next_hold_ends(&self) -> Option<Ms> {
        self.seats().iter().filter_map(VoiceSeat::held_until).min()
    }

    pub fn free_lapsed_seats(&mut self, now: Ms) {
        self.0.seats.retain(|seat| seat.held_until().is_none_or(|until| until > now));
    }

    pub fn set_listening(&mut self, person: PersonId, mut session: Option<ServerSession>) {
        self.change_seat(person, &mut |seat| seat.listening = session.take());
    }

    pub fn listening_sessions(&self) -> Vec<&str> {
        self.seats().iter().filter_map(|seat| Some(seat.listening.as_ref()?.id.as_str())).collect()
    }

    pub fn note_server_works(&mut self) {
        self.0.failures.clear();
    }

    /// Enough failures in a row change the call to a direct one. A `suspect` may have caused this
    /// one with what their page sent, so theirs count only once.
    pub fn note_server_failed(&mut self, suspect: Option<PersonId>, now: Ms) {
        if !self.0.forwarded || (suspect.is_some() && self.0.failures.contains(&suspect)) {
            return;
        }
        self.0.failures.push(suspect);
        // Falling back puts most of a crowd out of voice, so it takes more to be sure.
        let is_crowd = self.seats().len() > PEOPLE_IN_VOICE;
        let enough =
            if is_crowd { FAILURES_TO_FALL_BACK_IN_A_CROWD } else { FAILURES_TO_FALL_BACK };
        if self.0.failures.len() >= enough {
            self.fall_back(now);
        }
    }

    pub fn fall_back(&mut self, now: Ms) {
        self.0.failures.clear();
        (self.0.forwarded, self.0.direct_until) = (false, now + FORWARDING_RETRY_MS);
        self.0.seats.iter_mut().for_each(|seat| seat.listening = None);
    }

    pub fn stored(&self) -> &form::Voice {
        &self.0
    }
}

impl From<form::Voice> for Voice {
    fn from(stored: form::Voice) -> Self {
        Self(stored)
    }
}
