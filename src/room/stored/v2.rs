//! Format 2: a record for each subject, each board and each page of people.
//!
//! Once a format is released, its file never changes. To store anything new, copy this file to
//! the next version and write a migration. A record with a field that is not here is unreadable,
//! so a release can never drop what a later one stored.

use serde::{Deserialize, Serialize};

use crate::{
    limits::Ms,
    protocol::{Name, PersonId, Token, is_default},
    room::ConnectionId,
    rules::{ByColour, Colour, Game},
};

pub const VERSION: u32 = 2;

/// Gives every stored type the same derives.
macro_rules! stored {
    ($($item:item)*) => {
        $(
            #[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
            #[serde(rename_all = "snake_case")]
            $item
        )*
    };
}

/// What is counted, and whose: a person's id, or a table's index.
pub type Meter = (Counted, u32);
/// With the moment at which the allowance is full again.
pub type Bucket = (Meter, Ms);

stored! {
    /// One letter each, since a record may hold a hundred.
    #[derive(Copy, Eq, PartialOrd, Ord)]
    pub enum Counted {
        #[serde(rename = "k")]
        KaalaPlay,
        #[serde(rename = "s")]
        SafedPlay,
        #[serde(rename = "c")]
        Commands,
        #[serde(rename = "r")]
        Reconnects,
        #[serde(rename = "i")]
        Credentials,
        #[serde(rename = "f")]
        Sessions,
        #[serde(rename = "n")]
        Newcomers,
        #[serde(rename = "w")]
        RoomRows,
        #[serde(rename = "v")]
        ReserveRows,
    }
}

// People
stored! {
    #[derive(Default)]
    pub struct PeoplePage {
        pub people: Vec<Person>,
        pub tabs: Vec<Tab>,
        /// These two only grow, so the highest on any page is the true one.
        pub people_ever: u32,
        pub used_at: Ms,
    }

    pub struct Person {
        pub id: PersonId,
        pub name: Name,
        #[serde(default, skip_serializing_if = "is_default")]
        pub face: Option<u8>,
        /// Earliest first.
        pub browsers: Vec<Browser>,
        pub browsers_ever: u32,
        pub first_came: Ms,
        pub online: bool,
        /// When `online` last changed.
        pub since: Ms,
        #[serde(default, skip_serializing_if = "is_default")]
        pub removed: bool,
        /// Oldest first.
        #[serde(default, skip_serializing_if = "is_default")]
        pub news: Vec<News>,
    }

    pub struct Browser {
        /// From 1 for each person.
        pub id: u32,
        pub token: Token,
        pub added_at: Ms,
        pub used_at: Ms,
        #[serde(default, skip_serializing_if = "is_default")]
        pub approved_by: Option<Name>,
        /// The id of the latest browser that this one knows of.
        #[serde(default, skip_serializing_if = "is_default")]
        pub knows_of: u32,
        /// The private links that it made, with the moment at which each stops working.
        #[serde(default, skip_serializing_if = "is_default")]
        pub passes: Vec<(Token, Ms)>,
    }

    #[derive(Copy)]
    pub enum News {
        GameEnded(GameResult),
        SeatFreed,
        SentToBack,
        LeftQueue,
        PlaceTaken,
    }

    /// A person's open connection. Storing these is how a restart is noticed.
    #[derive(Copy)]
    pub struct Tab {
        pub connection: ConnectionId,
        pub person: PersonId,
        pub browser: u32,
        pub since: Ms,
        /// It asked for changes in place of whole `room` snapshots.
        pub lean: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        pub pings_seldom: bool,
    }

    #[derive(Default)]
    pub struct Hosting {
        pub room_name: Option<Name>,
        pub maker: Option<PersonId>,
        pub host: Option<PersonId>,
        pub stand_in: Option<PersonId>,
        pub settings: Settings,
    }

    #[derive(Copy)]
    pub struct Settings {
        pub dots: bool,
        pub quiet: bool,
        pub champion_break: bool,
        pub relaxed: bool,
        pub locked: bool,
        #[serde(default)]
        pub everyone_plays: bool,
    }

    #[derive(Default)]
    pub struct Claims {
        pub open: Vec<Claim>,
        pub claims_ever: u32,
    }

    /// A browser asks to be an earlier person.
    pub struct Claim {
        pub id: u32,
        pub token: Token,
        pub name: Name,
        pub person: PersonId,
        /// The connection that waits outside the room for the answer.
        pub outside: Option<Endpoint>,
        /// Set while the asker has no connection.
        pub lapses_at: Option<Ms>,
    }

    /// A connection, and what its `hello` asked for.
    #[derive(Copy)]
    pub struct Endpoint {
        pub connection: ConnectionId,
        pub lean: bool,
        #[serde(default, skip_serializing_if = "is_default")]
        pub pings_seldom: bool,
    }
}

