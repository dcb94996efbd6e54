//! Format 1, which held a room in the two records `table` and `mandli`, and its migration to
//! format 2. Where a part of the two formats has the same form, it is read as format 2's.

use serde::Deserialize;

use super::{Contents, v2};
use crate::{
    limits::Ms,
    protocol::{Name, PersonId, Token},
    room::ConnectionId,
    rules::{ByColour, Game},
};

pub const VERSION: u32 = 1;

#[derive(Deserialize)]
pub struct Table {
    number: u32,
    seed: u32,
    seats: ByColour<Option<v2::Seat>>,
    game: Game,
    /// The app played the last move.
    auto: bool,
    play: Option<v2::Play>,
    ready_by: Option<Ms>,
    result: Option<v2::GameResult>,
    break_after: Option<u32>,
    allowances: ByColour<Ms>,
}

#[derive(Deserialize)]
pub struct Mandli {
    people: Vec<Person>,
    people_ever: u32,
    connections: Vec<Connection>,
    queue: Vec<PersonId>,
    host: Option<PersonId>,
    stand_in: Option<PersonId>,
    settings: v2::Settings,
    removed: Vec<Token>,
    claims: Vec<Claim>,
    claims_ever: u32,
    voice: Vec<VoiceSeat>,
    history: Vec<v2::PastGame>,
    newcomers: Ms,
    announce_at: Option<Ms>,
    used_at: Ms,
}

#[derive(Deserialize)]
struct VoiceSeat {
    person: PersonId,
    session: u32,
    link: v2::Link,
    mic: bool,
    muted_by_host: bool,
}

#[derive(Deserialize)]
struct Person {
    id: PersonId,
    token: Option<Token>,
    name: Name,
    points: u32,
    wins: u32,
    games: u32,
    joined_at: Ms,
    online: bool,
    since: Ms,
    missed_ready: bool,
    removed: bool,
    commands: Ms,
    reconnects: Ms,
    credentials: Ms,
}

#[derive(Deserialize)]
struct Connection {
    id: ConnectionId,
    person: PersonId,
    since: Ms,
}

#[derive(Deserialize)]
struct Claim {
    id: u32,
    connection: ConnectionId,
    token: Token,
    name: Name,
    person: PersonId,
}

pub fn migrate(table: Table, mut mandli: Mandli) -> Contents {
    let buckets = buckets(&table, &mandli);
    mandli.match_only_removal();
    let Mandli { people, people_ever, used_at, host, stand_in, settings, .. } = mandli;
    let totals: Vec<_> =
        people.iter().filter(|person| person.games > 0).map(Person::total).collect();
    let sitting = first_sitting(&totals, table.play.is_some());
    let missed_ready = people.iter().filter(|person| person.missed_ready).map(|person| person.id);
    let connections = &mandli.connections;
    let claims = mandli.claims.into_iter().map(|claim| claim.migrate(connections)).collect();
    let (voice, microphones) = migrate_voice(&mandli.voice, used_at);
    Contents {
        seating: v2::Seating {
            queue: mandli.queue,
            missed_ready: missed_ready.collect(),
            ..Default::default()
        },
        people: vec![v2::PeoplePage {
            people: people.into_iter().map(Person::migrate).collect(),
            tabs: mandli.connections.into_iter().map(Connection::migrate).collect(),
            people_ever,
            used_at,
        }],
        hosting: v2::Hosting { room_name: None, maker: host, host, stand_in, settings },
        removals: mandli.removed,
        claims: v2::Claims { open: claims, claims_ever: mandli.claims_ever },
        tables: vec![table.migrate()],
        scores: v2::Scores {
            totals,
            history: mandli.history,
            last_game_at: used_at,
            sitting,
            ..Default::default()
        },
        podiums: Vec::new(),
        displays: Vec::new(),
        voice,
        microphones,
        announce_at: mandli.announce_at,
        buckets,
    }
}

