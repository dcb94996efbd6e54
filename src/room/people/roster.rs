//! Who may do what to whom. A stand-in may be a stranger, so they do only what the host can undo.

use super::{Hosting, People, Person, Removal};
use crate::{
    protocol::{Authority, Name, PersonId, Refusal},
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

/// What someone would lose by being removed, which no undoing gives back.
#[derive(Clone, Copy, Default)]
pub struct Engagement {
    /// Whom they are playing now.
    pub opponent: Option<PersonId>,
    pub is_in_tournament: bool,
}

impl<'a> Roster<'a> {
    pub fn stand_in(self) -> Option<PersonId> {
        self.hosting.stand_in(self.presence)
    }

    pub fn acting_host(self) -> Option<PersonId> {
        self.stand_in().or(self.hosting.host())
    }

    pub fn host_if_here(self) -> Option<PersonId> {
        self.hosting.host().filter(|&host| self.presence.is_online(host))
    }

    pub fn require(self, authority: Authority, person: PersonId) -> Outcome {
        match authority {
            Authority::Anyone => Ok(()),
            Authority::Maker => require(self.hosting.maker() == Some(person), Refusal::NotMaker),
            Authority::ActingHost => require(self.acting_host() == Some(person), Refusal::NotHost),
            Authority::RealHost => {
                self.require(Authority::ActingHost, person)?;
                require(self.hosting.host() == Some(person), Refusal::NotAllowed)
            }
        }
    }

    pub fn may_hand_over(self, by: PersonId, to: PersonId) -> Outcome {
        self.require(Authority::RealHost, by)?;
        require(to != by, Refusal::NotAllowed)?;
        require(self.presence.is_online(to), Refusal::NoSuchPerson)
    }

    pub fn may_remove(self, by: PersonId, target: PersonId, engagement: Engagement) -> Outcome {
        let Engagement { opponent, is_in_tournament } = engagement;
        self.require_say_over(by, target, opponent.is_none() && !is_in_tournament)?;
        let is_protected =
            target == by || self.hosting.is_host_or_maker(target) || opponent == Some(by);
        require(!is_protected, Refusal::NotAllowed)?;
        require(self.people.is_in_good_standing(target), Refusal::NoSuchPerson)
    }

    pub fn may_restore(self, by: PersonId, target: PersonId) -> Outcome {
        let removal = self.people.get(target).and_then(|person| person.removal);
        self.require_say_over(by, target, removal != Some(Removal::ByHost))?;
        require(removal.is_some(), Refusal::NoSuchPerson)
    }

    /// A stand-in has a say only over those who came after them, and only if `stand_in_may`.
    fn require_say_over(self, by: PersonId, target: PersonId, stand_in_may: bool) -> Outcome {
        let is_enough = stand_in_may && target > by;
        self.require(if is_enough { Authority::ActingHost } else { Authority::RealHost }, by)
    }

    /// Whether someone in another browser may ask to be this person.
    pub fn is_claimable(self, id: PersonId) -> bool {
        !self.presence.is_online(id)
            && !self.hosting.is_host_or_maker(id)
            && self.people.is_in_good_standing(id)
    }

    /// The absent people whom someone of this name might be.
    pub fn claimable_namesakes(self, name: &Name) -> impl Iterator<Item = &'a Person> {
        self.people.all().filter(move |one| self.is_claimable(one.id) && one.name.reads_like(name))
    }

    /// Whether to suggest that this person is an earlier namesake, back in a new browser.
    pub fn could_be_a_returner(self, person: PersonId, has_finished_a_game: bool) -> bool {
        !has_finished_a_game && !self.hosting.is_host_or_maker(person)
    }

    pub fn may_call_everyone(self, person: PersonId, has_finished_a_game: bool) -> bool {
        has_finished_a_game || self.hosting.host() == Some(person)
    }

    /// Who becomes host if an absent host never returns: the earliest comer who has finished a game.
    pub fn heir(self, has_finished_a_game: impl Fn(PersonId) -> bool) -> Option<PersonId> {
        if self.host_if_here().is_some() {
            return None;
        }
        let others = self
            .people
            .all()
            .filter(|one| !one.is_removed() && Some(one.id) != self.hosting.host());
        others.map(Person::id).find(|&id| has_finished_a_game(id))
    }
}
