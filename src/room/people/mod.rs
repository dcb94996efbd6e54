//! Who belongs to the room, their browsers, and who is host. It knows no table and no points.

mod browsers;
mod forgetting;
mod hosting;
mod pages;
mod roster;
#[cfg(test)]
mod tests;

pub use hosting::Hosting;
pub use pages::{PAGES, Page};
pub use roster::{Engagement, Roster};

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    outcome::{Outcome, require},
    shared::Shared,
};
use crate::{
    limits::{FACES, Ms, NEWS_A_PERSON, ROOM_LIFE_MS, UNPLAYED_ROOM_LIFE_MS},
    protocol::{GameResult, Name, News, PersonId, Refusal, Token, is_default},
};
use browsers::Browser;

#[derive(Clone, Default, PartialEq)]
pub struct People {
    /// Ids are given in the order in which people first come.
    people: BTreeMap<PersonId, Shared<Person>>,
    people_ever: u32,
    /// The room's life is counted from then. It is no earlier than anyone was last connected.
    used_at: Ms,
}

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub struct Person {
    id: PersonId,
    name: Name,
    #[serde(default, skip_serializing_if = "is_default")]
    face: Option<u8>,
    /// Earliest first.
    browsers: Vec<Browser>,
    browsers_ever: u32,
    first_came: Ms,
    #[serde(default, skip_serializing_if = "is_default")]
    removal: Option<Removal>,
    /// They have said yes or no to keeping a spare key.
    #[serde(default, skip_serializing_if = "is_default")]
    decided_on_spare_key: bool,
    /// Oldest first.
    #[serde(default, skip_serializing_if = "is_default")]
    news: Vec<News>,
    /// The page that stores this person, which is in the record's key.
    #[serde(skip)]
    page: u32,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Removal {
    ByHost,
    ByStandIn,
}

impl Person {
    pub fn id(&self) -> PersonId {
        self.id
    }

    pub fn name(&self) -> &Name {
        &self.name
    }

    pub fn face(&self) -> Option<u8> {
        self.face
    }

    pub fn is_removed(&self) -> bool {
        self.removal.is_some()
    }

    pub fn news(&self) -> &[News] {
        &self.news
    }
}

impl People {
    pub fn new(now: Ms) -> Self {
        Self { used_at: now, ..Self::default() }
    }

    /// In the order in which they first came.
    pub fn all(&self) -> impl Iterator<Item = &Person> {
        self.people.values().map(|person| &**person)
    }

    pub fn get(&self, id: PersonId) -> Option<&Person> {
        self.people.get(&id).map(|person| &**person)
    }

    pub fn is_removed(&self, id: PersonId) -> bool {
        self.get(id).is_some_and(Person::is_removed)
    }

    pub fn name_of(&self, id: PersonId) -> Option<Name> {
        Some(self.get(id)?.name.clone())
    }

    fn get_mut(&mut self, id: PersonId) -> Option<&mut Person> {
        self.people.get_mut(&id).map(|person| &mut **person)
    }

    fn edit(&mut self, id: PersonId, change: impl FnOnce(&mut Person)) {
        if let Some(person) = self.get_mut(id) {
            change(person);
        }
    }

    fn note_use(&mut self, at: Ms) {
        self.used_at = self.used_at.max(at);
    }

    /// When the room is deleted, unless someone is connected then.
    pub fn room_expires_at(&self, busy_until: Ms, has_been_played_in: bool) -> Ms {
        self.used_at.max(busy_until)
            + if has_been_played_in { ROOM_LIFE_MS } else { UNPLAYED_ROOM_LIFE_MS }
    }

    /// For when `room_expires_at` has come. Says whether the room's life is over.
    pub fn expire_room(&mut self, is_anyone_online: bool, now: Ms) -> bool {
        if is_anyone_online {
            self.note_use(now);
        }
        !is_anyone_online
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
            removal: None,
            decided_on_spare_key: false,
            news: Vec::new(),
            page: self.emptiest_page(id),
        };
        self.people.insert(id, person.into());
        self.add_browser(id, token, None, now);
        id
    }

    pub fn rename(&mut self, id: PersonId, name: Name) {
        self.edit(id, |person| person.name = name);
    }

    pub fn choose_face(&mut self, id: PersonId, face: u8) -> Outcome {
        require(face < FACES, Refusal::BadMessage)?;
        self.edit(id, |person| person.face = Some(face));
        Ok(())
    }

    /// Ends their private links. A spare key works again once they are restored. Returns their tokens.
    pub fn set_removal(&mut self, id: PersonId, removal: Option<Removal>) -> Vec<Token> {
        let Some(person) = self.get_mut(id) else { return Vec::new() };
        person.removal = removal;
        person.browsers.iter_mut().for_each(Browser::end_passes);
        person.tokens()
    }

    /// They are remembered, and have not been removed.
    pub fn is_in_good_standing(&self, id: PersonId) -> bool {
        self.get(id).is_some_and(|person| !person.is_removed())
    }

    pub fn add_news(&mut self, id: PersonId, news: News) {
        self.edit(id, |person| {
            person.news.push(news);
            if person.news.len() > NEWS_A_PERSON {
                person.news.remove(0);
            }
        });
    }

    /// A result is news to a player who did not see the game end.
    pub fn note_result(&mut self, result: GameResult, saw_it: impl Fn(PersonId) -> bool) {
        for player in
            [result.players.kaala, result.players.safed].into_iter().filter(|&one| !saw_it(one))
        {
            self.add_news(player, News::GameEnded(result));
        }
    }

    /// For news that is no longer true.
    pub fn withdraw_news(&mut self, id: PersonId, news: News) {
        self.edit(id, |person| person.news.retain(|told| *told != news));
    }

    pub fn clear_news(&mut self, id: PersonId) {
        self.edit(id, |person| person.news.clear());
    }
}
