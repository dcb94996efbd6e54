//! Adding a browser to a person, by a private link or an approved claim, and putting one out.

use super::Door;
use crate::{
    protocol::{Name, Notice, PersonId, Refusal, Token},
    room::{
        event::Event,
        ids::{ConnectionId, Tab},
        outcome::{Outcome, require},
        people::Person,
        presence::Role,
    },
};

impl Door<'_> {
    pub fn make_link(&mut self, from: Tab, is_spare_key: bool, entropy: [u8; 16]) {
        let pass = Token::from_entropy(entropy);
        self.out.tell([from.connection], Notice::Link { pass: pass.reveal() });
        if is_spare_key {
            self.people.set_spare_key(from, pass);
        } else {
            self.people.add_pass(from, pass, self.now);
        }
    }

    /// Returns the pass with its owner, unless this browser has no need of it.
    pub(super) fn check_pass(
        &self,
        typed: &str,
        token: &Token,
    ) -> Outcome<Option<(PersonId, Token)>> {
        let pass = Token::parse(&typed.trim().to_ascii_lowercase()).or(Err(Refusal::BadPass))?;
        let holder = self.people.holder_of(token);
        let Some(owner) = self.people.owner_of_pass(&pass, self.now) else {
            // A page whose welcome was lost sends its spent pass again.
            require(holder.is_some_and(|one| one.just_added(token, self.now)), Refusal::BadPass)?;
            return Ok(None);
        };
        // Otherwise a stranger could send a regular this link, and then put their browser out.
        require(holder.is_none_or(|holder| holder.id() >= owner), Refusal::CameFirst)?;
        Ok(holder.is_none_or(|holder| holder.id() != owner).then_some((owner, pass)))
    }

    /// If the browser began an interim person, all of that person goes with it. A browser that
    /// was only added to someone takes nothing of theirs, since it may not be theirs at all.
    pub(super) fn add_browser(&mut self, to: PersonId, token: &Token, approved_by: Option<&Name>) {
        let interim = self.people.holder_of(token).filter(|one| one.first_came_with(token));
        let tokens = interim.map_or_else(|| vec![token.clone()], Person::tokens);
        if let Some(interim) = interim {
            self.out.raise(Event::Merged { interim: interim.id(), earlier: to });
        }
        for token in tokens {
            let mut connections = self.disown(&token);
            connections.extend(self.presence.with_role(&Role::Outside(token.clone())));
            self.claims.close(&token);
            if let Some(least_used) = self.roster().browser_to_give_way(to) {
                self.put_out_browser(&least_used);
            }
            self.people.add_browser(to, token.clone(), approved_by.cloned(), self.now);
            let options = connections.iter().map(|&one| self.presence.options_of(one));
            for (&connection, options) in connections.iter().zip(Vec::from_iter(options)) {
                self.welcome(connection, options, &token);
            }
        }
    }

    pub fn put_out(&mut self, by: Tab, browser: u32) -> Outcome {
        let token = self.people.may_put_out(by, browser)?;
        self.put_out_browser(&token);
        Ok(())
    }

    fn put_out_browser(&mut self, token: &Token) {
        let connections = self.disown(token);
        self.dismiss(connections, Refusal::PutOut);
    }

    /// Takes a browser from its person. Returns its connections, which the caller must welcome
    /// again or dismiss.
    fn disown(&mut self, token: &Token) -> Vec<ConnectionId> {
        let tabs = self.roster().tabs_with(token);
        self.people.take_away_browser(token);
        tabs.iter().for_each(|&tab| self.out.raise(Event::TabDisowned(tab)));
        tabs.iter().map(|tab| tab.connection).collect()
    }
}
