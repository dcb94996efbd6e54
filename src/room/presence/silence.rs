//! Nothing tells a room that a phone has died. It has to notice the silence.

use std::collections::BTreeSet;

use super::Presence;
use crate::{
    limits::{
        CONNECTIONS_WITHOUT_HELLO, HEARD_BEFORE_DEADLINE_MS, HELLO_WITHIN_MS, LONG_SILENCE_MS, Ms,
        SILENCE_MS,
    },
    protocol::{PersonId, close},
    room::{ConnectionId, Socket, outbox::Outbox, shared::Shared, table::Tables},
};

/// How long each connection may be silent.
pub struct Silence<'a> {
    /// While the room was absent it could hear nobody, so silence is counted from its return.
    pub(super) resumed_at: Ms,
    pub(super) tables: &'a Tables,
}

impl Silence<'_> {
    /// When this connection counts as dead, unless it is heard again.
    pub fn ends(&self, socket: &Socket, presence: &Presence) -> Ms {
        let Some(connection) = presence.connections.get(&socket.id) else {
            return socket.opened_at + HELLO_WITHIN_MS;
        };
        let heard_at = socket.heard_at().max(self.resumed_at);
        let Some(tab) = presence.tab(socket.id).filter(|_| connection.options.pings_seldom) else {
            return heard_at + SILENCE_MS;
        };
        // One that pings seldom has to ping often from the moment that its person is seated.
        let as_a_player =
            self.tables.seated_since(tab.person).map(|at| heard_at.max(at) + SILENCE_MS);
        as_a_player.unwrap_or(Ms::MAX).min(heard_at + LONG_SILENCE_MS)
    }
}

/// Closes connections that have fallen silent or never said hello. It lives in memory alone.
#[derive(Default)]
pub struct Watchdog {
    /// No connection can be dead before this, so most moves need not ask the platform about each.
    all_alive_until: Option<Ms>,
    awaiting_hello: Vec<Socket>,
}

impl Watchdog {
    /// Since the room was loaded.
    pub fn is_first_step(&self) -> bool {
        self.all_alive_until.is_none()
    }

    pub fn should_look(&self, now: Ms) -> bool {
        self.all_alive_until.is_none_or(|until| now >= until)
    }

    /// For when connections, roles or seats have changed.
    pub fn look_next_time(&mut self) {
        self.all_alive_until = Some(0);
    }

    /// `source` is the connection that the room is hearing now.
    pub fn look(
        &mut self,
        sockets: Vec<Socket>,
        source: Option<ConnectionId>,
        silence: &Silence,
        presence: &mut Shared<Presence>,
        now: Ms,
        out: &mut Outbox,
    ) {
        let listed: BTreeSet<_> = sockets.iter().map(|socket| socket.id).chain(source).collect();
        let vanished: Vec<_> =
            presence.connections.keys().filter(|id| !listed.contains(id)).copied().collect();
        vanished.into_iter().for_each(|id| presence.lose(id, 0, out));

        let ends = |socket: &Socket| silence.ends(socket, presence);
        let (dead, mut alive): (Vec<_>, Vec<_>) = sockets
            .into_iter()
            .partition(|socket| Some(socket.id) != source && ends(socket) <= now);
        self.all_alive_until = alive.iter().map(ends).min().or(Some(0));
        for socket in dead {
            presence.close(socket.id, close::SILENT, socket.heard_at(), out);
        }

        alive.retain(|socket| presence.role_of(socket.id).is_none());
        // The connection that is opening now takes the place of the oldest.
        alive.sort_by_key(|socket| (Some(socket.id) == source, socket.opened_at));
        let surplus = alive.len().saturating_sub(CONNECTIONS_WITHOUT_HELLO);
        out.effects
            .close
            .extend(alive.drain(..surplus).map(|socket| (socket.id, close::TRY_LATER)));
        self.awaiting_hello = alive;
    }

    /// Stops waiting for those that have said hello or closed in this step.
    pub fn end_step(&mut self, presence: &Presence, closed: Option<ConnectionId>, out: &Outbox) {
        let is_closed =
            |id| Some(id) == closed || out.effects.close.iter().any(|&(one, _)| one == id);
        self.awaiting_hello.retain(|one| presence.role_of(one.id).is_none() && !is_closed(one.id));
    }

    pub fn next_deadline(&self) -> Option<Ms> {
        self.awaiting_hello.iter().map(|socket| socket.opened_at + HELLO_WITHIN_MS).min()
    }
}

impl Presence {
    /// Whether one of a player's connections lasted a whole turn and was heard near its end.
    pub fn was_reachable(
        &self,
        player: PersonId,
        began: Ms,
        ended: Ms,
        sockets: &[Socket],
    ) -> bool {
        let last_seconds = ended.saturating_sub(HEARD_BEFORE_DEADLINE_MS)..=ended;
        let was_heard = |socket: &&Socket| {
            last_seconds.contains(&socket.pinged_at) || last_seconds.contains(&socket.spoke_at)
        };
        sockets.iter().filter(was_heard).any(|socket| {
            self.tab(socket.id).is_some_and(|tab| tab.person == player)
                && self.connections[&socket.id].since <= began
        })
    }
}
