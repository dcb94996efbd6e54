//! Who is in voice, and whether their sound goes from browser to browser or is forwarded.

use serde::{Deserialize, Serialize};

use super::{
    Microphones, Session, SpeakingRights, cuts::FailedCuts, microphones::Microphone,
    no_sound::NoSound,
};
use crate::{
    limits::{
        FAILURES_TO_FALL_BACK, FAILURES_TO_FALL_BACK_IN_A_CROWD, FORWARDING_RETRY_MS, Ms,
        PEOPLE_IN_VOICE, VOICE_HOLD_MS,
    },
    protocol::{PersonId, Refusal},
    room::{
        ids::{ConnectionId, Tab},
        outcome::{Outcome, require},
        presence::Presence,
    },
};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Voice {
    /// In order of joining. Each is kept by its tab's socket, or in memory alone while it is held.
    #[serde(skip)]
    seats: Vec<Seat>,
    /// Every seat's socket keeps this too.
    #[serde(skip)]
    forwarded: bool,
    /// Since the forwarding server last worked, each with whoever may have caused it.
    failures: Vec<Option<PersonId>>,
    direct_until: Ms,
    #[serde(skip)]
    pub(super) failed_cuts: FailedCuts,
    #[serde(skip)]
    pub(super) no_sound: NoSound,
}

#[derive(Clone, PartialEq)]
pub(super) struct Seat {
    pub person: PersonId,
    /// Higher than that of everyone who joined before.
    number: u32,
    pub session: u32,
    link: Link,
    pub listening: Option<Session>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Link {
    /// The one tab that has the microphone.
    On(ConnectionId),
    /// Sound outlives a socket, so the seat waits for the page to reconnect.
    HeldUntil(Ms),
}

/// One member's part in the call, as their tab's socket keeps it. So joining and muting write no row.
#[derive(PartialEq, Serialize, Deserialize)]
pub struct Member {
    number: u32,
    session: u32,
    forwarded: bool,
    listening: Option<Session>,
    microphone: Option<Microphone>,
}

impl Member {
    pub fn on(connection: ConnectionId, voice: &Voice, microphones: &Microphones) -> Option<Self> {
        let Seat { person, number, session, ref listening, .. } =
            *voice.seat_on(connection).ok()?;
        let (listening, microphone) = (listening.clone(), microphones.of(person).cloned());
        Some(Self { number, session, forwarded: voice.forwarded, listening, microphone })
    }

    pub fn restore(self, tab: Tab, voice: &mut Voice, microphones: &mut Microphones) {
        let Self { number, session, forwarded, listening, microphone } = self;
        voice.seats.push(Seat {
            person: tab.person,
            number,
            session,
            link: Link::On(tab.connection),
            listening,
        });
        voice.seats.sort_by_key(|seat| seat.number);
        voice.forwarded = forwarded;
        microphones.restore(tab.person, microphone);
    }
}

impl Seat {
    pub fn connection(&self) -> Option<ConnectionId> {
        if let Link::On(connection) = self.link { Some(connection) } else { None }
    }

    fn held_until(&self) -> Option<Ms> {
        if let Link::HeldUntil(until) = self.link { Some(until) } else { None }
    }
}

impl Voice {
    pub(super) fn seats(&self) -> &[Seat] {
        &self.seats
    }

    pub fn members(&self) -> impl Iterator<Item = PersonId> {
        self.seats.iter().map(|seat| seat.person)
    }

    pub fn stores_the_same_as(&self, other: &Self) -> bool {
        (&self.failures, self.direct_until) == (&other.failures, other.direct_until)
    }

    pub(super) fn is_forwarded(&self) -> bool {
        self.forwarded
    }

    pub(super) fn seat_of(&self, person: PersonId) -> Option<&Seat> {
        self.seats.iter().find(|seat| seat.person == person)
    }

    pub(super) fn connection_of(&self, person: PersonId) -> Option<ConnectionId> {
        self.seat_of(person)?.connection()
    }

    pub(super) fn seat_on(&self, connection: ConnectionId) -> Outcome<&Seat> {
        self.seats.iter().find(|seat| seat.link == Link::On(connection)).ok_or(Refusal::NotInVoice)
    }

    pub(super) fn member_on(&self, connection: ConnectionId) -> Outcome<PersonId> {
        Ok(self.seat_on(connection)?.person)
    }

