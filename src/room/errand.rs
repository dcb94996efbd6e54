//! Work for the forwarding server. The platform does it while the room goes on, and then hands
//! it back as an input. A session is one connection between a page and that server.

use crate::{protocol::PersonId, room::ConnectionId};

#[derive(Clone, Debug, PartialEq)]
pub struct Errand {
    pub task: Task,
    pub(super) asker: Option<Asker>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Asker {
    pub connection: ConnectionId,
    /// The page's own number for its session.
    pub attempt: u32,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    /// Opens a session for the microphone that is `mid` in the offer.
    Publish { offer: String, mid: String },
    /// Adds each person's session to a listener's, which it opens if there is none.
    Subscribe { session: Option<String>, feeds: Vec<(PersonId, String)> },
    /// Gives the server a listener's answer to the offer that subscribing made.
    Renegotiate { session: String, answer: String },
    /// Stops all of a session's sound, whatever its page does.
    Cut { session: String },
}

impl Task {
    /// `None` if it opens one.
    pub fn session(&self) -> Option<&str> {
        match self {
            Self::Publish { .. } => None,
            Self::Subscribe { session, .. } => session.as_deref(),
            Self::Renegotiate { session, .. } | Self::Cut { session } => Some(session),
        }
    }
}

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Done {
    pub session: String,
    /// The server's answer to a feed's offer, or its offer to a listener.
    pub sdp: Option<String>,
    /// Those who were subscribed to, each with their `mid` in that offer.
    pub tracks: Vec<(PersonId, String)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Failure {
    /// The server found fault with this one session, or with what its page sent.
    Rejected,
    /// It only needs to be asked again.
    Passing,
    /// It refused the app, broke down, or gave no answer.
    Unavailable,
}
