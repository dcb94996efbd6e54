//! The address at which this server was reached.

use worker::Url;

pub struct Origin {
    pub is_secure: bool,
    /// With its port, if that is not the usual one. Safe in HTML and in a header.
    host: String,
}

impl Origin {
    pub fn of(url: &Url) -> Self {
        // The URL standard allows quotes and semicolons in a host.
        let is_safe = |c: &char| c.is_ascii_alphanumeric() || "-_.:[]".contains(*c);
        let host = url.authority().chars().filter(is_safe).collect();
        Self { is_secure: url.scheme() == "https", host }
    }

    /// Whether an `Origin` header names this server. The scheme may differ, as behind a tunnel.
    pub fn is_named_by(&self, header: &str) -> bool {
        Url::parse(header).is_ok_and(|url| url.authority() == self.host)
    }

    pub fn http(&self) -> String {
        format!("{}://{}", if self.is_secure { "https" } else { "http" }, self.host)
    }

    pub fn websocket(&self) -> String {
        format!("{}://{}", if self.is_secure { "wss" } else { "ws" }, self.host)
    }
}
