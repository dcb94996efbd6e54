//! A time to meet, and what a phone is told while its page is closed.

use std::fmt;

use serde::{Deserialize, Serialize};

use super::{Name, PersonId, is_default};
use crate::limits::{self, Ms};

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct PlanView {
    /// Milliseconds from the Unix epoch.
    #[cfg_attr(test, ts(type = "number"))]
    pub at: Ms,
    /// The host's time zone, such as `Asia/Kolkata`.
    #[serde(default, skip_serializing_if = "is_default")]
    pub zone: Option<String>,
    pub coming: Vec<PersonId>,
}

/// As a browser's `PushSubscription.toJSON()` gives it. It is never sent on or logged.
#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Subscription {
    pub endpoint: String,
    pub keys: SubscriptionKeys,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct SubscriptionKeys {
    pub p256dh: String,
    pub auth: String,
}

impl Subscription {
    /// The keys are 65 and 16 bytes in base64url, which some browsers pad.
    pub fn is_well_formed(&self) -> bool {
        let is_key = |text: &str, length: usize| {
            let bare = text.trim_end_matches('=');
            let is_base64 = |byte: u8| byte.is_ascii_alphanumeric() || b"-_".contains(&byte);
            bare.len() == length && text.len() <= length + 2 && bare.bytes().all(is_base64)
        };
        let is_plain = |byte: u8| byte.is_ascii_graphic() && !b"\"\\".contains(&byte);
        self.endpoint.len() <= limits::ENDPOINT_BYTES
            && self.endpoint.bytes().all(is_plain)
            && is_key(&self.keys.p256dh, 87)
            && is_key(&self.keys.auth, 22)
    }
}

impl fmt::Debug for Subscription {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Subscription(secret)")
    }
}

/// What a phone is told. The service worker has a sentence for each kind, `alert.KIND`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "snake_case")]
pub enum Alert {
    Time,
    TimeChanged {
        at: Ms,
    },
    TimeCleared,
    Come {
        from: Name,
    },
    Next,
    /// They are first in the queue, and no game is on.
    Due,
    Game {
        from: Name,
    },
    SlowTurn {
        game: u32,
        from: Name,
    },
    SlowChallenge {
        game: u32,
        from: Name,
    },
    SlowResult {
        game: u32,
        from: Name,
    },
}

/// A newer alert replaces an older one of its topic.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Topic {
    Time,
    Come,
    Seat,
    SlowGame(u32),
}

impl Alert {
    pub fn topic(&self) -> Topic {
        match *self {
            Self::Time | Self::TimeChanged { .. } | Self::TimeCleared => Topic::Time,
            Self::Come { .. } => Topic::Come,
            Self::Next | Self::Due | Self::Game { .. } => Topic::Seat,
            Self::SlowTurn { game, .. }
            | Self::SlowChallenge { game, .. }
            | Self::SlowResult { game, .. } => Topic::SlowGame(game),
        }
    }
}
