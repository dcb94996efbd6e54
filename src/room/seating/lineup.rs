use super::Seating;
use crate::{
    protocol::{PersonId, Settings},
    room::{
        sitting::Boards,
        table::{Table, Tables},
    },
};

/// The seated and the queued, for subjects that must not look at a board.
#[derive(Clone, Copy)]
pub struct Lineup<'a> {
    seating: &'a Seating,
    tables: &'a Tables,
}

impl<'a> Lineup<'a> {
    pub fn new(seating: &'a Seating, tables: &'a Tables) -> Self {
        Self { seating, tables }
    }

    pub fn queue(self) -> &'a [PersonId] {
        self.seating.queue()
    }

    pub fn everyone(self) -> impl Iterator<Item = PersonId> {
        self.tables.iter().flat_map(Table::players).chain(self.queue().iter().copied())
    }

    pub fn opponent_in_play(self, person: PersonId) -> Option<PersonId> {
        self.tables.opponent_in_play(person)
    }

    /// After Sab khelo is switched off, that lasts until the other boards have finished.
    pub fn has_many_boards(self, settings: Settings) -> bool {
        let is_another_in_play =
            |table: &Table| table.is_playing() && table.id() != self.seating.featured;
        settings.everyone_plays || self.tables.iter().any(is_another_in_play)
    }

    pub fn boards(self) -> Boards {
        match self.tables.get(self.seating.featured).pair() {
            _ if self.tables.any_playing() => Boards::InPlay,
            Some(_) => Boards::Paired,
            None => Boards::Idle,
        }
    }
}
