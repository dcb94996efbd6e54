//! Asking to be an earlier person again, from another browser. A claim belongs to the asker's
//! token, so it outlives a reconnect.

use serde::{Deserialize, Serialize};

use super::{Door, hello::Caller};
use crate::{
    limits::{APPROVERS_ASKED, CLAIM_HOLD_MS, Ms, OPEN_CLAIMS},
    protocol::{ClaimView, Name, Notice, OwnClaim, PersonId, Refusal, Token},
    room::{
        ids::{ConnectionId, Tab},
        outcome::{Outcome, require},
        people::{Person, Roster},
        presence::Role,
    },
};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Claims {
    /// Oldest first.
    open: Vec<Claim>,
    claims_ever: u32,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Claim {
    id: u32,
    token: Token,
    name: Name,
    person: PersonId,
    /// Set while the asker has no connection.
    lapses_at: Option<Ms>,
}

impl Claim {
    pub fn name(&self) -> &Name {
        &self.name
    }

    pub fn person(&self) -> PersonId {
        self.person
    }

    /// Everyone but the two whom the claim is about.
    fn others<'a>(&self, roster: Roster<'a>) -> impl Iterator<Item = &'a Person> {
        let is_party =
            |one: &Person| one.id() == self.person || one.id_of_browser(&self.token).is_some();
        roster.people.all().filter(move |one| !one.is_removed() && !is_party(one))
    }

    /// Whether this person could have met the one who is claimed.
    fn is_witness(&self, one: &Person, roster: Roster) -> bool {
        let claimed = roster.people.get(self.person);
        claimed.is_some_and(|claimed| {
            one.id() < claimed.id() || one.first_came() < claimed.last_seen()
        })
    }

    /// With no witness to wait for, the claim could otherwise never be approved.
    fn anyone_may_approve(&self, roster: Roster) -> bool {
        !self.others(roster).any(|one| self.is_witness(one, roster))
    }

    /// The real host if they are here, and otherwise a few who may approve.
    fn approvers(&self, roster: Roster) -> Vec<PersonId> {
        let here = || self.others(roster).filter(|one| roster.presence.is_online(one.id()));
        if let Some(host) = here().find(|one| Some(one.id()) == roster.hosting.host()) {
            return vec![host.id()];
        }
        let anyone_may = self.anyone_may_approve(roster);
        let approvers = here().filter(|one| anyone_may || self.is_witness(one, roster));
        approvers.take(APPROVERS_ASKED).map(Person::id).collect()
    }

    /// Every connection of the browser that asks.
    fn connections(&self, roster: Roster) -> Vec<ConnectionId> {
        let inside = roster.tabs_with(&self.token).into_iter().map(|tab| tab.connection);
        inside.chain(roster.presence.with_role(&Role::Outside(self.token.clone()))).collect()
    }

    pub fn view_for_asker(&self, roster: Roster) -> OwnClaim {
        OwnClaim {
            id: self.id,
            person: self.person,
            asked: self.approvers(roster).len() as u32,
            anyone_may: self.anyone_may_approve(roster),
        }
    }
}

impl Claims {
    pub fn made_by(&self, token: &Token) -> Option<&Claim> {
        self.open.iter().find(|claim| claim.token == *token)
    }

    pub fn people_claimed(&self) -> impl Iterator<Item = PersonId> {
        self.open.iter().map(Claim::person)
    }

    pub fn views(&self, roster: Roster) -> Vec<ClaimView> {
        let view = |claim: &Claim| ClaimView {
            id: claim.id,
            name: claim.name.clone(),
            person: claim.person,
            approvers: claim.approvers(roster),
        };
        self.open.iter().map(view).collect()
    }

    pub fn next_deadline(&self) -> Option<Ms> {
        self.open.iter().filter_map(|claim| claim.lapses_at).min()
    }

    /// It replaces the browser's own earlier claim, unless that asks the same.
    fn open(&mut self, token: Token, name: Name, person: PersonId) -> Outcome {
        let own = self.made_by(&token);
        let same_id = own.filter(|own| own.person == person).map(|own| own.id);
        if own.is_none() && self.open.len() >= OPEN_CLAIMS {
            let abandoned = self.open.iter().position(|claim| claim.lapses_at.is_some());
            self.open.remove(abandoned.ok_or(Refusal::TooManyClaims)?);
        }
        self.close(&token);
        self.claims_ever += u32::from(same_id.is_none());
        let id = same_id.unwrap_or(self.claims_ever);
        self.open.push(Claim { id, token, name, person, lapses_at: None });
        self.open.sort_by_key(|claim| claim.id);
        Ok(())
    }

