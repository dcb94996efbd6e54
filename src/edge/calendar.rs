//! The time to meet as an iCalendar file (RFC 5545).

use worker::{Response, Result, js_sys::Date};

use super::{invitation::Invitation, now};
use crate::limits::Ms;

const LINE_BYTES: usize = 75;

pub fn file(at: Ms, link: &str, Invitation { title, .. }: &Invitation) -> Result<Response> {
    let title = escaped(title);
    let lines = [
        "BEGIN:VCALENDAR",
        "VERSION:2.0",
        "PRODID:-//Palat Do//Palat Do//EN",
        "BEGIN:VEVENT",
        &format!("UID:{}", escaped(link)),
        // A calendar replaces an event with one of the same id and a higher number.
        &format!("SEQUENCE:{}", now() / 10_000),
        &format!("DTSTAMP:{}", in_utc(now())),
        &format!("DTSTART:{}", in_utc(at)),
        "DURATION:PT1H",
        &format!("SUMMARY:{title}"),
        &format!("DESCRIPTION:{}", escaped(link)),
        &format!("URL:{link}"),
        "BEGIN:VALARM",
        "ACTION:DISPLAY",
        &format!("DESCRIPTION:{title}"),
        "TRIGGER:-PT10M",
        "END:VALARM",
        "END:VEVENT",
        "END:VCALENDAR",
    ];
    Ok(Response::builder()
        .with_header("Content-Type", "text/calendar; charset=utf-8")?
        .with_header("Content-Disposition", "inline; filename=\"palat-do.ics\"")?
        .with_header("Cache-Control", "no-store")?
        .with_header("X-Content-Type-Options", "nosniff")?
        .fixed(lines.map(folded).concat().into_bytes()))
}

/// As in `20270103T153000Z`.
fn in_utc(at: Ms) -> String {
    let iso = String::from(Date::new(&(at as f64).into()).to_iso_string());
    iso.chars().take_while(|&c| c != '.').filter(|c| !"-:".contains(*c)).chain(['Z']).collect()
}

/// A name is one line, so it has no line break to escape.
fn escaped(text: &str) -> String {
    text.replace('\\', "\\\\").replace(';', "\\;").replace(',', "\\,")
}

fn folded(line: &str) -> String {
    let (mut lines, mut length) = (String::new(), 0);
    for c in line.chars() {
        if length + c.len_utf8() > LINE_BYTES {
            lines.push_str("\r\n ");
            length = 1;
        }
        lines.push(c);
        length += c.len_utf8();
    }
    lines + "\r\n"
}
