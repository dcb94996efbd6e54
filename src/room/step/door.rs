//! Coming into the room, and leaving it.

use super::Step;
use crate::{
    limits::FACES,
    protocol::{self, EarlierPerson, Hello, Name, Notice, PersonId, Refusal, Token, close},
    room::{
        ConnectionId,
        outcome::{Outcome, require},
        people::{Endpoint, News, Tab},
        throttle::Meter,
    },
};

/// A `hello` whose fields have been checked.
struct Caller {
    on: Endpoint,
    token: Token,
    name: Option<Name>,
    claim: Option<PersonId>,
}

impl Step<'_> {
    /// Joining and reconnecting are one path: the same token is the same person.
    pub(super) fn hello(&mut self, connection: ConnectionId, hello: &Hello) -> Outcome {
        require(hello.v == protocol::VERSION, Refusal::Reload)?;
        let token = Token::parse(&hello.token)?;
        require(!self.state.is_barred(&token), Refusal::Removed)?;
        let (lean, pings_seldom) = (hello.lean == Some(true), hello.pings_seldom == Some(true));
        let on = Endpoint { connection, lean, pings_seldom };
        if hello.display == Some(true) {
            self.drop_silent_connections();
            let outcome =
                self.metered(Meter::Newcomers, &mut |step| step.connect_display(on, &token));
            return outcome.or_else(|reason| {
                self.turn_away(&Caller { on, token, name: None, claim: None }, reason)
            });
        }
        require(hello.face.is_none_or(|face| face < FACES), Refusal::BadMessage)?;
        let name = (!hello.name.is_empty()).then(|| Name::parse(&hello.name)).transpose()?;
        let pass =
            hello.pass.as_deref().map(|pass| self.check_pass(pass, &token)).transpose()?.flatten();
        let holder = self.state.people.holder_of(&token).map(|person| person.id);
        let known = pass.as_ref().map(|&(owner, _)| owner).or(holder);
        let caller = Caller { on, token, name, claim: hello.claim };
        // Dead connections must not keep anyone out, nor pass for someone who is here.
        self.drop_silent_connections();

        let meter = known.map_or(Meter::Newcomers, Meter::Reconnects);
        let outcome = self.metered(meter, &mut |step| {
            let Some(person) = known else { return step.meet_stranger(&caller, hello.face) };
            step.make_place_for(known)?;
            if let Some((_, pass)) = &pass {
                step.use_pass(person, pass, &caller.token);
            }
            step.come_in(&caller, person, hello.face)
        });
        outcome.or_else(|reason| self.turn_away(&caller, reason))
    }

    fn meet_stranger(&mut self, caller: &Caller, face: Option<u8>) -> Outcome {
        let is_locked = self.state.hosting.settings().locked;
        // A page that reloads while it waits outside has forgotten what it asked.
        let earlier =
            self.state.claims.made_by(&caller.token).filter(|_| is_locked || caller.name.is_none());
        let name = caller.name.clone().or(earlier.map(|claim| claim.name.clone()));
        let name = name.ok_or(Refusal::NameEmpty)?;
        if let Some(person) = caller.claim.or(earlier.map(|claim| claim.person)) {
            return self.open_claim(caller.token.clone(), name, person, Some(caller.on));
        }
        require(!is_locked, Refusal::Locked)?;
        self.make_place_for(None)?;
        let person = self.state.people.add(caller.token.clone(), name, self.now);
        self.state.hosting.note_arrival(person);
        self.come_in(caller, person, face)
    }

    fn come_in(&mut self, caller: &Caller, person: PersonId, face: Option<u8>) -> Outcome {
        let people = &mut self.state.people;
        if let Some(name) = &caller.name {
            people.rename(person, name.clone());
        }
        face.map_or(Ok(()), |face| people.choose_face(person, face))?;
        self.welcome(caller.on, &caller.token);
        if let Some(claim) = self.state.claims.made_by(&caller.token) {
            self.tell(caller.on.connection, Notice::ClaimWaiting { person: claim.person });
        }
        Ok(())
    }

    /// Passes on a refusal that is no more than its reason.
    fn turn_away(&mut self, caller: &Caller, reason: Refusal) -> Outcome {
        match reason {
            Refusal::Locked | Refusal::RoomFull => {
                // Someone outside learns only of people whose name they already know.
                let namesakes =
                    caller.name.iter().flat_map(|name| self.state.people.claimable_namesakes(name));
                let earlier =
                    namesakes.map(|one| EarlierPerson { id: one.id, name: one.name.clone() });
                self.refuse_command(reason, earlier.collect());
            }
            Refusal::RateLimited | Refusal::RoomBusy => {
                // Released pages try again after this reason, and after no other.
                self.refuse_command(
                    if caller.on.lean { reason } else { Refusal::RateLimited },
                    Vec::new(),
                );
                self.close(caller.on.connection, close::TRY_LATER, self.now);
            }
            _ => return Err(reason),
        }
        Ok(())
    }

    pub(super) fn make_place_for(&mut self, person: Option<PersonId>) -> Outcome {
        if let Some(displaced) = self.state.place_for(person)? {
            self.state.seating.take_out_of_line(displaced, &mut self.state.tables);
            self.state.people.add_news(displaced, News::PlaceTaken);
        }
        Ok(())
    }

    /// Makes a connection a tab of whoever holds the token.
    pub(super) fn welcome(&mut self, on: Endpoint, token: &Token) {
        let Endpoint { connection, lean, pings_seldom } = on;
        let Some(holder) = self.state.people.holder_of(token) else { return };
        let (person, browser) =
            (holder.id, holder.browser_with(token).map_or(0, |browser| browser.id));
        self.state.claims.lose_waiter(connection);
        self.tell(connection, Notice::Welcome { you: person });
        self.occasions.welcomed.push(connection);
        let tab = Tab { connection, person, browser, since: self.now, lean, pings_seldom };
        if let Some(surplus) = self.state.people.open_tab(tab) {
            self.refuse(surplus, Refusal::TooManyTabs);
        }
        let event = self.state.tables.of_mut(person).and_then(|table| table.return_to_seat(person));
        self.pass_on(event);
        self.remind_of_guess(person);
        if let Some(table) =
            self.state.tables.of(person).filter(|table| table.advised_player() == Some(person))
        {
            // They are told the votes that were cast while they were away.
            self.gathering.note_guess(table.id());
        }
    }

    pub(super) fn leave(&mut self, person: PersonId) {
        let event = self.state.tables.of_mut(person).and_then(|table| table.leave_game(person));
        self.pass_on(event);
        for tab in self.give_up_places(person) {
            let _ = self.cancel_claim(tab.connection);
            self.tell(tab.connection, Notice::Bye);
            self.close(tab.connection, close::NORMAL, self.now);
        }
    }

    /// For someone who is not in a game. Returns their tabs, which are still open.
    pub(super) fn give_up_places(&mut self, person: PersonId) -> Vec<Tab> {
        self.state.seating.take_out_of_line(person, &mut self.state.tables);
        self.state.voice.leave(person);
        self.state.people.tabs_of(person)
    }
}
