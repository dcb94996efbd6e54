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
            Event::Absent(person, absence) => {
                let (seating, tables, conditions) = self.seating();
                if let Some(news) = seating.note_absence(person, absence, tables, &conditions) {
                    self.state.people.add_news(person, news);
                }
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
            Event::SlowGameResumed { game, players } => {
                players
                    .into_iter()
                    .for_each(|one| people.withdraw_news(one, News::SlowGameEnded(game)));
                self.state.scores.strike_out(game);
            }
            Event::Welcomed(connection) => self.gallery().send_earlier_guesses(connection),
            Event::TabClosed { tab, heard_at } => people.note_visit(tab, hosting, heard_at),
            // Most such tabs are not in voice.
            Event::TabDisowned(tab) => _ = self.call().leave(tab.connection),
            Event::NewcomerAdded => self.forget_surplus_people(),
            Event::Left(person) => {
                let clock = self.clock();
                self.give_up_places(person, |table| table.leave_game(person, &clock));
                self.door().say_goodbye(person);
            }
            Event::Removed(person) => {
                self.give_up_places(person, |table| table.take_out_of_game(person));
                self.slow().follow_removals();
                self.door().show_out(person);
            }
            Event::Merged { interim, earlier } => self.on_merged(interim, earlier),
            Event::FinalCalled(candidates) => seating.call_finalists(candidates),
            Event::CalledToFinal(person) => people.add_news(person, News::CalledToFinal),
            Event::RoundPaired(pairs) => {
                let (seating, tables, conditions) = self.seating();
                seating.seat_round(&pairs, tables, &conditions);
            }
            Event::WonUnplayed(person) => seating.send_to_back(person, tables),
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
        let view = publish::table_view(self.state, board, &self.config.clock(self.now));
        self.out.results.push((board, view));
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
        end_game: impl FnOnce(&mut Table) -> Option<Event>,
    ) {
        if let Some(event) = self.state.tables.of_mut(person).and_then(end_game) {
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
        let opponent = tables.of(earlier).and_then(|table| table.opponent_of(earlier));
        sitting.merge(interim, earlier, opponent);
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
            let events = seating.arrange(tables, &conditions);
            self.out.events.extend(events);
            let turnout = self.state.lineup().turnout();
            self.sitting().advance(&turnout);
            if self.out.events.is_empty() {
                break;
            }
        }
        self.door().close_lapsed_claims();
        self.gallery().forget_the_absent();
        let prospects = self.state.lineup().prospects();
        self.caller().follow(&prospects);
        let presence = self.state.presence.clone();
        self.call().keep_within_rules(&presence);
        let State { outages, tables, hosting, .. } = self.state;
        outages.follow_presence(&presence, tables, hosting.stored_as_online());
    }
}
