//! Asking to be an earlier person again, from another browser. A claim belongs to the asker's
//! token, so it outlives a reconnect.

pub use form::Claim;

use super::{Endpoint, Hosting, People, Person};
use crate::{
    limits::{APPROVERS_ASKED, CLAIM_HOLD_MS, Ms, OPEN_CLAIMS},
    protocol::{Name, PersonId, Refusal, Token},
    room::{
        ConnectionId,
        outcome::{Outcome, require},
        stored::form,
    },
};

#[derive(Clone, Default, PartialEq)]
pub struct Claims {
    state: form::Claims,
}

impl Claim {
    /// Everyone but the two whom the claim is about.
    fn others<'a>(&self, people: &'a People) -> Vec<&'a Person> {
        let is_party =
            |one: &Person| one.id == self.person || one.browser_with(&self.token).is_some();
        people.all().filter(|one| !one.removed && !is_party(one)).collect()
    }

    /// Whether this person could have met the one who is claimed.
    fn is_witness(&self, one: &Person, people: &People) -> bool {
        people
            .get(self.person)
            .is_some_and(|claimed| one.id < claimed.id || one.first_came < claimed.since)
    }

    /// With no witness to wait for, the claim could otherwise never be approved.
    pub fn anyone_may_approve(&self, people: &People) -> bool {
        !self.others(people).iter().any(|one| self.is_witness(one, people))
    }

    /// The real host if they are here, and otherwise a few who may approve. A stand-in has no special say.
    pub fn approvers(&self, people: &People, hosting: &Hosting) -> Vec<PersonId> {
        let mut here = self.others(people);
        here.retain(|one| one.online);
        if let Some(host) = here.iter().find(|one| Some(one.id) == hosting.host()) {
            return vec![host.id];
        }
        let anyone_may = self.anyone_may_approve(people);
        here.retain(|one| anyone_may || self.is_witness(one, people));
        here.iter().take(APPROVERS_ASKED).map(|one| one.id).collect()
    }

    /// Every connection of the browser that asks.
    pub fn connections(&self, people: &People) -> Vec<ConnectionId> {
        let inside = people.tabs_with(&self.token).into_iter().map(|tab| tab.connection);
        inside.chain(self.outside.map(|waiter| waiter.connection)).collect()
    }
}

impl Claims {
    pub fn all(&self) -> &[Claim] {
        &self.state.open
    }

    pub fn made_by(&self, token: &Token) -> Option<&Claim> {
        self.all().iter().find(|claim| claim.token == *token)
    }

    pub fn waiting_on(&self, connection: ConnectionId) -> Option<&Claim> {
        self.all().iter().find(|claim| claim.outside.is_some_and(|on| on.connection == connection))
    }

    pub fn waiters(&self) -> impl Iterator<Item = ConnectionId> {
        self.all().iter().filter_map(|claim| Some(claim.outside?.connection))
    }

    /// It replaces the browser's own earlier claim, unless that asks the same.
    pub fn open(
        &mut self,
        token: Token,
        name: Name,
        person: PersonId,
        outside: Option<Endpoint>,
        people: &People,
    ) -> Outcome {
        require(people.get(person).is_some_and(Person::is_claimable), Refusal::NotClaimable)?;
        let own = self.made_by(&token);
        let same_id = own.filter(|own| own.person == person).map(|own| own.id);
        if own.is_none() && self.all().len() >= OPEN_CLAIMS {
            let abandoned = self.all().iter().find(|claim| claim.lapses_at.is_some());
            self.close(abandoned.ok_or(Refusal::TooManyClaims)?.id);
        }
        self.state.open.retain(|claim| claim.token != token);
        if let Some(waiter) = outside {
            self.lose_waiter(waiter.connection);
        }
        self.state.claims_ever += u32::from(same_id.is_none());
        let id = same_id.unwrap_or(self.state.claims_ever);
        let index = self.all().partition_point(|claim| claim.id < id);
        self.state.open.insert(index, Claim { id, token, name, person, outside, lapses_at: None });
        Ok(())
    }

    pub fn close(&mut self, id: u32) {
        self.state.open.retain(|claim| claim.id != id);
    }

    pub fn lose_waiter(&mut self, connection: ConnectionId) {
        for claim in &mut self.state.open {
            claim.outside.take_if(|waiter| waiter.connection == connection);
        }
    }

    /// Starts or stops each claim's wait for its asker to reconnect.
    pub fn hold_for_absent_askers(&mut self, people: &People, now: Ms) {
        for claim in &mut self.state.open {
            let is_absent = claim.connections(people).is_empty();
            claim.lapses_at = is_absent.then(|| claim.lapses_at.unwrap_or(now + CLAIM_HOLD_MS));
        }
    }

    pub fn next_lapse(&self) -> Option<Ms> {
        self.all().iter().filter_map(|claim| claim.lapses_at).min()
    }

    pub fn stored(&self) -> &form::Claims {
        &self.state
    }
}

impl From<form::Claims> for Claims {
    fn from(state: form::Claims) -> Self {
        Self { state }
    }
}
