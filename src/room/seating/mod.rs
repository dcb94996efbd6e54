//! Who plays whom next. It seats and unseats people at tables, and knows nothing of moves.

mod everyone_plays;
#[cfg(test)]
mod tests;
mod the_final;
mod winner_stays;

use super::{
    outcome::{Outcome, require},
    scores::Sitting,
    stored::form::{self, Stage},
    table::{Clock, EndedGame, Table, TableId, Tables},
};
use crate::{
    protocol::{PersonId, Refusal, Settings},
    rules::Colour,
};

/// What seating depends on, apart from the queue and the tables.
pub struct Conditions<'a> {
    pub is_online: &'a dyn Fn(PersonId) -> bool,
    pub settings: Settings,
    pub sitting: &'a Sitting,
    pub clock: Clock,
}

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

    /// Front first. Someone who is offline keeps their place, and is passed over.
    pub fn waiting(&self, is_online: &dyn Fn(PersonId) -> bool) -> Vec<PersonId> {
        self.queue().iter().copied().filter(|&person| is_online(person)).collect()
    }

    /// Whether this person is in the queue and not in `waiting`.
    pub fn passes_over(&self, person: PersonId, is_online: bool) -> bool {
        !is_online && self.is_queued(person)
    }

    /// Whether `arrange` could seat anyone, so that it matters who is really online.
    pub fn has_someone_to_seat(&self, tables: &Tables, now: &Conditions) -> bool {
        let (waiting, featured) = (self.waiting(now.is_online).len(), tables.get(self.featured()));
        match now.sitting.stage {
            Stage::Open if now.settings.everyone_plays => waiting >= 2,
            Stage::Open => waiting >= 1 && featured.pair().is_none(),
            Stage::Finishing | Stage::FinalNext | Stage::Final => !tables.any_playing(),
        }
    }

    /// Seats whoever should be seated, and runs the timers that keep others from waiting long.
    pub fn arrange(&mut self, tables: &mut Tables, now: &Conditions) {
        let rematch = self.state.rematch.take();
        match now.sitting.stage {
            Stage::Open if now.settings.everyone_plays => self.pair_everyone(tables, rematch, now),
            Stage::Open => self.fill_the_one_board(tables, now),
            Stage::Finishing | Stage::FinalNext => {
                self.close_idle_tables(tables, &|_| true);
                self.follow_the_leaders(tables, tables.get(self.featured()).pair().is_none(), now);
            }
            Stage::Final => self.seat_finalists(tables, now),
        }
        let is_anyone_waiting =
            now.sitting.stage != Stage::Open || !self.waiting(now.is_online).is_empty();
        tables.ids().for_each(|id| tables.get_mut(id).limit_pause(is_anyone_waiting, &now.clock));
    }

    /// Those who were seated at these tables, and are not playing, are the first to be seated again.
    fn close_idle_tables(&mut self, tables: &mut Tables, should_close: &dyn Fn(&Table) -> bool) {
        for id in tables.ids() {
            let table = tables.get(id);
            let seated =
                if !table.is_playing() && should_close(table) { table.seated() } else { continue };
            for person in [seated.kaala, seated.safed].into_iter().flatten() {
                tables.get_mut(id).unseat(person);
                self.state.queue.insert(0, person);
            }
        }
    }

    pub fn rotate_after(
        &mut self,
        table: TableId,
        ended: &EndedGame,
        tables: &mut Tables,
        now: &Conditions,
    ) {
        if table == self.featured() && !now.settings.everyone_plays {
            return self.let_winner_stay(ended, tables, now);
        }
        for colour in Colour::BOTH {
            match ended.has_gone[colour] {
                true => self.take_out_of_line(ended.result.players[colour], tables),
                false => self.send_to_back(ended.result.players[colour], tables),
            }
        }
    }

    /// On one board they go to the back of the queue, unless they missed the last one too.
    pub fn note_missed_ready(&mut self, person: PersonId, tables: &mut Tables, now: &Conditions) {
        let is_one_board = !now.settings.everyone_plays && now.sitting.stage == Stage::Open;
        if is_one_board && !self.state.missed_ready.contains(&person) {
            self.state.missed_ready.push(person);
            self.send_to_back(person, tables);
        } else {
            self.take_out_of_line(person, tables);
        }
    }

    pub fn move_to_front(&mut self, person: PersonId) -> Outcome {
        require(self.is_queued(person), Refusal::NotQueued)?;
        self.leave_queue(person);
        self.state.queue.insert(0, person);
        Ok(())
    }

    fn leave_queue(&mut self, person: PersonId) {
        self.state.queue.retain(|&queued| queued != person);
    }

    /// When a sitting has finished, and so no game is in play.
    pub fn unseat_everyone(&mut self, tables: &mut Tables) {
        self.close_idle_tables(tables, &|_| true);
        self.state = form::Seating { featured: self.state.featured, ..Default::default() };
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
        self.leave_queue(person);
        self.state.finalists.retain(|&finalist| finalist != person);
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
        let finalists = self.state.finalists.clone();
        self.take_out_of_line(worse_placed, tables);
        self.state.finalists = the_final::merged(&finalists, interim, earlier);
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
