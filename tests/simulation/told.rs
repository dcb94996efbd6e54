//! What pages were told, against what a room loaded from storage alone would tell them.

use palat_do::{
    limits::{CONNECTIONS_A_PERSON, Ms},
    protocol::{Notice, RoomView, TableView, VoiceView},
    room::{Config, ConnectionId, Input, Socket},
    rules::{Colour, Game},
};
use serde_json::json;

use crate::{server::Server, stored::Mandli};

pub struct Truth {
    pub room: RoomView,
    pub table: TableView,
    pub voice: Vec<VoiceView>,
}

/// Opens one more tab, for someone who is online, in a copy of the stored room.
pub fn ask_storage(server: &Server, mandli: &Mandli) -> Option<Truth> {
    let tabs = |id| mandli.connections.iter().filter(|tab| tab.person == id).count();
    let person = mandli.people.iter().find(|p| p.online && tabs(p.id) < CONNECTIONS_A_PERSON)?;
    let hello = json!({"type": "hello", "v": 1, "token": person.token, "name": person.name});
    let now = server.now;
    let just_heard = |id| Socket { id, opened_at: now, spoke_at: now, pinged_at: now };
    let sockets = || mandli.every_connection().map(just_heard).collect();
    let mut copy = server.load(Config { rate_limits: false, ..server.config })?;
    let effects = copy.step(now, Input::Text(ConnectionId(0), &hello.to_string()), &sockets);

    let (mut room, mut table, mut voice) = (None, None, Vec::new());
    for delivery in effects.send {
        match delivery.notice {
            Notice::Room(view) => room = Some(view),
            Notice::Table(view) => table = Some(view),
            Notice::Voice { members } => voice = members,
            _ => {}
        }
    }
    Some(Truth { room: room.unwrap(), table: table.unwrap(), voice })
}

/// Every page shows what is stored, so nothing was sent unsaved and nothing saved went untold.
pub fn check_pages(server: &Server, truth: &Truth, room_may_trail: bool) {
    let game: Game = truth.table.moves.parse().expect("legal moves");
    assert_eq!(truth.table.board, game.board(), "the board is the replay of its moves");
    for page in server.open.values().filter(|page| page.you.is_some()) {
        let (table, told_at) = page.table.as_ref().expect("a table after welcome");
        assert_eq!(counted_down(table, server.now - told_at), truth.table, "a page's table");
        assert_eq!(page.voice, truth.voice, "a page's voice");
        let room = page.room.as_deref().expect("a room after welcome");
        if !room_may_trail || page.allowed.is_some() {
            assert_eq!(room, &truth.room, "a page's room");
        }
        let players = table.result.iter().flat_map(|last| [last.players.kaala, last.players.safed]);
        for named in players.chain(table.kaala).chain(table.safed) {
            let points = |room: &RoomView| {
                room.people.iter().find(|person| person.id == named).map(|person| person.points)
            };
            assert!(points(room).is_some(), "a table names someone whom the page does not know");
            assert_eq!(points(room), points(&truth.room), "points that a table depends on");
        }
    }
}

fn counted_down(table: &TableView, elapsed: Ms) -> TableView {
    let less = |ms: Option<u32>| ms.map(|ms| ms.saturating_sub(elapsed as u32));
    let mut table = TableView { ms_left: less(table.ms_left), ..table.clone() };
    for colour in Colour::BOTH {
        table.seats[colour].held_ms = less(table.seats[colour].held_ms);
    }
    table
}
