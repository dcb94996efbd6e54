//! One Durable Object a room: what the runtime calls, apart from socket events.

use std::rc::Rc;

use worker::{
    DurableObject, Env, Method, Request, Response, Result, State, WebSocketRequestResponsePair,
    durable_object, wasm_bindgen,
};

use super::{driver::Driver, panics, sockets, turns};
use crate::protocol::Refusal;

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
        panics::contain(&self.driver.state, self.answer(request)).await
    }

    async fn alarm(&self) -> Result<Response> {
        self.driver.on_alarm().await?;
        Response::empty()
    }
}

impl RoomObject {
    /// Only the router calls this: `POST` makes the room, an upgrade joins it, and `GET` finds it
    /// and answers with what its door says or, given a token, with that person's turns.
    async fn answer(&self, request: Request) -> Result<Response> {
        let status = |code| Ok(Response::builder().with_status(code).empty());
        match (request.method(), self.driver.wake(None).await?) {
            (Method::Post, Err(Refusal::NoSuchRoom)) => {
                self.driver.create().await.and_then(|()| status(201))
            }
            (_, Err(Refusal::NoSuchRoom)) => status(404),
            (Method::Post, _) | (_, Err(_)) => status(409),
            _ if sockets::is_upgrade(&request)? => {
                Response::from_websocket(self.driver.accept().await?)
            }
            _ => match turns::token_in(&request)? {
                Some(token) => Response::from_json(&self.driver.turns(&token)?),
                None => Response::from_json(&self.driver.door()?),
            },
        }
    }
}
