//! Telling a forwarding server that carries no sound from a speaker whose phone has died. Listeners
//! see the same in both. So every feed is ended, and only a page that is alive offers its own again.

use std::collections::BTreeMap;

use crate::{
    limits::{Ms, NO_SOUND_MS, PEOPLE_IN_VOICE},
    protocol::PersonId,
};

#[derive(Clone, Default, PartialEq)]
pub(super) struct NoSound {
    /// When each last said that they get nothing.
    reports: BTreeMap<PersonId, Ms>,
    /// Set once the feeds have been ended: when each speaker first offered theirs again.
    offered_again: Option<BTreeMap<PersonId, Ms>>,
}

pub(super) enum Remedy {
    EndFeeds,
    FallBack,
}

impl NoSound {
    /// A remedy takes reports from half of the `members`, so that one bad network changes nothing for the rest.
    pub fn report(&mut self, from: PersonId, members: usize, now: Ms) -> Option<Remedy> {
        self.reports.retain(|_, &mut at| now < at + NO_SOUND_MS);
        if self.reports.len() * 2 < members {
            self.offered_again = None;
        }
        self.reports.insert(from, now);
        if self.reports.len() * 2 < members {
            return None;
        }
        let Some(offered_again) = &self.offered_again else {
            self.offered_again = Some(BTreeMap::new());
            return Some(Remedy::EndFeeds);
        };
        let is_unheard =
            |&(&speaker, &since): &(&PersonId, &Ms)| speaker != from && now >= since + NO_SOUND_MS;
        // Falling back puts most of a crowd out of voice, which one silent feed must not bring about.
        let enough = if members > PEOPLE_IN_VOICE { 2 } else { 1 };
        (offered_again.iter().filter(is_unheard).count() >= enough).then_some(Remedy::FallBack)
    }

    pub fn note_offer(&mut self, speaker: PersonId, now: Ms) {
        if let Some(offered_again) = &mut self.offered_again {
            offered_again.entry(speaker).or_insert(now);
        }
    }
}
