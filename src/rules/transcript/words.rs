//! What one word of a text means.

use super::fault::quoted;
use crate::rules::Colour;

const PASSES: [&str; 6] = ["passes", "passed", "pass", "pa", "ps", "पास"];

/// A turn as it was written, in lower case. A move may be mistyped, as in `c9`.
#[derive(Clone, Debug)]
pub enum Mark {
    Move(String),
    Pass(String),
}

impl Mark {
    pub fn text(&self) -> &str {
        let (Self::Move(text) | Self::Pass(text)) = self;
        text
    }

    pub fn is_move(&self) -> bool {
        matches!(self, Self::Move(_))
    }
}

pub fn colour_named(word: &str) -> Option<Colour> {
    match word.to_ascii_lowercase().as_str() {
        "black" | "b" | "kaala" | "काला" => Some(Colour::Kaala),
        "white" | "w" | "safed" | "सफेद" => Some(Colour::Safed),
        _ => None,
    }
}

/// The side that a text says has resigned, as in "Black resigns".
pub fn who_resigned(text: &str) -> Option<Colour> {
    let text = text.to_ascii_lowercase();
    text.match_indices(" resign").find_map(|(at, _)| colour_named(last_word(&text[..at])))
}

/// The turns in a lower-case word such as `f5` or `f5d6c3`, or `None` if it is prose. In
/// `1.f52.d6` a move runs into the next one's number, which `before_move` allows for.
pub fn marks(word: &str, before_move: bool) -> Option<Vec<Mark>> {
    let word = without_number(word);
    let without_colour = word.strip_prefix(['b', 'w']).filter(|rest| starts_with_square(rest));
    let mut rest = without_colour.unwrap_or(word);
    if !starts_like_move(rest) && after_pass(rest).is_none() {
        return None;
    }
    let (mut marks, mut mistyped) = (Vec::new(), 0);
    while let Some(letter) = rest.chars().next() {
        if let Some(after) = after_pass(rest) {
            marks.push(Mark::Pass(rest[..rest.len() - after.len()].to_owned()));
            rest = after;
            continue;
        }
        let after = match starts_like_move(rest) {
            true => without_number(&rest[letter.len_utf8()..]),
            false => without_number(rest.trim_start_matches(|c: char| !c.is_ascii_digit())),
        };
        let name = &rest[..rest.len() - after.len()];
        let numbered = (before_move || !after.is_empty()) && name.is_char_boundary(2);
        let name = if numbered && starts_like_move(name) { &name[..2] } else { name };
        mistyped += usize::from(!starts_with_square(name));
        marks.push(Mark::Move(name.to_owned()));
        rest = after;
    }
    // A word with many faults is no attempt at a game, but something like an identifier.
    (mistyped <= 1 || mistyped * 4 <= marks.len()).then_some(marks)
}

/// A letter and then a digit, on the board or off it.
pub fn starts_like_move(text: &str) -> bool {
    let mut chars = text.chars();
    chars.next().is_some_and(char::is_alphabetic)
        && chars.next().is_some_and(|c| c.is_ascii_digit())
}

pub fn starts_with_square(text: &str) -> bool {
    is_square_at(text.as_bytes())
}

fn is_square_at(bytes: &[u8]) -> bool {
    matches!(bytes, [b'a'..=b'h' | b'A'..=b'H', b'1'..=b'8', rest @ ..]
        if !rest.first().is_some_and(u8::is_ascii_digit))
}

/// A quotation from the first word of a text that names a square, if any does.
pub fn mention(text: &str) -> Option<String> {
    let square = (0..text.len()).find(|&at| is_square_at(&text.as_bytes()[at..]))?;
    let word = text[..square].trim_end_matches(|c: char| c.is_ascii_alphabetic()).len();
    let line = text[word..].split('\n').next().unwrap_or_default();
    Some(quoted(line).trim_end_matches(|c: char| !c.is_alphanumeric()).to_owned())
}

/// A piece's move, such as `Nf3` or `Bxc6`. `Bf5` is not one, since it may be Black's move here.
pub fn has_chess_move(text: &str) -> bool {
    text.split(|c: char| !c.is_alphanumeric()).any(|word| {
        matches!(
            word.as_bytes(),
            [b'K' | b'Q' | b'R' | b'N', b'a'..=b'h', b'1'..=b'8']
                | [_, b'x', b'a'..=b'h', b'1'..=b'8']
        )
    })
}

pub fn first_word(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric()).next().unwrap_or_default()
}

pub fn last_word(text: &str) -> &str {
    text.split(|c: char| !c.is_alphanumeric()).rfind(|word| !word.is_empty()).unwrap_or_default()
}

fn without_number(text: &str) -> &str {
    text.trim_start_matches(|c: char| c.is_ascii_digit())
}

/// What follows the pass at the front of `text`, if it is a pass and not a name such as Pallavi.
fn after_pass(text: &str) -> Option<&str> {
    let ends = |rest: &&str| rest.is_empty() || starts_like_move(rest) || PASSES.contains(rest);
    PASSES.iter().filter_map(|pass| text.strip_prefix(pass)).map(without_number).find(ends)
}
