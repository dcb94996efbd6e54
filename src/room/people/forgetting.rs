//! Whom a room forgets, to stay bounded.

use std::cmp::Reverse;

use super::{People, Person};
use crate::{
    limits::{REMEMBERED_WITH_POINTS, REMEMBERED_WITHOUT_POINTS},
    protocol::PersonId,
};

impl People {
    /// The next to be forgotten, if there are too many. Those with points and those without are
    /// counted apart. `points_if_unused` gives `None` for a person who must be kept.
    pub fn surplus(&self, points_if_unused: &dyn Fn(PersonId) -> Option<u32>) -> Option<PersonId> {
        let (mut with_points, mut without_points) = (Vec::new(), Vec::new());
        for Person { id, first_came, since, .. } in self.all() {
            // Among equals, a flood of new tokens must push out its own and not the regulars.
            match points_if_unused(*id) {
                Some(0) => without_points.push((since.saturating_sub(*first_came), *id)),
                Some(points) => with_points.push((points, Reverse(*id))),
                None => {}
            }
        }
        if without_points.len() > REMEMBERED_WITHOUT_POINTS {
            without_points.into_iter().min().map(|(_, briefest_visitor)| briefest_visitor)
        } else if with_points.len() > REMEMBERED_WITH_POINTS {
            with_points.into_iter().min().map(|(_, Reverse(latest_with_fewest))| latest_with_fewest)
        } else {
            None
        }
    }

    pub fn forget(&mut self, id: PersonId) {
        self.people.retain(|person| person.id != id);
    }
}
