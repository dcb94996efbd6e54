use super::Table;
use crate::{
    limits::BOARDS,
    protocol::{PersonId, Refusal},
    room::{outcome::Outcome, shared::Shared, stored::form},
    rules::ByColour,
};

/// A table is never taken away, so an id always finds one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct TableId(pub u8);

impl TableId {
    pub fn index(self) -> usize {
        self.0.into()
    }
}

/// A room's boards. There is always at least one.
#[derive(Clone, PartialEq)]
pub struct Tables(Vec<Shared<Table>>);

impl Tables {
    pub fn new(seed: u32) -> Self {
        Self(vec![Table::new(TableId(0), 1, seed).into()])
    }

    pub fn iter(&self) -> impl Iterator<Item = &Table> {
        self.0.iter().map(|table| &**table)
    }

    pub fn ids(&self) -> impl Iterator<Item = TableId> + use<> {
        (0..self.0.len() as u8).map(TableId)
    }

    pub fn get(&self, id: TableId) -> &Table {
        &self.0[id.index()]
    }

    pub fn get_mut(&mut self, id: TableId) -> &mut Table {
        &mut self.0[id.index()]
    }

    /// Where this person is seated.
    pub fn of(&self, person: PersonId) -> Option<&Table> {
        self.iter().find(|table| table.colour_of(person).is_some())
    }

    pub fn of_mut(&mut self, person: PersonId) -> Option<&mut Table> {
        let id = self.of(person)?.id;
        Some(self.get_mut(id))
    }

    /// Whom this person is playing now.
    pub fn opponent_in_play(&self, person: PersonId) -> Option<PersonId> {
        self.of(person).filter(|table| table.is_playing())?.opponent_of(person)
    }

    /// Where this game is in play or about to start.
    pub fn with_game(&self, number: u32) -> Outcome<TableId> {
        self.iter().find(|table| table.number() == number).map(Table::id).ok_or(Refusal::Stale)
    }

    pub fn game_mut(&mut self, number: u32) -> Outcome<&mut Table> {
        self.with_game(number).map(|id| self.get_mut(id))
    }

    /// As `with_game`, but only if it has its two players, and so can be watched.
    pub fn with_pair_for(&self, game: u32) -> Outcome<TableId> {
        self.with_game(game).and_then(|id| self.get(id).pair().and(Some(id)).ok_or(Refusal::Stale))
    }

    pub fn any_playing(&self) -> bool {
        self.iter().any(Table::is_playing)
    }

    /// One with nobody seated, which is made if need be. These two get their own board back, with
    /// its result. `None` if a room can have no more.
    pub fn free_for(&mut self, one: PersonId, other: PersonId) -> Option<&mut Table> {
        let free = || self.iter().filter(|table| table.seated() == ByColour::default());
        let their_own = free().find(|table| table.last_played_by(one, other)).map(Table::id);
        if let Some(id) = their_own {
            return Some(self.get_mut(id));
        }
        let id = free().next().map_or(TableId(self.0.len() as u8), Table::id);
        if id.index() == BOARDS {
            return None;
        }
        if id.index() == self.0.len() {
            self.0.push(Table::new(id, self.next_number(), self.0[0].state.seed).into());
        }
        self.get_mut(id).clear();
        Some(self.get_mut(id))
    }

    fn next_number(&self) -> u32 {
        self.iter().map(Table::number).max().unwrap_or(0) + 1
    }

    /// After a game. Numbers are unique in a room, so a command needs nothing else to find its board.
    pub fn number_next_game(&mut self, id: TableId) {
        self.get_mut(id).state.number = self.next_number();
    }

    /// Whether this table is here, and is just as it is in `later`.
    pub fn has_unchanged(&self, id: TableId, later: &Self) -> bool {
        self.0.get(id.index()) == later.0.get(id.index())
    }

    pub fn differ_only_in_play(&self, other: &Self) -> bool {
        let is_same_game = |(one, other): (&Shared<Table>, &Shared<Table>)| {
            (one.is_playing()
                && other.is_playing()
                && one.number() == other.number()
                && one.state.pause == other.state.pause)
                || one == other
        };
        self.0.len() == other.0.len() && self.0.iter().zip(&other.0).all(is_same_game)
    }
}

impl From<Vec<form::Table>> for Tables {
    fn from(stored: Vec<form::Table>) -> Self {
        let tables = stored.into_iter().zip(0..);
        Self(tables.map(|(state, index)| Table { id: TableId(index), state }.into()).collect())
    }
}
