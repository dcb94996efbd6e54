//! What it costs to be called to a seat, and not to come.

use super::{Conditions, Seating};
use crate::{
    protocol::{News, PersonId, Stage},
    room::{event::Absence, table::Tables},
};

impl Seating {
    /// Frees their seat, and returns what they should be told.
    pub fn note_absence(
        &mut self,
        person: PersonId,
        absence: Absence,
        tables: &mut Tables,
        conditions: &Conditions,
    ) -> Option<News> {
        let is_first_miss = !self.missed_ready.contains(&person);
        let is_tournament = conditions.tournament.is_some();
        let is_one_board = !conditions.settings.everyone_plays && conditions.stage == Stage::Open;
        let news = match absence {
            _ if is_tournament && is_first_miss => News::MissedRound,
            _ if is_tournament => News::SittingOut,
            _ if conditions.stage == Stage::Final => News::ReplacedInFinal,
            Absence::AwayForReady => {
                self.send_to_front(person, tables);
                return None;
            }
            Absence::HoldRanOut => News::SeatFreed,
            Absence::MissedReady if is_one_board && is_first_miss => News::SentToBack,
            Absence::MissedReady => News::LeftQueue,
        };
        if matches!(news, News::MissedRound | News::SentToBack) {
            self.missed_ready.push(person);
            self.send_to_back(person, tables);
        } else {
            self.take_out_of_line(person, tables);
        }
        Some(news)
    }

    pub fn forgive_missed_ready(&mut self, person: PersonId) {
        self.missed_ready.retain(|&missed| missed != person);
    }
}
