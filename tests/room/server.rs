//! Cloudflare on a fake clock: storage, sockets, the alarm, hibernation and restarts around one
//! room. The scenarios and the simulator share it.

use std::{collections::BTreeMap, rc::Rc};

use palat_do::{
    limits::Ms,
    protocol::{
        GameResult, Notice, PersonId, RoomChange, RoomView, SlowGameView, TableView, VoiceView,
        YouView,
    },
    room::{
        Alarm, Config, ConnectionId, Effects, Errand, Input, Platform, Push, Records, Room, Socket,
    },
};
use serde_json::Value;

/// These tests take a fifth less time than with the system's own.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

pub const START: Ms = 1_800_000_000_000;
const PING_EVERY_MS: Ms = 5_000;
const HIBERNATES_AFTER_MS: Ms = 10_000;

/// One connection, and what its page has been told.
#[derive(Default)]
pub struct Page {
    pub opened_at: Ms,
    pub spoke_at: Ms,
    pub attachment: Value,
    pub silent_since: Option<Ms>,
    pub you: Option<PersonId>,
    pub room: Option<Rc<RoomView>>,
    /// With the time at which it was sent.
    pub table: Option<(Rc<TableView>, Ms)>,
    pub voice: Vec<VoiceView>,
    pub is_forwarded: bool,
    pub slow_games: Vec<SlowGameView>,
    pub open_challenges: Vec<SlowGameView>,
    /// The last `you`, which only a lean connection gets.
    pub allowed: Option<YouView>,
    pub inbox: Vec<Rc<Notice>>,
    pub bytes_received: usize,
}

impl Page {
    /// A page pings as seldom as the protocol allows, until it goes silent.
    pub fn last_ping(&self, by: Ms) -> Ms {
        let until = self.silent_since.map_or(by, |silent| silent.min(by));
        match until.saturating_sub(self.opened_at) / PING_EVERY_MS {
            0 => 0,
            pings => self.opened_at + pings * PING_EVERY_MS,
        }
    }
}

pub struct Server {
    pub now: Ms,
    pub config: Config,
    /// Those that the forwarding server has yet to finish, oldest first.
    pub errands: Vec<Errand>,
    /// Those that the room has handed out, and no test has taken.
    pub pushes: Vec<Push>,
    pub storage: Records,
    pub alarm: Option<Ms>,
    pub open: BTreeMap<ConnectionId, Page>,
    /// Those that the room closed, with the code.
    pub closed: BTreeMap<ConnectionId, (Page, u16)>,
    pub results: Vec<GameResult>,
    pub records_written: usize,
    /// As the Worker sets it, which leaves an earlier alarm to fire and set the next.
    pub alarms_set: usize,
    armed: Alarm,
    /// While this is set, a step that has something to save is lost.
    pub saves_fail: bool,
    memory: Option<Room>,
    has_failed: bool,
    steps: u32,
    stepped_at: Ms,
    connections_ever: u32,
}

impl Server {
    pub fn new(config: Config, seed: u32) -> Self {
        let (room, records) = Room::create(config, START, seed);
        Self {
            now: START,
            config,
            errands: Vec::new(),
            pushes: Vec::new(),
            storage: records.into_iter().map(|record| (record.key, record.json)).collect(),
            alarm: Some(room.next_wake()),
            open: BTreeMap::new(),
            closed: BTreeMap::new(),
            results: Vec::new(),
            records_written: 0,
            alarms_set: 1,
            armed: Alarm::SetFor(room.next_wake()),
            saves_fail: false,
            memory: Some(room),
            has_failed: false,
            steps: 0,
            stepped_at: START,
            connections_ever: 0,
        }
    }

    pub fn with_forwarding(mut self, can_forward: bool) -> Self {
        self.config.can_forward = can_forward;
        self.evict();
        self
    }

    #[allow(dead_code, reason = "only stored rooms come from another time")]
    pub fn rewind_to(&mut self, now: Ms) {
        (self.now, self.stepped_at) = (now, now);
    }

