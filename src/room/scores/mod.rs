//! Points, sittings and past games. It is told of results, and knows no table and no queue.

mod podiums;
mod points;
mod sitting;
mod standings;
#[cfg(test)]
mod tests;
pub use form::{Sitting, Total};
pub use podiums::Podiums;
pub use points::points;
pub use standings::Placed;

use super::{
    stored::form::{self, PastGame, Reason},
    table::EndedGame,
};
use crate::{
    limits::{Ms, REMEMBERED_GAMES},
    protocol::{GameRecord, Name, PersonId},
    rules::{ByColour, Colour},
};

#[derive(Clone, Default, PartialEq)]
pub struct Scores {
    state: form::Scores,
}

impl Total {
    fn nothing(person: PersonId) -> Self {
        Self { person, points: 0, wins: 0, games: 0 }
    }

    fn add(&mut self, earned: Self) {
        self.points = self.points.saturating_add(earned.points);
        self.wins += earned.wins;
        self.games += earned.games;
    }
}

impl Scores {
    pub fn total(&self, person: PersonId) -> Total {
        self.index_of(person).map_or(Total::nothing(person), |index| self.state.totals[index])
    }

    fn index_of(&self, person: PersonId) -> Result<usize, usize> {
        self.state.totals.binary_search_by_key(&person, |total| total.person)
    }

    fn add(&mut self, earned: Total) {
        let index = self.index_of(earned.person).unwrap_or_else(|index| {
            self.state.totals.insert(index, self.total(earned.person));
            index
        });
        self.state.totals[index].add(earned);
    }

    pub fn last_game_at(&self) -> Ms {
        self.state.last_game_at
    }

    /// `guessed` is how many moves each watcher guessed.
    pub fn record(
        &mut self,
        ended: &EndedGame,
        names: ByColour<Name>,
        guessed: &[(PersonId, u32)],
        now: Ms,
    ) {
        let EndedGame { result, game, .. } = ended;
        for colour in Colour::BOTH.into_iter().filter(|_| result.reason != Reason::Void) {
            let (person, points) = (result.players[colour], result.points[colour]);
            let earned =
                Total { person, points, wins: u32::from(result.winner == Some(colour)), games: 1 };
            self.add(earned);
            self.state.sitting.record(earned, ended, colour);
        }
        for &(person, right) in guessed {
            self.state.sitting.standing_mut(person).guesses += right;
        }
        let past = PastGame {
            result: *result,
            names,
            gotis: game.counts(),
            start: game.start().prefix(),
            moves: game.transcript(),
            auto_plies: ended.auto_plies.clone(),
        };
        self.state.history.insert(0, past);
        self.state.history.truncate(REMEMBERED_GAMES);
        self.state.last_game_at = now;
    }

    /// Newest first.
    pub fn history(&self) -> Vec<GameRecord> {
        let view = |PastGame { result, names, gotis, start, moves, auto_plies }| GameRecord {
            start,
            result: result.into(),
            names,
            gotis,
            moves,
            auto_plies,
        };
        self.state.history.iter().cloned().map(view).collect()
    }

    /// Two people have turned out to be one, who gets what both have earned.
    pub fn merge(&mut self, interim: PersonId, earlier: PersonId) {
        self.state.sitting.merge(interim, earlier);
        if self.index_of(interim).is_ok() {
            self.add(Total { person: earlier, ..self.total(interim) });
            self.forget(interim);
        }
        self.state.history.iter_mut().for_each(|game| game.result.merge(interim, earlier));
    }

    pub fn forget(&mut self, person: PersonId) {
        self.state.totals.retain(|total| total.person != person);
        self.state.sitting.standings.retain(|standing| standing.total.person != person);
    }

    pub fn stored(&self) -> &form::Scores {
        &self.state
    }
}

impl From<form::Scores> for Scores {
    fn from(state: form::Scores) -> Self {
        Self { state }
    }
}
