//! The record of each pair who have played, for the room's whole life.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::{
    limits::REMEMBERED_RIVALRIES,
    protocol::{GameResult, PersonId, Reason},
    rules::Colour,
};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Rivalries(Vec<Rivalry>);

/// The earlier comer, the later one, and the earlier comer's record.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
struct Rivalry(PersonId, PersonId, Record);

/// Wins, draws and losses.
type Record = [u32; 3];

impl Rivalry {
    fn new(one: PersonId, other: PersonId, [wins, draws, losses]: Record) -> Self {
        match one < other {
            true => Self(one, other, [wins, draws, losses]),
            false => Self(other, one, [losses, draws, wins]),
        }
    }

    fn pair(&self) -> [PersonId; 2] {
        [self.0, self.1]
    }
}

impl Rivalries {
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }

    pub fn record_of(&self, me: PersonId, other: PersonId) -> Record {
        let found = self.0.iter().find(|one| one.pair() == [me.min(other), me.max(other)]);
        Rivalry::new(me, other, found.map_or([0; 3], |rivalry| rivalry.2)).2
    }

    pub fn count(&mut self, result: &GameResult) {
        let record = match result.winner {
            _ if result.reason == Reason::Void => return,
            Some(Colour::Kaala) => [1, 0, 0],
            None => [0, 1, 0],
            Some(Colour::Safed) => [0, 0, 1],
        };
        self.add(Rivalry::new(result.players.kaala, result.players.safed, record));
    }

    fn add(&mut self, more: Rivalry) {
        if let Some(known) = self.0.iter_mut().find(|known| known.pair() == more.pair()) {
            return known.2.iter_mut().zip(more.2).for_each(|(sum, more)| *sum += more);
        }
        if self.0.len() >= REMEMBERED_RIVALRIES {
            // The latest comers give way, so that a flood pushes out its own and not the regulars.
            self.0.sort_by_key(|one| (one.1, Reverse(one.2.iter().sum::<u32>())));
            self.0.pop();
        }
        self.0.push(more);
    }

    pub fn merge(&mut self, interim: PersonId, earlier: PersonId) {
        let merged = |person| if person == interim { earlier } else { person };
        let theirs: Vec<_> = self.0.extract_if(.., |one| one.pair().contains(&interim)).collect();
        for Rivalry(one, other, record) in theirs {
            if merged(one) != merged(other) {
                self.add(Rivalry::new(merged(one), merged(other), record));
            }
        }
    }

    pub fn forget(&mut self, person: PersonId) {
        self.0.retain(|rivalry| !rivalry.pair().contains(&person));
    }
}
