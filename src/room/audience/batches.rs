//! Cheers and votes that come close together go out as one message, so that a crowd costs each
//! phone a few messages a second and no move waits behind them. This lives in memory alone.

use std::collections::BTreeMap;

use crate::{
    limits::{AUDIENCE_BATCH_MS, CHEERS_SENT_SINGLY, Ms},
    protocol::{Cheer, Notice, PersonId, Reaction},
    room::ids::TableId,
};

#[derive(Default)]
pub struct Batches {
    boards: BTreeMap<TableId, Batch>,
    held_until: Ms,
}

/// What has happened among one board's watchers since they were last told.
#[derive(Default)]
pub struct Batch {
    votes: Option<VotesChange>,
    cheers: Vec<Cheer>,
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum VotesChange {
    Added,
    /// The count must be sent even if it is now zero.
    Withdrawn,
}

impl Batches {
    pub(super) fn add_cheer(&mut self, board: TableId, from: PersonId, reaction: Reaction) {
        let cheers = &mut self.boards.entry(board).or_default().cheers;
        match cheers.iter_mut().find(|cheer| cheer.reaction == reaction) {
            Some(cheer) => cheer.from.push(from),
            None => cheers.push(Cheer { reaction, from: vec![from] }),
        }
    }

    pub(super) fn note_votes(&mut self, board: TableId, change: VotesChange) {
        let votes = &mut self.boards.entry(board).or_default().votes;
        *votes = (*votes).max(Some(change));
    }

    pub fn next_deadline(&self) -> Option<Ms> {
        (!self.boards.is_empty()).then_some(self.held_until)
    }

    /// The first after a quiet moment is due at once.
    pub fn take_due(&mut self, now: Ms) -> BTreeMap<TableId, Batch> {
        if self.next_deadline().is_none_or(|due| now < due) {
            return BTreeMap::new();
        }
        self.held_until = now + AUDIENCE_BATCH_MS;
        std::mem::take(&mut self.boards)
    }
}

impl Batch {
    pub fn votes(&self) -> Option<VotesChange> {
        self.votes
    }

    pub fn into_cheers(self) -> Vec<Notice> {
        let singly: Vec<_> = self.cheers.iter().flat_map(Cheer::singly).collect();
        if singly.len() <= CHEERS_SENT_SINGLY {
            singly
        } else {
            vec![Notice::Cheers { cheers: self.cheers }]
        }
    }
}

#[test]
fn the_first_cheer_is_due_at_once_and_those_behind_it_together() {
    let mut batches = Batches::default();
    let cheers_due_after_one_at = |now| {
        batches.add_cheer(TableId(0), PersonId(1), Reaction::Wah);
        batches.take_due(now).into_values().flat_map(Batch::into_cheers).count()
    };
    assert_eq!([1_000, 1_199, 1_200].map(cheers_due_after_one_at), [1, 0, 2]);
}
