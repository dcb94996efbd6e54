//! People as they are stored: each on one of a fixed number of pages, with their tabs.

use super::People;
use crate::{
    protocol::PersonId,
    room::stored::{PEOPLE_PAGES, form::PeoplePage},
};

fn page_of(person: PersonId) -> usize {
    person.0 as usize % PEOPLE_PAGES
}

impl People {
    pub fn stored_page(&self, page: usize) -> PeoplePage {
        PeoplePage {
            people: self.all().filter(|person| page_of(person.id) == page).cloned().collect(),
            tabs: self.tabs.iter().filter(|tab| page_of(tab.person) == page).copied().collect(),
            people_ever: self.people_ever,
            used_at: self.used_at,
        }
    }

    /// A page may be listed more than once.
    pub fn pages_changed_since(&self, saved: &Self) -> Vec<usize> {
        let mut pages = Vec::new();
        for (these, those) in [(self, saved), (saved, self)] {
            for person in &these.people {
                if those.index_of(person.id).is_none_or(|index| those.people[index] != *person) {
                    pages.push(page_of(person.id));
                }
            }
            let tabs = these.tabs.iter().filter(|tab| those.tab(tab.connection) != Some(tab));
            pages.extend(tabs.map(|tab| page_of(tab.person)));
        }
        if pages.is_empty() && self != saved {
            // Only a counter changed, and any page can carry that.
            pages.push(0);
        }
        pages
    }
}

impl From<Vec<PeoplePage>> for People {
    fn from(pages: Vec<PeoplePage>) -> Self {
        let mut all = Self::default();
        for page in pages {
            for person in page.people {
                let index = all.people.partition_point(|other| other.id < person.id);
                all.people.insert(index, person.into());
            }
            for tab in page.tabs {
                let index = all.tabs.partition_point(|other| other.connection < tab.connection);
                all.tabs.insert(index, tab);
            }
            all.people_ever = all.people_ever.max(page.people_ever);
            all.note_use(page.used_at);
        }
        all
    }
}
