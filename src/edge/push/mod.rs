//! Delivers a room's alerts to browsers' push services (RFC 8030). No error here quotes an endpoint.

use base64::{Engine, engine::general_purpose::URL_SAFE_NO_PAD};
use serde_json::json;
use sha1::{Digest, Sha1};
use wasm_bindgen::prelude::*;
use worker::{
    Env, Method, Request, RequestInit, RequestRedirect, Result, Url, js_sys::Promise,
    wasm_bindgen_futures::JsFuture,
};

use super::{
    log, now,
    outbound::{Outbound, Urgency},
    variable, variable_pair,
};
use crate::{
    limits::PUSH_WAIT_MS,
    protocol::{SubscriptionKeys, Topic},
    room::{Push, Pushed},
};

/// Browsers' own services. One that begins with a dot stands for any host under it.
const SERVICES: [&str; 6] = [
    "fcm.googleapis.com",
    "android.googleapis.com",
    "jmt17.google.com",
    "updates.push.services.mozilla.com",
    ".notify.windows.com",
    ".push.apple.com",
];
/// Apple refuses a signature that names no contact.
const NO_CONTACT: &str = "mailto:nobody@example.com";
const SIGNATURE_LIFE_S: u64 = 12 * 60 * 60;

// From `build/bindings`. With `module`, wasm-bindgen would trip over package.json.
#[wasm_bindgen(raw_module = "../../src/edge/push/sealing.js")]
extern "C" {
    fn seal(text: &str, p256dh: &str, auth: &str) -> Promise;
    fn authorization(claims: &str, public: &str, private: &str) -> Promise;
}

fn keys(env: &Env) -> Result<Option<[String; 2]>> {
    variable_pair(env, ["VAPID_PUBLIC_KEY", "VAPID_PRIVATE_KEY"])
}

/// `None` if push is not set up.
pub fn public_key(env: &Env) -> Option<String> {
    let keys = keys(env).inspect_err(|error| log::error("push", error));
    keys.ok().flatten().map(|[public, _]| public)
}

/// A guest supplies the endpoint, so the room posts to no other.
pub fn allowed_address(env: &Env, endpoint: &str) -> Option<Url> {
    let url = Url::parse(endpoint).ok()?;
    let host = url.host_str()?;
    let is_listed = match variable(env, "PUSH_ORIGINS") {
        Some(list) => {
            let mut listed = list.split(',').filter_map(|origin| Url::parse(origin.trim()).ok());
            listed.any(|listed| listed.origin() == url.origin())
        }
        None => {
            let is_it = |one: &&str| host == *one || (one.starts_with('.') && host.ends_with(one));
            url.scheme() == "https" && url.port().is_none() && SERVICES.iter().any(is_it)
        }
    };
    (is_listed && url.username().is_empty() && url.password().is_none()).then_some(url)
}

pub async fn deliver(env: &Env, outbound: &Outbound, code: &str, push: &Push) -> Pushed {
    post(env, outbound, code, push).await.unwrap_or_else(|error| {
        log::error("push", error);
        Pushed::Failed
    })
}

async fn post(env: &Env, outbound: &Outbound, code: &str, push: &Push) -> Result<Pushed> {
    let [public, private] = keys(env)?.ok_or("push is not set up")?;
    let Some(url) = allowed_address(env, &push.subscription.endpoint) else {
        return Ok(Pushed::Ended);
    };
    let SubscriptionKeys { p256dh, auth } = &push.subscription.keys;
    let topic = topic_of(code, push);
    let message = json!({
        "code": code,
        "room": push.room,
        "name": push.name,
        "language": push.language,
        "topic": topic,
        "alert": push.alert,
    });
    // Only a key that is not on the curve fails here.
    let Ok(body) = JsFuture::from(seal(&message.to_string(), p256dh, auth)).await else {
        return Ok(Pushed::Ended);
    };
    let claims = json!({
        "aud": url.origin().ascii_serialization(),
        "exp": now() / 1000 + SIGNATURE_LIFE_S,
        "sub": variable(env, "VAPID_SUBJECT").as_deref().unwrap_or(NO_CONTACT).trim(),
    });
    let signature = JsFuture::from(authorization(&claims.to_string(), &public, &private)).await;
    let signature = signature.ok().and_then(|header| header.as_string());
    let signature = signature.ok_or("VAPID_PUBLIC_KEY and VAPID_PRIVATE_KEY are no key pair")?;

    let mut turn = outbound.turn(Urgency::Bulk).await;
    let init = RequestInit {
        method: Method::Post,
        redirect: RequestRedirect::Manual,
        body: Some(body),
        ..RequestInit::default()
    };
    let is_slow = matches!(push.alert.topic(), Topic::SlowGame(_));
    for (name, value) in [
        ("Authorization", signature.as_str()),
        ("Content-Encoding", "aes128gcm"),
        ("Content-Type", "application/octet-stream"),
        ("TTL", &push.until.saturating_sub(now()).div_ceil(1000).to_string()),
        ("Topic", &topic),
        ("Urgency", if is_slow { "normal" } else { "high" }),
    ] {
        init.headers.set(name, value)?;
    }
    let request = Request::new_with_init(url.as_str(), &init).or(Err("a bad endpoint"))?;
    match turn.send(request, PUSH_WAIT_MS).await.or(Err("a push service gave no answer"))?.status {
        200..300 => Ok(Pushed::Taken),
        404 | 410 => Ok(Pushed::Ended),
        status => Err(format!("a push service answered {status}").into()),
    }
}

/// The service can read a topic, so it is hashed with a secret that the service lacks.
fn topic_of(code: &str, Push { subscription, person, alert, .. }: &Push) -> String {
    let named = format!("{} {code} {} {:?}", subscription.keys.auth, person.0, alert.topic());
    URL_SAFE_NO_PAD.encode(&Sha1::digest(named)[..18])
}
