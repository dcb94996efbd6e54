//! Alerts leave a batch at a time, each batch in an event of its own, since Cloudflare counts an
//! event's requests. One stays stored until it is known to have arrived, so a restart loses none.

use super::{Caller, Calls, Phones, phones::Waiting};
use crate::{
    limits::{BETWEEN_BATCHES_MS, Ms, PUSH_RETRY_MS, PUSH_TRIES, PUSHES_A_BATCH},
    protocol::{Alert, Name, PersonId, Subscription},
};

/// One message for the platform to deliver.
#[derive(Clone, Debug, PartialEq)]
pub struct Push {
    pub subscription: Subscription,
    pub language: Option<String>,
    pub person: PersonId,
    /// The reader's own, since a phone may be shared.
    pub name: Option<Name>,
    pub room: Option<Name>,
    pub alert: Alert,
    pub until: Ms,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Pushed {
    Taken,
    /// The subscription will never work again.
    Ended,
    Failed,
}

impl Waiting {
    pub(super) fn is_spent(&self, now: Ms) -> bool {
        self.until <= now || (self.tries >= PUSH_TRIES && self.due_at <= now)
    }
}

pub(super) fn next_batch_at(phones: &Phones, calls: &Calls) -> Option<Ms> {
    let due_at = phones.all().flat_map(|phone| &phone.waiting).map(|waiting| waiting.due_at).min();
    Some(due_at?.max(calls.next_batch_at))
}

impl Caller<'_> {
    /// Those that are of use for the shortest time go first.
    pub(super) fn send_batch(&mut self) {
        let (roster, now) = (self.roster, self.now);
        if next_batch_at(self.phones, self.calls).is_none_or(|at| at > now) {
            return;
        }
        let mut due = Vec::new();
        for phone in self.phones.all() {
            let ready = phone.waiting.iter().enumerate().filter(|(_, one)| one.due_at <= now);
            due.extend(ready.map(|(index, one)| (one.until, phone.person, phone.browser, index)));
        }
        due.sort_unstable();
        for (until, person, browser, index) in due.into_iter().take(PUSHES_A_BATCH) {
            self.phones.each(
                |phone| (phone.person, phone.browser) == (person, browser),
                |phone| {
                    let waiting = &mut phone.waiting[index];
                    waiting.tries += 1;
                    waiting.due_at = now + PUSH_RETRY_MS * Ms::from(waiting.tries);
                    self.out.effects.pushes.push(Push {
                        subscription: phone.subscription.clone(),
                        language: phone.language.clone(),
                        person,
                        name: roster.people.name_of(person),
                        room: roster.hosting.room_name(),
                        alert: waiting.alert.clone(),
                        until,
                    });
                },
            );
        }
        // If no outcome comes by then, the room has restarted.
        self.calls.next_batch_at = now + PUSH_RETRY_MS;
    }

    pub fn finish_batch(&mut self, outcomes: &[(Push, Pushed)]) {
        for (push, outcome) in outcomes {
            let is_it = |one: &Waiting| (&one.alert, one.until) == (&push.alert, push.until);
            match outcome {
                Pushed::Taken => self.phones.each(
                    |phone| phone.person == push.person && phone.subscription == push.subscription,
                    |phone| phone.waiting.retain(|waiting| !is_it(waiting)),
                ),
                Pushed::Ended => {
                    self.phones.remove(|phone| phone.subscription == push.subscription)
                }
                Pushed::Failed => {}
            }
        }
        self.calls.next_batch_at = self.now + BETWEEN_BATCHES_MS;
    }
}
