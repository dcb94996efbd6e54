//! Copies of a browser's tokens, for when its storage is blocked or has been emptied. Safari
//! deletes what scripts stored after a week without a visit, but keeps a cookie that a server set.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde::{Deserialize, Serialize};
use worker::{Request, Result};

use super::origin::Origin;
use crate::protocol::Token;

/// A token travels in a header, which no log keeps.
pub const TOKEN_HEADER: &str = "Browser-Token";
/// The token of the phone's first person.
const TOKEN: &str = "palat-do-token=";
/// Everyone on a phone that has been shared.
const PEOPLE: &str = "palat-do-people=";
/// Each cookie is set for both, which keeps the tokens out of every other request. The first lets
/// a room know its people when their address has used up its visits.
const PATHS: [&str; 2] = ["/api/rooms", "/api/token"];
/// No browser allows more than 400 days.
const ATTRIBUTES: &str = "Max-Age=34560000; HttpOnly; SameSite=Lax";
/// In base 64 this stays within the 4,096 bytes that a browser allows a cookie.
pub const PEOPLE_JSON_BYTES: usize = 2048;

#[derive(Serialize)]
pub struct Kept {
    token: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    people: Option<Vec<PhonePerson>>,
}

impl Kept {
    pub fn tokens(&self) -> Vec<Token> {
        let people = self.people.iter().flatten().map(|person| &person.token);
        self.token.iter().chain(people).flat_map(|token| Token::parse(token)).collect()
    }
}

#[derive(Serialize, Deserialize)]
struct PhonePerson {
    profile: u16,
    token: String,
    name: String,
}

pub fn kept_in(request: &Request) -> Result<Kept> {
    let cookies = request.headers().get("Cookie")?.unwrap_or_default();
    let value = |name| cookies.split(';').find_map(|cookie| cookie.trim().strip_prefix(name));
    let people = value(PEOPLE).and_then(|text| people_in(&URL_SAFE_NO_PAD.decode(text).ok()?));
    Ok(Kept { token: value(TOKEN).map(str::to_owned), people })
}

/// The values of the `Set-Cookie` headers, unless something is malformed. `people` may be empty.
pub fn holding(token: &str, people: &[u8], origin: &Origin) -> Option<Vec<String>> {
    Token::parse(token).ok()?;
    let secure = if origin.is_secure { "; Secure" } else { "" };
    let mut cookies = vec![format!("{TOKEN}{token}")];
    if !people.is_empty() {
        people_in(people)?;
        cookies.push(format!("{PEOPLE}{}", URL_SAFE_NO_PAD.encode(people)));
    }
    let at =
        |path| cookies.iter().map(move |one| format!("{one}; Path={path}; {ATTRIBUTES}{secure}"));
    Some(PATHS.into_iter().flat_map(at).collect())
}

fn people_in(json: &[u8]) -> Option<Vec<PhonePerson>> {
    let people: Vec<PhonePerson> = serde_json::from_slice(json).ok()?;
    people.iter().all(|person| Token::parse(&person.token).is_ok()).then_some(people)
}
