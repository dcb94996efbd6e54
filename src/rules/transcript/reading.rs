use serde::Serialize;

use super::fault::{TranscriptError, TranscriptFault};
use crate::rules::{ByColour, Colour, Game, Record, Start};

const NAME_MAX_CHARS: usize = 40;

/// What a text holds.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Reading {
    /// At least one of them has no fault.
    pub games: Vec<FoundGame>,
    /// The beginning of each piece that looks like moves and is in no game.
    pub left_out: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct FoundGame {
    /// Up to the fault, if there is one.
    pub record: Record,
    /// Empty where the text names nobody.
    pub names: ByColour<String>,
    /// The text numbers rows from the bottom, so the game was turned to our way up.
    pub turned: bool,
    pub fault: Option<TranscriptError>,
}

impl Reading {
    pub(super) fn append(&mut self, other: Self) {
        self.games.extend(other.games);
        self.left_out.extend(other.left_out);
    }

    /// How many moves could be played in the longest game.
    pub(super) fn most_moves(&self) -> usize {
        self.games.iter().map(|found| found.record.game.moves().len()).max().unwrap_or(0)
    }

    /// The first game, or the bare start if there were no moves.
    pub(super) fn first_or(&mut self, start: Start) -> &mut FoundGame {
        if self.games.is_empty() {
            self.games.push(FoundGame::at(start));
        }
        &mut self.games[0]
    }
}

impl From<FoundGame> for Reading {
    fn from(found: FoundGame) -> Self {
        Self { games: vec![found], left_out: Vec::new() }
    }
}

impl FoundGame {
    pub(super) fn at(start: Start) -> Self {
        Self { record: Game::from_start(start).into(), ..Self::default() }
    }

    pub(super) fn set_name(&mut self, colour: Colour, name: &str) {
        self.names[colour] = name.trim().chars().take(NAME_MAX_CHARS).collect();
    }

    /// Keeps the first fault, at the move that would come next.
    pub(super) fn fail(&mut self, cause: TranscriptFault, text: &str) {
        let move_number = self.record.game.moves().len() + 1;
        self.fault.get_or_insert(TranscriptError::new(cause, move_number, text));
    }

    /// Drops a result that the finished board shows anyway, and marks on moves that are not there.
    pub(super) fn check_against_moves(&mut self) {
        let Record { game, ending, auto_plies } = &mut self.record;
        ending.take_if(|ending| game.turn().is_none() && ending.winner == game.leader());
        auto_plies.retain(|&ply| (ply as usize) < game.moves().len());
        if *game == Game::default() {
            self.fail(TranscriptFault::NoMoves, "");
        }
    }
}
