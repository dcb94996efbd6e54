//! What is done before every rule: noticing a restart, closing silent connections, and passing
//! every deadline that is due. Each subject derives its own from its state.

use super::Step;
use crate::{
    limits::Ms,
    room::{Config, Input, calling, ids::TableId, presence::Watchdog, state::State},
};

/// Whose deadline it is.
#[derive(Clone, Copy)]
pub enum Deadline {
    Table(TableId),
    Sitting,
    Displays,
    Challenge,
    /// Of a subject that needs only to be settled.
    Other,
    Expiry,
}

/// Of two that are due together, the one listed first.
pub fn next_deadline(state: &State, config: &Config) -> (Ms, Deadline) {
    let State {
        people, presence, hosting, claims, displays, tables, seating, scores, sitting, ..
    } = state;
    let other = |due: Option<Ms>| due.map(|due| (due, Deadline::Other));
    let busy_until = sitting.last_game_at().max(state.plan.keeps_room_until());
    let is_played_in = scores.has_a_move_been_played() || state.slow.has_a_move_been_played();
    let expires_at = people.room_expires_at(busy_until, is_played_in);
    let expiry = (expires_at, Deadline::Expiry);
    let deadlines = [
        tables.next_deadline().map(|(due, board)| (due, Deadline::Table(board))),
        other(seating.next_deadline()),
        sitting.next_deadline(tables.any_playing()).map(|due| (due, Deadline::Sitting)),
        other(hosting.next_deadline(presence, state.heir(), config.hold_ms)),
        other(claims.next_deadline()),
        other(calling::next_deadline(&state.plan, &state.phones, &state.calls)),
        displays.next_deadline().map(|due| (due, Deadline::Displays)),
        state.slow.next_deadline().map(|due| (due, Deadline::Challenge)),
        Some(expiry),
    ];
    deadlines.into_iter().flatten().min_by_key(|&(due, _)| due).unwrap_or(expiry)
}

impl Step<'_> {
    /// Whatever a deadline starts runs from now, so however late the room is, it plays one move at most.
    pub(super) fn catch_up(&mut self, input: Input, watchdog: &mut Watchdog, is_recovering: bool) {
        let clock = self.clock();
        let State { presence, outages, hosting, tables, .. } = self.state;
        if watchdog.is_first_step()
            && outages.shows_a_restart(presence, tables, hosting.stored_as_online())
        {
            tables.iter_mut().for_each(|table| table.begin_timers_afresh(&clock));
            self.settle();
        }
        if self.due().is_some() && self.state.tables.extend_overdue_timers(&clock) {
            self.state.outages.note_resumed(self.now);
        }
        if watchdog.should_look(self.now) || matches!(input, Input::Opened(_) | Input::Tick) {
            let State { presence, outages, tables, .. } = self.state;
            let (sockets, source) = (self.platform.sockets(), input.connection());
            watchdog.look(
                sockets,
                source,
                &outages.silence(tables),
                presence,
                self.now,
                &mut self.out,
            );
        }
        if is_recovering {
            // A listener whose seat was held in memory has been forgotten, and cannot be cut.
            self.call().end_every_feed();
        }
        let is_voice_due = self.state.voice.next_deadline().is_some_and(|due| due <= self.now);
        if is_recovering || is_voice_due || !self.state.differs_only_in_play(self.previous) {
            self.settle();
        }
        while let Some(deadline) = self.due().filter(|_| !self.out.effects.expired) {
            self.pass(deadline);
            self.settle();
        }
    }

    fn due(&self) -> Option<Deadline> {
        let (due, deadline) = next_deadline(self.state, &self.config);
        (due <= self.now).then_some(deadline)
    }

    fn pass(&mut self, deadline: Deadline) {
        let clock = self.clock();
        let State { people, presence, tables, .. } = self.state;
        match deadline {
            Deadline::Table(board) => {
                let was_reachable = |player, began, ended| {
                    presence.was_reachable(player, began, ended, &self.platform.sockets())
                };
                self.out.events.extend(tables.get_mut(board).pass_deadline(&clock, was_reachable));
            }
            Deadline::Sitting => {
                let turnout = self.state.lineup().turnout();
                self.sitting().pass_deadline(&turnout);
            }
            Deadline::Displays => self.state.displays.pass_deadline(),
            Deadline::Challenge => self.slow().pass_deadline(),
            Deadline::Other => {}
            Deadline::Expiry => {
                self.out.effects.expired = people.expire_room(presence.is_anyone_online(), self.now)
            }
        }
    }
}
