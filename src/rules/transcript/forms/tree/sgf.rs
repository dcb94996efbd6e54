//! How SGF writes a square, a start and a result.

use super::grammar::{Property, Tree};
use crate::rules::{
    Colour, Ending, EndingReason, Square, Start,
    transcript::{fault::TranscriptFault, words::colour_named},
};

/// SGF writes f5 as `fe`, and many Othello programs as `F5`.
pub fn point(text: &str) -> Option<Square> {
    match text.trim().to_ascii_lowercase().as_bytes() {
        &[column @ b'a'..=b'h', row @ b'a'..=b'h'] => Square::at(column - b'a', row - b'a'),
        _ => text.parse().ok(),
    }
}

/// What a property puts on its squares, if it is one that sets up the board.
pub fn setup(property: &Property) -> Option<Option<Colour>> {
    match property.name.as_str() {
        "AB" => Some(Some(Colour::Kaala)),
        "AW" => Some(Some(Colour::Safed)),
        "AE" => Some(None),
        _ => None,
    }
}

/// Most records leave the four gotis in the centre unsaid, so a setup changes the usual start.
pub fn start(tree: &Tree) -> Result<Start, TranscriptFault> {
    if tree.gives_other_size("SZ") {
        return Err(TranscriptFault::OtherSize);
    }
    let mut start = Start::USUAL;
    for property in tree.main.iter().take_while(|property| property.mover().is_none()) {
        let Some(goti) = setup(property) else { continue };
        // `aa:bc` is a rectangle of squares.
        let value = property.value.as_str();
        let (from, to) = value.split_once(':').unwrap_or((value, value));
        let (from, to) = point(from).zip(point(to)).ok_or(TranscriptFault::BadBoard)?;
        let inside = |at: &Square| {
            (from.column()..=to.column()).contains(&at.column())
                && (from.row()..=to.row()).contains(&at.row())
        };
        Square::all().filter(inside).for_each(|square| start.put(square, goti));
    }
    let first_to_play = || tree.main.iter().find_map(Property::mover);
    let mover = tree.value("PL").and_then(colour_named).or_else(first_to_play);
    Ok(start.with_mover(mover.unwrap_or(Colour::Kaala)))
}

/// As in `W+Resign`, or `B+12` with a margin in place of the reason.
pub fn ending(tree: &Tree) -> Option<Ending> {
    let result = tree.value("RE")?.to_ascii_lowercase();
    let (winner, how) = result.split_once('+').unwrap_or(("", &result));
    let winner = colour_named(winner);
    let reason = match (how, winner) {
        ("r" | "resign", _) => EndingReason::Resign,
        ("t" | "time", _) => EndingReason::Timeouts,
        ("f" | "forfeit", _) => EndingReason::Dropped,
        ("0" | "draw", None) => EndingReason::Agreed,
        ("void", _) => EndingReason::Void,
        (_, Some(_)) => EndingReason::Recorded,
        (_, None) => return None,
    };
    Some(Ending { reason, winner })
}
