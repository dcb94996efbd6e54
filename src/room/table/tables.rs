use super::{Clock, Table};
use crate::{
    limits::{BOARDS, Ms},
    protocol::{PersonId, Refusal},
    room::{event::Event, ids::TableId, outcome::Outcome, shared::Shared},
    rules::ByColour,
};

/// A room's boards. There is always at least one.
#[derive(Clone, PartialEq)]
pub struct Tables {
    boards: Vec<Shared<Table>>,
    /// The highest number that has gone to a game with no board.
    last_lent_number: u32,
}

impl Tables {
    pub fn new(seed: u32) -> Self {
        Self::from_iter([Table::new(TableId(0), 1, seed)])
    }

    pub fn iter(&self) -> impl Iterator<Item = &Table> {
        self.boards.iter().map(|table| &**table)
    }

    pub fn iter_mut(&mut self) -> impl Iterator<Item = &mut Table> {
        self.boards.iter_mut().map(|table| &mut **table)
    }

    pub fn ids(&self) -> impl Iterator<Item = TableId> + use<> {
        (0..self.boards.len() as u8).map(TableId)
    }

    pub fn get(&self, id: TableId) -> &Table {
        &self.boards[usize::from(id.0)]
    }

    pub fn get_mut(&mut self, id: TableId) -> &mut Table {
        &mut self.boards[usize::from(id.0)]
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

    pub fn seated_since(&self, person: PersonId) -> Option<Ms> {
        self.of(person)?.seated_since(person)
    }

    /// Of two that are due together, the first board's.
    pub fn next_deadline(&self) -> Option<(Ms, TableId)> {
        self.iter().filter_map(|table| Some((table.next_deadline()?, table.id))).min()
    }

    /// Holds and returns seats, as their people drop and come back.
    pub fn follow_presence(
        &mut self,
        is_online: impl Fn(PersonId) -> bool,
        clock: &Clock,
    ) -> Vec<Event> {
        self.iter_mut().filter_map(|table| table.follow_presence(&is_online, clock)).collect()
    }

    /// Two people who turn out to be one cannot both play on, so the interim person's game is void.
    pub fn void_if_both_play(&mut self, interim: PersonId, earlier: PersonId) -> Option<Event> {
        self.opponent_in_play(earlier)?;
        self.of_mut(interim)?.take_out_of_game(interim)
    }

    /// Says whether anything was overdue.
    pub fn extend_overdue_timers(&mut self, clock: &Clock) -> bool {
        self.iter_mut().fold(false, |any, table| table.extend_overdue_timers(clock) | any)
    }

    /// One with nobody seated, which is made if need be. These two get their own board back, with
    /// its result. `None` if a room can have no more.
    pub fn free_for(&mut self, one: PersonId, other: PersonId) -> Option<&mut Table> {
        let free = || self.iter().filter(|table| table.seated() == ByColour::default());
        let their_own = free().find(|table| table.last_played_by(one, other)).map(Table::id);
        if let Some(id) = their_own {
            return Some(self.get_mut(id));
        }
        let id = free().next().map_or(TableId(self.boards.len() as u8), Table::id);
        if usize::from(id.0) == BOARDS {
            return None;
        }
        if usize::from(id.0) == self.boards.len() {
            self.boards.push(Table::new(id, self.next_number(), self.boards[0].seed).into());
        }
        self.get_mut(id).clear();
        Some(self.get_mut(id))
    }

    pub fn next_number(&self) -> u32 {
        self.iter().map(Table::number).fold(self.last_lent_number, u32::max) + 1
    }

    pub fn last_lent_number(&self) -> u32 {
        self.last_lent_number
    }

    /// No board will use this number.
    pub fn lend_number(&mut self, number: u32) {
        self.last_lent_number = number;
    }

    /// After a game. Numbers are unique in a room, so a command needs nothing else to find its board.
    pub fn number_next_game(&mut self, id: TableId) {
        self.get_mut(id).number = self.next_number();
    }

    pub fn contains(&self, id: TableId) -> bool {
        usize::from(id.0) < self.boards.len()
    }

    /// Whether this table is new, or is not as it was in `earlier`.
    pub fn has_changed(&self, id: TableId, earlier: &Self) -> bool {
        self.boards.get(usize::from(id.0)) != earlier.boards.get(usize::from(id.0))
    }

    pub fn differ_only_in_play(&self, other: &Self) -> bool {
        let is_same_game = |(one, other): (&Shared<Table>, &Shared<Table>)| {
            (one.is_playing()
                && other.is_playing()
                && one.number() == other.number()
                && one.pause == other.pause)
                || one == other
        };
        self.boards.len() == other.boards.len()
            && self.boards.iter().zip(&other.boards).all(is_same_game)
    }
}

impl FromIterator<Table> for Tables {
    fn from_iter<I: IntoIterator<Item = Table>>(tables: I) -> Self {
        let numbered = tables.into_iter().zip((0..).map(TableId));
        let boards = numbered.map(|(table, id)| Table { id, ..table }.into()).collect();
        Self { boards, last_lent_number: 0 }
    }
}
