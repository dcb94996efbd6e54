//! Credentials from Cloudflare's TURN service. No error here quotes a secret or the answer.

use serde::Deserialize;
use worker::{Env, Fetch, Request, Result, web_sys::AbortSignal};

use super::{urls, variable, variable_pair};
use crate::{
    edge::js,
    limits::TURN_API_WAIT_MS,
    protocol::{IceServer, Json},
};

const API: &str = "https://rtc.live.cloudflare.com";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Answer {
    ice_servers: Vec<IceServer>,
}

pub async fn servers(env: &Env, life_s: u32) -> Result<Vec<IceServer>> {
    let Some(request) = request(env, life_s)? else { return Ok(Vec::new()) };
    let deadline = AbortSignal::timeout_with_u32(TURN_API_WAIT_MS);
    let text = ask(request, &deadline).await.map_err(|error| match deadline.aborted() {
        true => format!("the API gave no answer within {TURN_API_WAIT_MS} ms").into(),
        false => error,
    })?;
    let answer = Json::parse(&text).and_then(|json| json.read());
    let answer: Answer = answer.ok_or("the API's answer is malformed")?;
    let relays: Vec<_> = answer.ice_servers.into_iter().filter_map(usable_relay).collect();
    if relays.is_empty() { Err("the API's answer names no relay".into()) } else { Ok(relays) }
}

fn request(env: &Env, life_s: u32) -> Result<Option<Request>> {
    let Some([key, token]) = variable_pair(env, ["TURN_KEY_ID", "TURN_KEY_API_TOKEN"])? else {
        return Ok(None);
    };
    if !key.chars().chain(token.chars()).all(|c| c.is_ascii_alphanumeric() || "-_".contains(c)) {
        return Err(
            "TURN_KEY_ID and TURN_KEY_API_TOKEN must be bare, with no space or quote".into()
        );
    }
    let api = variable(env, "TURN_API_URL");
    let api = api.as_deref().unwrap_or(API).trim().trim_end_matches('/');
    let url = format!("{api}/v1/turn/keys/{key}/credentials/generate-ice-servers");
    let request = js::json_post(&url, &token, &format!(r#"{{"ttl":{life_s}}}"#));
    Ok(Some(request.ok_or("TURN_API_URL is not a URL")?))
}

async fn ask(request: Request, deadline: &AbortSignal) -> Result<String> {
    let mut response = Fetch::Request(request).send_with_signal(&deadline.clone().into()).await?;
    match response.status_code() {
        200..300 => response.text().await,
        status => Err(format!("the API answered with status {status}").into()),
    }
}

/// Browsers block port 53, which the service also offers, and would wait on it for nothing.
fn usable_relay(mut server: IceServer) -> Option<IceServer> {
    let blocked = |url: &str| url.ends_with(":53") || url.contains(":53?");
    server.urls.retain(|url| urls::is_of_kind(url, "turn") && !blocked(url));
    let filled = |field: &Option<String>| field.as_ref().is_some_and(|text| !text.is_empty());
    let usable = filled(&server.username) && filled(&server.credential) && !server.urls.is_empty();
    usable.then_some(server)
}
