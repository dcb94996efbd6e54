//! The app's HTML at the addresses that people share.

use worker::{Env, Headers, Response, Result, Url, url::Position};

use super::{invitation::Invitation, origin::Origin};

const POLICY: &str = "Content-Security-Policy";

#[derive(Clone, Copy, PartialEq)]
pub enum Page {
    /// The file at this address, which search engines may list.
    Public,
    App,
    /// The app, which says that nothing is here.
    Missing,
}

/// A static page with its headers, plus the things that need the server's address.
pub async fn serve(
    url: &Url,
    env: &Env,
    mut page: Page,
    invitation: Option<Invitation>,
) -> Result<Response> {
    let origin = Origin::of(url);
    let assets = env.assets("ASSETS")?;
    let fetch_file = |path: &str| assets.fetch(format!("{}{path}", origin.http()), None);
    let mut file = fetch_file(if page == Page::Public { url.path() } else { "/" }).await?;
    if page == Page::Public && file.status_code() != 200 {
        page = Page::Missing;
        file = fetch_file("/").await?;
    }
    let mut html = file.text().await?.replace("<title>", &(preview_tags(url, &origin) + "<title>"));
    if let Some(Invitation { title, description }) = invitation {
        set_tag(&mut html, "og:title", &title);
        set_tag(&mut html, "og:description", &description);
    }

    let headers = Headers::new();
    for (name, value) in file.headers().entries() {
        if !matches!(name.as_str(), "etag" | "content-length" | "content-encoding") {
            headers.set(&name, &value)?;
        }
    }
    // Before iOS 15.4, 'self' does not cover WebSockets.
    let sources = format!("connect-src 'self' {}", origin.websocket());
    let policy = headers.get(POLICY)?.unwrap_or_default().replace("connect-src 'self'", &sources);
    headers.set(POLICY, &policy)?;
    if page != Page::Public {
        headers.set("X-Robots-Tag", "noindex")?;
    }
    let status = if page == Page::Missing { 404 } else { 200 };
    Ok(Response::builder().with_status(status).with_headers(headers).fixed(html.into_bytes()))
}

fn set_tag(html: &mut String, property: &str, text: &str) {
    let opening = format!("property=\"{property}\" content=\"");
    let Some(start) = html.find(&opening).map(|at| at + opening.len()) else { return };
    let length = html[start..].find('"').unwrap_or(0);
    let escaped = text.replace('&', "&amp;").replace('"', "&quot;");
    html.replace_range(start..start + length, &escaped.replace('<', "&lt;").replace('>', "&gt;"));
}

/// WhatsApp shows a link's preview only from absolute addresses.
fn preview_tags(url: &Url, origin: &Origin) -> String {
    let site = origin.http();
    // `Url` has already percent-encoded any double quote or angle bracket.
    let path = url[Position::BeforePath..Position::AfterQuery].replace('&', "&amp;");
    format!(
        "<meta property=\"og:url\" content=\"{site}{path}\">\
         <meta property=\"og:image\" content=\"{site}/preview.png\">"
    )
}
