//! One move of a reviewed game, between the assessments before and after it.

use super::{assessment::Assessment, frame::history};
use crate::rules::{Colour, Game, Position, Square};

#[derive(Clone, Copy, Debug)]
pub struct Turn {
    /// How many moves came before this one.
    pub ply: usize,
    pub by: Colour,
    pub position: Position,
    pub played: Square,
    pub before: Assessment,
    pub after: Assessment,
}

/// There is one assessment for the start, and one after each move.
pub fn turns(game: &Game, assessments: &[Assessment]) -> Vec<Turn> {
    let history = history(game);
    let turn = |(ply, &played): (usize, &Square)| {
        let (by, position) = (history[ply].turn()?, history[ply].position());
        let (before, after) = (*assessments.get(ply)?, *assessments.get(ply + 1)?);
        Some(Turn { ply, by, position, played, before, after })
    };
    game.moves().iter().enumerate().map_while(turn).collect()
}

impl Turn {
    /// The mover's lead with the best move.
    pub fn lead_before(&self) -> f32 {
        self.before.lead_of(self.by)
    }

    /// The mover's lead with the move played, by the search of the next position.
    pub fn lead_after(&self) -> f32 {
        self.after.lead_of(self.by)
    }

    /// What the move cost in gotis. The next position is searched further, so an estimate counts
    /// only as far as both searches agree.
    pub fn loss(&self) -> f32 {
        self.before.loss.min(self.lead_before() - self.lead_after()).max(0.0)
    }

    /// Whether, counted to the end, the move gave up a win or a draw.
    pub fn changed_result(&self) -> bool {
        let result = |lead: f32| (lead as i32).signum();
        self.before.exact && result(self.lead_after()) < result(self.lead_before())
    }
}
