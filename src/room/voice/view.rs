//! The call as pages see it.

use super::{Microphones, SpeakingRights, Voice};
use crate::protocol::{Notice, VoiceView};

#[derive(PartialEq)]
pub struct CallView {
    /// In id order.
    pub members: Vec<VoiceView>,
    pub forwarded: bool,
}

impl CallView {
    pub fn new(voice: &Voice, microphones: &Microphones, rights: &SpeakingRights) -> Self {
        let members = voice.seats().iter().map(|seat| {
            let (id, mic) = (seat.person, microphones.is_on(seat.person));
            VoiceView {
                id,
                session: seat.session,
                mic,
                heard: mic && !rights.silences(id),
                muted_by_host: microphones.is_muted_by_host(id),
                away: seat.connection().is_none(),
                feed: microphones.live_feed_of(id).map(|session| session.attempt),
            }
        });
        let mut members: Vec<_> = members.collect();
        members.sort_by_key(|member| member.id);
        Self { forwarded: voice.is_forwarded() && !members.is_empty(), members }
    }

    pub fn whole(&self) -> Notice {
        Notice::Voice { members: self.members.clone(), forwarded: self.forwarded }
    }

    pub fn change_since(&self, before: &Self) -> Notice {
        let changed = self.members.iter().filter(|member| !before.members.contains(member));
        let ids = before.members.iter().map(|member| member.id);
        let gone = ids.filter(|&id| self.members.iter().all(|member| member.id != id));
        Notice::VoiceChange { members: changed.copied().collect(), gone: gone.collect() }
    }
}
