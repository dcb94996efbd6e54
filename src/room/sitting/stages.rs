//! A sitting from its first game to its podium.

use super::{
    Podiums, Sitting,
    podiums::{self, Ended},
};
use crate::{
    limits::{FINAL_CANDIDATES, Ms},
    protocol::{Notice, PersonId, Podium, Refusal, Stage},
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

/// What a sitting needs to know of the boards and the queue.
pub struct Turnout {
    pub boards: Boards,
    pub seated: Vec<PersonId>,
    pub queued: Vec<PersonId>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Boards {
    InPlay,
    /// No game is on, but two are seated for one.
    Paired,
    Idle,
}

impl SittingRules<'_> {
    pub(super) fn places(&self) -> Vec<Placed> {
        self.sitting.ranking(self.people).places
    }

    /// A tournament is called off before its first round, and otherwise ends with its round.
    pub fn finish(&mut self, with_final: bool) -> Outcome {
        let tournament = self.sitting.tournament();
        if tournament.is_some_and(|tournament| !tournament.has_started()) {
            self.drop_tournament();
            return Ok(());
        }
        require(self.sitting.has_begun, Refusal::NoSitting)?;
        require(self.sitting.stage == Stage::Open, Refusal::Finishing)?;
        let has_final = with_final && tournament.is_none();
        self.sitting.stage = if has_final { Stage::FinalNext } else { Stage::Finishing };
        Ok(())
    }

    pub(super) fn begin(&mut self) {
        if !self.sitting.has_begun {
            let sitting = &mut **self.sitting;
            (sitting.has_begun, sitting.last_game_at, sitting.shows_podium) =
                (true, self.now, false);
        }
    }

    /// Begins a sitting with its first game, and takes one that is finishing on to its final and
    /// its podium.
    pub fn advance(&mut self, turnout: &Turnout) {
        match (self.sitting.stage, turnout.boards) {
            _ if self.sitting.tournament.is_some() => self.advance_tournament(turnout),
            (_, Boards::InPlay) => self.begin(),
            (Stage::Open, _) | (Stage::Final, Boards::Paired) => {}
            (Stage::Finishing | Stage::Final, _) => self.show_podium(&self.places()),
            (Stage::FinalNext, _) => self.call_final(),
        }
    }

    /// Between people who are level, a place in the final goes by lot.
    fn call_final(&mut self) {
        let mut places = self.places();
        fastrand::Rng::with_seed(self.now).shuffle(&mut places);
        places.sort_by_key(|&(_, place)| place);
        if let [_, (_, second), (_, third), ..] = places[..]
            && second == third
        {
            let level = |places: &[Placed]| {
                places.iter().filter(|one| one.1 == second).map(|one| one.0).collect()
            };
            let lot = Notice::Lot { among: level(&places), drawn: level(&places[..2]) };
            self.out.announce(Recipients::Everyone, lot);
        }
        let best = places.into_iter().take(FINAL_CANDIDATES).map(|(person, _)| person);
        self.out.raise(Event::FinalCalled(best.collect()));
        self.sitting.stage = Stage::Final;
    }

    pub fn pass_deadline(&mut self, turnout: &Turnout) {
        if self.sitting.tournament.is_some() {
            self.pass_tournament_deadline(turnout);
        } else if self.sitting.closes_at.take().is_some() {
            // A host who has already finished it has chosen whether there is a final.
            let _ = self.finish(true);
        } else {
            self.keep_podium(&self.places(), Ended::Quietly);
            self.end();
        }
    }

    pub fn show_podium(&mut self, places: &[Placed]) {
        let podium = self.keep_podium(places, Ended::ByHost);
        self.end();
        (self.sitting.leads, self.sitting.shows_podium) = (true, !places.is_empty());
        self.out.announce(Recipients::Everyone, Notice::Podium(podium));
        self.out.raise(Event::PodiumShown);
    }

    pub(super) fn keep_podium(&mut self, places: &[Placed], ended: Ended) -> Podium {
        let podium = podiums::make(self.sitting, places, self.people, self.now);
        if !places.is_empty() {
            self.podiums.keep(podium.clone(), ended);
        }
        podium
    }

    fn end(&mut self) {
        self.drop_tournament();
        **self.sitting = self.sitting.next();
    }
}
