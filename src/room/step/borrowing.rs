//! Lends each subject the parts of the room that its rules need, and no more.

use super::Step;
use crate::room::{
    admission::Door,
    audience::Gallery,
    calling::Caller,
    people::Roster,
    seating::{Conditions, Lineup, Seating},
    sitting::SittingRules,
    slow::SlowRules,
    state::State,
    table::Tables,
    voice::Call,
};

impl Step<'_> {
    pub(super) fn door(&mut self) -> Door<'_> {
        let State {
            people,
            presence,
            claims,
            displays,
            removals,
            hosting,
            scores,
            seating,
            tables,
            sitting,
            ..
        } = self.state;
        let (lineup, now, out) = (Lineup::new(seating, tables, sitting), self.now, &mut self.out);
        Door { people, presence, claims, displays, removals, hosting, scores, lineup, now, out }
    }

    pub(super) fn seating(&mut self) -> (&mut Seating, &mut Tables, Conditions<'_>) {
        let clock = self.clock();
        let State { seating, tables, presence, hosting, sitting, .. } = self.state;
        let (settings, stage, standings) =
            (hosting.settings(), sitting.stage(), sitting.standings());
        let tournament = sitting.tournament();
        (seating, tables, Conditions { presence, settings, stage, standings, tournament, clock })
    }

    pub(super) fn sitting(&mut self) -> SittingRules<'_> {
        let State { sitting, podiums, hosting, people, .. } = self.state;
        SittingRules { sitting, podiums, hosting, people, now: self.now, out: &mut self.out }
    }

    pub(super) fn slow(&mut self) -> SlowRules<'_> {
        let State { slow, people, .. } = self.state;
        SlowRules { games: slow, people, now: self.now, out: &mut self.out }
    }

    pub(super) fn caller(&mut self) -> Caller<'_> {
        let State { plan, phones, calls, people, presence, hosting, .. } = self.state;
        let (roster, hold_ms) = (Roster { people, presence, hosting }, self.config.hold_ms);
        Caller { plan, phones, calls, roster, hold_ms, now: self.now, out: &mut self.out }
    }

    pub(super) fn gallery(&mut self) -> Gallery<'_> {
        let State { watchers, tables, presence, seating, hosting, sitting, .. } = self.state;
        let (featured, settings, stage) = (seating.featured(), hosting.settings(), sitting.stage());
        let (batches, out) = (&mut *self.batches, &mut self.out);
        Gallery { watchers, batches, tables, presence, featured, settings, stage, out }
    }

    pub(super) fn call(&mut self) -> Call<'_> {
        let (rights, can_forward) =
            (self.state.who_watches_what().speaking_rights(), self.config.can_forward);
        let State { voice, microphones, .. } = self.state;
        Call { voice, microphones, rights, can_forward, now: self.now, out: &mut self.out }
    }
}
