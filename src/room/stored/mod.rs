//! Records and sockets' attachments: their keys, their version, and the migrations between formats.
//!
//! A record is `{"v":3,"state":…,"spent":…}`. Each subject derives serde for its own state, and the
//! fixtures in `tests/fixtures/rooms` pin those shapes. `docs/architecture.md` says how to change one.

mod attachment;
mod keys;
mod load;
mod migrations;
mod save;
mod unreadable;

pub use load::load;
pub use save::Saver;
pub use unreadable::Unreadable;

use super::{Record, rates::Throttle, state::State};

/// Format 1 is the first, and each migration makes the next.
const VERSION: u32 = 1 + migrations::ALL.len() as u32;

pub struct Loaded {
    pub state: State,
    pub throttle: Throttle,
    pub saver: Saver,
    /// Memory went while it held something that pages knew of or were waiting for.
    pub lost_memory: bool,
}

/// A new room, and the records that make it exist.
pub fn create(state: State) -> (Loaded, Vec<Record>) {
    let throttle = Throttle::default();
    let records = save::every_record(&state).seal(&throttle);
    (Loaded { state, throttle, saver: Saver::default(), lost_memory: false }, records)
}
