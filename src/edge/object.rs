//! One Durable Object a room. Every event takes one path: load if cold, step, save, arm, send.

use std::cell::RefCell;

use worker::{
    Date, DurableObject, Env, Method, Request, Response, Result, State,
    WebSocketRequestResponsePair, durable_object, wasm_bindgen, wasm_bindgen_futures::JsFuture,
};

use super::{
    entropy, ice, log, panics,
    sockets::{self, Sockets},
    storage::Storage,
    variable,
};
use crate::{
    limits::Ms,
    protocol::{Refusal, close},
    room::{Config, Delivery, Effects, Input, Room},
};

const RETRY_MS: Ms = 2_000;
const RETRY_TOMORROW_MS: Ms = 24 * 60 * 60 * 1000;

// This exports `fetch` and `alarm`, and `socket_events` exports the rest.
#[durable_object(alarm)]
pub struct RoomObject {
    state: State,
    env: Env,
    storage: Storage,
    /// A cache. It goes after ten idle seconds, and after any failure.
    awake: RefCell<Option<Awake>>,
}

struct Awake {
    room: Room,
    sockets: Sockets,
    alarm_at: Option<Ms>,
}

impl DurableObject for RoomObject {
    fn new(state: State, env: Env) -> Self {
        if let Ok(heartbeat) = WebSocketRequestResponsePair::new("ping", "pong") {
            state.set_websocket_auto_response(&heartbeat);
        }
        Self { storage: Storage::new(&state), state, env, awake: RefCell::default() }
    }

    async fn fetch(&self, request: Request) -> Result<Response> {
        panics::contain(&self.state, self.answer(request)).await
    }

    /// The runtime gives up on an alarm after six failures, so this sets its own next try.
    async fn alarm(&self) -> Result<Response> {
        if let Some(awake) = self.awake.borrow_mut().as_mut() {
            awake.alarm_at = None;
        }
        let retry_ms = match self.handle(Input::Tick).await {
            Ok(Err(Refusal::RoomUnreadable)) => RETRY_TOMORROW_MS,
            Ok(_) => return Response::empty(),
            Err(error) => {
                log::error("alarm", &error);
                // Each try costs a row, and whoever comes next settles what is due anyway.
                if self.state.get_websockets().is_empty() { RETRY_TOMORROW_MS } else { RETRY_MS }
            }
        };
        self.storage.set_alarm(now() + retry_ms)?.await?;
        Response::empty()
    }
}

/// Whether there is a room here, or else what to tell whoever knocks.
type RoomFound = std::result::Result<(), Refusal>;

impl RoomObject {
    /// Only the router calls this: `POST` makes the room, an upgrade joins it, `GET` finds it.
    async fn answer(&self, request: Request) -> Result<Response> {
        let status = |code| Ok(Response::builder().with_status(code).empty());
        match (request.method(), self.wake().await?) {
            (Method::Post, Err(Refusal::NoSuchRoom)) => {
                self.create().await.and_then(|()| status(201))
            }
            (_, Err(Refusal::NoSuchRoom)) => status(404),
            (Method::Post, _) | (_, Err(_)) => status(409),
            _ if !sockets::is_upgrade(&request)? => status(200),
            _ => {
                let (id, client) =
                    self.with_awake(|awake| awake.sockets.accept(&self.state, now()))?;
                self.run(Input::Opened(id)).await?;
                Response::from_websocket(client)
            }
        }
    }

    pub(super) async fn handle(&self, input: Input<'_>) -> Result<RoomFound> {
        let handler = async {
            let found = self.wake().await?;
            if found.is_ok() {
                self.run(input).await?;
            }
            Ok(found)
        };
        panics::contain(&self.state, handler).await
    }

    pub(super) async fn wake(&self) -> Result<RoomFound> {
        if self.awake.borrow().is_some() {
            return Ok(Ok(()));
        }
        let loaded = Room::load(self.config()?, self.storage.read_all()?);
        let refusal = match loaded {
            Ok(Some(room)) => {
                self.cache(room, self.storage.alarm().await?);
                return Ok(Ok(()));
            }
            Ok(None) => Refusal::NoSuchRoom,
            Err(unreadable) => {
                log::error("load", &format_args!("{unreadable:?}"));
                Refusal::RoomUnreadable
            }
        };
        self.refuse_everyone(refusal);
        Ok(Err(refusal))
    }

    async fn create(&self) -> Result<()> {
        let (room, records) = Room::create(self.config()?, now(), u32::from_le_bytes(entropy()?));
        self.storage.save(&records)?;
        self.cache(room, None);
        log::room_made();
        self.run(Input::Tick).await
    }

    async fn run(&self, input: Input<'_>) -> Result<()> {
        let (effects, arming) = self.with_awake(|awake| self.step(awake, input))?;
        if let Some(arming) = arming {
            arming.await.inspect_err(|_| self.drop_cache())?;
        }
        effects.ended.iter().for_each(log::game_ended);
        if effects.expired {
            self.drop_cache();
            self.storage.delete_everything().await?;
            self.refuse_everyone(Refusal::NoSuchRoom);
            log::room_expired();
        }
        if let Some(connection) = effects.ice_for {
            // Other events run during this wait, which is why it comes last.
            let delivery = Delivery { to: vec![connection], notice: ice::servers(&self.env).await };
            if let Some(awake) = self.awake.borrow().as_ref() {
                awake.sockets.deliver(&delivery);
            }
        }
        Ok(())
    }

    fn step(&self, awake: &mut Awake, input: Input) -> Result<(Effects, Option<JsFuture>)> {
        let Awake { room, sockets, alarm_at } = awake;
        let now = now();
        let effects = room.step(now, input, &|| sockets.list(&self.state));
        if effects.expired {
            return Ok((effects, None));
        }
        self.storage.save(&effects.save)?;

        // Setting the alarm costs a row, so an earlier one is left to fire and set the next.
        let wake_at = room.next_wake();
        let mut arming = None;
        if alarm_at.is_none_or(|at| at > wake_at || at < now) {
            arming = Some(self.storage.set_alarm(wake_at)?);
            *alarm_at = Some(wake_at);
        }

        effects.send.iter().for_each(|delivery| sockets.deliver(delivery));
        effects.close.iter().for_each(|&(id, code)| sockets.close(id, code));
        match input {
            Input::Text(id, _) => sockets.note_spoke(id, now),
            Input::Closed(id) => sockets.close(id, close::NORMAL),
            _ => {}
        }
        Ok((effects, arming))
    }

    /// After a failure memory may be ahead of storage, so it is not put back.
    fn with_awake<T>(&self, act: impl FnOnce(&mut Awake) -> Result<T>) -> Result<T> {
        let mut awake = self.awake.take().ok_or("the room is not awake")?;
        let value = act(&mut awake)?;
        self.awake.replace(Some(awake));
        Ok(value)
    }

    fn cache(&self, room: Room, alarm_at: Option<Ms>) {
        self.awake.replace(Some(Awake { room, sockets: Sockets::recover(&self.state), alarm_at }));
    }

    pub(super) fn drop_cache(&self) {
        self.awake.take();
    }

    fn refuse_everyone(&self, reason: Refusal) {
        self.state.get_websockets().iter().for_each(|socket| sockets::refuse(socket, reason));
    }

    fn config(&self) -> Result<Config> {
        Ok(Config::from_variables(|name| variable(&self.env, name))?)
    }
}

/// In production the clock stands still between I/O, so one reading serves a whole event.
fn now() -> Ms {
    Date::now().as_millis()
}
