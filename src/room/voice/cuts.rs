//! Cuts that have failed at the forwarding server. Someone who was removed could go on listening
//! there, so each is tried until it holds.

use std::collections::BTreeMap;

use crate::limits::{CUT_RETRY_MS, Ms};

#[derive(Clone, Default, PartialEq)]
pub(super) struct FailedCuts(BTreeMap<String, Retry>);

#[derive(Clone, Copy, PartialEq)]
struct Retry {
    wait_ms: Ms,
    /// `None` while a try is under way.
    due: Option<Ms>,
}

impl FailedCuts {
    pub fn note_failed(&mut self, session: &str, now: Ms) {
        let doubled = self.0.get(session).map_or(0, |retry| retry.wait_ms * 2);
        let wait_ms = doubled.clamp(*CUT_RETRY_MS.start(), *CUT_RETRY_MS.end());
        self.0.insert(session.into(), Retry { wait_ms, due: Some(now + wait_ms) });
    }

    pub fn note_held(&mut self, session: &str) {
        self.0.remove(session);
    }

    pub fn next_deadline(&self) -> Option<Ms> {
        self.0.values().filter_map(|retry| retry.due).min()
    }

    /// The sessions to try again now.
    pub fn take_due(&mut self, now: Ms) -> Vec<String> {
        let due = self.0.iter_mut().filter_map(|(session, retry)| {
            retry.due.take_if(|due| *due <= now).map(|_| session.clone())
        });
        due.collect()
    }
}
