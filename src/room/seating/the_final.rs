//! A sitting's final: the best two who turn up play one game, and the leader has Safed.

use super::{Conditions, Seating};
use crate::{
    protocol::PersonId,
    room::{event::Event, table::Tables},
    rules::ByColour,
};

impl Seating {
    /// Best first.
    pub fn call_finalists(&mut self, candidates: Vec<PersonId>) {
        self.finalists = candidates;
    }

    /// Leaves the board empty if two cannot be found.
    pub(super) fn seat_finalists(
        &mut self,
        tables: &mut Tables,
        conditions: &Conditions,
    ) -> Vec<Event> {
        let (featured, mut called) = (self.featured(), Vec::new());
        if tables.get(featured).pair().is_none() {
            let was_waiting = tables.get(featured).players().next();
            self.close_idle_tables(tables, |_| true);
            if let [safed, kaala, ..] = self.finalists[..] {
                tables.get_mut(featured).clear();
                self.call_to(tables.get_mut(featured), ByColour { kaala, safed }, conditions);
                called.extend([safed, kaala].into_iter().filter(|&one| Some(one) != was_waiting));
            }
        }
        tables.get_mut(featured).run_ready_timer(&conditions.clock);
        called.into_iter().map(Event::CalledToFinal).collect()
    }
}

/// Two people have turned out to be one, who is listed once, at the better place.
pub(super) fn merged(
    finalists: &[PersonId],
    interim: PersonId,
    earlier: PersonId,
) -> Vec<PersonId> {
    let mut merged = Vec::new();
    for person in finalists.iter().map(|&one| if one == interim { earlier } else { one }) {
        if !merged.contains(&person) {
            merged.push(person);
        }
    }
    merged
}
