//! A room in words, for those who have only its link: the link's preview and the calendar file.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::json;
use worker::{Env, Request, Result, Url};

use super::{js, origin::Origin};
use crate::{
    limits::Ms,
    protocol::Name,
    rules::{ByColour, Game},
};

/// The part of a `DoorView` that an invitation tells.
#[derive(Default, Deserialize)]
pub struct Door {
    name: Option<Name>,
    host: Option<Name>,
    pub plan_at: Option<Ms>,
    plan_zone: Option<String>,
}

/// One language of `/previews.json`, which the page's build makes from the catalogues.
#[derive(Deserialize)]
struct Words {
    locale: String,
    title: String,
    named: String,
    hosted: String,
    about: String,
    when: String,
}

pub struct Invitation {
    pub title: String,
    pub description: String,
}

impl Invitation {
    /// For a game's link: the score, which needs no language. Its names are in the fragment.
    pub fn to_game(moves: &str) -> Option<Self> {
        let ByColour { kaala, safed } = moves.parse::<Game>().ok()?.counts();
        Some(Self {
            title: format!("⚫ {kaala}–{safed} ⚪"),
            description: "Palat Do (Reversi)".into(),
        })
    }

    /// In the language of the address's `in`, or else in English.
    pub async fn to(door: &Door, url: &Url, env: &Env) -> Result<Self> {
        let address = format!("{}/previews.json", Origin::of(url).http());
        let mut languages: BTreeMap<String, Words> =
            env.assets("ASSETS")?.fetch(address, None).await?.json().await?;
        let wanted = url.query_pairs().find(|(key, _)| key == "in");
        let tag = wanted.and_then(|(_, typed)| tag_at_start_of(&typed, languages.keys()));
        let words = tag.and_then(|tag| languages.remove(&tag));
        let words = words.or_else(|| languages.remove("en")).ok_or("no English preview")?;
        let title = match (&door.name, &door.host) {
            (Some(name), _) => words.named.replace("{name}", name.as_str()),
            (None, Some(host)) => words.hosted.replace("{name}", host.as_str()),
            (None, None) => words.title,
        };
        let description = match door.plan_at.and_then(|at| time_in_words(at, door, &words.locale)) {
            Some(time) => format!("{} {}", words.when.replace("{time}", &time), words.about),
            None => words.about,
        };
        Ok(Self { title, description })
    }
}

/// The longest of the lower-case `tags` that begins a text, so that neither a region nor a stuck word
/// matters. The page's `languageOf` reads it the same way.
fn tag_at_start_of<'a>(typed: &str, tags: impl Iterator<Item = &'a String>) -> Option<String> {
    let typed = typed.trim_start().to_ascii_lowercase();
    let ends_word = |rest: &str| !rest.starts_with(|c: char| c.is_ascii_alphanumeric() || c == '_');
    let matching = tags.filter(|&tag| typed.strip_prefix(tag).is_some_and(ends_word));
    matching.max_by_key(|tag| tag.len()).cloned()
}

/// In the host's zone, which it names. One that the runtime does not know gives way to UTC.
fn time_in_words(at: Ms, door: &Door, locale: &str) -> Option<String> {
    door.plan_zone.as_deref().into_iter().chain(["UTC"]).find_map(|zone| {
        let options = json!({
            "weekday": "long", "day": "numeric", "month": "long", "hour": "numeric",
            "minute": "2-digit", "timeZoneName": "short", "timeZone": zone,
        });
        js::format_time(at, locale, &options.to_string()).ok()
    })
}

/// Only these wait for the room's answer, so that a person's page never does.
pub fn is_for_a_preview(request: &Request) -> Result<bool> {
    let agent = request.headers().get("User-Agent")?.unwrap_or_default().to_lowercase();
    let marks = ["bot/", "bot)", "externalhit", "preview", "+http"];
    Ok(!agent.starts_with("mozilla/") || marks.iter().any(|mark| agent.contains(mark)))
}