// Displays
stored! {
    pub struct Display {
        pub token: Token,
        /// `None` while it is not connected. It is remembered so that a lock lets it back.
        pub on: Option<Endpoint>,
    }
}

// A board
stored! {
    #[derive(Default)]
    pub struct Table {
        /// The number of the game in play, or of the one about to start.
        pub number: u32,
        pub seed: u32,
        pub seats: ByColour<Option<Seat>>,
        /// The game in play, or else the last one.
        pub game: Game,
        /// The plies of `game` that the app played.
        pub auto_plies: Vec<u8>,
        /// How many moves of `game` each watcher guessed, best first.
        pub guessed: Vec<(PersonId, u32)>,
        /// Who guessed its last move, which may yet be taken back.
        pub guessed_last: Vec<PersonId>,
        pub play: Option<Play>,
        pub pause: Option<Pause>,
        pub readying: Readying,
        /// When it last found a deadline overdue.
        pub resumed_at: Ms,
        pub result: Option<GameResult>,
        pub break_after: Option<u32>,
    }

    /// The time to tap Taiyaar.
    #[derive(Copy, Default)]
    pub struct Readying {
        pub due: Option<Ms>,
        pub extended: bool,
        /// It takes a held seat too, as in a final.
        pub binds_absent: bool,
        /// Madad has restarted it once for this pair.
        pub restarted: bool,
    }

    #[derive(Copy)]
    pub struct Pause {
        pub began: Ms,
        pub ends: Ms,
    }

    #[derive(Copy, Default)]
    pub struct Help {
        pub time: bool,
        pub corners: u8,
        pub advice: bool,
    }

    #[derive(Copy)]
    pub struct Seat {
        pub person: PersonId,
        #[serde(default, skip_serializing_if = "is_default")]
        pub since: Ms,
        pub ready: bool,
        pub streak: u32,
        pub held_until: Option<Ms>,
        #[serde(default, skip_serializing_if = "is_default")]
        pub hold_extended: bool,
        /// What their opponent has given them.
        #[serde(default, skip_serializing_if = "is_default")]
        pub help: Help,
    }

    /// What exists only while a game is on. Both seats are then filled.
    #[derive(Copy, Default)]
    pub struct Play {
        pub turn_began: Ms,
        pub turn_ends: Ms,
        #[serde(default, skip_serializing_if = "is_default")]
        pub turn_extended: bool,
        pub timeouts: ByColour<u8>,
        pub offer: Option<Colour>,
        /// Their draw offer ended, and they have not moved since.
        pub offer_spent: ByColour<bool>,
        /// Whose hold ran out while the opponent was away too. The clock is then stopped.
        pub forfeited: Option<Colour>,
        #[serde(default)]
        pub pause_asked: bool,
        #[serde(default)]
        pub pauses: u8,
        #[serde(default)]
        pub undo: Undo,
        #[serde(default)]
        pub undos_asked: ByColour<u8>,
    }

    /// Whether the last move can be taken back.
    #[derive(Copy, Default)]
    pub enum Undo {
        #[default]
        Possible,
        Asked,
        Spent,
    }

    #[derive(Copy)]
    pub struct GameResult {
        pub game: u32,
        pub reason: Reason,
        pub winner: Option<Colour>,
        pub players: ByColour<PersonId>,
        pub points: ByColour<u32>,
    }

    #[derive(Copy)]
    pub enum Reason {
        Count,
        Wipeout,
        Resign,
        Agreed,
        Timeouts,
        Dropped,
        Void,
    }
}

