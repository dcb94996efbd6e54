//! Coming into the room, and leaving it. Joining and reconnecting are one path: the same token is
//! the same person.

use super::Door;
use crate::{
    limits::FACES,
    protocol::{self, EarlierPerson, Hello, Name, Notice, PersonId, Refusal, Token, close},
    room::{
        event::Event,
        ids::{ConnectionId, Tab},
        outcome::{Outcome, require},
        people::Person,
        presence::{Options, Role},
    },
};

/// A `hello` whose fields have been checked.
pub struct Visitor {
    pub(super) connection: ConnectionId,
    pub(super) options: Options,
    pub(super) token: Token,
    name: Option<Name>,
    face: Option<u8>,
    identity: Identity,
}

enum Identity {
    Known(PersonId),
    /// With the private link's pass, and whose it is.
    Linked(PersonId, Token),
    Newcomer(Name),
    /// A stranger who asks from outside to be this person.
    Claimant(Name, PersonId),
    Display,
}

/// What a `hello` is, for the rate limits.
pub enum Arrival {
    Return(PersonId),
    Newcomer,
    /// A new question to the host, from outside.
    Knock,
    /// A display or a claimant that the room is waiting for.
    Expected,
}

impl Door<'_> {
    pub fn identify(&self, connection: ConnectionId, hello: &Hello) -> Outcome<Visitor> {
        require(hello.v == protocol::VERSION, Refusal::Reload)?;
        let token = Token::parse(&hello.token)?;
        require(!self.is_barred(&token), Refusal::Removed)?;
        let options = Options {
            lean: hello.lean == Some(true),
            pings_seldom: hello.pings_seldom == Some(true),
        };
        if hello.display == Some(true) {
            require(!self.is_locked() || self.displays.expects(&token), Refusal::Locked)?;
            let identity = Identity::Display;
            return Ok(Visitor { connection, options, token, name: None, face: None, identity });
        }
        require(hello.face.is_none_or(|face| face < FACES), Refusal::BadMessage)?;
        let name = (!hello.name.is_empty()).then(|| Name::parse(&hello.name)).transpose()?;
        let link = hello.pass.as_deref().map(|pass| self.check_pass(pass, &token)).transpose()?;
        let identity = match (link.flatten(), self.people.holder_of(&token)) {
            (Some((owner, pass)), _) => Identity::Linked(owner, pass),
            (None, Some(holder)) => Identity::Known(holder.id()),
            (None, None) => self.identify_stranger(&token, name.clone(), hello.claim)?,
        };
        Ok(Visitor { connection, options, token, name, face: hello.face, identity })
    }

    fn identify_stranger(
        &self,
        token: &Token,
        name: Option<Name>,
        claims: Option<PersonId>,
    ) -> Outcome<Identity> {
        // A page that reloads while it waits outside has forgotten what it asked.
        let asked = self.claims.made_by(token).filter(|_| self.is_locked() || name.is_none());
        let name = name.or(asked.map(|claim| claim.name().clone())).ok_or(Refusal::NameEmpty)?;
        match claims.or(asked.map(|claim| claim.person())) {
            Some(person) if self.takes_claims_from_outside() => {
                Ok(Identity::Claimant(name, person))
            }
            _ if self.is_locked() => Err(Refusal::Locked),
            _ => Ok(Identity::Newcomer(name)),
        }
    }

    pub fn arrival_of(&self, visitor: &Visitor) -> Arrival {
        match visitor.identity {
            Identity::Known(person) | Identity::Linked(person, _) => Arrival::Return(person),
            Identity::Claimant(ref name, person) => match self.claims.made_by(&visitor.token) {
                Some(asked) if (asked.name(), asked.person()) == (name, person) => {
                    Arrival::Expected
                }
                _ => Arrival::Knock,
            },
            Identity::Display if self.displays.expects(&visitor.token) => Arrival::Expected,
            Identity::Display | Identity::Newcomer(_) => Arrival::Newcomer,
        }
    }

    pub fn admit(&mut self, visitor: &Visitor) -> Outcome {
        match visitor.identity {
            Identity::Display => self.connect_display(visitor),
            Identity::Claimant(ref name, person) => {
                self.claim_from_outside(visitor, name.clone(), person)
            }
            Identity::Newcomer(ref name) => {
                self.make_place_for(None)?;
                let person = self.people.add(visitor.token.clone(), name.clone(), self.now);
                self.out.raise(Event::NewcomerAdded);
                self.let_in(visitor, person)
            }
            Identity::Known(person) => {
                self.make_place_for(Some(person))?;
                self.let_in(visitor, person)
            }
            Identity::Linked(owner, ref pass) => {
                self.make_place_for(Some(owner))?;
                self.people.spend_pass(owner, pass);
                self.add_browser(owner, &visitor.token, None);
                self.let_in(visitor, owner)
            }
        }
    }

    fn let_in(&mut self, visitor: &Visitor, person: PersonId) -> Outcome {
        if let Some(face) = visitor.face {
            self.people.choose_face(person, face)?;
        }
        if let Some(name) = &visitor.name {
            self.people.rename(person, name.clone());
        }
        self.welcome(visitor.connection, visitor.options, &visitor.token);
        if let Some(claim) = self.claims.made_by(&visitor.token) {
            self.out.tell([visitor.connection], Notice::ClaimWaiting { person: claim.person() });
        }
        Ok(())
    }

    /// Makes a connection a tab of whoever holds the token.
    pub(super) fn welcome(&mut self, connection: ConnectionId, options: Options, token: &Token) {
        let holder = self.people.holder_of(token);
        let Some((person, browser)) =
            holder.and_then(|one| Some((one.id(), one.id_of_browser(token)?)))
        else {
            return;
        };
        self.presence.give_role(connection, Role::Tab { person, browser }, options, self.now);
        self.out.tell([connection], Notice::Welcome { you: person });
        self.out.welcome(connection);
        let tab = Tab { connection, person, browser };
        self.people.note_visit(tab, self.hosting, self.now);
        self.dismiss(self.presence.surplus_tab(tab), Refusal::TooManyTabs);
    }

    /// For a `hello` that is refused: whom its sender might ask to be, and the close code, if it
    /// ends the connection. They learn only of a name that they know already.
    pub fn turn_away(&self, hello: &Hello, reason: Refusal) -> (Vec<EarlierPerson>, Option<u16>) {
        let may_ask = matches!(reason, Refusal::Locked | Refusal::RoomFull)
            && hello.display != Some(true)
            && self.takes_claims_from_outside();
        let name = Name::parse(&hello.name).ok().filter(|_| may_ask);
        let namesakes = name.iter().flat_map(|name| self.roster().claimable_namesakes(name));
        let view = |one: &Person| EarlierPerson { id: one.id(), name: one.name().clone() };
        (
            namesakes.map(view).collect(),
            (reason == Refusal::RateLimited).then_some(close::TRY_LATER),
        )
    }

    /// For someone who chose to leave.
    pub fn say_goodbye(&mut self, person: PersonId) {
        for tab in self.presence.tabs_of(person) {
            let _ = self.cancel_claim(tab.connection);
            self.out.tell([tab.connection], Notice::Bye);
            self.presence.close(tab.connection, close::NORMAL, self.now, self.out);
        }
    }
}
