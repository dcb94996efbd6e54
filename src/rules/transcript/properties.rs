//! What the properties of a GGF or SGF record mean for a game of Reversi.

use super::{
    FoundGame, Reading, TranscriptFault,
    board::marked_start,
    fault::quoted,
    replay::Replay,
    tree::{self, Property, Tree},
    words::{Mark, colour_named, mention},
};
use crate::rules::{Colour, Ending, EndingReason, Square, Start};

/// `tt` is how early SGF writes a pass.
const PASSES: [&str; 6] = ["", "pa", "ps", "pass", "tt", "--"];
const SGF_OTHELLO: &str = "2";

pub fn read(mut text: &str) -> Reading {
    let mut reading = Reading::default();
    while let Some(start) = tree::find(text) {
        reading.left_out.extend(mention(&text[..start]));
        let (tree, rest) = tree::parse(&text[start..]);
        let named =
            |value: &String| point(value).map_or_else(|| quoted(value), |at| at.to_string());
        reading.left_out.extend(tree.variations.iter().map(named));
        reading.games.push(game(&tree));
        text = rest;
    }
    reading.left_out.extend(mention(text));
    reading
}

fn game(tree: &Tree) -> FoundGame {
    let mut replay = Replay::default();
    replay.set_name(Colour::Kaala, tree.value("PB").unwrap_or_default());
    replay.set_name(Colour::Safed, tree.value("PW").unwrap_or_default());
    match start(tree) {
        Ok(start) => replay.set_start(start),
        Err(cause) => replay.fail(cause, ""),
    }
    for property in &tree.main {
        match mover(property) {
            Some(colour) => play(&mut replay, colour, &property.value),
            None if replay.written > 0 && setup(property).is_some() => {
                replay.fail(TranscriptFault::BadBoard, "");
            }
            None => {}
        }
    }
    if !tree.closed {
        // Whatever else is wrong with the last move, the cut is the cause.
        let at_last_move = replay.written <= replay.game().moves().len() + 1;
        replay.found.fault.take_if(|fault| at_last_move && !fault.text.is_empty());
        replay.fail(TranscriptFault::CutShort, "");
    } else if replay.written == 0 {
        replay.fail(TranscriptFault::NoMoves, "");
    }
    let result = tree.value("RE").unwrap_or_default().to_ascii_lowercase();
    replay.found.record.ending =
        if tree.is_ggf() { ggf_ending(&result) } else { sgf_ending(&result) };
    replay.finish()
}

fn mover(property: &Property) -> Option<Colour> {
    colour_named(&property.name).filter(|_| property.name.len() == 1)
}

/// GGF follows a move with its evaluation and its time, as in `d6/-0.50/3.10`.
fn play(replay: &mut Replay, colour: Colour, value: &str) {
    let text = value.split('/').next().unwrap_or_default().trim().to_ascii_lowercase();
    let turn = replay.game().turn();
    if PASSES.contains(&text.as_str()) {
        if turn == Some(colour) {
            replay.stray_pass = Some("pass".to_owned());
        }
        return;
    }
    if turn == Some(!colour) && replay.stray_pass.is_none() {
        replay.fail(TranscriptFault::OutOfTurn, &text);
    }
    replay.play(&Mark::Move(point(&text).map_or(text, |square| square.to_string())));
}

/// SGF writes f5 as `fe`, and many Othello programs as `F5`.
fn point(text: &str) -> Option<Square> {
    match text.trim().to_ascii_lowercase().as_bytes() {
        &[column @ b'a'..=b'h', row @ b'a'..=b'h'] => Square::at(column - b'a', row - b'a'),
        _ => text.parse().ok(),
    }
}

fn start(tree: &Tree) -> Result<Start, TranscriptFault> {
    let game = tree.value("GM").unwrap_or(SGF_OTHELLO).to_ascii_lowercase();
    let kind = tree.value("TY").filter(|_| tree.is_ggf()).unwrap_or_default();
    // In GGF's type, `a` stands for the variant in which fewer gotis win.
    if ![SGF_OTHELLO, "othello", "reversi"].contains(&game.as_str()) || kind.contains('a') {
        return Err(TranscriptFault::OtherGame);
    }
    let board = tree.value("BO").filter(|_| tree.is_ggf());
    let sizes = [Some(kind), board, tree.value("SZ")].into_iter().flatten();
    let mut numbers = sizes.flat_map(|size| size.split(|c: char| !c.is_ascii_digit()).take(2));
    if numbers.any(|number| !matches!(number, "" | "8")) {
        return Err(TranscriptFault::OtherSize);
    }
    match board {
        Some(board) => marked_start(board.trim_start_matches('8')),
        None => sgf_start(tree),
    }
    .ok_or(TranscriptFault::BadBoard)
}

/// What a property puts on its squares, if it is one that sets up the board.
fn setup(property: &Property) -> Option<Option<Colour>> {
    match property.name.as_str() {
        "AB" => Some(Some(Colour::Kaala)),
        "AW" => Some(Some(Colour::Safed)),
        "AE" => Some(None),
        _ => None,
    }
}

/// Most records leave the four gotis in the centre unsaid, so a setup changes the usual start.
fn sgf_start(tree: &Tree) -> Option<Start> {
    let mut start = Start::USUAL;
    for property in tree.main.iter().take_while(|property| mover(property).is_none()) {
        let Some(goti) = setup(property) else { continue };
        // `aa:bc` is a rectangle of squares.
        let (from, to) =
            property.value.split_once(':').unwrap_or((&property.value, &property.value));
        let (from, to) = (point(from)?, point(to)?);
        let inside = |at: &Square| {
            (from.column()..=to.column()).contains(&at.column())
                && (from.row()..=to.row()).contains(&at.row())
        };
        Square::all().filter(inside).for_each(|square| start.put(square, goti));
    }
    let first =
        tree.value("PL").and_then(colour_named).or_else(|| tree.main.iter().find_map(mover));
    Some(start.with_mover(first.unwrap_or(Colour::Kaala)))
}

/// As in `-12.00:r`: Kaala's margin, and a flag if the board did not decide.
fn ggf_ending(result: &str) -> Option<Ending> {
    let (margin, flag) = result.split_once(':')?;
    let reason = match flag {
        "r" => EndingReason::Resign,
        "t" => EndingReason::Timeouts,
        "s" => EndingReason::Agreed,
        _ => return None,
    };
    let level = !margin.contains(|c| matches!(c, '1'..='9'));
    let ahead = if margin.starts_with('-') { Colour::Safed } else { Colour::Kaala };
    Some(Ending { reason, winner: (!level).then_some(ahead) })
}

/// As in `w+resign`. A margin in place of the reason says that the board decided.
fn sgf_ending(result: &str) -> Option<Ending> {
    let (winner, how) = result.split_once('+').unwrap_or(("", result));
    let reason = match how {
        "r" | "resign" => EndingReason::Resign,
        "t" | "time" => EndingReason::Timeouts,
        "f" | "forfeit" => EndingReason::Dropped,
        "0" | "draw" if winner.is_empty() => EndingReason::Agreed,
        "void" => EndingReason::Void,
        _ => return None,
    };
    Some(Ending { reason, winner: colour_named(winner) })
}