// Seating
stored! {
    #[derive(Default)]
    pub struct Seating {
        pub queue: Vec<PersonId>,
        /// Those who missed their last Taiyaar.
        pub missed_ready: Vec<PersonId>,
        /// The index of the table that watchers see.
        pub featured: u8,
        pub rematch: Option<Rematch>,
        /// Those who may yet play the final, best first.
        pub finalists: Vec<PersonId>,
    }

    /// Two who have just played each other, and are the only ones free.
    #[derive(Copy)]
    pub struct Rematch {
        pub pair: (PersonId, PersonId),
        pub due: Ms,
        pub asked_by: Option<PersonId>,
    }
}

// Scores
stored! {
    #[derive(Default)]
    pub struct Scores {
        /// In id order, of everyone who has played.
        pub totals: Vec<Total>,
        /// Newest first.
        pub history: Vec<PastGame>,
        pub last_game_at: Ms,
        pub sitting: Sitting,
        /// A host has finished a sitting or started a tournament.
        pub sittings_lead: bool,
        pub shows_podium: bool,
    }

    #[derive(Default)]
    pub struct Sitting {
        pub has_begun: bool,
        pub stage: Stage,
        pub tournament: Option<Tournament>,
        pub standings: Vec<Standing>,
        /// One for each side of a pair, the latest to play first.
        pub series: Vec<Series>,
        pub host_attended: bool,
        /// The host has said yes or no to Sab khelo.
        pub boards_decided: bool,
    }

    #[derive(Copy, Default)]
    pub enum Stage {
        #[default]
        Open,
        Finishing,
        FinalNext,
        Final,
    }

    #[derive(Copy)]
    pub struct Tournament {
        /// `None` once its time is up.
        pub ends: Option<Ms>,
        /// The setting to go back to.
        pub everyone_played: bool,
    }

    #[derive(Copy)]
    pub struct Standing {
        pub total: Total,
        pub as_kaala: u32,
        pub last_opponent: Option<PersonId>,
        pub big_wins_running: u32,
        pub guesses: u32,
        pub best_flip: u32,
        pub best_comeback: u32,
    }

    #[derive(Copy)]
    pub struct Series {
        pub person: PersonId,
        pub against: PersonId,
        pub wins: u32,
        /// In their last game.
        #[serde(default, skip_serializing_if = "is_default")]
        pub gave: Help,
    }

    pub struct Podium {
        pub ended_at: Ms,
        pub under_stand_in: bool,
        /// Each with their place and points.
        pub places: Vec<(PersonId, Name, u32, u32)>,
        /// For guesses, the biggest flip and the best comeback, each with its count.
        pub honours: Vec<Option<(PersonId, Name, u32)>>,
    }

    #[derive(Copy)]
    pub struct Total {
        pub person: PersonId,
        pub points: u32,
        pub wins: u32,
        pub games: u32,
    }

    pub struct PastGame {
        pub result: GameResult,
        /// As they were then.
        pub names: ByColour<Name>,
        pub gotis: ByColour<u32>,
        #[serde(default, skip_serializing_if = "is_default")]
        pub start: String,
        pub moves: String,
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        pub auto_plies: Vec<u8>,
    }
}

// Voice
stored! {
    #[derive(Default)]
    pub struct Voice {
        pub seats: Vec<VoiceSeat>,
        pub forwarded: bool,
        /// Since the forwarding server last worked, each with whoever may have caused it.
        pub failures: Vec<Option<PersonId>>,
        pub direct_until: Ms,
    }

    pub struct VoiceSeat {
        pub person: PersonId,
        pub session: u32,
        pub link: Link,
        pub can_forward: bool,
        pub listening: Option<ServerSession>,
    }

    /// At the forwarding server.
    pub struct ServerSession {
        pub id: String,
        /// The page's number for it. No page learns the id.
        pub attempt: u32,
    }

    #[derive(Default)]
    pub struct Microphones {
        pub places: Vec<Microphone>,
        /// Latest first.
        pub muted_by_host: Vec<PersonId>,
    }

    pub struct Microphone {
        pub person: PersonId,
        pub on: bool,
        pub since: Ms,
        pub feed: Option<Feed>,
    }

    pub struct Feed {
        pub session: ServerSession,
        /// Its page has connected, so others can listen.
        pub live: bool,
    }

    #[derive(Copy)]
    pub enum Link {
        /// The one tab that has the microphone.
        On(ConnectionId),
        /// Sound outlives a socket, so the seat waits for the page to reconnect.
        HeldUntil(Ms),
    }
}
