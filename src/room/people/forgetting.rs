//! Whom a room forgets, to stay bounded.

use std::{cmp::Reverse, collections::BTreeSet};

use super::{People, Person};
use crate::{
    limits::{REMEMBERED_WITH_POINTS, REMEMBERED_WITHOUT_POINTS},
    protocol::PersonId,
};

impl People {
    /// Those who must be forgotten as a newcomer arrives. People with points and people without are
    /// counted apart.
    pub fn surplus(
        &self,
        in_use: &BTreeSet<PersonId>,
        points: impl Fn(PersonId) -> u32,
    ) -> Vec<PersonId> {
        let unused = self.all().filter(|person| !in_use.contains(&person.id));
        let (mut scorers, mut visitors): (Vec<_>, Vec<_>) =
            unused.partition(|person| points(person.id) > 0);
        // Among equals, a flood of new tokens must push out its own and not the regulars.
        scorers.sort_by_key(|person| (Reverse(points(person.id)), person.id));
        visitors
            .sort_by_key(|one| (Reverse(one.last_seen().saturating_sub(one.first_came)), one.id));
        let scorers = scorers.into_iter().skip(REMEMBERED_WITH_POINTS);
        scorers
            .chain(visitors.into_iter().skip(REMEMBERED_WITHOUT_POINTS))
            .map(Person::id)
            .collect()
    }

    pub fn forget(&mut self, id: PersonId) {
        self.people.remove(&id);
    }
}
