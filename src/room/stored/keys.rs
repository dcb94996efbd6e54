//! The records' keys. A record that was never written reads as empty, but for the first two.
//!
//! No record is larger than 256 kB, however full the room and long its names; Cloudflare allows 2 MB.
//! So what grows has a record each, and `limits.rs` caps every list inside one.

use crate::room::ids::TableId;

/// Every format writes this and the first table, so that any release can tell a newer room from none.
pub const HOSTING: &str = "mandli";
pub const OUTAGES: &str = "outages";
pub const REMOVALS: &str = "removals";
pub const CLAIMS: &str = "claims";
pub const DISPLAYS: &str = "displays";
pub const SEATING: &str = "seating";
pub const SCORES: &str = "scores";
pub const SITTING: &str = "sitting";
pub const LAST_SLOW_NUMBER: &str = "last_slow_number";
pub const PLAN: &str = "plan";
pub const CALLS: &str = "calls";
pub const VOICE: &str = "voice";
pub const MICROPHONES: &str = "microphones";

pub fn table(TableId(index): TableId) -> String {
    if index == 0 { "table".into() } else { format!("table/{index}") }
}

pub fn people(page: u32) -> String {
    format!("people/{page}")
}

pub fn slow_game(number: u32) -> String {
    format!("slow/{number}")
}

pub fn slow_game_number(key: &str) -> Option<u32> {
    key.strip_prefix("slow/")?.parse().ok()
}

pub fn phones(page: usize) -> String {
    format!("phones/{page}")
}

pub fn podium(number: u32) -> String {
    format!("podium/{number}")
}

pub fn podium_number(key: &str) -> Option<u32> {
    key.strip_prefix("podium/")?.parse().ok()
}
