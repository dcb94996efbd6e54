//! The part of the stored form that the checks read.

use std::{collections::BTreeMap, rc::Rc};

use palat_do::{
    limits::Ms,
    protocol::{Pairing, PersonId},
    room::{ConnectionId, Record},
    rules::{ByColour, Colour, Game},
};
use serde::{Deserialize, de::DeserializeOwned};

use crate::server::Server;

/// Cheap to copy, so that each step can be compared with the one before.
#[derive(Clone, Default)]
pub struct Stored {
    pub tables: Vec<Rc<Table>>,
    pub slow: BTreeMap<u32, Rc<SlowGame>>,
    pages: [Rc<Page>; 32],
    pub hosting: Hosting,
    pub seating: Rc<Seating>,
    pub scores: Rc<Scores>,
    pub claims: Rc<Claims>,
    pub sitting: Sitting,
    /// These are read from the sockets' attachments.
    tabs: Vec<Tab>,
    displays: Vec<ConnectionId>,
    connections: usize,
}

#[derive(Deserialize)]
pub struct SlowGame {
    pub kaala: PersonId,
    pub safed: Option<PersonId>,
    pub game: String,
    #[serde(default)]
    pub is_set_aside: bool,
}

#[derive(Deserialize)]
pub struct Table {
    pub number: u32,
    pub seats: ByColour<Option<Seat>>,
    pub game: Game,
    pub auto_plies: Vec<usize>,
    pub play: Option<Play>,
    pub pause: Option<Pause>,
    pub ready_timer: ReadyTimer,
    pub break_after: Option<u32>,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Seat {
    pub since: Ms,
    pub person: PersonId,
    pub held_until: Option<Ms>,
    #[serde(default)]
    pub hold_extended: bool,
    #[serde(default)]
    pub help: Help,
}

#[derive(Clone, Copy, Default, Deserialize)]
pub struct Help {
    pub time: bool,
    pub advice: bool,
}

#[derive(Clone, Copy, Deserialize)]
pub struct Play {
    pub turn_began: Ms,
    pub turn_ends: Ms,
    #[serde(default)]
    pub turn_extended: bool,
    pub timeouts: ByColour<u8>,
    pub forfeited: Option<Colour>,
    pub pauses: u8,
    pub undo: Undo,
    pub undos_asked: ByColour<u8>,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Undo {
    Possible,
    Asked,
    Spent,
}

#[derive(Clone, Copy, PartialEq, Deserialize)]
pub struct Pause {
    pub began: Ms,
    pub ends: Ms,
}

#[derive(Deserialize)]
pub struct ReadyTimer {
    pub due: Option<Ms>,
    pub extended: bool,
}

#[derive(Default, Deserialize)]
struct Page {
    people: Vec<Person>,
}

#[derive(Deserialize)]
pub struct Person {
    pub id: PersonId,
    pub browsers: Vec<Browser>,
    removal: Option<String>,
}

#[derive(Deserialize)]
pub struct Browser {
    pub id: u32,
    pub token: String,
}

#[derive(Clone)]
pub struct Tab {
    pub connection: ConnectionId,
    pub person: PersonId,
    pub browser: u32,
    pub lean: bool,
}

#[derive(Clone, Copy, Default, Deserialize)]
pub struct Hosting {
    pub maker: Option<PersonId>,
    pub host: Option<PersonId>,
    pub away_since: Option<Ms>,
    pub settings: Settings,
}

#[derive(Clone, Copy, Default, Deserialize)]
pub struct Settings {
    pub quiet: bool,
    pub everyone_plays: bool,
}

#[derive(Default, Deserialize)]
pub struct Seating {
    pub queue: Vec<PersonId>,
    pub featured: usize,
    pub rematch: Option<Rematch>,
}

#[derive(Deserialize)]
pub struct Rematch {
    pub due: Ms,
}

#[derive(Default, Deserialize)]
pub struct Scores {
    pub totals: BTreeMap<PersonId, Total>,
    pub history: Vec<PastGame>,
}

#[derive(Deserialize)]
pub struct Total {
    pub points: u32,
}

#[derive(Deserialize)]
pub struct PastGame {
    pub result: Numbered,
    #[serde(default)]
    pub start: String,
    pub moves: String,
    #[serde(default)]
    pub auto_plies: Vec<usize>,
}

#[derive(Deserialize)]
pub struct Numbered {
    pub game: u32,
}

#[derive(Clone, Default, Deserialize)]
pub struct Sitting {
    pub stage: Stage,
    pub tournament: Option<Tournament>,
}

impl Sitting {
    pub fn rounds_paired(&self) -> usize {
        self.tournament.as_ref().map_or(0, |tournament| tournament.rounds.len())
    }
}

#[derive(Clone, Deserialize)]
pub struct Tournament {
    pub rounds: Vec<Vec<Pairing>>,
    pub period: Period,
}

#[derive(Clone, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Period {
    Entry {},
    Round { ends: Ms, bell: Ms },
    Break {},
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Stage {
    #[default]
    Open,
    Finishing,
    FinalNext,
    Final,
}

#[derive(Default, Deserialize)]
pub struct Claims {
    pub open: Vec<Claim>,
}

#[derive(Deserialize)]
pub struct Claim {
    pub id: u32,
    pub person: PersonId,
}

impl Table {
    pub fn seated(&self) -> impl Iterator<Item = (Colour, Seat)> {
        Colour::BOTH.into_iter().filter_map(|colour| Some((colour, self.seats[colour]?)))
    }
}

impl Person {
    pub fn is_removed(&self) -> bool {
        self.removal.is_some()
    }

