//! The tally of right guesses in a game. It is kept with the board so that it costs no row of its own.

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
        require(self.state.game.legal().contains(square), Refusal::IllegalMove)
    }

    /// Each watcher with how many moves they guessed.
    pub fn guess_tally(&self) -> &[(PersonId, u32)] {
        &self.state.guessed
    }

    pub fn guessed_by(&self, person: PersonId) -> u32 {
        self.state.guessed.iter().find(|(one, _)| *one == person).map_or(0, |&(_, right)| right)
    }

    /// For the move that was just played.
    pub fn credit_guesses(&mut self, right: &[PersonId]) {
        right.iter().for_each(|&person| self.set_guessed(person, self.guessed_by(person) + 1));
        self.state.guessed_last = right.to_vec();
    }

    pub(super) fn discount_last_guesses(&mut self) {
        for person in std::mem::take(&mut self.state.guessed_last) {
            self.set_guessed(person, self.guessed_by(person).saturating_sub(1));
        }
    }

    pub(super) fn merge_guessers(&mut self, interim: PersonId, earlier: PersonId) {
        if self.guessed_by(interim) > 0 {
            self.set_guessed(earlier, self.guessed_by(earlier) + self.guessed_by(interim));
            self.set_guessed(interim, 0);
            self.state
                .guessed_last
                .iter_mut()
                .filter(|one| **one == interim)
                .for_each(|one| *one = earlier);
        }
    }

    fn set_guessed(&mut self, person: PersonId, right: u32) {
        let tally = &mut self.state.guessed;
        tally.retain(|(one, _)| *one != person);
        if right > 0 {
            tally.insert(tally.partition_point(|&(_, theirs)| theirs >= right), (person, right));
        }
    }
}
