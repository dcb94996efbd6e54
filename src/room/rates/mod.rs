//! Rate limits.
//!
//! Waiting for the room to hibernate must not refill an allowance for something that writes to
//! storage. So what a step spends is saved inside a record that the step writes anyway, and costs
//! no row of its own. A step that writes nothing is counted in memory alone.

mod meter;

pub use meter::Meter;

use std::collections::BTreeMap;

use super::outcome::{Outcome, require};
use crate::{
    limits::{Ms, Rate},
    protocol::Refusal,
};

/// A token bucket is kept as the moment at which it will be full again. A full one is not kept.
pub type Bucket = (Meter, Ms);

#[derive(Default)]
pub struct Throttle {
    in_memory: BTreeMap<Meter, Ms>,
    /// Each with the key of the record that holds it.
    saved: BTreeMap<Meter, (Ms, String)>,
    spent_this_step: Vec<Meter>,
}

impl Throttle {
    fn allows(&self, meter: Meter, now: Ms) -> bool {
        let Rate { burst, refill_ms } = meter.rate();
        let full_at = self.in_memory.get(&meter).max(self.saved.get(&meter).map(|(at, _)| at));
        full_at.map_or(now, |&at| at.max(now)) + refill_ms <= now + burst * refill_ms
    }

    /// Returns the ceiling on rows that it comes under, if any.
    pub fn check(&self, meter: Meter, has_reserve: bool, now: Ms) -> Outcome<Option<Meter>> {
        require(self.allows(meter, now), Refusal::RateLimited)?;
        if !meter.is_stored() || matches!(meter, Meter::Play(..)) {
            return Ok(None);
        }
        let mut ceilings =
            [Meter::RoomRows].into_iter().chain(has_reserve.then_some(Meter::ReserveRows));
        ceilings.find(|&rows| self.allows(rows, now)).map(Some).ok_or(Refusal::RoomBusy)
    }

    pub fn spend(&mut self, meter: Meter, now: Ms) {
        self.in_memory.retain(|_, full_at| *full_at > now);
        *self.in_memory.entry(meter).or_insert(now) += meter.rate().refill_ms;
        self.spend_if_saved(meter);
    }

    /// Charges this meter only if the step turns out to write: once, or for each row if it counts rows.
    pub fn spend_if_saved(&mut self, meter: Meter) {
        self.spent_this_step.extend(meter.is_stored().then_some(meter));
    }

    /// Relay credentials cost the owner money, so handing them out is saved though nothing changed.
    pub fn must_be_saved(&self) -> bool {
        self.spent_this_step.iter().any(|meter| matches!(meter, Meter::Credentials(_)))
    }

    /// Puts what this step spent into the first of the records that it is about to write.
    pub fn end_step(&mut self, keys: &[&str], now: Ms) {
        let spent = std::mem::take(&mut self.spent_this_step);
        let Some(home) = keys.first() else { return };
        self.saved.retain(|_, (full_at, _)| *full_at > now);
        for meter in spent {
            let full_at = self.saved.get(&meter).map_or(now, |&(at, _)| at);
            let count =
                if matches!(meter, Meter::RoomRows | Meter::ReserveRows) { keys.len() } else { 1 };
            self.restore(home, (meter, full_at + count as Ms * meter.rate().refill_ms));
        }
    }

    pub fn saved_in(&self, key: &str) -> Vec<Bucket> {
        let here = self.saved.iter().filter(|(_, (_, home))| home == key);
        here.map(|(&meter, &(full_at, _))| (meter, full_at)).collect()
    }

    /// A bucket that has moved between records is in both, and the later time is the true one.
    pub fn restore(&mut self, key: &str, (meter, full_at): Bucket) {
        if self.saved.get(&meter).is_none_or(|&(at, _)| at < full_at) {
            self.saved.insert(meter, (full_at, key.into()));
        }
    }
}
