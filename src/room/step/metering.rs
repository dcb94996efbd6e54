//! Which allowance each input uses up.

use super::Step;
use crate::{
    protocol::{Command, PersonId, Refusal},
    room::{
        ConnectionId,
        outcome::{Outcome, require},
        throttle::Meter,
    },
};

impl Step<'_> {
    /// `None` for what is never refused for its rate, or will be refused anyway.
    pub(super) fn meter_for(&self, command: &Command, me: PersonId) -> Option<Meter> {
        use Command::*;
        Some(match command {
            Ready { .. }
            | Move { .. }
            | Resign { .. }
            | Draw(_)
            | Pause(_)
            | TakeBack(_)
            | Help(_) => {
                let table = self.state.tables.of(me)?;
                Meter::Play(table.id(), table.colour_of(me)?)
            }
            // Each of these undoes something that was counted, and cannot be done twice.
            Leave | VoiceLeave => return None,
            VoiceMic { on: false } if self.state.microphones.is_on(me) => return None,
            Ice => Meter::Credentials(me),
            Watch { .. } | Guess { .. } => Meter::Watching(me),
            History | Browsers | Remembered | Boards | Podiums => Meter::History(me),
            Look => Meter::Looks(me),
            React { .. } => Meter::Reactions(me),
            Signal { .. } | VoiceMic { on: false } => Meter::Signals(me),
            FeedOffer { .. } | Listen { fresh: true, .. } => Meter::Sessions(me),
            Listen { .. } | ListenAnswer { .. } | Spoke => Meter::Negotiations(me),
            _ => Meter::OtherCommands(me),
        })
    }

    /// Runs a rule if the meter allows one more, and counts it only if it was carried out.
    pub(super) fn metered(
        &mut self,
        meter: Meter,
        rule: &mut dyn FnMut(&mut Self) -> Outcome,
    ) -> Outcome {
        if !self.config.rate_limits {
            return rule(self);
        }
        require(self.throttle.allows(meter, self.now), Refusal::RateLimited)?;
        let rows = meter.is_under_ceiling().then(|| self.rows_for(meter)).transpose()?;
        rule(self)?;
        self.throttle.spend(meter, self.now);
        if let Some(rows) = rows {
            self.throttle.spend_if_saved(rows);
        }
        Ok(())
    }

    fn rows_for(&self, meter: Meter) -> Outcome<Meter> {
        if self.throttle.allows(Meter::RoomRows, self.now) {
            return Ok(Meter::RoomRows);
        }
        let has_reserve = matches!(meter, Meter::OtherCommands(person) | Meter::Reconnects(person)
            if self.state.hosting.is_host_or_maker(person) || self.state.tables.of(person).is_some());
        require(
            has_reserve && self.throttle.allows(Meter::ReserveRows, self.now),
            Refusal::RoomBusy,
        )?;
        Ok(Meter::ReserveRows)
    }

    /// For a write that cannot be refused.
    pub(super) fn count_rows_towards_ceiling(&mut self) {
        self.count_in_storage(Meter::RoomRows);
    }

    /// For what an earlier step allowed, and had no record to note in.
    pub(super) fn count_in_storage(&mut self, meter: Meter) {
        if self.config.rate_limits {
            self.throttle.spend_if_saved(meter);
        }
    }

    pub(super) fn count_refusal(&mut self, connection: ConnectionId) -> Outcome {
        let is_inside = self.state.people.tab(connection).is_some();
        let meter = if is_inside { Meter::Refusals } else { Meter::RefusalsOutside };
        self.metered(meter(connection), &mut |_| Ok(())).or(Err(Refusal::Flooding))
    }
}
