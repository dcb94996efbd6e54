//! Removing someone, and undoing it.

use std::collections::VecDeque;

use serde::{Deserialize, Serialize};

use super::Door;
use crate::{
    limits::REMEMBERED_REMOVALS,
    protocol::{PersonId, Refusal, Token},
    room::{
        event::Event,
        outcome::{Outcome, require},
        people::{Person, Removal},
    },
};

/// The tokens of removed people, oldest first. They are kept for longer than the people are.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Removals(VecDeque<Token>);

impl Door<'_> {
    pub(super) fn is_barred(&self, token: &Token) -> bool {
        self.removals.0.contains(token)
            || self.people.holder_of(token).is_some_and(Person::is_removed)
    }

    pub fn remove(&mut self, by: PersonId, person: PersonId) -> Outcome {
        self.roster().may_remove(by, person, self.lineup.engagement(person))?;
        let removal =
            if self.hosting.host() == Some(by) { Removal::ByHost } else { Removal::ByStandIn };
        let barred = &mut self.removals.0;
        barred.extend(self.people.set_removal(person, Some(removal)));
        barred.drain(..barred.len().saturating_sub(REMEMBERED_REMOVALS));
        self.out.raise(Event::Removed(person));
        Ok(())
    }

    /// Everyone who first came after `last_kept`, and may be removed.
    pub fn remove_after(&mut self, by: PersonId, last_kept: PersonId) -> Outcome {
        let later: Vec<_> =
            self.people.all().map(Person::id).filter(|&id| id > last_kept).collect();
        let removed = later.into_iter().filter(|&person| self.remove(by, person).is_ok()).count();
        require(removed > 0, Refusal::NoSuchPerson)
    }

    /// Closes a removed person's connections, once they have given up their seat and their place.
    pub fn show_out(&mut self, person: PersonId) {
        self.dismiss(Vec::from_iter(self.presence.connections_of(person)), Refusal::Removed);
    }

    pub fn restore(&mut self, by: PersonId, person: PersonId) -> Outcome {
        self.roster().may_restore(by, person)?;
        let tokens = self.people.set_removal(person, None);
        self.removals.0.retain(|barred| !tokens.contains(barred));
        Ok(())
    }
}
