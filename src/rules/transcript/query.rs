//! What a record says besides its moves, as in `end=resign&winner=safed&auto=3-17`. Every part is
//! optional, and one that is not known is ignored.

use serde::{
    Deserialize,
    de::{IntoDeserializer, value},
};

use crate::rules::{Ending, Record};

pub fn write(record: &Record) -> String {
    let ending = record.ending;
    let plies: Vec<String> = record.auto_plies.iter().map(u32::to_string).collect();
    let parts = [
        ending.map(|ending| format!("end={:?}", ending.reason)),
        ending.and_then(|ending| ending.winner).map(|winner| format!("winner={winner:?}")),
        (!plies.is_empty()).then(|| format!("auto={}", plies.join("-"))),
    ];
    parts.into_iter().flatten().collect::<Vec<_>>().join("&").to_ascii_lowercase()
}

/// `None` if a part cannot be read.
pub fn read_into(record: &mut Record, query: &str) -> Option<()> {
    let value = |key: &str| query.split('&').find_map(|part| part.strip_prefix(key));
    if let Some(reason) = value("end=") {
        let winner = value("winner=").map_or(Some(None), |winner| named(winner).map(Some))?;
        record.ending = Some(Ending { reason: named(reason)?, winner });
    }
    if let Some(plies) = value("auto=") {
        record.auto_plies = plies.split('-').map(|ply| ply.parse().ok()).collect::<Option<_>>()?;
    }
    Some(())
}

fn named<'a, T: Deserialize<'a>>(name: &'a str) -> Option<T> {
    T::deserialize(IntoDeserializer::<value::Error>::into_deserializer(name)).ok()
}
