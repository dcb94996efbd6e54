//! How GGF writes a start and a result. It is also the form that we export.

use super::{grammar::Tree, sgf};
use crate::rules::{
    Colour, Ending, EndingReason, Game, Record, Start,
    transcript::{board::marked_start, fault::TranscriptFault, query},
};

const FLAGS: [(&str, EndingReason); 3] =
    [("r", EndingReason::Resign), ("t", EndingReason::Timeouts), ("s", EndingReason::Agreed)];
/// Our own property. It holds a link's query, since `RE` cannot give every ending.
const QUERY: &str = "PD";

pub fn start(tree: &Tree) -> Result<Start, TranscriptFault> {
    // In the game's type, `a` stands for the variant in which fewer gotis win.
    if tree.value("TY").is_some_and(|kind| kind.contains('a')) {
        return Err(TranscriptFault::OtherGame);
    }
    if tree.gives_other_size("TY") || tree.gives_other_size("BO") {
        return Err(TranscriptFault::OtherSize);
    }
    match tree.value("BO") {
        Some(board) => marked_start(board.trim_start_matches('8')).ok_or(TranscriptFault::BadBoard),
        None => sgf::start(tree),
    }
}

pub fn read_ending(tree: &Tree, record: &mut Record) {
    record.ending = tree.value("RE").and_then(ending);
    query::read_into(record, tree.value(QUERY).unwrap_or_default());
}

/// As in `-12.00:r`: Kaala's margin, and a flag if the board did not decide.
fn ending(result: &str) -> Option<Ending> {
    let (margin, flag) = result.split_once(':').unwrap_or((result, ""));
    let ahead = if margin.starts_with('-') { Colour::Safed } else { Colour::Kaala };
    let winner = margin.contains(|c| matches!(c, '1'..='9')).then_some(ahead);
    let flagged = FLAGS.into_iter().find(|(letter, _)| flag.eq_ignore_ascii_case(letter));
    // Programs write a margin of 0 for a game that is still going on.
    let reason = flagged.map(|(_, reason)| reason).or(winner.map(|_| EndingReason::Recorded))?;
    Some(Ending { reason, winner })
}

pub fn write(record: &Record) -> String {
    let start = record.game.start();
    let mut game = Game::from_start(start);
    let board = game.board().replace('k', "*").replace('s', "O").replace('.', "-");
    let mover = if start.mover() == Colour::Kaala { '*' } else { 'O' };
    let result = record.ending.and_then(result).unwrap_or_else(|| "?".to_owned());
    let mut text = format!("(;GM[Othello]TY[8]RE[{result}]");
    let query = query::write(record);
    if !query.is_empty() {
        text += &format!("{QUERY}[{query}]");
    }
    text += &format!("BO[8 {board} {mover}]");
    let letter = |colour| if colour == Colour::Kaala { 'B' } else { 'W' };
    for played in record.game.moves().iter().flat_map(|&square| game.play(square)) {
        text += &format!("{}[{}]", letter(played.by), played.square);
        if played.forced_pass {
            text += &format!("{}[pa]", letter(!played.by));
        }
    }
    text + ";)"
}

fn result(ending: Ending) -> Option<String> {
    let (flag, _) = FLAGS.into_iter().find(|&(_, reason)| reason == ending.reason)?;
    let margin = ending.winner.map_or(0, |winner| if winner == Colour::Kaala { 64 } else { -64 });
    Some(format!("{margin:+}.00:{flag}"))
}
