//! How past sittings ended.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{Sitting, Tournament, tournament::Record};
use crate::{
    limits::{Ms, REMEMBERED_PODIUMS},
    protocol::{Feat, Honour, Place, Podium},
    room::{people::People, scores::Placed, shared::Shared},
};

/// Each has a number, higher than those before it, and a record of its own.
#[derive(Clone, Default, PartialEq)]
pub struct Podiums(BTreeMap<u32, Shared<KeptPodium>>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct KeptPodium {
    podium: Podium,
    ended: Ended,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Ended {
    /// The host finished the sitting, or started the tournament that it was.
    ByHost,
    /// It lapsed, which any stranger can bring about.
    Quietly,
}

pub(super) fn make(sitting: &Sitting, places: &[Placed], people: &People, now: Ms) -> Podium {
    let (standings, tournament) = (sitting.contenders(people), sitting.tournament());
    let records = tournament.map(Tournament::records).unwrap_or_default();
    let rank = |person| places.iter().position(|&(one, _)| one == person).unwrap_or(usize::MAX);
    let honour = |feat| {
        // Between equals it goes to the lower placed, so that honours reach more people.
        let (person, best) =
            standings.all().max_by_key(|&(id, one)| (one.count_of(feat), rank(id)))?;
        let count = best.count_of(feat);
        (count > 0).then_some(Honour { feat, person, name: people.name_of(person)?, count })
    };
    let named = |&(person, place): &Placed| {
        let (standing, record) = (standings.of(person), records.get(&person));
        let [wins, draws, losses] = record
            .map_or(standing.wins_draws_and_losses(), |one| [one.wins, one.draws, one.losses])
            .map(Some);
        let (points, score) = (standing.points(), record.map(Record::score));
        Some((Place { person, place, points, score, wins, draws, losses }, people.name_of(person)?))
    };
    let honours =
        [Feat::Guesses, Feat::Flip, Feat::Comeback].into_iter().filter_map(honour).collect();
    let (places, names) = places.iter().filter_map(named).unzip();
    let rounds = tournament.map(|one| one.rounds().to_vec()).unwrap_or_default();
    Podium { places, names, honours, rounds, ended_at: now }
}

impl Podiums {
    pub fn newest_first(&self) -> impl Iterator<Item = &Podium> {
        self.0.values().rev().map(|kept| &kept.podium)
    }

    pub fn by_number(&self) -> &BTreeMap<u32, Shared<KeptPodium>> {
        &self.0
    }

    /// One that ended quietly never pushes out a host's. If there is no other for it to push
    /// out, it is kept beside them until the next.
    pub(super) fn keep(&mut self, podium: Podium, ended: Ended) {
        let number = self.0.last_key_value().map_or(1, |(last, _)| last + 1);
        while self.0.len() >= REMEMBERED_PODIUMS {
            match self.0.iter().find(|(_, kept)| kept.ended == Ended::Quietly) {
                Some((&oldest, _)) => _ = self.0.remove(&oldest),
                None if ended == Ended::Quietly => break,
                None => _ = self.0.pop_first(),
            }
        }
        self.0.insert(number, KeptPodium { podium, ended }.into());
    }
}

impl From<BTreeMap<u32, Shared<KeptPodium>>> for Podiums {
    fn from(by_number: BTreeMap<u32, Shared<KeptPodium>>) -> Self {
        Self(by_number)
    }
}
