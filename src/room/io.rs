//! What goes into a step and what comes out.

use std::collections::BTreeMap;

use serde_json::Value;

use super::{ConnectionId, Done, Errand, Failure, Push, Pushed};
use crate::{
    limits::Ms,
    protocol::{GameResult, Notice, Token},
};

/// A room's storage: JSON by key.
pub type Records = BTreeMap<String, String>;

/// What each open socket was last given in `Effects::attach`, or null.
pub type Attachments = BTreeMap<ConnectionId, Value>;

#[derive(Clone, Copy)]
pub enum Input<'a> {
    Opened(ConnectionId),
    Text(ConnectionId, &'a str),
    Binary(ConnectionId),
    Closed(ConnectionId),
    /// One of `Effects::errands` is over.
    Errand(&'a Errand, &'a Result<Done, Failure>),
    /// What became of one step's `Effects::pushes`.
    Pushed(&'a [(Push, Pushed)]),
    /// This browser's person has been taken off their phone, so it must get no more pushes.
    StopTelling(&'a Token),
    Tick,
}

impl Input<'_> {
    pub fn connection(self) -> Option<ConnectionId> {
        match self {
            Self::Opened(id) | Self::Text(id, _) | Self::Binary(id) | Self::Closed(id) => Some(id),
            Self::Errand(..) | Self::Pushed(_) | Self::StopTelling(_) | Self::Tick => None,
        }
    }
}

/// What a step may ask of the platform. Most steps ask nothing.
pub trait Platform {
    /// The open connections, as they were before this step's input.
    fn sockets(&self) -> Vec<Socket>;

    /// Random bytes for one secret.
    fn entropy(&self) -> Option<[u8; 16]>;

    /// Whether push is set up, and would post to this address.
    fn may_push_to(&self, _endpoint: &str) -> bool {
        false
    }
}

/// What the platform knows of an open connection.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Socket {
    pub id: ConnectionId,
    pub opened_at: Ms,
    /// Its last frame that reached the room, or `opened_at`.
    pub spoke_at: Ms,
    /// Its last `ping`, which the platform answers without waking the room, or 0.
    pub pinged_at: Ms,
}

impl Socket {
    pub fn heard_at(&self) -> Ms {
        self.spoke_at.max(self.pinged_at)
    }
}

/// To be carried out in this order.
#[derive(Debug, Default, PartialEq)]
pub struct Effects {
    /// The room's life is over: delete it, and treat every connection as one to no room.
    pub expired: bool,
    /// These two are done together or not at all.
    pub save: Vec<Record>,
    pub delete: Vec<String>,
    pub send: Vec<Delivery>,
    /// With the WebSocket close code. No `Input::Closed` need follow.
    pub close: Vec<(ConnectionId, u16)>,
    /// For these sockets to keep through hibernation, which costs no row.
    pub attach: Vec<(ConnectionId, Value)>,
    /// For the log.
    pub ended: Vec<GameResult>,
    /// This connection may be given STUN and TURN servers.
    pub ice_for: Option<ConnectionId>,
    /// Each comes back as an `Input::Errand`. Nothing may wait for them.
    pub errands: Vec<Errand>,
    /// They come back together as an `Input::Pushed`. Nothing may wait for them.
    pub pushes: Vec<Push>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub key: String,
    pub json: String,
}

#[derive(Debug, PartialEq)]
pub struct Delivery {
    pub to: Vec<ConnectionId>,
    pub notice: Notice,
}

impl Effects {
    pub(super) fn tell(&mut self, to: impl IntoIterator<Item = ConnectionId>, notice: Notice) {
        let to = Vec::from_iter(to);
        if !to.is_empty() {
            self.send.push(Delivery { to, notice });
        }
    }
}
