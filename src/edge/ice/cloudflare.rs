//! Credentials from Cloudflare's TURN service.

use serde::Deserialize;
use worker::{Env, Result};

use super::urls;
use crate::{
    edge::realtime::{Api, Service},
    limits::TURN_API_WAIT_MS,
    protocol::{IceServer, Json},
};

pub const TURN: Service = Service {
    url: "TURN_API_URL",
    id: "TURN_KEY_ID",
    secret: "TURN_KEY_API_TOKEN",
    path: "turn/keys",
};

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Answer {
    ice_servers: Vec<IceServer>,
}

pub async fn servers(env: &Env, life_s: u32) -> Result<Vec<IceServer>> {
    let Some(api) = Api::new(env, &TURN)? else { return Ok(Vec::new()) };
    let (path, json) = ("credentials/generate-ice-servers", format!(r#"{{"ttl":{life_s}}}"#));
    let text = match api.call("POST", path, Some(&json), TURN_API_WAIT_MS).await? {
        (200..300, text) => text,
        (status, _) => return Err(format!("the API answered with status {status}").into()),
    };
    let answer = Json::parse(&text).and_then(|json| json.read());
    let answer: Answer = answer.ok_or("the API's answer is malformed")?;
    let relays: Vec<_> = answer.ice_servers.into_iter().filter_map(usable_relay).collect();
    if relays.is_empty() { Err("the API's answer names no relay".into()) } else { Ok(relays) }
}

/// Browsers block port 53, which the service also offers, and would wait on it for nothing.
fn usable_relay(mut server: IceServer) -> Option<IceServer> {
    let blocked = |url: &str| url.ends_with(":53") || url.contains(":53?");
    server.urls.retain(|url| urls::is_of_kind(url, "turn") && !blocked(url));
    let filled = |field: &Option<String>| field.as_ref().is_some_and(|text| !text.is_empty());
    let usable = filled(&server.username) && filled(&server.credential) && !server.urls.is_empty();
    usable.then_some(server)
}
