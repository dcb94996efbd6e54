//! Who belongs to the room, who is here now, and who is host. It knows no table and no points.

mod browsers;
mod claims;
mod forgetting;
mod hosting;
mod pages;
mod removals;
#[cfg(test)]
mod tests;
pub use claims::{Claim, Claims};
pub use form::{Endpoint, News, Person, Tab};
pub use hosting::Hosting;
pub use removals::Removals;

use std::cmp::Reverse;

use super::{
    ConnectionId,
    outcome::{Outcome, require},
    shared::Shared,
    stored::form,
};
use crate::{
    limits::{CONNECTIONS_A_PERSON, FACES, Ms, NEWS_A_PERSON},
    protocol::{Name, PersonId, Refusal, Token},
};

#[derive(Clone, Default, PartialEq)]
pub struct People {
    /// In id order, which is the order in which they first came.
    people: Vec<Shared<Person>>,
    /// In the order of their connections' ids.
    tabs: Vec<Tab>,
    people_ever: u32,
    used_at: Ms,
}

impl Person {
    pub fn is_claimable(&self) -> bool {
        !self.online && !self.removed
    }
}

impl People {
    pub fn new(now: Ms) -> Self {
        Self { used_at: now, ..Self::default() }
    }

    pub fn all(&self) -> impl Iterator<Item = &Person> {
        self.people.iter().map(|person| &**person)
    }

    pub fn online(&self) -> impl Iterator<Item = &Person> {
        self.all().filter(|person| person.online)
    }

    pub fn get(&self, id: PersonId) -> Option<&Person> {
        Some(&self.people[self.index_of(id)?])
    }

    fn get_mut(&mut self, id: PersonId) -> Option<&mut Person> {
        let index = self.index_of(id)?;
        Some(&mut self.people[index])
    }

    fn index_of(&self, id: PersonId) -> Option<usize> {
        self.people.binary_search_by_key(&id, |person| person.id).ok()
    }

    pub fn is_online(&self, id: PersonId) -> bool {
        self.get(id).is_some_and(|person| person.online)
    }

    /// The absent people whom someone of this name might be.
    pub fn claimable_namesakes(&self, name: &Name) -> impl Iterator<Item = &Person> {
        self.all().filter(|person| person.is_claimable() && person.name.reads_like(name))
    }

    pub fn tabs(&self) -> &[Tab] {
        &self.tabs
    }

    pub fn tab(&self, connection: ConnectionId) -> Option<&Tab> {
        let index = self.tabs.binary_search_by_key(&connection, |tab| tab.connection).ok()?;
        Some(&self.tabs[index])
    }

    pub fn tabs_of(&self, person: PersonId) -> Vec<Tab> {
        self.tabs.iter().filter(|tab| tab.person == person).copied().collect()
    }

    /// When someone was last known to be connected.
    pub fn used_at(&self) -> Ms {
        self.used_at
    }

    pub fn note_use(&mut self, at: Ms) {
        self.used_at = self.used_at.max(at);
    }

    pub fn add(&mut self, token: Token, name: Name, now: Ms) -> PersonId {
        self.people_ever += 1;
        let id = PersonId(self.people_ever);
        let person = Person {
            id,
            name,
            face: None,
            browsers: Vec::new(),
            browsers_ever: 0,
            first_came: now,
            online: false,
            since: now,
            removed: false,
            news: Vec::new(),
        };
        self.people.push(person.into());
        self.add_browser(id, token, None, now);
        id
    }

    fn edit(&mut self, id: PersonId, change: impl FnOnce(&mut Person)) {
        if let Some(person) = self.get_mut(id) {
            change(person);
        }
    }

    pub fn rename(&mut self, id: PersonId, name: Name) {
        self.edit(id, |person| person.name = name);
    }

    pub fn choose_face(&mut self, id: PersonId, face: u8) -> Outcome {
        require(face < FACES, Refusal::BadMessage)?;
        self.edit(id, |person| person.face = Some(face));
        Ok(())
    }

    /// Returns their tokens.
    pub fn set_removed(&mut self, id: PersonId, removed: bool) -> Vec<Token> {
        let Some(person) = self.get_mut(id) else { return Vec::new() };
        person.removed = removed;
        person.browsers.iter_mut().for_each(|browser| browser.passes.clear());
        person.browsers.iter().map(|browser| browser.token.clone()).collect()
    }

    pub fn add_news(&mut self, id: PersonId, news: News) {
        self.edit(id, |person| {
            person.news.push(news);
            if person.news.len() > NEWS_A_PERSON {
                person.news.remove(0);
            }
        });
    }

    pub fn clear_news(&mut self, id: PersonId) {
        self.edit(id, |person| person.news.clear());
    }

    /// Returns another of their tabs to close, if they now have too many. It is the oldest of the
    /// browser that has the most, so that one browser cannot keep another out.
    pub fn open_tab(&mut self, tab: Tab) -> Option<ConnectionId> {
        let index = self.tabs.partition_point(|open| open.connection < tab.connection);
        self.tabs.insert(index, tab);
        self.set_online(tab.person, true, tab.since);
        self.note_use(tab.since);
        self.note_browser_use(&tab, tab.since);
        let tabs = self.tabs_of(tab.person);
        let in_browser =
            |one: &Tab| tabs.iter().filter(|other| other.browser == one.browser).count();
        let others =
            tabs.iter().filter(|other| **other != tab && tabs.len() > CONNECTIONS_A_PERSON);
        others
            .min_by_key(|other| (Reverse(in_browser(other)), other.since))
            .map(|tab| tab.connection)
    }

    /// Returns the person, if that was their last tab.
    pub fn close_tab(
        &mut self,
        connection: ConnectionId,
        heard_at: Ms,
        now: Ms,
    ) -> Option<PersonId> {
        let tab @ Tab { person, .. } = *self.tab(connection)?;
        self.note_browser_use(&tab, heard_at);
        self.tabs.retain(|tab| tab.connection != connection);
        self.note_use(heard_at);
        let was_last = self.tabs.iter().all(|tab| tab.person != person);
        self.set_online(person, !was_last, now);
        was_last.then_some(person)
    }

    fn set_online(&mut self, id: PersonId, online: bool, now: Ms) {
        if let Some(person) = self.get_mut(id).filter(|person| person.online != online) {
            (person.online, person.since) = (online, now);
        }
    }
}
