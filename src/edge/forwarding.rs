//! Runs a room's errands at the forwarding server, Cloudflare Realtime's SFU.

use std::fmt::Display;

use serde::Deserialize;
use serde_json::{Value, json};
use worker::{Env, Method};

use super::{
    log, now,
    outbound::{Outbound, Turn, Urgency},
    realtime::{Api, Service, is_url_safe},
};
use crate::{
    limits::{CUT_WAIT_MS, NEGOTIATION_STEP_MS, NEGOTIATION_WAIT_MS, OPEN_SESSION_WAIT_MS},
    protocol::PersonId,
    room::{Done, Failure, Task},
};

const SFU: Service =
    Service { url: "SFU_API_URL", id: "SFU_APP_ID", secret: "SFU_APP_SECRET", path: "apps" };
/// A feed's session has this one track.
const TRACK_NAME: &str = "voice";
/// The status for a session that is no more, as after any ordinary leave.
const SESSION_GONE: u16 = 410;
/// The statuses that concern one session, or one page's description.
const REJECTIONS: [u16; 6] = [400, 404, 406, 413, 425, 429];
/// The errors that mean "ask again". They are seen while a feed is starting.
const PASSING: [&str; 3] =
    ["retryable_transient_error", "temporarily_unavailable_error", "transport_unavailable_error"];
/// A track's errors that only mean that its sound has stopped. They are no fault of the server's.
const TRACK_GONE: [&str; 3] = ["not_found_track_error", "empty_track_error", "close_track_error"];

type Outcome<T> = Result<T, Failure>;

/// What any of the API's calls may answer. A 200 can hold an error for the whole request, and one
/// for each track.
#[derive(Default, Deserialize)]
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

impl Answer {
    fn tracks(&self) -> &[Track] {
        self.tracks.as_deref().unwrap_or_default()
    }

    fn sdp(self) -> Option<String> {
        self.session_description?.sdp
    }
}

fn filled(field: &Option<String>) -> Option<&str> {
    field.as_deref().filter(|text| !text.is_empty())
}

/// Whether the variables name a forwarding server. The server itself is not asked.
pub fn is_set_up(env: &Env) -> bool {
    Api::new(env, &SFU).inspect_err(|error| log::error("SFU", error)).is_ok_and(|api| api.is_some())
}

pub async fn run(env: &Env, outbound: &Outbound, task: &Task) -> Outcome<Done> {
    let api = Api::new(env, &SFU).map_err(unavailable)?;
    let api = api.ok_or_else(|| unavailable("its secrets have been removed"))?;
    let asked_at = now();
    let mut server = Server { api, turn: outbound.turn(urgency(task)).await };
    match task {
        Task::Cut { session } => server.cut(session).await,
        // Its page has given up on it and asked again.
        _ if now() > asked_at + NEGOTIATION_STEP_MS => Err(Failure::Passing),
        Task::Publish { offer, mid } => server.publish(offer, mid).await,
        Task::Subscribe { session, feeds } => server.subscribe(session.as_deref(), feeds).await,
        Task::Renegotiate { session, answer } => server.renegotiate(session, answer).await,
    }
}

/// A listener who has been offered a feed is finished with before the next is begun.
fn urgency(task: &Task) -> Urgency {
    match task {
        Task::Cut { .. } => Urgency::Urgent,
        Task::Publish { .. } | Task::Renegotiate { .. } => Urgency::Prompt,
        Task::Subscribe { .. } => Urgency::Bulk,
    }
}

struct Server {
    api: Api,
    turn: Turn,
}

impl Server {
    async fn publish(&mut self, offer: &str, mid: &str) -> Outcome<Done> {
        let session = self.open_session().await?;
        let body = json!({
            "sessionDescription": { "type": "offer", "sdp": offer },
            "tracks": [{ "location": "local", "mid": mid, "trackName": TRACK_NAME }],
        });
        let answer = self.negotiate(Method::Post, &session, "tracks/new", body).await?;
        if let Some(code) = answer.tracks().iter().find_map(|track| filled(&track.error_code)) {
            return Err(failure(200, code));
        }
        Ok(Done { session, sdp: Some(answer.sdp().ok_or_else(malformed)?), tracks: Vec::new() })
    }

    /// A track's error may be its speaker's, and every listener meets it. So it is no failure: the
    /// track is left out, and the page asks for it again.
    async fn subscribe(
        &mut self,
        listening: Option<&str>,
        feeds: &[(PersonId, String)],
    ) -> Outcome<Done> {
        let session = match listening {
            Some(session) => session.to_owned(),
            None => self.open_session().await?,
        };
        let track =
            |feed| json!({ "location": "remote", "sessionId": feed, "trackName": TRACK_NAME });
        let body = json!({ "tracks": Vec::from_iter(feeds.iter().map(|(_, feed)| track(feed))) });
        let answer = self.negotiate(Method::Post, &session, "tracks/new", body).await?;
        let added = answer.tracks().iter().filter(|track| filled(&track.error_code).is_none());
        let tracks: Vec<_> = added.filter_map(|track| whose_and_mid(track, feeds)).collect();
        // An offer comes even if every track failed. A session in use must answer it, and a new
        // one, which would have nothing to connect for, is abandoned.
        let sdp = answer.sdp().filter(|_| listening.is_some() || !tracks.is_empty());
        if sdp.is_none() && !tracks.is_empty() {
            return Err(malformed());
        }
        Ok(Done { session, sdp, tracks })
    }

