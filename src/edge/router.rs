//! The Worker's routes. Static files are served before a request gets here.

use percent_encoding::percent_decode_str;
use serde_json::{Value, json};
use worker::{Env, Method, Request, Response, Result, Url};

use super::{
    allowances::Allowances,
    calendar, cookie, entropy, forwarding, ice,
    invitation::{self, Door, Invitation},
    my_rooms::MyRooms,
    origin::Origin,
    owner,
    page::{self, Page},
    push,
    rooms::Question,
    sockets,
};
use crate::{
    protocol::{self, Refusal, RoomCode},
    room::Config,
};

pub async fn route(request: Request, env: &Env, config: Config) -> Result<Response> {
    let url = request.url()?;
    let origin = Origin::of(&url);
    let segments: Vec<_> = url.path().trim_matches('/').split('/').collect();
    let reading = matches!(request.method(), Method::Get | Method::Head);
    let posting = request.method() == Method::Post;
    let deleting = request.method() == Method::Delete;
    let allowances = Allowances { request: &request, env, config };
    match (segments.as_slice(), reading) {
        (["api", "health"], true) => health(&request),
        (["api", "push"], true) => json_response(200, json!({ "key": push::public_key(env) })),
        (["api", "voice"], true) => kind_of_voice(env),
        (["api", "rooms" | "token" | "owner" | "turns" | "push", ..], _)
            if is_from_another_site(&request, &origin)? =>
        {
            failure(403, "other_site")
        }
        (["api", "token"], true) => json_response(200, json!(cookie::kept_in(&request)?)),
        (["api", "token"], _) if posting => keep_tokens(request, &origin).await,
        (["api", "owner"], true) if !owner::may_make_rooms(&request, env)? => owner_only(),
        (["api", "owner"], true) => {
            json_response(200, json!({ "private": owner::is_private(env) }))
        }
        (["api", "turns"], true) => match MyRooms::named_in(&request)? {
            None => failure(400, "bad_token"),
            _ if !allowances.may_visit(None).await? => too_many_requests(),
            Some(rooms) => json_response(200, rooms.turns(env).await),
        },
        (["api", "push"], _) if deleting => match MyRooms::named_in(&request)? {
            None => failure(400, "bad_token"),
            _ if !allowances.may_visit(None).await? => too_many_requests(),
            Some(rooms) => rooms.stop_telling(env).await.and(json_response(200, json!({}))),
        },
        (["api", "rooms"], _) if posting => {
            // First, so that strangers on the owner's network cannot use up its allowance.
            if !owner::may_make_rooms(&request, env)? {
                return owner_only();
            }
            if !allowances.may_make_a_room().await? {
                return too_many_requests();
            }
            create_room(env).await
        }
        (["api", "rooms", typed, rest @ ..], true)
            if matches!(rest, [] | ["ws" | "door" | "plan.ics"]) =>
        {
            let code = code_in(typed);
            if !allowances.may_visit(code.as_ref()).await? {
                return too_many_requests();
            }
            match rest {
                ["ws"] => connect(&request, env, code).await,
                ["plan.ics"] => calendar_file(&url, env, code).await,
                _ => find_room(env, code, rest == ["door"]).await,
            }
        }
        (["api", "rooms" | "health" | "token" | "voice" | "push" | "owner" | "turns"], _) => {
            failure(405, "method_not_allowed")
        }
        (["api", ..], _) | (_, false) => failure(404, "not_found"),
        (["r" | "R", typed, ..], true) if invitation::is_for_a_preview(&request)? => {
            // A preview tells whether a room exists, so it counts as a visit.
            let may_look = allowances.may_visit(None).await?;
            let code = code_in(typed).filter(|_| may_look);
            let door = read_door(env, code.as_ref()).await.ok().flatten().unwrap_or_default();
            page::serve(&url, env, Page::App, Invitation::to(&door, &url, env).await.ok()).await
        }
        (["g", moves], true) => page::serve(&url, env, Page::App, Invitation::to_game(moves)).await,
        (segments, true) => page::serve(&url, env, page_at(segments), None).await,
    }
}

fn code_in(segment: &str) -> Option<RoomCode> {
    RoomCode::parse(&percent_decode_str(segment).decode_utf8().ok()?)
}

fn page_at(segments: &[&str]) -> Page {
    match segments {
        [""] | ["rules", _] => Page::Public,
        ["r" | "R" | "tv", _, ..] => Page::App,
        ["practice" | "learn" | "review" | "together" | "games" | "puzzles" | "rules" | "tv"] => {
            Page::App
        }
        _ => Page::Missing,
    }
}

