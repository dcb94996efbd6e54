//! The engine module's exports. A game goes in as it displays (`f5d6c3`, or `k2-f5d6` from
//! another start) and answers come out as JSON. Only [`read_games`] takes text from people; the
//! others throw on an illegal game.

use serde::Serialize;
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

use crate::{
    engine::{self, Assessment, Frame, Level},
    rules::{self, Game, Record, Square},
};

type Json = Result<String, JsError>;

/// Whether the other exports would accept this game.
#[wasm_bindgen(js_name = isGame)]
pub fn is_game(moves: &str) -> Json {
    json(moves.parse::<Game>().is_ok())
}

/// `Frame[]`: the start, then one for each move.
#[wasm_bindgen]
pub fn frames(moves: &str) -> Json {
    json(engine::history(&game(moves)?).iter().map(Frame::of).collect::<Vec<_>>())
}

/// The square that the computer plays at a level from 1 to 12, or `null` if the game is over.
#[wasm_bindgen(js_name = chooseMove)]
pub fn choose_move(moves: &str, level: usize, seed: u32) -> Json {
    let level = Level::new(level).ok_or_else(|| JsError::new("no such level"))?;
    json(level.choose(game(moves)?.position(), seed))
}

/// The `Advice` for the side to move, or `null` if the game is over.
#[wasm_bindgen]
pub fn advise(moves: &str) -> Json {
    json(engine::advise(game(moves)?.position()))
}

/// `{ reading: Reading }` or `{ error: TranscriptError }`.
#[wasm_bindgen(js_name = readGames)]
pub fn read_games(text: &str) -> Json {
    #[derive(Serialize)]
    #[serde(rename_all = "snake_case")]
    enum Outcome {
        Reading(rules::Reading),
        Error(rules::TranscriptError),
    }
    json(rules::read_games(text).map_or_else(Outcome::Error, Outcome::Reading))
}

/// The path and query of the link to a `PlayedGame`.
#[wasm_bindgen(js_name = linkPath)]
pub fn link_path(record: &str) -> Json {
    json(rules::link_path(&serde_json::from_str(record)?))
}

/// A `PlayedGame` as text for other programs.
#[wasm_bindgen(js_name = exportGame)]
pub fn export_game(record: &str) -> Json {
    json(rules::export(&serde_json::from_str(record)?))
}

/// A quick `Assessment` of the position after `ply` moves. Calls may come in any order.
#[wasm_bindgen]
pub fn glance(moves: &str, ply: usize) -> Json {
    assess_by(engine::glance, moves, ply)
}

/// The thorough `Assessment`, which can take seconds.
#[wasm_bindgen]
pub fn assess(moves: &str, ply: usize) -> Json {
    assess_by(engine::assess, moves, ply)
}

/// The `Verdict` that is likely to last, given a `PlayedGame` and a [`glance`] at every frame.
#[wasm_bindgen(js_name = firstVerdict)]
pub fn first_verdict(record: &str, assessments: &str) -> Json {
    let record: Record = serde_json::from_str(record)?;
    let assessments: Vec<Assessment> = serde_json::from_str(assessments)?;
    json(engine::first_verdict(&record.game, record.ending, &assessments))
}

/// The whole `Verdict`, from thorough assessments and the ply of the first verdict's moment.
#[wasm_bindgen(js_name = finalVerdict)]
pub fn final_verdict(record: &str, assessments: &str, first_moment: Option<usize>) -> Json {
    let record: Record = serde_json::from_str(record)?;
    let assessments: Vec<Assessment> = serde_json::from_str(assessments)?;
    json(engine::final_verdict(&record.game, record.ending, &assessments, first_moment))
}

/// The `Worths` of the legal moves, soon.
#[wasm_bindgen(js_name = quickWorths)]
pub fn quick_worths(moves: &str) -> Json {
    json(engine::quick_worths(&game(moves)?))
}

/// The `Worths` of the legal moves, solved wherever [`assess`] solves. It can take many seconds.
#[wasm_bindgen]
pub fn worths(moves: &str) -> Json {
    json(engine::worths(&game(moves)?))
}

fn assess_by(method: fn(&Game, Option<Square>) -> Assessment, moves: &str, ply: usize) -> Json {
    let game = game(moves)?;
    let history = engine::history(&game);
    let then = history.get(ply).ok_or_else(|| JsError::new("the game is not that long"))?;
    json(method(then, game.moves().get(ply).copied()))
}

fn game(moves: &str) -> Result<Game, JsError> {
    moves.parse().map_err(|illegal: rules::IllegalMove| JsError::new(&illegal.to_string()))
}

fn json(value: impl Serialize) -> Json {
    Ok(serde_json::to_string(&value)?)
}
