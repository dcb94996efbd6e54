//! Voice keeps within its limits, and no session that the room lets go of can still carry sound.

use std::collections::BTreeSet;

use palat_do::room::Task;
use serde_json::Value;

use crate::referee::Taken;

/// The sessions that a socket has kept, and that have not been cut.
#[derive(Default)]
pub struct VoiceAudit {
    feeds: BTreeSet<String>,
    listeners: BTreeSet<String>,
}

impl VoiceAudit {
    /// The seats that a room was holding go with its memory, and all of them with its sockets.
    pub fn forget(&mut self) {
        *self = Self::default();
    }

    pub fn check(&mut self, taken: &Taken) {
        let attachments = taken.server.open.values().map(|page| &page.attachment["voice"]);
        let members: Vec<_> = attachments.filter(|member| !member.is_null()).collect();
        let sessions = |pointer| -> BTreeSet<_> {
            members
                .iter()
                .filter_map(|one| Some(one.pointer(pointer)?.as_str()?.to_owned()))
                .collect()
        };
        let (feeds, listeners) =
            (sessions("/microphone/feed/session/id"), sessions("/listening/id"));
        let has_microphone = |member: &&&Value| !member["microphone"].is_null();
        assert!(members.iter().filter(has_microphone).count() <= 12, "too many microphones");
        let is_direct_call = members.len() <= 12 && feeds.is_empty() && listeners.is_empty();
        assert!(
            is_direct_call || members.iter().all(|one| one["forwarded"] == true),
            "not a direct call"
        );

        for errand in &taken.effects.errands {
            if let Task::Cut { session } = &errand.task {
                assert!(!feeds.contains(session) && !listeners.contains(session), "cut in use");
                self.feeds.remove(session);
                self.listeners.remove(session);
            }
        }
        if self.feeds.is_empty() {
            // With no feed there is nothing to hear, so listeners need no cut.
            self.listeners.clear();
        }
        if !taken.server.needs_memory() && !members.is_empty() {
            assert!(self.feeds.is_subset(&feeds), "a feed was forgotten");
            assert!(self.listeners.is_subset(&listeners), "a listener was forgotten");
        }
        self.feeds.extend(feeds);
        self.listeners.extend(listeners);
    }
}
