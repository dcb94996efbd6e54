//! One malformed URL makes a browser refuse the whole list, so each is checked first.

use worker::{Url, url::Host};

#[derive(Clone, Copy, PartialEq)]
pub enum Kind {
    Stun,
    Turn,
}

impl Kind {
    fn scheme(self) -> &'static str {
        match self {
            Self::Stun => "stun",
            Self::Turn => "turn",
        }
    }
}

/// `stun:host[:port]` or `turn:host[:port][?transport=udp]`, with an `s` on the scheme for TLS.
pub struct IceUrl {
    pub port: Option<u16>,
}

impl IceUrl {
    pub fn parse(text: &str, kind: Kind) -> Option<Self> {
        // These URLs have no slashes, and `Url` finds a host only after two.
        let url = Url::parse(&text.replacen(':', "://", 1)).ok()?;
        let has_scheme = matches!(url.scheme().strip_prefix(kind.scheme()), Some("" | "s"));
        let has_host = match url.host()? {
            Host::Domain(name) => {
                name.chars().all(|c| c.is_ascii_alphanumeric() || "-._".contains(c))
            }
            Host::Ipv4(_) | Host::Ipv6(_) => true,
        };
        let has_known_query = match url.query() {
            Some("transport=udp" | "transport=tcp") => kind == Kind::Turn,
            query => query.is_none(),
        };
        // `Url` would also accept a user, a path, a fragment, white space or an empty port.
        let has_more = text.contains(['@', '/', '#', '\t', '\n', '\r', ' '])
            || text.ends_with(':')
            || text.contains(":?");
        let is_valid =
            has_scheme && has_host && has_known_query && !has_more && url.port() != Some(0);
        is_valid.then(|| Self { port: url.port() })
    }
}

/// Reads a variable that is an array of URLs, or text with commas, spaces or new lines between them.
pub fn parse_list(name: &str, list: &str, kind: Kind) -> Result<Vec<String>, String> {
    let items: Vec<String> = serde_json::from_str(list).unwrap_or_else(|_| vec![list.to_owned()]);
    let is_separator = |c: char| c.is_whitespace() || ",;\"'".contains(c);
    let words = items.iter().flat_map(|item| item.split(is_separator));
    let urls: Vec<_> = words.filter(|word| !word.is_empty()).map(str::to_ascii_lowercase).collect();
    if urls.is_empty() || urls.iter().any(|url| IceUrl::parse(url, kind).is_none()) {
        let scheme = kind.scheme();
        return Err(format!("{name} must be URLs like {scheme}:example.com:3478, not {list:?}"));
    }
    Ok(urls)
}
