//! GGF and SGF, which share a grammar, the players' names and the way moves are written.

pub mod ggf;
mod grammar;
mod sgf;

use grammar::Tree;

use crate::rules::{
    Colour,
    transcript::{
        fault::{TranscriptFault, quoted},
        reading::{FoundGame, Reading},
        replay::Replay,
        words::{Mark, mention},
    },
};

/// `tt` is how early SGF writes a pass.
const PASSES: [&str; 6] = ["", "pa", "ps", "pass", "tt", "--"];
/// SGF numbers its games.
const REVERSI: [&str; 3] = ["2", "othello", "reversi"];

pub fn read(mut text: &str) -> Option<Reading> {
    let mut reading = Reading::default();
    while let Some(start) = grammar::find(text) {
        reading.left_out.extend(mention(&text[..start]));
        let (tree, rest) = grammar::parse(&text[start..]);
        reading.left_out.extend(tree.variations.iter().map(|value| quoted(&square_name(value))));
        reading.games.push(game(&tree));
        text = rest;
    }
    reading.left_out.extend(mention(text));
    (!reading.games.is_empty()).then_some(reading)
}

fn game(tree: &Tree) -> FoundGame {
    let start = match tree.value("GM").map(str::to_ascii_lowercase) {
        Some(game) if !REVERSI.contains(&game.as_str()) => Err(TranscriptFault::OtherGame),
        _ if tree.is_ggf() => ggf::start(tree),
        _ => sgf::start(tree),
    };
    let mut replay = Replay::at(start.unwrap_or_default());
    replay.found.fault = start.err().map(Into::into);
    for property in &tree.main {
        if let Some(colour) = property.mover() {
            play(&mut replay, colour, &property.value);
        } else if replay.written > 0 && sgf::setup(property).is_some() {
            replay.found.fail(TranscriptFault::BadBoard, "");
        }
    }
    let at_last_move = replay.written <= replay.game().moves().len() + 1;
    let mut found = replay.found;
    if !tree.closed {
        // Whatever else is wrong with the last move, the cut is the cause.
        found.fault.take_if(|fault| at_last_move && !fault.text.is_empty());
        found.fail(TranscriptFault::CutShort, "");
    }
    found.set_name(Colour::Kaala, tree.value("PB").unwrap_or_default());
    found.set_name(Colour::Safed, tree.value("PW").unwrap_or_default());
    if tree.is_ggf() {
        ggf::read_ending(tree, &mut found.record);
    } else {
        found.record.ending = sgf::ending(tree);
    }
    found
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
        replay.found.fail(TranscriptFault::OutOfTurn, &text);
    }
    replay.play(&Mark::Move(square_name(&text)));
}

fn square_name(value: &str) -> String {
    sgf::point(value).map_or_else(|| value.to_owned(), |square| square.to_string())
}
