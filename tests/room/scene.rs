//! People doing things in a room, in words short enough to read as a story.

use std::ops::{Deref, DerefMut};

use palat_do::{
    limits::Ms,
    protocol::{
        DoorView, GameResult, Notice, PersonId, PersonView, Refusal, RoomView, SeatView, TableView,
        YouView,
    },
    room::{Config, ConnectionId, Input, Platform},
    rules::Colour,
};
use serde_json::{Value, json};

use crate::server::{Page, Server, token};

pub const SECOND: Ms = 1_000;
pub const TURN: Ms = 20 * SECOND;
pub const HOLD: Ms = 60 * SECOND;
pub const EXTENSION: Ms = 15 * SECOND;
pub const DAY: Ms = 24 * 60 * 60 * SECOND;

/// Kaala wins 13-0.
pub const WIPEOUT: &str = "f5d6c5f6e7f4g5e6e3";
/// Safed's last move leaves Kaala with none.
pub const UNTIL_KAALA_PASSES: &str = "e6f6c4c5c6d6g7f4g4g6e7h8h6g5g8f8";

#[derive(Clone, Copy, Debug)]
pub struct Tab {
    pub connection: ConnectionId,
    /// Tabs of one browser share a token.
    pub browser: u32,
    /// 0 for a tab that was not welcomed.
    pub id: PersonId,
}

pub struct Scene {
    server: Server,
    browsers_ever: u32,
}

impl Deref for Scene {
    type Target = Server;

    fn deref(&self) -> &Server {
        &self.server
    }
}

impl DerefMut for Scene {
    fn deref_mut(&mut self) -> &mut Server {
        &mut self.server
    }
}

/// Setting the scene.
impl Scene {
    pub fn on(server: Server) -> Self {
        Self { server, browsers_ever: 0 }
    }

    /// `N` watchers, of whom the first is host.
    pub fn watching<const N: usize>() -> (Self, [Tab; N]) {
        let mut scene = Self::on(Server::new(Config::default(), 1));
        let tabs = std::array::from_fn(|_| scene.join());
        (scene, tabs)
    }

    /// Safed, who is host, then Kaala, then the queue.
    pub fn queued<const N: usize>() -> (Self, [Tab; N]) {
        let (mut scene, tabs) = Self::watching();
        tabs.into_iter().for_each(|tab| scene.queue(tab));
        (scene, tabs)
    }

    /// As `queued`, with the first game just begun.
    pub fn playing<const N: usize>() -> (Self, [Tab; N]) {
        let (mut scene, tabs) = Self::queued();
        scene.start();
        (scene, tabs)
    }

    /// A game between two, watched by the host: host, Safed, Kaala.
    pub fn host_watching() -> (Self, [Tab; 3]) {
        let (mut scene, [host, safed, kaala]) = Self::watching();
        scene.queue(safed);
        scene.queue(kaala);
        scene.start();
        (scene, [host, safed, kaala])
    }
}

/// Coming and going.
impl Scene {
    pub fn connect(&mut self) -> Tab {
        self.browsers_ever += 1;
        let connection = self.new_connection();
        self.step(Input::Opened(connection));
        Tab { connection, browser: self.browsers_ever, id: PersonId(0) }
    }

    /// Says hello, with `fields` in place of the usual ones.
    pub fn hello(&mut self, tab: Tab, fields: Value) -> Tab {
        let name = format!("Guest {}", tab.browser);
        let mut hello = json!({"type": "hello", "v": 1, "token": token(tab.browser), "name": name, "lean": true});
        hello.as_object_mut().unwrap().extend(fields.as_object().unwrap().clone());
        self.step(Input::Text(tab.connection, &hello.to_string()));
        Tab { id: self.page(tab).you.unwrap_or(PersonId(0)), ..tab }
    }

    pub fn join_with(&mut self, fields: Value) -> Tab {
        let tab = self.connect();
        self.hello(tab, fields)
    }

    pub fn join(&mut self) -> Tab {
        self.join_with(json!({}))
    }

    /// Another connection from the same browser.
    pub fn rejoin(&mut self, earlier: Tab) -> Tab {
        let tab = Tab { browser: earlier.browser, ..self.connect() };
        self.hello(tab, json!({}))
    }

    /// As a page does that has come straight in by a link.
    pub fn rejoin_unnamed(&mut self, earlier: Tab) -> Tab {
        let tab = Tab { browser: earlier.browser, ..self.connect() };
        self.hello(tab, json!({"name": ""}))
    }

    pub fn close(&mut self, tab: Tab) {
        self.step(Input::Closed(tab.connection));
    }

    /// The phone is in a tunnel: nothing more comes from it, not even a close.
    pub fn go_silent(&mut self, tab: Tab) {
        self.server.open.get_mut(&tab.connection).unwrap().silent_since = Some(self.now);
    }
}

/// Commands.
impl Scene {
    pub fn try_text(&mut self, tab: Tab, text: &str) -> Result<(), Refusal> {
        self.take_inbox(tab);
        self.step(Input::Text(tab.connection, text));
        self.refusal(tab).map_or(Ok(()), Err)
    }

    #[track_caller]
    pub fn send(&mut self, tab: Tab, command: Value) {
        assert_eq!(self.try_text(tab, &command.to_string()), Ok(()), "{command}");
    }

    /// One `refused`, to the sender alone, and nothing changes.
    #[track_caller]
    pub fn refuses(&mut self, tab: Tab, command: impl ToString, reason: Refusal) {
        let effects = self.step(Input::Text(tab.connection, &command.to_string())).unwrap();
        let sent: Vec<_> = effects.send.into_iter().map(|sent| (sent.to, sent.notice)).collect();
        assert_eq!(sent, [(vec![tab.connection], Notice::refused(reason))]);
        assert_eq!((effects.save, effects.close), (vec![], vec![]));
    }

