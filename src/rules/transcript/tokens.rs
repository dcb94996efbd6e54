//! Cuts a text into moves, words and facts about a game, leaving out comments and punctuation.

use super::{
    TranscriptFault,
    board::marked_start,
    link,
    words::{Mark, colour_named, first_word, marks, mention, starts_like_move, starts_with_square},
};
use crate::rules::{Colour, Ending, Start};

/// How far into a line a chat's time, and after it the sender's name, may reach.
const CHAT_PART_MAX_CHARS: usize = 40;

pub enum Token {
    /// The turns in one word.
    Marks(Vec<Mark>),
    Word(String),
    Colour(Colour),
    /// `None` if it is too large to number a move.
    Number(Option<u8>),
    /// A bracket, after which another game may begin.
    Break,
    Newline,
    Fact(Fact),
}

/// Something that a text says, other than a move.
#[derive(Clone)]
pub enum Fact {
    /// Whatever moves follow belong to a new game.
    Header,
    /// A link of ours. It is a header too.
    Link,
    /// A link to another site.
    OtherLink,
    /// `None` if a board is set up in a way that cannot be read.
    Start(Option<Start>),
    Name(Colour, String),
    Ending(Ending),
    AutoPlies(Vec<u32>),
    LeftOut(String),
    Fault(TranscriptFault, String),
}

/// Whether brackets and marks such as `#` hide what follows them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Comments {
    Skipped,
    Read,
}

pub fn tokens(text: &str, comments: Comments) -> Vec<Token> {
    let text = rejoined(text);
    let mut tokens = Vec::new();
    let mut rest = after_chat_header(&text);
    while !rest.is_empty() {
        let length = link::read(rest, &mut tokens)
            .or_else(|| board(rest, &mut tokens))
            .or_else(|| (comments == Comments::Skipped).then(|| aside(rest, &mut tokens))?)
            .unwrap_or_else(|| plain_token(rest, &mut tokens));
        let new_line = rest.starts_with('\n');
        rest = if new_line { after_chat_header(&rest[length..]) } else { &rest[length..] };
    }
    tokens
}

/// Mends what a narrow window cut in two: a square in the middle of a long word, or a link.
fn rejoined(text: &str) -> String {
    let mut whole = String::with_capacity(text.len());
    let mut in_link = false;
    for piece in text.split_inclusive([' ', '\n']) {
        let before = whole.trim_end_matches([' ', '\n']);
        let cut_square = matches!(before.as_bytes(), [.., b'1'..=b'8', b'a'..=b'h' | b'A'..=b'H'])
            && matches!(piece.as_bytes(), [b'1'..=b'8', ..])
            && (piece.trim_end().len() == 1 || starts_like_move(&piece[1..]));
        let cut_link = in_link && whole.ends_with('\n') && piece.contains('=');
        if cut_square || (cut_link && !link::is_in(piece)) {
            whole.truncate(before.len());
        } else {
            in_link = link::is_in(piece);
        }
        let repeats_gap = match piece {
            " " => whole.ends_with([' ', '\n']),
            "\n" => whole.ends_with('\n'),
            _ => false,
        };
        if !repeats_gap {
            whole += piece;
        }
    }
    whole
}

/// Skips `[04/01/26, 9:15 pm] Asha: ` or `04/01/26, 21:15 - Asha: `.
fn after_chat_header(text: &str) -> &str {
    fn split_early<'a>(text: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
        let line = text.char_indices().take(CHAT_PART_MAX_CHARS).take_while(|&(_, c)| c != '\n');
        let at = line.map(|(at, _)| at).find(|&at| text[at..].starts_with(mark))?;
        Some((&text[..at], &text[at + mark.len()..]))
    }
    let stamp = split_early(text, if text.starts_with('[') { "] " } else { " - " });
    let is_time = |stamp: &str| stamp.contains(':') && stamp.contains(['/', '.', '-', '[']);
    stamp
        .filter(|(stamp, _)| is_time(stamp) && mention(stamp).is_none())
        .and_then(|(_, rest)| split_early(rest, ": "))
        .map_or(text, |(_, message)| message)
}

/// A whole board on one line, and who is to move.
fn board(text: &str, tokens: &mut Vec<Token>) -> Option<usize> {
    let (squares, after) = text.as_bytes().split_at_checked(64)?;
    let is_mark = |mark: &u8| b"-.*xoXO".contains(mark);
    if !after.first().is_some_and(|next| b" *xoXO".contains(next)) || !squares.iter().all(is_mark) {
        return None;
    }
    let length = if text[64..].starts_with(' ') { 66 } else { 65 };
    let start = marked_start(text.get(..length)?)?;
    tokens.extend([Fact::Header, Fact::Start(Some(start))].map(Token::Fact));
    Some(length)
}

