//! Runs one room on Cloudflare. Every event takes one path: load if cold, step, save, arm, send.

use std::{
    cell::{Cell, RefCell},
    rc::Rc,
};

use futures_util::future::join_all;
use worker::{
    Env, Result, State, WebSocket,
    wasm_bindgen_futures::{JsFuture, spawn_local},
};

use super::{
    entropy, forwarding, ice, idle,
    js::{ObjectState, Timeout},
    log, now,
    outbound::Outbound,
    panics, push,
    sockets::{self, Sockets},
    storage::Storage,
    variable,
};
use crate::{
    limits::Ms,
    protocol::{DoorView, Refusal, close},
    room::{
        Alarm, Config, ConnectionId, Delivery, Effects, Errand, Input, Platform, Push, Room, Socket,
    },
};

const RETRY_MS: Ms = 2_000;
const RETRY_TOMORROW_MS: Ms = 24 * 60 * 60 * 1000;

pub struct Driver {
    pub state: State,
    env: Env,
    storage: Storage,
    outbound: Outbound,
    /// Who is waiting for relays. They share one request.
    asking_for_ice: RefCell<Vec<ConnectionId>>,
    /// The room in memory. It is dropped after ten idle seconds, and after any failure.
    awake: RefCell<Option<Awake>>,
    /// A step failed, so pages may have missed what it would have told them.
    has_failed: Cell<bool>,
}

struct Awake {
    room: Room,
    sockets: Sockets,
    alarm: Alarm,
    stepped_at: Ms,
    /// For `Room::next_wake_in_memory`. The room cannot hibernate while this is set.
    timer: Option<(Ms, Timeout)>,
}

struct Runtime<'a> {
    state: &'a State,
    env: &'a Env,
    sockets: &'a Sockets,
}

impl Platform for Runtime<'_> {
    fn sockets(&self) -> Vec<Socket> {
        self.sockets.list(self.state)
    }

    fn entropy(&self) -> Option<[u8; 16]> {
        entropy().ok()
    }

    fn may_push_to(&self, endpoint: &str) -> bool {
        push::public_key(self.env).is_some() && push::allowed_address(self.env, endpoint).is_some()
    }
}

/// `Ok` if this object holds a room that can be read, or else the refusal for its visitors.
type RoomFound = std::result::Result<(), Refusal>;

impl Driver {
    pub fn new(state: State, env: Env) -> Rc<Self> {
        let storage = Storage::new(&state);
        Rc::new(Self {
            storage,
            state,
            env,
            outbound: Outbound::default(),
            asking_for_ice: RefCell::default(),
            awake: RefCell::default(),
            has_failed: Cell::default(),
        })
    }

    /// `waker` is the socket whose event this is.
    pub async fn wake(self: &Rc<Self>, waker: Option<&WebSocket>) -> Result<RoomFound> {
        if self.is_awake() {
            return Ok(Ok(()));
        }
        let records = self.storage.read_all()?;
        let sockets = Sockets::recover(&self.state, waker);
        let refusal = match Room::load(self.config()?, &records, sockets.attachments()) {
            Ok(Some(room)) => {
                // Storage lists no alarm while its handler runs, and a room always has one otherwise.
                let alarm =
                    self.storage.alarm().await?.map_or(Alarm::JustFired(None), Alarm::SetFor);
                self.cache(room, sockets, alarm);
                return Ok(Ok(()));
            }
            Ok(None) => Refusal::NoSuchRoom,
            Err(unreadable) => {
                log::error("load", unreadable);
                Refusal::RoomUnreadable
            }
        };
        self.refuse_everyone(refusal);
        Ok(Err(refusal))
    }

    pub async fn create(self: &Rc<Self>) -> Result<()> {
        let (room, records) = Room::create(self.config()?, now(), u32::from_le_bytes(entropy()?));
        self.storage.save(&records, &[])?;
        self.cache(room, Sockets::recover(&self.state, None), Alarm::Unset);
        log::room_made();
        self.run(Input::Tick).await
    }

