use serde::{Deserialize, Serialize};

use super::{PersonId, Subscription, reading::by_name};
use crate::rules::Square;

/// A message from a page to its room. Unknown fields are ignored.
#[derive(Clone, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Command {
    Hello(Hello),
    Rename {
        name: String,
    },
    Face {
        face: u8,
    },
    Leave,
    /// Asks the room to settle what is overdue, and to check who is still there.
    Look,
    DismissNews,
    Link {
        /// A spare key, which lasts until it is used or replaced.
        #[cfg_attr(test, ts(optional))]
        lasting: Option<bool>,
    },
    DeclineSpareKey,
    Browsers,
    PutOut {
        browser: u32,
    },
    /// This browser's person has seen every browser that was added after it.
    KeepBrowsers,
    Queue {
        join: bool,
    },
    Ready {
        game: u32,
    },
    Move {
        game: u32,
        ply: u32,
        #[cfg_attr(test, ts(type = "string"))]
        square: Square,
    },
    Resign {
        game: u32,
    },
    Draw(Request),
    Pause(Request),
    TakeBack(Request),
    Help(HelpGiven),
    /// I am new.
    AskTime {
        game: u32,
    },
    /// In Sab khelo: no need to wait for a new opponent.
    PlayAgain,
    Boards,
    Watch {
        game: u32,
    },
    Guess {
        game: u32,
        ply: u32,
        #[cfg_attr(test, ts(type = "string"))]
        square: Square,
    },
    React {
        #[serde(deserialize_with = "by_name")]
        reaction: Reaction,
    },
    History,
    /// Begins a slow game. Without `person` it is open.
    Challenge {
        #[cfg_attr(test, ts(optional))]
        person: Option<PersonId>,
    },
    /// A reply accepts a challenge too.
    AcceptChallenge {
        game: u32,
    },
    /// Ends an overdue slow game, as the sender's win or as void.
    StopWaiting {
        game: u32,
        win: bool,
    },
    SlowLobby,
    SlowGame {
        game: u32,
    },
    Rivalry {
        person: PersonId,
    },
    MyGames,
    Settings(SettingsChange),
    Remove {
        person: PersonId,
    },
    /// Everyone who first came after this person.
    RemoveAfter {
        person: PersonId,
    },
    Restore {
        person: PersonId,
    },
    Remembered,
    NameRoom {
        name: String,
    },
    /// Sets the time to meet, or without `at` clears it.
    Plan {
        #[cfg_attr(test, ts(type = "number | null"))]
        at: Option<u64>,
        #[cfg_attr(test, ts(optional))]
        zone: Option<String>,
    },
    Coming {
        yes: bool,
    },
    /// Asks to be told in this browser, or without `subscription` not to be.
    Push {
        subscription: Option<Subscription>,
        #[cfg_attr(test, ts(optional))]
        language: Option<String>,
    },
    /// Whether this connection's page is out of sight.
    Hidden {
        hidden: bool,
    },
    /// Call everyone.
    Call,
    TakeHost,
    DeleteRoom,
    MoveToFront {
        person: PersonId,
    },
    Finish {
        #[serde(default, rename = "final")]
        with_final: bool,
    },
    /// Takes a `finish` back.
    PlayOn,
    Tournament {
        minutes: u32,
        #[cfg_attr(test, ts(optional))]
        rounds: Option<u32>,
    },
    NextRound,
    Rounds,
    Podiums {
        /// How many of the newest to leave out.
        #[cfg_attr(test, ts(optional))]
        skip: Option<u32>,
    },
    /// Lets one new display through the lock.
    AdmitDisplay,
    CloseDisplays,
    HandOver {
        person: PersonId,
    },
    Claim {
        person: PersonId,
    },
    CancelClaim,
    /// Whether anyone outside the lock may `claim`.
    OutsideClaims {
        allow: bool,
    },
    AnswerClaim {
        claim: u32,
        approve: bool,
    },
    VoiceJoin {
        session: u32,
        mic: bool,
        #[serde(default)]
        resume: bool,
    },
    VoiceMic {
        on: bool,
    },
    VoiceLeave,
    Mute {
        person: PersonId,
    },
    Signal {
        to: PersonId,
        data: String,
    },
    Ice,
    /// The sender is speaking. When microphones run out, whoever has been silent longest gives way.
    Spoke,
    /// The sender should be getting sound through the forwarding server, and gets none.
    NoSound,
    /// Opens a session at the forwarding server, for the sender's microphone.
    FeedOffer {
        attempt: u32,
        sdp: String,
    },
    /// The feed has connected, or its page has given it up.
    Feed {
        attempt: u32,
        live: bool,
    },
    /// Asks for each person's feed, in a new session if `fresh`.
    Listen {
        attempt: u32,
        feeds: Vec<(PersonId, u32)>,
        fresh: bool,
    },
    ListenAnswer {
        attempt: u32,
        sdp: String,
    },
}

/// Who may send a command.
#[derive(Clone, Copy)]
pub enum Authority {
    Anyone,
    /// The host, or someone who stands in.
    ActingHost,
    RealHost,
    Maker,
}

impl Command {
    pub fn authority(&self) -> Authority {
        use Command::*;
        match self {
            Settings(_) | Mute { .. } | MoveToFront { .. } | AdmitDisplay | CloseDisplays => {
                Authority::ActingHost
            }
            Remove { .. } | Restore { .. } | Remembered => Authority::ActingHost,
            HandOver { .. } | NameRoom { .. } | RemoveAfter { .. } | OutsideClaims { .. } => {
                Authority::RealHost
            }
            Finish { .. } | PlayOn | Tournament { .. } | NextRound => Authority::RealHost,
            Plan { .. } => Authority::RealHost,
            TakeHost | DeleteRoom => Authority::Maker,
            _ => Authority::Anyone,
        }
    }
}

/// Something that takes both players: `agree` asks or agrees, and without it withdraws or refuses.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Request {
    pub game: u32,
    pub agree: bool,
    /// It answers the other's request, and must not become a new one if that has ended.
    pub answer: Option<bool>,
}

/// What the sender gives their opponent in the game about to start.
#[derive(Clone, Copy, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct HelpGiven {
    pub game: u32,
    pub time: Option<bool>,
    pub corners: Option<u8>,
    pub advice: Option<bool>,
}

/// Token and name are checked by the room, so that each fault has its own refusal.
#[derive(Clone, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct Hello {
    pub v: u32,
    #[serde(default)]
    pub token: String,
    /// A person whom the room knows keeps their name if this is empty.
    #[serde(default)]
    pub name: String,
    pub face: Option<u8>,
    /// From `link`: adds this browser to the person who asked for it.
    pub pass: Option<String>,
    /// With an unknown token: wait outside, asking to be this earlier person.
    pub claim: Option<PersonId>,
    /// Asks for `room_change` and `you` in place of whole `room` snapshots.
    pub lean: Option<bool>,
    /// While this person has no seat, the connection may be silent for longer.
    pub pings_seldom: Option<bool>,
    /// A screen for everyone to watch, and no person.
    pub display: Option<bool>,
}

#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct SettingsChange {
    pub dots: Option<bool>,
    pub quiet: Option<bool>,
    pub champion_break: Option<bool>,
    pub relaxed: Option<bool>,
    pub locked: Option<bool>,
    pub everyone_plays: Option<bool>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum Reaction {
    Clap,
    Laugh,
    Wow,
    Fire,
    Heart,
    Think,
    Wah,
    Shabash,
    Arre,
    KyaChaal,
    PalatDo,
    KoiNahi,
}
