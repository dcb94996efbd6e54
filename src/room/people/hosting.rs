//! Who is host, whom they may act on, and the settings that they choose.

use super::People;
use crate::{
    limits::Ms,
    protocol::{PersonId, Refusal, Settings, SettingsChange},
    room::{
        outcome::{Outcome, require},
        stored::form,
    },
};

#[derive(Clone, Default, PartialEq)]
pub struct Hosting {
    state: form::Hosting,
}

impl Hosting {
    /// The real host, here or not.
    pub fn host(&self) -> Option<PersonId> {
        self.state.host
    }

    pub fn stand_in(&self) -> Option<PersonId> {
        self.state.stand_in
    }

    pub fn acting_host(&self) -> Option<PersonId> {
        self.state.stand_in.or(self.state.host)
    }

    pub fn require_host(&self, person: PersonId) -> Outcome {
        require(self.acting_host() == Some(person), Refusal::NotHost)
    }

    /// The first person into a room is its host.
    pub fn note_arrival(&mut self, person: PersonId) {
        self.state.host.get_or_insert(person);
    }

    /// Two people have turned out to be one.
    pub fn merge(&mut self, interim: PersonId, earlier: PersonId) {
        if self.state.host == Some(interim) {
            self.state.host = Some(earlier);
        }
    }

    /// If the host is away: the moment from which someone else acts for them.
    pub fn stand_in_from(&self, people: &People, hold_ms: Ms) -> Option<Ms> {
        let host = people.get(self.state.host?)?;
        (!host.online).then_some(host.since + hold_ms)
    }

    pub fn appoint_stand_in(&mut self, people: &People, hold_ms: Ms, now: Ms) {
        let is_needed = self.stand_in_from(people, hold_ms).is_some_and(|from| from <= now);
        let longest_here = people.online().min_by_key(|person| person.since);
        self.state.stand_in = longest_here.filter(|_| is_needed).map(|person| person.id);
    }

    pub fn may_hand_over(&self, by: PersonId, to: PersonId, people: &People) -> Outcome {
        self.require_host(by)?;
        require(self.state.host == Some(by) && to != by, Refusal::NotAllowed)?;
        require(people.is_online(to), Refusal::NoSuchPerson)
    }

    pub fn hand_over(&mut self, by: PersonId, to: PersonId, people: &People) -> Outcome {
        self.may_hand_over(by, to, people)?;
        self.state.host = Some(to);
        Ok(())
    }

    /// `opponent` is whom `by` is playing now.
    pub fn may_remove(
        &self,
        by: PersonId,
        target: PersonId,
        opponent: Option<PersonId>,
        people: &People,
    ) -> Outcome {
        self.require_host(by)?;
        let is_protected = [Some(by), self.state.host, opponent].contains(&Some(target));
        require(!is_protected, Refusal::NotAllowed)?;
        require(people.get(target).is_some_and(|person| !person.removed), Refusal::NoSuchPerson)
    }

    pub fn settings(&self) -> Settings {
        let form::Settings { dots, quiet, champion_break, relaxed, locked } = self.state.settings;
        Settings { dots, quiet, champion_break, relaxed, locked }
    }

    pub fn change_settings(&mut self, by: PersonId, change: SettingsChange) -> Outcome {
        self.require_host(by)?;
        require(change != SettingsChange::default(), Refusal::BadMessage)?;
        let settings = &mut self.state.settings;
        settings.dots = change.dots.unwrap_or(settings.dots);
        settings.quiet = change.quiet.unwrap_or(settings.quiet);
        settings.champion_break = change.champion_break.unwrap_or(settings.champion_break);
        settings.relaxed = change.relaxed.unwrap_or(settings.relaxed);
        settings.locked = change.locked.unwrap_or(settings.locked);
        Ok(())
    }

    pub fn stored(&self) -> &form::Hosting {
        &self.state
    }
}

impl From<form::Hosting> for Hosting {
    fn from(state: form::Hosting) -> Self {
        Self { state }
    }
}

impl Default for form::Settings {
    fn default() -> Self {
        let Settings { dots, quiet, champion_break, relaxed, locked } = Settings::default();
        Self { dots, quiet, champion_break, relaxed, locked }
    }
}
