//! Moves in text of no fixed form: a list, a chat, a table, JSON or prose.
//!
//! `comments` takes out the comments, `tokens` cuts each line into words, `runs` gathers the moves
//! that stand together, and `games` plays those that are not remarks.

mod comments;
mod games;
mod runs;
mod tokens;

use comments::Uncommented;
pub use runs::SURE_MOVES;

use super::{
    fault::TranscriptFault,
    reading::Reading,
    web_address::without_links,
    words::{mention, starts_like_move},
};
use crate::rules::Start;

/// The first game begins from `start`, and any others from the usual one.
pub fn read(text: &str, start: Start) -> Reading {
    let text = without_links(&with_squares_mended(&text.replace('\t', " ")));
    let Uncommented { kept, mut left_out, unclosed } = comments::take_out(&text);
    let mut reading = games::play(&runs::gather(&kept, &mut left_out), start, left_out);
    if let Some(opening) = unclosed {
        reading.first_or(start);
        let last = reading.games.len() - 1;
        reading.games[last].fail(TranscriptFault::UnclosedComment, opening);
    }
    if reading.most_moves() >= 2 || reading.games.iter().any(|found| found.fault.is_some()) {
        return reading;
    }
    // The game may itself be in brackets, as in JSON, or be too faulty to stand out from prose.
    let mut left_out = Vec::new();
    let mut all_runs = runs::gather(&text, &mut left_out);
    all_runs.iter_mut().filter(|run| run.moves() >= 2).for_each(|run| run.among_words = None);
    let second = games::play(&all_runs, start, left_out);
    if reading.games.is_empty() || second.most_moves() >= SURE_MOVES { second } else { reading }
}

/// Reads the text beside a game of another form, where a stray square is no game.
pub fn read_beside(text: &str) -> Reading {
    read_at_least(text, 2)
}

/// Leaves everything out unless some game has so many moves.
pub fn read_at_least(text: &str, moves: usize) -> Reading {
    let reading = read(text, Start::USUAL);
    if reading.most_moves() >= moves {
        return reading;
    }
    let left_out = without_links(text).lines().filter_map(mention).collect();
    Reading { games: Vec::new(), left_out }
}

/// Mends a square in the middle of a long word that a narrow window cut in two, even if a remark
/// stands between the halves.
fn with_squares_mended(text: &str) -> String {
    let mut whole = String::with_capacity(text.len());
    // Where a line of moves ended without its last row.
    let mut cut = None;
    for mut piece in text.split_inclusive([' ', '\n']) {
        let before = whole.trim_end_matches([' ', '\n']);
        if matches!(piece.as_bytes(), [b'1'..=b'8', ..])
            && (piece.trim_end().len() == 1 || starts_like_move(&piece[1..]))
        {
            if lacks_row(before) {
                whole.truncate(before.len());
                cut = None;
            } else if let Some(at) = cut.take_if(|_| whole.ends_with('\n') && !piece.ends_with(' '))
            {
                whole.insert_str(at, &piece[..1]);
                piece = &piece[1..];
            }
        }
        if piece.strip_suffix('\n').is_some_and(lacks_row) && mention(piece).is_some() {
            cut = Some(whole.len() + piece.len() - 1);
        }
        let repeats_gap =
            matches!(piece, " " | "\n") && (whole.ends_with('\n') || whole.ends_with(piece));
        if !repeats_gap {
            whole += piece;
        }
    }
    whole
}

fn lacks_row(moves: &str) -> bool {
    matches!(moves.as_bytes(), [.., b'1'..=b'8', b'a'..=b'h' | b'A'..=b'H'])
}
