//! What a socket keeps for the room through hibernation.

use serde::{Deserialize, Serialize};

use super::VERSION;
use crate::{
    protocol::is_default,
    room::{ConnectionId, audience::Watcher, presence::Connection, state::State, voice::Member},
};

#[derive(PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Attachment {
    v: u32,
    connection: Connection,
    #[serde(default, skip_serializing_if = "is_default")]
    watcher: Watcher,
    #[serde(default, skip_serializing_if = "is_default")]
    voice: Option<Member>,
    /// The room has something in memory alone, and is keeping itself awake for it.
    #[serde(default, skip_serializing_if = "is_default")]
    pub needs_memory: bool,
}

impl Attachment {
    /// `None` for a connection that has no role.
    pub fn of(id: ConnectionId, state: &State, needs_memory: bool) -> Option<Self> {
        let person = state.presence.tab(id).map(|tab| tab.person);
        Some(Self {
            v: VERSION,
            connection: state.presence.connections().get(&id)?.clone(),
            watcher: person.map(|person| state.watchers.get(person)).unwrap_or_default(),
            voice: Member::on(id, &state.voice, &state.microphones),
            needs_memory,
        })
    }

    pub fn is_current(&self) -> bool {
        self.v == VERSION
    }

    pub fn restore(self, id: ConnectionId, state: &mut State) {
        state.presence.restore(id, self.connection);
        if let Some(tab) = state.presence.tab(id) {
            state.watchers.restore(tab.person, self.watcher);
            if let Some(member) = self.voice {
                member.restore(tab, &mut state.voice, &mut state.microphones);
            }
        }
    }
}
