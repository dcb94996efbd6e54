//! Coming into the room, leaving it, and being removed from it.

use super::Step;
use crate::{
    protocol::{self, EarlierPerson, Hello, Name, Notice, PersonId, Refusal, Token, close},
    room::{
        ConnectionId,
        outcome::{Outcome, require},
        people::{Claim, Tab},
        state::State,
        throttle::Meter,
    },
};

impl Step<'_> {
    /// Joining and reconnecting are one path: the same token is the same person.
    pub(super) fn hello(&mut self, connection: ConnectionId, hello: &Hello) -> Outcome {
        require(hello.v == protocol::VERSION, Refusal::Reload)?;
        let token = Token::parse(&hello.token)?;
        require(!self.state.removals.bars(&token), Refusal::Removed)?;
        let (name, lean) = (Name::parse(&hello.name)?, hello.lean == Some(true));
        // Dead connections must not keep anyone out, nor pass for someone who is here.
        self.drop_silent_connections();

        let known = self.state.people.holder_of(&token);
        let meter = known.map_or(Meter::Newcomers, Meter::Reconnects);
        let outcome = self.metered(meter, &mut |step| {
            let (token, name) = (token.clone(), name.clone());
            let person = match (known, hello.claim) {
                (Some(person), _) => step.readmit(person, name)?,
                (None, None) => step.admit_newcomer(token, name)?,
                (None, Some(person)) => {
                    return step.open_claim(Claim { id: 0, connection, lean, token, name, person });
                }
            };
            step.welcome(connection, person, lean);
            Ok(())
        });
        match outcome {
            Err(reason @ (Refusal::Locked | Refusal::RoomFull)) => {
                // Someone outside learns only of people whose name they already know.
                let namesakes = self.state.people.claimable_namesakes(&name);
                let earlier = namesakes
                    .map(|person| EarlierPerson { id: person.id, name: person.name.clone() });
                self.refuse_command(reason, earlier.collect());
            }
            Err(reason @ Refusal::RateLimited) => {
                self.refuse_command(reason, Vec::new());
                self.close(connection, close::TRY_LATER, self.now);
            }
            other => return other,
        }
        Ok(())
    }

    fn readmit(&mut self, person: PersonId, name: Name) -> Outcome<PersonId> {
        require(self.state.has_room_for(Some(person)), Refusal::RoomFull)?;
        self.state.people.rename(person, name);
        Ok(person)
    }

    fn admit_newcomer(&mut self, token: Token, name: Name) -> Outcome<PersonId> {
        require(!self.state.hosting.settings().locked, Refusal::Locked)?;
        require(self.state.has_room_for(None), Refusal::RoomFull)?;
        let person = self.state.people.add(token, name, self.now);
        self.state.hosting.note_arrival(person);
        Ok(person)
    }

    pub(super) fn welcome(&mut self, connection: ConnectionId, person: PersonId, lean: bool) {
        self.state.claims.close(connection);
        self.tell(connection, Notice::Welcome { you: person });
        self.welcomed.push(connection);
        if let Some(oldest) =
            self.state.people.open_tab(Tab { connection, person, since: self.now, lean })
        {
            self.refuse(oldest, Refusal::TooManyTabs);
        }
        let event = self.state.tables.of_mut(person).and_then(|table| table.return_to_seat(person));
        self.pass_on(event);
    }

    pub(super) fn leave(&mut self, person: PersonId) {
        let event = self.state.tables.of_mut(person).and_then(|table| table.leave_game(person));
        self.pass_on(event);
        for tab in self.give_up_places(person) {
            self.tell(tab.connection, Notice::Bye);
            self.close(tab.connection, close::NORMAL, self.now);
        }
    }

    pub(super) fn remove(&mut self, by: PersonId, person: PersonId) -> Outcome {
        let State { people, hosting, removals, tables, .. } = &mut *self.state;
        hosting.may_remove(by, person, tables.opponent_in_play(by), people)?;
        people.mark_removed(person);
        if let Some(token) = people.replace_token(person, None) {
            removals.bar(token);
        }
        let event = tables.of_mut(person).and_then(|table| table.take_out_of_game(person));
        self.pass_on(event);
        for tab in self.give_up_places(person) {
            self.refuse(tab.connection, Refusal::Removed);
        }
        Ok(())
    }

    /// For someone who is not in a game. Returns their tabs, which are still open.
    pub(super) fn give_up_places(&mut self, person: PersonId) -> Vec<Tab> {
        self.state.seating.take_out_of_line(person, &mut self.state.tables);
        self.state.voice.leave(person);
        self.state.people.tabs_of(person)
    }
}
