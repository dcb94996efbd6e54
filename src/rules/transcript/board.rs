use crate::rules::{Colour, Square, Start};

/// Reads 64 marks from a1 to h8, and one for who moves, as most programs write a position.
pub fn marked_start(marks: &str) -> Option<Start> {
    let gotis = marks.chars().filter(|mark| !mark.is_whitespace()).map(|mark| {
        match mark.to_ascii_lowercase() {
            'x' | '*' | 'b' => Some(Some(Colour::Kaala)),
            'o' | 'w' => Some(Some(Colour::Safed)),
            '-' | '.' => Some(None),
            _ => None,
        }
    });
    let gotis: Vec<Option<Colour>> = gotis.collect::<Option<_>>()?;
    let (&mover, board) = gotis.split_last().filter(|(_, board)| board.len() == 64)?;
    let mut start = Start::USUAL.with_mover(mover?);
    Square::all().zip(board).for_each(|(square, &goti)| start.put(square, goti));
    Some(start)
}