fn plain_token(text: &str, tokens: &mut Vec<Token>) -> usize {
    let word = spaced_square(text).unwrap_or_else(|| first_word(text));
    if !word.is_empty() {
        tokens.extend(word_token(word, &text[word.len()..]));
        return word.len();
    }
    // Dashes also rule tables and set off remarks, so they are a pass only before a move.
    if text.strip_prefix(" -- ").is_some_and(starts_with_square) {
        tokens.push(Token::Marks(vec![Mark::Pass("--".to_owned())]));
        return 3;
    }
    match text.chars().next().unwrap_or_default() {
        '\n' => tokens.push(Token::Newline),
        ']' | '(' => tokens.push(Token::Break),
        other => return other.len_utf8(),
    }
    1
}

fn word_token(word: &str, after: &str) -> Option<Token> {
    let word = word.replace([' ', '-'], "").to_ascii_lowercase();
    let bare = word.trim_start_matches(|c: char| c.is_ascii_digit());
    if bare.is_empty() {
        return Some(Token::Number(word.parse().ok()));
    }
    if let Some(colour) = colour_named(bare) {
        return Some(Token::Colour(colour));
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

fn ends_word(rest: &str) -> bool {
    rest.chars().next().is_none_or(|c| c.is_whitespace() || c == ',')
}

/// A square written as `f 5` or `f-5`.
fn spaced_square(text: &str) -> Option<&str> {
    let spaced =
        matches!(text.as_bytes(), [b'a'..=b'h' | b'A'..=b'H', b' ' | b'-', b'1'..=b'8', ..]);
    (spaced && ends_word(&text[3..])).then(|| &text[..3])
}

/// A comment or a PGN tag.
fn aside(text: &str, tokens: &mut Vec<Token>) -> Option<usize> {
    let line = || text.find('\n').unwrap_or(text.len());
    let length = match text.as_bytes() {
        // A sad face opens no bracket.
        [b':' | b';', b'(', after, ..] if !after.is_ascii_alphanumeric() => return Some(2),
        [b':', b'-', b'(', ..] => return Some(3),
        [b'[', ..] if starts_remark(&text[1..]) => {
            let length = tag_length(text);
            if tag(&text[1..length], tokens).is_some() {
                return Some(length);
            }
            length
        }
        [b'{' | b'(', ..] => match comment_length(text) {
            Some(length) => length,
            None if mention(text).is_none() => text.len(),
            None => {
                let opening = text[..line()].trim_end().to_owned();
                tokens.push(Token::Fact(Fact::Fault(TranscriptFault::UnclosedComment, opening)));
                return Some(text.len());
            }
        },
        // These marks also number moves (`#2`), make hashtags, and separate cells (`f5;d6`).
        [b'#' | b'%', b' ', ..] | [b'/', b'/', ..] => line(),
        [b';', b' ', ..] if starts_remark(&text[1..]) && is_last_cell(&text[1..]) => line(),
        _ => return None,
    };
    tokens.extend(mention(&text[..length]).map(Fact::LeftOut).map(Token::Fact));
    Some(length)
}

/// Reads `Black "Asha"`, or returns `None` if the text is no PGN tag.
fn tag(text: &str, tokens: &mut Vec<Token>) -> Option<()> {
    let (name, value) = text.split_once('"')?;
    let (name, value) = (name.trim().to_ascii_lowercase(), value.trim_end().trim_end_matches('"'));
    let start = marked_start(value);
    let fact = match colour_named(&name) {
        Some(colour) => Some(Fact::Name(colour, value.to_owned())),
        None => (start.is_some() || name == "fen").then_some(Fact::Start(start)),
    };
    tokens.extend([Fact::Header].into_iter().chain(fact).map(Token::Fact));
    Some(())
}

fn is_last_cell(text: &str) -> bool {
    text.chars().find(|&c| c == ';' || c == '\n') != Some(';')
}

/// `[Event "…"]` and `; a blunder` begin as prose does; `[f5, d6]` and `; white d6` do not.
fn starts_remark(text: &str) -> bool {
    let text = text.trim_start_matches(' ');
    let word = first_word(text);
    let labels_move = colour_named(word).is_some() && !text[word.len()..].starts_with(" \"");
    word.starts_with(char::is_alphabetic)
        && !labels_move
        && marks(&word.to_ascii_lowercase(), false).is_none()
}

/// Up to the bracket that is outside quotes, or the end of the line.
fn tag_length(text: &str) -> usize {
    let mut quoted = false;
    let end = text.find(|c| {
        quoted ^= c == '"';
        c == '\n' || (c == ']' && !quoted)
    });
    end.unwrap_or(text.len())
}

/// Round brackets nest, and hold braces; braces hold anything.
fn comment_length(text: &str) -> Option<usize> {
    let (mut depth, mut braced) = (0, false);
    let end = text.find(|c| {
        match c {
            '{' | '}' => braced = c == '{',
            '(' if !braced => depth += 1,
            ')' if !braced => depth -= 1,
            _ => {}
        }
        depth == 0 && !braced
    });
    end.map(|at| at + 1)
}
