//! A room holds only so many people at once.

use std::collections::BTreeSet;

use super::Door;
use crate::{
    limits::PEOPLE_PRESENT,
    protocol::{PersonId, Refusal},
    room::{event::Event, outcome::Outcome, people::Person},
};

impl Door<'_> {
    /// Lets this person, or with `None` a newcomer, be one of them. In a full room that takes the
    /// place of the queued person who has been away longest. The host and the maker need none.
    pub(super) fn make_place_for(&mut self, person: Option<PersonId>) -> Outcome {
        let holders: BTreeSet<_> = self.presence.online().chain(self.lineup.everyone()).collect();
        let needs_no_place = |one| holders.contains(&one) || self.hosting.is_host_or_maker(one);
        if holders.len() < PEOPLE_PRESENT || person.is_some_and(needs_no_place) {
            return Ok(());
        }
        let away = self.lineup.queue().iter().filter(|&&queued| !self.presence.is_online(queued));
        let longest = away.min_by_key(|&&id| (self.people.get(id).map(Person::last_seen), id));
        self.out.raise(Event::PlaceTaken(*longest.ok_or(Refusal::RoomFull)?));
        Ok(())
    }
}
