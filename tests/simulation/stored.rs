//! The part of the stored form that the checks read.

use palat_do::{
    limits::Ms,
    protocol::PersonId,
    room::{ConnectionId, Record},
    rules::{ByColour, Colour},
};
use serde::{Deserialize, de::DeserializeOwned};

#[derive(Clone, Deserialize)]
pub struct Table {
    pub number: u32,
    pub seats: ByColour<Option<Seat>>,
    pub game: String,
    pub auto_plies: Vec<usize>,
    pub play: Option<Play>,
    pub break_after: Option<u32>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Seat {
    pub person: PersonId,
    pub held_until: Option<Ms>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Play {
    pub turn_began: Ms,
    pub turn_ends: Ms,
    pub timeouts: ByColour<u8>,
    pub forfeited: Option<Colour>,
}

/// Every record but the boards'.
#[derive(Default)]
pub struct Mandli {
    pub people: Vec<Person>,
    pub connections: Vec<Tab>,
    pub queue: Vec<PersonId>,
    pub claims: Vec<Claim>,
    pub announce_at: Option<Ms>,
    totals: Vec<Total>,
}

#[derive(Deserialize)]
pub struct Person {
    pub id: PersonId,
    pub token: Option<String>,
    pub name: String,
    pub online: bool,
    pub since: Ms,
    pub removed: bool,
}

#[derive(Deserialize)]
pub struct Tab {
    pub connection: ConnectionId,
    pub person: PersonId,
}

#[derive(Deserialize)]
pub struct Claim {
    pub connection: ConnectionId,
}

#[derive(Deserialize)]
struct Total {
    person: PersonId,
    points: u32,
}

/// The fields of whichever record this is.
#[derive(Default, Deserialize)]
#[serde(default)]
struct Fields {
    people: Vec<Person>,
    tabs: Vec<Tab>,
    queue: Vec<PersonId>,
    open: Vec<Claim>,
    totals: Vec<Total>,
}

impl Table {
    pub fn seated(&self) -> impl Iterator<Item = (Colour, Seat)> {
        Colour::BOTH.into_iter().filter_map(|colour| Some((colour, self.seats[colour]?)))
    }

    pub fn app_played_last(&self) -> bool {
        self.auto_plies.last().is_some_and(|ply| ply + 1 == self.game.len() / 2)
    }
}

impl Mandli {
    pub fn take_in(&mut self, Record { key, json }: &Record) {
        match key.split_once('/').unwrap_or((key, "")) {
            ("people", page) => {
                let is_elsewhere = |person: PersonId| (person.0 % 32).to_string() != page;
                let Fields { people, tabs, .. } = read(json);
                self.people.retain(|person| is_elsewhere(person.id));
                self.people.extend(people);
                self.connections.retain(|tab| is_elsewhere(tab.person));
                self.connections.extend(tabs);
            }
            ("seating", _) => self.queue = read::<Fields>(json).queue,
            ("claims", _) => self.claims = read::<Fields>(json).open,
            ("scores", _) => self.totals = read::<Fields>(json).totals,
            ("announcement", _) => self.announce_at = read(json),
            _ => {}
        }
    }

    pub fn person(&self, id: PersonId) -> &Person {
        self.people.iter().find(|person| person.id == id).expect("a remembered person")
    }

    pub fn points(&self, id: PersonId) -> u32 {
        self.totals.iter().find(|total| total.person == id).map_or(0, |total| total.points)
    }

    pub fn every_connection(&self) -> impl Iterator<Item = ConnectionId> {
        let claimants = self.claims.iter().map(|claim| claim.connection);
        self.connections.iter().map(|tab| tab.connection).chain(claimants)
    }
}

pub fn read<T: DeserializeOwned>(json: &str) -> T {
    #[derive(Deserialize)]
    struct Envelope<T> {
        state: T,
    }
    serde_json::from_str::<Envelope<T>>(json).unwrap().state
}
