//! The tally of right guesses in a game. It is kept with the board so that it costs no row of its own.

use serde::{Deserialize, Serialize};

use super::Table;
use crate::{
    protocol::{PersonId, Refusal},
    room::outcome::{Outcome, require},
    rules::Square,
};

impl Table {
    pub fn may_guess(&self, ply: u32, square: Square) -> Outcome {
        require(self.is_playing() && ply == self.ply(), Refusal::Stale)?;
        require(self.running_play().is_some(), Refusal::PlayStopped)?;
        require(self.game.legal().contains(square), Refusal::IllegalMove)
    }

    pub fn guesses(&self) -> &Tally {
        &self.guesses
    }

    /// For the move that was just played.
    pub fn credit_guesses(&mut self, right: &[PersonId]) {
        let tally = &mut self.guesses;
        right.iter().for_each(|&person| tally.set(person, tally.of(person) + 1));
        tally.last_move = right.to_vec();
    }
}

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Tally {
    /// How many moves each watcher guessed. Best first, and of equals whoever got there first.
    right: Vec<(PersonId, u32)>,
    /// Who guessed the last move, which may yet be taken back.
    last_move: Vec<PersonId>,
}

impl Tally {
    pub fn best_first(&self) -> &[(PersonId, u32)] {
        &self.right
    }

    pub fn of(&self, person: PersonId) -> u32 {
        self.right.iter().find(|(one, _)| *one == person).map_or(0, |&(_, right)| right)
    }

    pub(super) fn keep_last_move(&mut self) {
        self.last_move.clear();
    }

    pub(super) fn discount_last_move(&mut self) {
        for person in std::mem::take(&mut self.last_move) {
            self.set(person, self.of(person).saturating_sub(1));
        }
    }

    pub(super) fn merge(&mut self, interim: PersonId, earlier: PersonId) {
        if self.of(interim) > 0 {
            self.set(earlier, self.of(earlier) + self.of(interim));
            self.set(interim, 0);
            self.last_move.iter_mut().filter(|one| **one == interim).for_each(|one| *one = earlier);
        }
    }

    fn set(&mut self, person: PersonId, right: u32) {
        self.right.retain(|(one, _)| *one != person);
        self.right.extend((right > 0).then_some((person, right)));
        self.right.sort_by_key(|&(_, right)| std::cmp::Reverse(right));
    }
}
