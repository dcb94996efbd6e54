//! A Durable Object's key-value storage and its one alarm.
//!
//! With no `await` between them, a step's writes are one transaction, and the runtime holds its
//! sends until that is durable.

use worker::{Result, State, wasm_bindgen_futures::JsFuture};

use super::js::{self, ObjectState};
use crate::{
    limits::Ms,
    room::{Record, Records},
};

pub struct Storage {
    asynchronous: worker::Storage,
    synchronous: js::Storage,
    records: js::Kv,
}

impl Storage {
    pub fn new(state: &State) -> Self {
        let synchronous = ObjectState::of(state).storage();
        Self { asynchronous: state.storage(), records: synchronous.kv(), synchronous }
    }

    /// Each record's JSON, by its key.
    pub fn read_all(&self) -> Result<Records> {
        Ok(self.records.entries()?)
    }

    /// Does all of it or none. Outside a transaction, a `put` that throws leaves the earlier ones saved.
    pub fn save(&self, records: &[Record], deleted: &[String]) -> Result<()> {
        let mut write = || {
            records.iter().try_for_each(|record| self.records.put(&record.key, &record.json))?;
            deleted.iter().try_for_each(|key| self.records.delete(key))
        };
        let is_many = records.len() + deleted.len() > 1;
        Ok(if is_many { self.synchronous.transaction(&mut write) } else { write() }?)
    }

    /// When the alarm is set for. While its own handler runs, that is `None`.
    pub async fn alarm(&self) -> Result<Option<Ms>> {
        Ok(self.asynchronous.get_alarm().await?.map(i64::unsigned_abs))
    }

    /// Takes effect at once, in the same transaction as `save`; the future only reports failure.
    pub fn set_alarm(&self, at: Ms) -> Result<JsFuture> {
        Ok(self.synchronous.set_alarm(at)?)
    }

    pub async fn delete_everything(&self) -> Result<()> {
        self.asynchronous.delete_alarm().await?;
        self.asynchronous.delete_all().await
    }
}
