//! A person is one or more browsers, each with a secret token. An earlier browser can always put
//! a later one out, so letting in the wrong one can be undone.

use serde::{Deserialize, Serialize};

use super::{Hosting, People, Person, Roster};
use crate::{
    limits::{BROWSERS_A_PERSON, Ms, NOTE_USE_EVERY_MS, PASS_LIFE_MS, PASSES_A_BROWSER},
    protocol::{BrowserId, BrowserView, Name, PersonId, Refusal, Token, is_default},
    room::{
        ids::Tab,
        outcome::{Outcome, require},
    },
};

#[derive(Clone, PartialEq, Serialize, Deserialize)]
pub(super) struct Browser {
    /// From 1 for each person.
    id: u32,
    token: Token,
    added_at: Ms,
    used_at: Ms,
    #[serde(default, skip_serializing_if = "is_default")]
    approved_by: Option<Name>,
    /// The id of the latest browser that this one has been told of.
    #[serde(default, skip_serializing_if = "is_default")]
    knows_of: u32,
    /// The private links that it made, each with the moment at which it stops working.
    #[serde(default, skip_serializing_if = "is_default")]
    passes: Vec<(Token, Ms)>,
    /// A private link that lasts until it is used. Only one of a person's browsers has one.
    #[serde(default, skip_serializing_if = "is_default")]
    spare_key: Option<Token>,
}

impl Browser {
    pub(super) fn end_passes(&mut self) {
        self.passes.clear();
    }
}

impl Person {
    fn browser_with(&self, token: &Token) -> Option<&Browser> {
        self.browsers.iter().find(|browser| browser.token == *token)
    }

    fn browser(&self, id: u32) -> Option<&Browser> {
        self.browsers.iter().find(|browser| browser.id == id)
    }

    pub fn has_browser(&self, id: u32) -> bool {
        self.browser(id).is_some()
    }

    pub fn id_of_browser(&self, token: &Token) -> Option<u32> {
        Some(self.browser_with(token)?.id)
    }

    /// Earliest first.
    pub fn tokens(&self) -> Vec<Token> {
        self.browsers.iter().map(|browser| browser.token.clone()).collect()
    }

    pub fn first_came_with(&self, token: &Token) -> bool {
        self.browsers.first().is_some_and(|browser| browser.token == *token)
    }

    /// Whether this browser joined them lately enough that its pass would otherwise still work.
    pub fn just_added(&self, token: &Token, now: Ms) -> bool {
        !self.first_came_with(token)
            && self.browser_with(token).is_some_and(|browser| now < browser.added_at + PASS_LIFE_MS)
    }

    pub fn has_spare_key(&self) -> bool {
        self.browsers.iter().any(|browser| browser.spare_key.is_some())
    }

    /// The maker is asked once, when the room has a game to lose.
    pub fn is_offered_spare_key(&self, hosting: &Hosting, room_has_games: bool) -> bool {
        hosting.maker() == Some(self.id) && room_has_games && !self.decided_on_spare_key
    }

    pub(super) fn last_seen(&self) -> Ms {
        self.browsers.iter().map(|browser| browser.used_at).max().unwrap_or(self.first_came)
    }
}

impl People {
    pub fn holder_of(&self, token: &Token) -> Option<&Person> {
        self.all().find(|person| person.browser_with(token).is_some())
    }

    /// Whose browser has this token, and its number among theirs.
    pub fn browser_with(&self, token: &Token) -> Option<(PersonId, u32)> {
        let person = self.holder_of(token)?;
        Some((person.id(), person.browser_with(token)?.id))
    }

    pub fn token_of(&self, tab: Tab) -> Option<&Token> {
        Some(&self.get(tab.person)?.browser(tab.browser)?.token)
    }

    fn browser_mut(&mut self, tab: Tab) -> Option<&mut Browser> {
        self.get_mut(tab.person)?.browsers.iter_mut().find(|browser| browser.id == tab.browser)
    }

    /// As a tab opens or closes. The host's coming and going is stored anyway. A guest's is noted
    /// seldom, and the room then counts as in use until the next note could be made.
    pub fn note_visit(&mut self, tab: Tab, hosting: &Hosting, at: Ms) {
        let is_host = hosting.host().is_none_or(|host| host == tab.person);
        let unnoted_ms = if is_host { 0 } else { NOTE_USE_EVERY_MS };
        let Some(browser) = self.browser_mut(tab) else { return };
        if at >= browser.used_at + unnoted_ms {
            browser.used_at = at;
        }
        let in_use_until = browser.used_at + unnoted_ms;
        self.note_use(in_use_until);
    }

