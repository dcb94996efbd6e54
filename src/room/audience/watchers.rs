//! The board that each person chose to watch, and their guess. Neither is in a record: a person's
//! sockets remember them, which costs no row.

use crate::{
    protocol::{PersonId, Refusal, Votes},
    room::outcome::{Outcome, require},
    rules::Square,
};

#[derive(Clone, Copy, PartialEq)]
pub struct Guess {
    pub game: u32,
    pub ply: u32,
    pub square: Square,
}

/// Neither field is cleared when its game or move is over, since each names the one it is for.
#[derive(Clone, Copy, Default, PartialEq)]
struct Watcher {
    chosen_game: Option<u32>,
    guess: Option<Guess>,
}

/// In id order.
#[derive(Clone, Default, PartialEq)]
pub struct Watchers(Vec<(PersonId, Watcher)>);

impl Watchers {
    fn index_of(&self, person: PersonId) -> Result<usize, usize> {
        self.0.binary_search_by_key(&person, |&(id, _)| id)
    }

    fn get(&self, person: PersonId) -> Watcher {
        self.index_of(person).map(|index| self.0[index].1).unwrap_or_default()
    }

    fn set(&mut self, person: PersonId, watcher: Watcher) {
        match self.index_of(person) {
            Ok(index) => self.0[index].1 = watcher,
            Err(index) => self.0.insert(index, (person, watcher)),
        }
    }

    pub fn forget(&mut self, person: PersonId) {
        self.0.retain(|&(id, _)| id != person);
    }

    pub fn chosen_game(&self, person: PersonId) -> Option<u32> {
        self.get(person).chosen_game
    }

    pub fn choose(&mut self, person: PersonId, game: u32) {
        self.set(person, Watcher { chosen_game: Some(game), ..self.get(person) });
    }

    pub fn guess_of(&self, person: PersonId) -> Option<Guess> {
        self.get(person).guess
    }

    pub fn guess(&mut self, person: PersonId, guess: Guess) -> Outcome {
        require(self.guess_of(person) != Some(guess), Refusal::AlreadyGuessed)?;
        self.set(person, Watcher { guess: Some(guess), ..self.get(person) });
        Ok(())
    }

    pub fn guesses_at(&self, game: u32, ply: u32) -> Vec<(PersonId, Square)> {
        let is_at = |guess: &Guess| (guess.game, guess.ply) == (game, ply);
        self.0
            .iter()
            .filter_map(|(id, watcher)| Some((*id, watcher.guess.filter(is_at)?.square)))
            .collect()
    }

    pub fn votes_at(&self, game: u32, ply: u32) -> Votes {
        let mut counts = [0; 64];
        self.guesses_at(game, ply).iter().for_each(|(_, square)| counts[square.index()] += 1);
        Votes(Square::all().zip(counts).filter(|&(_, count)| count > 0).collect())
    }

    /// After a take-back the same plies come round again.
    pub fn discard_guesses(&mut self, game: u32) {
        for (_, watcher) in &mut self.0 {
            watcher.guess.take_if(|guess| guess.game == game);
        }
    }

    /// Games are numbered from 1, so 0 stands for none.
    pub fn memo(&self, person: PersonId) -> [u32; 4] {
        let Watcher { chosen_game, guess } = self.get(person);
        let [game, ply, square] =
            guess.map_or([0; 3], |guess| [guess.game, guess.ply, guess.square.index() as u32]);
        [chosen_game.unwrap_or(0), game, ply, square]
    }

    pub fn recall(&mut self, person: PersonId, [chosen_game, game, ply, square]: [u32; 4]) {
        let guess = Square::new(square as u8).filter(|_| game > 0).map(|square| Guess {
            game,
            ply,
            square,
        });
        self.set(person, Watcher { chosen_game: (chosen_game > 0).then_some(chosen_game), guess });
    }
}
