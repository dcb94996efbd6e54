//! A board written with one mark for each square.

use crate::rules::{Colour, Square, Start};

/// What a mark puts on its square, if it is a mark.
pub fn goti(mark: char) -> Option<Option<Colour>> {
    match mark.to_ascii_lowercase() {
        'x' | '*' | 'b' | '●' | '⚫' => Some(Some(Colour::Kaala)),
        'o' | 'w' | '○' | '⚪' => Some(Some(Colour::Safed)),
        '-' | '.' | '_' | '·' | '🟩' => Some(None),
        _ => None,
    }
}

/// Reads 64 marks from a1 to h8. Kaala is to move.
pub fn marked_board(marks: &str) -> Option<Start> {
    let gotis = marks.chars().filter(|mark| !mark.is_whitespace()).map(goti);
    let gotis = gotis.collect::<Option<Vec<_>>>().filter(|gotis| gotis.len() == 64)?;
    let mut start = Start::USUAL;
    Square::all().zip(gotis).for_each(|(square, goti)| start.put(square, goti));
    Some(start)
}

/// Reads 64 marks and one for who moves, as most programs write a position.
pub fn marked_start(marks: &str) -> Option<Start> {
    let mut marks = marks.trim_end().chars();
    let mover = goti(marks.next_back()?)??;
    Some(marked_board(marks.as_str())?.with_mover(mover))
}
