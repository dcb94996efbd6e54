//! A tournament: its entrants are the queue, and are seated only as each round pairs them.

use super::{Conditions, Seating};
use crate::{
    protocol::PersonId,
    room::{
        sitting::Tournament,
        table::{Table, Tables},
    },
    rules::ByColour,
};

impl Seating {
    /// Top board first. No game is in play, and nobody is seated.
    pub fn seat_round(
        &mut self,
        pairs: &[ByColour<PersonId>],
        tables: &mut Tables,
        conditions: &Conditions,
    ) {
        for (index, &pair) in pairs.iter().enumerate() {
            let Some(table) = tables.free_for(pair.kaala, pair.safed) else { return };
            self.call_to(table, pair, conditions);
            if index == 0 {
                self.featured = table.id();
            }
        }
    }

    pub(super) fn keep_to_the_round(
        &mut self,
        tournament: &Tournament,
        tables: &mut Tables,
        conditions: &Conditions,
    ) {
        self.close_idle_tables(tables, |_| !tournament.has_started());
        for table in tables.iter_mut() {
            table.run_ready_timer(&conditions.clock);
        }
        if tables.get(self.featured).pair().is_none() {
            let mut boards = tournament.rounds().last().into_iter().flatten();
            let is_paired = |table: &&Table| table.pair().is_some();
            let top = boards.find_map(|board| tables.of(board.kaala).filter(is_paired));
            self.featured = top.map_or(self.featured, Table::id);
        }
    }
}
