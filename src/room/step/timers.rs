//! Every timer of a room, derived from its state.

use super::Step;
use crate::{
    limits::{HEARD_BEFORE_DEADLINE_MS, Ms, ROOM_LIFE_MS},
    room::{
        Config, Socket,
        people::People,
        state::State,
        stored::form::Stage,
        table::{self, TableId, Turn},
    },
};

#[derive(Clone, Copy)]
pub enum Timer {
    Table(TableId, table::Timer),
    Rematch,
    TournamentEnd,
    SittingLapse,
    StandIn,
    ClaimHold,
    VoiceHold,
    Expiry,
}

/// The timer that is due first. Of two due together, the one listed first.
pub fn next_timer(state: &State, config: &Config) -> (Ms, Timer) {
    let State { people, hosting, claims, tables, seating, scores, voice, .. } = state;
    let at_tables = tables.iter().filter_map(|table| {
        table.next_timer().map(|(due, timer)| (due, Timer::Table(table.id(), timer)))
    });
    let could_lapse = !tables.any_playing() && scores.sitting().stage == Stage::Open;
    let could_stand_in = hosting.stand_in().is_none() && !people.tabs().is_empty();
    let stand_in = hosting.stand_in_from(people, config.hold_ms).filter(|_| could_stand_in);
    let expiry = (people.used_at().max(scores.last_game_at()) + ROOM_LIFE_MS, Timer::Expiry);
    let others = [
        seating.rematch_due().map(|due| (due, Timer::Rematch)),
        scores.tournament_ends().map(|due| (due, Timer::TournamentEnd)),
        scores.lapses_at().filter(|_| could_lapse).map(|due| (due, Timer::SittingLapse)),
        stand_in.map(|due| (due, Timer::StandIn)),
        claims.next_lapse().map(|due| (due, Timer::ClaimHold)),
        voice.next_hold_ends().map(|due| (due, Timer::VoiceHold)),
        Some(expiry),
    ];
    at_tables.chain(others.into_iter().flatten()).min_by_key(|&(due, _)| due).unwrap_or(expiry)
}

impl Step<'_> {
    /// Oldest first. Whatever a timer starts runs from now, so however late the room is, it plays
    /// one move at most.
    pub(super) fn fire_due_timers(&mut self) {
        if self.due_timer().is_none() {
            return;
        }
        let (clock, tables) = (self.clock(), &mut self.state.tables);
        tables.ids().for_each(|id| tables.get_mut(id).extend_overdue_timers(&clock));
        self.drop_silent_connections();
        self.draw_consequences();
        while let Some(timer) = self.due_timer().filter(|_| !self.effects.expired) {
            self.fire(timer);
            self.draw_consequences();
        }
    }

    fn due_timer(&self) -> Option<Timer> {
        let (due, timer) = next_timer(self.state, &self.config);
        (due <= self.now).then_some(timer)
    }

    fn fire(&mut self, timer: Timer) {
        let clock = self.clock();
        let State { people, tables, scores, voice, .. } = &mut *self.state;
        match timer {
            Timer::Table(id, timer) => {
                let was_reachable = |turn| was_reachable(&turn, people, &(self.sockets)());
                let ply = tables.get(id).ply();
                let event = tables.get_mut(id).fire(timer, &clock, &was_reachable);
                if tables.get(id).ply() > ply {
                    self.judge_guesses(id, None);
                }
                self.pass_on(event);
            }
            Timer::Rematch => self.arrange_seats(),
            Timer::TournamentEnd => scores.call_time(),
            Timer::SittingLapse => self.end_sitting_quietly(),
            Timer::StandIn => self.appoint_stand_in(),
            Timer::ClaimHold => self.close_lapsed_claims(),
            Timer::VoiceHold => voice.free_lapsed_seats(self.now),
            Timer::Expiry if people.tabs().is_empty() => self.effects.expired = true,
            Timer::Expiry => people.note_use(self.now),
        }
    }
}

/// Whether one of the player's connections lasted the whole turn and was heard near its end.
fn was_reachable(turn: &Turn, people: &People, sockets: &[Socket]) -> bool {
    let last_seconds = turn.ended.saturating_sub(HEARD_BEFORE_DEADLINE_MS)..=turn.ended;
    sockets.iter().any(|socket| {
        people
            .tab(socket.id)
            .is_some_and(|tab| tab.person == turn.player && tab.since <= turn.began)
            && (last_seconds.contains(&socket.pinged_at) || last_seconds.contains(&socket.spoke_at))
    })
}
