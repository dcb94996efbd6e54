//! Runs a room's errands at the forwarding server, Cloudflare Realtime's SFU.

use std::fmt::Display;

use serde::Deserialize;
use serde_json::{Value, json};
use worker::{Env, Method};

use super::{
    log,
    realtime::{Api, Service, is_url_safe},
};
use crate::{
    limits::{NEGOTIATION_WAIT_MS, OPEN_SESSION_WAIT_MS},
    protocol::PersonId,
    room::{Done, Failure, Task},
};

const SFU: Service =
    Service { url: "SFU_API_URL", id: "SFU_APP_ID", secret: "SFU_APP_SECRET", path: "apps" };
/// A feed's session has this one track.
const TRACK_NAME: &str = "voice";
/// The statuses that concern one session, or one page's description.
const REJECTIONS: [u16; 7] = [400, 404, 406, 410, 413, 425, 429];
/// A track's errors that only mean that its sound has stopped. They are no fault of the server's.
const TRACK_GONE: [&str; 3] = ["not_found_track_error", "empty_track_error", "close_track_error"];

type Outcome<T> = Result<T, Failure>;

/// What any of the API's calls may answer. A 200 can hold an error for the whole request, and one
/// for each track.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Answer {
    error_code: Option<String>,
    session_id: Option<String>,
    session_description: Option<Description>,
    tracks: Option<Vec<Track>>,
}

#[derive(Deserialize)]
struct Description {
    sdp: Option<String>,
}

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Track {
    error_code: Option<String>,
    /// The session that the track's sound comes from.
    session_id: Option<String>,
    mid: Option<String>,
    status: Option<String>,
}

/// Whether the variables name a forwarding server. The server itself is not asked.
pub fn is_set_up(env: &Env) -> bool {
    Api::new(env, &SFU).inspect_err(|error| log::error("SFU", error)).is_ok_and(|api| api.is_some())
}

pub async fn run(env: &Env, task: &Task) -> Outcome<Done> {
    let api = Api::new(env, &SFU).map_err(unavailable)?;
    let api = api.ok_or_else(|| unavailable("its secrets have been removed"))?;
    let session = match task.session() {
        Some(session) => session.to_owned(),
        None => open_session(&api).await?,
    };
    let (method, action, body) = match task {
        Task::Publish { offer, mid } => {
            let body = json!({
                "sessionDescription": { "type": "offer", "sdp": offer },
                "tracks": [{ "location": "local", "mid": mid, "trackName": TRACK_NAME }],
            });
            (Method::Post, "tracks/new", body)
        }
        Task::Subscribe { feeds, .. } => {
            let track =
                |feed| json!({ "location": "remote", "sessionId": feed, "trackName": TRACK_NAME });
            let tracks: Vec<_> = feeds.iter().map(|(_, feed)| track(feed)).collect();
            (Method::Post, "tracks/new", json!({ "tracks": tracks }))
        }
        Task::Renegotiate { answer, .. } => {
            let body = json!({ "sessionDescription": { "type": "answer", "sdp": answer } });
            (Method::Put, "renegotiate", body)
        }
        Task::Cut { .. } => {
            let tracks = open_tracks(call(&api, Method::Get, &session, None).await?);
            if tracks.is_empty() {
                return Ok(Done::default());
            }
            (Method::Put, "tracks/close", json!({ "force": true, "tracks": tracks }))
        }
    };
    let answer = call(&api, method, &format!("{session}/{action}"), Some(body)).await?;
    outcome(task, session, answer)
}

async fn open_session(api: &Api) -> Outcome<String> {
    // Nothing of a page's is in this request, so any failure is the server's.
    let answer = call(api, Method::Post, "new", None).await.or(Err(Failure::Unavailable))?;
    answer.session_id.filter(|id| !id.is_empty() && is_url_safe(id)).ok_or_else(malformed)
}

async fn call(api: &Api, method: Method, path: &str, body: Option<Value>) -> Outcome<Answer> {
    let wait_ms = if path == "new" { OPEN_SESSION_WAIT_MS } else { NEGOTIATION_WAIT_MS };
    match api.call(method, &format!("sessions/{path}"), body, wait_ms).await {
        Ok((200..300, text)) => serde_json::from_str(&text).map_err(|_| malformed()),
        Ok((status, _)) => {
            log::error("SFU", format_args!("the API answered with status {status}"));
            Err(if REJECTIONS.contains(&status) { Failure::Rejected } else { Failure::Unavailable })
        }
        Err(error) => Err(unavailable(error)),
    }
}

/// A session's tracks that are still open, as `tracks/close` names them.
fn open_tracks(session: Answer) -> Vec<Value> {
    let tracks = session.tracks.into_iter().flatten();
    let open = tracks.filter(|track| track.status.as_deref() != Some("inactive"));
    open.filter_map(|track| track.mid).map(|mid| json!({ "mid": mid })).collect()
}

fn outcome(task: &Task, session: String, answer: Answer) -> Outcome<Done> {
    let sdp = answer.session_description.and_then(|description| description.sdp);
    let mut done = Done { session, sdp, tracks: Vec::new() };
    let mut has_fault = answer.error_code.is_some_and(|code| !code.is_empty());
    for track in answer.tracks.into_iter().flatten() {
        match track.error_code.as_deref() {
            None | Some("") => done.tracks.extend(subscription(task, track)),
            Some(code) => has_fault |= !TRACK_GONE.contains(&code),
        }
    }
    // The page asks again for a track that failed beside others that did not.
    if has_fault && done.tracks.is_empty() {
        return Err(unavailable("the API's answer holds an error"));
    }
    let needs_sdp = matches!(task, Task::Publish { .. }) || !done.tracks.is_empty();
    if needs_sdp && done.sdp.is_none() { Err(malformed()) } else { Ok(done) }
}

/// Whose sound a subscribed track carries, and its `mid`.
fn subscription(task: &Task, track: Track) -> Option<(PersonId, String)> {
    let Task::Subscribe { feeds, .. } = task else { return None };
    let source = track.session_id?;
    let (person, _) = feeds.iter().find(|(_, feed)| *feed == source)?;
    Some((*person, track.mid?))
}

fn malformed() -> Failure {
    unavailable("the API's answer is malformed")
}

fn unavailable(why: impl Display) -> Failure {
    log::error("SFU", why);
    Failure::Unavailable
}
