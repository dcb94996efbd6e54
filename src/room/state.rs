//! Every subject of a room, and the borrowed views through which one subject reads others.

use std::collections::BTreeSet;

use super::{
    admission::{Claims, Displays, Removals},
    audience::{Watchers, WhoWatchesWhat},
    calling::{Calls, Phones, Plan},
    people::{Hosting, People, Roster},
    presence::{Outages, Presence},
    scores::Scores,
    seating::{Lineup, Seating},
    shared::Shared,
    sitting::{Podiums, Sitting},
    slow::SlowGames,
    table::{Clock, Table, Tables},
    voice::{Microphones, Voice},
};
use crate::{limits::Ms, protocol::PersonId};

#[derive(Clone, PartialEq)]
pub struct State {
    pub people: Shared<People>,
    pub hosting: Shared<Hosting>,
    pub presence: Shared<Presence>,
    pub outages: Outages,
    pub removals: Shared<Removals>,
    pub claims: Shared<Claims>,
    pub displays: Shared<Displays>,
    pub tables: Tables,
    pub slow: Shared<SlowGames>,
    pub seating: Shared<Seating>,
    pub scores: Shared<Scores>,
    pub sitting: Shared<Sitting>,
    pub podiums: Shared<Podiums>,
    pub plan: Shared<Plan>,
    pub phones: Phones,
    pub calls: Shared<Calls>,
    pub watchers: Watchers,
    pub voice: Shared<Voice>,
    pub microphones: Shared<Microphones>,
}

impl State {
    pub fn new(now: Ms, seed: u32) -> Self {
        Self {
            people: People::new(now).into(),
            hosting: Shared::default(),
            presence: Shared::default(),
            outages: Outages::default(),
            removals: Shared::default(),
            claims: Shared::default(),
            displays: Shared::default(),
            tables: Tables::new(seed),
            slow: Shared::default(),
            seating: Shared::default(),
            scores: Shared::default(),
            sitting: Shared::default(),
            podiums: Shared::default(),
            plan: Shared::default(),
            phones: Phones::default(),
            calls: Shared::default(),
            watchers: Watchers::default(),
            voice: Shared::default(),
            microphones: Shared::default(),
        }
    }

    /// Whether the two differ at most in guesses, in slow games among the same people, and inside
    /// games that are in play in both. Such a step needs no work for the other boards or for the crowd.
    pub fn differs_only_in_play(&self, other: &Self) -> bool {
        self.people == other.people
            && self.hosting == other.hosting
            && self.presence == other.presence
            && self.outages == other.outages
            && self.removals == other.removals
            && self.claims == other.claims
            && self.displays == other.displays
            && self.tables.differ_only_in_play(&other.tables)
            && (self.slow == other.slow || self.slow.players() == other.slow.players())
            && self.seating == other.seating
            && self.scores == other.scores
            && self.sitting == other.sitting
            && self.podiums == other.podiums
            && self.plan == other.plan
            && self.phones == other.phones
            && self.calls == other.calls
            && self.watchers.chose_the_same_games(&other.watchers)
            && self.voice == other.voice
            && self.microphones == other.microphones
    }

    pub fn roster(&self) -> Roster<'_> {
        Roster { people: &self.people, presence: &self.presence, hosting: &self.hosting }
    }

    pub fn lineup(&self) -> Lineup<'_> {
        Lineup::new(&self.seating, &self.tables, &self.sitting)
    }

    pub fn who_watches_what(&self) -> WhoWatchesWhat<'_> {
        WhoWatchesWhat {
            watchers: &self.watchers,
            tables: &self.tables,
            featured: self.seating.featured(),
            settings: self.hosting.settings(),
            stage: self.sitting.stage(),
        }
    }

    /// The server's `usual` clock, under this room's settings and the terms of its sitting.
    pub fn clock(&self, usual: Clock) -> Clock {
        let settings = self.hosting.settings();
        usual.under(settings, self.sitting.terms(settings))
    }

    pub fn heir(&self) -> Option<PersonId> {
        self.roster().heir(|person| self.scores.has_finished_a_game(person))
    }

    /// Everyone to whom some subject refers. The room never forgets these.
    pub fn people_in_use(&self) -> BTreeSet<PersonId> {
        let mut named: BTreeSet<_> = self.presence.online().collect();
        named.extend(self.seating.queue());
        named.extend(self.tables.iter().flat_map(Table::people_named));
        named.extend(self.slow.players());
        named.extend(self.hosting.host());
        named.extend(self.hosting.maker());
        named.extend(self.voice.members());
        named.extend(self.claims.people_claimed());
        named
    }
}
