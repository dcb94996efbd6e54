//! What the forwarding server answers when all goes well, and what pages ask of it.

use palat_do::{
    protocol::VoiceView,
    room::{Done, Task},
};
use serde_json::{Value, json};

pub const SOUND: &str = "v=0\r\nm=audio 9 UDP/TLS/RTP/SAVPF 111\r\na=mid:0\r\n";

/// `number` tells one new session from another.
pub fn done(task: &Task, number: u64) -> Done {
    let session = task.session().map_or_else(|| format!("{number:032x}"), String::from);
    match task {
        Task::Publish { .. } => Done { session, sdp: Some(SOUND.into()), tracks: Vec::new() },
        Task::Subscribe { feeds, .. } => Done {
            session,
            sdp: Some(SOUND.repeat(feeds.len())),
            tracks: feeds.iter().map(|(person, _)| (*person, person.0.to_string())).collect(),
        },
        Task::Renegotiate { .. } | Task::Cut { .. } => Done { session, ..Done::default() },
    }
}

pub fn join(mic: bool) -> Value {
    json!({"type": "voice_join", "session": u32::MAX, "mic": mic})
}

pub fn offer(attempt: u32) -> Value {
    json!({"type": "feed_offer", "attempt": attempt, "sdp": SOUND})
}

pub fn go_live(attempt: u32) -> Value {
    json!({"type": "feed", "attempt": attempt, "live": true})
}

pub fn listen(attempt: u32, members: &[VoiceView], fresh: bool) -> Value {
    let feeds: Vec<_> = members.iter().filter_map(|one| Some((one.id, one.feed?))).collect();
    json!({"type": "listen", "attempt": attempt, "feeds": feeds, "fresh": fresh})
}

pub fn answer(attempt: u32) -> Value {
    json!({"type": "listen_answer", "attempt": attempt, "sdp": SOUND})
}
