//! Another site's link, with a board or moves in some part of its path, query or fragment.

use crate::rules::{
    Start,
    transcript::{
        board::marked_start,
        loose,
        reading::Reading,
        web_address::{self, decoded},
    },
};

pub fn read(mut text: &str) -> Option<Reading> {
    let (mut reading, mut searched) = (Reading::default(), 0);
    while let Some(at) = web_address::find(&text[searched..]).map(|at| searched + at) {
        let (link, after) = web_address::split_at_wrapped_end(&text[at..]);
        let in_link = games(link);
        searched = at + link.len();
        if !in_link.games.is_empty() {
            reading.append(loose::read_beside(&text[..at]));
            reading.append(in_link);
            (text, searched) = (after, 0);
        }
    }
    if reading.games.is_empty() {
        return None;
    }
    reading.append(loose::read_beside(text));
    Some(reading)
}

fn games(link: &str) -> Reading {
    let parts: Vec<String> = link.split(['/', '?', '&', '=', '#']).map(decoded).collect();
    let board = parts.iter().find_map(|part| marked_start(&part.replace('+', "")));
    let mut reading = Reading::default();
    for part in &parts {
        let in_part = loose::read(part, board.unwrap_or(Start::USUAL));
        // One square may be an identifier.
        if in_part.most_moves() >= 2 {
            reading.append(in_part);
        }
    }
    if let Some(start) = board {
        reading.first_or(start);
    }
    reading
}
