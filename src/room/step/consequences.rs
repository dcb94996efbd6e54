//! What one subject's change means for the others.

use super::Step;
use crate::{
    limits::REMEMBERED_WITHOUT_POINTS,
    room::{
        people::News,
        publish,
        seating::{Conditions, Seating},
        state::State,
        stored::form::Stage,
        table::{EndedGame, Event, Tables},
    },
    rules::{ByColour, Colour},
};

impl Step<'_> {
    pub(super) fn pass_on(&mut self, event: Option<Event>) {
        match event {
            Some(Event::GameEnded(ended)) => self.score_and_rotate(&ended),
            Some(Event::HoldRanOut(person)) => {
                self.state.seating.take_out_of_line(person, &mut self.state.tables);
                self.state.people.add_news(person, News::SeatFreed);
            }
            Some(Event::MissedReady(missed)) => {
                for person in missed {
                    self.with_seating(&mut |seating, tables, now| {
                        seating.note_missed_ready(person, tables, now)
                    });
                    let news = if self.state.seating.is_queued(person) {
                        News::SentToBack
                    } else {
                        News::LeftQueue
                    };
                    self.state.people.add_news(person, news);
                }
            }
            None => {}
        }
    }

    fn with_seating(&mut self, act: &mut dyn FnMut(&mut Seating, &mut Tables, &Conditions)) {
        let clock = self.clock();
        let State { people, hosting, tables, seating, scores, .. } = &mut *self.state;
        let is_online = &|person| people.is_online(person);
        act(
            seating,
            tables,
            &Conditions {
                is_online,
                settings: hosting.settings(),
                sitting: scores.sitting(),
                clock,
            },
        );
    }

    fn score_and_rotate(&mut self, ended: &EndedGame) {
        // The champion's break and the next seat depend on who is really waiting.
        self.drop_silent_connections();
        let (result, clock) = (ended.result, self.clock());
        let State { people, tables, scores, .. } = &mut *self.state;
        let Ok(board) = tables.with_game(result.game) else { return };
        let before_final =
            (scores.sitting().stage == Stage::Final).then(|| scores.sitting().places());
        let name = |colour| Some(people.get(result.players[colour])?.name.clone());
        if let ByColour { kaala: Some(kaala), safed: Some(safed) } = ByColour::from_fn(name) {
            scores.record(
                ended,
                ByColour { kaala, safed },
                tables.get(board).guess_tally(),
                self.now,
            );
        }
        for player in Colour::BOTH.map(|colour| result.players[colour]) {
            // A tab that has only just come has not been told of the game, nor will be of its end.
            if people
                .tabs_of(player)
                .iter()
                .all(|tab| self.occasions.welcomed.contains(&tab.connection))
            {
                people.add_news(player, News::GameEnded(result));
            }
        }
        tables.number_next_game(board);
        self.with_seating(&mut |seating, tables, now| {
            seating.rotate_after(board, ended, tables, now)
        });
        self.occasions.results.push((board, publish::table_view(self.state, board, &clock)));
        self.effects.ended.push(result.into());
        if let Some(unchanged) = before_final {
            let champion = result.winner.map(|winner| result.players[winner]);
            self.show_podium(
                &champion.map_or(unchanged, |champion| {
                    self.state.scores.sitting().places_under(champion)
                }),
            );
        }
    }

    /// Restores what must always hold. Doing it twice changes nothing.
    pub(super) fn draw_consequences(&mut self) {
        if !self.state.differs_only_in_play(self.previous) {
            self.arrange_seats();
            self.appoint_stand_in();
            self.advance_sitting();
            self.close_lapsed_claims();
            self.keep_voice_within_rules();
            self.forget_surplus_people();
        }
    }

    pub(super) fn arrange_seats(&mut self) {
        let mut could_seat = false;
        self.with_seating(&mut |seating, tables, now| {
            could_seat = seating.has_someone_to_seat(tables, now)
        });
        if could_seat {
            self.drop_silent_connections();
        }
        self.with_seating(&mut |seating, tables, now| seating.arrange(tables, now));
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
