//! Plays one game's written moves, and keeps the first fault.

use super::{
    fault::{TranscriptError, TranscriptFault},
    reading::FoundGame,
    words::Mark,
};
use crate::rules::{Game, Position, Square, Start};

/// A turned game that fails this early more likely lacks its first moves.
const TURNED_PROOF_MOVES: usize = 4;

#[derive(Clone, Default)]
pub struct Replay {
    pub found: FoundGame,
    /// How many moves were written, legal or not.
    pub written: usize,
    /// The first of them.
    pub opening: String,
    /// A pass by a player who had a move. It is a fault only if a move follows.
    pub stray_pass: Option<String>,
}

impl Replay {
    pub fn at(start: Start) -> Self {
        Self { found: FoundGame::at(start), ..Self::default() }
    }

    pub fn game(&self) -> &Game {
        &self.found.record.game
    }

    /// Whether another move could follow.
    pub fn is_open(&self) -> bool {
        self.found.fault.is_none() && self.game().turn().is_some()
    }

    /// Returns whether the game is still without a fault.
    pub fn play(&mut self, mark: &Mark) -> bool {
        match mark {
            Mark::Pass(text) => self.pass(text),
            Mark::Move(text) => self.play_square(text),
        }
        self.found.fault.is_none()
    }

    fn pass(&mut self, text: &str) {
        let forced = match self.game().last() {
            Some(played) => played.forced_pass,
            None => self.game().position().pass().legal().is_empty(),
        };
        if !forced && self.is_open() {
            self.stray_pass = Some(text.to_owned());
        }
    }

    fn play_square(&mut self, text: &str) {
        let square: Option<Square> = text.parse().ok();
        self.written += 1;
        if self.written == 1 {
            self.opening = text.to_owned();
            let usual = self.game().start() == Start::USUAL;
            self.found.turned =
                usual && square.is_some_and(|at| Position::START.pass().legal().contains(at));
        }
        if let Some(pass) = self.stray_pass.take() {
            self.found.fail(TranscriptFault::PassNotAllowed, &pass);
        }
        if self.found.fault.is_some() {
            return;
        }
        let upright = |at: Square| Square::at(at.column(), 7 - at.row());
        let Some(square) = (if self.found.turned { square.and_then(upright) } else { square })
        else {
            return self.found.fail(TranscriptFault::NotASquare, text);
        };
        let Err(illegal) = self.found.record.game.play(square) else { return };
        if self.found.turned && self.written <= TURNED_PROOF_MOVES {
            let error = TranscriptError::new(TranscriptFault::OtherStart, 1, &self.opening);
            self.found.fault = Some(error);
        }
        self.found.fail(illegal.into(), text);
    }
}
