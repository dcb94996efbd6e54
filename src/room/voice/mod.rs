//! The room's call: who is in it, whose microphone is open, and work for the forwarding server.
//! No sound passes through the room. It knows of the game only the [`SpeakingRights`].

mod call;
mod cuts;
mod forwarding;
mod microphones;
mod no_sound;
mod seats;
#[cfg(test)]
mod tests;
mod view;

pub use call::Call;
pub use microphones::Microphones;
pub use seats::{Member, Voice};
pub use view::CallView;

use serde::{Deserialize, Serialize};

use crate::protocol::PersonId;

/// At the forwarding server.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
struct Session {
    id: String,
    /// The page's number for it. No page learns the id.
    attempt: u32,
}

/// What the game means for the call.
#[derive(Default)]
pub struct SpeakingRights {
    /// Voice always has a place and a microphone for these.
    pub players: Vec<PersonId>,
    /// Set while Chup-chaap dekho silences everyone else.
    pub only_heard: Option<Vec<PersonId>>,
}

impl SpeakingRights {
    fn is_player(&self, person: PersonId) -> bool {
        self.players.contains(&person)
    }

    fn silences(&self, person: PersonId) -> bool {
        self.only_heard.as_ref().is_some_and(|heard| !heard.contains(&person))
    }
}