    pub fn new_connection(&mut self) -> ConnectionId {
        self.connections_ever += 1;
        ConnectionId(self.connections_ever)
    }

    #[allow(dead_code, reason = "only the simulator asks")]
    pub fn is_awake(&self) -> bool {
        self.memory.is_some()
    }

    pub fn evict(&mut self) {
        self.memory = None;
    }

    /// Memory and sockets go, and no close handler runs.
    pub fn restart(&mut self) {
        self.evict();
        self.open.clear();
        self.errands.clear();
    }

    pub fn load(&self, config: Config) -> Option<Room> {
        let attachments = self.open.iter().map(|(&id, page)| (id, page.attachment.clone()));
        Room::load(config, &self.storage, attachments.collect()).expect("a readable room")
    }

    /// Takes one event as the Durable Object does. `None` if the save failed or the room is gone.
    pub fn step(&mut self, input: Input) -> Option<Effects> {
        if let Input::Opened(id) = input {
            let page = Page { opened_at: self.now, spoke_at: self.now, ..Page::default() };
            self.open.insert(id, page);
        }
        let outcome = self.think(input);
        match input {
            Input::Closed(id) => _ = self.open.remove(&id),
            Input::Text(id, _) => self.open.get_mut(&id)?.spoke_at = self.now,
            _ => {}
        }
        let (room, effects) = outcome?;
        if effects.expired {
            (self.alarm, self.storage) = (None, Records::new());
            return None;
        }
        if self.saves_fail && !effects.save.is_empty() {
            self.has_failed = true;
            return None;
        }
        self.arm(room.next_wake());
        self.memory = Some(room);
        self.carry_out(&effects);
        Some(effects)
    }

    fn arm(&mut self, wake_at: Ms) {
        let wanted = self.alarm.replace(wake_at).unwrap_or(wake_at);
        while let Alarm::SetFor(at) = self.armed
            && at <= self.now
        {
            self.armed.note_fired();
            if at < wanted {
                self.alarms_set += usize::from(self.armed.rearm(wanted, at).is_some());
            }
        }
        self.alarms_set += usize::from(self.armed.rearm(wake_at, self.now).is_some());
    }

    pub fn rows_written(&self) -> usize {
        self.records_written + self.alarms_set
    }

    /// After every idle spell, a room that hibernated must do just what one that did not does.
    fn think(&mut self, input: Input) -> Option<(Room, Effects)> {
        let idle_ms = self.now - std::mem::replace(&mut self.stepped_at, self.now);
        let has_timer = self.timer().is_some();
        self.steps += 1;
        let has_failed = std::mem::take(&mut self.has_failed);
        let mut room = self.memory.take().or_else(|| self.load(self.config))?;
        if has_failed {
            room.note_failure();
        }
        let effects = room.step(self.now, input, self);
        if idle_ms >= HIBERNATES_AFTER_MS && !has_timer && !has_failed {
            let mut woken = self.load(self.config)?;
            assert_eq!(woken.step(self.now, input, self), effects, "hibernating mattered");
            room = woken;
        }
        Some((room, effects))
    }

    fn carry_out(&mut self, effects: &Effects) {
        self.records_written += effects.save.len() + effects.delete.len();
        self.storage
            .extend(effects.save.iter().map(|record| (record.key.clone(), record.json.clone())));
        self.storage.retain(|key, _| !effects.delete.contains(key));
        self.results.extend(&effects.ended);
        self.errands.extend_from_slice(&effects.errands);
        self.pushes.extend_from_slice(&effects.pushes);
        for delivery in &effects.send {
            self.deliver(&delivery.to, &delivery.notice);
        }
        for (id, attachment) in &effects.attach {
            self.open.entry(*id).and_modify(|page| page.attachment = attachment.clone());
        }
        for &(id, code) in &effects.close {
            self.closed.extend(self.open.remove(&id).map(|page| (id, (page, code))));
        }
    }

