//! A copy of the browser's token, for when its storage is blocked or has been emptied. Safari
//! deletes what scripts stored after a week without a visit, but keeps a cookie that a server set.

use worker::{Request, Result};

use super::origin::Origin;

const PREFIX: &str = "palat-do-token=";
/// The path keeps the token out of every other request. No browser allows more than 400 days.
const ATTRIBUTES: &str = "Path=/api/token; Max-Age=34560000; HttpOnly; SameSite=Lax";

pub fn token_in(request: &Request) -> Result<Option<String>> {
    let cookies = request.headers().get("Cookie")?.unwrap_or_default();
    Ok(cookies.split(';').find_map(|cookie| cookie.trim().strip_prefix(PREFIX)).map(str::to_owned))
}

/// The value of a `Set-Cookie` header, for a token that has been checked.
pub fn holding(token: &str, origin: &Origin) -> String {
    let secure = if origin.is_secure { "; Secure" } else { "" };
    format!("{PREFIX}{token}; {ATTRIBUTES}{secure}")
}