fn migrate_voice(seats: &[VoiceSeat], since: Ms) -> (v2::Voice, v2::Microphones) {
    let (mut voice, mut microphones) = (v2::Voice::default(), v2::Microphones::default());
    for &VoiceSeat { person, session, link, mic, muted_by_host } in seats {
        voice.seats.push(v2::VoiceSeat {
            person,
            session,
            link,
            can_forward: false,
            listening: None,
        });
        microphones.places.extend(mic.then_some(v2::Microphone {
            person,
            on: true,
            since,
            feed: None,
        }));
        microphones.muted_by_host.extend(muted_by_host.then_some(person));
    }
    (voice, microphones)
}

/// The room's points begin its first sitting.
fn first_sitting(totals: &[v2::Total], is_playing: bool) -> v2::Sitting {
    v2::Sitting {
        has_begun: is_playing || !totals.is_empty(),
        standings: totals.iter().copied().map(v2::Standing::of).collect(),
        host_attended: true,
        ..Default::default()
    }
}

fn buckets(table: &Table, mandli: &Mandli) -> Vec<(super::Key, v2::Bucket)> {
    use v2::Counted::*;
    let mut buckets = vec![
        ((KaalaPlay, 0), table.allowances.kaala),
        ((SafedPlay, 0), table.allowances.safed),
        ((Newcomers, 0), mandli.newcomers),
    ];
    for person in &mandli.people {
        buckets.push(((Commands, person.id.0), person.commands));
        buckets.push(((Reconnects, person.id.0), person.reconnects));
        buckets.push(((Credentials, person.id.0), person.credentials));
    }
    buckets.into_iter().map(|bucket| (super::Key::Hosting, bucket)).collect()
}

impl Mandli {
    /// Format 1 did not say whose each barred token was. With one of each there is no doubt, and
    /// that removal can be undone whole. Anyone else who is restored must claim their place.
    fn match_only_removal(&mut self) {
        let mut removed = self.people.iter_mut().filter(|person| person.removed);
        if let (Some(person), None, [token]) = (removed.next(), removed.next(), &self.removed[..]) {
            person.token = Some(token.clone());
        }
    }
}

impl Table {
    fn migrate(self) -> v2::Table {
        let Self { number, seed, seats, game, play, ready_by, result, break_after, .. } = self;
        let last_ply = game.moves().len().checked_sub(1).filter(|_| self.auto);
        let auto_plies = last_ply.into_iter().map(|ply| ply as u8).collect();
        v2::Table {
            number,
            seed,
            seats,
            game,
            auto_plies,
            play,
            readying: v2::Readying { due: ready_by, ..Default::default() },
            result,
            break_after,
            ..Default::default()
        }
    }
}

impl Person {
    fn total(&self) -> v2::Total {
        v2::Total { person: self.id, points: self.points, wins: self.wins, games: self.games }
    }

    fn migrate(self) -> v2::Person {
        let Self { id, token, name, joined_at: first_came, online, since, removed, .. } = self;
        let browser = |token| v2::Browser {
            id: 1,
            token,
            added_at: first_came,
            used_at: since,
            approved_by: None,
            knows_of: 0,
            passes: Vec::new(),
        };
        let browsers = token.into_iter().map(browser).collect();
        v2::Person {
            id,
            name,
            face: None,
            browsers,
            browsers_ever: 1,
            first_came,
            online,
            since,
            removed,
            news: Vec::new(),
        }
    }
}

impl Connection {
    fn migrate(self) -> v2::Tab {
        v2::Tab {
            connection: self.id,
            person: self.person,
            browser: 1,
            since: self.since,
            lean: false,
            pings_seldom: false,
        }
    }
}

impl Claim {
    fn migrate(self, members: &[Connection]) -> v2::Claim {
        let Self { id, connection, token, name, person } = self;
        let is_outside = members.iter().all(|member| member.id != connection);
        let outside =
            is_outside.then_some(v2::Endpoint { connection, lean: false, pings_seldom: false });
        v2::Claim { id, token, name, person, outside, lapses_at: None }
    }
}
