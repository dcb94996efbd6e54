//! A sitting from its first game to its podium.

use super::{
    Podiums, Sitting, Tournament,
    podiums::{self, Ended},
};
use crate::{
    limits::{FINAL_CANDIDATES, Ms, TOURNAMENT_MINUTES},
    protocol::{Notice, Podium, Refusal, Stage},
    room::{
        event::Event,
        outbox::{Outbox, Recipients},
        outcome::{Outcome, require},
        people::{Hosting, People},
        scores::Placed,
        shared::Shared,
    },
};

/// What a sitting's stages borrow.
pub struct SittingRules<'a> {
    pub sitting: &'a mut Shared<Sitting>,
    pub podiums: &'a mut Shared<Podiums>,
    pub hosting: &'a mut Shared<Hosting>,
    pub people: &'a People,
    pub now: Ms,
    pub out: &'a mut Outbox,
}

/// What a sitting needs to know of the boards.
#[derive(Clone, Copy, PartialEq)]
pub enum Boards {
    InPlay,
    /// No game is on, but two are seated for one.
    Paired,
    Idle,
}

impl SittingRules<'_> {
    fn places(&self) -> Vec<Placed> {
        self.sitting.contenders(self.people).places()
    }

    pub fn start_tournament(&mut self, minutes: u32) -> Outcome {
        require(TOURNAMENT_MINUTES.contains(&minutes), Refusal::BadMessage)?;
        require(self.sitting.stage == Stage::Open, Refusal::Finishing)?;
        require(self.sitting.tournament_ends().is_none(), Refusal::TournamentOn)?;
        self.end_quietly();
        let ends = Some(self.now + Ms::from(minutes) * 60_000);
        let everyone_played = self.hosting.settings().everyone_plays;
        self.sitting.tournament = Some(Tournament { ends, everyone_played });
        (self.sitting.leads, self.sitting.boards_decided) = (true, true);
        self.begin();
        self.hosting.set_everyone_plays(true);
        Ok(())
    }

    fn begin(&mut self) {
        if !self.sitting.has_begun {
            let sitting = &mut **self.sitting;
            (sitting.has_begun, sitting.last_game_at, sitting.shows_podium) =
                (true, self.now, false);
        }
    }

    /// Begins a sitting with its first game, and takes one that is finishing on to its final and
    /// its podium.
    pub fn advance(&mut self, boards: Boards) {
        match (self.sitting.stage, boards) {
            (_, Boards::InPlay) => self.begin(),
            (Stage::Open, _) | (Stage::Final, Boards::Paired) => {}
            (Stage::Finishing | Stage::Final, _) => self.show_podium(&self.places()),
            (Stage::FinalNext, _) => {
                let best = self.places().into_iter().take(FINAL_CANDIDATES);
                self.out.raise(Event::FinalCalled(best.map(|(person, _)| person).collect()));
                self.sitting.stage = Stage::Final;
            }
        }
    }

    pub fn pass_deadline(&mut self) {
        match &mut self.sitting.tournament {
            Some(Tournament { ends: ends @ Some(_), .. }) => {
                *ends = None;
                // A host who has already finished it has chosen whether there is a final.
                let _ = self.sitting.finish(true);
            }
            _ => self.end_quietly(),
        }
    }

    pub fn show_podium(&mut self, places: &[Placed]) {
        let podium = self.end(places, Ended::ByHost);
        (self.sitting.leads, self.sitting.shows_podium) = (true, !places.is_empty());
        self.out.announce(Recipients::Everyone, Notice::Podium(podium));
        self.out.raise(Event::PodiumShown);
    }

    fn end_quietly(&mut self) {
        self.end(&self.places(), Ended::Quietly);
    }

    fn end(&mut self, places: &[Placed], ended: Ended) -> Podium {
        let Sitting { tournament, last_game_at, leads, .. } = **self.sitting;
        let podium =
            podiums::make(&self.sitting.contenders(self.people), places, self.people, self.now);
        if !places.is_empty() {
            self.podiums.keep(podium.clone(), ended);
        }
        if let Some(tournament) = tournament {
            self.hosting.set_everyone_plays(tournament.everyone_played);
        }
        **self.sitting = Sitting { last_game_at, leads, ..Sitting::default() };
        podium
    }
}
