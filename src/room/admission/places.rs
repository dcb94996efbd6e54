//! A room holds only so many people at once. The seated and the queued count while they are away.

use std::collections::BTreeSet;

use super::Door;
use crate::{
    limits::PEOPLE_PRESENT,
    protocol::{PersonId, Refusal},
    room::{event::Event, outcome::Outcome},
};

impl Door<'_> {
    /// Finds a place for this person, or with `None` a newcomer. The host and the maker need none.
    pub(super) fn make_place_for(&mut self, person: Option<PersonId>) -> Outcome {
        let holders: BTreeSet<_> = self.presence.online().chain(self.lineup.everyone()).collect();
        let needs_no_place = |one| holders.contains(&one) || self.hosting.is_host_or_maker(one);
        if holders.len() < PEOPLE_PRESENT || person.is_some_and(needs_no_place) {
            return Ok(());
        }
        // Otherwise one guest with many tokens could take the place of any regular who blips.
        let latest_comer = holders.iter().rev().find(|&&holder| {
            person.is_some_and(|known| known < holder)
                && !self.lineup.is_seated(holder)
                && !self.hosting.is_host_or_maker(holder)
        });
        let last_absent =
            || self.lineup.queue().iter().rfind(|&&one| !self.presence.is_online(one));
        let displaced = *latest_comer.or_else(last_absent).ok_or(Refusal::RoomFull)?;
        self.out.raise(Event::PlaceTaken(displaced));
        self.dismiss(Vec::from_iter(self.presence.connections_of(displaced)), Refusal::RoomFull);
        Ok(())
    }
}
