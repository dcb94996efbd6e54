//! Tells Home, in one request, which of a person's rooms are waiting for them.

use std::collections::BTreeSet;

use futures_util::future::join_all;
use serde_json::Value;
use worker::{Env, Method, Request, Result};

use crate::{
    limits::ROOMS_ON_HOME,
    protocol::{RoomCode, Token},
};

/// The token and the codes travel in headers, which no log keeps.
const TOKEN_HEADER: &str = "Browser-Token";
const ROOMS_HEADER: &str = "Rooms";

pub fn token_in(request: &Request) -> Result<Option<Token>> {
    Ok(request.headers().get(TOKEN_HEADER)?.and_then(|text| Token::parse(&text).ok()))
}

/// By code. A room that fails is left out, so that the page keeps what it last knew.
pub async fn in_rooms(request: &Request, env: &Env, token: &Token) -> Result<Value> {
    let listed = request.headers().get(ROOMS_HEADER)?.unwrap_or_default();
    let codes = listed.split(',').take(ROOMS_ON_HOME).filter_map(RoomCode::parse);
    let codes: BTreeSet<_> = codes.map(|code| code.as_str().to_owned()).collect();
    let ask = async |code: String| in_room(env, &code, token).await.map(|turns| (code, turns));
    Ok(join_all(codes.into_iter().map(ask)).await.into_iter().flatten().collect())
}

/// A room that does not exist reads as one with no turn, so this cannot be used to find rooms.
async fn in_room(env: &Env, code: &str, token: &Token) -> Result<Value> {
    let request = Request::new("https://room/", Method::Get)?;
    request.headers().set(TOKEN_HEADER, &token.reveal())?;
    let room = env.durable_object("ROOMS")?.get_by_name(code)?;
    let mut answer = room.fetch_with_request(request).await?;
    match answer.status_code() {
        404 => Ok(serde_json::json!(crate::protocol::Turns::default())),
        _ => answer.json().await,
    }
}
