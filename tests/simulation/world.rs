//! One seed's people, network and platform.

use fastrand::Rng;
use palat_do::{
    limits::{Ms, ROOM_LIFE_MS},
    protocol::Reason,
    room::{Config, ConnectionId, Input},
};
use serde_json::{Value, json};

use crate::{
    commands,
    invariants::{Referee, Tally},
    server::{Page, START, Server, token},
};

type Event = fn(&mut World);

const FAULTY_EVENTS: u32 = 250;

/// Each seed weighs these differently, so that some runs are calm and some all of one fault.
const EVENTS: [(Event, u32); 11] = [
    (World::someone_plays, 60),
    (World::someone_does_anything, 40),
    (World::someone_connects, 14),
    (World::a_delayed_command_arrives, 8),
    (World::a_connection_closes, 6),
    (World::a_phone_goes_silent_or_recovers, 4),
    (World::time_passes, 24),
    (World::the_alarm_fires_for_nothing, 2),
    (|world| world.server.evict(), 8),
    (|world| world.server.restart(), 1),
    (|world| world.server.saves_fail = true, 4),
];

pub struct World {
    rng: Rng,
    server: Server,
    referee: Referee,
    browsers: u32,
    /// How many connections in eight ask for the lean stream.
    lean_in_eight: u8,
    delayed: Vec<(ConnectionId, String)>,
    traced: bool,
}

impl World {
    pub fn new(seed: u64, traced: bool) -> Self {
        let mut rng = Rng::with_seed(seed);
        let usual = Config { rate_limits: rng.bool(), ..Config::default() };
        let hurried = Config { move_ms: 3_000, hold_ms: 5_000, ready_ms: 4_000, ..usual };
        let server = Server::new(if rng.u8(..4) == 0 { hurried } else { usual }, rng.u32(..));
        let browsers = if rng.u8(..16) == 0 { rng.u32(17..26) } else { rng.u32(2..8) };
        let lean_in_eight = [0, 1, 4, 8][rng.usize(..4)];
        Self {
            referee: Referee::new(&server),
            rng,
            server,
            browsers,
            lean_in_eight,
            delayed: Vec::new(),
            traced,
        }
    }

    pub fn run(mut self) -> Tally {
        for browser in 0..self.browsers {
            let tab = self.connect(browser, None);
            self.send(tab, &json!({"type": "queue", "join": true}));
            if browser >= 2 && self.browsers > 12 {
                self.send(tab, &json!({"type": "voice_join", "session": 0, "mic": true}));
            }
        }
        let weights = EVENTS.map(|(_, weight)| weight * [0, 1, 1, 1, 3][self.rng.usize(..5)]);
        let events: Vec<_> = EVENTS
            .iter()
            .zip(weights)
            .flat_map(|(&(event, _), n)| vec![event; n as usize])
            .collect();
        for _ in 0..FAULTY_EVENTS {
            events[self.rng.usize(..events.len())](&mut self);
        }
        self.heal();
        self.referee.tally
    }

    fn step(&mut self, input: Input) {
        if self.traced {
            let what = match input {
                Input::Opened(tab) => format!("{} opens", tab.0),
                Input::Text(tab, text) => format!("{} sends {text}", tab.0),
                Input::Binary(tab) => format!("{} sends binary", tab.0),
                Input::Closed(tab) => format!("{} closes", tab.0),
                Input::Tick => "alarm".to_owned(),
            };
            println!("{:>9} ms  {what}", self.server.now - START);
        }
        self.referee.step(&mut self.server, input);
        self.server.saves_fail &= self.rng.bool();
    }

    fn send(&mut self, tab: ConnectionId, command: &impl ToString) {
        if self.server.open.get(&tab).is_some_and(|page| page.silent_since.is_none()) {
            self.step(Input::Text(tab, &command.to_string()));
        }
    }

    /// Mostly at once; otherwise late, or both.
    fn send_unreliably(&mut self, tab: ConnectionId, command: &Value) {
        let luck = self.rng.u8(..12);
        if luck < 2 {
            self.delayed.push((tab, command.to_string()));
        }
        if luck > 0 {
            self.send(tab, command);
        }
    }

    fn connect(&mut self, browser: u32, claim: Option<u32>) -> ConnectionId {
        let tab = self.server.new_connection();
        self.step(Input::Opened(tab));
        let (token, lean) = (token(browser), self.rng.u8(..8) < self.lean_in_eight);
        self.send(
            tab,
            &json!({"type": "hello", "v": 1, "token": token, "name": "A", "claim": claim, "lean": lean}),
        );
        tab
    }

