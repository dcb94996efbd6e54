//! What goes into a step and what comes out.

use serde::{Deserialize, Serialize};

use super::{Done, Errand, Failure, Record};
use crate::{
    limits::Ms,
    protocol::{GameResult, Notice},
};

/// One WebSocket. Drawn at random, so one from before a restart is never mistaken for a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ConnectionId(pub u32);

/// What a socket must remember through hibernation. Only the room knows what its numbers mean.
pub type Memo = [u32; 5];

#[derive(Clone, Copy)]
pub enum Input<'a> {
    Opened(ConnectionId),
    Text(ConnectionId, &'a str),
    Binary(ConnectionId),
    Closed(ConnectionId),
    /// One of `Effects::errands` is over.
    Errand(&'a Errand, &'a Result<Done, Failure>),
    Tick,
}

impl Input<'_> {
    pub fn connection(self) -> Option<ConnectionId> {
        match self {
            Self::Opened(id) | Self::Text(id, _) | Self::Binary(id) | Self::Closed(id) => Some(id),
            Self::Errand(..) | Self::Tick => None,
        }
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
    /// To be saved together or not at all.
    pub save: Vec<Record>,
    pub send: Vec<Delivery>,
    /// With the WebSocket close code. No `Input::Closed` need follow.
    pub close: Vec<(ConnectionId, u16)>,
    /// For these sockets to remember, and to hand to `Room::recall` after hibernation.
    pub memos: Vec<(ConnectionId, Memo)>,
    /// For the log.
    pub ended: Vec<GameResult>,
    /// This connection may be given STUN and TURN servers.
    pub ice_for: Option<ConnectionId>,
    /// Each comes back as an `Input::Errand`. Nothing may wait for them.
    pub errands: Vec<Errand>,
}

#[derive(Debug, PartialEq)]
pub struct Delivery {
    pub to: Vec<ConnectionId>,
    pub notice: Notice,
}

impl Effects {
    pub(super) fn tell(&mut self, to: Vec<ConnectionId>, notice: Notice) {
        if !to.is_empty() {
            self.send.push(Delivery { to, notice });
        }
    }
}
