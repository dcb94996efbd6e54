//! A sitting's final: the best two who turn up play one game, and the leader has Safed.

use super::{Conditions, Seating};
use crate::{
    protocol::PersonId,
    room::table::{ReadyLimit, Tables},
    rules::{ByColour, Colour},
};

impl Seating {
    /// Best first.
    pub fn call_finalists(&mut self, candidates: Vec<PersonId>) {
        self.finalists = candidates;
    }

    /// Leaves the board empty if two cannot be found.
    pub(super) fn seat_finalists(&mut self, tables: &mut Tables, conditions: &Conditions) {
        let featured = self.featured();
        // A finalist who has been seated has the time to tap Taiyaar in which to reconnect.
        if tables.get(featured).pair().is_none() {
            self.close_idle_tables(tables, |_| true);
            self.finalists.retain(|&person| conditions.presence.is_online(person));
            if let [safed, kaala, ..] = self.finalists[..] {
                tables.get_mut(featured).clear();
                for colour in Colour::BOTH {
                    let person = ByColour { kaala, safed }[colour];
                    self.leave_queue(person);
                    tables.get_mut(featured).sit(colour, person, conditions.clock.now);
                }
            }
        }
        tables.get_mut(featured).run_ready_timer(ReadyLimit::EvenTheAbsent, &conditions.clock);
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
