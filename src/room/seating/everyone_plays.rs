//! Sab khelo: everyone in the queue is paired as soon as two are free.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use super::{Conditions, Seating};
use crate::{
    limits::{Ms, REMATCH_WAIT_MS},
    protocol::{self, Countdown, PersonId, Refusal},
    room::{
        outcome::{Outcome, require},
        table::{Table, Tables},
    },
    rules::Colour,
};

/// Two who have just played each other, and are the only ones free.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
pub(super) struct Rematch {
    pair: (PersonId, PersonId),
    due: Ms,
    asked_by: Option<PersonId>,
}

impl Rematch {
    fn opponent_of(&self, person: PersonId) -> Option<PersonId> {
        let (one, other) = self.pair;
        (person == one).then_some(other).or((person == other).then_some(one))
    }
}

impl Seating {
    /// `rematch` is the wait that was running before this step.
    pub(super) fn pair_everyone(
        &mut self,
        tables: &mut Tables,
        rematch: Option<Rematch>,
        conditions: &Conditions,
    ) {
        self.close_idle_tables(tables, |table| table.pair().is_none());
        let lost_featured = tables.get(self.featured()).pair().is_none();
        while let Some((first, second)) = self.next_pair(tables, rematch, conditions)
            && let Some(table) = tables.free_for(first, second)
        {
            let as_kaala = |person| conditions.standings.of(person).games_as_kaala();
            let colour =
                if as_kaala(first) < as_kaala(second) { Colour::Kaala } else { Colour::Safed };
            for (colour, person) in [(colour, first), (!colour, second)] {
                self.leave_queue(person);
                table.sit(colour, person, conditions.clock.now);
            }
        }
        tables.iter_mut().for_each(|table| table.run_ready_timer(&conditions.clock));
        self.follow_the_leaders(tables, lost_featured, conditions);
    }

    /// Whoever has waited longest, and the nearest to them in points whom they did not just play.
    fn next_pair(
        &mut self,
        tables: &Tables,
        rematch: Option<Rematch>,
        conditions: &Conditions,
    ) -> Option<(PersonId, PersonId)> {
        let waiting = self.waiting(conditions.presence);
        let (&first, others) = waiting.split_first()?;
        let mine = conditions.standings.of(first);
        let gap = |other| conditions.standings.of(other).points().abs_diff(mine.points());
        let just_played = |other| mine.last_opponent() == Some(other);
        let second =
            others.iter().copied().min_by_key(|&other| (just_played(other), gap(other)))?;
        if just_played(second) && tables.any_playing() {
            let begun = Rematch {
                pair: (first, second),
                due: conditions.clock.now + REMATCH_WAIT_MS,
                asked_by: None,
            };
            let wait =
                rematch.filter(|wait| wait.opponent_of(first) == Some(second)).unwrap_or(begun);
            if wait.due > conditions.clock.now {
                self.rematch = Some(wait);
                return None;
            }
        }
        Some((first, second))
    }

    /// Watchers stay with a game to its end, and then go to the board of whoever leads.
    pub(super) fn follow_the_leaders(
        &mut self,
        tables: &Tables,
        should_move: bool,
        conditions: &Conditions,
    ) {
        let points = |person| conditions.standings.of(person).points();
        let rank = |table: &Table| {
            let (kaala, safed) =
                table.pair().map(|pair| (points(pair.kaala), points(pair.safed)))?;
            Some((kaala.max(safed), kaala.min(safed), Reverse(table.id())))
        };
        let leaders = tables
            .iter()
            .filter(|table| should_move && table.pair().is_some())
            .max_by_key(|table| rank(table));
        if let Some(table) = leaders {
            self.featured = table.id();
        }
    }

    /// The wait ends when both have asked.
    pub fn ask_to_play_again(&mut self, person: PersonId, now: Ms) -> Outcome {
        let wait = self.rematch.as_mut().filter(|wait| wait.opponent_of(person).is_some());
        let wait = wait.ok_or(Refusal::NoOpponent)?;
        require(wait.asked_by != Some(person), Refusal::AlreadyAsked)?;
        if wait.asked_by.replace(person).is_some() {
            wait.due = now;
        }
        Ok(())
    }

    pub fn next_deadline(&self) -> Option<Ms> {
        self.rematch.map(|wait| wait.due)
    }

    pub fn rematch_seen_by(&self, person: PersonId, now: Ms) -> Option<protocol::Rematch> {
        let wait = self.rematch?;
        let opponent = wait.opponent_of(person)?;
        let [you_asked, they_asked] = [person, opponent].map(|one| wait.asked_by == Some(one));
        Some(protocol::Rematch {
            opponent,
            ms_left: Countdown { ends_at: wait.due, now },
            you_asked,
            they_asked,
        })
    }
}
