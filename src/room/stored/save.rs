//! Saves by difference: whatever is not as it was.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;
use serde_json::{
    json,
    value::{RawValue, to_raw_value},
};

use super::{VERSION, attachment::Attachment, keys};
use crate::{
    limits::Ms,
    protocol::close,
    room::{
        ConnectionId, Effects, Record,
        rates::{Bucket, Throttle},
        state::State,
    },
};

/// What is stored beyond the state, or differs from it for having come from an older format.
#[derive(Default)]
pub struct Saver {
    /// The keys of an older format, which the next save replaces whole. Until then the room can
    /// still be opened by the release that wrote it.
    pub(super) old_keys: Vec<String>,
    pub(super) has_old_attachments: bool,
    /// Sockets whose attachments this release cannot read. They must reconnect.
    pub(super) unreadable_sockets: Vec<ConnectionId>,
    /// As the attachments have it.
    pub(super) needs_memory: bool,
}

impl Saver {
    pub fn save_records(
        &mut self,
        saved: &State,
        state: &State,
        throttle: &mut Throttle,
        now: Ms,
        effects: &mut Effects,
    ) {
        let mut writes = Writes::between(saved, state);
        if !writes.puts.is_empty() && !self.old_keys.is_empty() {
            writes = every_record(state);
            writes.deletes = std::mem::take(&mut self.old_keys);
            writes.deletes.retain(|old| writes.puts.iter().all(|(key, _)| key != old));
        }
        throttle.end_step(writes.puts.first().map(|(key, _)| key.as_str()), now);
        effects.delete = std::mem::take(&mut writes.deletes);
        effects.save = writes.seal(throttle);
    }

    pub fn save_attachments(
        &mut self,
        saved: &State,
        state: &State,
        needs_memory: bool,
        effects: &mut Effects,
    ) {
        for id in self.unreadable_sockets.drain(..) {
            effects.close.insert(0, (id, close::RECONNECT));
        }
        let needed_memory = std::mem::replace(&mut self.needs_memory, needs_memory);
        let are_old = std::mem::take(&mut self.has_old_attachments);
        let is_unchanged = state.presence == saved.presence
            && state.watchers == saved.watchers
            && state.voice == saved.voice
            && state.microphones == saved.microphones;
        if is_unchanged && needs_memory == needed_memory && !are_old {
            return;
        }
        let either = state.presence.connections().keys().chain(saved.presence.connections().keys());
        for id in either.copied().collect::<BTreeSet<_>>() {
            let attachment = Attachment::of(id, state, needs_memory);
            if are_old || attachment != Attachment::of(id, saved, needed_memory) {
                effects.attach.push((id, json!(attachment)));
            }
        }
    }
}

/// Every record that is not empty.
pub(super) fn every_record(state: &State) -> Writes {
    let empty = State::new(0, 0);
    let mut writes = Writes::between(&empty, state);
    let first_table = state.tables.get(Default::default());
    writes.puts.retain(|(key, _)| key != keys::HOSTING && *key != keys::table(first_table.id()));
    writes.put(keys::HOSTING, &state.hosting);
    writes.put(&keys::table(first_table.id()), first_table);
    writes
}

#[derive(Default)]
pub(super) struct Writes {
    puts: Vec<(String, Box<RawValue>)>,
    deletes: Vec<String>,
}

impl Writes {
    fn between(saved: &State, state: &State) -> Self {
        // Every field is named, so that a new subject cannot be left out unnoticed.
        let State {
            people,
            hosting,
            presence: _,
            outages,
            removals,
            claims,
            displays,
            tables,
            slow,
            seating,
            scores,
            sitting,
            podiums,
            plan,
            phones,
            calls,
            watchers: _,
            voice,
            microphones,
        } = state;
        let mut writes = Self::default();
        // First, so that a challenge is counted in a record that outlasts its game.
        let (lent, was_lent) = (tables.last_lent_number(), saved.tables.last_lent_number());
        writes.put_if_changed(keys::LAST_SLOW_NUMBER, &lent, &was_lent);
        if *people != saved.people {
            for page in people.pages_changed_since(&saved.people) {
                writes.put(&keys::people(page), &people.page(page));
            }
        }
        for table in tables.iter().filter(|table| tables.has_changed(table.id(), &saved.tables)) {
            writes.put(&keys::table(table.id()), table);
        }
        writes.put_if_changed(keys::HOSTING, hosting, &saved.hosting);
        writes.put_if_changed(keys::OUTAGES, outages, &saved.outages);
        writes.put_if_changed(keys::REMOVALS, removals, &saved.removals);
        writes.put_if_changed(keys::CLAIMS, claims, &saved.claims);
        writes.put_if_changed(keys::DISPLAYS, displays, &saved.displays);
        writes.put_if_changed(keys::SEATING, seating, &saved.seating);
        writes.put_if_changed(keys::SCORES, scores, &saved.scores);
        writes.put_if_changed(keys::SITTING, sitting, &saved.sitting);
        writes.put_if_changed(keys::PLAN, plan, &saved.plan);
        writes.put_if_changed(keys::CALLS, calls, &saved.calls);
        for (number, page) in phones.pages().iter().enumerate() {
            if saved.phones.pages().get(number) != Some(page) {
                writes.put(&keys::phones(number), page);
            }
        }
        if !voice.stores_the_same_as(&saved.voice) {
            writes.put(keys::VOICE, voice);
        }
        if !microphones.stores_the_same_as(&saved.microphones) {
            writes.put(keys::MICROPHONES, microphones);
        }
        writes.put_each(keys::podium, podiums.by_number(), saved.podiums.by_number());
        if *slow != saved.slow {
            writes.put_each(keys::slow_game, slow.by_number(), saved.slow.by_number());
        }
        writes
    }

    /// For things that have a record each.
    fn put_each<T: PartialEq + Serialize>(
        &mut self,
        key: fn(u32) -> String,
        kept: &BTreeMap<u32, T>,
        had: &BTreeMap<u32, T>,
    ) {
        for (&number, one) in kept.iter().filter(|&(number, one)| had.get(number) != Some(one)) {
            self.put(&key(number), one);
        }
        self.deletes.extend(had.keys().filter(|one| !kept.contains_key(one)).map(|&one| key(one)));
    }

    fn put_if_changed<T: PartialEq + Serialize>(&mut self, key: &str, state: &T, saved: &T) {
        if state != saved {
            self.put(key, state);
        }
    }

    fn put(&mut self, key: &str, state: &impl Serialize) {
        self.puts.push((
            key.into(),
            to_raw_value(state).expect("every key of a subject is text or a number"),
        ));
    }

    pub fn seal(self, throttle: &Throttle) -> Vec<Record> {
        #[derive(Serialize)]
        struct Envelope {
            v: u32,
            state: Box<RawValue>,
            spent: Vec<Bucket>,
        }
        let seal = |(key, state): (String, _)| {
            let envelope = Envelope { v: VERSION, state, spent: throttle.saved_in(&key) };
            Record { key, json: serde_json::to_string(&envelope).expect("an envelope has no map") }
        };
        self.puts.into_iter().map(seal).collect()
    }
}
