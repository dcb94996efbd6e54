//! The browsers that have asked to be told, each with what it has yet to be told.

use serde::{Deserialize, Serialize};

use super::Prospect;
use crate::{
    limits::{ALERTS_A_PHONE, LANGUAGE_BYTES, Ms, PHONES, PHONES_A_RECORD},
    protocol::{Alert, PersonId, Refusal, Subscription},
    room::{
        ids::Tab,
        outcome::{Outcome, require},
        shared::Shared,
    },
};

/// One record.
pub type PhonePage = Shared<Vec<Phone>>;

/// A page is never taken away, so its number is its place in the list.
#[derive(Clone, Default, PartialEq)]
pub struct Phones(Vec<PhonePage>);

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Phone {
    pub(super) person: PersonId,
    pub(super) browser: u32,
    pub(super) subscription: Subscription,
    pub(super) language: Option<String>,
    /// When it was last told to come and play.
    pub(super) called_at: Ms,
    /// The last that it was told of.
    #[serde(rename = "place")]
    pub(super) prospect: Option<Prospect>,
    /// Oldest first.
    pub(super) waiting: Vec<Waiting>,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Waiting {
    pub alert: Alert,
    /// It is of no use after this.
    pub until: Ms,
    pub due_at: Ms,
    pub tries: u8,
}

impl Phone {
    fn is_of(&self, tab: Tab) -> bool {
        (self.person, self.browser) == (tab.person, tab.browser)
    }

    pub(super) fn add(&mut self, alert: &Alert, now: Ms, until: Ms) {
        self.waiting.retain(|older| older.alert.topic() != alert.topic());
        self.waiting.push(Waiting { alert: alert.clone(), until, due_at: now, tries: 0 });
        if self.waiting.len() > ALERTS_A_PHONE {
            self.waiting.remove(0);
        }
    }
}

impl From<Vec<PhonePage>> for Phones {
    fn from(pages: Vec<PhonePage>) -> Self {
        Self(pages)
    }
}

impl Phones {
    pub fn pages(&self) -> &[PhonePage] {
        &self.0
    }

    pub(super) fn all(&self) -> impl Iterator<Item = &Phone> {
        self.0.iter().flat_map(|page| page.iter())
    }

    pub fn includes(&self, tab: Tab) -> bool {
        self.all().any(|phone| phone.is_of(tab))
    }

    /// It copies only the pages that hold a wanted phone.
    pub(super) fn each(
        &mut self,
        is_wanted: impl Fn(&Phone) -> bool,
        mut change: impl FnMut(&mut Phone),
    ) {
        for page in self.0.iter_mut().filter(|page| page.iter().any(&is_wanted)) {
            page.iter_mut().filter(|phone| is_wanted(phone)).for_each(&mut change);
        }
    }

    pub(super) fn remove(&mut self, is_unwanted: impl Fn(&Phone) -> bool) {
        for page in self.0.iter_mut().filter(|page| page.iter().any(&is_unwanted)) {
            page.retain(|phone| !is_unwanted(phone));
        }
    }

    pub fn unsubscribe(&mut self, tab: Tab) {
        self.remove(|phone| phone.is_of(tab));
    }

    /// `is_known_service` is whether the platform would post to its endpoint.
    pub fn subscribe(
        &mut self,
        tab: Tab,
        subscription: &Subscription,
        language: Option<&str>,
        is_known_service: bool,
    ) -> Outcome {
        require(is_known_service && subscription.is_well_formed(), Refusal::CannotPush)?;
        require(language.is_none_or(|tag| tag.len() <= LANGUAGE_BYTES), Refusal::BadMessage)?;
        let language = language.map(str::to_owned);
        if self.includes(tab) {
            self.each(
                |phone| phone.is_of(tab),
                |phone| {
                    (phone.subscription, phone.language) = (subscription.clone(), language.clone())
                },
            );
            return Ok(());
        }
        self.make_place_for(tab.person)?;
        let phone = Phone {
            person: tab.person,
            browser: tab.browser,
            subscription: subscription.clone(),
            language,
            called_at: 0,
            prospect: None,
            waiting: Vec::new(),
        };
        match self.0.iter_mut().find(|page| page.len() < PHONES_A_RECORD) {
            Some(page) => page.push(phone),
            None => self.0.push(vec![phone].into()),
        }
        Ok(())
    }

    /// The latest comer gives way, so that a flood of new people shuts no regular out.
    fn make_place_for(&mut self, person: PersonId) -> Outcome {
        if self.all().count() >= PHONES {
            let latest = self.all().map(|phone| (phone.person, phone.browser)).max();
            let latest = latest.filter(|&(later, _)| later > person).ok_or(Refusal::CannotPush)?;
            self.remove(|phone| (phone.person, phone.browser) == latest);
        }
        Ok(())
    }
}
