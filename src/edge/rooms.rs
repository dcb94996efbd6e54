//! What the Worker asks of a room's Durable Object.
//!
//! The visitor's own request is never passed on: Cloudflare files a room's log lines with the
//! address that it was asked at, which would hold the code.

use worker::{Env, Method, Request, Response, Result};

use super::sockets;
use crate::protocol::{RoomCode, Token};

// Tokens travel in headers, which no log keeps.
const TURNS_OF: &str = "Turns-Of-Token";
const STOP_TELLING: &str = "Stop-Telling-Token";
const HOLDER_OF: &str = "Holder-Of-Tokens";

pub enum Question {
    Create,
    Connect,
    Door,
    TurnsOf(Token),
    StopTelling(Token),
    /// Whether the room knows any of the people on one phone.
    HolderOf(Vec<Token>),
}

impl Question {
    /// The answer is 404 from a room that does not exist, and 409 from one that cannot be read or
    /// is made twice.
    pub async fn ask(&self, env: &Env, code: &RoomCode) -> Result<Response> {
        let method = if matches!(self, Self::Create) { Method::Post } else { Method::Get };
        let request = Request::new("https://room/", method)?;
        let headers = request.headers();
        match self {
            Self::Create | Self::Door => {}
            Self::Connect => headers.set("Upgrade", "websocket")?,
            Self::TurnsOf(token) => headers.set(TURNS_OF, &token.reveal())?,
            Self::StopTelling(token) => headers.set(STOP_TELLING, &token.reveal())?,
            Self::HolderOf(tokens) => {
                let tokens: Vec<_> = tokens.iter().map(Token::reveal).collect();
                headers.set(HOLDER_OF, &tokens.join(","))?
            }
        }
        // The runtime itself tries again if the request does not reach the room.
        env.durable_object("ROOMS")?.get_by_name(code.as_str())?.fetch_with_request(request).await
    }

    /// The room's end of `ask`.
    pub fn asked_by(request: &Request) -> Result<Self> {
        let headers = request.headers();
        let parse = |token: String| Token::parse(&token).or(Err("a malformed token"));
        Ok(if request.method() == Method::Post {
            Self::Create
        } else if sockets::is_upgrade(request)? {
            Self::Connect
        } else if let Some(token) = headers.get(TURNS_OF)? {
            Self::TurnsOf(parse(token)?)
        } else if let Some(token) = headers.get(STOP_TELLING)? {
            Self::StopTelling(parse(token)?)
        } else if let Some(tokens) = headers.get(HOLDER_OF)? {
            Self::HolderOf(tokens.split(',').flat_map(Token::parse).collect())
        } else {
            Self::Door
        })
    }
}
