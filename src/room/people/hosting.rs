//! Who is host, and the settings that they choose. `roster` says what a host may do.

use serde::{Deserialize, Serialize};

use crate::{
    limits::{HOST_ABSENCE_MS, Ms},
    protocol::{Name, PersonId, Refusal, Settings, SettingsChange},
    room::{
        outcome::{Outcome, require},
        presence::Presence,
    },
};

#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub struct Hosting {
    room_name: Option<Name>,
    maker: Option<PersonId>,
    host: Option<PersonId>,
    /// Since when the host has been away.
    away_since: Option<Ms>,
    /// The host has been away for long enough that someone else acts for them.
    needs_stand_in: bool,
    settings: Settings,
}

impl Hosting {
    /// The real host, here or not.
    pub fn host(&self) -> Option<PersonId> {
        self.host
    }

    pub fn maker(&self) -> Option<PersonId> {
        self.maker
    }

    pub fn is_host_or_maker(&self, person: PersonId) -> bool {
        [self.host, self.maker].contains(&Some(person))
    }

    /// The host, if they were here when this was last stored.
    pub fn stored_as_online(&self) -> Option<PersonId> {
        self.host.filter(|_| self.away_since.is_none())
    }

    /// The online person who first came earliest.
    pub fn stand_in(&self, presence: &Presence) -> Option<PersonId> {
        presence.online().next().filter(|_| self.needs_stand_in)
    }

    /// The first person into a room is its host and its maker. `heir` takes the role for good from a
    /// host who has been away very long, as soon as the heir is here.
    pub fn follow_presence(
        &mut self,
        presence: &Presence,
        heir: Option<PersonId>,
        hold_ms: Ms,
        now: Ms,
    ) {
        let Some(host) = self.host.or(presence.online().next()) else { return };
        (self.host, self.maker) = (Some(host), self.maker.or(Some(host)));
        if !presence.is_online(host) {
            self.away_since.get_or_insert(now);
            self.needs_stand_in |= self.stand_in_at(presence, hold_ms).is_some_and(|at| at <= now);
            if self.succession_at(presence, heir).is_none_or(|at| now < at) {
                return;
            }
            self.host = heir;
        }
        (self.away_since, self.needs_stand_in) = (None, false);
    }

    fn stand_in_at(&self, presence: &Presence, hold_ms: Ms) -> Option<Ms> {
        let is_awaited = !self.needs_stand_in && presence.is_anyone_online();
        self.away_since.filter(|_| is_awaited).map(|since| since + hold_ms)
    }

    fn succession_at(&self, presence: &Presence, heir: Option<PersonId>) -> Option<Ms> {
        let is_heir_here = heir.is_some_and(|heir| presence.is_online(heir));
        self.away_since.filter(|_| is_heir_here).map(|since| since + HOST_ABSENCE_MS)
    }

    pub fn next_deadline(
        &self,
        presence: &Presence,
        heir: Option<PersonId>,
        hold_ms: Ms,
    ) -> Option<Ms> {
        self.stand_in_at(presence, hold_ms).or(self.succession_at(presence, heir))
    }

    /// Two people have turned out to be one.
    pub fn merge(&mut self, interim: PersonId, earlier: PersonId) {
        for role in [&mut self.host, &mut self.maker] {
            if *role == Some(interim) {
                *role = Some(earlier);
            }
        }
    }

    pub fn may_take_back(&self, person: PersonId) -> bool {
        self.maker == Some(person) && self.host != Some(person)
    }

    pub fn hand_over(&mut self, to: PersonId) {
        self.host = Some(to);
    }

    pub fn room_name(&self) -> Option<Name> {
        self.room_name.clone()
    }

    pub fn name_room(&mut self, typed: &str) -> Outcome {
        self.room_name = Name::parse_for_room(typed)?;
        Ok(())
    }

    pub fn settings(&self) -> Settings {
        self.settings
    }

    pub fn change_settings(&mut self, change: SettingsChange) -> Outcome {
        require(change != SettingsChange::default(), Refusal::BadMessage)?;
        let settings = &mut self.settings;
        settings.dots = change.dots.unwrap_or(settings.dots);
        settings.quiet = change.quiet.unwrap_or(settings.quiet);
        settings.champion_break = change.champion_break.unwrap_or(settings.champion_break);
        settings.relaxed = change.relaxed.unwrap_or(settings.relaxed);
        settings.locked = change.locked.unwrap_or(settings.locked);
        settings.everyone_plays = change.everyone_plays.unwrap_or(settings.everyone_plays);
        Ok(())
    }

    /// A tournament switches Sab khelo on, and later puts it back.
    pub fn set_everyone_plays(&mut self, on: bool) {
        self.settings.everyone_plays = on;
    }
}
