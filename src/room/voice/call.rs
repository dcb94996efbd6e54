//! Joining voice, microphones, and the signals of direct calls.

use super::{Microphones, SpeakingRights, Voice, seats::Link};
use crate::{
    limits::{Ms, SIGNAL_BYTES},
    protocol::{Notice, PersonId, Refusal, VoiceEnding},
    room::{
        ids::{ConnectionId, Tab},
        outbox::Outbox,
        outcome::{Outcome, require},
        presence::Presence,
        shared::Shared,
    },
};

/// What the call's rules borrow.
pub struct Call<'a> {
    pub voice: &'a mut Shared<Voice>,
    pub microphones: &'a mut Shared<Microphones>,
    pub rights: SpeakingRights,
    /// There is a forwarding server.
    pub can_forward: bool,
    pub now: Ms,
    pub out: &'a mut Outbox,
}

impl Call<'_> {
    /// Resuming never takes voice from another tab, and nothing here undoes a host's mute.
    pub fn join(&mut self, from: Tab, session: u32, mic: bool, is_resuming: bool) -> Outcome {
        let Tab { connection, person, .. } = from;
        let earlier = self.voice.seat_of(person).map(|seat| (seat.session, seat.connection()));
        let other_tab = Notice::VoiceEnded { why: VoiceEnding::OtherTab };
        match earlier.filter(|_| is_resuming) {
            Some((held, _)) if held == session => self.voice.set_link(person, Link::On(connection)),
            Some(_) => {
                self.out.tell([connection], other_tab);
                return Ok(());
            }
            None => {
                self.voice.join(from, session, &self.rights, self.can_forward, self.now)?;
                self.microphones.close(person);
                let earlier_tab = earlier.and_then(|(_, tab)| tab);
                self.out.tell(earlier_tab.filter(|&tab| tab != connection), other_tab);
                self.put_out_surplus(VoiceEnding::GaveWay);
            }
        }
        self.set_mic(connection, mic && !self.microphones.is_muted_by_host(person))
    }

    pub fn leave(&mut self, tab: ConnectionId) -> Outcome {
        let person = self.voice.member_on(tab)?;
        self.voice.leave(person);
        Ok(())
    }

    fn put_out_surplus(&mut self, why: VoiceEnding) {
        while let Some(seat) = self.voice.surplus(&self.rights, self.microphones) {
            let (person, connection) = (seat.person, seat.connection());
            self.voice.leave(person);
            self.microphones.close(person);
            self.out.tell(connection, Notice::VoiceEnded { why });
        }
    }

    pub fn set_mic(&mut self, tab: ConnectionId, on: bool) -> Outcome {
        let person = self.voice.member_on(tab)?;
        if !on {
            self.microphones.turn_off(person);
        } else if let Some(gave_way) = self.microphones.turn_on(person, &self.rights, self.now) {
            self.out.tell(self.voice.connection_of(gave_way), Notice::MicGaveWay);
        }
        Ok(())
    }

    pub fn mute_for_host(&mut self, person: PersonId) -> Outcome {
        self.voice.seat_of(person).ok_or(Refusal::NotInVoice)?;
        self.microphones.mute_for_host(person);
        Ok(())
    }

    pub fn note_speech(&mut self, tab: ConnectionId) -> Outcome {
        self.microphones.note_speech(self.voice.member_on(tab)?, self.now);
        Ok(())
    }

    pub fn relay_signal(&mut self, tab: ConnectionId, to: PersonId, data: &str) -> Outcome {
        let from = self.voice.member_on(tab)?;
        require(data.len() <= SIGNAL_BYTES, Refusal::SignalTooLarge)?;
        let receiver = self.voice.connection_of(to).filter(|_| to != from);
        self.out.tell(
            [receiver.ok_or(Refusal::NoSuchPerson)?],
            Notice::Signal { from, data: data.into() },
        );
        Ok(())
    }

    pub fn ask_for_relays(&mut self, tab: ConnectionId) -> Outcome {
        self.voice.member_on(tab)?;
        self.out.effects.ice_for = Some(tab);
        Ok(())
    }

    /// Nobody can then hear anything through the forwarding server until its speaker offers it again.
    pub fn end_every_feed(&mut self) {
        self.microphones.end_feeds(|_| true);
    }

    /// A seat waits a while for a page that has dropped, a direct call holds fewer people, a
    /// microphone goes with its seat, and a feed lasts only while its sound is allowed.
    pub fn keep_within_rules(&mut self, presence: &Presence) {
        self.voice.follow_presence(presence, self.now);
        if self.voice.is_forwarded() && !self.can_forward {
            self.voice.fall_back(self.now);
        }
        self.put_out_surplus(VoiceEnding::ServerFailed);
        self.microphones.keep_only(|person| self.voice.seat_of(person).is_some());
        self.microphones
            .end_feeds(|person| !self.voice.is_forwarded() || self.rights.silences(person));
        self.try_failed_cuts_again();
    }
}
