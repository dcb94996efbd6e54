//! Reads games however people and programs write them down.
//!
//! Each reader in `forms` knows its own form, and the first that knows a text reads it. `loose`
//! reads any other text, and the moves inside a form that has no grammar for them.

mod board;
mod characters;
mod chat;
mod collector;
mod fault;
mod forms;
mod loose;
mod query;
mod reading;
mod replay;
mod web_address;
mod words;

pub use fault::{TranscriptError, TranscriptFault};
pub use forms::link::link_path;
pub use reading::{FoundGame, Reading};

use super::{Ending, Record, Start};

/// Room for a year of a federation's games.
pub const TRANSCRIPT_MAX_BYTES: usize = 1024 * 1024;

/// A form comes before those that it may quote: a PGN's tag may hold a link, and a link a board.
const FORMS: [fn(&str) -> Option<Reading>; 6] = [
    forms::tree::read,
    forms::pgn::read,
    forms::link::read,
    forms::other_link::read,
    forms::position::read,
    forms::scoresheet::read,
];

/// Finds every game and position in a text.
///
/// ```
/// # use palat_do::rules::read_games;
/// let reading = read_games("Group C4\nf5 d6 c3 d3\nf5 f6 e6 f4").unwrap();
/// assert_eq!(reading.games[1].record.game.transcript(), "f5f6e6f4");
/// assert_eq!(reading.left_out, ["c4"]);
/// ```
pub fn read_games(text: &str) -> Result<Reading, TranscriptError> {
    if characters::is_binary(text) {
        return Err(TranscriptFault::NotText.into());
    }
    if text.len() > TRANSCRIPT_MAX_BYTES {
        return Err(TranscriptFault::TooLong.into());
    }
    let text = chat::without_headers(&characters::plain(text));
    let by_form = FORMS.iter().find_map(|read| read(&text));
    let mut reading = by_form.unwrap_or_else(|| loose::read(&text, Start::USUAL));
    // The words around a lone game can only be about that game.
    if let [only] = &mut reading.games[..] {
        let record = &mut only.record;
        record.ending = record.ending.or_else(|| words::who_resigned(&text).map(Ending::resigned));
    }
    reading.games.iter_mut().for_each(FoundGame::check_against_moves);
    reading.games.dedup();

    // A chess game can open with pawn moves that are legal here too.
    if reading.most_moves() < loose::SURE_MOVES && words::has_chess_move(&text) {
        return Err(TranscriptFault::OtherGame.into());
    }
    if reading.games.iter().any(|found| found.fault.is_none()) {
        return Ok(reading);
    }
    let nothing_found = match web_address::find(&text) {
        Some(_) => TranscriptFault::LinkWithoutMoves,
        None => TranscriptFault::NoMoves,
    };
    Err(reading.games.into_iter().find_map(|found| found.fault).unwrap_or(nothing_found.into()))
}

/// A game for other programs: its moves, or GGF if they would not tell its start and its ending.
pub fn export(record: &Record) -> String {
    if record.game.start() == Start::USUAL && record.ending.is_none() {
        record.game.transcript()
    } else {
        forms::tree::ggf::write(record)
    }
}