    /// Returns the client's end of a new connection.
    pub async fn accept(self: &Rc<Self>) -> Result<WebSocket> {
        let (id, client) = self.with_awake(|awake| awake.sockets.accept(&self.state, now()))?;
        self.run(Input::Opened(id)).await?;
        Ok(client)
    }

    pub fn read<T>(&self, look: impl FnOnce(&Room) -> T) -> Result<T> {
        self.with_awake(|awake| Ok(look(&awake.room)))
    }

    pub fn door(&self) -> Result<DoorView> {
        self.with_awake(|awake| Ok(awake.room.door(now(), &awake.sockets.list(&self.state))))
    }

    /// The runtime gives up on an alarm after six failures, so this sets its own next try.
    pub async fn on_alarm(self: &Rc<Self>) -> Result<()> {
        if let Some(awake) = self.awake.borrow_mut().as_mut() {
            awake.alarm.note_fired();
        }
        let retry_ms = match self.handle(Input::Tick, None).await {
            Ok(Err(Refusal::RoomUnreadable)) => RETRY_TOMORROW_MS,
            Ok(_) => return Ok(()),
            Err(error) => {
                log::error("alarm", error);
                // Each try costs a row, and whoever comes next settles what is due anyway.
                if self.state.get_websockets().is_empty() { RETRY_TOMORROW_MS } else { RETRY_MS }
            }
        };
        self.storage.set_alarm(now() + retry_ms)?.await?;
        Ok(())
    }

    async fn on_timer(self: Rc<Self>) {
        if let Some(awake) = self.awake.borrow_mut().as_mut() {
            awake.timer = None;
        }
        if let Err(error) = self.handle(Input::Tick, None).await {
            log::error("timer", error);
        }
    }

    pub async fn handle(
        self: &Rc<Self>,
        input: Input<'_>,
        from: Option<&WebSocket>,
    ) -> Result<RoomFound> {
        let handler = async {
            let found = self.wake(from).await?;
            if found.is_ok() {
                self.run(input).await?;
            }
            Ok(found)
        };
        panics::contain(&self.state, handler).await
    }

    /// The room must be awake.
    pub async fn run(self: &Rc<Self>, input: Input<'_>) -> Result<()> {
        let (effects, arming) = self.with_awake(|awake| self.step(awake, input))?;
        if let Some(arming) = arming {
            arming.await.inspect_err(|_| self.forget_after_failure())?;
        }
        effects.ended.iter().for_each(log::game_ended);
        if effects.expired {
            self.awake.take();
            self.storage.delete_everything().await?;
            self.refuse_everyone(Refusal::NoSuchRoom);
            log::room_expired();
        }
        // The runtime holds a socket's next frame until this returns, so these are not awaited.
        if let Some(connection) = effects.ice_for {
            spawn_local(self.clone().send_ice_servers(connection));
        }
        effects.errands.into_iter().for_each(|errand| self.start_errand(errand));
        if !effects.pushes.is_empty() {
            spawn_local(self.clone().deliver(effects.pushes));
        }
        Ok(())
    }

    async fn send_ice_servers(self: Rc<Self>, connection: ConnectionId) {
        self.asking_for_ice.borrow_mut().push(connection);
        if self.asking_for_ice.borrow().len() > 1 {
            return;
        }
        let notice = ice::servers(&self.env, &self.outbound).await;
        let delivery = Delivery { to: self.asking_for_ice.take(), notice };
        if let Some(awake) = self.awake.borrow().as_ref() {
            awake.sockets.deliver(&delivery);
        }
    }

