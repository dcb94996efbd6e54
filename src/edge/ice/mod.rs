//! The STUN and TURN servers that a page in voice should use. `docs/voice.md` lists the variables.
//!
//! A bad value or a failing service is logged and left out, so that it never stops a game.

mod cloudflare;
mod coturn;
mod urls;

use worker::{Env, Result};

use self::urls::Kind;
use super::{log, outbound::Outbound, realtime::Api, variable, variable_pair};
use crate::{
    limits::{RELAY_LIFE_S, RELAY_LIFE_S_CONFIGURABLE, RELAY_RETRY_MS},
    protocol::{IceServer, Notice},
    room::Config,
};

pub async fn servers(env: &Env, outbound: &Outbound) -> Notice {
    let life_s = ok_or_log("TURN_TTL_S", life_s(env)).unwrap_or(RELAY_LIFE_S);
    let stun = ok_or_log("STUN", stun(env));
    let relays = [
        ok_or_log("coturn", coturn::servers(env, life_s)),
        ok_or_log("Cloudflare TURN", cloudflare::servers(env, outbound, life_s).await),
    ];
    let relay_failed = relays.contains(&None);
    // When one end of a call renews, the other end's older credentials are used again too. So
    // credentials must outlast two refreshes.
    let mut refresh_ms = life_s * 1000 / 3;
    if relay_failed {
        refresh_ms = refresh_ms.min(RELAY_RETRY_MS);
    }
    let servers: Vec<_> = [stun].into_iter().chain(relays).flatten().flatten().collect();
    Notice::Ice { relay_only: relay_only(env, &servers), servers, refresh_ms, relay_failed }
}

/// Whether the variables name a TURN server. No service is asked.
pub fn has_relay(env: &Env) -> bool {
    Api::new(env, &cloudflare::TURN).is_ok_and(|api| api.is_some())
        || coturn::servers(env, RELAY_LIFE_S).is_ok_and(|servers| !servers.is_empty())
}

fn ok_or_log<T>(during: &str, outcome: Result<T>) -> Option<T> {
    outcome.inspect_err(|error| log::error(during, error)).ok()
}

fn life_s(env: &Env) -> Result<u32> {
    let read = |name: &str| variable(env, name);
    let seconds = Config::number(read, "TURN_TTL_S", RELAY_LIFE_S_CONFIGURABLE, "seconds")?;
    Ok(seconds.map_or(RELAY_LIFE_S, |seconds| seconds as u32))
}

fn stun(env: &Env) -> Result<Vec<IceServer>> {
    let Some(list) = variable(env, "STUN_URLS") else { return Ok(Vec::new()) };
    let urls = urls::parse_list("STUN_URLS", &list, Kind::Stun)?;
    Ok(vec![IceServer { urls, username: None, credential: None }])
}

/// Whoever sets `VOICE_RELAY_ONLY` wants addresses hidden, so neither a typo nor a failed relay
/// turns it off.
fn relay_only(env: &Env, servers: &[IceServer]) -> bool {
    const NAME: &str = "VOICE_RELAY_ONLY";
    let switch = Config::switch(|name| variable(env, name), NAME).map_err(Into::into);
    let on = ok_or_log(NAME, switch).is_none_or(|switch| switch == Some(true));
    if on && servers.iter().all(|server| server.credential.is_none()) {
        log::error(NAME, "there is no TURN server to relay through, so voice cannot connect");
    }
    on
}
