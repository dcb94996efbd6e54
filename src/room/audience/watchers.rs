//! The game that each person chose to watch, and their guess. Neither is in a record: a person's
//! sockets keep them. Neither is cleared when its game or move is over, since each names its own.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use crate::{
    protocol::{PersonId, Refusal, Votes},
    room::{
        outcome::{Outcome, require},
        shared::Shared,
    },
    rules::Square,
};

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub struct Guess {
    pub game: u32,
    pub ply: u32,
    pub square: Square,
}

/// One person's part, as their sockets keep it.
#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
pub struct Watcher {
    chosen_game: Option<u32>,
    guess: Option<Guess>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Watchers {
    chosen_games: Shared<BTreeMap<PersonId, u32>>,
    guesses: Shared<BTreeMap<PersonId, Guess>>,
}

impl Watchers {
    pub fn get(&self, person: PersonId) -> Watcher {
        Watcher { chosen_game: self.chosen_game(person), guess: self.guess_of(person) }
    }

    pub fn restore(&mut self, person: PersonId, Watcher { chosen_game, guess }: Watcher) {
        self.chosen_games.extend(chosen_game.map(|game| (person, game)));
        self.guesses.extend(guess.map(|guess| (person, guess)));
    }

    pub fn chose_the_same_games(&self, other: &Self) -> bool {
        self.chosen_games == other.chosen_games
    }

    pub(super) fn people(&self) -> BTreeSet<PersonId> {
        self.chosen_games.keys().chain(self.guesses.keys()).copied().collect()
    }

    /// Returns their guess.
    pub(super) fn forget(&mut self, person: PersonId) -> Option<Guess> {
        self.chosen_games.remove(&person);
        self.guesses.remove(&person)
    }

    pub(super) fn chosen_game(&self, person: PersonId) -> Option<u32> {
        self.chosen_games.get(&person).copied()
    }

    pub(super) fn choose(&mut self, person: PersonId, game: u32) {
        self.chosen_games.insert(person, game);
    }

    pub(super) fn guess_of(&self, person: PersonId) -> Option<Guess> {
        self.guesses.get(&person).copied()
    }

    pub(super) fn guess(&mut self, person: PersonId, guess: Guess) -> Outcome {
        require(self.guess_of(person) != Some(guess), Refusal::AlreadyGuessed)?;
        self.guesses.insert(person, guess);
        Ok(())
    }

    pub(super) fn guesses_at(&self, game: u32, ply: u32) -> Vec<(PersonId, Square)> {
        let here = self.guesses.iter().filter(|(_, guess)| (guess.game, guess.ply) == (game, ply));
        here.map(|(&person, guess)| (person, guess.square)).collect()
    }

    pub fn votes_at(&self, game: u32, ply: u32) -> Votes {
        let mut votes = Votes::default();
        for (_, square) in self.guesses_at(game, ply) {
            *votes.0.entry(square).or_default() += 1;
        }
        votes
    }

    /// After a take-back the same plies come round again.
    pub fn discard_guesses(&mut self, game: u32) {
        self.guesses.retain(|_, guess| guess.game != game);
    }
}
