//! PGN: tags such as `[Black "Asha"]`, then the moves and the result.

use std::cmp::Ordering;

use super::{link, other_link};
use crate::rules::{
    Colour, Ending, EndingReason, Square, Start,
    transcript::{
        board::marked_start,
        collector::Collector,
        fault::{TranscriptError, TranscriptFault},
        loose,
        reading::Reading,
        web_address::without_links,
        words::{colour_named, first_word, mention, who_resigned},
    },
};

const RESULTS: [&str; 4] = ["1-0", "0-1", "1/2-1/2", "½-½"];
const TERMINATIONS: [(&str, EndingReason); 6] = [
    ("resign", EndingReason::Resign),
    ("time", EndingReason::Timeouts),
    ("agree", EndingReason::Agreed),
    ("abandon", EndingReason::Dropped),
    ("disconnect", EndingReason::Dropped),
    ("forfeit", EndingReason::Dropped),
];

/// The name is in lower case.
type Tag<'a> = (String, &'a str);

pub fn read(text: &str) -> Option<Reading> {
    let Some((before, first, mut rest)) = split_at_tag(text) else {
        let is_pgn = text.trim_start().starts_with("1.") && closing_result(text).is_some();
        return is_pgn.then(|| game(&[], text));
    };
    let (mut collector, mut tags) = (Collector::default(), vec![first]);
    collector.add_between(before, read_between);
    while let Some((moves, tag, after)) = split_at_tag(rest) {
        let has_move = |line: &str| !line.starts_with(['%', ';', '#']) && mention(line).is_some();
        if moves.lines().any(has_move) || closing_result(moves).is_some() {
            add_game(&mut collector, &std::mem::take(&mut tags), moves);
        } else {
            collector.announce(moves);
        }
        tags.push(tag);
        rest = after;
    }
    add_game(&mut collector, &tags, rest);
    collector.finish()
}

fn linked_games(text: &str) -> Option<Reading> {
    link::read(text).or_else(|| other_link::read(text))
}

fn read_between(text: &str) -> Reading {
    linked_games(text).unwrap_or_else(|| loose::read_beside(text))
}

/// The moves end before a line that links to a game, unless it has moves too or is in a comment.
fn add_game(collector: &mut Collector, tags: &[Tag], text: &str) {
    let (mut end, mut in_comment) = (0, false);
    for line in text.split_inclusive('\n') {
        let has_moves = mention(&without_links(line)).is_some();
        if !in_comment && !has_moves && !line.contains('{') && linked_games(line).is_some() {
            break;
        }
        in_comment = line.rfind(['{', '}']).map_or(in_comment, |at| line[at..].starts_with('{'));
        end += line.len();
    }
    collector.add(game(tags, &text[..end]));
    collector.add_between(&text[end..], read_between);
}

/// What comes before the first tag, the tag, and what follows it.
fn split_at_tag(text: &str) -> Option<(&str, Tag<'_>, &str)> {
    text.match_indices('[').find_map(|(at, _)| {
        let inside = text[at + 1..].trim_start_matches(' ');
        let name = first_word(inside);
        let quoted = inside[name.len()..].trim_start_matches([' ', '\t']).strip_prefix('"')?;
        if !name.starts_with(char::is_alphabetic) {
            return None;
        }
        let mut in_quotes = true;
        let end = quoted.find(|c| {
            in_quotes ^= c == '"';
            c == '\n' || (c == ']' && !in_quotes)
        });
        let (value, after) = quoted.split_at(end.unwrap_or(quoted.len()));
        let value = value.trim_end().trim_end_matches('"');
        Some((&text[..at], (name.to_ascii_lowercase(), value), after))
    })
}

fn game(tags: &[Tag], moves: &str) -> Reading {
    let value = |name: &str| tags.iter().rfind(|tag| tag.0 == name).map(|tag| tag.1);
    let board = tags.iter().find_map(|(_, value)| marked_start(value));
    let mut reading = loose::read(moves, board.unwrap_or(Start::USUAL));
    if let Some(start) = board {
        reading.first_or(start);
    }
    let Some(found) = reading.games.first_mut() else { return reading };
    for (name, value) in tags {
        if let Some(colour) = colour_named(name) {
            found.set_name(colour, value);
        }
    }
    let result = value("result").and_then(winner).or_else(|| winner(closing_result(moves)?));
    let record = &mut found.record;
    record.ending = record.ending.or(ending(result, value("termination").unwrap_or_default()));
    // Each site has its own FEN, so one that is not read matters only if the moves fail.
    if let (Some(fault), None, Some(_)) = (&mut found.fault, board, value("fen")) {
        let opening = record.game.moves().first().map_or(fault.text.clone(), Square::to_string);
        *fault = TranscriptError::new(TranscriptFault::OtherStart, 1, &opening);
    }
    reading
}

fn closing_result(moves: &str) -> Option<&str> {
    moves.split_whitespace().next_back().filter(|word| RESULTS.contains(word))
}

/// Reads `0-1` or `40-24`, with Kaala first. `Some(None)` is a draw.
fn winner(result: &str) -> Option<Option<Colour>> {
    let (kaala, safed) = result.split_once(['-', '–', ':'])?;
    let score = |side: &str| match side.trim() {
        "1/2" | "½" => Some(1),
        side => side.parse::<u8>().ok(),
    };
    match (score(kaala)?, score(safed)?) {
        (0, 0) => None,
        (kaala, safed) => Some(match kaala.cmp(&safed) {
            Ordering::Greater => Some(Colour::Kaala),
            Ordering::Less => Some(Colour::Safed),
            Ordering::Equal => None,
        }),
    }
}

fn ending(result: Option<Option<Colour>>, termination: &str) -> Option<Ending> {
    let termination = termination.to_ascii_lowercase();
    let winner = who_resigned(&termination).map(|loser| Some(!loser)).or(result)?;
    let reason = TERMINATIONS
        .into_iter()
        .filter(|&(_, reason)| winner.is_some() || reason == EndingReason::Agreed)
        .find(|(word, _)| termination.contains(word))
        .map_or(EndingReason::Recorded, |(_, reason)| reason);
    Some(Ending { reason, winner })
}
