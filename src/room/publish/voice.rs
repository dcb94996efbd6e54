//! The `voice` topic. A lean connection gets only the members who changed.

use super::{Listener, Publisher};
use crate::{
    protocol::{Notice, VoiceView},
    room::{Effects, state::State},
};

#[derive(PartialEq)]
pub struct CallView {
    /// In id order.
    members: Vec<VoiceView>,
    forwarded: bool,
}

impl CallView {
    pub fn of(state: &State) -> Self {
        let State { voice, microphones, .. } = state;
        let mut members: Vec<VoiceView> = Vec::new();
        for seat in voice.seats() {
            let (id, mic) = (seat.person, microphones.is_on(seat.person));
            let member = VoiceView {
                id,
                session: seat.session,
                mic,
                heard: mic && !state.stops_voice_of(id),
                muted_by_host: microphones.is_muted_by_host(id),
                away: seat.connection().is_none(),
                feed: microphones.live_feed_of(id).map(|feed| feed.session.attempt),
            };
            members.insert(members.partition_point(|other| other.id < id), member);
        }
        Self { forwarded: voice.is_forwarded() && !members.is_empty(), members }
    }
}

impl Publisher {
    pub(super) fn send_voice(&self, told: &Self, effects: &mut Effects) {
        let (now, before) = (&self.voice, &told.voice);
        let has_changed = now != before;
        let is_new = |one: &Listener| told.listener(one.connection).is_none();
        let is_owed = |one: &Listener| {
            one.person.is_some() && (has_changed || (is_new(one) && !now.members.is_empty()))
        };
        let takes_change =
            |one: &Listener| one.is_lean && !is_new(one) && now.forwarded == before.forwarded;

        let whole = Notice::Voice { members: now.members.clone(), forwarded: now.forwarded };
        effects.tell(self.connections(&|one| is_owed(one) && !takes_change(one)), whole);
        if has_changed {
            let changed = now.members.iter().filter(|member| !before.members.contains(member));
            let ids = before.members.iter().map(|member| member.id);
            let gone = ids.filter(|&id| now.members.iter().all(|member| member.id != id));
            let change =
                Notice::VoiceChange { members: changed.copied().collect(), gone: gone.collect() };
            effects.tell(self.connections(&|one| is_owed(one) && takes_change(one)), change);
        }
    }
}
