//! A link of ours: `/g/k2-f5d6?end=resign&winner=safed`. Other games may stand beside it.

use super::{other_link, position, scoresheet};
use crate::rules::{
    Record, Start,
    transcript::{
        collector::Collector,
        fault::TranscriptFault,
        loose, query,
        reading::{FoundGame, Reading},
        web_address::{self, decoded},
        words::{marks, mention, starts_like_move, starts_with_square},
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
    let (mut links, mut read_to, mut searched) = (Vec::new(), 0, 0);
    for (at, _) in text.match_indices(GAME_PATH) {
        let before = &text[searched..at];
        searched = at + GAME_PATH.len();
        let piece = text[searched..].split(GAME_PATH).next().unwrap_or_default();
        let word = before.rsplit(char::is_whitespace).next().unwrap_or_default();
        let site = web_address::find(word).map(|begins| &word[begins..]);
        let link = without_next_game(web_address::split_at_wrapped_end(piece).0);
        if let Some(reading) = game(link, site.is_some()) {
            let begins = read_to.max(at - site.unwrap_or(word).len());
            links.push((&text[read_to..begins], reading));
            read_to = searched + link.len();
        }
    }
    let linked: Vec<_> = links.iter().flat_map(|(_, link)| link.games.clone()).collect();
    if linked.is_empty() {
        return None;
    }
    let read_message = |message: &str| other_games(message, &linked);
    let mut collector = Collector::default();
    for (message, link) in links {
        collector.add_between(message, read_message);
        collector.add(link);
    }
    collector.add_between(&text[read_to..], read_message);
    collector.finish()
}

/// A query has no squares, so a line of them below it is not the link's.
fn without_next_game(link: &str) -> &str {
    let query = link.find(['?', '#']).unwrap_or(link.len());
    let mut breaks = link[query..].match_indices('\n').map(|(at, _)| query + at);
    let next_game = breaks.find(|&at| starts_with_square(link[at..].trim_start()));
    &link[..next_game.unwrap_or(link.len())]
}

/// The games in the message around the links. A bare board or the opening of a linked game only
/// illustrates it.
fn other_games(message: &str, linked: &[FoundGame]) -> Reading {
    let forms = [other_link::read, position::read, scoresheet::read];
    let mut reading = forms.iter().find_map(|read| read(message)).unwrap_or_else(|| {
        // Two or three moves in a sentence are a remark on the link.
        let is_list = |line: &str| {
            let mut words = line.split(|c: char| !c.is_alphanumeric());
            mention(line).is_some()
                && words.all(|word| {
                    word.parse::<u8>().is_ok() || word.is_empty() || marks(word, false).is_some()
                })
        };
        let least_moves = if message.lines().any(is_list) { 2 } else { loose::SURE_MOVES };
        loose::read_at_least(message, least_moves)
    });
    reading.games.retain(|found| {
        let game = &found.record.game;
        let illustrates = found.fault.is_none()
            && linked.iter().any(|link| link.record.game.moves().starts_with(game.moves()));
        reading.left_out.extend(mention(&game.transcript()).filter(|_| illustrates));
        !illustrates
    });
    reading
}

/// `None` if this is only some other site's page under `/g/`.
fn game(link: &str, has_site: bool) -> Option<Reading> {
    let link = link.split('#').next()?.trim_end_matches(|c: char| !c.is_alphanumeric());
    let (path, query) = link.split_once('?').unwrap_or((link, ""));
    // A position's link ends with a dash, which chat apps take for punctuation.
    let path = decoded(path).to_ascii_lowercase() + "-";
    let (start, moves) = Start::split_prefix(&path);
    // Loose text mends any cut square but the first.
    let moves = moves.replacen('\n', "", usize::from(matches!(moves.find('\n'), Some(0 | 1))));
    if has_site && start == Start::USUAL && !starts_like_move(&moves) {
        return None;
    }
    let mut reading = loose::read(moves.trim_end_matches('-'), start);
    let found = reading.first_or(start);
    if query::read_into(&mut found.record, &query.replace('\n', "")).is_none() {
        found.fault = Some(TranscriptFault::BrokenLink.into());
    }
    Some(reading)
}
