//! A person is one or more browsers, each with a secret token. An earlier browser can always put
//! a later one out, so letting in the wrong one can be undone.

use super::{People, Person, Tab};
use crate::{
    limits::{BROWSERS_A_PERSON, Ms, PASS_LIFE_MS, PASSES_A_BROWSER},
    protocol::{BrowserId, BrowserView, Name, PersonId, Refusal, Token},
    room::{
        outcome::{Outcome, require},
        stored::form::Browser,
    },
};

impl Person {
    pub fn browser_with(&self, token: &Token) -> Option<&Browser> {
        self.browsers.iter().find(|browser| browser.token == *token)
    }

    pub fn first_came_with(&self, token: &Token) -> bool {
        self.browsers.first().is_some_and(|browser| browser.token == *token)
    }

    /// Whether this browser joined them lately enough that its pass would otherwise still work.
    pub fn just_added(&self, token: &Token, now: Ms) -> bool {
        !self.first_came_with(token)
            && self.browser_with(token).is_some_and(|browser| now < browser.added_at + PASS_LIFE_MS)
    }
}

impl People {
    pub fn holder_of(&self, token: &Token) -> Option<&Person> {
        self.all().find(|person| person.browser_with(token).is_some())
    }

    pub fn token_of(&self, tab: &Tab) -> Option<&Token> {
        let browsers = &self.get(tab.person)?.browsers;
        browsers.iter().find(|browser| browser.id == tab.browser).map(|browser| &browser.token)
    }

    pub fn tabs_with(&self, token: &Token) -> Vec<Tab> {
        let Some(person) = self.holder_of(token) else { return Vec::new() };
        let mut tabs = self.tabs_of(person.id);
        tabs.retain(|tab| self.token_of(tab) == Some(token));
        tabs
    }

    fn browser_mut(&mut self, tab: &Tab) -> Option<&mut Browser> {
        self.get_mut(tab.person)?.browsers.iter_mut().find(|browser| browser.id == tab.browser)
    }

    pub(super) fn note_browser_use(&mut self, tab: &Tab, at: Ms) {
        if let Some(browser) = self.browser_mut(tab) {
            browser.used_at = browser.used_at.max(at);
        }
    }

    /// The browser that must give way before another is added: the least recently used later one.
    pub fn browser_to_give_way(&self, id: PersonId) -> Option<Token> {
        let browsers = &self.get(id)?.browsers;
        let later = browsers.iter().skip(1).filter(|_| browsers.len() >= BROWSERS_A_PERSON);
        let least_used = later.min_by_key(|browser| (self.is_open(id, browser), browser.used_at));
        least_used.map(|browser| browser.token.clone())
    }

    fn is_open(&self, person: PersonId, browser: &Browser) -> bool {
        self.tabs.iter().any(|tab| (tab.person, tab.browser) == (person, browser.id))
    }

    pub fn add_browser(&mut self, id: PersonId, token: Token, approved_by: Option<Name>, now: Ms) {
        let Some(person) = self.get_mut(id) else { return };
        person.browsers_ever += 1;
        let (id, passes) = (person.browsers_ever, Vec::new());
        person.browsers.push(Browser {
            id,
            token,
            added_at: now,
            used_at: now,
            approved_by,
            knows_of: 0,
            passes,
        });
    }

    /// Its tabs must have been closed first.
    pub fn take_away_browser(&mut self, token: &Token) {
        if let Some(id) = self.holder_of(token).map(|person| person.id) {
            self.edit(id, |person| person.browsers.retain(|browser| browser.token != *token));
        }
    }

    /// Returns the token of the browser that this tab may put out.
    pub fn may_put_out(&self, by: &Tab, id: u32) -> Outcome<Token> {
        let mut browsers = self.get(by.person).into_iter().flat_map(|person| &person.browsers);
        let browser = browsers.find(|browser| browser.id == id).ok_or(Refusal::NoSuchBrowser)?;
        require(id > by.browser, Refusal::NotAllowed)?;
        Ok(browser.token.clone())
    }

    pub fn keep_browsers(&mut self, by: &Tab) {
        let latest = self.get(by.person).map_or(0, |person| person.browsers_ever);
        if let Some(browser) = self.browser_mut(by).filter(|browser| browser.id < latest) {
            browser.knows_of = latest;
        }
    }

    /// A pass belongs to the browser that asked for it, and so stops working if that is put out.
    pub fn add_pass(&mut self, by: &Tab, pass: Token, now: Ms) {
        let Some(Browser { passes, .. }) = self.browser_mut(by) else { return };
        passes.retain(|&(_, until)| until > now);
        passes.push((pass, now + PASS_LIFE_MS));
        if passes.len() > PASSES_A_BROWSER {
            passes.remove(0);
        }
    }

    pub fn owner_of_pass(&self, pass: &Token, now: Ms) -> Option<PersonId> {
        let has_it = |browser: &Browser| {
            browser.passes.iter().any(|(one, until)| one == pass && *until > now)
        };
        self.all().find(|person| person.browsers.iter().any(has_it)).map(|person| person.id)
    }

    pub fn spend_pass(&mut self, owner: PersonId, pass: &Token) {
        for browser in self.get_mut(owner).into_iter().flat_map(|person| &mut person.browsers) {
            browser.passes.retain(|(one, _)| one != pass);
        }
    }

    pub fn browser_ids(&self, tab: &Tab) -> Vec<BrowserId> {
        self.browsers_seen_from(tab)
            .iter()
            .map(|view| BrowserId { id: view.id, this: view.this })
            .collect()
    }

    pub fn browsers_seen_from(&self, tab: &Tab) -> Vec<BrowserView> {
        let Some(Person { browsers, .. }) = self.get(tab.person) else { return Vec::new() };
        let this = browsers.iter().find(|browser| browser.id == tab.browser);
        let known_up_to = this.map_or(0, |this| this.knows_of.max(this.id));
        let view = |browser: &Browser| BrowserView {
            id: browser.id,
            this: browser.id == tab.browser,
            online: self.is_open(tab.person, browser),
            added_at: browser.added_at,
            approved_by: browser.approved_by.clone(),
            may_put_out: browser.id > tab.browser,
            is_new: browser.id > known_up_to,
        };
        browsers.iter().map(view).collect()
    }
}
