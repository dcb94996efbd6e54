//! How past sittings ended.

use super::{Sitting, standings::Placed};
use crate::{
    limits::{Ms, REMEMBERED_PODIUMS},
    protocol::{self, Feat, Honour, Name, PersonId, Place},
    room::stored::form::{Podium, Standing},
};

type Count = fn(&Standing) -> u32;

/// In the order in which a podium stores them.
const FEATS: [(Feat, Count); 3] = [
    (Feat::Guesses, |standing| standing.guesses),
    (Feat::Flip, |standing| standing.best_flip),
    (Feat::Comeback, |standing| standing.best_comeback),
];

/// Newest first.
#[derive(Clone, Default, PartialEq)]
pub struct Podiums(Vec<Podium>);

impl Sitting {
    pub fn podium(
        &self,
        places: &[Placed],
        name_of: &dyn Fn(PersonId) -> Option<Name>,
        under_stand_in: bool,
        now: Ms,
    ) -> Podium {
        let place_of =
            |person| places.iter().position(|&(one, _)| one == person).unwrap_or(usize::MAX);
        let honours = FEATS.iter().map(|(_, count)| {
            // Between equals it goes to the lower placed, so that honours reach more people.
            let best =
                self.standings.iter().max_by_key(|one| (count(one), place_of(one.total.person)))?;
            let person = best.total.person;
            (count(best) > 0).then_some((person, name_of(person)?, count(best)))
        });
        let named = |&(person, place): &Placed| {
            Some((person, name_of(person)?, place, self.standing(person).total.points))
        };
        Podium {
            ended_at: now,
            under_stand_in,
            places: places.iter().filter_map(named).collect(),
            honours: honours.collect(),
        }
    }
}

impl Podium {
    pub fn view(&self) -> protocol::Podium {
        let mut view = protocol::Podium {
            places: Vec::new(),
            names: Vec::new(),
            honours: Vec::new(),
            ended_at: self.ended_at,
        };
        for (person, name, place, points) in self.places.iter().cloned() {
            view.places.push(Place { person, place, points });
            view.names.push(name);
        }
        for (honour, (feat, _)) in self.honours.iter().cloned().zip(FEATS) {
            view.honours.extend(honour.map(|(person, name, count)| Honour {
                feat,
                person,
                name,
                count,
            }));
        }
        view
    }
}

impl Podiums {
    pub fn all(&self) -> &[Podium] {
        &self.0
    }

    /// One made under a stand-in never pushes out a host's. If there is no other for it to push
    /// out, it is kept beside them until the next.
    pub fn keep(&mut self, podium: Podium) {
        while self.0.len() >= REMEMBERED_PODIUMS {
            match self.0.iter().rposition(|kept| kept.under_stand_in) {
                Some(oldest) => self.0.remove(oldest),
                None if podium.under_stand_in => break,
                None => self.0.remove(self.0.len() - 1),
            };
        }
        self.0.insert(0, podium);
    }

    pub fn stored(&self) -> &Vec<Podium> {
        &self.0
    }
}

impl From<Vec<Podium>> for Podiums {
    fn from(podiums: Vec<Podium>) -> Self {
        Self(podiums)
    }
}
