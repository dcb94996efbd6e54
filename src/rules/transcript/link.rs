//! Links that hold a game. Ours is `/g/k2-f5d6?end=resign&winner=safed&auto=3-17`: a game as it
//! displays, then a query in which every part is optional and one that is not known is ignored.

use percent_encoding::percent_decode_str;
use serde::{
    Deserialize,
    de::{IntoDeserializer, value},
};

use super::{
    TranscriptFault,
    characters::plain,
    replay::Replay,
    tokens::{Comments, Fact, Token, tokens},
    words::{mention, starts_like_move},
};
use crate::rules::{Ending, Record, Start};

const GAME_PATH: &str = "/g/";
const BEGINNINGS: [&str; 4] = ["https://", "http://", "www.", GAME_PATH];

/// The path and query at which the page reviews a game.
pub fn link_path(record: &Record) -> String {
    let ending = record.ending;
    let plies: Vec<String> = record.auto_plies.iter().map(u32::to_string).collect();
    let parts = [
        ending.map(|ending| format!("end={:?}", ending.reason)),
        ending.and_then(|ending| ending.winner).map(|winner| format!("winner={winner:?}")),
        (!plies.is_empty()).then(|| format!("auto={}", plies.join("-"))),
    ];
    let query = parts.into_iter().flatten().collect::<Vec<_>>().join("&").to_ascii_lowercase();
    let separator = if query.is_empty() { "" } else { "?" };
    format!("{GAME_PATH}{}{separator}{query}", record.game)
}

pub fn is_in(word: &str) -> bool {
    BEGINNINGS.iter().any(|beginning| word.contains(beginning))
}

/// Reads the link at the front of a text, if there is one, and returns its length.
pub fn read(text: &str, found: &mut Vec<Token>) -> Option<usize> {
    let begins = |beginning: &str| {
        text.get(..beginning.len()).is_some_and(|front| front.eq_ignore_ascii_case(beginning))
    };
    BEGINNINGS.into_iter().find(|beginning| begins(beginning))?;
    let length = text.find([' ', '\n', '"', '<', '>', ']']).unwrap_or(text.len());
    let link = text[..length].to_ascii_lowercase().replace("&amp;", "&");
    let link = link.trim_end_matches(|c: char| !c.is_alphanumeric());
    let ours = link.split_once(GAME_PATH).filter(|(site, game)| {
        site.is_empty() || starts_like_move(&decoded(Start::split_prefix(game).1))
    });
    match ours {
        Some((_, game)) => read_ours(game, found),
        None => read_other(link, found),
    }
    Some(length)
}

fn read_ours(game: &str, found: &mut Vec<Token>) {
    let game = game.split('#').next().unwrap_or_default();
    let (moves, query) = game.split_once('?').unwrap_or((game, ""));
    let broken = || vec![Fact::Fault(TranscriptFault::BrokenLink, String::new())];
    let (start, moves) = Start::split_prefix(moves);
    found.extend([Fact::Link, Fact::Start(Some(start))].map(Token::Fact));
    found.extend(facts(query).unwrap_or_else(broken).into_iter().map(Token::Fact));
    found.extend(part_tokens(moves));
    found.push(Token::Break);
}

fn facts(query: &str) -> Option<Vec<Fact>> {
    fn named<'a, T: Deserialize<'a>>(name: &'a str) -> Option<T> {
        T::deserialize(IntoDeserializer::<value::Error>::into_deserializer(name)).ok()
    }
    let value = |key: &str| query.split('&').find_map(|part| part.strip_prefix(key));
    let mut facts = Vec::new();
    if let Some(reason) = value("end=") {
        let winner = value("winner=").map_or(Some(None), |winner| named(winner).map(Some))?;
        facts.push(Fact::Ending(Ending { reason: named(reason)?, winner }));
    }
    if let Some(plies) = value("auto=") {
        facts.push(Fact::AutoPlies(
            plies.split('-').map(|ply| ply.parse().ok()).collect::<Option<_>>()?,
        ));
    }
    Some(facts)
}

/// Another site's link holds a game if one of its parts can be played.
fn read_other(link: &str, found: &mut Vec<Token>) {
    found.push(Token::Fact(Fact::OtherLink));
    let mut replay = Replay::default();
    for part in link.split(['/', '?', '&', '=', '#']) {
        let mut tokens = part_tokens(part);
        tokens.retain(|token| matches!(token, Token::Marks(_) | Token::Fact(Fact::Start(_))));
        if let Some(Token::Fact(Fact::Start(Some(start)))) = tokens.first() {
            replay.set_start(*start);
        } else if !opens_game(replay.clone(), &tokens) {
            tokens = mention(part).map(Fact::LeftOut).map(Token::Fact).into_iter().collect();
        } else {
            found.push(Token::Fact(Fact::Header));
        }
        found.extend(tokens);
        found.push(Token::Break);
    }
}

fn opens_game(mut replay: Replay, tokens: &[Token]) -> bool {
    let marks = tokens.iter().flat_map(|token| match token {
        Token::Marks(marks) => &marks[..],
        _ => &[],
    });
    marks.take(2).filter(|mark| replay.play(mark)).count() == 2
}

fn decoded(part: &str) -> String {
    plain(&percent_decode_str(part).decode_utf8_lossy())
}

/// With no slashes and no `www.` left in a part, no link is found inside a link.
fn part_tokens(part: &str) -> Vec<Token> {
    tokens(
        &decoded(part).to_ascii_lowercase().replace('/', " ").replace("www.", " "),
        Comments::Read,
    )
}