    fn deliver(&mut self, to: &[ConnectionId], notice: &Notice) {
        let (shared, mut room, mut table) = (Rc::new(notice.clone()), None, None);
        let json = notice.to_json();
        assert!(!json.contains("secret-token"), "a token was sent");
        for id in to {
            let Some(page) = self.open.get_mut(id) else { continue };
            page.inbox.push(shared.clone());
            page.bytes_received += json.len();
            match notice {
                Notice::Welcome { you } => (page.you, page.slow_games) = (Some(*you), Vec::new()),
                Notice::SlowGames { games } => page.slow_games.clone_from(games),
                Notice::OpenChallenges { games } => page.open_challenges.clone_from(games),
                Notice::Room(view) => {
                    page.room = Some(room.get_or_insert_with(|| Rc::new(view.clone())).clone());
                }
                Notice::RoomChange(change) => {
                    page.room = page.room.as_ref().map(|room| Rc::new(changed(room, change)));
                }
                Notice::You(view) => page.allowed = Some(view.clone()),
                Notice::Table(view) => {
                    let view = table.get_or_insert_with(|| Rc::new(view.clone()));
                    page.table = Some((view.clone(), self.now));
                }
                Notice::Voice { members, forwarded } => {
                    (page.voice, page.is_forwarded) = (members.clone(), *forwarded);
                }
                Notice::VoiceChange { members, gone } => {
                    let is_stale =
                        |id| gone.contains(&id) || members.iter().any(|new| new.id == id);
                    page.voice.retain(|member| !is_stale(member.id));
                    page.voice.extend(members);
                    page.voice.sort_by_key(|member| member.id);
                }
                _ => {}
            }
        }
    }

    /// The wake that lives in memory, and keeps the room from hibernating.
    pub fn timer(&self) -> Option<Ms> {
        self.memory.as_ref()?.next_wake_in_memory()
    }

    #[allow(dead_code, reason = "only the simulator asks")]
    pub fn needs_memory(&self) -> bool {
        self.open.values().any(|page| page.attachment["needs_memory"] == true)
    }

    pub fn next_tick(&self) -> Option<Ms> {
        self.alarm.into_iter().chain(self.timer()).min()
    }

    /// Lets time pass, with every alarm on time.
    pub fn wait(&mut self, ms: Ms) {
        let until = self.now + ms;
        while let Some(due) = self.next_tick().filter(|&due| due <= until) {
            self.now = self.now.max(due);
            self.step(Input::Tick);
            assert!(self.next_tick().is_none_or(|next| next > self.now), "the alarm would spin");
        }
        self.now = until;
    }
}

impl Platform for Server {
    fn sockets(&self) -> Vec<Socket> {
        let socket = |(&id, page): (_, &Page)| Socket {
            id,
            opened_at: page.opened_at,
            spoke_at: page.spoke_at,
            pinged_at: page.last_ping(self.now),
        };
        self.open.iter().map(socket).collect()
    }

    fn may_push_to(&self, endpoint: &str) -> bool {
        endpoint.starts_with("https://push.test/")
    }

    fn entropy(&self) -> Option<[u8; 16]> {
        Some((u128::from(self.now) << 32 | u128::from(self.steps)).to_le_bytes())
    }
}

fn changed(room: &RoomView, change: &RoomChange) -> RoomView {
    let people = room.people.iter().chain(&change.people);
    let mut people: BTreeMap<_, _> = people.map(|person| (person.id, person.clone())).collect();
    people.retain(|id, _| !change.gone.contains(id));
    RoomView {
        people: people.into_values().collect(),
        order: change.order.as_ref().unwrap_or(&room.order).clone(),
        totals_order: change.totals_order.as_ref().unwrap_or(&room.totals_order).clone(),
        ..change.rest.as_ref().unwrap_or(room).clone()
    }
}

pub fn token(browser: u32) -> String {
    format!("secret-token-{browser:012}")
}