    fn edit_seat(&mut self, person: PersonId, change: impl FnOnce(&mut Seat)) {
        if let Some(seat) = self.seats.iter_mut().find(|seat| seat.person == person) {
            change(seat);
        }
    }

    /// A player is let into a full direct call, which then has a `surplus`.
    pub(super) fn join(
        &mut self,
        from: Tab,
        session: u32,
        rights: &SpeakingRights,
        can_forward: bool,
        now: Ms,
    ) -> Outcome {
        let Tab { connection, person, .. } = from;
        let others = self.members().filter(|&member| member != person).count();
        let is_full = others >= PEOPLE_IN_VOICE;
        // A change of route breaks off the sound, so a direct call is kept while it holds everyone.
        let may_change_route = others == 0 || (is_full && !self.forwarded);
        let forwarded =
            if may_change_route { can_forward && now >= self.direct_until } else { self.forwarded };
        require(forwarded || !is_full || rights.is_player(person), Refusal::VoiceFull)?;
        self.forwarded = forwarded;
        self.leave(person);
        let number = self.seats.last().map_or(0, |last| last.number.saturating_add(1));
        self.seats.push(Seat {
            person,
            number,
            session,
            link: Link::On(connection),
            listening: None,
        });
        Ok(())
    }

    /// A watcher for whom a direct call has no room: muted ones first; among equals, one who is
    /// away, then the last to join.
    pub(super) fn surplus(
        &self,
        rights: &SpeakingRights,
        microphones: &Microphones,
    ) -> Option<&Seat> {
        let is_over_full = !self.forwarded && self.seats.len() > PEOPLE_IN_VOICE;
        let watchers =
            self.seats.iter().filter(|seat| is_over_full && !rights.is_player(seat.person));
        watchers.max_by_key(|seat| (!microphones.is_on(seat.person), seat.held_until().is_some()))
    }

    pub fn leave(&mut self, person: PersonId) {
        self.seats.retain(|seat| seat.person != person);
    }

    /// Holds each seat whose connection has gone, and frees those whose hold has run out.
    pub(super) fn follow_presence(&mut self, presence: &Presence, now: Ms) {
        for seat in &mut self.seats {
            if seat.connection().is_some_and(|connection| presence.tab(connection).is_none()) {
                seat.link = Link::HeldUntil(now + VOICE_HOLD_MS);
            }
        }
        self.seats.retain(|seat| seat.held_until().is_none_or(|until| until > now));
        self.forwarded &= !self.seats.is_empty();
        if !self.forwarded {
            // No member sends or listens through the server, so nothing there can do harm.
            (self.failed_cuts, self.no_sound) = Default::default();
        }
    }

    /// These deadlines are in memory alone, so they need the room to stay awake, and no alarm.
    pub fn next_deadline(&self) -> Option<Ms> {
        self.seats.iter().filter_map(Seat::held_until).chain(self.failed_cuts.next_deadline()).min()
    }

    pub(super) fn set_link(&mut self, person: PersonId, link: Link) {
        self.edit_seat(person, |seat| seat.link = link);
    }

    pub(super) fn set_listening(&mut self, person: PersonId, session: Option<Session>) {
        self.edit_seat(person, |seat| seat.listening = session);
    }

    pub(super) fn listening_sessions(&self) -> Vec<&str> {
        self.seats().iter().filter_map(|seat| Some(seat.listening.as_ref()?.id.as_str())).collect()
    }

    pub(super) fn note_server_works(&mut self) {
        self.failures.clear();
    }

    /// Enough failures in a row change the call to a direct one. A `suspect` may have caused this
    /// one with what their page sent, so theirs count only once.
    pub(super) fn note_server_failed(&mut self, suspect: Option<PersonId>, now: Ms) {
        if !self.forwarded || (suspect.is_some() && self.failures.contains(&suspect)) {
            return;
        }
        self.failures.push(suspect);
        // Falling back puts most of a crowd out of voice, so it takes more to be sure.
        let is_crowd = self.seats().len() > PEOPLE_IN_VOICE;
        let enough =
            if is_crowd { FAILURES_TO_FALL_BACK_IN_A_CROWD } else { FAILURES_TO_FALL_BACK };
        if self.failures.len() >= enough {
            self.fall_back(now);
        }
    }

    pub(super) fn fall_back(&mut self, now: Ms) {
        self.failures.clear();
        (self.forwarded, self.direct_until) = (false, now + FORWARDING_RETRY_MS);
        self.seats.iter_mut().for_each(|seat| seat.listening = None);
    }
}
