//! Coming into the room, and leaving it. Joining and reconnecting are one path: the same token is
//! the same person.

use super::Door;
use crate::{
    limits::FACES,
    protocol::{self, EarlierPerson, Hello, Name, Notice, PersonId, Refusal, Token, close},
    room::{
        ids::{ConnectionId, Tab},
        outcome::{Outcome, require},
        people::Person,
        presence::{Options, Role},
    },
};

/// A `hello` whose fields have been checked.
pub struct Caller {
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
    Stranger {
        claims: Option<PersonId>,
    },
    Display,
}

impl Caller {
    /// Who they will be, if that is someone whom the room knows.
    pub fn person(&self) -> Option<PersonId> {
        match self.identity {
            Identity::Known(person) | Identity::Linked(person, _) => Some(person),
            Identity::Stranger { .. } | Identity::Display => None,
        }
    }
}

impl Door<'_> {
    pub fn identify(&self, connection: ConnectionId, hello: &Hello) -> Outcome<Caller> {
        require(hello.v == protocol::VERSION, Refusal::Reload)?;
        let token = Token::parse(&hello.token)?;
        require(!self.is_barred(&token), Refusal::Removed)?;
        let options = Options {
            lean: hello.lean == Some(true),
            pings_seldom: hello.pings_seldom == Some(true),
        };
        if hello.display == Some(true) {
            let identity = Identity::Display;
            return Ok(Caller { connection, options, token, name: None, face: None, identity });
        }
        require(hello.face.is_none_or(|face| face < FACES), Refusal::BadMessage)?;
        let name = (!hello.name.is_empty()).then(|| Name::parse(&hello.name)).transpose()?;
        let link = hello.pass.as_deref().map(|pass| self.check_pass(pass, &token)).transpose()?;
        let identity = match (link.flatten(), self.people.holder_of(&token)) {
            (Some((owner, pass)), _) => Identity::Linked(owner, pass),
            (None, Some(holder)) => Identity::Known(holder.id()),
            (None, None) => Identity::Stranger { claims: hello.claim },
        };
        Ok(Caller { connection, options, token, name, face: hello.face, identity })
    }

    pub fn admit(&mut self, caller: &Caller) -> Outcome {
        match caller.identity {
            Identity::Display => self.connect_display(caller),
            Identity::Stranger { claims } => self.meet_stranger(caller, claims),
            Identity::Known(person) => {
                self.make_place_for(Some(person))?;
                self.let_in(caller, person)
            }
            Identity::Linked(owner, ref pass) => {
                self.make_place_for(Some(owner))?;
                self.people.spend_pass(owner, pass);
                self.add_browser(owner, &caller.token, None);
                self.let_in(caller, owner)
            }
        }
    }

    fn meet_stranger(&mut self, caller: &Caller, claims: Option<PersonId>) -> Outcome {
        let is_locked = self.hosting.settings().locked;
        // A page that reloads while it waits outside has forgotten what it asked.
        let asked =
            self.claims.made_by(&caller.token).filter(|_| is_locked || caller.name.is_none());
        let name = caller.name.clone().or(asked.map(|claim| claim.name().clone()));
        let name = name.ok_or(Refusal::NameEmpty)?;
        if let Some(person) = claims.or(asked.map(|claim| claim.person())) {
            return self.claim_from_outside(caller, name, person);
        }
        require(!is_locked, Refusal::Locked)?;
        self.make_place_for(None)?;
        let person = self.people.add(caller.token.clone(), name, self.now);
        self.let_in(caller, person)
    }

    fn let_in(&mut self, caller: &Caller, person: PersonId) -> Outcome {
        if let Some(face) = caller.face {
            self.people.choose_face(person, face)?;
        }
        if let Some(name) = &caller.name {
            self.people.rename(person, name.clone());
        }
        self.welcome(caller.connection, caller.options, &caller.token);
        if let Some(claim) = self.claims.made_by(&caller.token) {
            self.out.tell([caller.connection], Notice::ClaimWaiting { person: claim.person() });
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
        self.people.note_visit(tab, self.now);
        self.dismiss(self.presence.surplus_tab(tab), Refusal::TooManyTabs);
    }

    /// Whom someone who is kept out might ask to be. They learn only of a name that they know already.
    pub fn earlier_people(&self, hello: &Hello, reason: Refusal) -> Vec<EarlierPerson> {
        let is_kept_out = matches!(reason, Refusal::Locked | Refusal::RoomFull);
        match Name::parse(&hello.name) {
            Ok(name) if is_kept_out && hello.display != Some(true) => {
                let view = |one: &Person| EarlierPerson { id: one.id(), name: one.name().clone() };
                self.roster().claimable_namesakes(&name).map(view).collect()
            }
            _ => Vec::new(),
        }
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
