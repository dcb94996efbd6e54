//! What pages were told, against what a room loaded from storage alone would tell them.

use std::collections::BTreeSet;

use palat_do::{
    limits::{CONNECTIONS_A_PERSON, Ms},
    protocol::{Notice, PersonId, RoomView, TableView, VoiceView, YouView},
    room::{Config, ConnectionId, Input, Platform, Room, Socket},
    rules::{Colour, Game},
};
use serde_json::json;

use crate::{
    server::{Page, Server},
    stored::{Stored, Tab},
};

struct Truth {
    room: RoomView,
    table: TableView,
    voice: Vec<VoiceView>,
    you: YouView,
}

/// Every page shows what is stored, so nothing was sent unsaved and nothing saved went untold.
/// Each `turn` looks through a different person's eyes.
pub fn check(server: &Server, stored: &Stored, turn: usize) {
    let has_a_tab_to_spare = |tab: &&Tab| {
        stored.tabs().filter(|other| other.person == tab.person).count() < CONNECTIONS_A_PERSON
    };
    let tabs: Vec<_> = stored.tabs().filter(has_a_tab_to_spare).collect();
    let Some(&eyes) = tabs.get(turn % tabs.len().max(1)) else { return };
    let truth = ask_storage(server, stored, eyes);
    check_truth(server, stored, &truth);
    // A seat in voice is held in memory alone, so storage knows nothing of these.
    let held: Vec<_> = server.open[&eyes.connection]
        .voice
        .iter()
        .filter(|one| one.away)
        .map(|one| one.id)
        .collect();
    for (id, page) in server.open.iter().filter(|(_, page)| page.table.is_some()) {
        let (table, told_at) = page.table.as_ref().unwrap();
        assert!(
            stored.tables.iter().any(|stored| stored.number == table.game),
            "a page was left at an old game"
        );
        if page.you == Some(eyes.person) || table.game == truth.table.game {
            assert_eq!(counted_down(table, server.now - told_at), truth.table, "a page's table");
        }
        let tab = stored.tabs().find(|tab| tab.connection == *id);
        let connected: Vec<_> = page.voice.iter().filter(|one| !one.away).copied().collect();
        assert!(tab.is_none() || connected == truth.voice, "a page's voice");
        assert!(connected.len() == page.voice.len() || server.needs_memory(), "a ghost in voice");
        if held.is_empty()
            && tab.is_some_and(|tab| {
                tab.lean && (tab.person, tab.browser) == (eyes.person, eyes.browser)
            })
        {
            assert_eq!(page.allowed.as_ref(), Some(&truth.you), "a page's own view");
        }
        check_room(
            page,
            &truth.room,
            &held,
            server.needs_memory()
                && server.next_tick() <= Some(server.now + 1_000)
                && tab.is_none_or(|tab| !tab.lean),
        );
    }
}

/// The same for a move, by reading its record. Most steps are moves, and loading a room is slow.
pub fn check_games(server: &Server, stored: &Stored) {
    for (table, told_at) in server.open.values().filter_map(|page| page.table.as_ref()) {
        let stored =
            stored.tables.iter().find(|stored| stored.number == table.game).expect("a stored game");
        assert_eq!(table.moves, stored.game.transcript(), "a page's moves");
        if let Some(play) =
            stored.play.filter(|play| play.forfeited.is_none() && stored.pause.is_none())
        {
            assert_eq!(
                (table.turn, told_at + Ms::from(table.ms_left.unwrap())),
                (stored.game.turn(), play.turn_ends),
                "a page's clock"
            );
        }
    }
}

struct AllJustHeard<'a>(&'a Server);

impl Platform for AllJustHeard<'_> {
    fn sockets(&self) -> Vec<Socket> {
        let now = self.0.now;
        self.0
            .open
            .keys()
            .map(|&id| Socket { id, opened_at: now, spoke_at: now, pinged_at: now })
            .collect()
    }

    fn entropy(&self) -> Option<[u8; 16]> {
        None
    }
}

