//! The time to meet, and who has said that they will come.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use crate::{
    limits::{Ms, PLAN_AHEAD_MS, PLAN_SHOWN_MS, ZONE_BYTES},
    protocol::{Alert, PersonId, PlanView, Refusal},
    room::{
        outcome::{Outcome, require},
        people::People,
    },
};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Plan {
    time: Time,
    zone: Option<String>,
    coming: BTreeSet<PersonId>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum Time {
    #[default]
    Unset,
    Ahead(Ms),
    Begun(Ms),
    /// It is kept so that the host can be offered the same time again.
    Over(Ms),
}

/// Those who are coming, and what they must be told, if anything.
pub(super) type PlanAlert = Option<(BTreeSet<PersonId>, Alert)>;

impl Plan {
    fn shown_time(&self) -> Option<Ms> {
        match self.time {
            Time::Ahead(at) | Time::Begun(at) => Some(at),
            Time::Unset | Time::Over(_) => None,
        }
    }

    pub fn past_time(&self) -> Option<Ms> {
        if let Time::Over(at) = self.time { Some(at) } else { None }
    }

    /// The room counts as in use until then.
    pub fn keeps_room_until(&self) -> Ms {
        self.shown_time().or(self.past_time()).unwrap_or(0)
    }

    pub fn view(&self, people: &People) -> Option<PlanView> {
        let coming = self.coming.iter().copied().filter(|&person| !people.is_removed(person));
        Some(PlanView { at: self.shown_time()?, zone: self.zone.clone(), coming: coming.collect() })
    }

    pub(super) fn set(&mut self, at: Ms, zone: Option<&str>, now: Ms) -> Outcome<PlanAlert> {
        require(now < at && at <= now + PLAN_AHEAD_MS, Refusal::BadTime)?;
        require(zone.is_none_or(could_name_a_zone), Refusal::BadMessage)?;
        let has_changed = self.time != Time::Ahead(at);
        (self.time, self.zone) = (Time::Ahead(at), zone.map(str::to_owned));
        Ok(has_changed.then(|| (self.coming.clone(), Alert::TimeChanged { at })))
    }

    pub(super) fn clear(&mut self) -> PlanAlert {
        let Self { time, coming, .. } = std::mem::take(self);
        matches!(time, Time::Ahead(_)).then_some((coming, Alert::TimeCleared))
    }

    pub fn answer(&mut self, person: PersonId, is_coming: bool) -> Outcome {
        require(self.shown_time().is_some(), Refusal::NoPlan)?;
        if is_coming {
            self.coming.insert(person);
        } else {
            self.coming.remove(&person);
        }
        Ok(())
    }

    pub fn merge(&mut self, interim: PersonId, earlier: PersonId) {
        if self.coming.remove(&interim) {
            self.coming.insert(earlier);
        }
    }

    pub fn forget(&mut self, person: PersonId) {
        self.coming.remove(&person);
    }

    pub(super) fn next_deadline(&self) -> Option<Ms> {
        match self.time {
            Time::Ahead(at) => Some(at),
            Time::Begun(at) => Some(at + PLAN_SHOWN_MS),
            Time::Unset | Time::Over(_) => None,
        }
    }

    pub(super) fn pass_deadline(&mut self) -> PlanAlert {
        match self.time {
            Time::Ahead(at) => {
                self.time = Time::Begun(at);
                return Some((self.coming.clone(), Alert::Time));
            }
            Time::Begun(at) => *self = Self { time: Time::Over(at), ..Self::default() },
            Time::Unset | Time::Over(_) => {}
        }
        None
    }
}

fn could_name_a_zone(text: &str) -> bool {
    let is_allowed = |byte: u8| byte.is_ascii_alphanumeric() || b"/_+-:".contains(&byte);
    text.len() <= ZONE_BYTES && text.bytes().all(is_allowed)
}
