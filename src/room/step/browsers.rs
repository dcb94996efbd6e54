//! Adding a browser to a person, by a private link or an approved claim, and putting one out.

use super::Step;
use crate::{
    protocol::{Name, Notice, PersonId, Refusal, Token},
    room::{
        outcome::{Outcome, require},
        people::{Endpoint, Tab},
        state::State,
    },
};

impl Step<'_> {
    pub(super) fn make_link(&mut self, from: &Tab) -> Outcome {
        let pass = Token::from_entropy(self.entropy.take().ok_or(Refusal::RoomBusy)?);
        self.tell(from.connection, Notice::Link { pass: pass.reveal() });
        self.state.people.add_pass(from, pass, self.now);
        Ok(())
    }

    /// Returns the pass with its owner, unless this browser has no need of it.
    pub(super) fn check_pass(
        &self,
        typed: &str,
        token: &Token,
    ) -> Outcome<Option<(PersonId, Token)>> {
        let people = &self.state.people;
        let pass = Token::parse(&typed.trim().to_ascii_lowercase()).or(Err(Refusal::BadPass))?;
        let holder = people.holder_of(token);
        let Some(owner) = people.owner_of_pass(&pass, self.now) else {
            // A page whose welcome was lost sends its spent pass again.
            require(
                holder.is_some_and(|holder| holder.just_added(token, self.now)),
                Refusal::BadPass,
            )?;
            return Ok(None);
        };
        // Otherwise a stranger could send a regular this link, and then put their browser out.
        require(holder.is_none_or(|holder| holder.id >= owner), Refusal::CameFirst)?;
        Ok(holder.is_none_or(|holder| holder.id != owner).then_some((owner, pass)))
    }

    pub(super) fn use_pass(&mut self, owner: PersonId, pass: &Token, token: &Token) {
        self.state.people.spend_pass(owner, pass);
        self.add_browser(owner, token, None);
    }

    /// If the browser began an interim person, all of that person goes with it. A browser that
    /// was only added to someone takes nothing of theirs, since it may not be theirs at all.
    pub(super) fn add_browser(&mut self, to: PersonId, token: &Token, approved_by: Option<&Name>) {
        let interim = self.state.people.holder_of(token).filter(|one| one.first_came_with(token));
        let tokens = match interim {
            Some(interim) => interim.browsers.iter().map(|browser| browser.token.clone()).collect(),
            None => vec![token.clone()],
        };
        let interim = interim.map(|interim| interim.id);
        if let Some(interim) = interim {
            self.merge_places_and_points(interim, to);
        }
        for token in tokens {
            let mut connections = self.detach_browser(&token);
            if let Some(claim) = self.state.claims.made_by(&token) {
                connections.extend(claim.outside);
                let id = claim.id;
                self.state.claims.close(id);
            }
            if let Some(least_used) = self.state.people.browser_to_give_way(to) {
                self.put_out(&least_used);
            }
            self.state.people.add_browser(to, token.clone(), approved_by.cloned(), self.now);
            connections.into_iter().for_each(|connection| self.welcome(connection, &token));
        }
        if let Some(interim) = interim {
            self.state.people.forget(interim);
        }
    }

    fn merge_places_and_points(&mut self, interim: PersonId, earlier: PersonId) {
        let tables = &mut self.state.tables;
        if tables.opponent_in_play(earlier).is_some() {
            let event = tables.of_mut(interim).and_then(|table| table.take_out_of_game(interim));
            self.pass_on(event);
        }
        let State { hosting, tables, seating, scores, watchers, voice, .. } = &mut *self.state;
        seating.merge(interim, earlier, tables);
        if tables.of(earlier).is_some() {
            // They may now be a player in the game that they were guessing at.
            watchers.forget(earlier);
        }
        scores.merge(interim, earlier);
        hosting.merge(interim, earlier);
        voice.leave(interim);
    }

    pub(super) fn put_out(&mut self, token: &Token) {
        for Endpoint { connection, .. } in self.detach_browser(token) {
            self.refuse(connection, Refusal::PutOut);
        }
    }

    /// Takes a browser from its person. Returns its connections, which are still open.
    fn detach_browser(&mut self, token: &Token) -> Vec<Endpoint> {
        let tabs = self.state.people.tabs_with(token);
        for tab in &tabs {
            if self.state.voice.seat_on(tab.connection).is_ok() {
                self.state.voice.leave(tab.person);
            }
            self.lose_connection(tab.connection, self.now);
        }
        self.state.people.take_away_browser(token);
        let endpoint = |&Tab { connection, lean, pings_seldom, .. }| Endpoint {
            connection,
            lean,
            pings_seldom,
        };
        tabs.iter().map(endpoint).collect()
    }
}
