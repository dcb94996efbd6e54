//! People as they are stored: each on one of a fixed number of pages. With one record, a newcomer
//! would write everyone; with one each, waking would read hundreds of rows.

use std::collections::BTreeSet;

use serde::{Deserialize, Serialize};

use super::{People, Person};
use crate::{limits::Ms, protocol::PersonId, room::shared::Shared};

/// It is part of the stored format.
pub const PAGES: u32 = 32;

#[derive(Serialize, Deserialize)]
pub struct Page {
    people: Vec<Shared<Person>>,
    /// These two only grow, so the highest on any page is the true one.
    people_ever: u32,
    used_at: Ms,
}

fn page_of(person: PersonId) -> u32 {
    person.0 % PAGES
}

impl People {
    pub fn page(&self, page: u32) -> Page {
        let people = self.people.values().filter(|person| page_of(person.id) == page);
        Page {
            people: people.cloned().collect(),
            people_ever: self.people_ever,
            used_at: self.used_at,
        }
    }

    pub fn pages_changed_since(&self, saved: &Self) -> BTreeSet<u32> {
        let everyone = self.people.keys().chain(saved.people.keys());
        let changed = everyone.filter(|id| self.people.get(id) != saved.people.get(id));
        let mut pages: BTreeSet<_> = changed.copied().map(page_of).collect();
        if pages.is_empty() && self != saved {
            // Only a counter changed, and any page can carry that.
            pages.insert(0);
        }
        pages
    }
}

impl FromIterator<Page> for People {
    fn from_iter<I: IntoIterator<Item = Page>>(pages: I) -> Self {
        let mut all = Self::default();
        for page in pages {
            all.people.extend(page.people.into_iter().map(|person| (person.id, person)));
            all.people_ever = all.people_ever.max(page.people_ever);
            all.note_use(page.used_at);
        }
        all
    }
}
