//! A claim from its asking to its answer.

use super::Step;
use crate::{
    protocol::{Notice, PersonId, Refusal},
    room::{
        ConnectionId,
        outcome::{Outcome, require},
        people::{Claim, Person},
        state::State,
    },
};

impl Step<'_> {
    pub(super) fn claim_as_member(
        &mut self,
        connection: ConnectionId,
        me: PersonId,
        person: PersonId,
    ) -> Outcome {
        require(self.state.tables.of(me).is_none(), Refusal::NotAllowed)?;
        let Some(Person { token: Some(token), name, .. }) = self.state.people.get(me).cloned()
        else {
            return Err(Refusal::NotAllowed);
        };
        let lean = self.state.people.tab(connection).is_some_and(|tab| tab.lean);
        // Their old browser may be dead without having closed.
        self.drop_silent_connections();
        self.open_claim(Claim { id: 0, connection, lean, token, name, person })
    }

    pub(super) fn open_claim(&mut self, claim: Claim) -> Outcome {
        let Claim { connection, person, .. } = claim;
        self.state.claims.open(claim, &self.state.people)?;
        self.tell(connection, Notice::ClaimWaiting { person });
        Ok(())
    }

    pub(super) fn cancel_claim(&mut self, connection: ConnectionId) -> Outcome {
        self.state.claims.made_on(connection).ok_or(Refusal::NoSuchClaim)?;
        self.state.claims.close(connection);
        Ok(())
    }

    pub(super) fn answer_claim(&mut self, me: PersonId, id: u32, approve: bool) -> Outcome {
        self.drop_silent_connections();
        let claim = self.state.claims.all().iter().find(|claim| claim.id == id);
        let claim = claim.ok_or(Refusal::NoSuchClaim)?.clone();
        require(self.state.approvers_of(&claim).contains(&me), Refusal::NotAllowed)?;
        let fits = self.state.people.tab(claim.connection).is_some()
            || self.state.has_room_for(Some(claim.person));
        // Not `RoomFull`, which would tell the approver's own page to stay away.
        require(fits || !approve, Refusal::NotAllowed)?;

        self.state.claims.close(claim.connection);
        if approve {
            self.grant(claim);
        } else {
            self.refuse(claim.connection, Refusal::ClaimDenied);
        }
        Ok(())
    }

    /// The claimant's token replaces the earlier person's, which then opens nothing.
    fn grant(&mut self, claim: Claim) {
        let mut tabs = Vec::new();
        if let Some(interim) = self.state.people.holder_of(&claim.token) {
            self.state.seating.merge(interim, claim.person, &mut self.state.tables);
            self.state.hosting.merge(interim, claim.person);
            tabs = self.give_up_places(interim);
            for tab in &tabs {
                self.state.people.close_tab(tab.connection, self.now, self.now);
            }
            self.state.people.replace_token(interim, None);
        }
        self.state.people.replace_token(claim.person, Some(claim.token));
        self.welcome(claim.connection, claim.person, claim.lean);
        for tab in tabs.into_iter().filter(|tab| tab.connection != claim.connection) {
            self.welcome(tab.connection, claim.person, tab.lean);
        }
    }

    /// A claim lapses when the earlier person is back, the claimant sits down, or either is removed.
    pub(super) fn close_lapsed_claims(&mut self) {
        for claim in self.state.claims.all().to_vec() {
            let State { people, removals, tables, .. } = &*self.state;
            if people.holder_of(&claim.token).is_some_and(|by| tables.of(by).is_some())
                || removals.bars(&claim.token)
                || !people.get(claim.person).is_some_and(Person::is_claimable)
            {
                self.state.claims.close(claim.connection);
                self.refuse(claim.connection, Refusal::ClaimLapsed);
            }
        }
    }
}
