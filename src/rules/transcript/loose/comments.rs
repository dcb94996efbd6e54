//! Takes out what brackets and marks such as `#` set apart from the moves.

use crate::rules::transcript::words::{colour_named, first_word, marks, mention};

#[derive(Default)]
pub struct Uncommented<'a> {
    pub kept: String,
    /// The squares that the comments name.
    pub left_out: Vec<String>,
    /// The line from a bracket that never closes, if it hides a square.
    pub unclosed: Option<&'a str>,
}

pub fn take_out(mut text: &str) -> Uncommented<'_> {
    let mut out = Uncommented::default();
    while let Some(first) = text.chars().next() {
        let line = || text.lines().next().unwrap_or_default();
        let length = match text.as_bytes() {
            // A sad face opens no bracket.
            [b':' | b';', b'(', after, ..] if !after.is_ascii_alphanumeric() => 2,
            [b':', b'-', b'(', ..] => 3,
            [b'[', ..] if starts_remark(&text[1..]) => text.find([']', '\n']).unwrap_or(text.len()),
            [b'{' | b'(', ..] => bracketed_length(text).unwrap_or_else(|| {
                out.unclosed = mention(text).map(|_| line().trim_end());
                text.len()
            }),
            // These marks also number moves (`#2`), make hashtags, and separate cells (`f5;d6`).
            [b'#' | b'%', b' ', ..] | [b'/', b'/', ..] => line().len(),
            [b';', b' ', ..] if starts_remark(&text[1..]) && is_last_cell(&text[1..]) => {
                line().len()
            }
            _ => {
                out.kept.push(first);
                text = &text[first.len_utf8()..];
                continue;
            }
        };
        out.left_out.extend(mention(&text[..length]));
        out.kept.push(' ');
        text = &text[length..];
    }
    out
}

fn is_last_cell(text: &str) -> bool {
    text.chars().find(|&c| c == ';' || c == '\n') != Some(';')
}

/// `[the usual]` and `; a blunder` begin as prose does; `[f5, d6]` and `; white d6` do not.
fn starts_remark(text: &str) -> bool {
    let word = first_word(text.trim_start_matches(' '));
    word.starts_with(char::is_alphabetic)
        && colour_named(word).is_none()
        && marks(&word.to_ascii_lowercase(), false).is_none()
}

/// Round brackets nest, and hold braces; braces hold anything.
fn bracketed_length(text: &str) -> Option<usize> {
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
