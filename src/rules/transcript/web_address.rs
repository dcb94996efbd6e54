//! Finds links in a text.

use percent_encoding::percent_decode_str;

use super::{characters::plain, words::marks};

const BEGINNINGS: [&str; 3] = ["https://", "http://", "www."];

/// Where the first link in a text begins.
pub fn find(text: &str) -> Option<usize> {
    text.char_indices().map(|(at, _)| at).find(|&at| begins(&text[at..]))
}

pub fn without_links(mut text: &str) -> String {
    let mut kept = String::new();
    while let Some(at) = find(text) {
        kept += &text[..at];
        (_, text) = split_at_end(&text[at..]);
    }
    kept + text
}

fn begins(text: &str) -> bool {
    BEGINNINGS.iter().any(|beginning| {
        text.get(..beginning.len()).is_some_and(|front| front.eq_ignore_ascii_case(beginning))
    })
}

/// The link at the front of a text, and what follows it.
fn split_at_end(text: &str) -> (&str, &str) {
    text.split_at(text.find([' ', '\t', '\n', '"', '<', '>', ']', ')']).unwrap_or(text.len()))
}

/// The same for a link to a game, which a narrow window may have wrapped on to more lines.
pub fn split_at_wrapped_end(text: &str) -> (&str, &str) {
    let (_, mut rest) = split_at_end(text);
    while rest.starts_with('\n') {
        let (word, after) = split_at_end(rest.trim_start());
        let is_moves = marks(&word.to_ascii_lowercase(), false).is_some()
            || word.parse::<u8>().is_ok_and(|row| row <= 8);
        let fills_line = after.trim_start_matches(' ').lines().next().is_none_or(str::is_empty);
        if begins(word) || !(word.contains('=') || is_moves && fills_line) {
            break;
        }
        rest = after;
    }
    text.split_at(text.len() - rest.len())
}

pub fn decoded(part: &str) -> String {
    plain(&percent_decode_str(part).decode_utf8_lossy())
}
