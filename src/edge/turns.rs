//! Tells Home, in one request, which of a person's rooms are waiting for them.

use std::collections::BTreeSet;

use futures_util::future::join_all;
use serde_json::{Value, json};
use worker::{Env, Request, Result};

use super::{cookie::TOKEN_HEADER, rooms::Question};
use crate::{
    limits::ROOMS_ON_HOME,
    protocol::{RoomCode, Token, Turns},
};

/// The codes travel in a header, which no log keeps.
const ROOMS_HEADER: &str = "Rooms";

pub fn token_in(request: &Request) -> Result<Option<Token>> {
    Ok(request.headers().get(TOKEN_HEADER)?.and_then(|text| Token::parse(&text).ok()))
}

/// By code. A room that fails is left out, so that the page keeps what it last knew.
pub async fn in_rooms(request: &Request, env: &Env, token: Token) -> Result<Value> {
    let listed = request.headers().get(ROOMS_HEADER)?.unwrap_or_default();
    let codes: BTreeSet<_> =
        listed.split(',').take(ROOMS_ON_HOME).filter_map(RoomCode::parse).collect();
    let question = Question::TurnsOf(token);
    let asked = codes.iter().map(|code| in_room(env, code, &question));
    Ok(join_all(asked).await.into_iter().flatten().collect())
}

/// A room that does not exist reads as one with no turn, so this cannot be used to find rooms.
async fn in_room<'a>(
    env: &Env,
    code: &'a RoomCode,
    question: &Question,
) -> Result<(&'a str, Value)> {
    let mut answer = question.ask(env, code).await?;
    let turns = match answer.status_code() {
        404 => json!(Turns::default()),
        _ => answer.json().await?,
    };
    Ok((code.as_str(), turns))
}
