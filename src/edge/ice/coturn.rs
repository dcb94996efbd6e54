//! Credentials for a coturn server in `use-auth-secret` mode: an expiry time and its signature.

use base64::{Engine, prelude::BASE64_STANDARD};
use hmac::{Hmac, Mac};
use sha1::Sha1;
use worker::{Env, Result};

use super::{
    urls::{self, Kind},
    variable_pair,
};
use crate::{edge::now, protocol::IceServer};

pub fn servers(env: &Env, life_s: u32) -> Result<Vec<IceServer>> {
    let Some([list, secret]) = variable_pair(env, ["COTURN_URLS", "COTURN_SECRET"])? else {
        return Ok(Vec::new());
    };
    let urls = urls::parse_list("COTURN_URLS", &list, Kind::Turn)?;
    let username = format!("{}:palat-do", now() / 1000 + u64::from(life_s));
    let signer =
        Hmac::<Sha1>::new_from_slice(secret.as_bytes()).or(Err("COTURN_SECRET is no key"))?;
    let credential = BASE64_STANDARD.encode(signer.chain_update(&username).finalize().into_bytes());
    Ok(vec![IceServer { urls, username: Some(username), credential: Some(credential) }])
}
