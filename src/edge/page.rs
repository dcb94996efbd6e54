//! The app's HTML at the addresses that people share.

use worker::{Env, Headers, Method, Request, Response, Result};

const POLICY: &str = "Content-Security-Policy";

#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    /// The file at this address, which search engines may list.
    Public,
    App,
    /// The app, which says that nothing is here.
    Missing,
}

/// Where this server was reached.
pub struct Origin {
    pub secure: bool,
    pub host: String,
}

impl Origin {
    pub fn of(request: &Request) -> Self {
        let url = request.inner().url();
        let host = url.split('/').nth(2).unwrap_or_default();
        // It goes into HTML and a header, and a URL's host may hold quotes and semicolons.
        let host = host.chars().filter(|&c| c.is_ascii_alphanumeric() || "-_.:[]".contains(c));
        Self { secure: url.starts_with("https:"), host: host.collect() }
    }

    fn with_scheme(&self, plain: &str) -> String {
        format!("{plain}{}://{}", if self.secure { "s" } else { "" }, self.host)
    }
}

/// A static page with its headers, plus the things that need the server's address.
pub async fn serve(request: &Request, env: &Env, mut page: Page) -> Result<Response> {
    let origin = Origin::of(request);
    let http = origin.with_scheme("http");
    let mut file = loop {
        let path = if page == Page::Public { request.path() } else { "/".to_owned() };
        let wanted = Request::new(&format!("{http}{path}"), Method::Get)?;
        let file = env.assets("ASSETS")?.fetch_request(wanted).await?;
        if page != Page::Public || file.status_code() == 200 {
            break file;
        }
        page = Page::Missing;
    };
    let html = file.text().await?.replace("<title>", &preview_tags(request, &http));

    let headers = Headers::new();
    for (name, value) in file.headers().entries() {
        if !matches!(name.as_str(), "etag" | "content-length" | "content-encoding") {
            headers.set(&name, &value)?;
        }
    }
    // Before iOS 15.4, 'self' does not cover WebSockets.
    let sources = format!("connect-src 'self' {}", origin.with_scheme("ws"));
    let policy = headers.get(POLICY)?.unwrap_or_default().replace("connect-src 'self'", &sources);
    headers.set(POLICY, &policy)?;
    if page != Page::Public {
        headers.set("X-Robots-Tag", "noindex")?;
    }
    let status = if page == Page::Missing { 404 } else { 200 };
    Ok(Response::builder().with_status(status).with_headers(headers).fixed(html.into_bytes()))
}

/// WhatsApp shows a link's preview only from absolute addresses. These go before the title.
fn preview_tags(request: &Request, http: &str) -> String {
    let url = request.inner().url();
    let after_host = url.splitn(4, '/').nth(3).unwrap_or_default();
    let escapes = [("&", "&amp;"), ("\"", "%22"), ("<", "%3C")];
    let path =
        escapes.iter().fold(after_host.to_owned(), |path, (from, to)| path.replace(*from, to));
    format!(
        "<meta property=\"og:url\" content=\"{http}/{path}\">\
         <meta property=\"og:image\" content=\"{http}/preview.png\"><title>"
    )
}
