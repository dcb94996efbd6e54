//! Runs a room's errands at the forwarding server, Cloudflare Realtime's SFU.

use worker::Env;

use super::{
    log,
    realtime::{Api, Service, is_bare},
};
use crate::{
    limits::{NEGOTIATION_WAIT_MS, OPEN_SESSION_WAIT_MS},
    protocol::{Json, PersonId, to_json},
    room::{Done, Failure, Task},
};

const SFU: Service =
    Service { url: "SFU_API_URL", id: "SFU_APP_ID", secret: "SFU_APP_SECRET", path: "apps" };
/// A feed's session has this one track.
const TRACK: &str = r#""trackName":"voice""#;
/// The statuses that concern one session, or one page's description.
const REJECTIONS: [u16; 7] = [400, 404, 406, 410, 413, 425, 429];
/// A track fails so when its sound has stopped, which is no fault of the server's.
const GONE: [&str; 3] = ["not_found_track_error", "empty_track_error", "close_track_error"];

type Outcome<T> = Result<T, Failure>;

/// Whether the variables name one that could be called. It is not asked.
pub fn is_set_up(env: &Env) -> bool {
    Api::new(env, &SFU).inspect_err(|error| log::error("SFU", error)).is_ok_and(|api| api.is_some())
}

pub async fn run(env: &Env, task: &Task) -> Outcome<Done> {
    let api = Api::new(env, &SFU).map_err(|error| unavailable(&error))?;
    let api = api.ok_or_else(|| unavailable(&"its secrets have been removed"))?;
    let session = match task.session() {
        Some(session) => session.to_owned(),
        None => open_session(&api).await?,
    };
    let (method, action, json) = match task {
        Task::Publish { offer, mid } => {
            let track = format!(r#"{{"location":"local","mid":{},{TRACK}}}"#, quoted(mid));
            let offer = description("offer", offer);
            ("POST", "tracks/new", format!(r#"{{{offer},"tracks":[{track}]}}"#))
        }
        Task::Subscribe { feeds, .. } => {
            let track =
                |(_, id): &(_, _)| format!(r#"{{"location":"remote","sessionId":"{id}",{TRACK}}}"#);
            let tracks: Vec<_> = feeds.iter().map(track).collect();
            ("POST", "tracks/new", format!(r#"{{"tracks":[{}]}}"#, tracks.join(",")))
        }
        Task::Renegotiate { answer, .. } => {
            ("PUT", "renegotiate", format!("{{{}}}", description("answer", answer)))
        }
        Task::Cut { .. } => match open_tracks(&call(&api, "GET", &session, None).await?) {
            tracks if tracks.is_empty() => return Ok(Done::default()),
            tracks => ("PUT", "tracks/close", format!(r#"{{"force":true,"tracks":[{tracks}]}}"#)),
        },
    };
    let text = call(&api, method, &format!("{session}/{action}"), Some(&json)).await?;
    read(task, session, &Json::parse(&text).ok_or_else(malformed)?)
}

async fn open_session(api: &Api) -> Outcome<String> {
    // Nothing of a page's is in this request, so any failure is the server's.
    let text = call(api, "POST", "new", None).await.or(Err(Failure::Unavailable))?;
    let id =
        Json::parse(&text).and_then(|answer| answer.field("sessionId").text().map(String::from));
    id.filter(|id| !id.is_empty() && is_bare(id)).ok_or_else(malformed)
}

async fn call(api: &Api, method: &str, path: &str, json: Option<&str>) -> Outcome<String> {
    let wait_ms = if path == "new" { OPEN_SESSION_WAIT_MS } else { NEGOTIATION_WAIT_MS };
    match api.call(method, &format!("sessions/{path}"), json, wait_ms).await {
        Ok((200..300, text)) => Ok(text),
        Ok((status, _)) => {
            log::error("SFU", &format_args!("the API answered with status {status}"));
            Err(if REJECTIONS.contains(&status) { Failure::Rejected } else { Failure::Unavailable })
        }
        Err(error) => Err(unavailable(&error)),
    }
}

/// As `tracks/close` names them, with commas between.
fn open_tracks(state: &str) -> String {
    let state = Json::parse(state).unwrap_or(Json::Null);
    let tracks = tracks_of(&state).iter();
    let open = tracks.filter(|track| track.field("status").text() != Some("inactive"));
    let mids = open.filter_map(|track| track.field("mid").text());
    mids.map(|mid| format!(r#"{{"mid":{}}}"#, quoted(mid))).collect::<Vec<_>>().join(",")
}

/// A 200 can hold an error for the whole request, and one for each track.
fn read(task: &Task, session: String, answer: &Json) -> Outcome<Done> {
    let sdp = answer.field("sessionDescription").field("sdp").text().map(String::from);
    let mut done = Done { session, sdp, tracks: Vec::new() };
    let mut has_fault = error_of(answer).is_some();
    for track in tracks_of(answer) {
        match error_of(track) {
            Some(code) => has_fault |= !GONE.contains(&code),
            None => done.tracks.extend(subscription(task, track)),
        }
    }
    // The page asks again for a track that failed beside others that did not.
    if has_fault && done.tracks.is_empty() {
        return Err(unavailable(&"the API's answer holds an error"));
    }
    let needs_sdp = matches!(task, Task::Publish { .. }) || !done.tracks.is_empty();
    if needs_sdp && done.sdp.is_none() { Err(malformed()) } else { Ok(done) }
}

fn subscription(task: &Task, track: &Json) -> Option<(PersonId, String)> {
    let Task::Subscribe { feeds, .. } = task else { return None };
    let source = track.field("sessionId").text()?;
    let (person, _) = feeds.iter().find(|(_, id)| id == source)?;
    Some((*person, track.field("mid").text()?.into()))
}

fn tracks_of<'a>(answer: &'a Json) -> &'a [Json<'a>] {
    if let Json::List(tracks) = answer.field("tracks") { tracks } else { &[] }
}

fn error_of<'a>(result: &'a Json) -> Option<&'a str> {
    result.field("errorCode").text().filter(|code| !code.is_empty())
}

fn description(kind: &str, sdp: &str) -> String {
    format!(r#""sessionDescription":{{"type":"{kind}","sdp":{}}}"#, quoted(sdp))
}

fn quoted(text: &str) -> String {
    to_json(&Some(text))
}

fn malformed() -> Failure {
    unavailable(&"the API's answer is malformed")
}

fn unavailable(why: &dyn std::fmt::Display) -> Failure {
    log::error("SFU", why);
    Failure::Unavailable
}
