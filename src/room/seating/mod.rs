//! Who plays whom next. It seats and unseats people at tables, and knows nothing of moves.

mod absences;
mod everyone_plays;
mod lineup;
mod rounds;
#[cfg(test)]
mod tests;
mod the_final;
mod winner_stays;

pub use lineup::Lineup;
pub use winner_stays::break_due;

use serde::{Deserialize, Serialize};

use super::{
    event::Event,
    ids::TableId,
    outcome::{Outcome, require},
    presence::Presence,
    scores::{EndedGame, Standings},
    sitting::Tournament,
    table::{Clock, Table, Tables},
};
use crate::{
    protocol::{PersonId, Refusal, Settings, Stage},
    rules::{ByColour, Colour},
};
use everyone_plays::Rematch;

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Seating {
    queue: Vec<PersonId>,
    /// Those who missed their last Taiyaar.
    missed_ready: Vec<PersonId>,
    featured: TableId,
    rematch: Option<Rematch>,
    /// Those who may yet play the final, best first.
    finalists: Vec<PersonId>,
}

/// What seating depends on, apart from the queue and the tables.
pub struct Conditions<'a> {
    pub presence: &'a Presence,
    pub settings: Settings,
    pub stage: Stage,
    pub standings: &'a Standings,
    pub tournament: Option<&'a Tournament>,
    pub clock: Clock,
}

impl Seating {
    /// Front first.
    pub fn queue(&self) -> &[PersonId] {
        &self.queue
    }

    pub fn is_queued(&self, person: PersonId) -> bool {
        self.queue().contains(&person)
    }

    /// The table that watchers see, and at which the winner stays.
    pub fn featured(&self) -> TableId {
        self.featured
    }

    /// Front first. Someone who is offline keeps their place, and is passed over.
    pub fn waiting(&self, presence: &Presence) -> Vec<PersonId> {
        self.queue().iter().copied().filter(|&person| presence.is_online(person)).collect()
    }

    /// Whether this person is in the queue and not in `waiting`.
    pub fn passes_over(&self, person: PersonId, presence: &Presence) -> bool {
        !presence.is_online(person) && self.is_queued(person)
    }

    /// Seats whoever should be seated, and runs the timers that keep others from waiting long.
    pub fn arrange(&mut self, tables: &mut Tables, conditions: &Conditions) -> Vec<Event> {
        let (rematch, mut events) = (self.rematch.take(), Vec::new());
        match (conditions.tournament, conditions.stage) {
            (Some(tournament), _) => self.keep_to_the_round(tournament, tables, conditions),
            (_, Stage::Open) if conditions.settings.everyone_plays => {
                self.pair_everyone(tables, rematch, conditions)
            }
            (_, Stage::Open) => self.fill_the_one_board(tables, conditions),
            (_, Stage::Finishing | Stage::FinalNext) => {
                self.close_idle_tables(tables, |_| true);
                self.follow_the_leaders(
                    tables,
                    tables.get(self.featured()).pair().is_none(),
                    conditions,
                );
            }
            (_, Stage::Final) => events = self.seat_finalists(tables, conditions),
        }
        let is_anyone_waiting = conditions.stage != Stage::Open
            || conditions.tournament.is_some()
            || !self.waiting(conditions.presence).is_empty();
        tables.iter_mut().for_each(|table| table.limit_pause(is_anyone_waiting, &conditions.clock));
        events
    }

    /// Seats two who were chosen whether or not they are here. An absent one's seat is held.
    fn call_to(&mut self, table: &mut Table, pair: ByColour<PersonId>, conditions: &Conditions) {
        for colour in Colour::BOTH {
            self.leave_queue(pair[colour]);
            table.sit(colour, pair[colour], conditions.clock.now);
        }
        table.hold_seats(|person| conditions.presence.is_online(person), &conditions.clock);
    }

    /// Those who were seated at these tables, and are not playing, are the first to be seated again.
    fn close_idle_tables(&mut self, tables: &mut Tables, should_close: impl Fn(&Table) -> bool) {
        for id in tables.ids() {
            let table = tables.get(id);
            let seated =
                if !table.is_playing() && should_close(table) { table.seated() } else { continue };
            for person in [seated.kaala, seated.safed].into_iter().flatten() {
                tables.get_mut(id).unseat(person);
                self.queue.insert(0, person);
            }
        }
    }

    pub fn rotate_after(
        &mut self,
        table: TableId,
        ended: &EndedGame,
        tables: &mut Tables,
        conditions: &Conditions,
    ) {
        if table == self.featured() && !conditions.settings.everyone_plays {
            return self.let_winner_stay(ended, tables, conditions);
        }
        for colour in Colour::BOTH {
            // A drop withdraws nobody from a tournament.
            match ended.has_gone[colour] && conditions.tournament.is_none() {
                true => self.take_out_of_line(ended.result.players[colour], tables),
                false => self.send_to_back(ended.result.players[colour], tables),
            }
        }
    }

    fn send_to_front(&mut self, person: PersonId, tables: &mut Tables) {
        if let Some(table) = tables.of_mut(person) {
            table.unseat(person);
            self.queue.insert(0, person);
        }
    }

    pub fn move_to_front(&mut self, person: PersonId) -> Outcome {
        require(self.is_queued(person), Refusal::NotQueued)?;
        self.leave_queue(person);
        self.queue.insert(0, person);
        Ok(())
    }

    fn leave_queue(&mut self, person: PersonId) {
        self.queue.retain(|&queued| queued != person);
    }

    /// When a sitting has finished, and so no game is in play.
    pub fn unseat_everyone(&mut self, tables: &mut Tables) {
        self.close_idle_tables(tables, |_| true);
        *self = Self { featured: self.featured, ..Self::default() };
    }

    pub fn join(&mut self, person: PersonId, tables: &Tables) -> Outcome {
        require(!self.is_queued(person) && tables.of(person).is_none(), Refusal::AlreadyQueued)?;
        self.queue.push(person);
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
        self.finalists.retain(|&finalist| finalist != person);
        self.forgive_missed_ready(person);
    }

    pub fn send_to_back(&mut self, person: PersonId, tables: &mut Tables) {
        if let Some(table) = tables.of_mut(person) {
            table.unseat(person);
            self.queue.push(person);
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
        let finalists = self.finalists.clone();
        self.take_out_of_line(worse_placed, tables);
        self.finalists = the_final::merged(&finalists, interim, earlier);
        self.forgive_missed_ready(interim);
        if let Some(place) = self.queue.iter_mut().find(|queued| **queued == interim) {
            *place = earlier;
        }
        tables.iter_mut().for_each(|table| table.merge(interim, earlier));
    }
}
