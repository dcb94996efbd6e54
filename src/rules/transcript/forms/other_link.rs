//! Another site's link, with a board or moves in some part of its path, query or fragment.

use std::ops::Range;

use crate::rules::{
    Start,
    transcript::{
        board::marked_start,
        collector::Collector,
        loose,
        reading::Reading,
        web_address::{self, decoded},
    },
};

struct Link {
    place: Range<usize>,
    board: Option<Start>,
    /// The parts that can be played.
    games: Vec<String>,
}

pub fn read(text: &str) -> Option<Reading> {
    let links = links(text);
    let mut collector = Collector::default();
    collector.add_between(&text[..links.first()?.place.start], loose::read_beside);
    for (at, link) in links.iter().enumerate() {
        let below =
            &text[link.place.end..links.get(at + 1).map_or(text.len(), |next| next.place.start)];
        // A wrapped link may go on below a remark.
        let (alone, continued) = (link.read(""), link.read(below));
        let last = alone.games.len() - 1;
        let length = |reading: &Reading| reading.games[last].record.game.moves().len();
        let fits = continued.games.get(last).is_some_and(|found| found.fault.is_none());
        if fits && length(&continued) > length(&alone) {
            collector.add(continued);
        } else {
            collector.add(alone);
            collector.add_between(below, loose::read_beside);
        }
    }
    collector.finish()
}

fn links(text: &str) -> Vec<Link> {
    let (mut links, mut searched) = (Vec::new(), 0);
    while let Some(at) = web_address::find(&text[searched..]).map(|at| searched + at) {
        let (link, _) = web_address::split_at_wrapped_end(&text[at..]);
        searched = at + link.len();
        let mut games: Vec<String> = link.split(['/', '?', '&', '=', '#']).map(decoded).collect();
        let board = games.iter().find_map(|part| marked_start(&part.replace('+', "")));
        // One square may be an identifier.
        games.retain(|part| loose::read(part, board.unwrap_or(Start::USUAL)).most_moves() >= 2);
        if board.is_some() || !games.is_empty() {
            links.push(Link { place: at..searched, board, games });
        }
    }
    links
}

impl Link {
    /// Reads the link as if `more` followed its last moves. There is always a game.
    fn read(&self, more: &str) -> Reading {
        let start = self.board.unwrap_or(Start::USUAL);
        let mut parts = self.games.clone();
        let last = parts.pop().unwrap_or_default() + more;
        let mut reading = Reading::default();
        for part in parts.iter().chain([&last]) {
            reading.append(loose::read(part, start));
        }
        reading.first_or(start);
        reading
    }
}
