//! What one subject's change means for the others.

use super::Step;
use crate::{
    protocol::{Alert, News, PersonId, Reason},
    room::{event::Event, ids::TableId, publish, scores::EndedGame, state::State, table::Table},
    rules::ByColour,
};

impl Step<'_> {
    pub(super) fn pass_on_events(&mut self) {
        while let Some(event) = self.out.events.pop_front() {
            self.pass_on(event);
        }
    }

    fn pass_on(&mut self, event: Event) {
        let State { people, hosting, tables, seating, watchers, voice, .. } = self.state;
        match event {
            Event::Moved { board, chosen } => self.gallery().judge_guesses(board, chosen),
            Event::MoveTakenBack { game } => watchers.discard_guesses(game),
            Event::GameEnded(board, ended) => self.on_game_ended(board, &ended),
            Event::TappedReady(person) => {
                seating.forgive_missed_ready(person);
                people.clear_news(person);
            }
            Event::MissedReady(person) => {
                let (seating, tables, conditions) = self.seating();
                let news = seating.note_missed_ready(person, tables, &conditions);
                self.state.people.add_news(person, news);
            }
            Event::AwayForReady(person) => seating.send_to_front(person, tables),
            Event::HoldRanOut(person) => {
                seating.take_out_of_line(person, tables);
                people.add_news(person, News::SeatFreed);
            }
            Event::PlaceTaken(person) => {
                seating.take_out_of_line(person, tables);
                voice.leave(person);
                people.add_news(person, News::PlaceTaken);
            }
            Event::Challenged { person, by, game } => {
                self.caller().tell_from(by, person, |from| Alert::SlowChallenge { game, from })
            }
            Event::SlowTurnCame { person, by, game } => {
                self.caller().tell_from(by, person, |from| Alert::SlowTurn { game, from })
            }
            Event::SlowGameEnded(ended) => self.on_slow_game_ended(&ended),
            Event::SlowGameResumed { game } => self.state.scores.strike_out(game),
            Event::Welcomed(connection) => self.gallery().send_earlier_guesses(connection),
            Event::TabClosed { tab, heard_at } => people.note_visit(tab, hosting, heard_at),
            // Most such tabs are not in voice.
            Event::TabDisowned(tab) => _ = self.call().leave(tab.connection),
            Event::NewcomerAdded => self.forget_surplus_people(),
            Event::Left(person) => {
                self.give_up_places(person, Table::leave_game);
                self.door().say_goodbye(person);
            }
            Event::Removed(person) => {
                self.give_up_places(person, Table::take_out_of_game);
                self.slow().follow_removals();
                self.door().show_out(person);
            }
            Event::Merged { interim, earlier } => self.on_merged(interim, earlier),
            Event::FinalCalled(candidates) => seating.call_finalists(candidates),
            Event::PodiumShown => seating.unseat_everyone(tables),
        }
    }

    fn on_game_ended(&mut self, board: TableId, ended: &EndedGame) {
        let State { people, presence, tables, scores, sitting, .. } = self.state;
        scores.record(ended, |person| people.name_of(person));
        let final_places =
            sitting.record(ended, tables.get(board).guesses().best_first(), people, self.now);
        people.note_result(ended.result, |player| {
            presence.was_here_before(player, &self.out.welcomed)
        });
        tables.number_next_game(board);
        let (seating, tables, conditions) = self.seating();
        seating.rotate_after(board, ended, tables, &conditions);
        self.out.results.push((board, publish::table_view(self.state, board, &self.clock())));
        self.out.effects.ended.push(ended.result);
        if let Some(places) = final_places {
            self.sitting().show_podium(&places);
        }
    }

    /// Its points go to the room's totals, and to no sitting.
    fn on_slow_game_ended(&mut self, ended: &EndedGame) {
        let (State { people, scores, .. }, result) = (&mut *self.state, ended.result);
        scores.record(ended, |person| people.name_of(person));
        for player in [result.players.kaala, result.players.safed] {
            people.add_news(player, News::SlowGameEnded(result.game));
        }
        let (game, ByColour { kaala, safed }) = (result.game, result.players);
        for (by, person) in [(kaala, safed), (safed, kaala)] {
            self.caller().tell_from(by, person, |from| Alert::SlowResult { game, from });
        }
        // A void game may yet be resumed, and so end again.
        self.out.effects.ended.extend((result.reason != Reason::Void).then_some(result));
    }

    /// `end_game` says how any game of theirs ends.
    fn give_up_places(
        &mut self,
        person: PersonId,
        end_game: fn(&mut Table, PersonId) -> Option<Event>,
    ) {
        if let Some(event) =
            self.state.tables.of_mut(person).and_then(|table| end_game(table, person))
        {
            self.pass_on(event);
        }
        self.state.seating.take_out_of_line(person, &mut self.state.tables);
        self.state.voice.leave(person);
    }

    fn on_merged(&mut self, interim: PersonId, earlier: PersonId) {
        if let Some(event) = self.state.tables.void_if_both_play(interim, earlier) {
            self.pass_on(event);
        }
        let State { people, hosting, tables, seating, scores, sitting, voice, .. } = self.state;
        seating.merge(interim, earlier, tables);
        scores.merge(interim, earlier);
        sitting.merge(interim, earlier);
        hosting.merge(interim, earlier);
        voice.leave(interim);
        people.forget(interim);
        self.slow().merge(interim, earlier);
        self.state.plan.merge(interim, earlier);
        self.gallery().forget_if_seated(earlier);
    }

    fn forget_surplus_people(&mut self) {
        let in_use = self.state.people_in_use();
        let State { people, scores, sitting, .. } = self.state;
        for person in people.surplus(&in_use, |one| scores.total(one).points) {
            people.forget(person);
            scores.forget(person);
            self.state.plan.forget(person);
            sitting.forget(person);
        }
    }

    /// Has each subject catch up with the others. Doing it twice changes nothing.
    pub(super) fn settle(&mut self) {
        self.pass_on_events();
        let (clock, heir) = (self.clock(), self.state.heir());
        let State { presence, hosting, tables, .. } = self.state;
        hosting.follow_presence(presence, heir, clock.hold_ms, self.now);
        self.out.events.extend(tables.follow_presence(|person| presence.is_online(person), &clock));
        // A sitting that calls its final or shows its podium changes who should be seated.
        loop {
            self.pass_on_events();
            let (seating, tables, conditions) = self.seating();
            seating.arrange(tables, &conditions);
            let boards = self.state.lineup().boards();
            self.sitting().advance(boards);
            if self.out.events.is_empty() {
                break;
            }
        }
        self.door().close_lapsed_claims();
        self.gallery().forget_the_absent();
        let places = self.state.places();
        self.caller().follow(&places);
        let presence = self.state.presence.clone();
        self.call().keep_within_rules(&presence);
        let State { outages, tables, hosting, .. } = self.state;
        outages.follow_presence(&presence, tables, hosting.stored_as_online());
    }
}
