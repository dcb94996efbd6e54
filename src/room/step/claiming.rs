//! A claim from its asking to its answer.

use super::Step;
use crate::{
    protocol::{Name, Notice, PersonId, Refusal, Token},
    room::{
        ConnectionId,
        outcome::{Outcome, require},
        people::{Claim, Endpoint, Person, Tab},
        state::State,
    },
};

impl Step<'_> {
    pub(super) fn claim_as_member(&mut self, from: &Tab, person: PersonId) -> Outcome {
        let people = &self.state.people;
        let (Some(token), Some(me)) = (people.token_of(from), people.get(from.person)) else {
            return Err(Refusal::NotAllowed);
        };
        let (token, name) = (token.clone(), me.name.clone());
        // Their old browser may be dead without having closed.
        self.drop_silent_connections();
        self.open_claim(token, name, person, None)
    }

    pub(super) fn open_claim(
        &mut self,
        token: Token,
        name: Name,
        person: PersonId,
        outside: Option<Endpoint>,
    ) -> Outcome {
        self.state.claims.open(token, name, person, outside, &self.state.people)?;
        self.effects
            .tell(self.input.connection().into_iter().collect(), Notice::ClaimWaiting { person });
        Ok(())
    }

    pub(super) fn cancel_claim(&mut self, connection: ConnectionId) -> Outcome {
        let State { people, claims, .. } = &mut *self.state;
        let own = claims.all().iter().find(|claim| claim.connections(people).contains(&connection));
        let id = own.ok_or(Refusal::NoSuchClaim)?.id;
        claims.close(id);
        Ok(())
    }

    pub(super) fn answer_claim(&mut self, me: PersonId, id: u32, approve: bool) -> Outcome {
        self.drop_silent_connections();
        let State { people, hosting, claims, .. } = &*self.state;
        let claim =
            claims.all().iter().find(|claim| claim.id == id).ok_or(Refusal::NoSuchClaim)?.clone();
        require(claim.approvers(people, hosting).contains(&me), Refusal::NotAllowed)?;
        if !approve {
            self.refuse_claim(&claim, Refusal::ClaimDenied);
            return Ok(());
        }
        let approver = people.get(me).map(|me| me.name.clone());
        if claim.outside.is_some() && people.tabs_with(&claim.token).is_empty() {
            // Not `RoomFull`, which would tell the approver's own page to stay away.
            self.make_place_for(Some(claim.person)).or(Err(Refusal::NoPlaceForThem))?;
        }
        self.add_browser(claim.person, &claim.token, approver.as_ref());
        Ok(())
    }

    /// A claim lapses when the earlier person is back, either is removed, or the asker stays away.
    pub(super) fn close_lapsed_claims(&mut self) {
        self.state.claims.hold_for_absent_askers(&self.state.people, self.now);
        for claim in self.state.claims.all().to_vec() {
            if claim.lapses_at.is_some_and(|at| at <= self.now)
                || self.state.is_barred(&claim.token)
                || !self.state.people.get(claim.person).is_some_and(Person::is_claimable)
            {
                self.refuse_claim(&claim, Refusal::ClaimLapsed);
            }
        }
    }

    fn refuse_claim(&mut self, claim: &Claim, reason: Refusal) {
        self.state.claims.close(claim.id);
        self.effects.tell(claim.connections(&self.state.people), Notice::refused(reason));
    }
}
