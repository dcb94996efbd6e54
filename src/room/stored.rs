//! The stored form: two JSON records, each `{"v":1,"state":…}`.
//!
//! Every later release must open what this one wrote. Give a new field `#[serde(default)]`; for
//! any other change, raise `VERSION` and migrate in `decode`.

use serde::{Deserialize, Serialize, de::DeserializeOwned};

use super::State;
use crate::protocol::to_json;

const VERSION: u32 = 1;
const TABLE: &str = "table";
const MANDLI: &str = "mandli";

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Record {
    pub key: &'static str,
    pub json: String,
}

/// Such a room is refused and left as it is, for a release that can read it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Unreadable {
    Newer { version: u32 },
    Damaged { key: &'static str },
}

#[derive(Serialize, Deserialize)]
struct Envelope<T> {
    v: u32,
    state: T,
}

impl State {
    pub fn read(read: impl Fn(&str) -> Option<String>) -> Result<Option<Self>, Unreadable> {
        match (read(TABLE), read(MANDLI)) {
            (None, None) => Ok(None),
            (table, mandli) => {
                Ok(Some(Self { table: decode(TABLE, table)?, mandli: decode(MANDLI, mandli)? }))
            }
        }
    }

    pub fn records_changed_since(&self, saved: Option<&Self>) -> Vec<Record> {
        let mut records = Vec::new();
        if saved.is_none_or(|saved| saved.table != self.table) {
            records.push(encode(TABLE, &self.table));
        }
        if saved.is_none_or(|saved| saved.mandli != self.mandli) {
            records.push(encode(MANDLI, &self.mandli));
        }
        records
    }
}

fn encode(key: &'static str, state: &impl Serialize) -> Record {
    Record { key, json: to_json(&Envelope { v: VERSION, state }) }
}

fn decode<T: DeserializeOwned>(key: &'static str, json: Option<String>) -> Result<T, Unreadable> {
    #[derive(Deserialize)]
    struct Header {
        v: u32,
    }

    let json = json.unwrap_or_default();
    if let Ok(Envelope { v: VERSION, state }) = serde_json::from_str(&json) {
        return Ok(state);
    }
    Err(match serde_json::from_str(&json) {
        Ok(Header { v }) if v > VERSION => Unreadable::Newer { version: v },
        _ => Unreadable::Damaged { key },
    })
}