    pub fn holds(&self, token: &str) -> bool {
        self.browsers.iter().any(|browser| browser.token == token)
    }
}

impl Stored {
    pub fn take_in(&mut self, Record { key, json }: &Record) {
        let (subject, index) = key.split_once('/').unwrap_or((key, "0"));
        let index: usize = index.parse().unwrap();
        match subject {
            "table" if index == self.tables.len() => self.tables.push(Rc::new(read(json))),
            "table" => self.tables[index] = Rc::new(read(json)),
            "slow" => _ = self.slow.insert(index as u32, Rc::new(read(json))),
            "people" => self.pages[index] = Rc::new(read(json)),
            "mandli" => self.hosting = read(json),
            "seating" => self.seating = Rc::new(read(json)),
            "scores" => self.scores = Rc::new(read(json)),
            "claims" => self.claims = Rc::new(read(json)),
            "sitting" => self.sitting = read(json),
            _ => {}
        }
    }

    pub fn people(&self) -> impl Iterator<Item = &Person> {
        self.pages.iter().flat_map(|page| &page.people)
    }

    pub fn tabs(&self) -> impl Iterator<Item = &Tab> {
        self.tabs.iter()
    }

    pub fn read_attachments(&mut self, server: &Server) {
        (self.tabs, self.displays) = Default::default();
        self.connections = server.open.values().filter(|page| !page.attachment.is_null()).count();
        for (&connection, page) in &server.open {
            let attached = &page.attachment["connection"];
            let number =
                |field| attached["role"]["tab"][field].as_u64().map(|number| number as u32);
            if let Some((person, browser)) = number("person").zip(number("browser")) {
                let lean = attached["options"]["lean"] == true;
                self.tabs.push(Tab { connection, person: PersonId(person), browser, lean });
            } else if attached["role"]["display"].is_string() {
                self.displays.push(connection);
            }
        }
    }

    pub fn is_deserted(&self) -> bool {
        self.connections == 0
    }

    pub fn is_online(&self, person: PersonId) -> bool {
        self.tabs().any(|tab| tab.person == person)
    }

    pub fn find(&self, id: PersonId) -> Option<&Person> {
        self.people().find(|person| person.id == id)
    }

    pub fn person(&self, id: PersonId) -> &Person {
        self.find(id).expect("a remembered person")
    }

    pub fn seat_of(&self, person: PersonId) -> Option<(&Table, Seat)> {
        self.tables.iter().find_map(|table| {
            Some((&**table, table.seated().find(|(_, seat)| seat.person == person)?.1))
        })
    }

    pub fn is_display(&self, connection: ConnectionId) -> bool {
        self.displays.contains(&connection)
    }
}

fn read<T: DeserializeOwned>(json: &str) -> T {
    #[derive(Deserialize)]
    struct Envelope<T> {
        state: T,
    }
    serde_json::from_str::<Envelope<T>>(json).unwrap().state
}
