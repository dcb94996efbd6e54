//! Messages that are not snapshots, and who gets them.

use super::{Listener, Publisher};
use crate::{
    protocol::{Notice, PersonId},
    room::{ConnectionId, Effects, audience::Gathered, state::State, table::TableId},
};

#[derive(Clone, Copy)]
pub enum Audience {
    Everyone,
    Only(ConnectionId),
    LeanTabsOf(PersonId),
    NotLeanAt(TableId),
    /// Those who were at this board when the step began, though a game's end may have moved them.
    WereAt(TableId),
}

impl Publisher {
    pub(super) fn members_of(&self, audience: Audience, told: &Self) -> Vec<ConnectionId> {
        self.connections(&|one| match audience {
            Audience::Everyone => true,
            Audience::Only(connection) => one.connection == connection,
            Audience::LeanTabsOf(person) => one.is_lean && one.person == Some(person),
            Audience::NotLeanAt(board) => !one.is_lean && one.board == board,
            Audience::WereAt(board) => {
                told.listener(one.connection).is_some_and(|was| was.board == board)
            }
        })
    }

    pub fn send_gathered(&self, gathered: Gathered, state: &State, effects: &mut Effects) {
        let table = state.tables.get(gathered.board);
        let here = |is_wanted: &dyn Fn(&Listener) -> bool| {
            self.connections(&|one| one.board == table.id() && is_wanted(one))
        };
        let (game, ply) = (table.number(), table.ply());
        let votes = state.watchers.votes_at(game, ply);
        if gathered.has_lost_a_guess || (gathered.has_new_guesses && !votes.0.is_empty()) {
            let count = votes.0.iter().map(|(_, count)| count).sum();
            effects
                .tell(here(&|one| one.person.is_none()), Notice::GuessCount { game, ply, count });
            if let Some(player) = table.advised_player().filter(|_| !state.hosting.settings().quiet)
            {
                effects.tell(
                    here(&|one| one.person == Some(player)),
                    Notice::Advice { game, ply, votes },
                );
            }
        }
        for cheer in gathered.into_cheers() {
            effects.tell(here(&|one| one.is_lean), cheer);
        }
    }
}
