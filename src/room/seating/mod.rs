//! Who plays whom next. It seats and unseats people at tables, and knows nothing of moves.

mod winner_stays;

use super::{
    outcome::{Outcome, require},
    stored::form,
    table::{TableId, Tables},
};
use crate::protocol::{PersonId, Refusal};

pub type IsOnline<'a> = &'a dyn Fn(PersonId) -> bool;

#[derive(Clone, Default, PartialEq)]
pub struct Seating {
    state: form::Seating,
}

impl Seating {
    /// Front first.
    pub fn queue(&self) -> &[PersonId] {
        &self.state.queue
    }

    pub fn is_queued(&self, person: PersonId) -> bool {
        self.queue().contains(&person)
    }

    /// The table that watchers see, and at which the winner stays.
    pub fn featured(&self) -> TableId {
        TableId(self.state.featured)
    }

    /// Someone who is offline keeps their place, and is passed over.
    pub fn next_waiting(&self, is_online: IsOnline) -> Option<PersonId> {
        self.queue().iter().copied().find(|&person| is_online(person))
    }

    pub fn join(&mut self, person: PersonId, tables: &Tables) -> Outcome {
        require(!self.is_queued(person) && tables.of(person).is_none(), Refusal::AlreadyQueued)?;
        self.state.queue.push(person);
        Ok(())
    }

    /// Leaves the queue, or stands up between games.
    pub fn leave(&mut self, person: PersonId, tables: &mut Tables) -> Outcome {
        require(tables.opponent_in_play(person).is_none(), Refusal::InGame)?;
        require(self.is_queued(person) || tables.of(person).is_some(), Refusal::NotQueued)?;
        self.take_out_of_line(person, tables);
        Ok(())
    }

    /// Out of their seat and out of the queue. Not for someone in a game.
    pub fn take_out_of_line(&mut self, person: PersonId, tables: &mut Tables) {
        if let Some(table) = tables.of_mut(person) {
            table.unseat(person);
        }
        self.state.queue.retain(|&queued| queued != person);
        self.forgive_missed_ready(person);
    }

    fn send_to_back(&mut self, person: PersonId, tables: &mut Tables) {
        if let Some(table) = tables.of_mut(person) {
            table.unseat(person);
            self.state.queue.push(person);
        }
    }

    /// Two people have turned out to be one, who keeps the better of their two places. They must
    /// not both be in a game.
    pub fn merge(&mut self, interim: PersonId, earlier: PersonId, tables: &mut Tables) {
        let rank = |person| match tables.of(person) {
            Some(table) => usize::from(!table.is_playing()),
            None => self
                .queue()
                .iter()
                .position(|&queued| queued == person)
                .map_or(usize::MAX, |at| 2 + at),
        };
        let worse_placed = if rank(interim) < rank(earlier) { earlier } else { interim };
        self.take_out_of_line(worse_placed, tables);
        self.forgive_missed_ready(interim);
        if let Some(place) = self.state.queue.iter_mut().find(|queued| **queued == interim) {
            *place = earlier;
        }
        tables.ids().for_each(|id| tables.get_mut(id).merge(interim, earlier));
    }

    pub fn forgive_missed_ready(&mut self, person: PersonId) {
        self.state.missed_ready.retain(|&missed| missed != person);
    }

    pub fn stored(&self) -> &form::Seating {
        &self.state
    }
}

impl From<form::Seating> for Seating {
    fn from(state: form::Seating) -> Self {
        Self { state }
    }
}
