//! What a page asks of all of one person's rooms, in one request.

use std::collections::BTreeSet;

use futures_util::future::join_all;
use serde_json::{Value, json};
use worker::{Env, Request, Result};

use super::{cookie::TOKEN_HEADER, rooms::Question};
use crate::{
    limits::ROOMS_ON_HOME,
    protocol::{RoomCode, Token, Turns},
};

/// No answer tells a room that does not exist from one that does not know the token, so this
/// cannot be used to find rooms.
pub struct MyRooms {
    token: Token,
    codes: BTreeSet<RoomCode>,
}

impl MyRooms {
    /// The token and the codes travel in headers, which no log keeps. `None` without a good token.
    pub fn named_in(request: &Request) -> Result<Option<Self>> {
        let header = |name| request.headers().get(name).map(Option::unwrap_or_default);
        let listed = header("Rooms")?;
        let codes = listed.split(',').take(ROOMS_ON_HOME).filter_map(RoomCode::parse).collect();
        Ok(Token::parse(&header(TOKEN_HEADER)?).ok().map(|token| Self { token, codes }))
    }

    /// By code. A room that fails is left out, so that the page keeps what it last knew.
    pub async fn turns(self, env: &Env) -> Value {
        let question = Question::TurnsOf(self.token);
        let asked = self.codes.iter().map(|code| turns_in(env, code, &question));
        join_all(asked).await.into_iter().flatten().collect()
    }

    pub async fn stop_telling(self, env: &Env) -> Result<()> {
        let question = Question::StopTelling(self.token);
        let answers = join_all(self.codes.iter().map(|code| question.ask(env, code))).await;
        answers.into_iter().try_for_each(|answer| answer.map(drop))
    }
}

async fn turns_in<'a>(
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
