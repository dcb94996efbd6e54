//! A link of ours: `/g/k2-f5d6?end=resign&winner=safed`. The message around it holds no game.

use crate::rules::{
    Record, Start,
    transcript::{
        fault::TranscriptFault,
        loose, query,
        reading::Reading,
        web_address::{self, decoded},
        words::{mention, starts_like_move},
    },
};

const GAME_PATH: &str = "/g/";

/// The path and query at which the page reviews a game.
pub fn link_path(record: &Record) -> String {
    let query = query::write(record);
    let separator = if query.is_empty() { "" } else { "?" };
    format!("{GAME_PATH}{}{separator}{query}", record.game)
}

pub fn read(text: &str) -> Option<Reading> {
    let text = text.to_ascii_lowercase().replace("&amp;", "&");
    let mut reading = Reading::default();
    let mut pieces = text.split(GAME_PATH);
    let mut message = pieces.next()?;
    for piece in pieces {
        let (link, after) = web_address::split_at_wrapped_end(piece);
        let site = message.rsplit(char::is_whitespace).next().unwrap_or_default();
        reading.left_out.extend(message[..message.len() - site.len()].lines().filter_map(mention));
        reading.append(game(link, web_address::find(site).is_some()).unwrap_or_default());
        message = after;
    }
    reading.left_out.extend(message.lines().filter_map(mention));
    (!reading.games.is_empty()).then_some(reading)
}

/// `None` if this is only some other site's page under `/g/`.
fn game(link: &str, has_site: bool) -> Option<Reading> {
    let link = link.split('#').next()?.trim_end_matches(|c: char| !c.is_alphanumeric());
    let (path, query) = link.split_once('?').unwrap_or((link, ""));
    // A position's link ends with a dash, which chat apps take for punctuation.
    let path = decoded(path).to_ascii_lowercase() + "-";
    let (start, moves) = Start::split_prefix(&path);
    if has_site && start == Start::USUAL && !starts_like_move(moves) {
        return None;
    }
    let mut reading = loose::read(moves.trim_end_matches('-'), start);
    let found = reading.first_or(start);
    if query::read_into(&mut found.record, &query.replace('\n', "")).is_none() {
        found.fault = Some(TranscriptFault::BrokenLink.into());
    }
    Some(reading)
}
