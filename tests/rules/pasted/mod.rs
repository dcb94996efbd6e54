//! Games as people and other programs hand them over.

mod faults;
mod links;
mod loose_text;
mod positions;
mod records;

use palat_do::rules::{
    Colour::{self, *},
    Ending,
    EndingReason::*,
    FoundGame, Game, Record, Start,
    TranscriptFault::*,
    export, link_path, read_games,
};
use serde_json::Value;

const GAME: &str = "f5d6c3d3c4f4";
const OTHER_GAME: &str = "c4e3f6e6f5c5";
const USUAL_BOARD: &str = "---------------------------O*------*O---------------------------";

/// After `GAME`.
const POSITION: &str = "------------------XO------XXXO-----OOX-----O--------------------";
const SHEET: &str = ",,,,,,,\n,,,,,,,\n,,3,4,,,,\n,,5,,,6,,\n,,,,,1,,\n,,,2,,,,\n,,,,,,,\n,,,,,,,";
/// Kaala wins 13-0.
const WIPE_OUT: &str = "f5d6c5f6e7f4g5e6e3";

fn only(text: &str) -> FoundGame {
    let mut games = read_games(text).unwrap_or_else(|error| panic!("{text}: {error:?}")).games;
    assert_eq!(games.len(), 1, "{text}: {games:?}");
    games.remove(0)
}

fn transcripts(text: &str) -> Vec<String> {
    let games = read_games(text).unwrap_or_else(|error| panic!("{text}: {error:?}")).games;
    games.iter().map(|found| found.record.game.transcript()).collect()
}

fn in_rows(row: impl Fn(usize, &str) -> String) -> String {
    (0..8).map(|at| row(at + 1, &POSITION[8 * at..][..8]) + "\n").collect()
}
