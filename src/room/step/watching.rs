//! What watchers and displays do.

use super::Step;
use crate::{
    protocol::{Command, Notice, PersonId, Reaction, Refusal, Token},
    room::{
        ConnectionId,
        audience::Guess,
        outcome::{Outcome, require},
        people::Endpoint,
        publish::{self, Audience},
        state::State,
        table::TableId,
        throttle::Meter,
    },
    rules::Square,
};

impl Step<'_> {
    pub(super) fn watch(&mut self, me: PersonId, game: u32) -> Outcome {
        require(self.state.tables.of(me).is_none(), Refusal::Seated)?;
        self.state.tables.with_pair_for(game)?;
        self.state.watchers.choose(me, game);
        self.occasions.someone_changed_board = true;
        Ok(())
    }

    pub(super) fn guess(&mut self, me: PersonId, guess: Guess) -> Outcome {
        require(self.state.tables.of(me).is_none(), Refusal::Seated)?;
        let board = self.state.tables.with_game(guess.game)?;
        require(board == self.state.board_of(me), Refusal::Stale)?;
        self.state.tables.get(board).may_guess(guess.ply, guess.square)?;
        self.state.watchers.guess(me, guess)?;
        self.gathering.note_guess(board);
        self.remind_of_guess(me);
        Ok(())
    }

    /// Their guess goes too, so whoever was shown it in a count is told the new one.
    pub(super) fn forget_watcher(&mut self, person: PersonId) {
        let State { tables, watchers, .. } = &mut *self.state;
        if let Some(guess) = watchers.guess_of(person)
            && let Ok(board) = tables.with_game(guess.game)
            && tables.get(board).ply() == guess.ply
        {
            self.gathering.note_lost_guess(board);
        }
        watchers.forget(person);
    }

    /// Tells a person's lean tabs the guess that they have made for the move now awaited.
    pub(super) fn remind_of_guess(&mut self, person: PersonId) {
        let table = self.state.tables.get(self.state.board_of(person));
        if let Some(Guess { game, ply, square }) = self.state.watchers.guess_of(person)
            && (game, ply) == (table.number(), table.ply())
        {
            let notice = Notice::Guessing { game, ply, square, right: table.guessed_by(person) };
            self.occasions.announce(Audience::LeanTabsOf(person), notice);
        }
    }

    /// After a move. `chosen` is its square, unless it was forced or the app's and counts for nobody.
    pub(super) fn judge_guesses(&mut self, board: TableId, chosen: Option<Square>) {
        let State { tables, watchers, .. } = &mut *self.state;
        let (game, ply) = (tables.get(board).number(), tables.get(board).ply().saturating_sub(1));
        let guesses = watchers.guesses_at(game, ply);
        if !guesses.is_empty() {
            let right: Vec<_> = guesses
                .iter()
                .filter(|&&(_, square)| Some(square) == chosen)
                .map(|&(person, _)| person)
                .collect();
            tables.get_mut(board).credit_guesses(&right);
            self.occasions.announce(Audience::WereAt(board), Notice::Guessed { game, ply, right });
        }
    }

    pub(super) fn react(&mut self, from: PersonId, reaction: Reaction) -> Outcome {
        require(!self.state.stops_cheers_of(from), Refusal::Quiet)?;
        let board = self.state.board_of(from);
        self.gathering.add_cheer(board, from, reaction);
        self.occasions.announce(Audience::NotLeanAt(board), Notice::Reaction { from, reaction });
        Ok(())
    }

    pub(super) fn list_boards(&mut self, to: ConnectionId, with_squares: bool) {
        self.tell(to, Notice::Boards { boards: publish::board_views(self.state, with_squares) });
    }

    pub(super) fn connect_display(&mut self, on: Endpoint, token: &Token) -> Outcome {
        let is_locked = self.state.hosting.settings().locked;
        if let Some(earlier) = self.state.displays.connect(token, on, is_locked)? {
            self.refuse(earlier, Refusal::TooManyTabs);
        }
        self.state.claims.lose_waiter(on.connection);
        self.occasions.welcomed.push(on.connection);
        // It is told how many have guessed already.
        self.gathering.note_guess(self.state.seating.featured());
        Ok(())
    }

    pub(super) fn serve_display(&mut self, connection: ConnectionId, command: &Command) -> Outcome {
        self.metered(Meter::DisplayRequests(connection), &mut |step| {
            match command {
                Command::Boards => step.list_boards(connection, true),
                Command::Look => step.drop_silent_connections(),
                _ => return Err(Refusal::NotAllowed),
            }
            Ok(())
        })
    }
}
