//! One Durable Object a room: what the runtime calls, apart from socket events.

use std::rc::Rc;

use worker::{
    DurableObject, Env, Request, Response, Result, State, WebSocketRequestResponsePair,
    durable_object, wasm_bindgen,
};

use super::{driver::Driver, panics, rooms::Question};
use crate::{
    protocol::Refusal,
    room::{Input, Room},
};

// This exports `fetch` and `alarm`, and `socket_events` exports the rest.
#[durable_object(alarm)]
pub struct RoomObject {
    pub(super) driver: Rc<Driver>,
}

impl DurableObject for RoomObject {
    fn new(state: State, env: Env) -> Self {
        if let Ok(heartbeat) = WebSocketRequestResponsePair::new("ping", "pong") {
            state.set_websocket_auto_response(&heartbeat);
        }
        Self { driver: Driver::new(state, env) }
    }

    async fn fetch(&self, request: Request) -> Result<Response> {
        panics::contain(&self.driver.state, self.answer(Question::asked_by(&request)?)).await
    }

    async fn alarm(&self) -> Result<Response> {
        self.driver.on_alarm().await?;
        Response::empty()
    }
}

impl RoomObject {
    async fn answer(&self, question: Question) -> Result<Response> {
        let status = |code| Ok(Response::builder().with_status(code).empty());
        let driver = &self.driver;
        match (question, driver.wake(None).await?) {
            (Question::Create, Err(Refusal::NoSuchRoom)) => {
                driver.create().await.and_then(|()| status(201))
            }
            (_, Err(Refusal::NoSuchRoom)) => status(404),
            (Question::Create, _) | (_, Err(_)) => status(409),
            (Question::Connect, _) => Response::from_websocket(driver.accept().await?),
            (Question::Door, _) => Response::from_json(&driver.door()?),
            (Question::TurnsOf(token), _) => {
                Response::from_json(&driver.read(|room| room.turns(&token))?)
            }
            (Question::StopTelling(token), _) => {
                driver.run(Input::StopTelling(&token)).await.and_then(|()| status(204))
            }
            (Question::HolderOf(tokens), _) => {
                let holder = |room: &Room| tokens.iter().find_map(|token| room.holder_of(token));
                Response::from_json(&driver.read(holder)?)
            }
        }
    }
}