/// Opens one more tab of this browser, in a copy of the stored room.
fn ask_storage(server: &Server, stored: &Stored, eyes: &Tab) -> Truth {
    let browser =
        stored.person(eyes.person).browsers.iter().find(|browser| browser.id == eyes.browser);
    let hello = json!({"type": "hello", "v": 1, "token": browser.unwrap().token, "lean": true});
    let now = server.now;
    let attachments = server.open.iter().map(|(&id, page)| {
        let mut attachment = page.attachment.clone();
        attachment.as_object_mut().map(|fields| fields.remove("needs_memory"));
        (id, attachment)
    });
    let config = Config { rate_limits: false, ..server.config };
    let mut copy = Room::load(config, &server.storage, attachments.collect()).unwrap().unwrap();
    let effects =
        copy.step(now, Input::Text(ConnectionId(0), &hello.to_string()), &AllJustHeard(server));

    let (mut room, mut table, mut you, mut voice) = (None, None, None, Vec::new());
    for delivery in effects.send.into_iter().filter(|sent| sent.to.contains(&ConnectionId(0))) {
        match delivery.notice {
            Notice::Room(view) => room = Some(view),
            Notice::Table(view) => table = Some(view),
            Notice::You(view) => you = Some(view),
            Notice::Voice { members, .. } => voice = members,
            _ => {}
        }
    }
    Truth { room: room.unwrap(), table: table.unwrap(), you: you.unwrap(), voice }
}

fn check_truth(server: &Server, stored: &Stored, Truth { room, table, voice, .. }: &Truth) {
    let game: Game = format!("{}{}", table.start, table.moves).parse().expect("legal moves");
    assert_eq!(table.board, game.board(), "the board is the replay of its moves");
    let host = room.host.expect("a room with people has a host");
    assert!(
        stored.is_online(host)
            || server.now < stored.hosting.away_since.unwrap() + server.config.hold_ms,
        "nobody can act as host"
    );
    let first_comer = stored.tabs().map(|tab| tab.person).min();
    assert!(room.absent_host.is_none() || room.host == first_comer, "the wrong person stands in");
    let in_voice: BTreeSet<_> = voice.iter().map(|member| member.id).collect();
    assert!(in_voice.len() == voice.len(), "someone is in voice twice");
    assert!(voice.iter().all(|one| one.feed.is_none() || one.heard == one.mic), "a hushed feed");
}

fn check_room(page: &Page, truth: &RoomView, held: &[PersonId], may_trail: bool) {
    let (room, table) =
        (page.room.as_deref().expect("a room before a table"), &page.table.as_ref().unwrap().0);
    if !may_trail {
        let mut room = room.clone();
        room.people.retain(|one| {
            !held.contains(&one.id) || truth.people.iter().any(|listed| listed.id == one.id)
        });
        assert_eq!(&room, truth, "a page's room");
    }
    let players = table.result.iter().flat_map(|last| [last.players.kaala, last.players.safed]);
    let find = |room: &RoomView, id| {
        room.people
            .iter()
            .find(|person| person.id == id)
            .map(|person| (person.points, person.sitting_points))
    };
    for named in players.chain(table.kaala).chain(table.safed) {
        assert!(find(room, named).is_some(), "a table names someone whom the page does not know");
    }
    // Those in a result may since have earned more at another board, but the seated cannot have.
    // A slow game's points, which go to no sitting, bring no table with them.
    for seated in table.kaala.into_iter().chain(table.safed) {
        let (shown, real) = (find(room, seated).unwrap(), find(truth, seated).unwrap_or_default());
        assert!(
            truth.people.len() < room.people.len() || shown.0 == real.0 || shown.1 == real.1,
            "points that a table depends on"
        );
    }
}

fn counted_down(table: &TableView, elapsed: Ms) -> TableView {
    let less = |ms: Option<u32>| ms.map(|ms| ms.saturating_sub(elapsed as u32));
    let mut table =
        TableView { ms_left: less(table.ms_left), pause_ms: less(table.pause_ms), ..table.clone() };
    for colour in Colour::BOTH.into_iter().filter(|_| table.pause_ms.is_none()) {
        table.seats[colour].held_ms = less(table.seats[colour].held_ms);
    }
    table
}
