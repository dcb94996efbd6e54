//! Who is really there: silent and vanished connections, and the seats held for them.

use super::{ConnectionId, Socket, ending::Ending, step::Step};
use crate::{
    limits::{CONNECTIONS_WITHOUT_HELLO, HELLO_WITHIN_MS, Ms, SILENCE_MS},
    protocol::{PersonId, close},
    rules::Colour,
};

impl Step<'_> {
    /// Closes the connections that have gone silent or never said hello. Once a step is enough.
    pub fn look(&mut self) {
        if std::mem::replace(&mut self.looked, true) {
            return;
        }
        let sockets = (self.sockets)();
        self.lose_vanished(&sockets);
        let mut strangers: Vec<Socket> = Vec::new();
        for socket in sockets {
            if Some(socket.id) == self.source {
                continue;
            }
            let known = self.mandli.person_on(socket.id).is_some()
                || self.mandli.claims.iter().any(|claim| claim.connection == socket.id);
            if socket.heard_at() + SILENCE_MS <= self.now
                || (!known && socket.opened_at + HELLO_WITHIN_MS <= self.now)
            {
                self.close(socket.id, close::SILENT, socket.heard_at());
            } else if !known {
                strangers.push(socket);
            }
        }
        // The connection that is opening now takes the place of the oldest.
        if strangers.len() >= CONNECTIONS_WITHOUT_HELLO
            && let Some(oldest) = strangers.iter().min_by_key(|socket| socket.opened_at)
        {
            self.close(oldest.id, close::TRY_LATER, 0);
        }
    }

    /// Connections that vanished without closing mean that the server restarted. That is no
    /// player's fault, so the turn and the holds begin afresh.
    pub fn notice_restart(&mut self) {
        if !self.lose_vanished(&(self.sockets)()) {
            return;
        }
        for colour in Colour::BOTH {
            if let Some(Some(until)) = self.table.seats[colour].as_mut().map(|s| &mut s.held_until)
            {
                *until = self.now + self.config.hold_ms;
            }
        }
        self.begin_turn();
        self.table.ready_by = None;
        self.tidy();
    }

    /// Forgets the connections that the platform no longer lists, and says if there were any.
    fn lose_vanished(&mut self, sockets: &[Socket]) -> bool {
        let is_live = |id| Some(id) == self.source || sockets.iter().any(|socket| socket.id == id);
        let claimants = self.mandli.claims.iter().map(|claim| claim.connection);
        let vanished: Vec<_> =
            self.mandli.everyone().chain(claimants).filter(|&id| !is_live(id)).collect();
        for &connection in &vanished {
            self.lose_connection(connection, 0);
        }
        !vanished.is_empty()
    }

    pub fn close(&mut self, connection: ConnectionId, code: u16, heard_at: Ms) {
        if self.effects.close.iter().all(|&(closed, _)| closed != connection) {
            self.effects.close.push((connection, code));
        }
        self.lose_connection(connection, heard_at);
    }

    pub fn lose_connection(&mut self, connection: ConnectionId, heard_at: Ms) {
        self.mandli.claims.retain(|claim| claim.connection != connection);
        let Some(person) = self.mandli.person_on(connection) else { return };
        self.mandli.connections.retain(|open| open.id != connection);
        self.mandli.used_at = self.mandli.used_at.max(heard_at);
        self.hold_voice_seat(connection);
        if self.mandli.connections_of(person).is_empty() {
            self.went_away(person);
        }
    }

    pub fn went_away(&mut self, person: PersonId) {
        self.set_online(person, false);
        if let Some(seat) = self.table.seat_of(person) {
            seat.ready = false;
            seat.held_until = Some(self.now + self.config.hold_ms);
        }
    }

    pub fn came_back(&mut self, person: PersonId) {
        self.set_online(person, true);
        if let Some(seat) = self.table.seat_of(person) {
            seat.held_until = None;
        }
        if let Some(colour) = self.table.colour_of(person)
            && self.table.play.is_some_and(|play| play.forfeited == Some(!colour))
        {
            self.end_game(Ending::Dropped { loser: !colour });
        }
    }

    fn set_online(&mut self, person: PersonId, online: bool) {
        if let Some(person) = self.mandli.person_mut(person).filter(|p| p.online != online) {
            (person.online, person.since) = (online, self.now);
        }
    }

    pub fn hold_ran_out(&mut self, colour: Colour) {
        let opponent_away = self.table.seats[!colour].is_some_and(|s| s.held_until.is_some());
        let Some(seat) = &mut self.table.seats[colour] else { return };
        seat.held_until = None;
        let person = seat.person;
        let Some(play) = &mut self.table.play else { return self.stand_down(person) };
        match play.forfeited {
            None if opponent_away => play.forfeited = Some(colour),
            None => self.end_game(Ending::Dropped { loser: colour }),
            Some(first) if first == colour => {}
            Some(_) => self.end_game(Ending::Abandoned),
        }
    }
}
