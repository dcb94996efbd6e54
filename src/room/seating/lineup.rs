use std::collections::BTreeMap;

use super::Seating;
use crate::{
    protocol::{PersonId, Settings, Stage},
    room::{
        calling::Prospect,
        people::Engagement,
        sitting::{Boards, Sitting, Turnout},
        table::{Table, Tables},
    },
};

/// The seated and the queued, for subjects that must not look at a board.
#[derive(Clone, Copy)]
pub struct Lineup<'a> {
    seating: &'a Seating,
    tables: &'a Tables,
    sitting: &'a Sitting,
}

impl<'a> Lineup<'a> {
    pub fn new(seating: &'a Seating, tables: &'a Tables, sitting: &'a Sitting) -> Self {
        Self { seating, tables, sitting }
    }

    pub fn queue(self) -> &'a [PersonId] {
        self.seating.queue()
    }

    pub fn everyone(self) -> impl Iterator<Item = PersonId> {
        self.tables.iter().flat_map(Table::players).chain(self.queue().iter().copied())
    }

    pub fn is_seated(self, person: PersonId) -> bool {
        self.tables.of(person).is_some()
    }

    pub fn engagement(self, person: PersonId) -> Engagement {
        let takes_part = || {
            self.is_seated(person)
                || self.seating.is_queued(person)
                || self.sitting.standings().includes(person)
        };
        Engagement {
            opponent: self.tables.opponent_in_play(person),
            is_in_tournament: self.sitting.tournament().is_some() && takes_part(),
        }
    }

    /// Whoever has a seat and an opponent, and whoever is first in the queue.
    pub fn prospects(self) -> BTreeMap<PersonId, Prospect> {
        let seated = self.tables.iter().flat_map(|table| {
            table.players().filter_map(|player| {
                let opponent = table.opponent_of(player)?;
                Some((player, Prospect::Seated { game: table.number(), opponent }))
            })
        });
        let queue_seats_people =
            self.sitting.stage() == Stage::Open && self.sitting.tournament().is_none();
        let first = self.queue().first().filter(|_| queue_seats_people);
        let prospect = if self.tables.any_playing() { Prospect::Next } else { Prospect::Due };
        first.map(|&person| (person, prospect)).into_iter().chain(seated).collect()
    }

    /// Whom this person could give Madad now.
    pub fn opponent_to_help(self, person: PersonId) -> Option<PersonId> {
        let table = self.tables.of(person).filter(|table| !table.is_playing())?;
        table.opponent_of(person).filter(|_| self.sitting.tournament().is_none())
    }

    /// A room whose Sab khelo is switched off has many until the other boards have finished.
    pub fn has_many_boards(self, settings: Settings) -> bool {
        let is_another_in_play =
            |table: &Table| table.is_playing() && table.id() != self.seating.featured;
        settings.everyone_plays || self.tables.iter().any(is_another_in_play)
    }

    pub fn turnout(self) -> Turnout {
        let boards = match self.tables.get(self.seating.featured).pair() {
            _ if self.tables.any_playing() => Boards::InPlay,
            Some(_) => Boards::Paired,
            None => Boards::Idle,
        };
        let seated = self.tables.iter().flat_map(Table::players).collect();
        Turnout { boards, seated, queued: self.queue().to_vec() }
    }
}
