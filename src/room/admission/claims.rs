//! Asking to be an earlier person again, from another browser. Only the real host approves, since
//! any wider rule lets a stranger approve a second browser of their own. A claim belongs to the
//! asker's token, so it waits for the host however often the asker comes and goes.

use serde::{Deserialize, Serialize};

use super::{Door, hello::Visitor};
use crate::{
    limits::{CLAIM_LIFE_MS, Ms, OPEN_CLAIMS_INSIDE, OPEN_CLAIMS_OUTSIDE},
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
    /// The host wants none from outside the lock.
    #[serde(default)]
    refused_from_outside: bool,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Claim {
    id: u32,
    token: Token,
    name: Name,
    person: PersonId,
    lapses_at: Ms,
}

impl Claim {
    pub fn name(&self) -> &Name {
        &self.name
    }

    pub fn person(&self) -> PersonId {
        self.person
    }

    /// `None` for a stranger outside.
    fn asker<'a>(&self, roster: Roster<'a>) -> Option<&'a Person> {
        roster.people.holder_of(&self.token)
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
            asked: roster.host_if_here().into_iter().count() as u32,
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

    pub fn are_refused_from_outside(&self) -> bool {
        self.refused_from_outside
    }

    pub fn views(&self, roster: Roster) -> Vec<ClaimView> {
        let view = |claim: &Claim| {
            // A browser that was only added to someone brings nothing of theirs.
            let interim = claim.asker(roster).filter(|one| one.first_came_with(&claim.token));
            ClaimView {
                id: claim.id,
                name: claim.name.clone(),
                person: claim.person,
                asker: interim.map(Person::id),
                approvers: Vec::from_iter(roster.host_if_here()),
            }
        };
        self.open.iter().map(view).collect()
    }

    pub fn next_deadline(&self) -> Option<Ms> {
        self.open.iter().map(|claim| claim.lapses_at).min()
    }

    pub(super) fn close(&mut self, token: &Token) {
        self.open.retain(|claim| claim.token != *token);
    }
}

impl Door<'_> {
    pub(super) fn takes_claims_from_outside(&self) -> bool {
        !(self.is_locked() && self.claims.refused_from_outside)
    }

    pub fn allow_claims_from_outside(&mut self, allow: bool) {
        self.claims.refused_from_outside = !allow;
    }

    pub fn claim(&mut self, from: Tab, person: PersonId) -> Outcome {
        let asker = self.people.token_of(from).cloned().zip(self.people.name_of(from.person));
        let (token, name) = asker.ok_or(Refusal::NotAllowed)?;
        self.open_claim(from.connection, token, name, person)
    }

    pub(super) fn claim_from_outside(
        &mut self,
        visitor: &Visitor,
        name: Name,
        person: PersonId,
    ) -> Outcome {
        self.open_claim(visitor.connection, visitor.token.clone(), name, person)?;
        let role = Role::Outside(visitor.token.clone());
        self.presence.give_role(visitor.connection, role, visitor.options, self.now);
        Ok(())
    }

    /// A claim must pass this check from the asking to the answer.
    fn may_claim(&self, token: &Token, person: PersonId) -> Outcome {
        require(self.roster().is_claimable(person), Refusal::NotClaimable)?;
        let Some(asker) = self.people.holder_of(token) else {
            return require(self.takes_claims_from_outside(), Refusal::Locked);
        };
        require(person < asker.id(), Refusal::NotClaimable)?;
        // The host would be approving their own request.
        require(!self.hosting.is_host_or_maker(asker.id()), Refusal::NotAllowed)?;
        let is_namesake =
            self.people.get(person).is_some_and(|one| one.name().reads_like(asker.name()));
        require(is_namesake || !self.scores.has_finished_a_game(asker.id()), Refusal::NotYourName)
    }

    /// A new claim replaces the browser's own earlier one, unless that asks the same.
    fn open_claim(
        &mut self,
        from: ConnectionId,
        token: Token,
        name: Name,
        person: PersonId,
    ) -> Outcome {
        self.may_claim(&token, person)?;
        if self.claims.made_by(&token).is_none_or(|own| (&own.name, own.person) != (&name, person))
        {
            self.make_room_for_claim(&token)?;
            let (claims, lapses_at) = (&mut **self.claims, self.now + CLAIM_LIFE_MS);
            claims.close(&token);
            claims.claims_ever += 1;
            claims.open.push(Claim {
                id: claims.claims_ever,
                token: token.clone(),
                name,
                person,
                lapses_at,
            });
        }
        self.stop_waiting_outside(&token);
        self.out.tell([from], Notice::ClaimWaiting { person });
        Ok(())
    }

    /// Those from outside are counted apart, so that a stranger cannot fill the list for members.
    fn make_room_for_claim(&mut self, token: &Token) -> Outcome {
        let is_inside = |token: &Token| self.people.holder_of(token).is_some();
        let is_rival =
            |claim: &&Claim| claim.token != *token && is_inside(&claim.token) == is_inside(token);
        let rivals: Vec<_> = self.claims.open.iter().filter(is_rival).collect();
        if rivals.len() >= if is_inside(token) { OPEN_CLAIMS_INSIDE } else { OPEN_CLAIMS_OUTSIDE } {
            let abandoned = rivals.iter().find(|claim| claim.connections(self.roster()).is_empty());
            let abandoned = abandoned.ok_or(Refusal::TooManyClaims)?.token.clone();
            self.claims.close(&abandoned);
        }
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
        require(self.hosting.host() == Some(by), Refusal::NotAllowed)?;
        if !approve {
            self.refuse_claim(&claim, Refusal::ClaimDenied);
            return Ok(());
        }
        if claim.asker(self.roster()).is_none() && !claim.connections(self.roster()).is_empty() {
            // Not `RoomFull`, which would tell the host's own page to stay away.
            self.make_place_for(Some(claim.person)).or(Err(Refusal::NoPlaceForThem))?;
        }
        self.add_browser(claim.person, &claim.token, self.people.name_of(by).as_ref());
        Ok(())
    }

    /// A claim lapses in time, or when it could no longer be made, as when the earlier person is back.
    pub fn close_lapsed_claims(&mut self) {
        for claim in self.claims.open.clone() {
            if claim.lapses_at <= self.now
                || self.is_barred(&claim.token)
                || self.may_claim(&claim.token, claim.person).is_err()
            {
                self.refuse_claim(&claim, Refusal::ClaimLapsed);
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
