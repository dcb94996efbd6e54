//! A private deployment, in which making a room needs the key from the owner's link.

use subtle::ConstantTimeEq;
use worker::{Env, Request, Result};

use super::js::variable;

const KEY: &str = "OWNER_KEY";

pub fn is_private(env: &Env) -> bool {
    variable(env, KEY).is_some()
}

/// The key comes in a header, since addresses are logged.
pub fn may_make_rooms(request: &Request, env: &Env) -> Result<bool> {
    let Some(key) = variable(env, KEY) else { return Ok(true) };
    let header = request.headers().get("Authorization")?.unwrap_or_default();
    let offered = header.strip_prefix("Bearer ").unwrap_or_default();
    Ok(offered.as_bytes().ct_eq(key.trim().as_bytes()).into())
}
