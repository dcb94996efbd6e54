//! Cheers and votes that come close together go out as one message, so that a crowd costs each
//! phone a few messages a second and no move waits behind them. This lives in memory alone.

use crate::{
    limits::{CHEERS_SENT_SINGLY, GATHER_MS, Ms},
    protocol::{Cheer, Notice, PersonId, Reaction},
    room::table::TableId,
};

#[derive(Default)]
pub struct Gathering {
    boards: Vec<Gathered>,
    held_until: Ms,
}

/// What has happened among one board's watchers since they were last told.
pub struct Gathered {
    pub board: TableId,
    pub has_new_guesses: bool,
    /// So even a count of none is news.
    pub has_lost_a_guess: bool,
    cheers: Vec<Cheer>,
}

impl Gathering {
    fn at(&mut self, board: TableId) -> &mut Gathered {
        let index =
            self.boards.iter().position(|gathered| gathered.board == board).unwrap_or_else(|| {
                self.boards.push(Gathered {
                    board,
                    has_new_guesses: false,
                    has_lost_a_guess: false,
                    cheers: Vec::new(),
                });
                self.boards.len() - 1
            });
        &mut self.boards[index]
    }

    pub fn add_cheer(&mut self, board: TableId, from: PersonId, reaction: Reaction) {
        let cheers = &mut self.at(board).cheers;
        match cheers.iter_mut().find(|cheer| cheer.reaction == reaction) {
            Some(cheer) => cheer.from.push(from),
            None => cheers.push(Cheer { reaction, from: vec![from] }),
        }
    }

    pub fn note_guess(&mut self, board: TableId) {
        self.at(board).has_new_guesses = true;
    }

    pub fn note_lost_guess(&mut self, board: TableId) {
        self.at(board).has_lost_a_guess = true;
    }

    pub fn due_at(&self) -> Option<Ms> {
        (!self.boards.is_empty()).then_some(self.held_until)
    }

    /// The first after a quiet moment is due at once.
    pub fn take_due(&mut self, now: Ms) -> Vec<Gathered> {
        if self.due_at().is_none_or(|due| now < due) {
            return Vec::new();
        }
        self.held_until = now + GATHER_MS;
        std::mem::take(&mut self.boards)
    }
}

impl Gathered {
    pub fn into_cheers(self) -> Vec<Notice> {
        let mut singly = Vec::new();
        for Cheer { reaction, from } in &self.cheers {
            singly.extend(from.iter().map(|&from| Notice::Reaction { from, reaction: *reaction }));
        }
        if singly.len() <= CHEERS_SENT_SINGLY {
            singly
        } else {
            vec![Notice::Cheers { cheers: self.cheers }]
        }
    }
}
