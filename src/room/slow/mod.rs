//! Games with no clock (Fursat se). They take no seat, and know no table and nobody's presence.

mod game;
mod rules;

pub use game::SlowGame;
pub use rules::SlowRules;

use std::collections::{BTreeMap, BTreeSet};

use super::shared::Shared;
use crate::{limits::Ms, protocol::PersonId};

#[derive(Clone, Default, PartialEq)]
pub struct SlowGames {
    by_number: BTreeMap<u32, Shared<SlowGame>>,
    // The rest follows from the games. Every step asks for it, and must not have to read them.
    players: BTreeSet<PersonId>,
    next_lapse: Option<Ms>,
    has_moves: bool,
}

impl From<BTreeMap<u32, Shared<SlowGame>>> for SlowGames {
    fn from(by_number: BTreeMap<u32, Shared<SlowGame>>) -> Self {
        Self {
            players: by_number.values().flat_map(|game| game.players()).collect(),
            next_lapse: by_number.values().filter_map(|game| game.lapses_at()).min(),
            has_moves: by_number.values().any(|game| game.has_moves()),
            by_number,
        }
    }
}

impl SlowGames {
    /// With those that are set aside.
    pub fn by_number(&self) -> &BTreeMap<u32, Shared<SlowGame>> {
        &self.by_number
    }

    /// Oldest first.
    pub fn in_play(&self) -> impl Iterator<Item = (u32, &SlowGame)> {
        let games = self.by_number.iter().map(|(&number, game)| (number, &**game));
        games.filter(|(_, game)| !game.is_set_aside)
    }

    pub fn get(&self, number: u32) -> Option<&SlowGame> {
        self.by_number.get(&number).map(|game| &**game).filter(|game| !game.is_set_aside)
    }

    pub fn players(&self) -> &BTreeSet<PersonId> {
        &self.players
    }

    pub fn has_a_move_been_played(&self) -> bool {
        self.has_moves
    }

    pub fn next_deadline(&self) -> Option<Ms> {
        self.next_lapse
    }

    /// Each game that differs between the two, in whichever forms they have it.
    pub fn differences<'a>(&'a self, other: &'a Self) -> impl Iterator<Item = &'a SlowGame> {
        let only_in = |one: &'a Self, other: &'a Self| {
            let games = one.by_number.iter();
            games.filter(move |&(number, game)| other.by_number.get(number) != Some(game))
        };
        only_in(self, other).chain(only_in(other, self)).map(|(_, game)| &**game)
    }

    /// `None` deletes the game.
    fn put(&mut self, number: u32, game: Option<SlowGame>) {
        let mut games = std::mem::take(&mut self.by_number);
        match game {
            Some(game) => games.insert(number, game.into()),
            None => games.remove(&number),
        };
        *self = games.into();
    }
}
