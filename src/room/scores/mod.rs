//! Results, points, the order of a sitting's players, and past games. It is told of each game that
//! ends, and knows no table and no queue.

mod ending;
mod places;
mod points;
mod rivalries;
mod standings;

pub use ending::{EndedGame, Ending};
pub use places::{Placed, by_merit};
pub use points::points;
pub use standings::Standings;

use std::{cmp::Reverse, collections::BTreeMap};

use serde::{Deserialize, Serialize};

use crate::{
    limits::{GAMES_A_RIVALRY, GAMES_AS_A_BEGINNER, OLDER_GAMES, REMEMBERED_GAMES},
    protocol::{GameRecord, Name, PersonId, Reason, RivalryView, is_default},
    rules::{ByColour, Colour},
};
use rivalries::Rivalries;

/// For the room's whole life.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Scores {
    totals: BTreeMap<PersonId, Total>,
    /// How many of each person's games ended before the board decided them.
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    cut_short: BTreeMap<PersonId, u32>,
    /// Newest first.
    history: Vec<GameRecord>,
    /// Those that have left `history`, and are among a pair's last. Newest first.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    older_games: Vec<GameRecord>,
    #[serde(default, skip_serializing_if = "Rivalries::is_empty")]
    rivalries: Rivalries,
    has_a_move_been_played: bool,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Total {
    pub points: u32,
    pub wins: u32,
    pub games: u32,
    #[serde(default, skip_serializing_if = "is_default")]
    margin: i32,
}

impl Total {
    /// What each player of a game earned. A void game counts for nobody.
    fn earned(ended: &EndedGame) -> impl Iterator<Item = (Colour, Self)> {
        let result = &ended.result;
        Colour::BOTH.into_iter().filter(|_| result.reason != Reason::Void).map(|colour| {
            let wins = u32::from(result.winner == Some(colour));
            let (points, margin) = (result.points[colour], ended.margin_of(colour));
            (colour, Self { points, wins, games: 1, margin })
        })
    }

    fn add(&mut self, earned: Self) {
        self.points = self.points.saturating_add(earned.points);
        self.wins += earned.wins;
        self.games += earned.games;
        self.margin = self.margin.saturating_add(earned.margin);
    }

    /// Points, then wins, then fewer games, then the sum of the margins.
    fn merit(self) -> (u32, u32, Reverse<u32>, i32) {
        (self.points, self.wins, Reverse(self.games), self.margin)
    }
}

impl Scores {
    pub fn total(&self, person: PersonId) -> Total {
        self.totals.get(&person).copied().unwrap_or_default()
    }

    pub fn places(&self, is_placed: impl Fn(PersonId) -> bool) -> Vec<Placed> {
        let placed = self.totals.iter().filter(|&(&person, _)| is_placed(person));
        by_merit(placed.map(|(&person, total)| (person, total.merit())))
    }

    /// A game that was lost on time, or resigned, has not shown a beginner how one goes.
    pub fn is_experienced(&self, person: PersonId) -> bool {
        let cut_short = self.cut_short.get(&person).copied().unwrap_or(0);
        self.total(person).games >= cut_short + GAMES_AS_A_BEGINNER
    }

    pub fn has_finished_a_game(&self, person: PersonId) -> bool {
        self.total(person).games > 0
    }

    pub fn has_a_move_been_played(&self) -> bool {
        self.has_a_move_been_played
    }

    /// Newest first.
    pub fn history(&self) -> &[GameRecord] {
        &self.history
    }

    /// Every game that the room still has, newest first.
    pub fn past_games(&self) -> impl Iterator<Item = &GameRecord> {
        self.history.iter().chain(&self.older_games)
    }

    pub fn rivalry(&self, me: PersonId, person: PersonId) -> RivalryView {
        let [wins, draws, losses] = self.rivalries.record_of(me, person);
        let theirs = self.past_games().filter(|past| past.result.counts_between(me, person));
        let games = theirs.take(GAMES_A_RIVALRY).cloned().collect();
        RivalryView { person, wins, draws, losses, games }
    }

    pub fn record(&mut self, ended: &EndedGame, name_of: impl Fn(PersonId) -> Option<Name>) {
        let EndedGame { result, game, .. } = ended;
        self.has_a_move_been_played |= !game.moves().is_empty();
        for (colour, earned) in Total::earned(ended) {
            self.totals.entry(result.players[colour]).or_default().add(earned);
            if !matches!(result.reason, Reason::Count | Reason::Wipeout) {
                *self.cut_short.entry(result.players[colour]).or_default() += 1;
            }
        }
        self.rivalries.count(result);
        let names = name_of(result.players.kaala).zip(name_of(result.players.safed));
        let Some((kaala, safed)) = names else { return };
        let record = GameRecord {
            result: *result,
            names: ByColour { kaala, safed },
            gotis: game.counts(),
            start: game.start().prefix(),
            moves: game.transcript(),
            auto_plies: ended.auto_plies.clone(),
        };
        self.history.insert(0, record);
        if self.history.len() > REMEMBERED_GAMES
            && let Some(oldest) = self.history.pop().filter(|one| one.result.reason != Reason::Void)
        {
            self.keep_for_its_rivalry(oldest);
        }
    }

    fn keep_for_its_rivalry(&mut self, record: GameRecord) {
        let ByColour { kaala, safed } = record.result.players;
        self.older_games.insert(0, record);
        let mut theirs = 0;
        self.older_games.retain(|past| {
            let is_theirs = past.result.counts_between(kaala, safed);
            theirs += usize::from(is_theirs);
            !is_theirs || theirs <= GAMES_A_RIVALRY
        });
        self.older_games.truncate(OLDER_GAMES);
    }

    /// A void game is to be played on after all.
    pub fn strike_out(&mut self, game: u32) {
        self.history.retain(|past| past.result.game != game);
    }

    /// Two people have turned out to be one, who gets what both have earned.
    pub fn merge(&mut self, interim: PersonId, earlier: PersonId) {
        if let Some(earned) = self.totals.remove(&interim) {
            self.totals.entry(earlier).or_default().add(earned);
        }
        if let Some(games) = self.cut_short.remove(&interim) {
            *self.cut_short.entry(earlier).or_default() += games;
        }
        let games = self.history.iter_mut().chain(&mut self.older_games);
        games.for_each(|game| game.result.merge(interim, earlier));
        self.rivalries.merge(interim, earlier);
    }

    pub fn forget(&mut self, person: PersonId) {
        self.totals.remove(&person);
        self.cut_short.remove(&person);
        self.rivalries.forget(person);
    }
}
