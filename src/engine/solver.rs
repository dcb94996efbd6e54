//! Finds a final margin by asking a few questions of the form "is it at least this much?". From a
//! good guess, that takes far fewer nodes than one search with a wide window.

use super::{
    choice::{Choice, Effort},
    score::{GOTI, Score, as_estimate, score_of_margin},
    search::Search,
};
use crate::rules::{Position, Square};

impl Search<'_> {
    /// The best move and its exact score, or `None` if there is no legal move.
    pub fn solve(&mut self, position: Position) -> Option<Choice> {
        let empties = position.empty().len();
        let guess = self.choose(position, Effort::estimate(empties / 2, u64::MAX), |_| 0)?;
        let score = self.solve_move(position, guess.square, guess.score);
        let mut best = Choice { square: guess.square, score, depth: empties };
        for square in position.legal().iter().filter(|&square| square != guess.square) {
            let bound = self.bound_near(position.play(square), best.score + 1);
            if bound > best.score {
                best = Choice { square, score: self.solve_move(position, square, bound), ..best };
            }
        }
        Some(best)
    }

    /// The exact score of one legal move.
    pub fn solve_move(&mut self, position: Position, square: Square, guess: Score) -> Score {
        let next = position.play(square);
        let (mut at_least, mut at_most) = (-64, 64);
        // The stride grows, so that a bad guess costs few questions.
        let (mut margin, mut stride) = (as_estimate(guess) / GOTI, 1);
        while at_least < at_most {
            let asked = margin.clamp(at_least + 1, at_most);
            let bound = as_estimate(self.bound_near(next, score_of_margin(asked))) / GOTI;
            if bound >= asked {
                at_least = bound;
                margin = (at_least + stride).min((at_least + at_most + 1) / 2);
            } else {
                at_most = bound;
                margin = (at_most + 1 - stride).max((at_least + at_most + 1) / 2);
            }
            stride += 1;
        }
        score_of_margin(at_least)
    }

    /// A bound on the score of the side that moved into `next`, on one side of `asked` or the other.
    fn bound_near(&mut self, next: Position, asked: Score) -> Score {
        self.allow_nodes(u64::MAX);
        -self.score(next, next.empty().len(), -asked, 1 - asked).unwrap_or(0)
    }
}
