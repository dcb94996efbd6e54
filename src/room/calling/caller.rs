//! Who is told what, and when.

use std::collections::{BTreeMap, BTreeSet};

use serde::{Deserialize, Serialize};

use super::{
    Phones, Plan,
    phones::{Phone, Waiting},
    plan::PlanAlert,
};
use crate::{
    limits::{CALL_EVERY_MS, COME_ALERT_MS, Ms, SLOW_ALERT_MS, TIME_ALERT_MS},
    protocol::{Alert, Name, Notice, PersonId, Refusal, Token, Topic},
    room::{
        ids::Tab,
        outbox::Outbox,
        outcome::{Outcome, require},
        people::Roster,
        shared::Shared,
    },
};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Calls {
    /// When each person last called everyone.
    callers: BTreeMap<PersonId, Ms>,
    /// No push leaves before this.
    pub(super) next_batch_at: Ms,
}

/// How near someone is to a live game.
#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Prospect {
    Next,
    /// First in the queue, with no game on.
    Due,
    Seated {
        game: u32,
        opponent: PersonId,
    },
}

pub struct Caller<'a> {
    pub plan: &'a mut Shared<Plan>,
    pub phones: &'a mut Phones,
    pub calls: &'a mut Shared<Calls>,
    pub roster: Roster<'a>,
    pub hold_ms: Ms,
    pub now: Ms,
    pub out: &'a mut Outbox,
}

impl Caller<'_> {
    /// On each phone that they have asked to be told on, unless they are looking at the room.
    fn tell(&mut self, person: PersonId, alert: &Alert) {
        self.tell_where(|phone| phone.person == person, alert, |_| {});
    }

    /// The same, for an alert that names who it is from.
    pub fn tell_from(&mut self, by: PersonId, person: PersonId, alert: impl FnOnce(Name) -> Alert) {
        if let Some(from) = self.roster.people.name_of(by) {
            self.tell(person, &alert(from));
        }
    }

    fn tell_where(
        &mut self,
        is_wanted: impl Fn(&Phone) -> bool,
        alert: &Alert,
        mut note: impl FnMut(&mut Phone),
    ) {
        let (roster, now, until) = (self.roster, self.now, self.useful_until(alert));
        self.phones.each(
            |phone| is_wanted(phone) && needs_telling(roster, phone.person),
            |phone| {
                phone.add(alert, now, until);
                note(phone);
            },
        );
    }

    fn useful_until(&self, alert: &Alert) -> Ms {
        match (alert, alert.topic()) {
            (Alert::Time, _) => self.plan.keeps_room_until() + TIME_ALERT_MS,
            (&Alert::TimeChanged { at }, _) => at.min(self.now + SLOW_ALERT_MS),
            (_, Topic::Come) => self.now + COME_ALERT_MS,
            (_, Topic::Seat) => self.now + self.hold_ms,
            (_, Topic::Time | Topic::SlowGame(_)) => self.now + SLOW_ALERT_MS,
        }
    }

    fn tell_those_coming(&mut self, plan_alert: PlanAlert) {
        if let Some((people, alert)) = plan_alert {
            people.into_iter().for_each(|person| self.tell(person, &alert));
        }
    }

    pub fn stop_telling(&mut self, token: &Token) {
        let Some(browser) = self.roster.people.browser_with(token) else { return };
        self.phones.remove(|phone| (phone.person, phone.browser) == browser);
    }

    pub fn set_time(&mut self, at: Option<Ms>, zone: Option<&str>) -> Outcome {
        let plan_alert = match at {
            Some(at) => self.plan.set(at, zone, self.now)?,
            None => self.plan.clear(),
        };
        self.tell_those_coming(plan_alert);
        Ok(())
    }

    pub fn call_everyone(&mut self, by: Tab, has_finished_a_game: bool) -> Outcome {
        let may_call = self.roster.may_call_everyone(by.person, has_finished_a_game);
        let from = self.roster.people.name_of(by.person).filter(|_| may_call);
        let alert = Alert::Come { from: from.ok_or(Refusal::PlayFirst)? };
        let now = self.now;
        let is_lately = |at: Ms| now < at + CALL_EVERY_MS;
        let has_called = self.calls.callers.get(&by.person).is_some_and(|&at| is_lately(at));
        require(!has_called, Refusal::CalledLately)?;
        let is_host = self.roster.hosting.host() == Some(by.person);
        let mut told = BTreeSet::new();
        self.tell_where(
            |phone| phone.person != by.person && (is_host || !is_lately(phone.called_at)),
            &alert,
            |phone| {
                phone.called_at = now;
                told.insert(phone.person);
            },
        );
        self.calls.callers.retain(|_, at| is_lately(*at));
        self.calls.callers.insert(by.person, now);
        self.out.tell([by.connection], Notice::Called { people: told.len() as u32 });
        Ok(())
    }

    /// Catches up with the rest of the room. Doing it twice changes nothing.
    pub fn follow(&mut self, prospects: &BTreeMap<PersonId, Prospect>) {
        while self.plan.next_deadline().is_some_and(|due| due <= self.now) {
            let plan_alert = self.plan.pass_deadline();
            self.tell_those_coming(plan_alert);
        }
        let people = self.roster.people;
        self.phones.remove(|phone| {
            !people.get(phone.person).is_some_and(|one| one.has_browser(phone.browser))
        });
        self.tell_of_prospects(prospects);
        self.drop_stale_alerts(prospects);
        self.send_batch();
    }

    /// Each prospect is told once, however often its person comes and goes.
    fn tell_of_prospects(&mut self, prospects: &BTreeMap<PersonId, Prospect>) {
        let was_queued =
            |phone: &Phone| matches!(phone.prospect, Some(Prospect::Next | Prospect::Due));
        self.phones.each(
            |phone| was_queued(phone) && !prospects.contains_key(&phone.person),
            |phone| phone.prospect = None,
        );
        for (&person, &prospect) in prospects {
            let alert = match prospect {
                Prospect::Next => Some(Alert::Next),
                Prospect::Due => Some(Alert::Due),
                Prospect::Seated { opponent, .. } => {
                    self.roster.people.name_of(opponent).map(|from| Alert::Game { from })
                }
            };
            let Some(alert) = alert else { continue };
            let knows = |phone: &Phone| {
                phone.prospect == Some(prospect)
                    || (prospect == Prospect::Next && was_queued(phone))
            };
            self.tell_where(
                |phone| phone.person == person && !knows(phone),
                &alert,
                |phone| phone.prospect = Some(prospect),
            );
        }
    }

    fn drop_stale_alerts(&mut self, prospects: &BTreeMap<PersonId, Prospect>) {
        let (roster, now) = (self.roster, self.now);
        let is_stale = |person, waiting: &Waiting| {
            waiting.is_spent(now)
                || !needs_telling(roster, person)
                || (waiting.alert.topic() == Topic::Seat && !prospects.contains_key(&person))
        };
        self.phones.each(
            |phone| phone.waiting.iter().any(|waiting| is_stale(phone.person, waiting)),
            |phone| phone.waiting.retain(|waiting| !is_stale(phone.person, waiting)),
        );
    }
}

fn needs_telling(roster: Roster, person: PersonId) -> bool {
    !roster.presence.is_looking(person) && !roster.people.is_removed(person)
}
