//! Who is really there: connections that close, fall silent or vanish.

use super::Step;
use crate::{
    limits::{CONNECTIONS_WITHOUT_HELLO, HELLO_WITHIN_MS, Ms},
    protocol::close,
    room::{ConnectionId, Socket, state::State, table::Table},
};

impl Step<'_> {
    /// Also closes those that never said hello. Once a step is enough.
    pub(super) fn drop_silent_connections(&mut self) {
        if std::mem::replace(&mut self.has_dropped_silent, true) {
            return;
        }
        let sockets = (self.sockets)();
        self.lose_vanished_connections(&sockets);
        let source = self.input.connection();
        // While the room was absent it could hear nobody, so silence is counted from its return.
        let resumed_at = self.state.tables.iter().map(Table::resumed_at).max().unwrap_or(0);
        self.awaiting_hello.clear();
        for socket in sockets {
            let has_role = self.state.role_of(socket.id).is_some();
            let closes_at = match has_role {
                true => self.state.silent_at(socket.id, socket.heard_at().max(resumed_at)),
                false => socket.opened_at + HELLO_WITHIN_MS,
            };
            if Some(socket.id) != source && closes_at <= self.now {
                self.close(socket.id, close::SILENT, socket.heard_at());
            } else if !has_role {
                self.awaiting_hello.push(socket);
            }
        }
        // The connection that is opening now takes the place of the oldest.
        let others = self.awaiting_hello.iter().filter(|socket| Some(socket.id) != source);
        if self.awaiting_hello.len() > CONNECTIONS_WITHOUT_HELLO
            && let Some(oldest) = others.min_by_key(|socket| socket.opened_at)
        {
            self.close(oldest.id, close::TRY_LATER, 0);
        }
    }

    /// On waking, connections that vanished without closing mean that the server restarted.
    pub(super) fn recover_from_any_restart(&mut self) {
        if self.lose_vanished_connections(&(self.sockets)()) {
            let clock = self.clock();
            let tables = &mut self.state.tables;
            tables.ids().for_each(|id| tables.get_mut(id).begin_timers_afresh(&clock));
            self.draw_consequences();
        }
    }

    /// Those that the platform no longer lists. Says whether there were any.
    fn lose_vanished_connections(&mut self, sockets: &[Socket]) -> bool {
        let source = self.input.connection();
        let is_live = |id| Some(id) == source || sockets.iter().any(|socket| socket.id == id);
        let mut vanished = self.state.connections_with_a_role();
        vanished.retain(|&id| !is_live(id));
        vanished.iter().for_each(|&connection| self.lose_connection(connection, 0));
        !vanished.is_empty()
    }

    pub(super) fn close(&mut self, connection: ConnectionId, code: u16, heard_at: Ms) {
        if self.effects.close.iter().all(|&(closed, _)| closed != connection) {
            self.effects.close.push((connection, code));
        }
        self.lose_connection(connection, heard_at);
    }

    pub(super) fn lose_connection(&mut self, connection: ConnectionId, heard_at: Ms) {
        let clock = self.clock();
        let State { people, claims, tables, displays, voice, microphones, .. } = &mut *self.state;
        self.awaiting_hello.retain(|socket| socket.id != connection);
        claims.lose_waiter(connection);
        displays.disconnect(connection);
        if let Ok(person) = voice.seat_on(connection).map(|seat| seat.person) {
            voice.hold_seat(person, self.now);
        }
        let Some(went_away) = people.close_tab(connection, heard_at, self.now) else { return };
        microphones.set_spoke_in(went_away, 0);
        if let Some(table) = tables.of_mut(went_away) {
            table.hold_seat(went_away, &clock);
        }
        self.forget_watcher(went_away);
    }
}
