//! Voice keeps within its limits, and no session that the room lets go of can still carry sound.

use palat_do::room::Task;
use serde_json::Value;

use crate::referee::Taken;

/// The sessions that were stored before this step.
#[derive(Default)]
pub struct VoiceAudit {
    feeds: Vec<String>,
    listeners: Vec<String>,
}

fn list<'a>(record: &'a Value, field: &str) -> &'a [Value] {
    record["state"][field].as_array().map_or(&[], Vec::as_slice)
}

impl VoiceAudit {
    pub fn check(&mut self, taken: &Taken) {
        let keys = ["voice", "microphones"];
        if !taken.effects.save.iter().any(|record| keys.contains(&record.key.as_str())) {
            return;
        }
        let read = |key| serde_json::from_str(taken.server.storage.get(key)?).ok();
        let [voice, microphones]: [Value; 2] = keys.map(|key| read(key).unwrap_or_default());
        let (seats, mics) = (list(&voice, "seats"), list(&microphones, "places"));
        let id = |session: &Value| session["id"].as_str().map(String::from);
        let now = Self {
            feeds: mics.iter().filter_map(|mic| id(&mic["feed"]["session"])).collect(),
            listeners: seats.iter().filter_map(|seat| id(&seat["listening"])).collect(),
        };

        assert!(mics.len() <= 12, "too many microphones");
        let is_direct_call = seats.len() <= 12 && now.feeds.is_empty() && now.listeners.is_empty();
        assert!(voice["state"]["forwarded"] == true || is_direct_call, "not a direct call");
        for mic in mics {
            assert!(seats.iter().any(|seat| seat["person"] == mic["person"]), "a mic with no seat");
            assert!(!list(&microphones, "muted_by_host").contains(&mic["person"]), "a muted mic");
        }
        let is_cut = |session: &String| {
            let cut = Task::Cut { session: session.clone() };
            taken.effects.errands.iter().any(|errand| errand.task == cut)
        };
        for feed in &self.feeds {
            assert!(
                now.feeds.contains(feed) != is_cut(feed),
                "a feed was forgotten, or cut in use"
            );
        }
        for listener in self.listeners.iter().filter(|_| !now.feeds.is_empty()) {
            assert!(
                now.listeners.contains(listener) != is_cut(listener),
                "a listener was forgotten"
            );
        }
        *self = now;
    }
}
