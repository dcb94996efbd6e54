//! One JSON object a line, for Workers Logs. Never a name, a token or a room's code.

use std::fmt::Display;

use serde_json::json;
use worker::{console_error, console_log};

use crate::protocol::GameResult;

pub fn room_made() {
    console_log!("{}", json!({ "event": "room_made" }));
}

pub fn room_expired() {
    console_log!("{}", json!({ "event": "room_expired" }));
}

pub fn game_ended(result: &GameResult) {
    let GameResult { game, reason, winner, .. } = result;
    let line = json!({ "event": "game_ended", "game": game, "reason": reason, "winner": winner });
    console_log!("{line}");
}

pub fn error(during: &str, error: impl Display) {
    console_error!("{}", json!({ "event": "error", "during": during, "error": error.to_string() }));
}
