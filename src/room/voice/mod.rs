//! The room's call: who is in it, whose microphone is open, and work for the forwarding server.
//! No sound passes through the room.

mod errand;
mod microphones;
mod seats;
#[cfg(test)]
mod tests;

pub use errand::{Asker, Done, Errand, Failure, Task, sdp_values};
pub use microphones::Microphones;
pub use seats::{Joiner, Voice};

use crate::protocol::PersonId;

/// A question about a person that another subject has to answer.
pub type Whether<'a> = &'a dyn Fn(PersonId) -> bool;
