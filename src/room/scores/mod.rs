//! Points and past games. It is told of results, and knows no table and no queue.

mod points;
pub use form::Total;
pub use points::points;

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

impl Scores {
    pub fn total(&self, person: PersonId) -> Total {
        let nothing = Total { person, points: 0, wins: 0, games: 0 };
        self.index_of(person).map_or(nothing, |index| self.state.totals[index])
    }

    fn index_of(&self, person: PersonId) -> Result<usize, usize> {
        self.state.totals.binary_search_by_key(&person, |total| total.person)
    }

    fn add(&mut self, earned: Total) {
        let index = self.index_of(earned.person).unwrap_or_else(|index| {
            self.state.totals.insert(index, self.total(earned.person));
            index
        });
        let total = &mut self.state.totals[index];
        total.points = total.points.saturating_add(earned.points);
        total.wins += earned.wins;
        total.games += earned.games;
    }

    pub fn last_game_at(&self) -> Ms {
        self.state.last_game_at
    }

    pub fn record(&mut self, ended: &EndedGame, names: ByColour<Name>, now: Ms) {
        let EndedGame { result, game, .. } = ended;
        for colour in Colour::BOTH.into_iter().filter(|_| result.reason != Reason::Void) {
            let (person, points) = (result.players[colour], result.points[colour]);
            self.add(Total {
                person,
                points,
                wins: u32::from(result.winner == Some(colour)),
                games: 1,
            });
        }
        let (gotis, moves, auto_plies) =
            (game.counts(), game.transcript(), ended.auto_plies.clone());
        self.state.history.insert(0, PastGame { result: *result, names, gotis, moves, auto_plies });
        self.state.history.truncate(REMEMBERED_GAMES);
        self.state.last_game_at = now;
    }

    /// Newest first.
    pub fn history(&self) -> Vec<GameRecord> {
        let view = |PastGame { result, names, gotis, moves, auto_plies }| GameRecord {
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
        if self.index_of(interim).is_ok() {
            self.add(Total { person: earlier, ..self.total(interim) });
            self.forget(interim);
        }
        self.state.history.iter_mut().for_each(|game| game.result.merge(interim, earlier));
    }

    pub fn forget(&mut self, person: PersonId) {
        self.state.totals.retain(|total| total.person != person);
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
