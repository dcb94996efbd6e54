use std::io::{self, Write};

use serde::{Deserialize, Serialize};
use serde_json::{Serializer, ser::Formatter};

use super::{
    BoardView, Cheer, CommandId, GameRecord, Name, Pairing, PersonId, PersonView, Podium, Reaction,
    Refusal, RivalryView, RoomChange, RoomView, SlowGameView, TableView, VoiceView, Votes, YouView,
    is_default,
};
use crate::rules::Square;

/// A message from a room to a page.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(tag = "type", rename_all = "snake_case")]
pub enum Notice {
    Welcome {
        you: PersonId,
    },
    Room(RoomView),
    RoomChange(RoomChange),
    You(YouView),
    Table(TableView),
    Reaction {
        from: PersonId,
        reaction: Reaction,
    },
    /// A crowd's roar, for a lean connection.
    Cheers {
        cheers: Vec<Cheer>,
    },
    /// For a lean connection: its person's own guess, and how many they have had right in this game.
    Guessing {
        game: u32,
        ply: u32,
        #[cfg_attr(test, ts(type = "string"))]
        square: Square,
        right: u32,
    },
    /// For a display, which players can see.
    GuessCount {
        game: u32,
        ply: u32,
        count: u32,
    },
    Guessed {
        game: u32,
        ply: u32,
        right: Vec<PersonId>,
    },
    Advice {
        game: u32,
        ply: u32,
        votes: Votes,
    },
    Boards {
        boards: Vec<BoardView>,
    },
    MovedToFront {
        person: PersonId,
    },
    /// Of the tournament that is on.
    Rounds {
        rounds: Vec<Vec<Pairing>>,
    },
    /// These were level for a place in the final.
    Lot {
        among: Vec<PersonId>,
        drawn: Vec<PersonId>,
    },
    Podium(Podium),
    /// Newest first.
    Podiums {
        podiums: Vec<Podium>,
        /// There are older ones.
        #[serde(default, skip_serializing_if = "is_default")]
        more: bool,
    },
    Refused {
        reason: Refusal,
        /// At a locked or full room: absent people of the same name, who may be claimed.
        #[serde(default, skip_serializing_if = "Vec::is_empty")]
        earlier: Vec<EarlierPerson>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        id: Option<CommandId>,
    },
    /// Newest first.
    History {
        games: Vec<GameRecord>,
    },
    /// The reader's own, oldest first.
    SlowGames {
        games: Vec<SlowGameView>,
    },
    OpenChallenges {
        games: Vec<SlowGameView>,
    },
    /// Every slow game, and everyone who can be challenged.
    SlowLobby {
        games: Vec<SlowGameView>,
        people: Vec<PersonView>,
    },
    /// With neither, the room no longer has that game.
    SlowGame {
        game: u32,
        playing: Option<SlowGameView>,
        ended: Option<GameRecord>,
        /// The last board of the game that has ended.
        #[serde(default, skip_serializing_if = "is_default")]
        board: String,
    },
    Rivalry(RivalryView),
    /// The reader's past games, as far as the room has them. Newest first.
    MyGames {
        games: Vec<GameRecord>,
    },
    Link {
        pass: String,
    },
    /// Earliest first.
    Browsers {
        browsers: Vec<BrowserId>,
    },
    /// For the host: everyone who is absent, and what may be done with them.
    Remembered {
        people: Vec<PersonView>,
        removable: Vec<PersonId>,
        restorable: Vec<PersonId>,
    },
    /// Answers `call`, with how many are being told.
    Called {
        people: u32,
    },
    ClaimWaiting {
        person: PersonId,
    },
    /// The person chose to leave; none of their tabs should reconnect.
    Bye,
    Voice {
        members: Vec<VoiceView>,
        /// The sound goes through the forwarding server, and not from browser to browser.
        #[serde(default, skip_serializing_if = "is_default")]
        forwarded: bool,
    },
    /// For a lean connection: the members who are new or changed, and those who left.
    VoiceChange {
        members: Vec<VoiceView>,
        gone: Vec<PersonId>,
    },
    /// This tab's microphone was closed to make room for another.
    MicGaveWay,
    /// The forwarding server has taken a page's step.
    Negotiated {
        attempt: u32,
        sdp: Option<String>,
        /// Whose sound each new `mid` carries.
        tracks: Vec<(PersonId, String)>,
    },
    /// The page must begin a new attempt.
    SessionEnded {
        attempt: u32,
    },
    VoiceEnded {
        why: VoiceEnding,
    },
    Signal {
        from: PersonId,
        data: String,
    },
    Ice {
        servers: Vec<IceServer>,
        relay_only: bool,
        /// When to ask again, well before the credentials expire.
        refresh_ms: u32,
        /// A relay is set up, and could not be had.
        #[serde(default, skip_serializing_if = "is_default")]
        relay_failed: bool,
    },
}

impl Notice {
    pub fn refused(reason: Refusal) -> Self {
        Self::Refused { reason, earlier: Vec::new(), id: None }
    }

    pub fn to_json(&self) -> String {
        let mut json = Vec::new();
        let mut serializer = Serializer::with_formatter(&mut json, AsciiOnly);
        self.serialize(&mut serializer).expect("every key of a notice is text");
        String::from_utf8(json).expect("ASCII")
    }
}

/// Writes characters beyond ASCII as `\u` escapes, as the protocol says. One of them would have the
/// runtime hold the whole text at two bytes a character, and convert it again for every socket.
struct AsciiOnly;

impl Formatter for AsciiOnly {
    fn write_string_fragment<W: ?Sized + Write>(
        &mut self,
        json: &mut W,
        text: &str,
    ) -> io::Result<()> {
        if text.is_ascii() {
            return json.write_all(text.as_bytes());
        }
        text.encode_utf16().try_for_each(|unit| match unit {
            ..0x80 => json.write_all(&[unit as u8]),
            _ => write!(json, "\\u{unit:04x}"),
        })
    }
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct EarlierPerson {
    pub id: PersonId,
    pub name: Name,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct BrowserId {
    pub id: u32,
    pub this: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
#[serde(rename_all = "snake_case")]
pub enum VoiceEnding {
    OtherTab,
    GaveWay,
    /// The forwarding server failed, and direct calls hold fewer people.
    ServerFailed,
}

/// A STUN or TURN server, in the shape that `RTCPeerConnection` takes.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields))]
pub struct IceServer {
    pub urls: Vec<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub username: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub credential: Option<String>,
}
