//! How one subject refers to what another holds.

use serde::{Deserialize, Serialize};

use crate::protocol::PersonId;

/// One WebSocket. Drawn at random, so one from before a restart is never mistaken for a new one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize)]
pub struct ConnectionId(pub u32);

/// A table is never taken away, so an id always finds one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct TableId(pub u8);

/// A person's open connection.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Tab {
    pub connection: ConnectionId,
    pub person: PersonId,
    /// From 1 for each person.
    pub browser: u32,
}