    #[track_caller]
    pub fn queue(&mut self, tab: Tab) {
        self.send(tab, json!({"type": "queue", "join": true}));
    }

    #[track_caller]
    pub fn stand_up(&mut self, tab: Tab) {
        self.send(tab, json!({"type": "queue", "join": false}));
    }

    #[track_caller]
    pub fn set(&mut self, tab: Tab, setting: &str, on: bool) {
        self.send(tab, json!({"type": "settings", setting: on}));
    }

    #[track_caller]
    pub fn ready(&mut self, tab: Tab) {
        self.send(tab, json!({"type": "ready", "game": self.table().game}));
    }

    #[track_caller]
    pub fn resign(&mut self, tab: Tab) {
        self.send(tab, json!({"type": "resign", "game": self.table().game}));
    }

    #[track_caller]
    pub fn draw(&mut self, tab: Tab, agree: bool) {
        self.send(tab, json!({"type": "draw", "game": self.table().game, "agree": agree}));
    }

    #[track_caller]
    pub fn start(&mut self) {
        Colour::BOTH.into_iter().for_each(|colour| self.ready(self.seated(colour)));
    }

    /// Starts the next game, which `loser` resigns.
    #[track_caller]
    pub fn lose_next(&mut self, loser: Tab) {
        self.start();
        self.resign(loser);
    }

    /// A tap on a square, as the board stands now.
    pub fn tap(&self, square: &str) -> Value {
        let table = self.table();
        json!({"type": "move", "game": table.game, "ply": self.ply(), "square": square})
    }

    #[track_caller]
    pub fn play(&mut self, transcript: &str) {
        for at in (0..transcript.len()).step_by(2) {
            let mover = self.seated(self.table().turn.expect("a game in play"));
            self.send(mover, self.tap(&transcript[at..at + 2]));
        }
    }

    #[track_caller]
    pub fn play_any(&mut self) {
        self.play(&self.table().legal.iter().next().unwrap().to_string());
    }
}

/// What people see.
impl Scene {
    pub fn page(&self, tab: Tab) -> &Page {
        self.open.get(&tab.connection).unwrap_or_else(|| &self.closed[&tab.connection].0)
    }

    pub fn you(&self, tab: Tab) -> &YouView {
        self.page(tab).allowed.as_ref().expect("a lean tab")
    }

    pub fn take_inbox(&mut self, tab: Tab) -> Vec<Notice> {
        let Server { open, closed, .. } = &mut self.server;
        let id = tab.connection;
        let page = open.get_mut(&id).unwrap_or_else(|| &mut closed.get_mut(&id).unwrap().0);
        page.inbox.drain(..).map(|notice| (*notice).clone()).collect()
    }

    /// The last one since the tab's last command.
    pub fn refusal(&self, tab: Tab) -> Option<Refusal> {
        self.page(tab).inbox.iter().rev().find_map(|notice| match **notice {
            Notice::Refused { reason, .. } => Some(reason),
            _ => None,
        })
    }

    pub fn door(&self) -> DoorView {
        self.load(self.config).unwrap().door(self.now, &self.sockets())
    }

    pub fn close_code(&self, tab: Tab) -> Option<u16> {
        self.closed.get(&tab.connection).map(|&(_, code)| code)
    }

    fn newest_page(&self) -> &Page {
        self.open.values().rfind(|page| page.you.is_some()).expect("someone to look")
    }

    pub fn table(&self) -> &TableView {
        &self.newest_page().table.as_ref().unwrap().0
    }

    pub fn room(&self) -> &RoomView {
        self.newest_page().room.as_ref().unwrap()
    }

    pub fn person(&self, tab: Tab) -> &PersonView {
        self.room().people.iter().find(|person| person.id == tab.id).expect("a listed person")
    }

    pub fn points<const N: usize>(&self, tabs: [Tab; N]) -> [u32; N] {
        tabs.map(|tab| self.person(tab).points)
    }

    pub fn result(&self) -> GameResult {
        self.table().result.expect("a finished game")
    }

    pub fn ply(&self) -> usize {
        self.table().moves.len() / 2
    }

    pub fn seat(&self, colour: Colour) -> SeatView {
        self.table().seats[colour]
    }

    fn counted_down(&self, told_ms: Option<u32>) -> Option<Ms> {
        let told_at = self.newest_page().table.as_ref().unwrap().1;
        Some((told_at + Ms::from(told_ms?)).saturating_sub(self.now))
    }

    /// The countdown as a page shows it now.
    pub fn clock(&self) -> Option<Ms> {
        self.counted_down(self.table().ms_left)
    }

    pub fn hold(&self, colour: Colour) -> Option<Ms> {
        self.counted_down(self.seat(colour).held_ms)
    }

    /// The newest tab of whoever sits there.
    pub fn seated(&self, colour: Colour) -> Tab {
        let table = self.table();
        let id = if colour == Colour::Kaala { table.kaala } else { table.safed }.unwrap();
        let (&connection, _) = self.open.iter().rfind(|(_, page)| page.you == Some(id)).unwrap();
        Tab { connection, browser: 0, id }
    }

    /// Safed, then Kaala, then the queue.
    #[track_caller]
    pub fn assert_line(&self, seated: &[Tab], queue: &[Tab]) {
        let ids = |tabs: &[Tab]| tabs.iter().map(|tab| tab.id).collect::<Vec<_>>();
        let table = self.table();
        assert_eq!(table.safed, seated.first().map(|tab| tab.id), "Safed");
        assert_eq!(table.kaala, seated.get(1).map(|tab| tab.id), "Kaala");
        assert_eq!(self.room().queue, ids(queue), "the queue");
    }
}
