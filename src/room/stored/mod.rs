//! The stored forms, one file a version, and the migrations between them.
//!
//! A record is `{"v":2,"state":…}`. A subject keeps its state in the current format's own types,
//! which are never sent, so a change to the wire cannot change what is on disk.

mod key;
mod load;
mod save;
mod v1;
pub mod v2;

pub use key::{Key, PEOPLE_PAGES};
pub use load::{Unreadable, load};
pub use save::{Record, save};
/// The current format.
pub use v2 as form;

use crate::{limits::Ms, protocol::Token};

/// Everything that a room's records hold, in the current format.
struct Contents {
    hosting: form::Hosting,
    tables: Vec<form::Table>,
    people: Vec<form::PeoplePage>,
    removals: Vec<Token>,
    claims: form::Claims,
    seating: form::Seating,
    scores: form::Scores,
    podiums: Vec<form::Podium>,
    displays: Vec<form::Display>,
    voice: form::Voice,
    microphones: form::Microphones,
    announce_at: Option<Ms>,
    buckets: Vec<(Key, form::Bucket)>,
}