/// A page opens a socket here to learn that its network is back. No rate limit counts that.
fn health(request: &Request) -> Result<Response> {
    if sockets::is_upgrade(request)? {
        return sockets::turn_away(Refusal::NoSuchRoom);
    }
    let (version, protocol) = (env!("CARGO_PKG_VERSION"), protocol::VERSION);
    json_response(200, json!({ "ok": true, "version": version, "protocol": protocol }))
}

fn kind_of_voice(env: &Env) -> Result<Response> {
    let calls = if forwarding::is_set_up(env) { "forwarded" } else { "direct" };
    json_response(200, json!({ "calls": calls, "relay": ice::has_relay(env) }))
}

async fn keep_tokens(mut request: Request, origin: &Origin) -> Result<Response> {
    let token = request.headers().get(cookie::TOKEN_HEADER)?.unwrap_or_default();
    let length = request.headers().get("Content-Length")?.and_then(|text| text.parse().ok());
    // A body of no stated length, or of too great a one, is never taken into memory.
    let people = match length.unwrap_or(0) {
        0 => Vec::new(),
        1..=cookie::PEOPLE_JSON_BYTES => request.bytes().await?,
        _ => return failure(400, "bad_token"),
    };
    let Some(cookies) = cookie::holding(&token, &people, origin) else {
        return failure(400, "bad_token");
    };
    let response = json_response(200, json!({ "token": token }))?;
    for cookie in cookies {
        response.headers().append("Set-Cookie", &cookie)?;
    }
    Ok(response)
}

async fn create_room(env: &Env) -> Result<Response> {
    let code = RoomCode::from_entropy(entropy()?);
    match Question::Create.ask(env, &code).await?.status_code() {
        201 => json_response(201, json!({ "code": code.as_str() })),
        // A code that is taken, one chance in a million with a million rooms. The page tries again.
        _ => failure(503, "unavailable"),
    }
}

/// Lets a page check a typed code, learn why its socket will not open, or read the room's door.
async fn find_room(env: &Env, code: Option<RoomCode>, reads_door: bool) -> Result<Response> {
    let Some(code) = code else { return failure(400, "bad_code") };
    let mut found = Question::Door.ask(env, &code).await?;
    match (found.status_code(), reads_door) {
        (404, _) => failure(404, "no_such_room"),
        (_, false) => json_response(200, json!({ "code": code.as_str() })),
        (200, true) => json_response(200, found.json().await?),
        (_, true) => failure(503, "unavailable"),
    }
}

async fn read_door(env: &Env, code: Option<&RoomCode>) -> Result<Option<Door>> {
    let Some(code) = code else { return Ok(None) };
    let mut found = Question::Door.ask(env, code).await?;
    if found.status_code() == 404 { Ok(None) } else { found.json().await }
}

async fn calendar_file(url: &Url, env: &Env, code: Option<RoomCode>) -> Result<Response> {
    let (Some(door), Some(code)) = (read_door(env, code.as_ref()).await?, code) else {
        return failure(404, "no_such_room");
    };
    let Some(at) = door.plan_at else { return failure(404, "no_plan") };
    let link = format!("{}/r/{}", Origin::of(url).http(), code.as_str());
    calendar::file(at, &link, &Invitation::to(&door, url, env).await?)
}

async fn connect(request: &Request, env: &Env, code: Option<RoomCode>) -> Result<Response> {
    if !sockets::is_upgrade(request)? {
        return failure(426, "websocket_expected");
    }
    let Some(code) = code else { return sockets::turn_away(Refusal::NoSuchRoom) };
    let response = Question::Connect.ask(env, &code).await?;
    match response.status_code() {
        404 => sockets::turn_away(Refusal::NoSuchRoom),
        409 => sockets::turn_away(Refusal::RoomUnreadable),
        _ => Ok(response),
    }
}

/// Browsers send an `Origin` header. Programs send none, and are allowed.
fn is_from_another_site(request: &Request, own: &Origin) -> Result<bool> {
    Ok(request.headers().get("Origin")?.is_some_and(|asker| !own.is_named_by(&asker)))
}

fn owner_only() -> Result<Response> {
    failure(403, "owner_only")
}

fn too_many_requests() -> Result<Response> {
    let response = failure(429, "rate_limited")?;
    response.headers().set("Retry-After", "60")?;
    Ok(response)
}

pub fn failure(status: u16, error: &str) -> Result<Response> {
    json_response(status, json!({ "error": error }))
}

fn json_response(status: u16, body: Value) -> Result<Response> {
    Response::builder()
        .with_status(status)
        .with_header("Cache-Control", "no-store")?
        .with_header("X-Content-Type-Options", "nosniff")?
        .from_json(&body)
}
