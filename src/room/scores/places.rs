//! Places, from any measure of merit.

use std::cmp::Reverse;

use crate::protocol::{Order, PersonId};

/// A person with their place, which those who are level share.
pub type Placed = (PersonId, u32);

/// The greatest merit first.
pub fn by_merit<M: Ord + Copy>(people: impl Iterator<Item = (PersonId, M)>) -> Vec<Placed> {
    let mut ranked: Vec<_> = people.map(|(person, merit)| (Reverse(merit), person)).collect();
    ranked.sort_unstable();
    let place = |merit| 1 + ranked.partition_point(|&(better, _)| better < merit) as u32;
    ranked.iter().map(|&(merit, person)| (person, place(merit))).collect()
}

impl From<Vec<Placed>> for Order {
    fn from(places: Vec<Placed>) -> Self {
        let level = places.windows(2).filter(|two| two[0].1 == two[1].1);
        Self {
            level: level.map(|two| two[1].0).collect(),
            best_first: places.into_iter().map(|(person, _)| person).collect(),
        }
    }
}
