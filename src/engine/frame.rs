use serde::Serialize;

use crate::rules::{ByColour, Colour, Game, Square, SquareSet};

/// Everything that the page needs to draw one position without knowing the rules.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Frame {
    /// The 64 squares from a1 to h8, each `k`, `s` or `.`.
    pub board: String,
    /// `None` once the game is over.
    pub turn: Option<Colour>,
    #[cfg_attr(test, ts(type = "string[]"))]
    pub legal: SquareSet,
    /// The move that led here.
    #[cfg_attr(test, ts(type = "string | null"))]
    pub last: Option<Square>,
    #[cfg_attr(test, ts(type = "string[]"))]
    pub flipped: SquareSet,
    /// Who had no reply to that move.
    pub passed: Option<Colour>,
    pub counts: ByColour<u32>,
}

impl Frame {
    pub fn of(game: &Game) -> Self {
        Self {
            board: game.board(),
            turn: game.turn(),
            legal: game.legal(),
            last: game.last().map(|played| played.square),
            flipped: game.flipped(),
            passed: game.passed(),
            counts: game.counts(),
        }
    }
}

/// The game as it stood at the start and after each move.
pub fn history(game: &Game) -> Vec<Game> {
    let mut replay = Game::from_start(game.start());
    let mut history = vec![replay.clone()];
    history.extend(game.moves().iter().map_while(|&square| {
        replay.play(square).ok()?;
        Some(replay.clone())
    }));
    history
}
