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

impl People {
    /// For a newcomer. Pages stay level whoever is forgotten, so none can outgrow its record.
    pub(super) fn emptiest_page(&self, newcomer: PersonId) -> u32 {
        let in_turn = (0..PAGES).map(|offset| (newcomer.0 % PAGES + offset) % PAGES);
        in_turn
            .min_by_key(|&page| self.all().filter(|person| person.page == page).count())
            .unwrap_or(0)
    }

    pub fn page(&self, page: u32) -> Page {
        let people = self.people.values().filter(|person| person.page == page);
        Page {
            people: people.cloned().collect(),
            people_ever: self.people_ever,
            used_at: self.used_at,
        }
    }

    pub fn pages_changed_since(&self, saved: &Self) -> BTreeSet<u32> {
        let everyone = self.all().chain(saved.all());
        let changed = everyone.filter(|one| self.people.get(&one.id) != saved.people.get(&one.id));
        let mut pages: BTreeSet<_> = changed.map(|person| person.page).collect();
        if pages.is_empty() && self != saved {
            // Only a counter changed, and any page can carry that.
            pages.insert(0);
        }
        pages
    }
}

impl FromIterator<(u32, Page)> for People {
    fn from_iter<I: IntoIterator<Item = (u32, Page)>>(pages: I) -> Self {
        let mut all = Self::default();
        for (number, page) in pages {
            for mut person in page.people {
                person.page = number;
                all.people.insert(person.id, person);
            }
            all.people_ever = all.people_ever.max(page.people_ever);
            all.note_use(page.used_at);
        }
        all
    }
}
