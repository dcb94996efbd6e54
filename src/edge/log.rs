//! One JSON object a line, for Workers Logs. Never a name, a token or a room's code.

use std::fmt::Display;

use worker::{console_error, console_log};

use crate::protocol::{GameResult, to_json};

pub fn room_made() {
    console_log!(r#"{{"event":"room_made"}}"#);
}

pub fn room_expired() {
    console_log!(r#"{{"event":"room_expired"}}"#);
}

pub fn game_ended(result: &GameResult) {
    let (game, reason, winner) = (result.game, to_json(&result.reason), to_json(&result.winner));
    console_log!(r#"{{"event":"game_ended","game":{game},"reason":{reason},"winner":{winner}}}"#);
}

pub fn error(during: &str, error: &dyn Display) {
    let error = to_json(&Some(error.to_string().as_str()));
    console_error!(r#"{{"event":"error","during":"{during}","error":{error}}}"#);
}
