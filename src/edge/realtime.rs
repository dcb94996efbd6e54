//! Requests to Cloudflare Realtime, which has both the TURN service and the forwarding server.
//! No error here quotes a secret or an answer.

use serde_json::Value;
use worker::{Env, Method, Request, RequestInit, Result};

use super::{variable, variable_pair};

const ORIGIN: &str = "https://rtc.live.cloudflare.com";

/// One of Realtime's services: the names of its three variables, and its path before the id.
pub struct Service {
    pub url: &'static str,
    pub id: &'static str,
    pub secret: &'static str,
    pub path: &'static str,
}

pub struct Api {
    service: &'static Service,
    base: String,
    secret: String,
}

/// Whether the text can go in a path or a header as it is.
pub fn is_url_safe(text: &str) -> bool {
    text.bytes().all(|byte| byte.is_ascii_alphanumeric() || b"-_".contains(&byte))
}

impl Api {
    /// `None` if the service is not set up.
    pub fn new(env: &Env, service: &'static Service) -> Result<Option<Self>> {
        let Some([id, secret]) = variable_pair(env, [service.id, service.secret])? else {
            return Ok(None);
        };
        if !is_url_safe(&id) || !is_url_safe(&secret) {
            let Service { id, secret, .. } = service;
            return Err(format!("{id} and {secret} must be bare, with no space or quote").into());
        }
        let origin = variable(env, service.url);
        let origin = origin.as_deref().unwrap_or(ORIGIN).trim().trim_end_matches('/');
        Ok(Some(Self { service, base: format!("{origin}/v1/{}/{id}", service.path), secret }))
    }

    pub fn request(&self, method: Method, path: &str, body: Option<Value>) -> Result<Request> {
        let mut init = RequestInit { method, ..RequestInit::default() };
        init.headers.set("Authorization", &format!("Bearer {}", self.secret))?;
        if let Some(body) = body {
            init.headers.set("Content-Type", "application/json")?;
            init.body = Some(body.to_string().into());
        }
        Request::new_with_init(&format!("{}/{path}", self.base), &init)
            .map_err(|_| format!("{} is not a URL", self.service.url).into())
    }
}
