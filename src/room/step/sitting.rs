//! A sitting's beginning and end, which concern the scores, the seats and the settings alike.

use super::Step;
use crate::{
    limits::FINAL_CANDIDATES,
    protocol::{Notice, PersonId},
    room::{
        ConnectionId,
        outcome::Outcome,
        publish::Audience,
        scores::Placed,
        state::State,
        stored::form::{Podium, Stage},
    },
};

impl Step<'_> {
    pub(super) fn start_tournament(&mut self, by: PersonId, minutes: u32) -> Outcome {
        self.state.hosting.require_host(by)?;
        self.state.scores.may_start_tournament(minutes)?;
        self.end_sitting_quietly();
        let State { hosting, scores, .. } = &mut *self.state;
        scores.start_tournament(minutes, hosting.settings().everyone_plays, self.now);
        hosting.set_everyone_plays(true);
        Ok(())
    }

    /// After the seats have been arranged: begins a sitting with its first game, and takes one
    /// that is finishing on to its final and its podium.
    pub(super) fn advance_sitting(&mut self) {
        let State { people, hosting, tables, seating, scores, .. } = &mut *self.state;
        if tables.any_playing() {
            return scores
                .note_play(hosting.host().is_some_and(|host| people.is_online(host)), self.now);
        }
        match scores.sitting().stage {
            Stage::Open => {}
            Stage::Final if tables.get(seating.featured()).pair().is_some() => {}
            Stage::Finishing | Stage::Final => {
                self.show_podium(&self.state.scores.sitting().places())
            }
            Stage::FinalNext => {
                let places = scores.sitting().places();
                seating.call_finalists(
                    places.iter().take(FINAL_CANDIDATES).map(|&(person, _)| person).collect(),
                );
                scores.begin_final();
                self.arrange_seats();
                self.advance_sitting();
            }
        }
    }

    pub(super) fn show_podium(&mut self, places: &[Placed]) {
        let podium = self.end_sitting(places, true);
        self.occasions.announce(Audience::Everyone, Notice::Podium(podium.view()));
        self.state.seating.unseat_everyone(&mut self.state.tables);
    }

    pub(super) fn end_sitting_quietly(&mut self) {
        self.end_sitting(&self.state.scores.sitting().places(), false);
    }

    fn end_sitting(&mut self, places: &[Placed], with_fanfare: bool) -> Podium {
        let State { people, hosting, scores, podiums, .. } = &mut *self.state;
        let sitting = scores.end_sitting(with_fanfare);
        let under_stand_in =
            if with_fanfare { hosting.stand_in().is_some() } else { !sitting.host_attended };
        let name_of = |person| Some(people.get(person)?.name.clone());
        let podium = sitting.podium(places, &name_of, under_stand_in, self.now);
        if !places.is_empty() {
            podiums.keep(podium.clone());
        }
        if let Some(tournament) = sitting.tournament {
            hosting.set_everyone_plays(tournament.everyone_played);
        }
        podium
    }

    pub(super) fn list_podiums(&mut self, to: ConnectionId) {
        let podiums = self.state.podiums.all().iter().map(Podium::view).collect();
        self.tell(to, Notice::Podiums { podiums });
    }
}
