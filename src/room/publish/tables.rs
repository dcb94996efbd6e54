//! The `table` topic: each connection gets the board that it is at.

use super::{Occasions, Publisher, views};
use crate::{
    protocol::Notice,
    room::{
        Delivery,
        state::State,
        table::{Clock, TableId},
    },
};

impl Publisher {
    pub(super) fn tables(
        &self,
        told: &Self,
        before: &State,
        state: &State,
        occasions: &Occasions,
        clock: &Clock,
    ) -> Vec<Delivery> {
        let was_at = |connection| told.listener(connection).map(|was| was.board);
        let mut deliveries = Vec::new();
        // Everyone at a board sees its result, even if they or it have moved on in the same step.
        for (board, view) in &occasions.results {
            let is_on_show = view
                .result
                .is_some_and(|result| state.tables.get(*board).shows_result_of(result.game));
            let to = self.connections(&|one| {
                was_at(one.connection) == Some(*board) && !(is_on_show && one.board == *board)
            });
            if !to.is_empty() {
                deliveries.push(Delivery { to, notice: Notice::Table(view.clone()) });
            }
        }
        let is_same_audience = std::ptr::eq(self, told);
        for board in state.tables.ids() {
            let has_changed = has_changed(board, before, state, clock);
            if has_changed || !is_same_audience {
                let to = self.connections(&|one| {
                    one.board == board && (has_changed || was_at(one.connection) != Some(board))
                });
                if !to.is_empty() {
                    deliveries.push(Delivery {
                        to,
                        notice: Notice::Table(views::table(state, board, clock)),
                    });
                }
            }
        }
        deliveries
    }
}

fn has_changed(board: TableId, before: &State, state: &State, clock: &Clock) -> bool {
    let is_untouched = before.tables.has_unchanged(board, &state.tables)
        && before.hosting == state.hosting
        && before.scores == state.scores;
    let is_new = || before.tables.ids().all(|id| id != board);
    // The usual change, which shows without building both views.
    let has_moved = || before.tables.get(board).ply() != state.tables.get(board).ply();
    let looks_different =
        || views::table(before, board, clock) != views::table(state, board, clock);
    !is_untouched && (is_new() || has_moved() || looks_different())
}
