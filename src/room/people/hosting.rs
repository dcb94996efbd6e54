//! Who is host, whom they may act on, and the settings that they choose.

use super::People;
use crate::{
    limits::Ms,
    protocol::{Name, PersonId, Refusal, Settings, SettingsChange},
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

    pub fn maker(&self) -> Option<PersonId> {
        self.state.maker
    }

    /// The host and the maker get in however full the room is.
    pub fn is_host_or_maker(&self, person: PersonId) -> bool {
        [self.state.host, self.state.maker].contains(&Some(person))
    }

    /// The first person into a room is its host and its maker.
    pub fn note_arrival(&mut self, person: PersonId) {
        self.state.maker.get_or_insert(person);
        self.state.host.get_or_insert(person);
    }

    /// Two people have turned out to be one.
    pub fn merge(&mut self, interim: PersonId, earlier: PersonId) {
        for role in [&mut self.state.host, &mut self.state.maker] {
            if *role == Some(interim) {
                *role = Some(earlier);
            }
        }
    }

    pub fn may_take_back(&self, person: PersonId) -> bool {
        self.state.maker == Some(person) && self.state.host != Some(person)
    }

    pub fn take_back(&mut self, by: PersonId) -> Outcome {
        require(self.state.maker == Some(by), Refusal::NotMaker)?;
        self.state.host = Some(by);
        Ok(())
    }

    /// If the host is away: the moment from which someone else acts for them.
    pub fn stand_in_from(&self, people: &People, hold_ms: Ms) -> Option<Ms> {
        let host = people.get(self.state.host?)?;
        (!host.online).then_some(host.since + hold_ms)
    }

    pub fn appoint_stand_in(&mut self, people: &People, hold_ms: Ms, now: Ms) {
        let is_needed = self.stand_in_from(people, hold_ms).is_some_and(|from| from <= now);
        let first_comer = people.online().next();
        self.state.stand_in = first_comer.filter(|_| is_needed).map(|person| person.id);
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
        self.require_say_over(by, target)?;
        let is_protected =
            target == by || self.is_host_or_maker(target) || opponent == Some(target);
        require(!is_protected, Refusal::NotAllowed)?;
        require(people.get(target).is_some_and(|person| !person.removed), Refusal::NoSuchPerson)
    }

    pub fn may_restore(&self, by: PersonId, target: PersonId, people: &People) -> Outcome {
        self.require_say_over(by, target)?;
        require(people.get(target).is_some_and(|person| person.removed), Refusal::NoSuchPerson)
    }

    /// A stand-in may be a stranger, so they have no say over those who came before them.
    fn require_say_over(&self, by: PersonId, target: PersonId) -> Outcome {
        self.require_host(by)?;
        require(self.state.host == Some(by) || target > by, Refusal::NotAllowed)
    }

    pub fn room_name(&self) -> Option<Name> {
        self.state.room_name.clone()
    }

    pub fn name_room(&mut self, by: PersonId, typed: &str) -> Outcome {
        self.require_host(by)?;
        self.state.room_name = Name::parse_for_room(typed)?;
        Ok(())
    }

    pub fn settings(&self) -> Settings {
        let form::Settings { dots, quiet, champion_break, relaxed, locked, everyone_plays } =
            self.state.settings;
        Settings { dots, quiet, champion_break, relaxed, locked, everyone_plays }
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
        settings.everyone_plays = change.everyone_plays.unwrap_or(settings.everyone_plays);
        Ok(())
    }

    /// A tournament sets this, and puts it back.
    pub fn set_everyone_plays(&mut self, on: bool) {
        self.state.settings.everyone_plays = on;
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
        let Settings { dots, quiet, champion_break, relaxed, locked, everyone_plays } =
            Settings::default();
        Self { dots, quiet, champion_break, relaxed, locked, everyone_plays }
    }
}
