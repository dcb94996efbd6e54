//! One step's messages.

use std::collections::BTreeSet;

use super::{Listener, Views};
use crate::{
    protocol::{Notice, RoomChange, TableView},
    room::{
        Effects,
        audience::{Batch, VotesChange},
        ids::{ConnectionId, TableId},
        outbox::Recipients,
        state::State,
        table::Clock,
    },
};

pub(super) struct Stream<'a> {
    pub before: &'a State,
    pub state: &'a State,
    /// What was last sent.
    pub was: &'a Views,
    pub views: &'a Views,
    pub welcomed: &'a BTreeSet<ConnectionId>,
    pub resends: bool,
    pub effects: &'a mut Effects,
}

impl Stream<'_> {
    /// Whether this connection must be sent every snapshot.
    pub fn starts_afresh(&self, connection: ConnectionId) -> bool {
        self.resends || self.welcomed.contains(&connection)
    }

    pub fn was_at(&self, connection: ConnectionId) -> Option<TableId> {
        let was = self.was.listeners.get(&connection);
        was.filter(|_| !self.welcomed.contains(&connection)).map(|listener| listener.board)
    }

    /// The notice is made only if someone is to get it.
    pub fn send(
        &mut self,
        is_wanted: impl Fn(&Self, ConnectionId, &Listener) -> bool,
        notice: impl FnOnce() -> Notice,
    ) {
        let listeners = self.views.listeners.iter();
        let to: Vec<_> =
            listeners.filter(|&(&id, one)| is_wanted(self, id, one)).map(|(&id, _)| id).collect();
        if !to.is_empty() {
            self.effects.tell(to, notice());
        }
    }

    pub fn send_snapshots(&mut self, results: &[(TableId, TableView)], clock: &Clock) {
        // `room` goes first, since the others may name people and points that it brings.
        self.send_room();
        self.send_you();
        self.send_results(results);
        self.send_tables(clock);
        self.send_call();
        self.send_podium_on_show();
    }

    fn send_room(&mut self) {
        let (was, room) = (&self.was.room, &self.views.room);
        if room != was {
            self.send(
                |this, id, _| !this.starts_afresh(id),
                || Notice::RoomChange(RoomChange::between(was, room)),
            );
        }
        self.send(|this, id, _| this.starts_afresh(id), || Notice::Room(room.clone()));
    }

    fn send_you(&mut self) {
        for (&id, listener) in &self.views.listeners {
            let was = self.was.listeners.get(&id).filter(|_| !self.starts_afresh(id));
            if let Some((_, you)) = &listener.person
                && was.is_none_or(|was| was.person != listener.person)
            {
                self.effects.tell([id], Notice::You(you.clone()));
            }
        }
        for (&id, you) in &self.views.outside {
            if self.resends || self.was.outside.get(&id) != Some(you) {
                self.effects.tell([id], Notice::You(you.clone()));
            }
        }
    }

    fn send_call(&mut self) {
        let (was, call) = (&self.was.call, &self.views.call);
        let has_changed = call != was;
        // A page that has just been welcomed takes the call to be empty.
        let newcomers_need_it = has_changed || self.resends || !call.members.is_empty();
        let needs_whole = |this: &Self, id| match this.starts_afresh(id) {
            true => newcomers_need_it,
            false => call.forwarded != was.forwarded,
        };
        self.send(|this, id, one| one.person.is_some() && needs_whole(this, id), || call.whole());
        self.send(
            |this, id, one| has_changed && one.person.is_some() && !needs_whole(this, id),
            || call.change_since(was),
        );
    }

    /// One that is first shown in this very step is announced to everyone.
    fn send_podium_on_show(&mut self) {
        let is_on_show = self.before.sitting.shows_podium() && self.state.sitting.shows_podium();
        if let Some(podium) = self.state.podiums.newest_first().next().filter(|_| is_on_show) {
            self.send(|this, id, _| this.starts_afresh(id), || Notice::Podium(podium.clone()));
        }
    }

    pub fn announce(&mut self, to: Recipients, notice: Notice) {
        let is_wanted = |this: &Self, id, listener: &Listener| match to {
            Recipients::Everyone => true,
            Recipients::Connection(connection) => id == connection,
            Recipients::Person(person) => listener.is(person),
            Recipients::Board(board) => this.was_at(id) == Some(board),
        };
        self.send(is_wanted, || notice);
    }

    pub fn send_batch(&mut self, board: TableId, batch: Batch) {
        if let Some(change) = batch.votes() {
            self.send_votes(board, change);
        }
        for cheer in batch.into_cheers() {
            self.send(|_, _, one| one.board == board, || cheer);
        }
    }

    fn send_votes(&mut self, board: TableId, change: VotesChange) {
        let table = self.state.tables.get(board);
        let (game, ply) = (table.number(), table.ply());
        let votes = self.state.watchers.votes_at(game, ply);
        let count = votes.0.values().sum();
        if count == 0 && change == VotesChange::Added {
            return;
        }
        self.send(
            |_, _, one| one.board == board && one.person.is_none(),
            || Notice::GuessCount { game, ply, count },
        );
        if let Some(player) = self.state.who_watches_what().player_advised_at(board) {
            self.send(|_, _, one| one.is(player), || Notice::Advice { game, ply, votes });
        }
    }
}