    async fn renegotiate(&mut self, session: &str, answer: &str) -> Outcome<Done> {
        let body = json!({ "sessionDescription": { "type": "answer", "sdp": answer } });
        self.negotiate(Method::Put, session, "renegotiate", body).await?;
        Ok(Done::default())
    }

    /// It succeeds only if none of the session's tracks is still open.
    async fn cut(&mut self, session: &str) -> Outcome<Done> {
        let Some(state) = self.call(Method::Get, session, None, CUT_WAIT_MS).await? else {
            return Ok(Done::default());
        };
        let open = state.tracks().iter().filter(|one| one.status.as_deref() != Some("inactive"));
        let mids: Vec<_> = open.filter_map(|one| filled(&one.mid)).collect();
        if mids.is_empty() {
            return Ok(Done::default());
        }
        let tracks: Vec<_> = mids.iter().map(|mid| json!({ "mid": mid })).collect();
        let body = Some(json!({ "force": true, "tracks": tracks }));
        let path = format!("{session}/tracks/close");
        let Some(answer) = self.call(Method::Put, &path, body, CUT_WAIT_MS).await? else {
            return Ok(Done::default());
        };
        let is_closed = |mid: &&str| {
            let result = answer.tracks().iter().find(|track| track.mid.as_deref() == Some(mid));
            result.is_some_and(|track| filled(&track.error_code).is_none_or(is_track_gone))
        };
        if mids.iter().all(is_closed) { Ok(Done::default()) } else { Err(Failure::Passing) }
    }

    async fn open_session(&mut self) -> Outcome<String> {
        let id = match self.call(Method::Post, "new", None, OPEN_SESSION_WAIT_MS).await {
            Ok(answer) => answer.and_then(|answer| answer.session_id),
            // Nothing of a page's is in this request, so the fault is the server's.
            Err(Failure::Rejected) => return Err(Failure::Unavailable),
            Err(failure) => return Err(failure),
        };
        id.filter(|id| !id.is_empty() && is_url_safe(id)).ok_or_else(malformed)
    }

    async fn negotiate(
        &mut self,
        method: Method,
        session: &str,
        action: &str,
        body: Value,
    ) -> Outcome<Answer> {
        let path = format!("{session}/{action}");
        self.call(method, &path, Some(body), NEGOTIATION_WAIT_MS).await?.ok_or(Failure::Rejected)
    }

    /// `None` if the session is gone.
    async fn call(
        &mut self,
        method: Method,
        path: &str,
        body: Option<Value>,
        wait_ms: u32,
    ) -> Outcome<Option<Answer>> {
        let request = self.api.request(method, &format!("sessions/{path}"), body);
        let sent = self.turn.send(request.map_err(unavailable)?, wait_ms).await;
        let (status, text) = sent.map(|sent| (sent.status, sent.text)).map_err(unavailable)?;
        let (is_success, answer) = ((200..300).contains(&status), serde_json::from_str(&text));
        let answer: Answer = match answer {
            _ if status == SESSION_GONE => return Ok(None),
            Err(_) if is_success => return Err(malformed()),
            answer => answer.unwrap_or_default(),
        };
        let code = filled(&answer.error_code);
        if !is_success || code.is_some() {
            log_error(status, code.unwrap_or("no code"));
            return Err(failure(status, code.unwrap_or_default()));
        }
        let mut of_tracks = answer.tracks().iter().filter_map(|track| filled(&track.error_code));
        if let Some(code) = of_tracks.find(|code| !is_track_gone(code) && !PASSING.contains(code)) {
            log_error(status, code);
        }
        Ok(Some(answer))
    }
}

fn whose_and_mid(track: &Track, feeds: &[(PersonId, String)]) -> Option<(PersonId, String)> {
    let (person, _) = feeds.iter().find(|(_, feed)| Some(feed) == track.session_id.as_ref())?;
    Some((*person, track.mid.clone()?))
}

fn is_track_gone(code: &str) -> bool {
    TRACK_GONE.contains(&code)
}

fn failure(status: u16, code: &str) -> Failure {
    if PASSING.contains(&code) {
        Failure::Passing
    } else if REJECTIONS.contains(&status) {
        Failure::Rejected
    } else {
        Failure::Unavailable
    }
}

/// An error's description is left out, since it can quote a session or an address.
fn log_error(status: u16, code: &str) {
    log::error("SFU", format_args!("the API answered with status {status}: {code:.64}"));
}

fn malformed() -> Failure {
    unavailable("the API's answer is malformed")
}

fn unavailable(why: impl Display) -> Failure {
    log::error("SFU", why);
    Failure::Unavailable
}
