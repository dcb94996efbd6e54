//! Coming into the room, and choosing to leave it.

use super::{
    ConnectionId,
    ending::Ending,
    mandli::{Connection, Person},
    step::{Outcome, Step, require},
    throttle::Meter,
};
use crate::{
    limits::{CONNECTIONS_A_PERSON, PEOPLE_PRESENT},
    protocol::{self, EarlierPerson, Hello, Name, Notice, PersonId, Refusal, Token, close},
};

impl Step<'_> {
    /// Joining and reconnecting are one path: the same token is the same person.
    pub fn hello(&mut self, connection: ConnectionId, hello: &Hello) -> Outcome {
        require(hello.v == protocol::VERSION, Refusal::Reload)?;
        let token = Token::parse(&hello.token)?;
        require(!self.mandli.removed.contains(&token), Refusal::Removed)?;
        let name = Name::parse(&hello.name)?;
        // Dead connections must not keep anyone out, nor pass for someone who is here.
        self.look();

        let outcome = match self.holder_of(&token) {
            Some(person) => self.metered(Meter::Reconnects(person), |step| {
                require(step.has_room_for(step.mandli.person(person)), Refusal::RoomFull)?;
                step.set_name(person, name.clone());
                step.welcome(connection, person);
                Ok(())
            }),
            None => self.metered(Meter::Newcomers, |step| {
                step.admit_stranger(connection, token, name.clone(), hello.claim)
            }),
        };
        match outcome {
            Err(reason @ (Refusal::Locked | Refusal::RoomFull)) => {
                let earlier = self.earlier_namesakes(&name);
                self.turn_away(connection, reason, earlier);
            }
            Err(reason @ Refusal::RateLimited) => self.turn_away(connection, reason, Vec::new()),
            other => return other,
        }
        Ok(())
    }

    fn admit_stranger(
        &mut self,
        connection: ConnectionId,
        token: Token,
        name: Name,
        claim: Option<PersonId>,
    ) -> Outcome {
        if let Some(person) = claim {
            return self.open_claim(connection, token, name, person);
        }
        require(!self.mandli.settings.locked, Refusal::Locked)?;
        require(self.has_room_for(None), Refusal::RoomFull)?;
        let person = self.mandli.add_person(token, name, self.now);
        self.welcome(connection, person);
        Ok(())
    }

    fn turn_away(&mut self, to: ConnectionId, reason: Refusal, earlier: Vec<EarlierPerson>) {
        self.effects.tell([to], Notice::Refused { reason, earlier });
        self.close(to, reason.close_code().unwrap_or(close::TRY_LATER), self.now);
    }

    /// Someone outside learns only of people whose name they already know.
    fn earlier_namesakes(&self, name: &Name) -> Vec<EarlierPerson> {
        let people = self.mandli.people.iter();
        people
            .filter(|person| person.is_claimable() && person.name.reads_like(name))
            .map(|person| EarlierPerson { id: person.id, name: person.name.clone() })
            .collect()
    }

    pub fn has_room_for(&self, person: Option<&Person>) -> bool {
        let has_place = |person: &&Person| self.mandli.has_place(person, self.table);
        person.filter(has_place).is_some()
            || self.mandli.people.iter().filter(has_place).count() < PEOPLE_PRESENT
    }

    pub fn welcome(&mut self, connection: ConnectionId, person: PersonId) {
        self.mandli.claims.retain(|claim| claim.connection != connection);
        self.mandli.connections.push(Connection { id: connection, person, since: self.now });
        self.mandli.used_at = self.now;
        self.effects.tell([connection], Notice::Welcome { you: person });
        self.welcomed.push(connection);
        let tabs = self.mandli.connections_of(person);
        if tabs.len() > CONNECTIONS_A_PERSON {
            self.refuse(tabs[0], Refusal::TooManyTabs);
        }
        self.came_back(person);
    }

    pub fn rename(&mut self, person: PersonId, typed: &str) -> Outcome {
        self.set_name(person, Name::parse(typed)?);
        Ok(())
    }

    fn set_name(&mut self, person: PersonId, name: Name) {
        if let Some(person) = self.mandli.person_mut(person) {
            person.name = name;
        }
    }

    pub fn leave(&mut self, person: PersonId) -> Outcome {
        if let Some(loser) = self.table.playing_as(person) {
            self.end_game(Ending::Left { loser });
        }
        self.give_up_places(person);
        let tabs = self.mandli.connections_of(person);
        self.effects.tell(tabs.clone(), Notice::Bye);
        for tab in tabs {
            self.close(tab, close::NORMAL, self.now);
        }
        Ok(())
    }

    /// For someone who is not in a game.
    pub fn give_up_places(&mut self, person: PersonId) {
        self.stand_down(person);
        self.mandli.voice.retain(|seat| seat.person != person);
    }
}
