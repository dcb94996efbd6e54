//! Cuts a line into moves, numbers and words.

use crate::rules::transcript::words::{Mark, colour_named, first_word, marks, starts_with_square};

pub enum Token {
    /// The turns in one word.
    Marks(Vec<Mark>),
    Word(String),
    /// `None` if it is too large to number a move.
    Number(Option<u8>),
    Colour,
    /// A bracket, after which another game may begin.
    Break,
}

pub fn tokens(mut line: &str) -> Vec<Token> {
    let mut tokens = Vec::new();
    while let Some(first) = line.chars().next() {
        let word = spaced_square(line).unwrap_or_else(|| first_word(line));
        let after = &line[word.len().max(first.len_utf8())..];
        tokens.extend(match first {
            _ if !word.is_empty() => word_token(word, after),
            ']' | '(' => Some(Token::Break),
            // Dashes also rule tables and set off remarks, so they are a pass only before a move.
            ' ' if after.strip_prefix("-- ").is_some_and(starts_with_square) => {
                Some(Token::Marks(vec![Mark::Pass("--".to_owned())]))
            }
            _ => None,
        });
        line = after;
    }
    tokens
}

fn word_token(word: &str, after: &str) -> Option<Token> {
    let word = word.replace([' ', '-'], "").to_ascii_lowercase();
    let bare = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if bare.is_empty() {
        return Some(Token::Number(word.parse().ok()));
    }
    if colour_named(bare).is_some() {
        return Some(Token::Colour);
    }
    let before_move = after.strip_prefix(['.', ')']).is_some_and(|rest| {
        starts_with_square(rest.trim_start_matches(' ').get(..2).unwrap_or_default())
    });
    // In "Passes: 0" nobody passes.
    let is_heading = |marks: &Vec<Mark>| after.starts_with(':') && !marks[0].is_move();
    match marks(&word, before_move).filter(|marks| !is_heading(marks)) {
        Some(marks) => Some(Token::Marks(marks)),
        None => (word != "move").then_some(Token::Word(word)),
    }
}

/// A square written as `f 5` or `f-5`.
fn spaced_square(text: &str) -> Option<&str> {
    let [b'a'..=b'h' | b'A'..=b'H', b' ' | b'-', b'1'..=b'8', after @ ..] = text.as_bytes() else {
        return None;
    };
    matches!(after, [] | [b' ' | b',', ..]).then(|| &text[..3])
}