    /// The room hears of a whole batch at once, which costs fewer rows.
    async fn deliver(self: Rc<Self>, pushes: Vec<Push>) {
        let Some(code) = ObjectState::of(&self.state).name() else {
            return log::error("push", "the room was not told its code");
        };
        let sent = pushes.iter().map(|push| push::deliver(&self.env, &self.outbound, &code, push));
        let pushed = join_all(sent).await;
        let outcomes: Vec<_> = pushes.into_iter().zip(pushed).collect();
        if let Err(error) = self.handle(Input::Pushed(&outcomes), None).await {
            log::error("push", error);
        }
    }

    fn start_errand(self: &Rc<Self>, errand: Errand) {
        let driver = self.clone();
        spawn_local(async move {
            let result = forwarding::run(&driver.env, &driver.outbound, &errand.task).await;
            if let Err(error) = driver.handle(Input::Errand(&errand, &result), None).await {
                log::error("errand", error);
            }
        });
    }

    fn step(
        self: &Rc<Self>,
        awake: &mut Awake,
        input: Input,
    ) -> Result<(Effects, Option<JsFuture>)> {
        let Awake { room, sockets, alarm, stepped_at, timer } = awake;
        let now = now();
        *stepped_at = now;
        let effects =
            room.step(now, input, &Runtime { state: &self.state, env: &self.env, sockets });
        if effects.expired {
            return Ok((effects, None));
        }
        self.storage.save(&effects.save, &effects.delete)?;
        let arming =
            alarm.rearm(room.next_wake(), now).map(|at| self.storage.set_alarm(at)).transpose()?;
        let tick_at = room.next_wake_in_memory();
        if tick_at != timer.as_ref().map(|&(at, _)| at) {
            *timer = tick_at.map(|at| (at, self.tick_after(at.saturating_sub(now))));
        }

        effects.send.iter().for_each(|delivery| sockets.deliver(delivery));
        effects.close.iter().for_each(|&(id, code)| sockets.close(id, code));
        effects.attach.iter().for_each(|(id, attachment)| sockets.attach(*id, attachment));
        match input {
            Input::Text(id, _) => sockets.note_spoke(id, now),
            Input::Closed(id) => sockets.close(id, close::NORMAL),
            _ => {}
        }
        Ok((effects, arming))
    }

    fn tick_after(self: &Rc<Self>, ms: Ms) -> Timeout {
        let driver = Rc::downgrade(self);
        Timeout::after(ms, move || {
            if let Some(driver) = driver.upgrade() {
                spawn_local(driver.on_timer());
            }
        })
    }

    /// Acts on the room in memory. If that fails, memory may be ahead of storage, and is dropped.
    fn with_awake<T>(&self, act: impl FnOnce(&mut Awake) -> Result<T>) -> Result<T> {
        let mut awake = self.awake.take().ok_or("the room is not awake")?;
        let value = act(&mut awake).inspect_err(|_| self.forget_after_failure())?;
        self.awake.replace(Some(awake));
        Ok(value)
    }

    fn cache(self: &Rc<Self>, mut room: Room, sockets: Sockets, alarm: Alarm) {
        if self.has_failed.take() {
            room.note_failure();
        }
        let now = now();
        idle::make_space_for(self, now);
        self.awake.replace(Some(Awake { room, sockets, alarm, stepped_at: now, timer: None }));
    }

    pub fn is_awake(&self) -> bool {
        self.awake.borrow().is_some()
    }

    /// As hibernation does, which a timer prevents too.
    pub fn sleep_if_idle_since(&self, since: Ms) {
        self.awake.borrow_mut().take_if(|awake| awake.stepped_at < since && awake.timer.is_none());
    }

    pub fn forget_after_failure(&self) {
        self.awake.take();
        self.has_failed.set(true);
    }

    fn refuse_everyone(&self, reason: Refusal) {
        self.state.get_websockets().iter().for_each(|socket| sockets::refuse(socket, reason));
    }

    fn config(&self) -> Result<Config> {
        let config = Config::from_variables(|name| variable(&self.env, name))?;
        Ok(Config { can_forward: forwarding::is_set_up(&self.env), ..config })
    }
}
