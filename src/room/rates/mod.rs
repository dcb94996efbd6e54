//! Rate limits. Each falls on whoever goes past it, and on nobody else.
//!
//! Waiting for the room to hibernate must not refill an allowance for something that writes to
//! storage. So what a step spends is saved inside a record that the step writes anyway, and costs
//! no row of its own. A step that writes nothing is counted in memory alone.

mod meter;

pub use meter::Charge;

use std::collections::BTreeMap;

use super::outcome::{Outcome, require};
use crate::{
    limits::{Ms, Rate},
    protocol::Refusal,
};
use meter::Meter;

/// A token bucket is kept as the moment at which it will be full again. A full one is not kept.
pub type Bucket = (Meter, Ms);

#[derive(Default)]
pub struct Throttle {
    in_memory: BTreeMap<Meter, Ms>,
    /// Each with the key of the record that holds it.
    saved: BTreeMap<Meter, (Ms, String)>,
    spent_this_step: Vec<Charge>,
}

impl Charge {
    fn refill_ms(self) -> Ms {
        self.count * self.meter.rate().refill_ms
    }
}

impl Throttle {
    pub fn check(&self, charge: Charge, now: Ms) -> Outcome {
        let Rate { burst, refill_ms } = charge.meter.rate();
        let saved = self.saved.get(&charge.meter).map(|(full_at, _)| full_at);
        let full_at = self.in_memory.get(&charge.meter).max(saved).map_or(now, |&at| at.max(now));
        require(full_at + charge.refill_ms() <= now + burst * refill_ms, Refusal::RateLimited)
    }

    pub fn spend(&mut self, charge: Charge, now: Ms) {
        self.in_memory.retain(|_, full_at| *full_at > now);
        *self.in_memory.entry(charge.meter).or_insert(now) += charge.refill_ms();
        self.spent_this_step.extend(charge.meter.is_stored().then_some(charge));
    }

    /// Puts what this step spent into a record that it is about to write, if there is one.
    pub fn end_step(&mut self, key: Option<&str>, now: Ms) {
        let spent = std::mem::take(&mut self.spent_this_step);
        let Some(key) = key else { return };
        self.saved.retain(|_, (full_at, _)| *full_at > now);
        for charge in spent {
            let full_at = self.saved.get(&charge.meter).map_or(now, |&(at, _)| at);
            self.restore(key, (charge.meter, full_at + charge.refill_ms()));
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