    fn any_tab(&mut self, wanted: impl Fn(&Page) -> bool) -> Option<ConnectionId> {
        let tabs = self.server.open.iter().filter(|(_, page)| wanted(page));
        self.rng.choice(tabs.map(|(&tab, _)| tab).collect::<Vec<_>>())
    }

    /// Half the time a player or the host, whose doings matter most.
    fn someone(&mut self) -> Option<ConnectionId> {
        let anyone = self.rng.bool();
        self.any_tab(|page| {
            let seated = page.table.iter().flat_map(|(table, _)| [table.kaala, table.safed]);
            anyone || seated.chain(page.room.iter().map(|room| room.host)).any(|id| id == page.you)
        })
    }

    fn next_expected(&mut self) -> Option<(ConnectionId, Value)> {
        let mut awake = self.server.open.iter().filter(|(_, page)| page.silent_since.is_none());
        awake.find_map(|(&tab, page)| Some((tab, commands::expected(page, &mut self.rng)?)))
    }

    /// `late` is how long after its time each alarm fires.
    fn wait(&mut self, ms: Ms, late: Ms) {
        let until = self.server.now + ms;
        while let Some(at) = self.server.alarm.map(|due| due + late).filter(|&at| at <= until) {
            self.server.now = self.server.now.max(at);
            self.step(Input::Tick);
        }
        self.server.now = until;
    }
}

/// The events.
impl World {
    fn someone_plays(&mut self) {
        if let Some((tab, command)) = self.next_expected() {
            self.send_unreliably(tab, &command);
        }
    }

    fn someone_does_anything(&mut self) {
        if let Some(tab) = self.someone() {
            let command = commands::any(&self.server.open[&tab], &mut self.rng);
            self.send_unreliably(tab, &command);
        }
    }

    /// A return, a second tab or a stranger, who may be asking to be someone.
    fn someone_connects(&mut self) {
        let browser = self.rng.u32(..self.browsers + 2);
        let claim = (self.rng.u8(..4) == 0).then(|| self.rng.u32(..=self.browsers));
        self.connect(browser, claim);
    }

    fn a_delayed_command_arrives(&mut self) {
        if !self.delayed.is_empty() {
            let (tab, text) = self.delayed.swap_remove(self.rng.usize(..self.delayed.len()));
            self.send(tab, &text);
        }
    }

    fn a_connection_closes(&mut self) {
        if let Some(tab) = self.someone() {
            let binary = self.rng.u8(..10) == 0;
            self.step(if binary { Input::Binary(tab) } else { Input::Closed(tab) });
        }
    }

    fn a_phone_goes_silent_or_recovers(&mut self) {
        if let Some(page) = self.someone().and_then(|tab| self.server.open.get_mut(&tab)) {
            page.silent_since = page.silent_since.xor(Some(self.server.now));
        }
    }

    fn time_passes(&mut self) {
        let longest = [300, 3_000, 3_000, 25_000, 70_000][self.rng.usize(..5)];
        let late = [0, 0, 9, 9, 2_000, 2_001, 60_000][self.rng.usize(..7)];
        let ms = self.rng.u64(..longest);
        self.wait(ms, late);
    }

    /// Early, or for the second time.
    fn the_alarm_fires_for_nothing(&mut self) {
        self.step(Input::Tick);
    }

    /// The faults stop. Everyone comes back, a game is played out, and at last the room expires.
    fn heal(&mut self) {
        self.server.saves_fail = false;
        for tab in self.server.open.keys().copied().collect::<Vec<_>>() {
            self.step(Input::Closed(tab));
        }
        let pause = self.rng.u64(..90_000);
        self.wait(pause, 0);
        let tabs: Vec<_> =
            (0..self.browsers + 2).map(|browser| self.connect(browser, None)).collect();
        self.wait(self.server.config.hold_ms, 0);
        let host =
            self.any_tab(|page| page.room.as_ref().is_some_and(|room| room.host == page.you));
        self.send(host.expect("a host"), &json!({"type": "settings", "locked": false}));
        for tab in [self.connect(100, None), self.connect(101, None)].into_iter().chain(tabs) {
            self.send(tab, &json!({"type": "queue", "join": true}));
        }

        let games = self.server.results.len();
        while self.server.results.len() == games {
            let (tab, command) = self.next_expected().expect("the table waits for someone here");
            self.send(tab, &command);
            self.wait(100, 0);
        }
        assert!(matches!(self.server.results[games].reason, Reason::Count | Reason::Wipeout));
        self.wait(1_000, 0);
        assert_eq!(self.referee.mandli.announce_at, None, "every page has caught up");

        self.server.restart();
        self.server.wait(ROOM_LIFE_MS);
        assert_eq!((self.server.storage.len(), self.server.alarm), (0, None), "the room expires");
    }
}
