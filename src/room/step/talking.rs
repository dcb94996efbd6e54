//! Joining voice, microphones, and the signals of direct calls.

use super::Step;
use crate::{
    limits::SIGNAL_BYTES,
    protocol::{Notice, PersonId, Refusal, VoiceEnding},
    room::{
        ConnectionId,
        outcome::{Outcome, require},
        state::State,
        voice::Joiner,
    },
};

impl Step<'_> {
    /// Resuming never takes voice from another tab, and nothing here undoes a host's mute.
    pub(super) fn join_voice(&mut self, joiner: Joiner, mic: bool, is_resuming: bool) -> Outcome {
        let Joiner { connection, person, session, .. } = joiner;
        let earlier =
            self.state.voice.seat_of(person).map(|seat| (seat.session, seat.connection()));
        match earlier.filter(|_| is_resuming) {
            Some((held, _)) if held == session => self.state.voice.resume_seat(person, connection),
            Some(_) => {
                self.tell(connection, Notice::VoiceEnded { why: VoiceEnding::OtherTab });
                return Ok(());
            }
            None => {
                let is_player = self.state.players_of_one_board().contains(&person);
                self.state.voice.join(joiner, is_player, self.now)?;
                self.state.microphones.close(person);
                if let Some(tab) = earlier.and_then(|(_, tab)| tab).filter(|&tab| tab != connection)
                {
                    self.tell(tab, Notice::VoiceEnded { why: VoiceEnding::OtherTab });
                }
                self.put_surplus_out_of_voice(VoiceEnding::GaveWay);
            }
        }
        self.set_mic(connection, mic && !self.state.microphones.is_muted_by_host(person))
    }

    fn put_surplus_out_of_voice(&mut self, why: VoiceEnding) {
        let players = self.state.players_of_one_board();
        let State { voice, microphones, .. } = &mut *self.state;
        while let Some(seat) =
            voice.take_surplus(&|one| players.contains(&one), &|one| microphones.is_on(one))
        {
            microphones.close(seat.person);
            self.effects.tell(Vec::from_iter(seat.connection()), Notice::VoiceEnded { why });
        }
    }

    pub(super) fn set_mic(&mut self, tab: ConnectionId, on: bool) -> Outcome {
        let players = self.state.players_of_one_board();
        let State { voice, microphones, .. } = &mut *self.state;
        let me = voice.seat_on(tab)?.person;
        if !on {
            microphones.turn_off(me);
        } else if let Some(gave_way) =
            microphones.turn_on(me, &|one| players.contains(&one), self.now)
            && let Some(tab) = voice.seat_of(gave_way).and_then(|seat| seat.connection())
        {
            self.tell(tab, Notice::MicGaveWay);
        }
        Ok(())
    }

    pub(super) fn mute_for_host(&mut self, me: PersonId, person: PersonId) -> Outcome {
        self.state.hosting.require_host(me)?;
        self.state.voice.seat_of(person).ok_or(Refusal::NotInVoice)?;
        self.state.microphones.mute_for_host(person);
        Ok(())
    }

    pub(super) fn note_speech(&mut self, tab: ConnectionId) -> Outcome {
        let me = self.state.voice.seat_on(tab)?.person;
        self.state.microphones.set_spoke_in(me, (self.now / 1000) as u32);
        Ok(())
    }

    pub(super) fn relay_signal(&mut self, tab: ConnectionId, to: PersonId, data: &str) -> Outcome {
        let from = self.state.voice.seat_on(tab)?.person;
        require(data.len() <= SIGNAL_BYTES, Refusal::SignalTooLarge)?;
        let receiver = self.state.voice.seat_of(to).filter(|_| to != from);
        let receiver = receiver.and_then(|seat| seat.connection()).ok_or(Refusal::NoSuchPerson)?;
        self.tell(receiver, Notice::Signal { from, data: data.into() });
        Ok(())
    }

    /// A direct call holds fewer people, a microphone goes with its seat, and a feed lasts only
    /// while its sound is allowed.
    pub(super) fn keep_voice_within_rules(&mut self) {
        if self.state.voice.is_forwarded() && !self.can_forward {
            self.state.voice.fall_back(self.now);
        }
        self.put_surplus_out_of_voice(VoiceEnding::ServerFailed);
        let mut microphones = (*self.state.microphones).clone();
        let state = &*self.state;
        microphones.keep_only(&|person| state.voice.seat_of(person).is_some());
        microphones
            .end_feeds(&|person| !state.voice.is_forwarded() || state.stops_voice_of(person));
        if microphones != *state.microphones {
            self.state.microphones = microphones.into();
        }
    }
}
