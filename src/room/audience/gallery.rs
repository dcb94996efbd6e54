//! What watchers do: choose a board, guess the next move (Andaaza), and cheer.

use super::{Batches, Guess, VotesChange, Watchers, WhoWatchesWhat};
use crate::{
    protocol::{Notice, PersonId, Reaction, Refusal, Settings, Stage},
    room::{
        ids::{ConnectionId, TableId},
        outbox::{Outbox, Recipients},
        outcome::{Outcome, require},
        presence::Presence,
        table::Tables,
    },
    rules::Square,
};

/// What the watchers' rules borrow.
pub struct Gallery<'a> {
    pub watchers: &'a mut Watchers,
    pub batches: &'a mut Batches,
    pub tables: &'a mut Tables,
    pub presence: &'a Presence,
    pub featured: TableId,
    pub settings: Settings,
    pub stage: Stage,
    pub out: &'a mut Outbox,
}

impl Gallery<'_> {
    fn who_watches_what(&self) -> WhoWatchesWhat<'_> {
        let Self { featured, settings, stage, .. } = *self;
        WhoWatchesWhat { watchers: self.watchers, tables: self.tables, featured, settings, stage }
    }

    pub fn watch(&mut self, person: PersonId, game: u32) -> Outcome {
        require(self.tables.of(person).is_none(), Refusal::Seated)?;
        self.tables.with_pair_for(game)?;
        self.watchers.choose(person, game);
        Ok(())
    }

    pub fn cheer(&mut self, from: PersonId, reaction: Reaction) -> Outcome {
        require(!self.who_watches_what().stops_cheers_of(from), Refusal::Quiet)?;
        self.batches.add_cheer(self.who_watches_what().board_of(from), from, reaction);
        Ok(())
    }

    pub fn guess(&mut self, person: PersonId, guess: Guess) -> Outcome {
        require(self.tables.of(person).is_none(), Refusal::Seated)?;
        let board = self.tables.with_game(guess.game)?;
        require(board == self.who_watches_what().board_of(person), Refusal::Stale)?;
        self.tables.get(board).may_guess(guess.ply, guess.square)?;
        self.watchers.guess(person, guess)?;
        self.batches.note_votes(board, VotesChange::Added);
        self.remind_of_guess(person);
        Ok(())
    }

    /// Tells a person the guess that they have made for the move now awaited.
    fn remind_of_guess(&mut self, person: PersonId) {
        let table = self.tables.get(self.who_watches_what().board_of(person));
        if let Some(Guess { game, ply, square }) = self.watchers.guess_of(person)
            && (game, ply) == (table.number(), table.ply())
        {
            let notice = Notice::Guessing { game, ply, square, right: table.guesses().of(person) };
            self.out.announce(Recipients::Person(person), notice);
        }
    }

    /// Tells a new connection of the guesses that were made before it came.
    pub fn send_earlier_guesses(&mut self, connection: ConnectionId) {
        let Some(person) = self.presence.tab(connection).map(|tab| tab.person) else {
            return self.batches.note_votes(self.featured, VotesChange::Added);
        };
        self.remind_of_guess(person);
        if let Some(table) =
            self.tables.of(person).filter(|one| one.advised_player() == Some(person))
        {
            self.batches.note_votes(table.id(), VotesChange::Added);
        }
    }

    /// After a move. A guess can be right only if it is the square that the player chose.
    pub fn judge_guesses(&mut self, board: TableId, chosen: Option<Square>) {
        let table = self.tables.get(board);
        let (game, ply) = (table.number(), table.ply().saturating_sub(1));
        let guesses = self.watchers.guesses_at(game, ply);
        if !guesses.is_empty() {
            let right = guesses.into_iter().filter(|&(_, square)| Some(square) == chosen);
            let right: Vec<_> = right.map(|(person, _)| person).collect();
            self.tables.get_mut(board).credit_guesses(&right);
            self.out.announce(Recipients::Board(board), Notice::Guessed { game, ply, right });
        }
    }

    /// A person's choice and guess go with their last connection.
    pub fn forget_the_absent(&mut self) {
        for person in self.watchers.people() {
            if !self.presence.is_online(person) {
                self.forget(person);
            }
        }
    }

    /// A merge can make someone a player in the game that they were guessing at.
    pub fn forget_if_seated(&mut self, person: PersonId) {
        if self.tables.of(person).is_some() {
            self.forget(person);
        }
    }

    fn forget(&mut self, person: PersonId) {
        if let Some(guess) = self.watchers.forget(person)
            && let Ok(board) = self.tables.with_game(guess.game)
            && self.tables.get(board).ply() == guess.ply
        {
            self.batches.note_votes(board, VotesChange::Withdrawn);
        }
    }
}
