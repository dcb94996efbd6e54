//! Who may do what to whom.

use super::{Hosting, People, Person};
use crate::{
    protocol::{Name, PersonId, Refusal},
    room::{
        outcome::{Outcome, require},
        presence::Presence,
    },
};

/// Everyone whom the room remembers, with who is here and who is host.
#[derive(Clone, Copy)]
pub struct Roster<'a> {
    pub people: &'a People,
    pub presence: &'a Presence,
    pub hosting: &'a Hosting,
}

impl<'a> Roster<'a> {
    pub fn stand_in(self) -> Option<PersonId> {
        self.hosting.stand_in(self.presence)
    }

    pub fn acting_host(self) -> Option<PersonId> {
        self.stand_in().or(self.hosting.host())
    }

    pub fn is_host_here(self) -> bool {
        self.hosting.host().is_some_and(|host| self.presence.is_online(host))
    }

    pub fn require_host(self, person: PersonId) -> Outcome {
        require(self.acting_host() == Some(person), Refusal::NotHost)
    }

    pub fn may_hand_over(self, by: PersonId, to: PersonId) -> Outcome {
        self.require_host(by)?;
        require(self.hosting.host() == Some(by) && to != by, Refusal::NotAllowed)?;
        require(self.presence.is_online(to), Refusal::NoSuchPerson)
    }

    /// `opponent` is whom `by` is playing now.
    pub fn may_remove(self, by: PersonId, target: PersonId, opponent: Option<PersonId>) -> Outcome {
        self.require_say_over(by, target)?;
        let is_protected =
            target == by || self.hosting.is_host_or_maker(target) || opponent == Some(target);
        require(!is_protected, Refusal::NotAllowed)?;
        require(self.people.get(target).is_some_and(|one| !one.removed), Refusal::NoSuchPerson)
    }

    pub fn may_restore(self, by: PersonId, target: PersonId) -> Outcome {
        self.require_say_over(by, target)?;
        require(self.people.get(target).is_some_and(Person::is_removed), Refusal::NoSuchPerson)
    }

    /// A stand-in may be a stranger, so they have no say over those who came before them.
    fn require_say_over(self, by: PersonId, target: PersonId) -> Outcome {
        self.require_host(by)?;
        require(self.hosting.host() == Some(by) || target > by, Refusal::NotAllowed)
    }

    /// Whether someone in another browser may ask to be this person.
    pub fn is_claimable(self, id: PersonId) -> bool {
        !self.presence.is_online(id) && self.people.get(id).is_some_and(|person| !person.removed)
    }

    /// The absent people whom someone of this name might be.
    pub fn claimable_namesakes(self, name: &Name) -> impl Iterator<Item = &'a Person> {
        self.people.all().filter(move |one| self.is_claimable(one.id) && one.name.reads_like(name))
    }
}
