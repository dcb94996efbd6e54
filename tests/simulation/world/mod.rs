//! One seed's people, network and platform.

mod events;
mod healing;

use fastrand::Rng;
use palat_do::{
    limits::Ms,
    room::{Config, ConnectionId, Input},
};
use serde_json::{Value, json};

use self::events::EVENTS;
use crate::{
    commands,
    referee::{Referee, Tally},
    server::{Page, START, Server, token},
    sfu,
};

const FAULTY_EVENTS: u32 = 250;

pub struct World {
    rng: Rng,
    server: Server,
    referee: Referee,
    browsers: u32,
    /// How many connections in eight ask for the lean stream.
    lean_in_eight: u8,
    delayed: Vec<(ConnectionId, Value)>,
    traced: bool,
}

impl World {
    pub fn new(seed: u64, traced: bool) -> Self {
        let mut rng = Rng::with_seed(seed);
        let usual = Config { rate_limits: rng.bool(), ..Config::default() };
        let hurried = Config { move_ms: 3_000, hold_ms: 5_000, ready_ms: 4_000, ..usual };
        let server = Server::new(if rng.u8(..4) == 0 { hurried } else { usual }, rng.u32(..));
        let server = server.with_forwarding(rng.bool());
        let browsers = if rng.u8(..16) == 0 { rng.u32(17..26) } else { rng.u32(2..8) };
        let lean_in_eight = [0, 4, 8, 8][rng.usize(..4)];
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

    pub fn run(&mut self) -> Tally {
        for browser in 0..self.browsers {
            let tab = self.connect(browser, json!({}));
            self.send(tab, &json!({"type": "queue", "join": true}));
            if browser >= 2 && (self.browsers > 12 || self.server.config.can_forward) {
                self.send(tab, &sfu::join(true));
            }
        }
        if self.rng.u8(..3) == 0 {
            self.send(ConnectionId(1), &json!({"type": "settings", "everyone_plays": true}));
        }
        let weights = EVENTS.map(|(_, weight)| weight * [0, 1, 1, 1, 3][self.rng.usize(..5)]);
        let events: Vec<_> = EVENTS
            .iter()
            .zip(weights)
            .flat_map(|(&(event, _), n)| vec![event; n as usize])
            .collect();
        for _ in 0..FAULTY_EVENTS {
            events[self.rng.usize(..events.len())](self);
        }
        self.heal();
        std::mem::take(&mut self.referee.tally)
    }

    /// Every connection that there has been, open or closed.
    pub fn pages(&self) -> impl Iterator<Item = &Page> {
        self.server.open.values().chain(self.server.closed.values().map(|(page, _)| page))
    }

    fn step(&mut self, input: Input) {
        if self.traced {
            let what = match input {
                Input::Opened(tab) => format!("{} opens", tab.0),
                Input::Text(tab, text) => format!("{} sends {text}", tab.0),
                Input::Binary(tab) => format!("{} sends binary", tab.0),
                Input::Closed(tab) => format!("{} closes", tab.0),
                Input::Errand(errand, result) => format!("{errand:?} ends in {result:?}"),
                Input::Pushed(_) | Input::StopTelling(_) => "about pushes".to_owned(),
                Input::Tick => "alarm".to_owned(),
            };
            println!("{:>9} ms  {what}", self.server.now - START);
        }
        self.referee.step(&mut self.server, input);
        self.server.saves_fail &= self.rng.bool();
    }

    /// Each command has an id, by which the referee knows its refusal.
    fn send(&mut self, tab: ConnectionId, command: &Value) {
        if self.server.open.get(&tab).is_some_and(|page| page.silent_since.is_none()) {
            let mut command = command.clone();
            command["id"] = 1.into();
            self.step(Input::Text(tab, &command.to_string()));
        }
    }

    /// Mostly at once; otherwise late, or both.
    fn send_unreliably(&mut self, tab: ConnectionId, command: &Value) {
        let luck = self.rng.u8(..12);
        if luck < 2 {
            self.delayed.push((tab, command.clone()));
        }
        if luck > 0 {
            self.send(tab, command);
        }
    }

    /// `hello` has any fields beyond the usual ones.
    fn connect(&mut self, browser: u32, mut hello: Value) -> ConnectionId {
        let tab = self.server.new_connection();
        self.step(Input::Opened(tab));
        let lean = self.rng.u8(..8) < self.lean_in_eight;
        let usual =
            json!({"type": "hello", "v": 1, "token": token(browser), "name": "A", "lean": lean});
        hello.as_object_mut().unwrap().extend(usual.as_object().unwrap().clone());
        self.send(tab, &hello);
        tab
    }

    fn any_tab(&mut self, wanted: impl Fn(&Page) -> bool) -> Option<ConnectionId> {
        let tabs = self.server.open.iter().filter(|(_, page)| wanted(page));
        self.rng.choice(tabs.map(|(&tab, _)| tab).collect::<Vec<_>>())
    }

    fn host(&mut self) -> Option<ConnectionId> {
        self.any_tab(|page| {
            page.you.is_some() && page.room.as_ref().is_some_and(|room| room.host == page.you)
        })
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
        let mut awake: Vec<_> =
            self.server.open.iter().filter(|(_, page)| page.silent_since.is_none()).collect();
        self.rng.shuffle(&mut awake);
        awake
            .into_iter()
            .find_map(|(&tab, page)| Some((tab, commands::expected(page, &mut self.rng)?)))
    }

    /// `late` is how long after its time each alarm fires.
    fn wait(&mut self, ms: Ms, late: Ms) {
        let until = self.server.now + ms;
        while let Some(at) = self.server.next_tick().map(|due| due + late).filter(|&at| at <= until)
        {
            self.server.now = self.server.now.max(at);
            self.step(Input::Tick);
        }
        self.server.now = until;
    }
}