    pub(super) fn close(&mut self, token: &Token) {
        self.open.retain(|claim| claim.token != *token);
    }
}

impl Door<'_> {
    pub fn claim(&mut self, from: Tab, person: PersonId) -> Outcome {
        let asker = self.people.token_of(from).cloned().zip(self.people.name_of(from.person));
        let (token, name) = asker.ok_or(Refusal::NotAllowed)?;
        self.open_claim(from.connection, token, name, person)
    }

    pub(super) fn claim_from_outside(
        &mut self,
        caller: &Caller,
        name: Name,
        person: PersonId,
    ) -> Outcome {
        self.open_claim(caller.connection, caller.token.clone(), name, person)?;
        let role = Role::Outside(caller.token.clone());
        self.presence.give_role(caller.connection, role, caller.options, self.now);
        Ok(())
    }

    fn open_claim(
        &mut self,
        from: ConnectionId,
        token: Token,
        name: Name,
        person: PersonId,
    ) -> Outcome {
        require(self.roster().is_claimable(person), Refusal::NotClaimable)?;
        self.claims.open(token.clone(), name, person)?;
        self.stop_waiting_outside(&token);
        self.out.tell([from], Notice::ClaimWaiting { person });
        Ok(())
    }

    pub fn cancel_claim(&mut self, connection: ConnectionId) -> Outcome {
        let is_own = |claim: &&Claim| claim.connections(self.roster()).contains(&connection);
        let token = self.claims.open.iter().find(is_own).ok_or(Refusal::NoSuchClaim)?.token.clone();
        self.close_claim(&token);
        Ok(())
    }

    pub fn answer_claim(&mut self, by: PersonId, id: u32, approve: bool) -> Outcome {
        let claim = self.claims.open.iter().find(|claim| claim.id == id);
        let claim = claim.ok_or(Refusal::NoSuchClaim)?.clone();
        require(claim.approvers(self.roster()).contains(&by), Refusal::NotAllowed)?;
        if !approve {
            self.refuse_claim(&claim, Refusal::ClaimDenied);
            return Ok(());
        }
        let is_inside = !self.roster().tabs_with(&claim.token).is_empty();
        if !is_inside && claim.lapses_at.is_none() {
            // Not `RoomFull`, which would tell the approver's own page to stay away.
            self.make_place_for(Some(claim.person)).or(Err(Refusal::NoPlaceForThem))?;
        }
        self.add_browser(claim.person, &claim.token, self.people.name_of(by).as_ref());
        Ok(())
    }

    /// A claim lapses when the earlier person is back, either is removed, or the asker stays away.
    pub fn close_lapsed_claims(&mut self) {
        for claim in self.claims.open.clone() {
            let is_absent = claim.connections(self.roster()).is_empty();
            let lapses_at = is_absent.then(|| claim.lapses_at.unwrap_or(self.now + CLAIM_HOLD_MS));
            if lapses_at.is_some_and(|at| at <= self.now)
                || self.is_barred(&claim.token)
                || !self.roster().is_claimable(claim.person)
            {
                self.refuse_claim(&claim, Refusal::ClaimLapsed);
            } else if let Some(open) = self.claims.open.iter_mut().find(|one| one.id == claim.id) {
                open.lapses_at = lapses_at;
            }
        }
    }

    fn refuse_claim(&mut self, claim: &Claim, reason: Refusal) {
        let connections = claim.connections(self.roster());
        self.out.tell(connections, Notice::refused(reason));
        self.close_claim(&claim.token);
    }

    fn close_claim(&mut self, token: &Token) {
        self.claims.close(token);
        self.stop_waiting_outside(token);
    }

    fn stop_waiting_outside(&mut self, token: &Token) {
        for connection in self.presence.with_role(&Role::Outside(token.clone())) {
            self.presence.take_role(connection);
        }
    }
}
