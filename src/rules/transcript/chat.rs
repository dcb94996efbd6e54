//! What a chat app puts before each message that is copied from it.

use super::words::mention;

/// How far into a line the time, and after it the sender's name, may reach.
const PART_MAX_CHARS: usize = 40;

/// Drops `[04/01/26, 9:15 pm] Asha: ` and `04/01/26, 21:15 - Asha: ` from each line.
pub fn without_headers(text: &str) -> String {
    text.split_inclusive('\n').map(|line| message(line).unwrap_or(line)).collect()
}

fn message(line: &str) -> Option<&str> {
    let (stamp, rest) = split_early(line, if line.starts_with('[') { "] " } else { " - " })?;
    let is_time = stamp.contains(':') && stamp.contains(['/', '.', '-', '[']);
    let (_sender, message) = split_early(rest, ": ")?;
    (is_time && mention(stamp).is_none()).then_some(message)
}

fn split_early<'a>(line: &'a str, mark: &str) -> Option<(&'a str, &'a str)> {
    line.split_once(mark).filter(|(front, _)| front.chars().count() < PART_MAX_CHARS)
}
