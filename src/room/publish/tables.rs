//! The `table` topic: each connection gets the board that it is at.

use super::{stream::Stream, views};
use crate::{
    protocol::{Notice, TableView},
    room::{
        ids::{ConnectionId, TableId},
        table::Clock,
    },
};

impl Stream<'_> {
    /// Everyone at a board sees its result, even if they or it have moved on in the same step.
    pub fn send_results(&mut self, results: &[(TableId, TableView)]) {
        for &(board, ref view) in results {
            let table = self.state.tables.get(board);
            let is_on_show = view.result.is_some_and(|result| table.shows_result_of(result.game));
            self.send(
                |this, id, one| {
                    this.was_at(id) == Some(board) && !(is_on_show && one.board == board)
                },
                || Notice::Table(view.clone()),
            );
        }
    }

    pub fn send_tables(&mut self, clock: &Clock) {
        for board in self.state.tables.ids() {
            let has_changed = self.resends || self.looks_different(board, clock);
            self.send_table(board, clock, |this, id| has_changed || this.was_at(id) != Some(board));
        }
    }

    /// The same, when nobody has changed boards.
    pub fn send_changed_tables(&mut self, clock: &Clock) {
        for board in self.state.tables.ids() {
            if self.looks_different(board, clock) {
                self.send_table(board, clock, |_, _| true);
            }
        }
    }

    /// The players are told first, since the clock is running for one of them.
    fn send_table(
        &mut self,
        board: TableId,
        clock: &Clock,
        is_wanted: impl Fn(&Self, ConnectionId) -> bool,
    ) {
        let table = self.state.tables.get(board);
        let at_board = self.views.listeners.iter().filter(|(_, one)| one.board == board);
        let (players, watchers): (Vec<_>, Vec<_>) = at_board
            .filter(|&(&id, _)| is_wanted(self, id))
            .partition(|(_, one)| table.players().any(|player| one.is(player)));
        let to: Vec<_> = players.into_iter().chain(watchers).map(|(&id, _)| id).collect();
        if !to.is_empty() {
            self.effects.tell(to, Notice::Table(views::table(self.state, board, clock)));
        }
    }

    fn looks_different(&self, board: TableId, clock: &Clock) -> bool {
        let Self { before, state, .. } = *self;
        let may_have = state.tables.has_changed(board, &before.tables)
            || before.hosting != state.hosting
            || before.sitting != state.sitting;
        // A move is the usual change, and shows without building both views.
        let has_moved = || before.tables.get(board).ply() != state.tables.get(board).ply();
        let views_differ =
            || views::table(before, board, clock) != views::table(state, board, clock);
        may_have && (!before.tables.contains(board) || has_moved() || views_differ())
    }
}