    pub fn add_browser(&mut self, id: PersonId, token: Token, approved_by: Option<Name>, now: Ms) {
        self.edit(id, |person| {
            person.browsers_ever += 1;
            person.browsers.push(Browser {
                id: person.browsers_ever,
                token,
                added_at: now,
                used_at: now,
                approved_by,
                knows_of: 0,
                passes: Vec::new(),
                spare_key: None,
            });
        });
    }

    pub fn take_away_browser(&mut self, token: &Token) {
        if let Some(id) = self.holder_of(token).map(Person::id) {
            self.edit(id, |person| person.browsers.retain(|browser| browser.token != *token));
        }
    }

    /// Returns the token of the browser that this tab may put out.
    pub fn may_put_out(&self, by: Tab, id: u32) -> Outcome<Token> {
        let browser = self.get(by.person).and_then(|person| person.browser(id));
        let token = browser.ok_or(Refusal::NoSuchBrowser)?.token.clone();
        require(id > by.browser, Refusal::NotAllowed)?;
        Ok(token)
    }

    pub fn keep_browsers(&mut self, by: Tab) {
        let latest = self.get(by.person).map_or(0, |person| person.browsers_ever);
        if let Some(browser) = self.browser_mut(by).filter(|browser| browser.id < latest) {
            browser.knows_of = latest;
        }
    }

    /// A pass belongs to the browser that asked for it, and so stops working if that is put out.
    pub fn add_pass(&mut self, by: Tab, pass: Token, now: Ms) {
        let Some(Browser { passes, .. }) = self.browser_mut(by) else { return };
        passes.retain(|&(_, until)| until > now);
        passes.push((pass, now + PASS_LIFE_MS));
        if passes.len() > PASSES_A_BROWSER {
            passes.remove(0);
        }
    }

    /// A new spare key replaces the person's earlier one.
    pub fn set_spare_key(&mut self, by: Tab, key: Token) {
        self.edit(by.person, |person| {
            person.decided_on_spare_key = true;
            for browser in &mut person.browsers {
                browser.spare_key = (browser.id == by.browser).then(|| key.clone());
            }
        });
    }

    pub fn decline_spare_key(&mut self, id: PersonId) {
        self.edit(id, |person| person.decided_on_spare_key = true);
    }

    pub fn owner_of_pass(&self, pass: &Token, now: Ms) -> Option<PersonId> {
        let has_it = |browser: &Browser| {
            browser.spare_key.as_ref() == Some(pass)
                || browser.passes.iter().any(|(one, until)| one == pass && *until > now)
        };
        self.all()
            .find(|person| !person.is_removed() && person.browsers.iter().any(has_it))
            .map(Person::id)
    }

    pub fn spend_pass(&mut self, owner: PersonId, pass: &Token) {
        for browser in self.get_mut(owner).into_iter().flat_map(|person| &mut person.browsers) {
            browser.passes.retain(|(one, _)| one != pass);
            browser.spare_key.take_if(|key| key == pass);
        }
    }
}

impl Roster<'_> {
    pub fn tabs_with(&self, token: &Token) -> Vec<Tab> {
        let Some(person) = self.people.holder_of(token) else { return Vec::new() };
        let mut tabs = self.presence.tabs_of(person.id);
        tabs.retain(|tab| person.id_of_browser(token) == Some(tab.browser));
        tabs
    }

    fn is_open(&self, person: PersonId, browser: &Browser) -> bool {
        self.presence.tabs_of(person).iter().any(|tab| tab.browser == browser.id)
    }

    /// The browser that must give way before another is added: the least recently used later one.
    pub fn browser_to_give_way(&self, id: PersonId) -> Option<Token> {
        let browsers = &self.people.get(id)?.browsers;
        let later = browsers.iter().skip(1).filter(|_| browsers.len() >= BROWSERS_A_PERSON);
        let least_used = later.min_by_key(|browser| (self.is_open(id, browser), browser.used_at));
        least_used.map(|browser| browser.token.clone())
    }

    pub fn browser_ids(&self, tab: Tab) -> Vec<BrowserId> {
        let views = self.browsers_seen_from(tab).into_iter();
        views.map(|view| BrowserId { id: view.id, this: view.this }).collect()
    }

    pub fn browsers_seen_from(&self, tab: Tab) -> Vec<BrowserView> {
        let Some(person) = self.people.get(tab.person) else { return Vec::new() };
        let known_up_to = person.browser(tab.browser).map_or(0, |this| this.knows_of.max(this.id));
        let view = |browser: &Browser| BrowserView {
            id: browser.id,
            this: browser.id == tab.browser,
            online: browser.id == tab.browser || self.is_open(tab.person, browser),
            added_at: browser.added_at,
            approved_by: browser.approved_by.clone(),
            may_put_out: browser.id > tab.browser,
            is_new: browser.id > known_up_to,
        };
        person.browsers.iter().map(view).collect()
    }
}
