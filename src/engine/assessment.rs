//! Who was ahead in one position of a game, and what the next move cost.

use serde::{Deserialize, Serialize};

use super::{choice::Effort, evaluation::TRAINED, given_corners::expected_margin, search::Search};
use crate::rules::{Colour, Game, Square};

/// [`assess`] solves positions with this many empty squares or fewer.
pub const EXACT_EMPTIES: u32 = 20;
pub(super) const ESTIMATE: Effort = Effort::estimate(16, 300_000);
pub(super) const GLANCE_EXACT_EMPTIES: u32 = 16;
const GLANCE_ESTIMATE: Effort = Effort::estimate(10, 35_000);
/// With this many empty squares or fewer, a deep search is cheap and much nearer the truth.
const GLANCE_DEEP_EMPTIES: u32 = 20;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Assessment {
    /// Kaala's final margin in gotis if both sides play their best from here.
    pub lead: f32,
    /// Whether the position was solved. If not, `lead` and `loss` are estimates.
    pub exact: bool,
    /// The best move, and among equals the one that was played. None once the game is over.
    #[cfg_attr(test, ts(type = "string | null"))]
    pub best: Option<Square>,
    /// How many gotis worse than the best the move that was played is.
    pub loss: f32,
}

impl Assessment {
    /// One side's final margin.
    pub fn lead_of(&self, colour: Colour) -> f32 {
        if colour == Colour::Kaala { self.lead } else { -self.lead }
    }
}

/// Assesses a game as it stands, and the legal move that was `played` next, if there was one.
/// Solving can take seconds.
pub fn assess(game: &Game, played: Option<Square>) -> Assessment {
    assess_with(game, played, EXACT_EMPTIES, ESTIMATE)
}

/// Like [`assess`], but quick enough for a first answer about a whole game.
pub fn glance(game: &Game, played: Option<Square>) -> Assessment {
    let is_late = game.position().empty().len() <= GLANCE_DEEP_EMPTIES;
    assess_with(
        game,
        played,
        GLANCE_EXACT_EMPTIES,
        if is_late { ESTIMATE } else { GLANCE_ESTIMATE },
    )
}

fn assess_with(
    game: &Game,
    played: Option<Square>,
    exact_empties: u32,
    estimate: Effort,
) -> Assessment {
    let position = game.position();
    let empties = position.empty().len();
    let exact = empties <= exact_empties;
    let mut search = Search::for_depth(&TRAINED, empties.min(estimate.depth) / 2 + 4);
    let choice =
        if exact { search.solve(position) } else { search.choose(position, estimate, |_| 0) };
    let Some(choice) = choice else {
        let counts = game.counts();
        let lead = counts.kaala as f32 - counts.safed as f32;
        return Assessment { lead, exact: true, best: None, loss: 0.0 };
    };
    let (mut best, mut margin, mut loss) =
        (choice.square, expected_margin(game, choice.score), 0.0);
    if let Some(played) = played.filter(|&played| played != best) {
        let achieved = expected_margin(game, search.score_beside(position, played, choice, exact));
        if achieved >= margin {
            (best, margin) = (played, achieved);
        }
        loss = margin - achieved;
    }
    // Subtracting from zero, unlike negating, never gives the page a minus zero to print.
    let lead = if game.turn() == Some(Colour::Kaala) { margin } else { 0.0 - margin };
    Assessment { lead, exact, best: Some(best), loss }
}
