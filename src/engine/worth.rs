//! What every legal move of a position is worth.

use serde::Serialize;

use super::{
    assessment::{ESTIMATE, EXACT_EMPTIES, GLANCE_EXACT_EMPTIES},
    evaluation::TRAINED,
    given_corners::expected_margin,
    search::Search,
};
use crate::rules::{Game, Square};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Worths {
    /// Best first.
    pub moves: Vec<Worth>,
    pub exact: bool,
    /// Whether these are estimates that [`worths`] would solve.
    pub solvable: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Worth {
    #[cfg_attr(test, ts(type = "string"))]
    pub square: Square,
    /// The mover's final margin in gotis, if both sides play their best after this move.
    pub margin: f32,
}

/// By the same search as a thorough assessment. Solving every move can take many seconds.
pub fn worths(game: &Game) -> Worths {
    worths_with(game, EXACT_EMPTIES)
}

/// Like [`worths`], but it solves only what takes a moment.
pub fn quick_worths(game: &Game) -> Worths {
    worths_with(game, GLANCE_EXACT_EMPTIES)
}

fn worths_with(game: &Game, exact_empties: u32) -> Worths {
    let position = game.position();
    let empties = position.empty().len();
    let exact = empties <= exact_empties;
    let mut search = Search::for_depth(&TRAINED, empties.min(ESTIMATE.depth) / 2 + 4);
    let best =
        if exact { search.solve(position) } else { search.choose(position, ESTIMATE, |_| 0) };
    let worth = |square| {
        let score = search.score_beside(position, square, best?, exact);
        Some(Worth { square, margin: expected_margin(game, score) })
    };
    let mut moves: Vec<Worth> = position.legal().iter().filter_map(worth).collect();
    moves.sort_by(|one, other| other.margin.total_cmp(&one.margin));
    Worths { moves, exact, solvable: !exact && empties <= EXACT_EMPTIES }
}
