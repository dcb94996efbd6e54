//! How each person has done in a tournament. All of it follows from the pairings.

use std::collections::BTreeMap;

use super::Tournament;
use crate::{
    protocol::{Pairing, PersonId, Score},
    room::{scores::by_merit, sitting::Ranking},
    rules::Colour,
};

#[derive(Clone, Default)]
pub struct Record {
    /// A bye is one, and so is a game for which the opponent did not come.
    pub wins: u32,
    /// A void game is one.
    pub draws: u32,
    pub losses: u32,
    pub(super) margin: i32,
    pub(super) byes: u32,
    pub(super) opponents: Vec<PersonId>,
    /// Earliest first.
    pub(super) colours: Vec<Colour>,
}

impl Record {
    pub fn score(&self) -> Score {
        Score { halves: 2 * self.wins + self.draws }
    }

    fn add(&mut self, pairing: &Pairing, colour: Colour) {
        let Some(score) = pairing.score else { return };
        match score[colour] {
            Score::WIN => self.wins += 1,
            Score::DRAW => self.draws += 1,
            _ => self.losses += 1,
        }
        self.margin += if colour == Colour::Kaala { pairing.margin } else { -pairing.margin };
        match pairing.player(!colour) {
            Some(opponent) => {
                self.opponents.push(opponent);
                self.colours.push(colour);
            }
            None => self.byes += 1,
        }
    }
}

impl Tournament {
    /// Of everyone who has been in a round.
    pub fn records(&self) -> BTreeMap<PersonId, Record> {
        let mut records = BTreeMap::<_, Record>::new();
        for pairing in self.rounds.iter().flatten() {
            for colour in Colour::BOTH {
                if let Some(person) = pairing.player(colour) {
                    records.entry(person).or_default().add(pairing, colour);
                }
            }
        }
        records
    }

    /// By score, then the sum of the opponents' scores, then the sum of the margins.
    pub fn ranking(&self, is_placed: impl Fn(PersonId) -> bool) -> Ranking {
        let records = self.records();
        let merit = |record: &Record| {
            let faced: u32 = record.opponents.iter().map(|one| records[one].score().halves).sum();
            // A bye is an opponent of one's own score.
            (record.score(), faced + record.byes * record.score().halves, record.margin)
        };
        let placed = records.iter().filter(|&(&person, _)| is_placed(person));
        Ranking {
            places: by_merit(placed.map(|(&person, record)| (person, merit(record)))),
            scores: records.iter().map(|(&person, record)| (person, record.score())).collect(),
        }
    }
}
