//! The Worker's routes. Static files are served before a request gets here.

use serde_json::json;
use worker::{Env, Method, Request, Response, Result, Stub};

use super::{entropy, js, page, sockets};
use crate::{
    protocol::{self, Refusal, RoomCode, to_json},
    room::Config,
};

pub async fn route(request: Request, env: &Env, config: Config) -> Result<Response> {
    let path = request.path();
    let segments: Vec<_> = path.trim_matches('/').split('/').collect();
    let reading = matches!(request.method(), Method::Get | Method::Head);
    match (segments.as_slice(), reading) {
        (["api", "health"], true) => {
            let version = env!("CARGO_PKG_VERSION");
            answer(200, json!({ "ok": true, "version": version, "protocol": protocol::VERSION }))
        }
        (["api", "rooms", ..], _) if is_from_another_site(&request)? => failure(403, "other_site"),
        (["api", "rooms"], false) if request.method() == Method::Post => {
            if is_over_limit(&request, env, config, "ROOM_CREATIONS").await? {
                return too_many_requests();
            }
            create_room(env).await
        }
        (["api", "rooms", typed, rest @ ..], true) if matches!(rest, [] | ["ws" | "door"]) => {
            if is_over_limit(&request, env, config, "ROOM_VISITS").await? {
                return too_many_requests();
            }
            let code = js::percent_decoded(typed);
            let code = code.as_deref().and_then(RoomCode::parse);
            match rest {
                ["ws"] => connect(request, env, code).await,
                _ => find_room(env, code, rest == ["door"]).await,
            }
        }
        (["api", "rooms" | "health"], _) => failure(405, "method_not_allowed"),
        (["api", ..], _) | (_, false) => failure(404, "not_found"),
        (["r" | "g", _] | ["practice" | "learn" | "review" | "together" | "games"], true) => {
            page::serve(&request, env, 200).await
        }
        (_, true) => page::serve(&request, env, 404).await,
    }
}

async fn create_room(env: &Env) -> Result<Response> {
    let code = RoomCode::from_entropy(entropy()?);
    let create = Request::new("https://room/", Method::Post)?;
    match room(env, &code)?.fetch_with_request(create).await?.status_code() {
        201 => answer(201, json!({ "code": code.as_str() })),
        // A code that is taken, one chance in a million with a million rooms. The page tries again.
        _ => failure(503, "unavailable"),
    }
}

/// Lets a page check a typed code, learn why its socket will not open, or read the room's door.
async fn find_room(env: &Env, code: Option<RoomCode>, reads_door: bool) -> Result<Response> {
    let Some(code) = code else { return failure(400, "bad_code") };
    let mut found = room(env, &code)?.fetch_with_str("https://room/").await?;
    match (found.status_code(), reads_door) {
        (404, _) => failure(404, "no_such_room"),
        (_, false) => answer(200, json!({ "code": code.as_str() })),
        (200, true) => json_response(200, found.text().await?),
        (_, true) => failure(503, "unavailable"),
    }
}

async fn connect(request: Request, env: &Env, code: Option<RoomCode>) -> Result<Response> {
    if !sockets::is_upgrade(&request)? {
        return failure(426, "websocket_expected");
    }
    let Some(code) = code else { return sockets::turn_away(Refusal::NoSuchRoom) };
    let response = room(env, &code)?.fetch_with_request(request).await?;
    match response.status_code() {
        404 => sockets::turn_away(Refusal::NoSuchRoom),
        409 => sockets::turn_away(Refusal::RoomUnreadable),
        _ => Ok(response),
    }
}

fn room(env: &Env, code: &RoomCode) -> Result<Stub> {
    env.durable_object("ROOMS")?.get_by_name(code.as_str())
}

/// Browsers name the page that asks. Scripts name none, and are welcome.
fn is_from_another_site(request: &Request) -> Result<bool> {
    let Some(asker) = request.headers().get("Origin")? else { return Ok(false) };
    let own = page::Origin::of(request);
    Ok(asker.split_once("://").is_none_or(|(_, host)| host != own.host))
}

async fn is_over_limit(
    request: &Request,
    env: &Env,
    config: Config,
    limiter: &str,
) -> Result<bool> {
    if !config.rate_limits {
        return Ok(false);
    }
    let address = request.headers().get("CF-Connecting-IP")?.unwrap_or_default();
    Ok(!env.rate_limiter(limiter)?.limit(subscriber(&address)).await?.success)
}

/// One subscriber has a whole IPv6 /64 to choose addresses from.
fn subscriber(address: &str) -> String {
    match address.parse::<std::net::Ipv6Addr>() {
        Ok(v6) if v6.to_ipv4_mapped().is_none() => ((v6.to_bits() >> 64) as u64).to_string(),
        _ => address.to_owned(),
    }
}

fn too_many_requests() -> Result<Response> {
    let response = failure(429, "rate_limited")?;
    response.headers().set("Retry-After", "60")?;
    Ok(response)
}

pub fn failure(status: u16, error: &str) -> Result<Response> {
    answer(status, json!({ "error": error }))
}

fn answer(status: u16, body: serde_json::Value) -> Result<Response> {
    json_response(status, to_json(&body))
}

fn json_response(status: u16, json: String) -> Result<Response> {
    Ok(Response::builder()
        .with_status(status)
        .with_header("Content-Type", "application/json")?
        .with_header("Cache-Control", "no-store")?
        .with_header("X-Content-Type-Options", "nosniff")?
        .fixed(json.into_bytes()))
}
