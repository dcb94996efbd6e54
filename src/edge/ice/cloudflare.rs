//! Credentials from Cloudflare's TURN service.

use serde::Deserialize;
use serde_json::json;
use worker::{Env, Method, Result};

use super::urls::{IceUrl, Kind};
use crate::{
    edge::{
        outbound::{Outbound, Urgency},
        realtime::{Api, Service},
    },
    limits::TURN_API_WAIT_MS,
    protocol::IceServer,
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

pub async fn servers(env: &Env, outbound: &Outbound, life_s: u32) -> Result<Vec<IceServer>> {
    let Some(api) = Api::new(env, &TURN)? else { return Ok(Vec::new()) };
    let (path, body) = ("credentials/generate-ice-servers", json!({ "ttl": life_s }));
    let request = api.request(Method::Post, path, Some(body))?;
    let sent = outbound.turn(Urgency::Prompt).await.send(request, TURN_API_WAIT_MS).await?;
    if !(200..300).contains(&sent.status) {
        return Err(format!("the API answered with status {}", sent.status).into());
    }
    // serde's own message could quote a credential.
    let answer: Answer =
        serde_json::from_str(&sent.text).or(Err("the API's answer is malformed"))?;
    let relays: Vec<_> = answer.ice_servers.into_iter().filter_map(usable_relay).collect();
    if relays.is_empty() { Err("the API's answer names no relay".into()) } else { Ok(relays) }
}

/// Browsers block port 53, which the service also offers, and would wait on it for nothing.
fn usable_relay(mut server: IceServer) -> Option<IceServer> {
    server
        .urls
        .retain(|url| IceUrl::parse(url, Kind::Turn).is_some_and(|url| url.port != Some(53)));
    let filled = |field: &Option<String>| field.as_ref().is_some_and(|text| !text.is_empty());
    let usable = filled(&server.username) && filled(&server.credential) && !server.urls.is_empty();
    usable.then_some(server)
}
