//! Who is at which board, and whom Chup-chaap dekho silences.

use super::Watchers;
use crate::{
    protocol::{PersonId, Settings, Stage},
    room::{
        ids::TableId,
        table::{Table, Tables},
        voice::SpeakingRights,
    },
};

#[derive(Clone, Copy)]
pub struct WhoWatchesWhat<'a> {
    pub watchers: &'a Watchers,
    pub tables: &'a Tables,
    pub featured: TableId,
    pub settings: Settings,
    pub stage: Stage,
}

impl WhoWatchesWhat<'_> {
    /// The board that a person is at: their own, or the one they chose until its game ends.
    pub fn board_of(self, person: PersonId) -> TableId {
        let chosen = || self.tables.with_pair_for(self.watchers.chosen_game(person)?).ok();
        self.tables.of(person).map(Table::id).or_else(chosen).unwrap_or(self.featured)
    }

    pub fn stops_cheers_of(self, person: PersonId) -> bool {
        self.settings.quiet
            && self.tables.of(person).is_none()
            && self.tables.get(self.board_of(person)).is_playing()
    }

    /// Watchers who must keep quiet give no advice.
    pub fn player_advised_at(self, board: TableId) -> Option<PersonId> {
        self.tables.get(board).advised_player().filter(|_| !self.settings.quiet)
    }

    /// Voice is the whole room's, so it has players and watchers only while the whole room is about
    /// one game: with one board, or in a final.
    pub fn speaking_rights(self) -> SpeakingRights {
        if self.settings.everyone_plays && self.stage != Stage::Final {
            return SpeakingRights::default();
        }
        let table = self.tables.get(self.featured);
        let is_quiet = self.settings.quiet && table.is_playing();
        let seated = || self.tables.iter().flat_map(Table::players).collect();
        SpeakingRights { players: table.players().collect(), only_heard: is_quiet.then(seated) }
    }
}
