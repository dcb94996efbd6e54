//! Rate limits.
//!
//! Waiting for the room to hibernate must not refill an allowance for something that writes to
//! storage. So what a step spends is saved inside a record that the step writes anyway, and costs
//! no row of its own. A step that writes nothing is counted in memory alone.

use super::{
    ConnectionId,
    stored::{Key, form},
    table::TableId,
};
use crate::{
    limits::{self, Ms, Rate},
    protocol::PersonId,
    rules::Colour,
};

/// What is being counted. What belongs to a person is not refilled by reconnecting.
#[derive(Clone, Copy, PartialEq)]
pub enum Meter {
    Play(TableId, Colour),
    OtherCommands(PersonId),
    Reconnects(PersonId),
    Credentials(PersonId),
    Sessions(PersonId),
    Newcomers,
    /// These two count the rows that a step writes.
    RoomRows,
    ReserveRows,
    Looks(PersonId),
    Watching(PersonId),
    DisplayRequests(ConnectionId),
    History(PersonId),
    Reactions(PersonId),
    Signals(PersonId),
    Negotiations(PersonId),
    Refusals(ConnectionId),
    RefusalsOutside(ConnectionId),
}

impl Meter {
    /// Whether what it counts also comes under the room's ceiling on rows.
    pub fn is_under_ceiling(self) -> bool {
        self.stored_name().is_some() && !matches!(self, Self::Play(..))
    }

    fn rate(self) -> Rate {
        match self {
            Self::Play(..) => limits::PLAY_RATE,
            Self::OtherCommands(_) => limits::OTHER_COMMAND_RATE,
            Self::Reconnects(_) => limits::RECONNECT_RATE,
            Self::Credentials(_) => limits::CREDENTIAL_RATE,
            Self::Sessions(_) => limits::SESSION_RATE,
            Self::Negotiations(_) => limits::NEGOTIATION_RATE,
            Self::Newcomers => limits::NEWCOMER_RATE,
            Self::RoomRows => limits::ROOM_ROW_RATE,
            Self::ReserveRows => limits::RESERVE_ROW_RATE,
            Self::Looks(_) => limits::LOOK_RATE,
            Self::RefusalsOutside(_) => limits::REFUSAL_RATE_OUTSIDE,
            Self::Watching(_) => limits::WATCH_RATE,
            Self::History(_) | Self::DisplayRequests(_) => limits::HISTORY_RATE,
            Self::Reactions(_) => limits::REACTION_RATE,
            Self::Signals(_) => limits::SIGNAL_RATE,
            Self::Refusals(_) => limits::REFUSAL_RATE,
        }
    }

    /// `None` for what does not write to storage.
    fn stored_name(self) -> Option<form::Meter> {
        use form::Counted::*;
        Some(match self {
            Self::Play(table, Colour::Kaala) => (KaalaPlay, table.index() as u32),
            Self::Play(table, Colour::Safed) => (SafedPlay, table.index() as u32),
            Self::OtherCommands(person) => (Commands, person.0),
            Self::Reconnects(person) => (Reconnects, person.0),
            Self::Credentials(person) => (Credentials, person.0),
            Self::Sessions(person) => (Sessions, person.0),
            Self::Newcomers => (Newcomers, 0),
            Self::RoomRows => (RoomRows, 0),
            Self::ReserveRows => (ReserveRows, 0),
            _ => return None,
        })
    }
}

/// A token bucket is kept as the moment at which it will be full again. A full one is not kept.
struct SavedBucket {
    meter: form::Meter,
    full_at: Ms,
    /// The record that holds it.
    home: Key,
}

#[derive(Default)]
pub struct Throttle {
    in_memory: Vec<(Meter, Ms)>,
    /// In the order of their meters, so that a record's text never depends on hibernation.
    saved: Vec<SavedBucket>,
    spent_this_step: Vec<Meter>,
}

impl Throttle {
    pub fn allows(&self, meter: Meter, now: Ms) -> bool {
        let Rate { burst, refill_ms } = meter.rate();
        let in_memory = self.in_memory.iter().find(|(kept, _)| *kept == meter);
        let saved = meter.stored_name().and_then(|name| self.find_saved(name).ok());
        let full_at = in_memory.map(|&(_, at)| at).max(saved.map(|at| self.saved[at].full_at));
        full_at.unwrap_or(0).max(now) + refill_ms <= now + burst * refill_ms
    }

    pub fn spend(&mut self, meter: Meter, now: Ms) {
        self.in_memory.retain(|&(_, full_at)| full_at > now);
        let refill_ms = meter.rate().refill_ms;
        match self.in_memory.iter_mut().find(|(kept, _)| *kept == meter) {
            Some((_, full_at)) => *full_at += refill_ms,
            None => self.in_memory.push((meter, now + refill_ms)),
        }
        self.spent_this_step.push(meter);
    }

    /// Charges this meter only if the step turns out to write: once, or for each row if it counts rows.
    pub fn spend_if_saved(&mut self, meter: Meter) {
        self.spent_this_step.push(meter);
    }

    /// Relay credentials cost the owner money, so handing them out is saved though nothing changed.
    pub fn must_be_saved(&self) -> bool {
        self.spent_this_step.iter().any(|meter| matches!(meter, Meter::Credentials(_)))
    }

    /// Puts what this step spent into a record that is about to be written.
    pub fn save_into(&mut self, home: Key, rows: usize, now: Ms) {
        self.saved.retain(|bucket| bucket.full_at > now);
        for meter in std::mem::take(&mut self.spent_this_step) {
            let Some(name) = meter.stored_name() else { continue };
            let full_at = self.find_saved(name).map_or(now, |at| self.saved[at].full_at);
            let count =
                if matches!(meter, Meter::RoomRows | Meter::ReserveRows) { rows } else { 1 };
            self.restore(home, (name, full_at + count as Ms * meter.rate().refill_ms));
        }
    }

    pub fn end_step(&mut self) {
        self.spent_this_step.clear();
    }

    pub fn saved_in(&self, home: Key) -> Vec<form::Bucket> {
        let buckets = self.saved.iter().filter(|bucket| bucket.home == home);
        buckets.map(|bucket| (bucket.meter, bucket.full_at)).collect()
    }

    /// A bucket that has moved between records is in both, and the later time is the true one.
    pub fn restore(&mut self, home: Key, (meter, full_at): form::Bucket) {
        let bucket = SavedBucket { meter, full_at, home };
        match self.find_saved(meter) {
            Ok(at) if self.saved[at].full_at < full_at => self.saved[at] = bucket,
            Ok(_) => {}
            Err(at) => self.saved.insert(at, bucket),
        }
    }

    fn find_saved(&self, meter: form::Meter) -> Result<usize, usize> {
        self.saved.binary_search_by_key(&meter, |bucket| bucket.meter)
    }
}
