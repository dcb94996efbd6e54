//! Who belongs to the room, who is here now, and who is host. It knows no table and no points.

mod claims;
mod hosting;
mod pages;
mod removals;
pub use claims::{Claim, Claims};
pub use form::{Person, Tab};
pub use hosting::Hosting;
pub use removals::Removals;

use super::{ConnectionId, shared::Shared, stored::form};
use crate::{
    limits::{CONNECTIONS_A_PERSON, Ms, REMEMBERED_WITH_POINTS, REMEMBERED_WITHOUT_POINTS},
    protocol::{Name, PersonId, Token},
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

    pub fn holder_of(&self, token: &Token) -> Option<PersonId> {
        self.all().find(|person| person.token.as_ref() == Some(token)).map(|person| person.id)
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
        let (id, token) = (PersonId(self.people_ever), Some(token));
        let person =
            Person { id, token, name, first_came: now, online: false, since: now, removed: false };
        self.people.push(person.into());
        id
    }

    pub fn rename(&mut self, id: PersonId, name: Name) {
        if let Some(person) = self.get_mut(id) {
            person.name = name;
        }
    }

    /// Returns the token that they had.
    pub fn replace_token(&mut self, id: PersonId, token: Option<Token>) -> Option<Token> {
        std::mem::replace(&mut self.get_mut(id)?.token, token)
    }

    pub fn mark_removed(&mut self, id: PersonId) {
        if let Some(person) = self.get_mut(id) {
            person.removed = true;
        }
    }

    /// Returns their oldest other tab, if they now have too many.
    pub fn open_tab(&mut self, tab: Tab) -> Option<ConnectionId> {
        let others = self.tabs_of(tab.person);
        let index = self.tabs.partition_point(|open| open.connection < tab.connection);
        self.tabs.insert(index, tab);
        self.set_online(tab.person, true, tab.since);
        self.note_use(tab.since);
        let oldest = others.iter().min_by_key(|tab| tab.since).map(|tab| tab.connection);
        oldest.filter(|_| others.len() >= CONNECTIONS_A_PERSON)
    }

    /// Returns the person, if that was their last tab.
    pub fn close_tab(
        &mut self,
        connection: ConnectionId,
        heard_at: Ms,
        now: Ms,
    ) -> Option<PersonId> {
        let person = self.tab(connection)?.person;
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

    /// Someone whom the room must forget to stay bounded. Those with points and those without are
    /// counted apart, so that passers-by never push out anyone with points. `points_if_unused`
    /// gives `None` for a person who must be kept.
    pub fn surplus(&self, points_if_unused: &dyn Fn(PersonId) -> Option<u32>) -> Option<PersonId> {
        let pools = [(false, REMEMBERED_WITHOUT_POINTS), (true, REMEMBERED_WITH_POINTS)];
        pools.into_iter().find_map(|(with_points, most)| {
            let is_in_pool = |person: &&Person| {
                points_if_unused(person.id).is_some_and(|points| (points > 0) == with_points)
            };
            let pool: Vec<_> = self.all().filter(is_in_pool).collect();
            let longest_absent = pool.iter().min_by_key(|person| person.since)?;
            (pool.len() > most).then_some(longest_absent.id)
        })
    }

    pub fn forget(&mut self, id: PersonId) {
        self.people.retain(|person| person.id != id);
    }
}
