//! What one subject's change means for the others.

use super::Step;
use crate::{
    limits::REMEMBERED_WITHOUT_POINTS,
    room::{
        people::News,
        state::State,
        table::{EndedGame, Event},
    },
    rules::{ByColour, Colour},
};

impl Step<'_> {
    pub(super) fn pass_on(&mut self, event: Option<Event>) {
        let State { people, seating, tables, .. } = &mut *self.state;
        match event {
            Some(Event::GameEnded(ended)) => self.score_and_rotate(&ended),
            Some(Event::HoldRanOut(person)) => {
                seating.take_out_of_line(person, tables);
                people.add_news(person, News::SeatFreed);
            }
            Some(Event::MissedReady(missed)) => {
                for person in missed {
                    seating.note_missed_ready(person, tables);
                    people.add_news(
                        person,
                        if seating.is_queued(person) { News::SentToBack } else { News::LeftQueue },
                    );
                }
            }
            None => {}
        }
    }

    fn score_and_rotate(&mut self, ended: &EndedGame) {
        // The champion's break and the next seat depend on who is really waiting.
        self.drop_silent_connections();
        let State { people, hosting, tables, seating, scores, .. } = &mut *self.state;
        let name = |colour| Some(people.get(ended.result.players[colour])?.name.clone());
        if let ByColour { kaala: Some(kaala), safed: Some(safed) } = ByColour::from_fn(name) {
            scores.record(ended, ByColour { kaala, safed }, self.now);
        }
        for colour in Colour::BOTH {
            let player = ended.result.players[colour];
            if !people.is_online(player) {
                people.add_news(player, News::GameEnded(ended.result));
            }
        }
        if let Ok(id) = tables.with_game(ended.result.game) {
            tables.number_next_game(id);
        }
        let champion_breaks = hosting.settings().champion_break;
        seating.rotate_after(ended, tables, &|person| people.is_online(person), champion_breaks);
        self.effects.ended.push(ended.result.into());
    }

    /// Restores what must always hold. Doing it twice changes nothing.
    pub(super) fn draw_consequences(&mut self) {
        if !self.state.differs_only_in_play(self.previous) {
            self.arrange_seats();
            self.appoint_stand_in();
            self.close_lapsed_claims();
            self.forget_surplus_people();
        }
    }

    pub(super) fn arrange_seats(&mut self) {
        let State { people, tables, seating, .. } = &*self.state;
        if seating.has_someone_to_seat(tables, &|person| people.is_online(person)) {
            self.drop_silent_connections();
        }
        let clock = self.clock();
        let State { people, tables, seating, .. } = &mut *self.state;
        seating.arrange(tables, &|person| people.is_online(person), &clock);
    }

    pub(super) fn appoint_stand_in(&mut self) {
        self.state.hosting.appoint_stand_in(&self.state.people, self.config.hold_ms, self.now);
    }

    fn forget_surplus_people(&mut self) {
        if self.state.people.all().count() <= REMEMBERED_WITHOUT_POINTS {
            return;
        }
        let in_use = self.state.people_in_use();
        let State { people, scores, .. } = &mut *self.state;
        while let Some(person) = people.surplus(&|person| {
            in_use.binary_search(&person).is_err().then(|| scores.total(person).points)
        }) {
            people.forget(person);
            scores.forget(person);
        }
    }
}
