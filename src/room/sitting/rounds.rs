//! A tournament as a sitting: from its entry, through its rounds, to its podium.

use super::{Boards, Period, Sitting, SittingRules, Tournament, Turnout, podiums::Ended};
use crate::{
    limits::BOARDS,
    protocol::{Refusal, Stage},
    room::{
        event::Event,
        outcome::{Outcome, require},
    },
};

impl SittingRules<'_> {
    /// The sitting that is on lasts until round 1, so calling the tournament off costs nothing.
    pub fn open_entry(&mut self, minutes: u32, rounds: Option<u32>) -> Outcome {
        let tournament = Tournament::open(minutes, rounds, self.now)?;
        require(self.sitting.stage == Stage::Open, Refusal::Finishing)?;
        require(self.sitting.everyone_played.is_none(), Refusal::TournamentOn)?;
        self.sitting.everyone_played = Some(self.hosting.settings().everyone_plays);
        (self.sitting.tournament, self.sitting.shows_podium) = (Some(tournament), false);
        self.hosting.set_everyone_plays(true);
        Ok(())
    }

    /// Sab khelo goes back to what it was before the tournament.
    pub(super) fn drop_tournament(&mut self) {
        self.sitting.tournament = None;
        if let Some(everyone_played) = self.sitting.everyone_played.take() {
            self.hosting.set_everyone_plays(everyone_played);
        }
    }

    pub fn start_round(&mut self, turnout: &Turnout) -> Outcome {
        let mut tournament = self.sitting.tournament.clone().ok_or(Refusal::NoTournament)?;
        let is_round_on = matches!(tournament.period(), Period::Round { .. });
        require(!is_round_on && turnout.boards != Boards::InPlay, Refusal::RoundOn)?;
        require(turnout.queued.len() >= 2, Refusal::TooFewEntered)?;
        if !tournament.has_started() {
            self.begin_sitting_for_tournament();
        }
        let entrants = &turnout.queued[..turnout.queued.len().min(2 * BOARDS)];
        self.out.raise(Event::RoundPaired(tournament.pair_round(entrants, self.now)));
        self.sitting.tournament = Some(tournament);
        Ok(())
    }

    /// The games that were played before round 1 end as a sitting of their own, with no fanfare.
    fn begin_sitting_for_tournament(&mut self) {
        self.sitting.tournament = None;
        self.keep_podium(&self.places(), Ended::Quietly);
        let everyone_played = self.sitting.everyone_played;
        **self.sitting = Sitting { everyone_played, leads: true, ..self.sitting.next() };
        self.begin();
    }

    /// Scores the games that will not be played, and ends a round that has all its results.
    pub(super) fn advance_tournament(&mut self, turnout: &Turnout) {
        // Writing to the sitting copies it, and most steps have nothing to write.
        if self.sitting.tournament().is_some_and(|one| one.has_round_to_update(&turnout.seated))
            && let Some(tournament) = &mut self.sitting.tournament
        {
            let winners = tournament.award_unplayed(&turnout.seated);
            self.out.events.extend(winners.into_iter().map(Event::WonUnplayed));
            tournament.close_round(self.now);
        }
        let Some(tournament) = self.sitting.tournament() else { return };
        let is_break = matches!(tournament.period(), Period::Break { .. });
        let has_another_round = tournament.has_another_round(self.now);
        if is_break && !(has_another_round && self.sitting.stage == Stage::Open) {
            self.show_podium(&self.places());
        }
    }

    pub(super) fn pass_tournament_deadline(&mut self, turnout: &Turnout) {
        let Some(tournament) = self.sitting.started_tournament() else {
            return self.drop_tournament();
        };
        if !tournament.has_another_round(self.now) || self.start_round(turnout).is_err() {
            self.show_podium(&self.places());
        }
    }
}
