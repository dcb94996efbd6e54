//! Plays one game's written moves, and keeps the first fault.

use super::{FoundGame, TranscriptError, TranscriptFault, words::Mark};
use crate::rules::{Colour, Game, Position, Square, Start};

/// A turned game that fails this early more likely lacks its first moves.
const TURNED_PROOF_MOVES: usize = 4;
const NAME_MAX_CHARS: usize = 40;

#[derive(Clone, Default)]
pub struct Replay {
    pub found: FoundGame,
    /// How many moves were written, legal or not.
    pub written: usize,
    /// The first of them.
    pub opening: String,
    /// A header or a link announced this game.
    pub headed: bool,
    /// The text sets up a board in a way that cannot be read.
    pub unknown_start: bool,
    /// A pass by a player who had a move. It is a fault only if a move follows.
    pub stray_pass: Option<String>,
}

impl Replay {
    pub fn game(&self) -> &Game {
        &self.found.record.game
    }

    /// Whether another move could follow.
    pub fn is_open(&self) -> bool {
        self.found.fault.is_none() && self.game().turn().is_some()
    }

    pub fn set_start(&mut self, start: Start) {
        self.found.record.game = Game::from_start(start);
    }

    pub fn set_name(&mut self, colour: Colour, name: &str) {
        self.found.names[colour] = name.trim().chars().take(NAME_MAX_CHARS).collect();
    }

    pub fn fail(&mut self, cause: TranscriptFault, text: &str) {
        let error = TranscriptError::new(cause, self.game().moves().len() + 1, text);
        self.found.fault.get_or_insert(error);
    }

    /// Returns whether the game is still without a fault.
    pub fn play(&mut self, mark: &Mark) -> bool {
        match mark {
            Mark::Pass(text) => self.pass(text),
            Mark::Move(text) => self.play_square(text.parse().ok(), text),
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

    pub fn play_square(&mut self, square: Option<Square>, text: &str) {
        self.written += 1;
        if self.written == 1 {
            self.opening = text.to_owned();
            let usual = self.game().start() == Start::USUAL;
            self.found.turned =
                usual && square.is_some_and(|at| Position::START.pass().legal().contains(at));
        }
        if let Some(pass) = self.stray_pass.take() {
            self.fail(TranscriptFault::PassNotAllowed, &pass);
        }
        if self.found.fault.is_some() {
            return;
        }
        let upright = |at: Square| Square::at(at.column(), 7 - at.row());
        let Some(square) = (if self.found.turned { square.and_then(upright) } else { square })
        else {
            return self.fail(TranscriptFault::NotASquare, text);
        };
        let Err(illegal) = self.found.record.game.play(square) else { return };
        if self.unknown_start || (self.found.turned && self.written <= TURNED_PROOF_MOVES) {
            let error = TranscriptError::new(TranscriptFault::OtherStart, 1, &self.opening);
            self.found.fault = Some(error);
        }
        self.fail(illegal.into(), text);
    }

    /// The game, without whatever the text said of it that the moves disprove.
    pub fn finish(mut self) -> FoundGame {
        let record = &mut self.found.record;
        record.ending = record.ending.filter(|_| record.game.turn().is_some());
        record.auto_plies.retain(|&ply| (ply as usize) < record.game.moves().len());
        self.found
    }
}
