//! Who is in voice. The sound goes from browser to browser; the room only passes on signals.

#[cfg(test)]
mod tests;

use super::{
    ConnectionId,
    outcome::{Outcome, require},
    stored::form::{Link, VoiceSeat},
};
use crate::{
    limits::{Ms, PEOPLE_IN_VOICE, VOICE_HOLD_MS},
    protocol::{PersonId, Refusal, VoiceEnding, VoiceView},
};

/// In order of joining.
#[derive(Clone, Default, PartialEq)]
pub struct Voice(Vec<VoiceSeat>);

#[derive(Clone, Copy)]
pub struct Joiner {
    pub connection: ConnectionId,
    pub person: PersonId,
    pub session: u32,
    pub mic: bool,
}

/// A tab that must be told that it has no seat.
pub type Displaced = Option<(ConnectionId, VoiceEnding)>;
pub type IsPlayer<'a> = &'a dyn Fn(PersonId) -> bool;

impl VoiceSeat {
    fn connection(&self) -> Option<ConnectionId> {
        if let Link::On(connection) = self.link { Some(connection) } else { None }
    }

    fn held_until(&self) -> Option<Ms> {
        if let Link::HeldUntil(until) = self.link { Some(until) } else { None }
    }
}

impl Voice {
    pub fn people(&self) -> impl Iterator<Item = PersonId> {
        self.0.iter().map(|seat| seat.person)
    }

    pub fn person_on(&self, connection: ConnectionId) -> Outcome<PersonId> {
        Ok(self.0[self.index_on(connection)?].person)
    }

    pub fn connection_of(&self, person: PersonId) -> Option<ConnectionId> {
        self.0[self.index_of(person)?].connection()
    }

    pub fn has_mic_on(&self, person: PersonId) -> bool {
        self.index_of(person).is_some_and(|index| self.0[index].mic)
    }

    fn index_on(&self, connection: ConnectionId) -> Outcome<usize> {
        self.0.iter().position(|seat| seat.link == Link::On(connection)).ok_or(Refusal::NotInVoice)
    }

    fn index_of(&self, person: PersonId) -> Option<usize> {
        self.0.iter().position(|seat| seat.person == person)
    }

    pub fn join(&mut self, joiner: Joiner, is_player: IsPlayer) -> Outcome<Displaced> {
        let Joiner { connection, person, session, mic } = joiner;
        let taken = match self.index_of(person) {
            Some(index) => Some((index, VoiceEnding::OtherTab)),
            None if self.0.len() < PEOPLE_IN_VOICE => None,
            None => {
                require(is_player(person), Refusal::VoiceFull)?;
                let index = self.watcher_to_give_way(is_player).ok_or(Refusal::VoiceFull)?;
                Some((index, VoiceEnding::GaveWay))
            }
        };
        let displaced =
            taken.and_then(|(index, why)| Some((self.0.remove(index).connection()?, why)));
        self.0.push(VoiceSeat {
            person,
            session,
            link: Link::On(connection),
            mic,
            muted_by_host: false,
        });
        Ok(displaced.filter(|&(tab, _)| tab != connection))
    }

    /// Muted ones first; among equals, one who is away, then the last to join.
    fn watcher_to_give_way(&self, is_player: IsPlayer) -> Option<usize> {
        let watchers = self.0.iter().enumerate().filter(|(_, seat)| !is_player(seat.person));
        let last = watchers.max_by_key(|(_, seat)| (!seat.mic, seat.held_until().is_some()));
        last.map(|(index, _)| index)
    }

    /// After a reconnect. It never takes the microphone from another tab, nor undoes a host's mute.
    pub fn resume(&mut self, joiner: Joiner, is_player: IsPlayer) -> Outcome<Displaced> {
        let Some(index) = self.index_of(joiner.person) else { return self.join(joiner, is_player) };
        let seat = &mut self.0[index];
        if seat.session != joiner.session {
            return Ok(Some((joiner.connection, VoiceEnding::OtherTab)));
        }
        seat.link = Link::On(joiner.connection);
        seat.mic = joiner.mic && !seat.muted_by_host;
        Ok(None)
    }

    pub fn set_mic(&mut self, connection: ConnectionId, on: bool) -> Outcome {
        let index = self.index_on(connection)?;
        self.0[index].mic = on;
        self.0[index].muted_by_host &= !on;
        Ok(())
    }

    /// Only the person can turn their microphone on again.
    pub fn mute_for_host(&mut self, person: PersonId) -> Outcome {
        let index = self.index_of(person).ok_or(Refusal::NotInVoice)?;
        (self.0[index].mic, self.0[index].muted_by_host) = (false, true);
        Ok(())
    }

    pub fn leave(&mut self, person: PersonId) {
        self.0.retain(|seat| seat.person != person);
    }

    pub fn hold_seat(&mut self, connection: ConnectionId, now: Ms) {
        if let Ok(index) = self.index_on(connection) {
            self.0[index].link = Link::HeldUntil(now + VOICE_HOLD_MS);
        }
    }

    pub fn next_hold_ends(&self) -> Option<Ms> {
        self.0.iter().filter_map(VoiceSeat::held_until).min()
    }

    pub fn free_lapsed_seats(&mut self, now: Ms) {
        self.0.retain(|seat| seat.held_until().is_none_or(|until| until > now));
    }

    pub fn view(&self, is_silenced: &dyn Fn(PersonId) -> bool) -> Vec<VoiceView> {
        let members = self.0.iter().map(|seat| VoiceView {
            id: seat.person,
            session: seat.session,
            mic: seat.mic,
            heard: seat.mic && !is_silenced(seat.person),
            muted_by_host: seat.muted_by_host,
            away: seat.held_until().is_some(),
        });
        members.collect()
    }

    pub fn stored(&self) -> &Vec<VoiceSeat> {
        &self.0
    }
}

impl From<Vec<VoiceSeat>> for Voice {
    fn from(seats: Vec<VoiceSeat>) -> Self {
        Self(seats)
    }
}
