//! Asking to be an earlier person again, from another browser. A claim lasts as long as the
//! connection that made it, which is a member's or one that waits outside.

pub use form::Claim;

use super::{Hosting, People, Person};
use crate::{
    limits::OPEN_CLAIMS,
    protocol::{PersonId, Refusal},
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
    /// The host, unless the host has a stake: then any other member who knew the person.
    pub fn approvers(
        &self,
        people: &People,
        hosting: &Hosting,
        hosts_opponent: Option<PersonId>,
    ) -> Vec<PersonId> {
        let Some(claimed) = people.get(self.person) else { return Vec::new() };
        let (host, claimant) = (hosting.acting_host(), people.holder_of(&self.token));
        let is_opponent = hosts_opponent == Some(claimed.id);
        let needs_witness = is_opponent || host == claimant || hosting.host() == Some(claimed.id);
        let may_approve = |member: &&Person| {
            let is_host = Some(member.id) == host;
            let is_witness = member.first_came < claimed.since && !(is_host && is_opponent);
            Some(member.id) != claimant && if needs_witness { is_witness } else { is_host }
        };
        people.online().filter(may_approve).map(|member| member.id).collect()
    }
}

impl Claims {
    pub fn all(&self) -> &[Claim] {
        &self.state.open
    }

    pub fn made_on(&self, connection: ConnectionId) -> Option<&Claim> {
        self.all().iter().find(|claim| claim.connection == connection)
    }

    pub fn connections(&self) -> impl Iterator<Item = ConnectionId> {
        self.all().iter().map(|claim| claim.connection)
    }

    /// Gives the claim its id. It replaces any other from the same browser or connection.
    pub fn open(&mut self, claim: Claim, people: &People) -> Outcome {
        require(people.get(claim.person).is_some_and(Person::is_claimable), Refusal::NotClaimable)?;
        let is_anothers =
            |open: &Claim| open.token != claim.token && open.connection != claim.connection;
        let others = self.all().iter().filter(|open| is_anothers(open)).count();
        require(others < OPEN_CLAIMS, Refusal::TooManyClaims)?;

        self.state.open.retain(is_anothers);
        self.state.claims_ever += 1;
        self.state.open.push(Claim { id: self.state.claims_ever, ..claim });
        Ok(())
    }

    pub fn close(&mut self, connection: ConnectionId) {
        self.state.open.retain(|claim| claim.connection != connection);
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
