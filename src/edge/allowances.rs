//! The limits for each address, which a whole school or neighbourhood may share.

use worker::{Env, Request, Result};

use super::{cookie, log, rooms::Question};
use crate::{
    protocol::{PersonId, RoomCode},
    room::Config,
};

const CREATIONS: &str = "ROOM_CREATIONS";
const VISITS: &str = "ROOM_VISITS";

pub struct Allowances<'a> {
    pub request: &'a Request,
    pub env: &'a Env,
    pub config: Config,
}

impl Allowances<'_> {
    pub async fn may_make_a_room(&self) -> Result<bool> {
        Ok(self.take(CREATIONS, self.subscriber()?).await)
    }

    /// Once the address has none left, each person whom the room knows has an allowance of their
    /// own. A stranger is refused whether or not the room exists, so guessing learns nothing.
    pub async fn may_visit(&self, room: Option<&RoomCode>) -> Result<bool> {
        if self.take(VISITS, self.subscriber()?).await {
            return Ok(true);
        }
        let Some(code) = room else { return Ok(false) };
        let Some(PersonId(person)) = self.known_person(code).await else { return Ok(false) };
        Ok(self.take(VISITS, format!("{}/{person}", code.as_str())).await)
    }

    async fn known_person(&self, code: &RoomCode) -> Option<PersonId> {
        let tokens = cookie::kept_in(self.request).ok()?.tokens();
        if tokens.is_empty() {
            return None;
        }
        Question::HolderOf(tokens).ask(self.env, code).await.ok()?.json().await.ok()?
    }

    /// If the limiter itself fails, the request goes through: players matter more than the count.
    async fn take(&self, limiter: &str, key: String) -> bool {
        if !self.config.rate_limits {
            return true;
        }
        let count = async { self.env.rate_limiter(limiter)?.limit(key).await };
        let outcome = count.await.inspect_err(|error| log::error(limiter, error));
        outcome.ok().is_none_or(|outcome| outcome.success)
    }

    /// The key that an address is counted under. One subscriber can use a whole IPv6 /64.
    fn subscriber(&self) -> Result<String> {
        let address = self.request.headers().get("CF-Connecting-IP")?.unwrap_or_default();
        Ok(match address.parse::<std::net::Ipv6Addr>() {
            Ok(v6) if v6.to_ipv4_mapped().is_none() => ((v6.to_bits() >> 64) as u64).to_string(),
            _ => address,
        })
    }
}
