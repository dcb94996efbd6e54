//! Reads games however people and programs write them down.
//!
//! GGF and SGF have a grammar (`tree`) and properties (`properties`). Any other text is cut into
//! tokens (`tokens`, `words`, `link`), gathered into runs of moves (`runs`), and the runs are told
//! apart from headings and remarks by whether they can be played (`games`).

mod board;
mod characters;
mod fault;
mod games;
mod link;
mod properties;
mod replay;
mod runs;
mod tokens;
mod tree;
mod words;

use serde::Serialize;

use super::{ByColour, Record};
pub use fault::{TranscriptError, TranscriptFault};
pub use link::link_path;

/// Room for a year of a federation's games.
pub const TRANSCRIPT_MAX_BYTES: usize = 1024 * 1024;

/// What a text holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reading {
    /// At least one of them has no fault.
    pub games: Vec<FoundGame>,
    /// The beginning of each piece that looks like moves and is in no game.
    pub left_out: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FoundGame {
    /// Up to the fault, if there is one.
    pub record: Record,
    /// Empty where the text names nobody.
    pub names: ByColour<String>,
    /// The text numbers rows from the bottom, so the game was turned to our way up.
    pub turned: bool,
    pub fault: Option<TranscriptError>,
}

/// Finds every game in a text: moves in any case and with any separators, PGN, GGF, SGF, a link,
/// a table or a chat.
///
/// ```
/// # use palat_do::rules::read_games;
/// let reading = read_games("Group C4\nf5 d6 c3 d3\nf5 f6 e6 f4").unwrap();
/// assert_eq!(reading.games[1].record.game.transcript(), "f5f6e6f4");
/// assert_eq!(reading.left_out, ["c4"]);
/// ```
pub fn read_games(text: &str) -> Result<Reading, TranscriptError> {
    if text.len() > TRANSCRIPT_MAX_BYTES {
        return Err(TranscriptError::new(TranscriptFault::TooLong, 1, ""));
    }
    let text = characters::plain(text);
    let mut reading =
        if tree::find(&text).is_some() { properties::read(&text) } else { games::read(&text)? };
    reading.games.dedup();
    if reading.games.iter().any(|game| game.fault.is_none()) {
        return Ok(reading);
    }
    let first = reading.games.into_iter().filter_map(|game| game.fault).next();
    Err(first.unwrap_or_else(|| TranscriptError::new(TranscriptFault::NoMoves, 1, "")))
}
