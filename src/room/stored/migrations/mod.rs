//! Each migration turns the records and attachments of one released format into those of the next.
//! They work on JSON values, so no old format needs a copy of the types. Rate limits start afresh.

mod from_1;
mod from_2;

use std::collections::BTreeMap;

use serde_json::{Map, Value, json};

use super::{Unreadable, VERSION, keys};
use crate::room::{Attachments, Records};

type Migration = fn(Stored) -> Result<Stored, Unreadable>;

/// Oldest first.
pub const ALL: &[Migration] = &[from_1::migrate, from_2::migrate];

/// A room in some format.
pub struct Stored {
    pub version: u32,
    /// Each is an object.
    records: BTreeMap<String, Value>,
    pub attachments: Attachments,
}

impl Stored {
    pub fn parse(texts: &Records, attachments: Attachments) -> Result<Self, Unreadable> {
        let mut records = BTreeMap::new();
        for (key, text) in texts {
            let record: Map<_, _> =
                serde_json::from_str(text).map_err(|_| Unreadable::damaged(key, "."))?;
            match record.get("v").and_then(Value::as_u64) {
                Some(version) if version > VERSION.into() => {
                    return Err(Unreadable::Newer { version });
                }
                Some(1..) => records.insert(key.clone(), Value::from(record)),
                _ => return Err(Unreadable::damaged(key, "v")),
            };
        }
        let version = records.get(keys::HOSTING).and_then(|record| record["v"].as_u64());
        let version = version.ok_or_else(|| Unreadable::damaged(keys::HOSTING, "."))? as u32;
        Ok(Self { version, records, attachments })
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.records.keys().map(String::as_str)
    }

    pub fn take_record(&mut self, key: &str) -> Result<Option<Value>, Unreadable> {
        match self.records.remove(key) {
            Some(record) if record["v"] != self.version => Err(Unreadable::damaged(key, "v")),
            record => Ok(record),
        }
    }

    /// The next format, with the same attachments and no record yet.
    fn next(&mut self) -> Self {
        let (version, mut attachments) = (self.version + 1, std::mem::take(&mut self.attachments));
        // Attachments are rewritten before records are, so some may be in a later format already.
        for attachment in attachments.values_mut().filter(|one| one["v"] == self.version) {
            attachment["v"] = version.into();
        }
        Self { version, records: BTreeMap::new(), attachments }
    }

    /// A record's state.
    fn take(&mut self, key: &str) -> Result<Option<Value>, Unreadable> {
        Ok(self.take_record(key)?.map(|mut record| record["state"].take()))
    }

    fn take_required(&mut self, key: &str) -> Result<Value, Unreadable> {
        self.take(key)?.ok_or_else(|| Unreadable::damaged(key, "."))
    }

    fn put(&mut self, key: &str, state: Value) {
        self.records.insert(key.into(), json!({"v": self.version, "state": state}));
    }

    /// Carries over every record that the migration has not taken.
    fn keep_the_rest_of(mut self, mut old: Self) -> Result<Self, Unreadable> {
        while let Some(key) = old.records.keys().next().cloned() {
            self.put(&key, old.take_required(&key)?);
        }
        Ok(self)
    }
}

/// A list in the state of the record with this key. One that is missing is never taken for empty.
fn list<'a>(key: &str, object: &'a Value, field: &str) -> Result<&'a [Value], Unreadable> {
    object[field].as_array().map(Vec::as_slice).ok_or_else(|| Unreadable::damaged(key, field))
}

/// A copy of an object without the `dropped` fields, and with those of `added`.
fn edited(object: &Value, dropped: &[&str], added: Value) -> Value {
    let fields = |value: &Value| value.as_object().cloned().unwrap_or_default();
    let kept = fields(object).into_iter().filter(|(name, _)| !dropped.contains(&name.as_str()));
    kept.chain(fields(&added)).collect()
}
