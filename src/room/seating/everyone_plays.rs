//! Sab khelo: everyone in the queue is paired as soon as two are free.

use super::{Conditions, Seating};
use crate::{
    limits::{Ms, REMATCH_WAIT_MS},
    protocol::{self, Countdown, PersonId, Refusal},
    room::{
        outcome::{Outcome, require},
        stored::form::Rematch,
        table::{ReadyLimit, Table, Tables},
    },
    rules::Colour,
};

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
        now: &Conditions,
    ) {
        self.close_idle_tables(tables, &|table| table.pair().is_none());
        let lost_featured = tables.get(self.featured()).pair().is_none();
        while let Some((first, second)) = self.next_pair(tables, rematch, now)
            && let Some(table) = tables.free_for(first, second)
        {
            let as_kaala = |person| now.sitting.standing(person).as_kaala;
            let colour =
                if as_kaala(first) < as_kaala(second) { Colour::Kaala } else { Colour::Safed };
            for (colour, person) in [(colour, first), (!colour, second)] {
                self.leave_queue(person);
                table.sit(colour, person, now.clock.now);
            }
        }
        tables
            .ids()
            .for_each(|id| tables.get_mut(id).run_ready_timer(ReadyLimit::ThoseHere, &now.clock));
        self.follow_the_leaders(tables, lost_featured, now);
    }

    /// Whoever has waited longest, and the nearest to them in points whom they did not just play.
    fn next_pair(
        &mut self,
        tables: &Tables,
        rematch: Option<Rematch>,
        now: &Conditions,
    ) -> Option<(PersonId, PersonId)> {
        let waiting = self.waiting(now.is_online);
        let (&first, others) = waiting.split_first()?;
        let mine = now.sitting.standing(first);
        let gap = |other| now.sitting.standing(other).total.points.abs_diff(mine.total.points);
        let just_played = |other| mine.last_opponent == Some(other);
        let second =
            others.iter().copied().min_by_key(|&other| (just_played(other), gap(other)))?;
        if just_played(second) && tables.any_playing() {
            let begun = Rematch {
                pair: (first, second),
                due: now.clock.now + REMATCH_WAIT_MS,
                asked_by: None,
            };
            let wait =
                rematch.filter(|wait| wait.opponent_of(first) == Some(second)).unwrap_or(begun);
            if wait.due > now.clock.now {
                self.state.rematch = Some(wait);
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
        now: &Conditions,
    ) {
        let points = |person| now.sitting.standing(person).total.points;
        let rank = |table: &Table| {
            let (kaala, safed) =
                table.pair().map(|pair| (points(pair.kaala), points(pair.safed)))?;
            Some((kaala.max(safed), kaala.min(safed), u8::MAX - table.id().0))
        };
        let leaders = tables
            .iter()
            .filter(|table| should_move && table.pair().is_some())
            .max_by_key(|table| rank(table));
        if let Some(table) = leaders {
            self.state.featured = table.id().0;
        }
    }

    /// The wait ends when both have asked.
    pub fn ask_to_play_again(&mut self, person: PersonId, now: Ms) -> Outcome {
        let wait = self.state.rematch.as_mut().filter(|wait| wait.opponent_of(person).is_some());
        let wait = wait.ok_or(Refusal::NoOpponent)?;
        require(wait.asked_by != Some(person), Refusal::AlreadyAsked)?;
        if wait.asked_by.replace(person).is_some() {
            wait.due = now;
        }
        Ok(())
    }

    pub fn rematch_due(&self) -> Option<Ms> {
        self.state.rematch.map(|wait| wait.due)
    }

    pub fn rematch_seen_by(&self, person: PersonId, now: Ms) -> Option<protocol::Rematch> {
        let wait = self.state.rematch?;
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
